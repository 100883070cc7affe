"""Dealer: which of the search's puzzles a date may have, given the days around it."""

import datetime
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from doublets.errors import BudgetError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules import MONTH, Schedule, dates_around
from doublets.puzzles.schedules.week import week_of
from doublets.puzzles.supply import Puzzle, Supply
from doublets.puzzles.wish import Wish

_MOST_TRIED = 60  # the puzzles that are looked at for one that fits among a week's other days

Pair = frozenset[str]


class Scores(NamedTuple):
    """The scores, from `least` to `most`, that would keep a week rising."""

    least: int
    most: int

    def miss(self, puzzle: Puzzle) -> int:
        """Return the points by which a puzzle's score is outside them."""
        return max(0, self.least - puzzle.score, puzzle.score - self.most)


class Deck:
    """Puzzles in order of preference. One that is passed over keeps its place for a later day.

    Each puzzle has one of the `anchors` as an end.
    """

    def __init__(self, supply: Supply, anchors: Sequence[str], wish: Wish) -> None:
        self.unseen = supply.puzzles(anchors, wish)
        self.anchors = anchors
        self.seen: list[Puzzle] = []

    def take(
        self, is_free: Callable[[Pair], bool], near: set[str], scores: Scores
    ) -> Puzzle | None:
        """Take the first puzzle that has one of the `scores`, or else the one that comes nearest.

        Its pair `is_free`, and it has no word of `near`.
        """
        if near.issuperset(self.anchors):
            return None
        offers = (p for p in self._puzzles() if is_free(p.pair) and near.isdisjoint(p.pair))
        tried = []
        for puzzle in islice(offers, _MOST_TRIED):
            tried.append(puzzle)
            if scores.miss(puzzle) == 0:
                break
        if not tried:
            return None
        best = min(tried, key=scores.miss)
        self.seen.remove(best)
        return best

    def _puzzles(self) -> Iterator[Puzzle]:
        yield from self.seen
        with suppress(BudgetError):
            for puzzle in self.unseen:
                self.seen.append(puzzle)
                yield puzzle


Source = Mapping[str, Deck]  # a deck for each difficulty


class Dealer:
    """Knows the days so far, and so which puzzles a date may have."""

    def __init__(self, words: PuzzleWords, schedule: Schedule, barred: Iterable[Pair]) -> None:
        self.words = words
        self.week = schedule.week
        self.kept = schedule.days
        self.clued_words = schedule.clued_words
        self.pair_on = {date.toordinal(): day.pair for date, day in self.kept.items()}
        self.taken = {*self.pair_on.values(), *barred}

    def free_on(self, dates: Iterable[datetime.date]) -> Callable[[Pair], bool]:
        """Return the test that a pair is not taken, nor in a clued ladder within a month."""
        near = {other for date in dates for other in dates_around(date)}
        ladders = [self.clued_words[other] for other in near if other in self.clued_words]
        spoilt = {frozenset(pair) for words in ladders for pair in combinations(words, 2)}
        return lambda pair: pair not in self.taken and pair not in spoilt

    def near(self, date: datetime.date) -> set[str]:
        """Return the words that are ends within a month of a date."""
        number = date.toordinal()
        month = range(number - MONTH, number + MONTH + 1)
        return {word for other in month for word in self.pair_on.get(other, ())}

    def scores(self, dates: Sequence[datetime.date]) -> dict[datetime.date, Scores]:
        """Return the scores that would fit each of a week's dates among its other days.

        A day of another difficulty than the curve asks for is off the curve, and sets no limit.
        """
        others = {}  # each day's score, by its place on the curve
        for date in week_of(dates[0]):
            if date in self.kept and date not in dates:
                graded = self.kept[date].graded(self.words)
                if graded and graded.difficulty == self.week.difficulty(date):
                    others[self.week.place(date)] = graded.score
        fitting = {}
        for date in dates:
            place = self.week.place(date)
            below = [score for other, score in others.items() if other < place]
            above = [score for other, score in others.items() if other > place]
            fitting[date] = Scores(max(below, default=0), min(above, default=sys.maxsize))
        return fitting

    def deal_week(
        self, sources: Sequence[Source], dates: Sequence[datetime.date]
    ) -> dict[datetime.date, Puzzle]:
        """Return puzzles for some dates of one week. It has fewer if the sources run out.

        Puzzles that could stand on any of the dates are preferred, since they can be sorted.
        """
        near = {date: self.near(date) for date in dates}
        near_any = set().union(*near.values())
        is_free = self.free_on(dates)
        scores = self.scores(dates)
        dealt: dict[datetime.date, Puzzle] = {}
        used: set[str] = set()
        for date in dates:
            decks = [source[self.week.difficulty(date)] for source in sources]
            puzzle = _offer(decks, is_free, near_any | used, scores[date])
            if puzzle is None:
                puzzle = _offer(decks, is_free, near[date] | used, scores[date])
            if puzzle is None:
                return dealt
            dealt[date] = puzzle
            used |= puzzle.pair

        by_score = sorted(dealt.values(), key=lambda puzzle: puzzle.score)
        rising = dict(zip(sorted(dates, key=self.week.place), by_score, strict=True))
        if all(near[date].isdisjoint(puzzle.pair) for date, puzzle in rising.items()):
            dealt = rising
        for date, puzzle in dealt.items():
            self.pair_on[date.toordinal()] = puzzle.pair
            self.taken.add(puzzle.pair)
        return dealt


def _offer(
    decks: Iterable[Deck], is_free: Callable[[Pair], bool], near: set[str], scores: Scores
) -> Puzzle | None:
    """Take a puzzle from the first deck that has one."""
    for deck in decks:
        if puzzle := deck.take(is_free, near, scores):
            return puzzle
    return None
