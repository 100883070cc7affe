"""Edits to a schedule. Each returns the days to put in it, and looks at no file and no clock.

New days are easy on Monday and Tuesday, medium until Friday, and hard at the weekend, as far as
the words allow. No pair comes twice, in either direction, and no end twice within a month.
"""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, groupby, islice

from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedule import MONTH, Day, Days, Schedule, fault_of
from doublets.puzzles.supply import Puzzle, Supply, Wish

MAX_DAYS = 36_525  # a century
YEARS = range(1900, 2400)  # a date outside them is a slip of the finger
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_PREFERRED = {"easy": ("easy", "medium"), "medium": ("medium", "easy"), "hard": ("hard", "medium")}


def extension(
    schedule: Schedule,
    words: PuzzleWords,
    begin: datetime.date,
    days: int,
    length: int | None,
    seed: str,
) -> Days:
    """Return puzzles for the first `days` free dates from `begin`."""
    if days > MAX_DAYS:
        raise InputError("too_many_days", most=MAX_DAYS)
    dates = map(datetime.date.fromordinal, count(_likely(begin).toordinal()))
    free = islice((date for date in dates if date not in schedule.days), days)
    return planned(words, schedule.days, free, length or usual_length(schedule), seed)


def placement(
    schedule: Schedule, words: PuzzleWords, date: datetime.date, day: Day, today: datetime.date
) -> Days:
    """Return a fair pair on its date, where it replaces any puzzle but a sound one that is past."""
    board, start, end = words.pair(day.start, day.end)
    day, old = Day(start, end, board.par(start, end)), schedule.days.get(_likely(date))
    if fault := fault_of(words, date, day):
        raise UnsatisfiableError("unfit_day", fault=fault.reason, start=start, end=end)
    if old and date < today and not fault_of(words, date, old):
        raise InputError("day_is_past", date=date)
    return {date: day}


def repairs(schedule: Schedule, words: PuzzleWords, seed: str) -> Days:
    """Return the right par for each day with a wrong one, and a new pair for any other fault."""
    new: dict[datetime.date, Day] = {}
    faults = schedule.faults(words)
    for fault in (fault for fault in faults if fault.code == "wrong_par"):
        ends = fault.start, fault.end
        new[fault.date] = Day(*ends, words.board(len(fault.start)).par(*ends))
    spoilt = sorted((len(f.start), f.date) for f in faults if f.date not in new)
    for length, run in groupby(spoilt, lambda day: day[0]):
        new |= planned(words, {**schedule.days, **new}, (date for _, date in run), length, seed)
    return new


def planned(
    words: PuzzleWords, kept: Days, dates: Iterable[datetime.date], length: int | None, seed: str
) -> dict[datetime.date, Day]:
    """Return a puzzle for each date, keeping clear of the `kept` days both before and after it."""
    supply = Supply(words, seed)
    linked = supply.linked(length := length or supply.usual_length())
    decks = {
        difficulty: _Deck(supply.puzzles(linked, Wish(preferred=preferred)))
        for difficulty, preferred in _PREFERRED.items()
    }
    pairs = {date.toordinal(): day.pair for date, day in kept.items()}
    taken = set(pairs.values())
    new: dict[datetime.date, Day] = {}
    for date in dates:
        today = date.toordinal()
        month = range(today - MONTH, today + MONTH + 1)
        near = {word for day in month for word in pairs.get(day, ())}
        puzzle = decks[WEEK[date.weekday()]].first(taken, near)
        if puzzle is None:
            code = "days_ran_out" if new else "no_day_left"
            raise UnsatisfiableError(code, count=len(new), length=length)
        taken.add(puzzle.pair)
        pairs[today], new[date] = puzzle.pair, Day(puzzle.start, puzzle.end, puzzle.par)
    return new


def usual_length(schedule: Schedule) -> int | None:
    """Return the length that a schedule was first filled with, or None if it has not been.

    A file that does not say has been filled if it has a week of days on end. Fewer may all be an
    editor's specials.
    """
    if type(length := schedule.lists.get("answers", {}).get("length")) is int and length > 0:
        return length
    dates = list(schedule.days)
    if not any((last - first).days == 6 for first, last in zip(dates, dates[6:], strict=False)):
        return None
    return Counter(len(day.start) for day in schedule.days.values()).most_common(1)[0][0]


class _Deck:
    """A stream of puzzles, in which those that are passed over keep their places."""

    def __init__(self, puzzles: Iterator[Puzzle]) -> None:
        self.puzzles, self.passed = puzzles, list[Puzzle]()

    def first(self, taken: set[frozenset[str]], near: set[str]) -> Puzzle | None:
        """Take the first puzzle whose pair is not `taken`, and that has no word of `near`."""

        def fits(pair: frozenset[str]) -> bool:
            return pair not in taken and near.isdisjoint(pair)

        for place, puzzle in enumerate(self.passed):
            if fits(puzzle.pair):
                return self.passed.pop(place)
        with suppress(BudgetError):
            for puzzle in self.puzzles:
                if fits(puzzle.pair):
                    return puzzle
                self.passed.append(puzzle)
        return None


def _likely(date: datetime.date) -> datetime.date:
    if date.year not in YEARS:
        raise InputError("unlikely_year", date=date, first=YEARS[0], last=YEARS[-1])
    return date
