"""Day: one puzzle of a schedule, and the checks on its date and caption."""

import datetime
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import checked, wrong_argument
from doublets.errors import InputError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import Grade, grade
from doublets.results import Result

MAX_CAPTION = 200  # characters


@dataclass(frozen=True)
class Day(Result):
    """One day's puzzle. `par` is None where an editor has left it to be worked out.

    Only a day that has a shortcut has `everyday`: the fewest moves in answer words, which are more
    than par.
    """

    start: str
    end: str
    par: int | None = None
    caption: str | None = None
    everyday: int | None = None

    @property
    def ends(self) -> tuple[str, str]:
        """The start and then the end."""
        return self.start, self.end

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset(self.ends)

    def measured(self, words: PuzzleWords, *, allow_shortcuts: bool = False) -> "Day":
        """Return the day with the figures that these words give it."""
        board = words.board(len(self.start))
        par = board.par(self.start, self.end)
        everyday = None
        if allow_shortcuts or self.everyday:
            everyday = board.everyday(self.start, self.end)
        return replace(self, par=par, everyday=None if everyday == par else everyday)

    def graded(self, words: PuzzleWords) -> Grade | None:
        """Return the day's difficulty and score, or None if answer words have no ladder for it."""
        board = words.board(len(self.start))
        if not board.everyday(self.start, self.end):
            return None
        return grade(board, self.start, self.end)

    def to_dict(self) -> dict[str, Any]:
        """Return the day as its file holds it, with no key for what it lacks."""
        return {name: value for name, value in vars(self).items() if value is not None}


Days = Mapping[datetime.date, Day]


@dataclass(frozen=True)
class ListedDay(Result):
    """A day with its best ladder in answer words, which has `everyday` moves: par, if fair.

    The fields are the columns of a listing, in order. A day with no ladder has no `difficulty`.
    """

    date: datetime.date
    start: str
    end: str
    par: int | None
    everyday: int | None
    solution: tuple[str, ...]
    caption: str | None
    number: int
    difficulty: str | None
    score: int | None


def checked_date(date: datetime.date) -> datetime.date:
    """Return a caller's date, without the time of day that a datetime has."""
    # Pandas' NaT passes for a date, and gives NaN as its year.
    if not isinstance(date, datetime.date) or not isinstance(date.year, int):
        raise wrong_argument("a datetime.date", date)
    return datetime.date.fromordinal(date.toordinal())


def checked_new_caption(caption: str) -> str:
    """Return a caption on one line, having also refused one with a control character.

    A caption that is already in a schedule is not held to this, so that the schedule opens.
    """
    line = checked_caption(caption)
    for character in line:
        if unicodedata.category(character) == "Cc":
            raise InputError("caption_has_control", code_point=ord(character))
    return line


def checked_caption(caption: str) -> str:
    """Return a caption on one line, having refused one that is too long."""
    line = " ".join(checked(caption, str, "a caption").split())
    if len(line) > MAX_CAPTION:
        raise InputError("caption_too_long", most=MAX_CAPTION, count=len(line))
    return line.encode(errors="backslashreplace").decode()  # JSON may hold half a surrogate pair
