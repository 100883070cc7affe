"""Joining a week's words into guided ladders.

>>> from doublets import WordGraph
>>> others = WordGraph(["pain", "faint", "sail", "brain"], allow=["resize"])
>>> chains_through(["train", "rain", "paint", "snail"], others, cost=len)
[('faint', 'paint', 'pain', 'rain', 'train')]

A *bridge* runs from one of the week's words to another: in one move, or over one borrowed word.
Bridges join the week's words into *chains*. A chain becomes a ladder when a *head* is put on top of
it, which is the word that is printed.

Taking the shortest bridges first gives a good joining. Then each bridge is tried ahead of the rest,
until none gives a better one. This is a travelling salesman's problem, so the result is not proven
best. The site's static/sheets/chains.js is the JavaScript version.
"""

import itertools
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from doublets.graph import WordGraph
from doublets.rules import Rule

MOST_RUNGS = 12  # the most words to write in one ladder, so that it fits a page
SHORT_WORD = 4  # the most letters in a word that is rearranged, or has a ladder to itself

_NEW_LADDER = 2  # starting a ladder is as bad as borrowing this many words
_MOST_BRIDGES_FROM_WORD = 24
_MOST_BRIDGES_FOR_PAIR = 3

Chain = tuple[str, ...]


class _Price(NamedTuple):
    """How bad a joining is. Each field matters more than those after it."""

    unjoined: int  # the week's words that are in no ladder
    others: int  # the borrowed words, with `_NEW_LADDER` for each ladder
    cost: int  # of the borrowed words and the heads


class _Joining(NamedTuple):
    """One way to join the week's words: its ladders, and the bridges that they use."""

    price: _Price
    ladders: list[Chain]
    bridges: list[Chain]


def is_childs_move(rule: Rule, before: str, after: str) -> bool:
    """Say whether two words are one move apart, and the move does not rearrange a long word."""
    move = rule.move(before, after)
    return move is not None and (move.kind != "anagram" or len(after) <= SHORT_WORD)


def chains_through(
    week: Iterable[str], others: WordGraph, cost: Callable[[str], int]
) -> list[Chain]:
    """Return ladders, longest first, that hold as many of the week's words as can be joined.

    Each begins on one of the `others`, and no word is used twice.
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
        self._rule = others.rule
        self._cost = cache(cost)
        self._neighbours = {word: self._neighbours_of(word) for word in self._week}
        self._heads = {word: self._heads_for(word) for word in self._week}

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
        ladders = self._with_heads(chains, used)
        return _Joining(self._price(ladders), ladders, taken)

    def _price(self, ladders: list[Chain]) -> _Price:
        words = [word for ladder in ladders for word in ladder]
        others = [word for word in words if word not in self._own]
        unjoined = len(self._week) - (len(words) - len(others))
        borrowed = len(others) - len(ladders)
        return _Price(unjoined, borrowed + _NEW_LADDER * len(ladders), sum(map(self._cost, others)))

    def _rank(self, chain: Chain) -> tuple[int, int, Chain]:
        """Return a key that puts shorter chains first, and then those with plainer words."""
        cost = sum(self._cost(word) for word in chain if word not in self._own)
        return len(chain), cost, chain

    def _bridges_from(self, word: str) -> list[Chain]:
        """Return the best few bridges from one of the week's words."""
        near = set(self._neighbours[word])
        found: list[Chain] = []
        for end in self._week:
            if end == word:
                continue
            to_end: list[Chain] = [(word, by, end) for by in self._neighbours[end] if by in near]
            if is_childs_move(self._rule, word, end):
                to_end.insert(0, (word, end))
            found += to_end[:_MOST_BRIDGES_FOR_PAIR]
        best = sorted(found, key=self._rank)[:_MOST_BRIDGES_FROM_WORD]
        return [_in_standard_direction(bridge) for bridge in best]

    def _with_heads(self, chains: list[Chain], used: set[str]) -> list[Chain]:
        """Give each chain a head that is not `used`. If it has none, its last word is cut off."""
        ladders = []
        waiting = list(chains)
        while waiting:
            chain = waiting.pop(0)
            ladder = self._best_ladder(chain, used)
            if ladder:
                used.add(ladder[0])
                ladders.append(ladder)
            elif len(chain) > 1:
                rest = chain[:-1]
                if rest[-1] not in self._own:
                    used.remove(rest[-1])
                    rest = rest[:-1]
                waiting += [rest, chain[-1:]]
        return ladders

    def _best_ladder(self, chain: Chain, used: set[str]) -> Chain | None:
        """Return a chain with the plainest head on either end. A head holds none of its words."""
        if len(chain) == 1 and len(chain[0]) > SHORT_WORD:
            return None  # one move from a printed word that long is mostly copying
        ladders = []
        for turned in (chain, chain[::-1]):
            for head in self._heads[turned[0]]:
                if head not in used and not any(word in head for word in chain):
                    ladders.append((head, *turned))
                    break
        return min(ladders, key=lambda ladder: (self._cost(ladder[0]), ladder), default=None)

    def _neighbours_of(self, word: str) -> list[str]:
        """Return a word's neighbours that are not the week's words, plainest first."""
        others = (other for other in self._others[word] if other not in self._own)
        linked = (other for other in others if is_childs_move(self._rule, other, word))
        return sorted(linked, key=lambda other: (self._cost(other), other))

    def _heads_for(self, word: str) -> list[str]:
        """Return the neighbours that may be printed above a word, plainest first.

        Pupils must supply a letter, and not the last. That rules out ACCIDENTS above ACCIDENT,
        FRIEND above FRIENDS, and ARRIVES above ARRIVED.
        """
        heads = []
        for other in self._neighbours[word]:
            move = self._rule.move(other, word)
            if move and move.new_position not in (None, len(word) - 1):
                heads.append(other)
        return heads


def _in_standard_direction(chain: Chain) -> Chain:
    """Return a chain or its reverse, whichever sorts first, so that the two count as one."""
    return min(chain, chain[::-1])


def _starting_on(word: str, chain: Chain) -> Chain:
    return chain if chain[0] == word else chain[::-1]


def _ending_on(word: str, chain: Chain) -> Chain:
    return chain if chain[-1] == word else chain[::-1]
