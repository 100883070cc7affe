"""Breadth-first searches over groups. A search enters each group once, however large it is."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from doublets.kernels.plain.groups import Groups

_UNSEEN = -1
_OFFENCE_OFFSET = 64  # offence goes above rarity in a cost, so that it is compared first

Start = tuple[Sequence[int], int]  # the words that a search sets out from, and the moves to them


class Costs:
    """What each word adds to a ladder. Less offence wins, and then less rarity."""

    def __init__(self, offence: Sequence[int], rarity: Sequence[int]) -> None:
        both = zip(offence, rarity, strict=True)
        self.of = [
            (its_offence << _OFFENCE_OFFSET) + its_rarity for its_offence, its_rarity in both
        ]


class _Search:
    """One end of a search: `levels[d]` holds the words d moves from the sources."""

    def __init__(self, groups: Groups, sources: Iterable[int], avoid: Collection[int]) -> None:
        self.groups = groups
        self.levels = [set(sources).difference(avoid)]
        self.seen = self.levels[0].union(avoid)
        self.entered: set[int] = set()  # the groups whose words have all been seen

    @property
    def moves(self) -> int:
        """How far the last level is from the sources."""
        return len(self.levels) - 1

    def advance(self) -> None:
        """Add the next level."""
        fresh = self._groups_of(self.levels[-1]) - self.entered
        level = self._words_in(fresh) - self.seen
        self.entered |= fresh
        self.seen |= level
        self.levels.append(level)

    def retrace(self, layer: set[int]) -> list[set[int]]:
        """Return the layers that lead from `layer`, in the last level, back to the sources."""
        layers = []
        for level in reversed(self.levels[:-1]):
            layer = self._words_in(self._groups_of(layer)) & level
            layers.append(layer)
        return layers

    def _groups_of(self, words: set[int]) -> set[int]:
        return {group for word in words for group in self.groups.of(word)}

    def _words_in(self, groups: set[int]) -> set[int]:
        return {word for group in groups for word in self.groups.members(group)}


def _meeting(forward: _Search, backward: _Search) -> set[int]:
    """Advance whichever end has the smaller last level, and return the words where they meet."""
    while forward.levels[-1] and backward.levels[-1]:
        if met := forward.levels[-1] & backward.levels[-1]:
            return met
        if len(forward.levels[-1]) <= len(backward.levels[-1]):
            forward.advance()
        else:
            backward.advance()
    return set()


def shortest_layers(
    groups: Groups, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[list[int]]:
    """Return, rung by rung, every word on a shortest ladder from any of `starts`; [] if none."""
    forward = _Search(groups, starts, avoid)
    backward = _Search(groups, [end], avoid)
    met = _meeting(forward, backward)
    if not met:
        return []
    layers = [*reversed(forward.retrace(met)), met, *backward.retrace(met)]
    return [sorted(layer) for layer in layers]


def best_ladder(
    groups: Groups, costs: Costs, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[int]:
    """Return the cheapest shortest ladder, and of those the first in word order; [] if none."""
    layers = shortest_layers(groups, starts, end, avoid)
    if not layers:
        return []
    # Work back from the end, a layer at a time.
    following: dict[int, int] = {}  # each word's best next word
    ranked = [(0, end)]  # a layer as (the cost from a word to the end, the word), best first
    for layer in reversed(layers[:-1]):
        best_in_group: dict[int, tuple[int, int]] = {}
        for cost, word in ranked:
            for group in groups.of(word):
                best_in_group.setdefault(group, (cost, word))
        ranked = []
        for word in layer:
            ways_on = [best_in_group[group] for group in groups.of(word) if group in best_in_group]
            cost, next_word = min(ways_on)
            following[word] = next_word
            ranked.append((costs.of[word] + cost, word))
        ranked.sort()
    _, first = ranked[0]
    ladder = [first]
    while ladder[-1] != end:
        ladder.append(following[ladder[-1]])
    return ladder


class Solver:
    """`best_ladder` in words. Going to numbers and back in Python takes as long as the twin."""

    def __init__(
        self, groups: Groups, costs: Costs, words: tuple[str, ...], numbers: Mapping[str, int]
    ) -> None:
        self._groups = groups
        self._costs = costs
        self._words = words
        self._numbers = numbers

    def ladder(self, start: object, end: object) -> tuple[str, ...] | None:
        """Return the best ladder, or () if there is none; None unless both ends are listed."""
        numbers = self._numbers
        if not isinstance(start, str) or not isinstance(end, str):
            return None
        if start not in numbers or end not in numbers:
            return None
        found = best_ladder(self._groups, self._costs, [numbers[start]], numbers[end], ())
        return tuple(self._words[number] for number in found)


def distances_from(groups: Groups, sources: Sequence[int], avoid: Sequence[int]) -> list[int]:
    """Return each word's moves from the nearest source, or -1 where there is no ladder."""
    distances = [_UNSEEN] * groups.size
    for word in avoid:
        distances[word] = 0  # for now, so that the search passes it by
    queue = list(set(sources).difference(avoid))
    for word in queue:
        distances[word] = 0
    groups_of, members = groups.of, groups.members
    is_entered = [False] * len(groups)
    for word in queue:  # the queue grows as the loop runs
        for group in groups_of(word):
            if not is_entered[group]:
                is_entered[group] = True
                for other in members(group):
                    if distances[other] == _UNSEEN:
                        distances[other] = distances[word] + 1
                        queue.append(other)
    for word in avoid:
        distances[word] = _UNSEEN
    return distances


class Subgraph:
    """A graph of some `words` of a larger one, in which they have the given `numbers`."""

    def __init__(
        self, groups: Groups, words: tuple[str, ...], larger: Groups, numbers: Sequence[int]
    ) -> None:
        self._groups = groups
        self._words = words
        self._larger = larger
        self._numbers = numbers

    def equally_far(self, start: Start, start_in_larger: Start) -> dict[str, int]:
        """Return in order the words that the larger graph brings no nearer, each with its moves."""
        own_moves = _moves_from(self._groups, start)
        larger_moves = _moves_from(self._larger, start_in_larger)
        rows = zip(self._words, own_moves, self._numbers, strict=True)
        return {
            word: moves
            for word, moves, number in rows
            if moves > 0 and moves == larger_moves[number]
        }


def _moves_from(groups: Groups, start: Start) -> list[int]:
    sources, moves_to_them = start
    distances = distances_from(groups, sources, ())
    if not moves_to_them:
        return distances
    return [_UNSEEN if moves == _UNSEEN else moves + moves_to_them for moves in distances]


def pair_distances(
    groups: Groups, numbers: Mapping[str, int], pairs: list[Sequence[str]], threads: int
) -> list[int]:
    """Return the moves between each pair's words, or -1 if it has no ladder or an unlisted word.

    It takes words and not numbers, because looking them up in Python would double the twin's time.
    Only the twin uses `threads`.
    """
    distances = []
    for start, end in pairs:
        # An unlisted word gives a search with no source, which meets nothing.
        forward = _Search(groups, [numbers[start]] if start in numbers else [], ())
        backward = _Search(groups, [numbers[end]] if end in numbers else [], ())
        met = _meeting(forward, backward)
        distances.append(forward.moves + backward.moves if met else -1)
    return distances
