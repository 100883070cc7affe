"""`analyze`: every figure of a graph, exact and never sampled.

>>> figures = analyze(WordGraph(["cat", "cot", "dot", "dog", "elf"]))
>>> figures.links, figures.isolated, figures.largest.diameter, figures.largest.bridge_words
(3, 1, 3, ('cot', 'dot'))
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import accumulate, islice
from math import comb
from operator import itemgetter
from typing import SupportsIndex

from doublets.analysis.estimate import Progress, checked_progress, stages
from doublets.analysis.figures import Analysis, Largest, Longest
from doublets.analysis.network import networks
from doublets.arguments import check_flags, checked_number, wrong_argument
from doublets.dictionary.sound_rule import equal_pairs
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import cores, kernels

DEFAULT_SEED = "1"
MAX_LEXICONS = 10_000  # in a baseline

_LEADERS = 10  # how many hubs and bridge words are listed with their figures
_PAIRS_LISTED = 100


def analyze(
    graph: WordGraph,
    *,
    network: bool = False,
    baseline: int = 0,
    seed: str | int = DEFAULT_SEED,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Measure a graph on up to `threads` cores.

    `network` adds clustering and assortativity. `baseline` sets the headline figures beside those
    of so many made-up lexicons, which follow from the `seed`. `progress` is called now and then
    with the fraction of the work that is done.
    """
    check_flags(network=network)
    lexicons = checked_number(baseline, "baseline", least=0)
    if lexicons > MAX_LEXICONS:
        raise InputError("too_many_items", noun="lexicon", limit=MAX_LEXICONS)
    if not isinstance(seed, str | SupportsIndex):
        raise wrong_argument("text or a whole number as the seed", seed)
    if not numbered(graph).words:
        raise InputError("nothing_to_analyze")
    measure = partial(_measured, network=network, threads=threads)
    if not lexicons:
        return measure(graph, checked_progress(progress))
    from doublets.analysis.baseline import baseline_of, made_up_graphs

    own_progress, *later_progress = stages(checked_progress(progress), *[1] * (1 + lexicons))
    real = measure(graph, own_progress)
    made_up = map(measure, made_up_graphs(graph, lexicons, str(seed)), later_progress)
    return replace(real, baseline=baseline_of(real, made_up, str(seed)))


def _measured(
    graph: WordGraph, progress: Progress | None, *, network: bool, threads: int | None
) -> Analysis:
    inner = numbered(graph)
    degree_counts = histogram(kernels.degree_counts(inner.groups))
    isolated = degree_counts.get(0, 0)
    members, islands = inner.largest_and_islands
    with_links = 1 + len(islands) if members else 0
    members = members or [0]  # with no links at all, the largest component is the first word
    largest = _largest(inner, members, cores(threads), progress)
    hubs = kernels.hubs(inner.groups, _LEADERS)
    links_by_position = None if graph.allow else tuple(graph.rule.links_by_position(inner))
    whole_network = None
    if network:
        whole_network, largest_network = networks(inner.groups, members)
        largest = replace(largest, network=largest_network)
    return Analysis(
        length=graph.length,
        words=len(graph),
        links=sum(degree * count for degree, count in degree_counts.items()) // 2,
        components=with_links + isolated,
        isolated=isolated,
        links_by_position=links_by_position,
        degree_counts=degree_counts,
        hubs=tuple((inner.words[word], links) for word, links in hubs),
        islands=islands,
        longest=_longest(inner, largest, islands, cores(threads)),
        largest=largest,
        network=whole_network,
    )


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
    # The sweep counts detours if it is given the keys. An extra rule has no detours.
    keys = None if graph.rule.allow else graph.keys
    pairs_at, detours, eccentricities, _ = kernels.sweep(
        graph.groups, [members], keys, threads, progress
    )
    pairs = comb(len(members), 2)
    diameter = len(pairs_at) - 1
    farthest = _farthest_pairs(graph, eccentricities, diameter)
    radius = min(set(eccentricities) - {0}, default=0)  # a word of another component has 0
    centre = _places(eccentricities, radius) if radius else members
    cuts = kernels.bridge_cuts(graph.groups, members[:1])
    greatest_cuts = nlargest(_LEADERS, cuts, key=itemgetter(1))
    return Largest(
        words=len(members),
        links=pairs_at[1] if pairs else 0,
        pairs=pairs,
        distance_counts=histogram(pairs_at),
        mean_distance=_mean_distance(pairs_at) if pairs else None,
        median_distance=_median_distance(pairs_at) if pairs else None,
        detour_counts=_detour_counts(graph, members, detours) if keys else None,
        diameter=diameter,
        diameter_pair_count=pairs_at[diameter],
        diameter_pairs=tuple(islice(farthest, min(pairs_at[diameter], _PAIRS_LISTED))),
        radius=radius,
        centre=graph.spelt(centre),
        bridge_words=graph.spelt(map(itemgetter(0), cuts)),
        bridge_cuts=tuple((graph.words[word], cut_off) for word, cut_off in greatest_cuts),
    )


def histogram(counts: Sequence[int]) -> dict[int, int]:
    """Return a kernel's list, such as the pairs at each distance, as a dict without its zeros."""
    return {value: count for value, count in enumerate(counts) if count}


def _mean_distance(pairs_at: Sequence[int]) -> float:
    return sum(distance * pairs for distance, pairs in enumerate(pairs_at)) / sum(pairs_at)


def _median_distance(pairs_at: Sequence[int]) -> int:
    """Return the least distance that at least half of the pairs are within."""
    pairs = sum(pairs_at)
    pairs_within = enumerate(accumulate(pairs_at))
    return next(distance for distance, within in pairs_within if 2 * within >= pairs)


def _detour_counts(
    graph: Numbered, members: Sequence[int], detours: Sequence[int]
) -> dict[str, int]:
    # The sweep takes any pair that is two moves apart to differ in two places. Homophones differ
    # in none, so theirs is a detour of two.
    homophone_pairs = 0
    if graph.rule.by_sound:
        homophone_pairs = equal_pairs([graph.keys[word] for word in members])
    return {
        "0": detours[0] - homophone_pairs,
        "1": detours[1],
        "2": detours[2] + homophone_pairs,
        "3+": comb(len(members), 2) - sum(detours),
    }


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
    graph: Numbered, largest: Largest, islands: Sequence[Sequence[str]], threads: int
) -> Longest:
    """Return the longer of the largest component's diameter and the longest on any island."""
    first_pair = largest.diameter_pairs[0] if largest.diameter_pairs else None
    found = [Longest(largest.diameter, first_pair)]
    # An island can match the diameter only if it has enough words for so long a ladder.
    if islands and len(islands[0]) > largest.diameter:
        _, *rivals = kernels.components(graph.groups, least=largest.diameter + 1)
        pairs_at, _, eccentricities, _ = kernels.sweep(graph.groups, rivals, None, threads, None)
        moves = len(pairs_at) - 1
        found.append(Longest(moves, next(_farthest_pairs(graph, eccentricities, moves))))
    return min(found, key=lambda longest: (-longest.moves, longest.pair))
