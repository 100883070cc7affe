"""Day: one puzzle of a schedule, and the test of it against the words in use."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import checked, wrong_argument
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.results import Result

MAX_CAPTION = 200  # characters


@dataclass(frozen=True)
class Day(Result):
    """One day's puzzle. `par` is None where an editor has left it to be worked out.

    Only a day whose editor has allowed shortcuts has `everyday`: the fewest moves in answer words,
    which are more than par.
    """

    start: str
    end: str
    par: int | None = None
    caption: str | None = None
    everyday: int | None = None

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset((self.start, self.end))

    def measured(self, words: PuzzleWords, allow_shortcuts: bool = False) -> "Day":
        """Return the day with the figures that these words give it."""
        board, ends = words.board(len(self.start)), (self.start, self.end)
        par = board.par(*ends)
        everyday = board.everyday(*ends) if allow_shortcuts or self.everyday else None
        return replace(self, par=par, everyday=None if everyday == par else everyday)

    def to_dict(self) -> dict[str, Any]:
        """Return the day as its file holds it, with no key for what it lacks."""
        return {name: value for name, value in vars(self).items() if value is not None}


Days = Mapping[datetime.date, Day]


@dataclass(frozen=True)
class ListedDay(Result):
    """A day with its best ladder in answer words, which has `everyday` moves: par, if fair."""

    date: datetime.date
    start: str
    end: str
    par: int | None
    everyday: int | None
    solution: tuple[str, ...]
    caption: str | None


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
    if moves != par and not (moves and day.everyday):
        return fault("unfair", "day_has_shortcut" if moves else "day_is_rare", par=par, moves=moves)
    if day.par not in (None, par):
        return fault("wrong_par", "day_has_wrong_par", given=day.par, par=par)
    if day.everyday not in (None, moves):
        return fault("wrong_par", "day_has_wrong_everyday", given=day.everyday, moves=moves)
    return None


def checked_date(date: datetime.date) -> datetime.date:
    """Return a caller's date, without the time of day that a datetime has."""
    if not isinstance(date, datetime.date) or date != date:  # pandas has a date that is no date
        raise wrong_argument("a datetime.date", date)
    return datetime.date.fromordinal(date.toordinal())


def checked_caption(caption: str) -> str:
    """Return a caption on one line, having refused one that is too long."""
    line = " ".join(checked(caption, str, "a caption").split())
    if len(line) > MAX_CAPTION:
        raise InputError("caption_too_long", most=MAX_CAPTION, count=len(line))
    return line.encode(errors="backslashreplace").decode()  # JSON may hold half a surrogate pair
