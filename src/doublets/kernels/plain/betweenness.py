"""Betweenness: each pair is worth one, shared equally among its shortest ladders, and a word has
the shares of the ladders that pass through it.

Brandes's algorithm takes one source at a time. Going out, it counts the shortest ladders to each
word. Coming back, it works out what each of those ladders carries: its share of the pair that ends
at the word, and of every pair that ends beyond it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import isfinite

from doublets.kernels.plain.groups import Groups

Level = dict[int, float]  # a value for each word at one distance from the source


def betweenness(
    groups: Groups,
    components: Sequence[Sequence[int]],
    threads: int,
    progress: Callable[[float], object] | None,
) -> list[float]:
    """Return every word's betweenness over the unordered pairs within each of `components`.

    OverflowError says that a pair has more shortest ladders than a float can count. `progress` is
    called with the share done. Only the twin uses `threads`.
    """
    found = [0.0] * groups.size
    done, work = 0, sum(len(component) ** 2 for component in components)
    for component in components:
        for source in component:
            if progress:
                progress(done / work)
            done += len(component)
            carried: Level = {}
            for ladders in reversed(_ladder_counts(groups, source)[1:]):
                beyond = _passed(groups, carried, ladders)
                carried = {word: 1 / count + beyond[word] for word, count in ladders.items()}
                for word, count in ladders.items():
                    found[word] += count * beyond[word]
    if not all(map(isfinite, found)):
        raise OverflowError("too many ladders to count")
    if progress:
        progress(1.0)
    return [value / 2 for value in found]  # each pair was met from both of its ends


def _ladder_counts(groups: Groups, source: int) -> list[Level]:
    """Return, level by level, how many shortest ladders lead from `source` to each word."""
    levels, seen = [{source: 1.0}], {source}
    while True:
        touched = {group for word in levels[-1] for group in groups.of(word)}
        if not (words := {word for group in touched for word in groups.members(group)} - seen):
            return levels
        seen |= words
        levels.append(_passed(groups, levels[-1], words))


def _passed(groups: Groups, level: Level, words: Iterable[int]) -> Level:
    """Return for each of `words` the sum of the values that its neighbours have in `level`."""
    pooled: defaultdict[int, float] = defaultdict(float)
    for word, value in level.items():
        for group in groups.of(word):
            pooled[group] += value
    return {word: sum(map(pooled.__getitem__, groups.of(word))) for word in words}
