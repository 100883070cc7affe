"""The best ladder through given words in order, with no word used twice.

The stops cut the ladder into legs. Each leg's own best ladder is easy to find, but two of them
may share a word, which is a clash. Then one of the two must do without it, so both cases are
tried, cheapest first, until no legs clash (conflict-based search: Sharon et al., 2015). The
problem is NP-hard, hence the budget.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from doublets.errors import BudgetError
from doublets.graph import WordGraph, numbered
from doublets.ladders.familiar import best_ladder
from doublets.ladders.ladder import Ladder
from doublets.ladders.order import Order
from doublets.ladders.question import numbered_question
from doublets.ladders.stops import usable_stops

Bans = tuple[frozenset[int], ...]  # for each leg, the words that it must do without

_GUESSED_LEGS = 8  # when the budget runs out, guesses begin from each of this many legs


class Leg(NamedTuple):
    """The words after one stop, up to and including the next. No words means no way between."""

    words: tuple[int, ...]
    offence: int
    rarity: int


class Clash(NamedTuple):
    """A word that two legs share, and the places of those legs in their route."""

    word: int
    legs: tuple[int, int]


class Route(NamedTuple):
    """Each leg's best ladder under some bans. If no legs clash, they make one ladder.

    Routes sort by cost, and more bans never make a route cheaper.
    """

    cost: tuple[int, int, int]  # what counts most comes first
    legs: tuple[Leg, ...]
    bans: Bans

    def clashes(self) -> Iterator[Clash]:
        """Yield a clash for each word that an earlier leg has used."""
        first_user: dict[int, int] = {}
        for place, leg in enumerate(self.legs):
            for word in leg.words:
                if word in first_user:
                    yield Clash(word, (first_user[word], place))
                else:
                    first_user[word] = place

    def has_clash(self) -> bool:
        """Say whether any two legs share a word."""
        return next(self.clashes(), None) is not None


def ladder_via(graph: WordGraph, stops: Sequence[str], order: Order) -> Ladder | None:
    """Return the best ladder through folded `stops`, or None if it is proven that none exists."""
    usable = usable_stops(graph, stops)
    if usable is None:
        return None
    finder = _RouteFinder(graph, usable, order)
    no_bans = tuple(frozenset[int]() for _ in finder.questions)
    first = finder.route(no_bans)
    if first is None:
        return None
    queue = [first]  # a heap, so the cheapest route is always at the front
    seen: set[Bans] = set()
    while queue and queue[0].has_clash():
        if finder.is_out_of_budget():
            return _best_guess(finder, queue)
        for route in finder.without_one_clash(heappop(queue)):
            if route.bans not in seen:
                seen.add(route.bans)
                heappush(queue, route)
    return finder.ladder(queue[0], proven=True) if queue else None


class _RouteFinder:
    """Finds routes through one list of stops, and counts the searches that it makes."""

    def __init__(self, graph: WordGraph, stops: list[str], order: Order) -> None:
        self.graph = numbered(graph)
        self.letters = graph.letters
        self.start = stops[0]
        self.order = order
        # There is a question for each leg. A leg must not pass through any other stop.
        off_limits = {*order.avoid, *stops}
        self.questions = [
            numbered_question(self.graph, start, end, off_limits - {start, end})
            for start, end in pairwise(stops)
        ]
        self.known_legs: dict[tuple[int, frozenset[int]], Leg] = {}
        self.searches = 0

    def is_out_of_budget(self) -> bool:
        """Say whether it has made all the searches that the order allows."""
        return self.searches >= self.order.budget

    def route(self, bans: Bans) -> Route | None:
        """Return the best legs under `bans`, or None if some leg has no ladder."""
        self.searches += 1
        legs = tuple(self._leg(place, banned) for place, banned in enumerate(bans))
        if not all(leg.words for leg in legs):
            return None
        moves = sum(len(leg.words) for leg in legs)
        offence = sum(leg.offence for leg in legs)
        rarity = sum(leg.rarity for leg in legs)
        cost = (rarity, moves, offence) if self.order.familiar else (moves, offence, rarity)
        return Route(cost, legs, bans)

    def without_one_clash(self, route: Route) -> list[Route]:
        """Choose one of a route's clashes, and return the routes that settle it: two at most.

        The search ends soonest if that is a clash with fewer than two ways out, or failing that,
        the one whose ways out cost most.
        """
        ways_out_of_each = []
        for clash in route.clashes():
            ways_out = []
            for place in clash.legs:
                bans = list(route.bans)
                bans[place] |= {clash.word}
                if way_out := self.route(tuple(bans)):
                    ways_out.append(way_out)
            if len(ways_out) < 2 or self.is_out_of_budget():
                return ways_out
            ways_out_of_each.append(ways_out)
        return max(ways_out_of_each, key=lambda ways_out: sorted(way.cost for way in ways_out))

    def greedy_route(self, first: int, direction: int) -> Route | None:
        """Find the legs one by one, each avoiding the words of those already found.

        It begins at the leg `first`, and goes round them forwards (1) or backwards (-1).
        """
        count = len(self.questions)
        used = frozenset[int]()
        bans = [used] * count
        for turn in range(count):
            place = (first + direction * turn) % count
            bans[place] = used
            between_stops = self._leg(place, used).words[:-1]
            used = used.union(between_stops)
        return self.route(tuple(bans))

    def ladder(self, route: Route, *, proven: bool) -> Ladder:
        """Return the ladder that a route with no clash makes."""
        words = self.graph.spelt(word for leg in route.legs for word in leg.words)
        return Ladder((self.start, *words), proven, self.letters)

    def _leg(self, place: int, banned: frozenset[int]) -> Leg:
        """Return one leg's best ladder without the `banned` words."""
        if (place, banned) not in self.known_legs:
            question = self.questions[place]
            question = question._replace(avoid=[*question.avoid, *banned])
            found = best_ladder(self.graph, question, familiar=self.order.familiar)
            # A leg leaves out its first stop. One that is not listed is left out already.
            words = tuple(found if question.lead else found[1:])
            offences, rarities = self.graph.offences_and_rarities
            self.known_legs[place, banned] = Leg(
                words,
                offence=sum(offences[word] for word in words),
                rarity=sum(rarities[word] for word in words),
            )
        return self.known_legs[place, banned]


def _best_guess(finder: _RouteFinder, queue: list[Route]) -> Ladder:
    """Return the best ladder that is to be had quickly, once the budget has run out."""
    cheapest = queue[0]  # it has a clash, but no ladder costs less
    guesses = [route for route in queue if not route.has_clash()]
    for first in range(min(len(cheapest.legs), _GUESSED_LEGS)):
        both_ways = (finder.greedy_route(first, 1), finder.greedy_route(first, -1))
        guesses += [route for route in both_ways if route is not None]
    if not guesses:
        raise BudgetError("search_ran_out", budget=finder.order.budget)
    best = min(guesses)
    return finder.ladder(best, proven=best.cost[0] == cheapest.cost[0])
