"""The newspaper form: a schedule's days at column width, a file for each.

A `panel` is what one day says, and `layout` places it. The worksheet's fonts and formats draw it.
"""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from doublets.arguments import checked_choice
from doublets.errors import InputError
from doublets.files import Target, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.publish.worksheet import Design, Exercise, format_of, scheduled_days
from doublets.publish.worksheet.chosen import DAYS
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import chosen_schedule
from doublets.puzzles.schedules.document import opened_schedule
from doublets.results import Result

# The keywords of a worksheet's `Design` that a panel takes.
DESIGN_KEYWORDS = ("title", "instructions", "width", "key", "reveal", "mark_changes", "lower_case")

_DATE = "{date}"
_NUMBER = "{number}"


@dataclass(frozen=True)
class PrintedDays(Result):
    """The `files` that were written, one for each of `puzzles`. `file` is the name as given.

    `seed` and `left_out` are always empty. They are here so that a worksheet's keys all are.
    """

    file: str
    files: list[str]
    seed: None
    left_out: Mapping[str, str]
    puzzles: list[Exercise]
    notes: tuple[Reason, ...]


def write_newspaper(
    path: Target,
    schedule: Schedule | Target | None = None,
    words: AnyWords = None,
    *,
    begin: datetime.date | None = None,
    days: int | None = None,
    new_words: bool = False,
    **design: Any,
) -> PrintedDays:
    """Write an SVG or a PDF for each of a schedule's next `days` puzzles: a week's by default.

    In `path`, {date} and {number} stand for each day's. A path with neither takes one day. The
    other keywords are a worksheet's, but the `key` is the solution of the puzzle before.
    """
    from doublets.publish.newspaper.layout import page_of
    from doublets.publish.newspaper.panel import panel_of
    from doublets.publish.worksheet.pdf import pdf_of
    from doublets.publish.worksheet.svg import svg_of

    file_format = format_of(path)
    pattern = path_name(path)
    for keyword in design:
        checked_choice(keyword, "keyword", DESIGN_KEYWORDS)
    chosen = Design(form="puzzle", **design)
    if schedule is not None:
        schedule, words = opened_schedule(schedule, words, new_words=new_words)
    words = puzzle_words(words)
    schedule = chosen_schedule(words, schedule)

    names_each_day = _DATE in pattern or _NUMBER in pattern
    if days is None:
        days = DAYS if names_each_day else 1
    exercises = scheduled_days(schedule, words, begin, days)
    if len(exercises) > 1 and not names_each_day:
        raise InputError("one_name_for_days", name=pattern, count=len(exercises))

    # Every day is drawn before any is written, so that a refusal leaves no week half done.
    contents = {}
    for exercise in exercises:
        panel = panel_of(exercise, schedule, words, chosen)
        page = page_of(panel, chosen.width)
        name = pattern.replace(_DATE, str(exercise.date)).replace(_NUMBER, str(panel.number))
        if file_format == "svg":
            contents[name] = svg_of(page, panel.name, panel.language)
        else:
            contents[name] = pdf_of([page], panel.name, panel.language)
    for name, content in contents.items():
        write_file(name, content)
    return PrintedDays(pattern, list(contents), None, {}, list(exercises), exercises.notes)
