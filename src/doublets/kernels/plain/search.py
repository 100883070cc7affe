"""Breadth-first searches over groups. A search enters each group once, however large it is."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from doublets.kernels.plain.groups import Groups


class Costs:
    """What each word adds to a ladder. Less offence wins, and then less rarity."""

    def __init__(self, offence: Sequence[int], rarity: Sequence[int]) -> None:
        self.of = [(high << 64) + low for high, low in zip(offence, rarity, strict=True)]


class _Search:
    """One end of a search: `levels[d]` holds the words d moves from the sources."""

    def __init__(self, groups: Groups, sources: Iterable[int], avoid: Collection[int]) -> None:
        self.groups = groups
        self.levels = [set(sources).difference(avoid)]
        self.seen = self.levels[0].union(avoid)
        self.entered: set[int] = set()

    def advance(self) -> None:
        fresh = {g for word in self.levels[-1] for g in self.groups.of(word)} - self.entered
        level = {word for g in fresh for word in self.groups.members(g)} - self.seen
        self.entered |= fresh
        self.seen |= level
        self.levels.append(level)

    def retrace(self, layer: set[int]) -> list[set[int]]:
        """Return the layers that lead from `layer`, in the last level, back to the sources."""
        layers = []
        for level in reversed(self.levels[:-1]):
            touched = {g for word in layer for g in self.groups.of(word)}
            layer = {word for g in touched for word in self.groups.members(g)} & level
            layers.append(layer)
        return layers


def _meeting(forward: _Search, backward: _Search) -> set[int]:
    """Advance whichever end has fewer words in hand, and return the words where the two meet."""
    while forward.levels[-1] and backward.levels[-1]:
        if met := forward.levels[-1] & backward.levels[-1]:
            return met
        min(forward, backward, key=lambda search: len(search.levels[-1])).advance()
    return set()


def shortest_layers(
    groups: Groups, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[list[int]]:
    """Return, rung by rung, every word on a shortest ladder from any of `starts`; [] if none."""
    forward, backward = _Search(groups, starts, avoid), _Search(groups, [end], avoid)
    if not (met := _meeting(forward, backward)):
        return []
    return [sorted(layer) for layer in (*forward.retrace(met)[::-1], met, *backward.retrace(met))]


def best_ladder(
    groups: Groups, costs: Costs, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[int]:
    """Return the cheapest shortest ladder, and of those the first in word order; [] if none."""
    layers = shortest_layers(groups, starts, end, avoid)
    if not layers:
        return []
    following: dict[int, int] = {}
    ranked = [(0, end)]  # (the cost from a word to the end, the word), best first
    for layer in reversed(layers[:-1]):
        offers = {g: offer for offer in reversed(ranked) for g in groups.of(offer[1])}
        ranked = []
        for word in layer:
            rest, following[word] = min(offers[g] for g in groups.of(word) if g in offers)
            ranked.append((costs.of[word] + rest, word))
        ranked.sort()
    ladder = [ranked[0][1]]
    while ladder[-1] != end:
        ladder.append(following[ladder[-1]])
    return ladder


def distances_from(groups: Groups, sources: Sequence[int], avoid: Sequence[int]) -> list[int]:
    """Return each word's moves from the nearest source, or -1 where there is no ladder."""
    distances = [-1] * groups.size
    search = _Search(groups, sources, avoid)
    while search.levels[-1]:
        for word in search.levels[-1]:
            distances[word] = len(search.levels) - 1
        search.advance()
    return distances


def pair_distances(
    groups: Groups, numbers: Mapping[str, int], pairs: list[Sequence[str]], threads: int
) -> list[int]:
    """Return the moves between each pair's words, or -1 if it has no ladder or an unlisted word.

    It takes words, since looking them up is half of the twin's work. Only the twin uses `threads`.
    """
    distances = []
    for start, end in pairs:
        ends = ([numbers[word]] if word in numbers else [] for word in (start, end))
        forward, backward = (_Search(groups, sources, ()) for sources in ends)
        met = _meeting(forward, backward)
        distances.append(len(forward.levels) + len(backward.levels) - 2 if met else -1)
    return distances
