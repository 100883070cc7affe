"""Joining a week's words into guided ladders, with as few other words as can be found.

>>> from doublets import WordGraph
>>> others = WordGraph(["pain", "pail", "sail", "brain"], allow=["resize"])
>>> chains_through(["train", "rain", "paint", "snail"], others, cost=len)
[('brain', 'train', 'rain', 'pain', 'paint'), ('sail', 'snail')]

A bridge runs from one of the week's words to another, over a few other words. Taking the shortest
bridges first gives a good plan. Then each bridge that was passed over is tried ahead of the rest,
until none gives a better plan. This is a travelling salesman's problem, so the plan is not proven
best. The site's static/sheets/chains.js is its twin.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain as one_after_another
from typing import NamedTuple

from doublets.graph import WordGraph

MOST_BETWEEN = 3  # other words in a row: with more, a new ladder is the better use of the page
MOST_RUNGS = 12  # to write in one ladder, which then fits a page

_NEW_LADDER = MOST_BETWEEN + 1  # what one counts as, in other words
_BRIDGES_OF_WORD, _BRIDGES_OF_PAIR = 24, 3

Chain = tuple[str, ...]


class _Plan(NamedTuple):
    """`price` is the week's words not written, then the other words, then what those cost."""

    price: tuple[int, int, int]
    ladders: list[Chain]
    bridges: list[Chain]


def chains_through(
    week: Iterable[str], others: WordGraph, cost: Callable[[str], int]
) -> list[Chain]:
    """Return ladders, longest first, that hold each of the week's words that links to anything.

    Each begins on one of the `others` where it can, since a ladder's first word is printed.
    """
    planner = _Planner(sorted(set(week)), others, cost)
    bridges = sorted({b for word in planner.week for b in planner.bridges(word)}, key=planner.rank)
    best, last = planner.plan(bridges), None
    while best is not last:
        last = best
        for bridge in bridges:
            tried = planner.plan(one_after_another([bridge], best.bridges, bridges))
            best = tried if tried.price < best.price else best
    return sorted(best.ladders, key=lambda ladder: (-len(ladder), ladder))


class _Planner:
    def __init__(self, week: Sequence[str], others: WordGraph, cost: Callable[[str], int]) -> None:
        self.week, self.own, self.others, self.cost = week, set(week), others, cache(cost)
        self.linked = {a: [b for b in week if others.rule.move(a, b)] for a in week}
        self.near: Callable[[str], list[str]] = cache(self._near)

    def rank(self, chain: Chain) -> tuple[int, int, Chain]:
        """Return the order of preference: fewer words, then plainer ones."""
        return len(chain), sum(self.cost(w) for w in chain if w not in self.own), chain

    def bridges(self, word: str) -> list[Chain]:
        """Return the best few bridges from one of the week's words, each in alphabetical order."""
        routes = self._routes(word)
        found: list[Chain] = [(word, end) for end in self.linked[word]]
        for end in filter(word.__ne__, self.week):
            found += [(*routes[last], end) for last in self.near(end) if last in routes]
        kept, ends = [], Counter[str]()
        for bridge in sorted(found, key=self.rank):
            ends[bridge[-1]] += 1
            if ends[bridge[-1]] <= _BRIDGES_OF_PAIR:
                kept.append(min(bridge, bridge[::-1]))
        return kept[:_BRIDGES_OF_WORD]

    def plan(self, bridges: Iterable[Chain]) -> _Plan:
        """Take each bridge that joins the ends of two chains, and uses no word twice."""
        ending_on: dict[str, Chain] = {word: (word,) for word in self.week}
        used, taken = set[str](), []
        for bridge in bridges:
            start, end = bridge[0], bridge[-1]
            if start not in ending_on or end not in ending_on:
                continue
            upper, between, lower = ending_on[start], bridge[1:-1], ending_on[end]
            is_short = len(upper) + len(between) + len(lower) <= MOST_RUNGS
            if upper is not lower and is_short and used.isdisjoint(between):
                joined = (*_from(start, upper)[::-1], *between, *_from(end, lower))
                del ending_on[start], ending_on[end]
                ending_on[joined[0]] = ending_on[joined[-1]] = joined
                used.update(between)
                taken.append(bridge)
        chains = sorted({min(chain, chain[::-1]) for chain in ending_on.values()})
        return self._headed(chains, used, taken)

    def _headed(self, chains: Sequence[Chain], used: set[str], taken: list[Chain]) -> _Plan:
        """Give each chain a first word: if possible, one that is nowhere else on the sheet."""
        ladders, unwritten, others = [], 0, len(used)
        for chain in chains:
            if choice := min(self._heads(chain, used), default=None):
                is_repeat, _, ladder = choice
                used.update({ladder[0]} - self.own)
                others += _NEW_LADDER * (1 + is_repeat)
                ladders.append(ladder)
            else:
                unwritten += 1
                ladders += [chain] * (len(chain) > 1)
        return _Plan((unwritten, others, sum(map(self.cost, used))), ladders, taken)

    def _heads(self, chain: Chain, used: set[str]) -> Iterator[tuple[bool, int, Chain]]:
        for turned in {chain, chain[::-1]}:
            for word in (*self.near(turned[0]), *self.linked[turned[0]]):
                if word not in chain:
                    is_repeat = word in used or word in self.own
                    yield is_repeat, 0 if word in self.own else self.cost(word), (word, *turned)
                    if not is_repeat:
                        break

    def _routes(self, start: str) -> dict[str, Chain]:
        """Return the best way from `start` to each other word that a bridge could reach."""
        routes: dict[str, Chain] = {}
        layer: list[Chain] = [(start,)]
        for _ in range(MOST_BETWEEN):
            before, layer = sorted(layer, key=self.rank), []
            for route in before:
                for word in self.near(route[-1]):
                    if word not in routes:
                        routes[word] = (*route, word)
                        layer.append(routes[word])
        return routes

    def _near(self, word: str) -> list[str]:
        """Return a word's neighbours among the others, plainest first."""
        return sorted((w for w in self.others[word] if w not in self.own), key=self.cost)


def _from(end: str, chain: Chain) -> Chain:
    return chain if chain[0] == end else chain[::-1]
