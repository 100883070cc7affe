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

_LEADERS = 10  # how many hubs and bridge words are listed with their figures
_PAIRS_LISTED = 100


def analyze(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> Analysis:
    """Measure a graph on up to `threads` cores.

    `progress` is called now and then with the fraction of the work that is done.
    """
    inner = numbered(graph)
    progress = checked_progress(progress)
    if not inner.words:
        raise InputError("nothing_to_analyze")
    degrees = kernels.degrees(inner.groups)
    degree_counts = dict(sorted(Counter(degrees).items()))
    isolated = degree_counts.get(0, 0)
    components = inner.components
    # With no links at all, the largest component is the first word.
    members, *islands = components or [[0]]
    largest = _largest(inner, members, cores(threads), progress)
    links_by_position = None
    if not graph.allow:
        _, links = inner.patterns
        links_by_position = tuple(links)
    return Analysis(
        length=graph.length,
        words=len(graph),
        links=sum(degree * count for degree, count in degree_counts.items()) // 2,
        components=len(components) + isolated,
        isolated=isolated,
        links_by_position=links_by_position,
        degree_counts=degree_counts,
        hubs=_hubs(inner, degrees, degree_counts),
        islands=tuple(map(inner.spelt, islands)),
        longest=_longest(inner, largest, islands, cores(threads)),
        largest=largest,
    )


def _hubs(
    graph: Numbered, degrees: list[int], degree_counts: dict[int, int]
) -> tuple[tuple[str, int], ...]:
    """Return the words that have the most links, each with its number of links."""
    hubs = (
        (graph.words[word], degree)
        for degree, count in reversed(degree_counts.items())
        for word in islice(_places(degrees, degree), count)
    )
    return tuple(islice(hubs, _LEADERS))


def _places(values: list[int], value: int) -> Iterator[int]:
    """Yield each place that holds `value`. `list.index` is much faster than a loop in Python."""
    place = -1
    with suppress(ValueError):  # raised when there are no more
        while True:
            place = values.index(value, place + 1)
            yield place


def _largest(
    graph: Numbered, members: Sequence[int], threads: int, progress: Progress | None
) -> Largest:
    # The sweep counts detours if it is given the spellings. An extra rule has no detours.
    spellings = None if graph.rule.allow else graph.words
    pairs_at, detours, eccentricities, _ = kernels.sweep(
        graph.groups, [members], spellings, threads, progress
    )
    pairs = comb(len(members), 2)
    diameter = len(pairs_at) - 1
    farthest = _farthest_pairs(graph, eccentricities, diameter)
    radius = min(set(eccentricities) - {0}, default=0)  # a word of another component has 0
    centre = _places(eccentricities, radius) if radius else members
    cuts = [
        (graph.words[word], cut_off)
        for word, cut_off in kernels.bridge_cuts(graph.groups, members[:1])
    ]
    return Largest(
        words=len(members),
        links=pairs_at[1] if pairs else 0,
        pairs=pairs,
        distance_counts=histogram(pairs_at),
        mean_distance=_mean_distance(pairs_at) if pairs else None,
        median_distance=_median_distance(pairs_at) if pairs else None,
        detour_counts=_detour_counts(detours, pairs) if spellings else None,
        diameter=diameter,
        diameter_pair_count=pairs_at[diameter],
        diameter_pairs=tuple(islice(farthest, min(pairs_at[diameter], _PAIRS_LISTED))),
        radius=radius,
        centre=graph.spelt(centre),
        bridge_words=tuple(word for word, _ in cuts),
        bridge_cuts=tuple(nlargest(_LEADERS, cuts, key=lambda cut: cut[1])),
    )


def histogram(pairs_at: Sequence[int]) -> dict[int, int]:
    """Return a kernel's list of the pairs at each distance as a dict, without its zeros."""
    return {distance: pairs for distance, pairs in enumerate(pairs_at) if pairs}


def _mean_distance(pairs_at: Sequence[int]) -> float:
    return sum(distance * pairs for distance, pairs in enumerate(pairs_at)) / sum(pairs_at)


def _median_distance(pairs_at: Sequence[int]) -> int:
    """Return the least distance that at least half of the pairs are within."""
    pairs = sum(pairs_at)
    pairs_within = enumerate(accumulate(pairs_at))
    return next(distance for distance, within in pairs_within if 2 * within >= pairs)


def _detour_counts(detours: Sequence[int], pairs: int) -> dict[str, int]:
    return {"0": detours[0], "1": detours[1], "2": detours[2], "3+": pairs - sum(detours)}


def _farthest_pairs(
    graph: Numbered, eccentricities: list[int], greatest: int
) -> Iterator[tuple[str, str]]:
    """Yield in order the pairs at the greatest distance. Both words have that eccentricity."""
    if not greatest:
        return
    ends = list(_places(eccentricities, greatest))
    for place, start in enumerate(ends[:-1]):
        moves = kernels.distances_from(graph.groups, [start], ())
        for end in ends[place + 1 :]:
            if moves[end] == greatest:
                yield graph.words[start], graph.words[end]


def _longest(
    graph: Numbered, largest: Largest, islands: Sequence[Sequence[int]], threads: int
) -> Longest:
    """Return the longer of the largest component's diameter and the longest on any island."""
    first_pair = largest.diameter_pairs[0] if largest.diameter_pairs else None
    found = [Longest(largest.diameter, first_pair)]
    # An island can match the diameter only if it has enough words for so long a ladder.
    rivals = [island for island in islands if len(island) > largest.diameter]
    if rivals:
        pairs_at, _, eccentricities, _ = kernels.sweep(graph.groups, rivals, None, threads, None)
        moves = len(pairs_at) - 1
        found.append(Longest(moves, next(_farthest_pairs(graph, eccentricities, moves))))
    return min(found, key=lambda longest: (-longest.moves, longest.pair))
