"""Schedule: puzzles by date, and the test of each day against the words in use.

Days are calendar dates, so no clock change can shift them. Whatever plays or publishes a day
takes it from `published` or `verified`.

    days    `day` is one puzzle, and `faults` tests it. `calendars` has the built-in schedules.
    rules   `citation` refuses forgotten words, and `past` a change to a day that has come.
    plans   `plan` fills dates along a `week`'s curve with a `dealer`, as `suggestions` does.
    edits   `edits` has each pure change.
    files   `store` locks, edits and saves a `document`. `spreadsheet` reads a table of days, and
            `listing` writes one.
    clued   `clued` keeps the clued ladders in the same file, under the same rules.
"""

import datetime
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from doublets.arguments import optional_number
from doublets.errors import UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.schedules.citation import LISTS, Citation
from doublets.puzzles.schedules.day import Day, Days, ListedDay, checked_date
from doublets.puzzles.schedules.faults import DayFault, caption_fault, pair_fault
from doublets.puzzles.schedules.week import USUAL_WEEK, Week
from doublets.results import plain

MONTH = 31  # days, within which no word should be an end twice
TWO_YEARS = 730  # days, within which no pair should come twice


@dataclass(frozen=True)
class Checkup:
    """A schedule, the `faults` that some words find in it, and `notes` for its editor."""

    schedule: "Schedule"
    faults: tuple[DayFault, ...]
    notes: tuple[Reason, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `schedule --json` prints."""
        return self.schedule.to_dict() | {"faults": plain(self.faults)}


@dataclass(frozen=True)
class Schedule:
    """`days` is in date order and may have gaps. `citation` is what it remembers of its words.

    `week` says which difficulty is wanted on each weekday, when days are filled or replaced.
    `clued_words` has the words of each clued ladder in the same file, which a new day must avoid.
    """

    name: str
    days: Days = field(repr=False)
    citation: Citation = field(default_factory=Citation, repr=False)
    week: Week = field(default=USUAL_WEEK, repr=False)
    clued_words: Mapping[datetime.date, frozenset[str]] = field(default_factory=dict, repr=False)

    @cached_property
    def first(self) -> datetime.date | None:
        """The earliest date, or None if there are no days."""
        return min(self.days, default=None)

    @cached_property
    def last(self) -> datetime.date | None:
        """The latest date, or None if there are no days."""
        return max(self.days, default=None)

    def words(self, words: AnyWords = None) -> PuzzleWords:
        """Return a caller's words, having refused any that leave out what made the schedule's.

        None stands for the bundled words of the schedule's language.
        """
        words = PuzzleWords.of(self.citation.writing) if words is None else puzzle_words(words)
        self.citation.refuse_other_words(words, self.name)
        return words

    def for_new_words(self) -> "Schedule":
        """Return the same days, to be used with any words."""
        return replace(self, citation=Citation(digests=self.citation.digests))

    def number(self, date: datetime.date) -> int:
        """Return a day's number, the first date being 1."""
        date = checked_date(date)
        return (date - (self.first or date)).days + 1

    def between(self, begin: datetime.date | None = None, days: int | None = None) -> "Schedule":
        """Return the first `days` days from `begin`. Both default to the whole."""
        begin = datetime.date.min if begin is None else checked_date(begin)
        later = [(date, day) for date, day in self.days.items() if date >= begin]
        return replace(self, days=dict(later[: optional_number(days, "days")]))

    def verified(self, words: AnyWords, date: datetime.date) -> Day:
        """Return a day as players get it. Raise UnsatisfiableError if it is missing or unfit."""
        date = checked_date(date)
        days, _ = self.on(date).published(words)
        return days[date]

    def on(self, date: datetime.date) -> "Schedule":
        """Return the schedule of just one day, or raise UnsatisfiableError if there is none."""
        if date not in self.days:
            extent = Reason("runs_from" if self.days else "is_empty", **self.to_dict())
            if self.week.is_free(date):
                extent = Reason("weekday_is_free")
            raise UnsatisfiableError("no_such_day", date=date, name=self.name, extent=extent)
        return replace(self, days={date: self.days[date]})

    def published(self, words: AnyWords = None) -> tuple[Days, list[Reason]]:
        """Return the days as players get them, with a note on any that are not as scheduled.

        A day that has gained a shortcut has both figures. A caption is left out if it holds a word
        that the house has removed or marked. Any other fault raises UnsatisfiableError.
        """
        words = self.words(words)
        faults = self.faults(words)
        if unfit := [fault.reason for fault in faults if not fault.playable]:
            lines = [*unfit, *self.word_notes(words)]
            raise UnsatisfiableError("days_at_fault", name=self.name, count=len(unfit), lines=lines)
        days = {
            date: day.measured(words) if day.par is None else day for date, day in self.days.items()
        }
        for fault in faults:
            if fault.code == "caption":
                days[fault.date] = replace(days[fault.date], caption=None)
            else:
                days[fault.date] = days[fault.date].measured(words, allow_shortcuts=True)
        altered = [fault.reason for fault in faults]
        return days, [Reason("days_altered", name=self.name, days=altered)] if altered else []

    def listed(
        self, words: AnyWords = None, begin: datetime.date | None = None, days: int | None = None
    ) -> tuple[ListedDay, ...]:
        """Return those days with their solutions, and the figures that these words give them."""
        words = self.words(words)
        found = []
        for date, day in self.between(begin, days).days.items():
            board = words.board(len(day.start))
            graded = day.graded(words)
            found.append(
                ListedDay(
                    date,
                    day.start,
                    day.end,
                    par=board.par(day.start, day.end),
                    everyday=board.everyday(day.start, day.end),
                    solution=board.solution(day.start, day.end),
                    caption=day.caption,
                    number=self.number(date),
                    difficulty=graded.difficulty if graded else None,
                    score=graded.score if graded else None,
                )
            )
        return tuple(found)

    def faults(self, words: AnyWords = None) -> list[DayFault]:
        """Return each fault that these words find in a pair, its figures or its caption."""
        words = self.words(words)
        found = []
        for date, day in self.days.items():
            if fault := pair_fault(words, date, day, self.citation):
                found.append(fault)
            if fault := caption_fault(words, date, day):
                found.append(fault)
        return found

    def check(self, words: AnyWords = None) -> Checkup:
        """Return the faults, with notes on repeats, captions and any change to the words."""
        words = self.words(words)
        notes = (
            *self.repeats(self.days),
            *self.caption_notes(words),
            *self.word_notes(words),
        )
        return Checkup(self, tuple(self.faults(words)), notes)

    def word_notes(self, words: PuzzleWords) -> list[Reason]:
        """Return a note if either list has changed since it last suited every day."""
        if any(self.citation.has_changed(words, role) for role in LISTS):
            return [Reason("words_changed", name=self.name)]
        return []

    def caption_notes(self, words: PuzzleWords) -> Iterator[Reason]:
        """Yield a note for each caption that lacks one of its day's words, as a misprint would."""
        for date, day in self.days.items():
            if day.caption:
                said = words.letters.words_in(day.caption)
                if lacking := [word for word in day.ends if word not in said]:
                    yield Reason("caption_lacks_words", date=date, words=lacking)

    def repeats(self, dates: Collection[datetime.date]) -> Iterator[Reason]:
        """Yield a note wherever one of `dates` shares a pair in two years, or a word in a month."""
        pair_seen: dict[frozenset[str], datetime.date] = {}
        word_seen: dict[str, datetime.date] = {}
        for date, day in self.days.items():
            earlier = pair_seen.get(day.pair)
            if earlier is not None and (date - earlier).days <= TWO_YEARS:
                if date in dates or earlier in dates:
                    yield Reason("pair_repeats", earlier=earlier, later=date)
            else:
                for word in day.ends:
                    earlier = word_seen.get(word)
                    is_near = earlier is not None and (date - earlier).days <= MONTH
                    if is_near and (date in dates or earlier in dates):
                        yield Reason("repeats", earlier=earlier, later=date, word=word)
            pair_seen[day.pair] = date
            word_seen[day.start] = word_seen[day.end] = date

    def spoilt_by_clued(self, dates: Collection[datetime.date]) -> Iterator[Reason]:
        """Yield a note wherever a clued ladder within a month has both words of one of `dates`."""
        for date in dates:
            for other in dates_around(date):
                if self.days[date].pair.issubset(self.clued_words.get(other, ())):
                    yield Reason("clued_near_daily", date=other, daily=date)

    def to_dict(self) -> dict[str, Any]:
        """Return how many days there are, with the first date and the last."""
        return dict(plain({"count": len(self.days), "first": self.first, "last": self.last}))


def dates_around(date: datetime.date) -> list[datetime.date]:
    """Return the dates that are within a month of one, before it or after."""
    number = date.toordinal()
    first = max(number - MONTH, datetime.date.min.toordinal())
    last = min(number + MONTH, datetime.date.max.toordinal())
    return list(map(datetime.date.fromordinal, range(first, last + 1)))
