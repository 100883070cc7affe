"""`analyze`: every figure of a graph, exact and never sampled.

>>> figures = analyze(WordGraph(["cat", "cot", "dot", "dog", "elf"]))
>>> figures.links, figures.isolated, figures.largest.diameter, figures.largest.bridge_words
(3, 1, 3, ('cot', 'dot'))
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from itertools import accumulate, islice
from math import comb

from doublets.analysis.estimate import Progress, checked_progress
from doublets.analysis.figures import Analysis, Largest, Longest
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import cores, kernels

_LEADERS = 10
_PAIRS_LISTED = 100


def analyze(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> Analysis:
    """Measure a graph on up to `threads` cores.

    `progress` is called now and then with the fraction of the work that is done.
    """
    inner, progress = numbered(graph), checked_progress(progress)
    if not inner.words:
        raise InputError("nothing_to_analyze")
    degrees = kernels.degrees(inner.groups)
    degree_counts = dict(sorted(Counter(degrees).items()))
    isolated = degree_counts.get(0, 0)
    components = inner.components
    # With no links at all, the largest component is the first word.
    members, *islands = components or [[0]]
    largest = _largest(inner, members, cores(threads), progress)
    return Analysis(
        length=graph.length,
        words=len(graph),
        links=sum(degree * count for degree, count in degree_counts.items()) // 2,
        components=len(components) + isolated,
        isolated=isolated,
        links_by_position=None if graph.allow else tuple(inner.patterns[1]),
        degree_counts=degree_counts,
        hubs=_hubs(inner, degrees, degree_counts),
        islands=tuple(map(inner.spelt, islands)),
        longest=_longest(inner, largest, islands, cores(threads)),
        largest=largest,
    )


def _hubs(
    graph: Numbered, degrees: list[int], degree_counts: dict[int, int]
) -> tuple[tuple[str, int], ...]:
    hubs = (
        (graph.words[word], degree)
        for degree, count in reversed(degree_counts.items())
        for word in islice(_places(degrees, degree), count)
    )
    return tuple(islice(hubs, _LEADERS))


def _places(values: list[int], value: int) -> Iterator[int]:
    """Yield each place that holds `value`, passing over the rest at the speed of C."""
    place = -1
    with suppress(ValueError):
        while True:
            yield (place := values.index(value, place + 1))


def _largest(
    graph: Numbered,
    members: Sequence[int],
    threads: int,
    progress: Progress | None,
) -> Largest:
    spellings = None if graph.rule.allow else graph.words
    counts, detours, eccentricities, _ = kernels.sweep(
        graph.groups, [members], spellings, threads, progress
    )
    pairs, diameter = comb(len(members), 2), len(counts) - 1
    radius = min(set(eccentricities) - {0}, default=0)  # a word of another component has 0
    cuts = [(graph.words[w], cut) for w, cut in kernels.bridge_cuts(graph.groups, members[:1])]
    detour_counts = dict(zip(("0", "1", "2", "3+"), (*detours, pairs - sum(detours)), strict=True))
    median = next(d for d, within in enumerate(accumulate(counts)) if 2 * within >= pairs)
    farthest = _farthest_pairs(graph, eccentricities, diameter)
    return Largest(
        words=len(members),
        links=counts[1] if pairs else 0,
        pairs=pairs,
        distance_counts={d: count for d, count in enumerate(counts) if count},
        mean_distance=sum(d * count for d, count in enumerate(counts)) / pairs if pairs else None,
        median_distance=median if pairs else None,
        detour_counts=detour_counts if spellings else None,
        diameter=diameter,
        diameter_pair_count=counts[diameter],
        diameter_pairs=tuple(islice(farthest, min(counts[diameter], _PAIRS_LISTED))),
        radius=radius,
        centre=graph.spelt(_places(eccentricities, radius) if radius else members),
        bridge_words=tuple(word for word, _ in cuts),
        bridge_cuts=tuple(nlargest(_LEADERS, cuts, key=lambda cut: cut[1])),
    )


def _farthest_pairs(
    graph: Numbered, eccentricities: list[int], greatest: int
) -> Iterator[tuple[str, str]]:
    """Yield in order the pairs at the greatest distance. Both words have that eccentricity."""
    rim = list(_places(eccentricities, greatest)) if greatest else []
    for place, word in enumerate(rim[:-1], 1):
        moves = kernels.distances_from(graph.groups, [word], ())
        yield from (
            (graph.words[word], graph.words[w]) for w in rim[place:] if moves[w] == greatest
        )


def _longest(
    graph: Numbered, largest: Largest, islands: Sequence[Sequence[int]], threads: int
) -> Longest:
    found = [Longest(largest.diameter, next(iter(largest.diameter_pairs), None))]
    # An island can match the diameter only if it has the words for so long a ladder.
    if rivals := [island for island in islands if len(island) > largest.diameter]:
        counts, _, eccentricities, _ = kernels.sweep(graph.groups, rivals, None, threads, None)
        moves = len(counts) - 1
        found.append(Longest(moves, next(_farthest_pairs(graph, eccentricities, moves))))
    return min(found, key=lambda longest: (-longest.moves, longest.pair))
