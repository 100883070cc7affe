"""Schedule: a calendar of daily puzzles, and the test of each day against the words in use.

Days are calendar dates, so no clock change can shift them. Whatever plays or publishes a day
takes it from `verified`, or first asks for the schedule's `faults`.
"""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files

from doublets.errors import UnsatisfiableError
from doublets.ladders.solving import distances
from doublets.letters import capitals
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted

CALENDAR_BEGINS = datetime.date(2026, 12, 1)


@dataclass(frozen=True)
class Day:
    """One day's puzzle. `par` is None where an editor has left it to be worked out."""

    start: str
    end: str
    par: int | None = None


@dataclass(frozen=True)
class DayFault:
    """Why a day cannot be played. `code` is "unsolvable", "unfair" or "wrong_par"."""

    date: datetime.date
    start: str
    end: str
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.date}, {capitals(self.start)} to {capitals(self.end)}: {self.message}"


@dataclass(frozen=True)
class Schedule:
    """`days` is in date order and may have gaps. `digests` are of the lists it was made with.

    `made_with` is the name of the answer list among those.
    """

    name: str
    days: Mapping[datetime.date, Day] = field(repr=False)
    digests: Mapping[str, str] = field(default_factory=dict, repr=False)
    made_with: str = field(default="other words", repr=False)

    @cached_property
    def first(self) -> datetime.date | None:
        """The earliest date, or None if there are no days."""
        return min(self.days, default=None)

    @cached_property
    def last(self) -> datetime.date | None:
        """The latest date, or None if there are no days."""
        return max(self.days, default=None)

    def number(self, date: datetime.date) -> int:
        """Return a day's number, the first date being 1."""
        return (date - (self.first or date)).days + 1

    def verified(self, words: PuzzleWords, date: datetime.date) -> Day:
        """Return a day with its par, or raise UnsatisfiableError if it is missing or faulty."""
        if date not in self.days:
            span = f"It runs from {self.first} to {self.last}." if self.days else "It is empty."
            raise UnsatisfiableError(f"There is no puzzle for {date} in {self.name}. {span}")
        day = self.days[date]
        if fault := fault_of(words, date, day):
            raise UnsatisfiableError(f"That day of {self.name} does not suit these words. {fault}")
        return replace(day, par=words.board(len(day.start)).par(day.start, day.end))

    def is_made_with(self, words: PuzzleWords) -> bool:
        """Say whether these are the lists that the schedule names, if it names any."""
        return all(digest == words.lists[name].sha256 for name, digest in self.digests.items())

    def faults(self, words: PuzzleWords) -> list[DayFault]:
        """Return the days that these words leave unfair or unsolvable, or give another par."""
        return [fault for date, day in self.days.items() if (fault := fault_of(words, date, day))]


def fault_of(words: PuzzleWords, date: datetime.date, day: Day) -> DayFault | None:
    """Return what is wrong with a day, if anything. Both of its ends must be answer words."""
    board, ends = words.board(len(day.start)), (day.start, day.end)

    def fault(code: str, message: str) -> DayFault:
        return DayFault(date, *ends, code, message)

    par = board.par(*ends)
    if par is None:
        missing = day.end not in board.accepted
        why = f"{capitals(day.end)} is not an accepted word" if missing else "no ladder joins them"
        return fault("unsolvable", f"unsolvable, as {why}.")
    for word in ends:
        if word not in board.answers:
            what = board.label(word) or "not an answer word"
            return fault("unfair", f"unfair, as {capitals(word)} is {what}.")
    (moves,) = distances(board.answers, [ends], threads=1)
    if moves != par:
        reached = f"take {moves}" if moves else "have no ladder"
        message = (
            f"unfair, as accepted words take {counted(par, 'move')} and answer words {reached}."
        )
        return fault("unfair", message)
    if day.par not in (None, par):
        return fault("wrong_par", f"its par is given as {day.par}, but is {par}.")
    return None


@cache
def built_in_calendar() -> Schedule:
    """Return the bundled dictionary's calendar. It is data, so that no upgrade changes a day."""
    text = (files("doublets.puzzles") / "data" / "calendar.txt").read_text(encoding="utf-8")
    days = {
        CALENDAR_BEGINS + datetime.timedelta(number): Day(start, end, int(par))
        for number, (start, end, par) in enumerate(map(str.split, text.splitlines()))
    }
    return Schedule("the built-in calendar", days)


def default_schedule(words: PuzzleWords) -> Schedule | None:
    """Return the built-in calendar for the bundled dictionary, and None for a user's list."""
    return built_in_calendar() if words.answers.tier else None
