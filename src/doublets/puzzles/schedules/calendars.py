"""The built-in calendars, and the game for a date of one of them or of any other schedule."""

import datetime
from functools import cache
from typing import Any

from doublets.arguments import check_flags, checked
from doublets.bundled import data_text
from doublets.bundled.languages import language_of
from doublets.dictionary.choice import CHILD, WordChoice
from doublets.errors import InputError
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.game import Game
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.citation import Citation
from doublets.puzzles.schedules.day import Day, checked_date

CALENDAR_BEGINS = datetime.date(2026, 12, 1)


def calendar_name(language: str, ignore_accents: bool) -> str:
    """Return the name of a calendar's file in its language's folder. English needs only one."""
    return "calendar-plain.txt" if ignore_accents and language != "en" else "calendar.txt"


def built_in_calendar(language: str = "en", ignore_accents: bool = False) -> Schedule:
    """Return the schedule of a language's bundled words, which is empty if it has none.

    It is data, captions included, so no change to the search or the bank alters a day.
    """
    check_flags(ignore_accents=ignore_accents)
    code = language_of(checked(language, str, "a language's code").lower()).code
    return _calendar(code, bool(ignore_accents))


@cache
def _calendar(language: str, ignore_accents: bool) -> Schedule:
    rows = data_text(language, calendar_name(language, ignore_accents)).splitlines()
    days = {CALENDAR_BEGINS + datetime.timedelta(n): _day(row) for n, row in enumerate(rows)}
    citation = Citation()  # English has no accents, and its calendar suits either spelling
    if language != "en":
        writing = WordChoice(language=language, ignore_accents=ignore_accents)
        citation = Citation(writing, knows_accents=True)
    return Schedule("the built-in calendar", days, citation)


def _day(row: str) -> Day:
    """Read `START END PAR`, then any everyday figure, and then any caption after a tab."""
    puzzle, _, caption = row.partition("\t")
    start, end, par, *more = puzzle.split()
    everyday = int(more[0]) if more else None
    return Day(start, end, int(par), caption or None, everyday)


def default_schedule(words: PuzzleWords) -> Schedule | None:
    """Return the bundled words' calendar. A user's list has none, nor has the small child tier."""
    answers = words.answers
    if answers.tier in (None, CHILD):
        return None
    calendar = built_in_calendar(answers.language or "en", not answers.letters.accents)
    return calendar if calendar.days else None


def chosen_schedule(words: PuzzleWords, schedule: Schedule | None) -> Schedule:
    """Return the schedule given, or else the default one, which these words must have."""
    if schedule is None:
        schedule = default_schedule(words)
    if schedule is None:
        raise InputError("no_built_in_calendar")
    return schedule


class DailyGame(Game):
    """The game for one `date`: today's by default. `number` counts from the schedule's first day.

    With no `schedule`, the bundled words have the built-in calendar. `everyday` is the fewest moves
    in answer words, and `caption` may be None. `notes` say if the day is not as it was scheduled.
    """

    def __init__(
        self,
        words: AnyWords = None,
        schedule: Schedule | None = None,
        date: datetime.date | None = None,
    ) -> None:
        if schedule is None:
            words = puzzle_words(words)
            schedule = chosen_schedule(words, None)
        else:
            words = checked(schedule, Schedule).words(words)
        self.date = datetime.date.today() if date is None else checked_date(date)
        self.number = schedule.number(self.date)
        days, self.notes = schedule.on(self.date).published(words)
        day = days[self.date]
        super().__init__(words, day.start, day.end)
        self.caption = day.caption
        self.everyday = day.everyday or self.par

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"everyday": self.everyday, "caption": self.caption}
