"""Panel: all that a newspaper prints for one day, in the language of its words."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace

from babel.dates import format_date

from doublets.errors import UnsatisfiableError
from doublets.messages.catalogue import catalogue
from doublets.publish.worksheet import Design, Exercise, Exercises, scheduled_days
from doublets.publish.worksheet.cards import Row, Sheet
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES, grade
from doublets.puzzles.schedules import Schedule


@dataclass(frozen=True)
class Solution:
    """The answer to the puzzle before. `remark` says if it is not the only one."""

    heading: str
    ladder: str
    remark: str


@dataclass(frozen=True)
class Panel:
    """A day's texts, which the font can draw. `level` is its difficulty, from 1 for easy."""

    language: str
    title: str
    number: int
    number_text: str
    weekday: str
    date: str
    level: int
    difficulty: str
    figures: str
    caption: str
    instructions: Sequence[str]
    rows: Sequence[Row]
    solution: Solution | None

    @property
    def name(self) -> str:
        """The title that its file carries."""
        return f"{self.title} {self.number_text}".strip()


def panel_of(day: Exercise, schedule: Schedule, words: PuzzleWords, design: Design) -> Panel:
    """Return the panel for one of a schedule's days."""
    assert day.date is not None
    texts = catalogue(words.answers.language)
    if design.title is None:
        design = replace(design, title=texts.say("newspaper.title"))
    if design.instructions is None:
        sentences = [texts.say("newspaper.instructions")]
        if design.mark_changes:
            sentences.append(texts.say("sheet.shading"))
        design = replace(design, instructions=" ".join(sentences))
    sheet = Sheet(Exercises((day,), words), design)
    (card,) = sheet.cards

    if day.moves == day.par:
        figures = texts.say("moves", count=day.moves)
    else:
        figures = texts.say("sheet.both_figures", count=day.moves, par=day.par)
    difficulty = grade(words.board(len(day.start)), day.start, day.end).difficulty
    number = schedule.number(day.date)
    weekday = format_date(day.date, "EEEE", texts.locale).capitalize()
    date = format_date(day.date, "long", texts.locale)
    solution = None
    if design.key is not False:
        solution = _solution_before(day.date, schedule, words, design)
    return Panel(
        language=texts.language,
        title=sheet.title,
        number=number,
        number_text=texts.say("newspaper.number", number=number),
        weekday=weekday,
        date=date,
        level=DIFFICULTIES.index(difficulty) + 1,
        difficulty=texts.say(f"newspaper.{difficulty}"),
        figures=figures,
        caption=card.caption or "",
        instructions=sheet.instructions,
        rows=card.rows,
        solution=solution,
    )


def _solution_before(
    date: datetime.date, schedule: Schedule, words: PuzzleWords, design: Design
) -> Solution | None:
    """Return the solution of the last puzzle before a date, or None if there is none."""
    before = max((each for each in schedule.days if each < date), default=None)
    if before is None:
        return None
    try:
        day = scheduled_days(schedule, words, before, days=1)
    except UnsatisfiableError as error:
        raise UnsatisfiableError("no_solution_before", date=date, cause=error.reason) from None
    sheet = Sheet(day, design)
    (card,) = sheet.cards
    say = sheet.catalogue.say
    if card.exercise.moves != card.exercise.par:
        remark = say("newspaper.shorter", count=card.exercise.par)
    elif card.is_unique:
        remark = ""
    else:
        remark = say("newspaper.others")
    return Solution(
        heading=say("newspaper.solution", number=schedule.number(before)),
        ladder=", ".join(row.word for row in card.rows),
        remark=remark,
    )
