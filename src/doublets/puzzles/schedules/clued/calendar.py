"""The built-in calendar of clued ladders.

It is a language's `clued-calendar.tsv`, with a row for each day: the seven words, the caption, and
the five clues.
"""

import datetime
from functools import cache

from doublets.bundled import data_text
from doublets.dictionary.choice import CHILD
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import CluedLadder
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS
from doublets.puzzles.schedules.clued import CluedSchedule

CALENDAR_FILE = "clued-calendar.tsv"


@cache
def built_in_clued_calendar() -> CluedSchedule:
    """Return the clued ladders that come with the bundled English words, in either spelling."""
    days = {}
    for number, row in enumerate(data_text("en", CALENDAR_FILE).splitlines()):
        solution, caption, *clues = row.split("\t")
        date = CALENDAR_BEGINS + datetime.timedelta(number)
        days[date] = CluedLadder(tuple(solution.split()), tuple(clues), caption)
    return CluedSchedule("the built-in clued calendar", days)


def calendar_row(ladder: CluedLadder) -> str:
    """Return a day's row of the calendar."""
    return "\t".join([" ".join(ladder.solution), ladder.caption, *ladder.clues])


def default_clued_schedule(words: PuzzleWords) -> CluedSchedule | None:
    """Return the built-in calendar if these are its words. The child tier has too few of them."""
    answers = words.answers
    if answers.tier in (None, CHILD) or answers.likely_language != "en":
        return None
    return built_in_clued_calendar()
