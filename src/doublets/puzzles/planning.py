"""Choosing the puzzles for new days of a schedule.

They are easy on Monday and Tuesday, medium until Friday, and hard at the weekend, as far as the
words allow. No pair comes twice, in either direction, and no endpoint twice within a month.
"""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from doublets.errors import BudgetError, UnsatisfiableError
from doublets.letters import capitals
from doublets.puzzles.finder import Finder, Puzzle, Standard, Wish
from doublets.puzzles.schedule import Day
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted

MONTH = 31  # days
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_STAND_INS = {"easy": ("medium", "hard"), "medium": ("easy", "hard"), "hard": ("medium", "easy")}
_SEASON = 180  # days in which a word is not used again while there are others

Days = Mapping[datetime.date, Day]


def planned(
    words: PuzzleWords, kept: Days, dates: Iterable[datetime.date], length: int | None, seed: str
) -> dict[datetime.date, Day]:
    """Return a puzzle for each date, keeping clear of the `kept` days both before and after it."""
    planner = _Planner(words, kept, length, seed)
    new: dict[datetime.date, Day] = {}
    for date in dates:
        puzzle = planner.puzzle_for(date, len(new))
        if puzzle is None:
            kind = f"{planner.length}-letter puzzle"
            extent = f"ran out after {counted(len(new), kind)}" if new else f"have no {kind} left"
            raise UnsatisfiableError(
                f"These words {extent}, with no pair twice and no endpoint again within a month. "
                f"Try {'fewer --days, ' * bool(new)}another --length or a longer list."
            )
        new[date] = Day(puzzle.start, puzzle.end, puzzle.par)
    return new


def repeats(days: Days) -> Iterator[tuple[datetime.date, datetime.date, str]]:
    """Yield (an earlier date, a later one, what they share) wherever an editor has a repeat."""
    pairs: dict[frozenset[str], datetime.date] = {}
    latest: dict[str, datetime.date] = {}
    for date, day in sorted(days.items()):
        pair = frozenset((day.start, day.end))
        if pair in pairs:
            yield pairs[pair], date, "the same pair"
        for word in (day.start, day.end):
            if pair not in pairs and word in latest and (date - latest[word]).days <= MONTH:
                yield latest[word], date, f"{capitals(word)} within a month"
            latest[word] = date
        pairs[pair] = date


class _Planner:
    def __init__(self, words: PuzzleWords, kept: Days, length: int | None, seed: str) -> None:
        self.finder = Finder(words, seed)
        self.length = length or self.finder.usual_length()
        self.ends = {date.toordinal(): (day.start, day.end) for date, day in kept.items()}
        self.finder.taken.update(map(frozenset, self.ends.values()))
        self.resting: dict[tuple[Wish, Standard], int] = {}
        self.abandoned: set[range | tuple[Wish, Standard]] = set()  # where a search ran out

    def puzzle_for(self, date: datetime.date, done: int) -> Puzzle | None:
        today = date.toordinal()
        barred = self._ends_within(today, MONTH)
        self.finder.worn = self._ends_within(today, _SEASON)
        # Finding that a choice has nothing left is slow, so it then goes last for a good while.
        choices = _choices(WEEK[date.weekday()])
        for choice in sorted(choices, key=lambda choice: self.resting.get(choice, 0) > done):
            if puzzle := self._first(*choice, barred):
                self.ends[today] = puzzle.start, puzzle.end
                return puzzle
            self.resting[choice] = done + max(7, done // 2)
        return None

    def _ends_within(self, today: int, days: int) -> set[str]:
        near = range(today - days, today + days + 1)
        return {word for day in near for word in self.ends.get(day, ())}

    def _first(self, wish: Wish, standard: Standard, barred: set[str]) -> Puzzle | None:
        finder, pairs = self.finder, self.finder.pairs(self.length)
        if self.abandoned & {standard.moves, (wish, standard)}:
            return None
        pairs.work = 0
        try:
            for word in finder.shuffled_fresh_first(pairs.linked):
                if word not in barred and finder.appeal(word) >= standard.appeal:
                    for puzzle in finder.puzzles_at(word, wish, standard, barred=barred):
                        return puzzle
        except BudgetError:
            self.abandoned.add(
                (wish, standard) if pairs.has_met(standard.moves) else standard.moves
            )
        return None


def _choices(difficulty: str) -> list[tuple[Wish, Standard]]:
    """Return the kinds of puzzle that will do, best first. Appeal gives way first, moves last."""
    spans = [list(run) for _, run in groupby(Wish().standards(), lambda standard: standard.moves)]
    wishes = [Wish(difficulty=name) for name in (difficulty, *_STAND_INS[difficulty])]
    return [(wish, standard) for span in spans for wish in wishes for standard in span]
