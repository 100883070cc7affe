"""The best ladder through given words in order, with no word used twice.

The stops cut the ladder into legs. Each leg's own best ladder is easy to find, but two of them
may share a word. Then one of the two must do without it, so both cases are tried, cheapest
first, until the legs are disjoint (conflict-based search: Sharon et al., 2015). The problem is
NP-hard, hence the budget.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby, pairwise
from typing import NamedTuple

from doublets.errors import BudgetError
from doublets.graph import WordGraph, numbered
from doublets.ladders.familiar import best_ladder
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import question

Leg = tuple[int, ...]  # the words after one stop, up to and including the next
Bans = tuple[frozenset[int], ...]  # for each leg, the words that it must do without


class Plan(NamedTuple):
    """The best legs under some bans. More bans never make a plan sort earlier."""

    cost: tuple[int, ...]
    legs: tuple[Leg, ...]
    bans: Bans


def ladder_via(
    graph: WordGraph, stops: Sequence[str], avoid: Sequence[str], familiar: bool, budget: int
) -> Ladder | None:
    """Return the best ladder through folded `stops`, or None if it is proven that none exists."""
    stops = [stop for stop, _ in groupby(stops)]
    if len(set(stops)) < len(stops) or any(stop not in graph for stop in stops[1:] or stops):
        return None
    planner = _Planner(graph, stops, avoid, familiar)
    first = planner.plan((frozenset(),) * (len(stops) - 1))
    queue = [first] if first else []
    seen: set[Bans] = set()
    while queue and any(_clashes(queue[0])):
        if planner.searches >= budget:
            return _best_guess(planner, queue, budget)
        for plan in planner.split(heappop(queue), budget):
            if plan.bans not in seen:
                seen.add(plan.bans)
                heappush(queue, plan)
    return planner.ladder(queue[0], proven=True) if queue else None


def _clashes(plan: Plan) -> Iterator[tuple[int, int, int]]:
    """Yield (word, one leg, another) for each word that two legs share."""
    owner: dict[int, int] = {}
    for index, leg in enumerate(plan.legs):
        for word in leg:
            if owner.setdefault(word, index) != index:
                yield word, owner[word], index


def _best_guess(planner: "_Planner", queue: list[Plan], budget: int) -> Ladder:
    """Return the best ladder to be had without more proof."""
    bound = min(queue)
    guesses = [plan for plan in queue if not any(_clashes(plan))]
    for first in range(min(len(bound.legs), 8)):
        guesses += filter(None, (planner.greedy(first, step) for step in (1, -1)))
    if not guesses:
        raise BudgetError("search_ran_out", budget=budget)
    best = min(guesses)
    return planner.ladder(best, proven=best.cost[0] == bound.cost[0])


class _Planner:
    """Finds the legs of one question, and counts the searches that it makes."""

    def __init__(
        self, graph: WordGraph, stops: list[str], avoid: Sequence[str], familiar: bool
    ) -> None:
        self.graph, self.start, self.familiar = numbered(graph), stops[0], familiar
        self.letters = graph.letters
        self.questions = [
            question(graph, a, b, {*avoid, *stops} - {a, b}) for a, b in pairwise(stops)
        ]
        self.known: dict[tuple[int, frozenset[int]], tuple[Leg, int, int]] = {}
        self.searches = 0

    def leg(self, index: int, banned: frozenset[int]) -> tuple[Leg, int, int]:
        """Return one leg's best ladder, empty if it has none, with its offence and rarity."""
        if (index, banned) not in self.known:
            graph, (lead, starts, end, avoid) = self.graph, self.questions[index]
            assert end is not None
            found = best_ladder(graph, starts, end, [*avoid, *banned], self.familiar)
            leg = tuple(found if lead else found[1:])
            offence, rarity = (sum(cost[w] for w in leg) for cost in graph.offences_and_rarities)
            self.known[index, banned] = leg, offence, rarity
        return self.known[index, banned]

    def plan(self, bans: Bans) -> Plan | None:
        """Return the best legs under `bans`, or None if some leg has no ladder."""
        self.searches += 1
        found = [self.leg(index, banned) for index, banned in enumerate(bans)]
        legs = tuple(leg for leg, _, _ in found)
        moves = sum(map(len, legs))
        offence, rarity = sum(each[1] for each in found), sum(each[2] for each in found)
        cost = (rarity, moves, offence) if self.familiar else (moves, offence, rarity)
        return Plan(cost, legs, bans) if all(legs) else None

    def split(self, plan: Plan, budget: int) -> list[Plan]:
        """Return the ways to settle one clash: the one that rules out most or costs most."""
        choices = []
        for word, *sides in _clashes(plan):
            bans = plan.bans
            ways = (self.plan((*bans[:i], bans[i] | {word}, *bans[i + 1 :])) for i in sides)
            choices.append([way for way in ways if way])
            if len(choices[-1]) < 2 or self.searches >= budget:
                return choices[-1]
        return max(choices, key=lambda ways: sorted(way.cost for way in ways))

    def greedy(self, first: int, step: int) -> Plan | None:
        """Lay the legs in turn from `first`, each around those before it."""
        count = len(self.questions)
        bans, used = [frozenset[int]()] * count, frozenset[int]()
        for index in ((first + step * turn) % count for turn in range(count)):
            bans[index] = used
            used = used.union(self.leg(index, used)[0][:-1])
        return self.plan(tuple(bans))

    def ladder(self, plan: Plan, proven: bool) -> Ladder:
        words = self.graph.spelt(word for leg in plan.legs for word in leg)
        return Ladder((self.start, *words), proven, self.letters)
