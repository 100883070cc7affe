"""Joining a week's words into guided ladders, with as few other words as can be found.

>>> from doublets import WordGraph
>>> others = WordGraph(["pain", "pail", "sail", "brain"], allow=["resize"])
>>> chains_through(["train", "rain", "paint", "snail"], others, cost=len)
[('brain', 'train', 'rain', 'pain', 'paint'), ('sail', 'snail')]

A *bridge* runs from one of the week's words to another, over a few other words. Bridges join the
week's words into *chains*, and a chain becomes a ladder when a first word is put on top of it.

Taking the shortest bridges first gives a good joining. Then each bridge is tried ahead of the rest,
until none gives a better one. This is a travelling salesman's problem, so the result is not proven
best. The site's static/sheets/chains.js is the JavaScript version.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from doublets.graph import WordGraph

MOST_BETWEEN = 3  # the most other words in a row: with more, a new ladder uses the page better
MOST_RUNGS = 12  # the most words to write in one ladder, so that it fits a page

_NEW_LADDER = MOST_BETWEEN + 1  # starting a ladder is as bad as using this many other words
_MOST_BRIDGES_FROM_WORD = 24
_MOST_BRIDGES_FOR_PAIR = 3

Chain = tuple[str, ...]


class _Price(NamedTuple):
    """How bad a joining is. Each field matters more than those after it."""

    unwritten: int  # the week's words that pupils do not write
    others: int  # the other words, with `_NEW_LADDER` for each ladder
    cost: int  # of the other words


class _Joining(NamedTuple):
    """One way to join the week's words: its ladders, and the bridges that they use."""

    price: _Price
    ladders: list[Chain]
    bridges: list[Chain]


class _Start(NamedTuple):
    """A chain with a first word on top. The least is the best."""

    is_repeat: bool  # whether the first word is also somewhere else on the sheet
    cost: int  # of the first word
    ladder: Chain


def chains_through(
    week: Iterable[str], others: WordGraph, cost: Callable[[str], int]
) -> list[Chain]:
    """Return ladders, longest first, that hold each of the week's words that links to anything.

    Each begins on one of the `others` where it can, since a ladder's first word is printed.
    """
    joiner = _WeekJoiner(week, others, cost)
    bridges = joiner.bridges()
    best = joiner.join(bridges)
    has_improved = True
    while has_improved:
        has_improved = False
        for bridge in bridges:
            tried = joiner.join(itertools.chain([bridge], best.bridges, bridges))
            if tried.price < best.price:
                best = tried
                has_improved = True
    return sorted(best.ladders, key=lambda ladder: (-len(ladder), ladder))


class _WeekJoiner:
    """Finds the bridges between a week's words, and joins the words with them."""

    def __init__(self, week: Iterable[str], others: WordGraph, cost: Callable[[str], int]) -> None:
        self._own = set(week)
        self._week = sorted(self._own)
        self._others = others
        self._cost = cache(cost)
        self._own_neighbours = {
            word: [other for other in self._week if others.rule.move(word, other)]
            for word in self._week
        }
        self._other_neighbours: Callable[[str], list[str]] = cache(self._find_other_neighbours)

    def bridges(self) -> list[Chain]:
        """Return the bridges that are worth trying, best first."""
        found = {bridge for word in self._week for bridge in self._bridges_from(word)}
        return sorted(found, key=self._rank)

    def join(self, bridges: Iterable[Chain]) -> _Joining:
        """Take, in order, each bridge that joins the ends of two chains and uses no word twice."""
        # Each chain is kept under both of its ends. At first, each word is a chain by itself.
        chain_at: dict[str, Chain] = {word: (word,) for word in self._week}
        used: set[str] = set()
        taken = []
        for bridge in bridges:
            start, end = bridge[0], bridge[-1]
            if start not in chain_at or end not in chain_at:
                continue
            upper, lower = chain_at[start], chain_at[end]
            between = bridge[1:-1]
            is_too_long = len(upper) + len(between) + len(lower) > MOST_RUNGS
            if upper is lower or is_too_long or not used.isdisjoint(between):
                continue
            joined = (*_ending_on(start, upper), *between, *_starting_on(end, lower))
            del chain_at[start], chain_at[end]
            chain_at[joined[0]] = chain_at[joined[-1]] = joined
            used.update(between)
            taken.append(bridge)
        chains = sorted({_in_standard_direction(chain) for chain in chain_at.values()})
        return self._with_first_words(chains, used, taken)

    def _rank(self, chain: Chain) -> tuple[int, int, Chain]:
        """Return a key that puts shorter chains first, and then those with plainer words."""
        cost = sum(self._cost(word) for word in chain if word not in self._own)
        return len(chain), cost, chain

    def _bridges_from(self, word: str) -> list[Chain]:
        """Return the best few bridges from one of the week's words."""
        routes = self._routes_from(word)
        found: list[Chain] = [(word, end) for end in self._own_neighbours[word]]
        for end in self._week:
            if end != word:
                lasts = [last for last in self._other_neighbours(end) if last in routes]
                found += [(*routes[last], end) for last in lasts]
        kept = []
        bridges_to: Counter[str] = Counter()
        for bridge in sorted(found, key=self._rank):
            end = bridge[-1]
            bridges_to[end] += 1
            if bridges_to[end] <= _MOST_BRIDGES_FOR_PAIR:
                kept.append(_in_standard_direction(bridge))
        return kept[:_MOST_BRIDGES_FROM_WORD]

    def _routes_from(self, start: str) -> dict[str, Chain]:
        """Return the best way from `start` to each other word that a bridge could reach."""
        routes: dict[str, Chain] = {}
        layer: list[Chain] = [(start,)]
        for _ in range(MOST_BETWEEN):
            next_layer = []
            for route in sorted(layer, key=self._rank):
                for word in self._other_neighbours(route[-1]):
                    if word not in routes:
                        routes[word] = (*route, word)
                        next_layer.append(routes[word])
            layer = next_layer
        return routes

    def _with_first_words(
        self, chains: Sequence[Chain], used: set[str], bridges: list[Chain]
    ) -> _Joining:
        """Give each chain a first word: if possible, one that is nowhere else on the sheet."""
        ladders = []
        unwritten = 0
        others = len(used)
        for chain in chains:
            start = min(self._starts(chain, used), default=None)
            if start is None:
                # The chain's own first word is printed, and a word by itself is left out.
                unwritten += 1
                if len(chain) > 1:
                    ladders.append(chain)
                continue
            ladders.append(start.ladder)
            if start.ladder[0] not in self._own:
                used.add(start.ladder[0])
            others += 2 * _NEW_LADDER if start.is_repeat else _NEW_LADDER
        price = _Price(unwritten, others, sum(map(self._cost, used)))
        return _Joining(price, ladders, bridges)

    def _starts(self, chain: Chain, used: set[str]) -> Iterator[_Start]:
        """Yield the ways to put a first word on either end of a chain."""
        for turned in {chain, chain[::-1]}:
            top = turned[0]
            for word in (*self._other_neighbours(top), *self._own_neighbours[top]):
                if word in chain:
                    continue
                is_repeat = word in used or word in self._own
                cost = 0 if word in self._own else self._cost(word)
                yield _Start(is_repeat, cost, (word, *turned))
                if not is_repeat:
                    break  # the plainest neighbours come first, so no later one is better

    def _find_other_neighbours(self, word: str) -> list[str]:
        """Return a word's neighbours that are not the week's words, plainest first."""
        neighbours = (other for other in self._others[word] if other not in self._own)
        return sorted(neighbours, key=self._cost)


def _in_standard_direction(chain: Chain) -> Chain:
    """Return a chain or its reverse, whichever sorts first, so that the two count as one."""
    return min(chain, chain[::-1])


def _starting_on(word: str, chain: Chain) -> Chain:
    return chain if chain[0] == word else chain[::-1]


def _ending_on(word: str, chain: Chain) -> Chain:
    return chain if chain[-1] == word else chain[::-1]
