"""Schedule: puzzles by date, and the test of each day against the words in use.

Days are calendar dates, so no clock change can shift them. Whatever plays or publishes a day
takes it from `verified`, or first asks for the schedule's `faults`.
"""

import datetime
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from doublets.arguments import checked
from doublets.bundled import data_text
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.game import Game
from doublets.results import Result, plain

CALENDAR_BEGINS = datetime.date(2026, 12, 1)
MONTH = 31  # days, within which no word should be an end twice


@dataclass(frozen=True)
class Day(Result):
    """One day's puzzle. `par` is None where an editor has left it to be worked out."""

    start: str
    end: str
    par: int | None = None

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset((self.start, self.end))


Days = Mapping[datetime.date, Day]


@dataclass(frozen=True)
class DayFault(Result):
    """Why a day cannot be played. `code` is "unsolvable", "unfair" or "wrong_par"."""

    date: datetime.date
    start: str
    end: str
    code: str
    message: Reason

    @property
    def reason(self) -> Reason:
        """The message, after the date and the pair."""
        return Reason("day_fault", **vars(self))

    def __str__(self) -> str:
        return self.reason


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

    def number(self, date: datetime.date) -> int:
        """Return a day's number, the first date being 1."""
        return (date - (self.first or date)).days + 1

    def verified(self, words: AnyWords, date: datetime.date) -> Day:
        """Return a day with its par, or raise UnsatisfiableError if it is missing or faulty."""
        words, date = puzzle_words(words), checked_date(date)
        if date not in self.days:
            extent = Reason("runs_from" if self.days else "is_empty", **self.to_dict())
            raise UnsatisfiableError("no_such_day", date=date, name=self.name, extent=extent)
        day = self.days[date]
        if fault := fault_of(words, date, day):
            raise UnsatisfiableError("day_at_fault", name=self.name, fault=fault.reason)
        return replace(day, par=words.board(len(day.start)).par(day.start, day.end))

    def is_made_with(self, words: PuzzleWords) -> bool:
        """Say whether these lists have the digests that the schedule gives, if it gives any."""
        digests = ((about.get("sha256"), words.lists[name]) for name, about in self.lists.items())
        return all(digest in (None, dictionary.sha256) for digest, dictionary in digests)

    def faults(self, words: AnyWords = None) -> list[DayFault]:
        """Return the days that these words leave unfair or unsolvable, or give another par."""
        words = puzzle_words(words)
        return [fault for date, day in self.days.items() if (fault := fault_of(words, date, day))]

    def check(self, words: AnyWords = None) -> Checkup:
        """Return the faults, with notes on repeats and on whether the words have changed."""
        words = puzzle_words(words)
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


class DailyGame(Game):
    """The game for one `date`: today's by default. `number` counts from the schedule's first day.

    With no `schedule`, the bundled words have the built-in calendar.
    """

    def __init__(
        self,
        words: AnyWords = None,
        schedule: Schedule | None = None,
        date: datetime.date | None = None,
    ) -> None:
        words = puzzle_words(words)
        schedule = chosen_schedule(words, schedule)
        self.date = datetime.date.today() if date is None else checked_date(date)
        self.number = schedule.number(self.date)
        day = schedule.verified(words, self.date)
        super().__init__(words, day.start, day.end)


def fault_of(words: PuzzleWords, date: datetime.date, day: Day) -> DayFault | None:
    """Return what is wrong with a day, if anything. Both of its ends must be answer words."""
    board, ends = words.board(len(day.start)), (day.start, day.end)

    def fault(code: str, why: str, **fields: object) -> DayFault:
        return DayFault(date, *ends, code, Reason(why, **fields))

    par, moves = board.par(*ends), board.everyday(*ends)
    if par is None:
        why = "day_has_no_ladder" if day.end in board.accepted else "day_ends_on_no_word"
        return fault("unsolvable", why, word=day.end)
    for word in ends:
        if word not in board.answers:
            what = board.label(word) or "not an answer word"
            return fault("unfair", "day_has_unfit_end", word=word, what=what)
    if moves != par:
        return fault("unfair", "day_has_shortcut" if moves else "day_is_rare", par=par, moves=moves)
    if day.par not in (None, par):
        return fault("wrong_par", "day_has_wrong_par", given=day.par, par=par)
    return None


def checked_date(date: datetime.date) -> datetime.date:
    """Return a caller's date, without the time of day that a datetime has."""
    return datetime.date.fromordinal(checked(date, datetime.date, "a datetime.date").toordinal())


@cache
def built_in_calendar() -> Schedule:
    """Return the bundled dictionary's schedule. It is data, so that no upgrade changes a day."""
    rows = map(str.split, data_text("en", "calendar.txt").splitlines())
    days = {
        CALENDAR_BEGINS + datetime.timedelta(number): Day(start, end, int(par))
        for number, (start, end, par) in enumerate(rows)
    }
    return Schedule("the built-in calendar", days)


def default_schedule(words: PuzzleWords) -> Schedule | None:
    """Return the built-in calendar for the bundled dictionary, and None for a user's list."""
    return built_in_calendar() if words.answers.tiers and words.answers.is_english else None


def chosen_schedule(words: PuzzleWords, schedule: Schedule | None) -> Schedule:
    """Return the schedule given, or else the default one, which these words must have."""
    if (chosen := default_schedule(words) if schedule is None else schedule) is None:
        raise InputError("no_built_in_calendar")
    return checked(chosen, Schedule)
