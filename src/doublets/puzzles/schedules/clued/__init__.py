"""CluedSchedule: clued ladders by date.

A day holds its whole ladder, with its clues and its caption, so no change to the bundled clues or
to the search can move it. The days share a file with the daily puzzles, and so they share its two
rules. `document`, `edits` and `store` do for them what their namesakes do for the daily puzzles.
"""

import datetime
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords
from doublets.puzzles.clued import CluedLadder, flaws
from doublets.puzzles.schedules import Schedule, dates_around
from doublets.puzzles.schedules.citation import Citation
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.schedules.faults import DayFault
from doublets.puzzles.schedules.past import changes_to_the_past
from doublets.puzzles.schedules.week import USUAL_WEEK, Week
from doublets.results import plain

CluedDays = Mapping[datetime.date, CluedLadder]


@dataclass(frozen=True)
class CluedSchedule:
    """`days` is in date order and may have gaps. `citation` and `week` are its file's."""

    name: str
    days: CluedDays = field(repr=False)
    citation: Citation = field(default_factory=Citation, repr=False)
    week: Week = field(default=USUAL_WEEK, repr=False)

    @cached_property
    def pairs(self) -> Schedule:
        """The same days as pairs with captions. It knows their dates, numbers and words."""
        return Schedule(self.name, as_pairs(self.days), self.citation, self.week)

    def between(
        self, begin: datetime.date | None = None, days: int | None = None
    ) -> "CluedSchedule":
        """Return the first `days` days from `begin`. Both default to the whole."""
        dates = self.pairs.between(begin, days).days
        return replace(self, days={date: self.days[date] for date in dates})

    def listed(
        self, begin: datetime.date | None = None, days: int | None = None
    ) -> list[dict[str, Any]]:
        """Return those days as plain data, each with its `date` and `number`."""
        return [
            {"date": str(date), "number": self.pairs.number(date), **ladder.to_dict()}
            for date, ladder in self.between(begin, days).days.items()
        ]

    def faults(self, words: AnyWords = None) -> list[DayFault]:
        """Return each fault that these words find in a ladder, a clue or a caption."""
        words = self.pairs.words(words)
        return [
            DayFault(date, ladder.start, ladder.end, flaw.code, flaw)
            for date, ladder in self.days.items()
            for flaw in flaws(words, ladder)
        ]

    def notes(self, dates: Collection[datetime.date], daily: Days) -> Iterator[Reason]:
        """Yield a note wherever one of `dates` repeats another day, or spoils a `daily` one."""
        yield from self.pairs.repeats(dates)
        yield from self.spoilers(dates, daily)

    def spoilers(self, dates: Collection[datetime.date], daily: Days) -> Iterator[Reason]:
        """Yield a note wherever one of `dates` has both words of a `daily` puzzle near it."""
        for date in dates:
            for other in dailies_spoilt(self.days[date], date, daily):
                yield Reason("clued_near_daily", date=date, daily=other)

    def to_dict(self) -> dict[str, Any]:
        """Return how many days there are, with the first date and the last."""
        return self.pairs.to_dict()


@dataclass(frozen=True)
class CluedCheckup:
    """Clued days, the `faults` that some words find in them, and `notes` for their editor."""

    schedule: CluedSchedule
    faults: tuple[DayFault, ...]
    notes: tuple[Reason, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `schedule --clued --check --json` prints."""
        return self.schedule.to_dict() | {"faults": plain(self.faults)}


def as_pairs(days: CluedDays) -> Days:
    """Return each day's ends and caption."""
    return {date: Day(each.start, each.end, caption=each.caption) for date, each in days.items()}


def dailies_spoilt(ladder: CluedLadder, date: datetime.date, daily: Days) -> list[datetime.date]:
    """Return the dates, within a month, whose daily puzzle has both its words in this ladder."""
    near = (other for other in dates_around(date) if other in daily)
    return [other for other in near if daily[other].pair.issubset(ladder.solution)]


def changes_to_the_clued_past(old: CluedDays, new: CluedDays, today: datetime.date) -> list[Reason]:
    """Say how the `new` days would change, drop or renumber the `old` ones that have come.

    A clued day is also its rungs and its clues.
    """
    changes = changes_to_the_past(as_pairs(old), as_pairs(new), today)
    for date, was in old.items():
        now = new.get(date)
        if date > today or now is None or (now.start, now.end) != (was.start, was.end):
            continue
        if now.solution != was.solution or now.clues != was.clues:
            changes.append(Reason("clued_past_changed", date=date, start=was.start, end=was.end))
    return [Reason("clued_past", change=change) for change in changes]
