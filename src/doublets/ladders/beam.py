"""A ladder made to order: of an exact length, with rungs that fit patterns, and no word twice.

>>> graph = WordGraph("cat cot cog dog dot hat hot".split())
>>> print(ladder_to_order(graph, ["cat", "dog"], moves=4))
CAT → HAT → HOT → DOT → DOG
>>> print(ladder_to_order(graph, ["cat", "dog"], rungs={2: "d??"}))
CAT → COT → DOT → DOG

The problem is NP-hard. Ladders are grown from the start a rung at a time, and only the most
promising few are kept (a beam search). If none that was dropped could have done better, the answer
is exact, be it a ladder or that there is none. Otherwise the search is run again with more room.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import groupby
from math import inf
from typing import NamedTuple

from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.kernels import kernels
from doublets.ladders.forecast import Forecast
from doublets.ladders.ladder import Ladder
from doublets.ladders.order import FIRST_CONCERN, Order
from doublets.ladders.via import ladder_via

_FIRST_WIDTH, _WIDENING = 16, 4
_POLISH = 20  # once the moves are settled, nicer words are worth one part in this of the budget


class Partial(NamedTuple):
    """The first words of a ladder, their cost, and how many stops after the start they reach."""

    words: tuple[int, ...]
    cost: int
    reached: int


class Step(NamedTuple):
    """A `word` to add to the beam's partial number `parent`. No finish costs less than `bound`."""

    bound: int
    parent: int
    word: int
    cost: int
    reached: int


def ladder_to_order(
    graph: WordGraph,
    stops: Sequence[str],
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    avoid: Sequence[str] = (),
    familiar: bool = False,
    budget: int = 20_000,
) -> Ladder | None:
    """Return a ladder through folded `stops` that fits, or None if it is proven that none does.

    `rungs` gives a pattern for the word after so many moves. With no `moves`, the ladder is the
    shortest that fits. It has as few needless rungs as the search can find, then the least
    offence, then the least rarity; with `familiar`, rarity comes before all else. If `budget`
    searches cannot settle its moves (or with `familiar` its rarity), it is not `proven`, or
    BudgetError says that none was found.
    """
    stops, rungs = [stop for stop, _ in groupby(stops)], dict(rungs or {})
    if len(set(stops)) < len(stops) or any(stop not in graph for stop in stops[1:] or stops):
        return None
    if not fnmatchcase(stops[0], rungs.pop(0, "*")):
        return None
    if moves is not None and max(rungs, default=0) > moves:
        return None
    if len(stops) == 1:
        return None if moves or rungs else Ladder((stops[0],))
    order = Order(graph, stops, moves, rungs, avoid, familiar)
    if moves == 0 or order.fixed > len(order.usable()):
        return None
    search, width = _Search(order, budget), _FIRST_WIDTH
    search.run(width)
    if not search.is_settled():
        # These proofs cost more than most questions do, so they wait until they are needed.
        search.take(order.without_dead_ends())
        if not search.best and (search.is_hopeless() or _no_way_via(graph, stops, avoid, budget)):
            return None
    while search.is_worth_widening():
        search.run(width := width * _WIDENING)
    if search.best:
        words = (order.words[word] for word in search.best.words[1:])
        return Ladder((stops[0], *words), search.is_settled())
    if search.is_settled():
        return None
    raise BudgetError("search_ran_out", budget=budget)


def _no_way_via(graph: WordGraph, stops: list[str], avoid: Sequence[str], budget: int) -> bool:
    """Say whether it is proven that no ladder of any length passes through the stops."""
    with suppress(BudgetError):
        others = [word for word in avoid if word not in stops]
        return ladder_via(graph, stops, others, False, budget // _POLISH) is None
    return False


class _Search:
    """The `best` ladder so far, and a `floor` under the cost of any that has been passed over."""

    def __init__(self, order: Order, budget: int) -> None:
        self.budget, self.searches = budget, 0
        self.best: Partial | None = None
        self.floor: int | None = 0  # None if none has been
        self.take(order)

    def take(self, order: Order) -> None:
        self.order, self.forecast = order, Forecast(order)
        self.rung_words = {
            rung: sorted(set[int]().union(*self.forecast.at(rung))) for rung in order.rungs
        }

    def is_settled(self) -> bool:
        """Say whether it is proven that there is no ladder, or none better in what counts most."""
        if self.floor is None or not self.best:
            return self.floor is None
        return self.floor >> FIRST_CONCERN >= self.best.cost >> FIRST_CONCERN

    def is_worth_widening(self) -> bool:
        if self.floor is None or (self.best and self.floor >= self.best.cost):
            return False
        return self.searches < (self.budget // _POLISH if self.is_settled() else self.budget)

    def is_hopeless(self) -> bool:
        """Say whether there are too few words, or no ladder can go on from one of the set rungs."""
        if self.order.fixed > len(self.order.usable()):
            return True
        for rung in sorted(self.order.rungs, reverse=True):
            *legs, arrived = self.forecast.at(rung)
            beam = sorted(Partial((w,), 0, leg) for leg, words in enumerate(legs) for w in words)
            if arrived or len(beam) > _FIRST_WIDTH:
                continue
            if self._grown(beam, rung, _FIRST_WIDTH * _WIDENING, None) == (None, None):
                return True
        return False

    def run(self, width: int) -> None:
        start = Partial((self.order.stops[0],), 0, 0)
        self.best, self.floor = self._grown([start], 0, width, self.best)

    def _grown(
        self, beam: list[Partial], rung: int, width: int, best: Partial | None
    ) -> tuple[Partial | None, int | None]:
        """Grow partials that end at `rung`. Return the best ladder, and the least bound dropped."""
        dropped = []
        while beam:
            rung += 1
            kept: list[Partial] = []
            for step in _varied(sorted(self._steps(beam, rung, best.cost if best else inf))):
                if best and step.bound >= best.cost:
                    continue
                is_whole = step.word == self.order.stops[-1]
                if not is_whole and len(kept) >= (width if self.searches < self.budget else 1):
                    dropped.append(step.bound)
                    continue
                partial = Partial((*beam[step.parent].words, step.word), step.cost, step.reached)
                if is_whole:
                    best = partial
                elif self._has_way_on(partial, rung):
                    kept.append(partial)
            beam, dropped = sorted(kept), dropped and [min(dropped)]
        return best, min(dropped, default=None)

    def _steps(self, beam: list[Partial], rung: int, ceiling: float) -> Iterator[Step]:
        order, ahead = self.order, self.forecast.at(rung)
        toll = order.toll if rung > order.fixed else 0
        for parent, (words, so_far, leg) in enumerate(beam):
            used, shortcuts = set(words), set(order.near(words[-2]) if words[1:] else ())
            for word in order.near(words[-1]):
                reached = leg + (word == order.stops[leg + 1])
                if word not in used and (rest := ahead[reached].get(word)) is not None:
                    cost = so_far + toll + order.price(word) + order.needless * (word in shortcuts)
                    if cost + rest < ceiling:
                        yield Step(cost + rest, parent, word, cost, reached)

    def _has_way_on(self, partial: Partial, rung: int) -> bool:
        """Say whether the unused words still lead in time to each stop, and by the set rungs."""
        self.searches += 1
        order, (*used, here) = self.order, partial.words
        left_out = [*order.barred, *(word for word in used if word >= 0)]
        last = order.moves or inf
        ways = [([stop], here, last - rung) for stop in order.stops[partial.reached + 1 :]]
        if due := sorted(later for later in order.rungs if later > rung):
            ways.append((self.rung_words[due[0]], here, due[0] - rung))
            ways.append((self.rung_words[due[-1]], order.stops[-1], last - due[-1]))
        return all(
            0 < len(kernels.shortest_layers(order.groups, words, word, left_out)) <= moves + 1
            for words, word, moves in ways
        )


def _varied(steps: list[Step]) -> list[Step]:
    """Put the best step to each word before the second best to any, so that the beam spreads."""
    seen: Counter[tuple[int, int]] = Counter()

    def turn(step: Step) -> int:
        seen[step.word, step.reached] += 1
        return seen[step.word, step.reached]

    return sorted(steps, key=turn)
