"""Schedule: puzzles by date, and the test of each day against the words in use.

Days are calendar dates, so no clock change can shift them. Whatever plays or publishes a day
takes it from `verified`, or first asks for the schedule's `faults`.

    days    `day` is one puzzle and its faults. `calendars` has the built-in schedules.
    edits   `plan` deals puzzles to dates, and `edits` has each pure change.
    files   `store` locks, edits and saves a `document`, whose `citation` names its words.
            `spreadsheet` reads an editor's table of days.
"""

import datetime
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from doublets.arguments import optional_number
from doublets.dictionary.loader import load
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.schedules.day import Day, DayFault, Days, ListedDay, checked_date, fault_of
from doublets.results import plain

MONTH = 31  # days, within which no word should be an end twice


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
    """`days` is in date order and may have gaps.

    `lists` holds what its file says of the "answers" and "accepted" words that it was made with.
    """

    name: str
    days: Days = field(repr=False)
    lists: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)

    @cached_property
    def first(self) -> datetime.date | None:
        """The earliest date, or None if there are no days."""
        return min(self.days, default=None)

    @cached_property
    def last(self) -> datetime.date | None:
        """The latest date, or None if there are no days."""
        return max(self.days, default=None)

    @property
    def made_with(self) -> str:
        """The name of the answer list that the schedule was made with."""
        return str(self.lists.get("answers", {}).get("name") or "other words")

    @property
    def writing(self) -> dict[str, Any]:
        """The `language` and `ignore_accents` that it was made with, as far as it says."""
        if not isinstance(options := self.lists.get("answers", {}).get("options"), dict):
            return {}
        language = {"language": str(options["language"])} if options.get("language") else {}
        return language | {"ignore_accents": bool(options.get("ignore_accents"))}

    def words(self, words: AnyWords = None) -> PuzzleWords:
        """Return a caller's words, if they are written as the schedule's were, or else refuse them.

        None stands for the bundled words of the schedule's language.
        """
        words = puzzle_words(load(tier="common", **self.writing) if words is None else words)
        language, accents = words.answers.likely_language, words.letters.accents
        self.refuse_other_writing({"language": language, "ignore_accents": not accents})
        return words

    def refuse_other_writing(self, given: Mapping[str, Any]) -> None:
        """Refuse a `language` or `ignore_accents` that is not the schedule's."""
        for name, value in self.writing.items():
            if given.get(name, value) != value:
                code = "other_writing" if value else "made_with_accents"
                option = Reason("option", name=name, value=str(value))
                raise InputError(code, name=self.name, option=option)

    def number(self, date: datetime.date) -> int:
        """Return a day's number, the first date being 1."""
        date = checked_date(date)
        return (date - (self.first or date)).days + 1

    def verified(self, words: AnyWords, date: datetime.date) -> Day:
        """Return a day with its par, or raise UnsatisfiableError if it is missing or faulty."""
        words, date = self.words(words), checked_date(date)
        if date not in self.days:
            extent = Reason("runs_from" if self.days else "is_empty", **self.to_dict())
            raise UnsatisfiableError("no_such_day", date=date, name=self.name, extent=extent)
        day = self.days[date]
        if fault := fault_of(words, date, day):
            why = {"fault": fault.reason, "changed": self.word_notes(words)}
            raise UnsatisfiableError("day_at_fault", name=self.name, **why)
        return day.measured(words)

    def between(self, begin: datetime.date | None = None, days: int | None = None) -> "Schedule":
        """Return the first `days` days from `begin`. Both default to the whole."""
        begin = datetime.date.min if begin is None else checked_date(begin)
        later = [(date, day) for date, day in self.days.items() if date >= begin]
        return replace(self, days=dict(later[: optional_number(days, "days")]))

    def listed(
        self, words: AnyWords = None, begin: datetime.date | None = None, days: int | None = None
    ) -> tuple[ListedDay, ...]:
        """Return those days with their solutions, and the figures that these words give them."""
        words, found = self.words(words), []
        for date, day in self.between(begin, days).days.items():
            board, ends = words.board(len(day.start)), (day.start, day.end)
            figures = board.par(*ends), board.everyday(*ends), board.solution(*ends)
            found.append(ListedDay(date, day.start, day.end, *figures, day.caption))
        return tuple(found)

    def is_made_with(self, words: PuzzleWords) -> bool:
        """Say whether these lists have the digests that the schedule gives, if it gives any."""
        digests = ((about.get("sha256"), words.lists[name]) for name, about in self.lists.items())
        return all(digest in (None, dictionary.sha256) for digest, dictionary in digests)

    def faults(self, words: AnyWords = None) -> list[DayFault]:
        """Return the days that these words leave unfair or unsolvable, or give another par."""
        words = self.words(words)
        return [fault for date, day in self.days.items() if (fault := fault_of(words, date, day))]

    def check(self, words: AnyWords = None) -> Checkup:
        """Return the faults, with notes on repeats and on whether the words have changed."""
        words = self.words(words)
        notes = (*self.repeats(self.days), *self.word_notes(words))
        return Checkup(self, tuple(self.faults(words)), notes)

    def word_notes(self, words: PuzzleWords) -> list[Reason]:
        """Return a note if the words have changed since the schedule was made."""
        note = Reason("words_changed", name=self.name, made_with=self.made_with)
        return [] if self.is_made_with(words) else [note]

    def repeats(self, dates: Collection[datetime.date]) -> Iterator[Reason]:
        """Yield a note wherever one of `dates` shares its pair, or a word within a month."""
        latest: dict[object, datetime.date] = {}
        for date, day in self.days.items():
            shared = [day.pair] if day.pair in latest else [day.start, day.end]
            for what in filter(latest.__contains__, shared):
                is_near = what == day.pair or (date - latest[what]).days <= MONTH
                if is_near and (date in dates or latest[what] in dates):
                    code, word = ("pair_repeats", None) if what == day.pair else ("repeats", what)
                    yield Reason(code, earlier=latest[what], later=date, word=word)
            latest |= dict.fromkeys((day.pair, day.start, day.end), date)

    def to_dict(self) -> dict[str, Any]:
        """Return how many days there are, with the first date and the last."""
        return dict(plain({"count": len(self.days), "first": self.first, "last": self.last}))
