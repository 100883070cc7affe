"""An order as the beam search takes it: in the graph's numbers, and with a cost for each word."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple, Self

from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.ladders.order import Order
from doublets.ratings import PLAINEST

UNLISTED = -1  # the number of a start that the graph does not hold
_OUT_OF_REACH = -1  # the distance that a kernel gives where there is no ladder


class _BitOffsets(NamedTuple):
    """Where each part of a cost begins.

    A cost is one whole number with 64 bits for each part. So costs add up as numbers do, and the
    part in the highest bits decides a comparison.
    """

    moves: int
    needless_rungs: int
    offence: int
    rarity: int


MAIN_PART_OFFSET = 192  # shift a cost right by this, and only the part that counts most is left
_SHORTEST_FIRST = _BitOffsets(moves=192, needless_rungs=128, offence=64, rarity=0)
_PLAINEST_FIRST = _BitOffsets(rarity=192, moves=128, needless_rungs=64, offence=0)


class NumberedOrder:
    """What a ladder must be like, and what each of its rungs costs.

    Its `stops` are the start, each word to pass through, and the end. Every ladder that fits has
    rungs 1 to `last_fixed_rung`, so those cost only their word's `price`. Each later rung makes
    the ladder longer, and so costs `extra_move_cost` as well. A rung is needless if the words on
    either side of it link to each other, and that costs `needless_rung_cost`.
    """

    def __init__(self, graph: WordGraph, stops: Sequence[str], order: Order) -> None:
        self._graph = graph
        self._spelt_stops = stops
        self._order = order
        inner = numbered(graph)
        numbers = inner.numbers
        self.groups = inner.groups
        self.words = graph.words
        self.moves = order.moves
        self.rungs = order.rungs
        self.last_fixed_rung = max(order.rungs, default=0) if order.moves is None else order.moves
        self.stops = [numbers.get(stop, UNLISTED) for stop in stops]
        self.avoided = inner.numbers_of(set(order.avoid) - set(stops))
        # A word that is set as a rung can stand at no other.
        self._rung_of = {
            numbers[word]: rung for rung, word in order.rungs.items() if word in numbers
        }

        self._first_rungs = inner.around(stops[0])
        self._next_to_start = set(self._first_rungs)
        left_out = [*self.avoided, *inner.numbers_of(stops[:1])]
        # For each word, the fewest rungs that come between the start and it.
        self._rungs_before = kernels.distances_from(self.groups, self._first_rungs, left_out)

        self._offences, self._rarities = inner.offences_and_rarities
        self._offsets = _PLAINEST_FIRST if order.familiar else _SHORTEST_FIRST
        self.extra_move_cost = (1 << self._offsets.moves) + (PLAINEST << self._offsets.rarity)
        self.needless_rung_cost = 1 << self._offsets.needless_rungs

        # The search asks for these again and again.
        self.groups_of = cache(self._groups_of)
        self.members = cache(self._members)
        self.price = cache(self._price)

    def has_too_few_words(self) -> bool:
        """Say whether the start leads to fewer words than the ladder has rungs."""
        return len(self._words_in_reach()) < self.last_fixed_rung

    def allows(self, word: int, rung: int) -> bool:
        """Say whether a word may stand at a rung, as far as can be told from that word alone."""
        rungs_before = self._rungs_before[word]
        if rungs_before == _OUT_OF_REACH or rungs_before >= rung:
            return False
        if word in self._rung_of and self._rung_of[word] != rung:
            return False
        return rung not in self.rungs or fnmatchcase(self.words[word], self.rungs[rung])

    def without_dead_ends(self) -> Self:
        """Return the same order, less every word from which a ladder would have to turn back."""
        passable = self._passable()
        dead_ends = [self.words[word] for word in self._words_in_reach() if word not in passable]
        narrowed = type(self)(self._graph, self._spelt_stops, self._order.avoiding(dead_ends))
        # A stop is never avoided, so one that is a dead end is put out of reach instead.
        for stop in set(self.stops[1:]) - passable:
            narrowed._rungs_before[stop] = _OUT_OF_REACH
        return narrowed

    def are_linked(self, word: int, later: int) -> bool:
        """Say whether a word of a ladder, which may be its start, links to a later word."""
        if word == UNLISTED:
            return later in self._next_to_start
        return not self.groups_of(word).isdisjoint(self.groups_of(later))

    def _groups_of(self, word: int) -> frozenset[int]:
        """Return a word's groups. A start that is not listed has one: all its neighbours."""
        return frozenset([UNLISTED] if word == UNLISTED else self.groups.of(word))

    def _members(self, group: int) -> Sequence[int]:
        return self._first_rungs if group == UNLISTED else self.groups.members(group)

    def _ring_links(self) -> dict[int, list[int]]:
        """Return, for each word in reach, its two neighbours in a ring round each of its groups.

        A ring, like a group, holds together if any one word is taken out, and has far fewer links.
        """
        links: dict[int, list[int]] = {word: [] for word in self._words_in_reach()}
        for group in {group for word in links for group in self.groups_of(word)}:
            ring = [word for word in self.members(group) if word in links]
            for word, following in zip(ring, ring[1:] + ring[:1], strict=True):
                links[word].append(following)
                links[following].append(word)
        return links

    def _price(self, word: int) -> int:
        """Return how much more a word costs than the plainest word does."""
        offence = self._offences[word]
        rarity = self._rarities[word] - PLAINEST
        return (offence << self._offsets.offence) + (rarity << self._offsets.rarity)

    def _words_in_reach(self) -> list[int]:
        return [word for word, rungs in enumerate(self._rungs_before) if rungs != _OUT_OF_REACH]

    def _passable(self) -> set[int]:
        """Return every word but the start that is on some ladder from the start to the end.

        Imagine a link from the start to the end. Such a word then lies on a cycle with that link,
        which is to say in its biconnected component. Hopcroft and Tarjan's depth-first search
        finds that. Here the start counts as visited at time 0, and the end at time 1.
        """
        end = self.stops[-1]
        links = self._ring_links()
        visited_at = {end: 1}
        earliest = {end: 0}  # the earliest visit that a word, or any word below it, links to
        parents: dict[int, int] = {}
        stack = [(end, iter(links.get(end, ())))]
        while stack:
            word, untried = stack[-1]
            other = next(untried, None)
            if other is None:
                stack.pop()
                if word != end:
                    parent = parents[word]
                    earliest[parent] = min(earliest[parent], earliest[word])
            elif other in visited_at:
                earliest[word] = min(earliest[word], visited_at[other])
            else:
                visited_at[other] = len(visited_at) + 1
                earliest[other] = 0 if other in self._next_to_start else visited_at[other]
                parents[other] = word
                stack.append((other, iter(links[other])))

        # A word is passable if its parent is, and it has a way back that does without the parent.
        passable = {end}
        for word, parent in parents.items():
            if parent in passable and earliest[word] < visited_at[parent]:
                passable.add(word)
        return passable
