"""A ladder made to order: of an exact length, with rungs that fit patterns, and no word twice.

>>> graph = WordGraph("cat cot cog dog dot hat hot".split())
>>> print(ladder_to_order(graph, ["cat", "dog"], moves=4))
CAT → HAT → HOT → DOT → DOG
>>> print(ladder_to_order(graph, ["cat", "dog"], rungs={2: "d??"}))
CAT → COT → DOT → DOG

The problem is NP-hard. Ladders are grown from the start a rung at a time, and only the most
promising few are kept (a beam search). If none that was dropped could have done better, the answer
is exact, be it a ladder or that there is none. Otherwise the search runs again with a wider beam.
"""

from bisect import insort
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from math import inf
from typing import NamedTuple

from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.kernels import kernels
from doublets.ladders.forecast import Forecast
from doublets.ladders.ladder import Ladder
from doublets.ladders.numbered_order import MAIN_PART_OFFSET, UNLISTED, NumberedOrder
from doublets.ladders.order import SEARCH_BUDGET, Order
from doublets.ladders.stops import usable_stops

_FIRST_WIDTH = 16  # how many partial ladders the first run keeps at each rung
_WIDENING = 4  # each later run keeps this many times as many
# How many of a group's words a narrow beam tries. It is more than an alphabet has letters, so only
# a script such as Chinese has larger groups.
_TRIED_IN_A_GROUP = 48
_POLISH_DIVISOR = 20  # once the moves are settled, a twentieth of the budget goes on nicer words


class PartialLadder(NamedTuple):
    """The first words of a ladder."""

    words: tuple[int, ...]
    cost: int
    leg: int  # how many stops after the start it has reached


class _Found(NamedTuple):
    """A whole ladder. The least is the best."""

    cost: int
    words: tuple[int, ...]


class Extension(NamedTuple):
    """One more word for a partial ladder. Extensions sort with the most promising first."""

    bound: int  # no ladder that begins this way costs less
    parent: int  # the partial ladder's place in the beam
    word: int
    cost: int  # of the partial ladder with the word added
    leg: int  # likewise


class _Candidate(NamedTuple):
    """A word that may stand at some rung."""

    cost_from_here: int  # the least that it and the rungs after it can cost
    word: int
    leg: int


def ladder_to_order(
    graph: WordGraph,
    stops: Sequence[str],
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    avoid: Sequence[str] = (),
    familiar: bool = False,
    budget: int = SEARCH_BUDGET,
) -> Ladder | None:
    """Return a ladder through folded `stops` that fits, or None if it is proven that none does.

    `rungs` gives a pattern for the word after so many moves. With no `moves`, the ladder is the
    shortest that fits. It has as few needless rungs as the search can find, then the least
    offence, then the least rarity; with `familiar`, rarity comes before all else. If `budget`
    searches cannot settle its moves (or with `familiar` its rarity), it is not `proven`, or
    BudgetError says that none was found.
    """
    order = Order(
        avoid=tuple(avoid), moves=moves, rungs=rungs or {}, familiar=familiar, budget=budget
    )
    found = ladders_to_order(graph, stops, order, limit=1)
    return found[0] if found else None


def ladders_to_order(
    graph: WordGraph, stops: Sequence[str], order: Order, limit: int
) -> list[Ladder]:
    """Return up to `limit` different ladders such as `ladder_to_order` gives, the best first.

    >>> graph = WordGraph("cat cot cog dog dot".split())
    >>> [str(each) for each in ladders_to_order(graph, ["cat", "dog"], Order(moves=3), limit=5)]
    ['CAT → COT → COG → DOG', 'CAT → COT → DOT → DOG']
    """
    moves = order.moves
    usable = usable_stops(graph, stops)
    if usable is None:
        return []
    start = usable[0]
    later_rungs = dict(order.rungs)
    start_pattern = later_rungs.pop(0, "*")
    if not fnmatchcase(start, start_pattern):
        return []
    if len(usable) == 1:  # the start is the end, so the only ladder is that one word
        return [] if moves or later_rungs else [Ladder((start,), letters=graph.letters)]
    if moves == 0 or (moves is not None and max(later_rungs, default=0) > moves):
        return []

    numbered_order = NumberedOrder(graph, usable, replace(order, rungs=later_rungs))
    search = _widening_search(numbered_order, order.budget, limit)
    if search is None:
        return []
    if not search.best and not search.is_settled():
        raise BudgetError("search_ran_out", budget=order.budget)
    ladders = []
    for _, numbers in search.found:
        words = [graph.words[word] for word in numbers[1:]]
        ladders.append(Ladder((start, *words), proven=search.is_settled(), letters=graph.letters))
    return ladders


def _widening_search(order: NumberedOrder, budget: int, limit: int) -> "_BeamSearch | None":
    """Run ever wider beams, and return the finished search. None means too few words to try."""
    if order.has_too_few_words():
        return None
    search = _BeamSearch(order, budget, limit)
    width = _FIRST_WIDTH
    search.run(width)
    if not search.is_settled():
        # A stop or a set rung may be a dead end, which no beam is wide enough to prove. Finding
        # the dead ends takes longer than most questions do, so it waits until it is needed.
        narrowed = order.without_dead_ends()
        if not search.best and narrowed.has_too_few_words():
            return None
        search.use_order(narrowed)
    while search.is_worth_widening():
        width *= _WIDENING
        search.run(width)
    return search


class _BeamSearch:
    """Runs of a beam search for one order, which share a budget and the best ladders so far."""

    def __init__(self, order: NumberedOrder, budget: int, limit: int) -> None:
        self.budget = budget
        self.limit = limit  # how many ladders are wanted
        self.searches = 0  # one for each partial ladder that is tested for a way on
        self.found: list[_Found] = []  # the best first
        self._finished: set[tuple[int, ...]] = set()  # a wider run finds the same ladders again
        # The least that a ladder dropped by the last run could cost; None if it dropped none.
        self.least_dropped: int | None = None
        self.use_order(order)

    @property
    def best(self) -> _Found | None:
        """The best ladder so far."""
        return self.found[0] if self.found else None

    def use_order(self, order: NumberedOrder) -> None:
        """Make later runs work to this order."""
        self.order = order
        self.forecast = Forecast(order)
        self.candidates = cache(self._candidates)
        self.words_for_rung: dict[int, list[int]] = {}
        for rung in order.rungs:
            words = {word for leg in self.forecast.at(rung) for word in leg}
            self.words_for_rung[rung] = sorted(words)

    def is_settled(self) -> bool:
        """Say whether it is proven that there is no ladder, or none better in what counts most."""
        if self.least_dropped is None:
            return True
        if self.best is None:
            return False
        # A cost packs several measures into one number. The shift leaves the one that counts most.
        return (self.least_dropped >> MAIN_PART_OFFSET) >= (self.best.cost >> MAIN_PART_OFFSET)

    def is_worth_widening(self) -> bool:
        """Say whether a better ladder may have been dropped, and there is budget left to look."""
        if self.least_dropped is None or self.least_dropped >= self._cost_to_beat():
            return False
        if self.is_settled() and len(self.found) == self.limit:
            return self.searches < self.budget // _POLISH_DIVISOR
        return self.searches < self.budget

    def run(self, width: int) -> None:
        """Grow ladders from the start, keeping at most `width` of them at each rung."""
        self.least_dropped = None
        beam = [PartialLadder((self.order.stops[0],), cost=0, leg=0)]
        rung = 0
        while beam:
            rung += 1
            beam = self._next_beam(beam, rung, width)

    def _cost_to_beat(self) -> float:
        return self.found[-1].cost if len(self.found) == self.limit else inf

    def _keep(self, ladder: PartialLadder) -> None:
        if ladder.words not in self._finished:
            self._finished.add(ladder.words)
            insort(self.found, _Found(ladder.cost, ladder.words))
            del self.found[self.limit :]

    def _next_beam(self, beam: list[PartialLadder], rung: int, width: int) -> list[PartialLadder]:
        """Add `rung` to the partial ladders, and return the best of those that are unfinished."""
        kept: list[PartialLadder] = []
        for extension in _varied(sorted(self._extensions(beam, rung, width))):
            if extension.bound >= self._cost_to_beat():
                continue
            is_finished = extension.word == self.order.stops[-1]
            room = width if self.searches < self.budget else 1
            if not is_finished and len(kept) >= room:
                self._drop(extension.bound)
                continue
            words = (*beam[extension.parent].words, extension.word)
            longer = PartialLadder(words, extension.cost, extension.leg)
            if is_finished:
                self._keep(longer)
                continue
            self.searches += 1
            if self._has_way_on(longer, rung):
                kept.append(longer)
        return sorted(kept)

    def _extensions(self, beam: list[PartialLadder], rung: int, width: int) -> Iterator[Extension]:
        """Yield each way to add `rung` to a partial ladder that might beat the best so far."""
        order = self.order
        cost_to_beat = self._cost_to_beat()
        move_cost = order.extra_move_cost if rung > order.last_fixed_rung else 0
        most_tried = _TRIED_IN_A_GROUP + rung + width // _WIDENING
        for parent, (words, cost_so_far, leg_so_far) in enumerate(beam):
            used = set(words)
            cost_before_word = cost_so_far + move_cost
            for group in order.groups_of(words[-1]):
                choices = self.candidates(rung, group, leg_so_far)
                if len(choices) > most_tried:
                    self._drop(cost_before_word + choices[most_tried].cost_from_here)
                for cost_from_here, word, leg in choices[:most_tried]:
                    if cost_before_word + cost_from_here >= cost_to_beat:
                        break
                    if word in used:
                        continue
                    cost = cost_before_word
                    # A word that links to the last but one would make the last a needless rung.
                    if len(words) > 1 and order.are_linked(words[-2], word):
                        cost += order.needless_rung_cost
                    bound = cost + cost_from_here
                    if bound < cost_to_beat:
                        yield Extension(bound, parent, word, cost + order.price(word), leg)

    def _candidates(self, rung: int, group: int, leg_so_far: int) -> list[_Candidate]:
        """Return the words of a group that may stand at `rung`, the most promising first."""
        order = self.order
        costs_ahead = self.forecast.at(rung)
        next_stop = order.stops[leg_so_far + 1]
        found = []
        for word in order.members(group):
            leg = leg_so_far + 1 if word == next_stop else leg_so_far
            if word in costs_ahead[leg]:
                found.append(_Candidate(order.price(word) + costs_ahead[leg][word], word, leg))
        return sorted(found)

    def _drop(self, bound: int) -> None:
        """Note that a ladder which would cost at least `bound` is not being followed."""
        is_least = self.least_dropped is None or bound < self.least_dropped
        if is_least and bound < self._cost_to_beat():
            self.least_dropped = bound

    def _has_way_on(self, ladder: PartialLadder, rung: int) -> bool:
        """Say whether the unused words still lead in time to each stop, and by the set rungs."""
        order = self.order
        *used, here = ladder.words
        left_out = [*order.avoided, *(word for word in used if word != UNLISTED)]
        last_rung = inf if order.moves is None else order.moves

        def is_within(moves: float, word: int, targets: list[int]) -> bool:
            layers = kernels.shortest_layers(order.groups, targets, word, left_out)
            return bool(layers) and len(layers) - 1 <= moves

        stops_ahead = order.stops[ladder.leg + 1 :]
        if not all(is_within(last_rung - rung, here, [stop]) for stop in stops_ahead):
            return False
        set_rungs_ahead = [later for later in order.rungs if later > rung]
        if not set_rungs_ahead:
            return True
        nearest = min(set_rungs_ahead)
        farthest = max(set_rungs_ahead)
        if not is_within(nearest - rung, here, self.words_for_rung[nearest]):
            return False
        return is_within(last_rung - farthest, order.stops[-1], self.words_for_rung[farthest])


def _varied(extensions: list[Extension]) -> list[Extension]:
    """Put the best extension to each word before the second best to any, and so on.

    Otherwise the beam would fill with ladders that all end on the same few words.
    """
    seen: Counter[tuple[int, int]] = Counter()
    ranked = []
    for extension in extensions:
        destination = (extension.word, extension.leg)
        seen[destination] += 1
        ranked.append((seen[destination], extension))
    return [extension for _, extension in sorted(ranked)]
