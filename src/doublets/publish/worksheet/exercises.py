"""Exercise: one ladder for a sheet, whether it was generated, chosen, joined or typed."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, overload

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.supply import Puzzle
from doublets.results import Result, plain

MAX_PUZZLES = 500  # on one sheet


@dataclass(frozen=True)
class Exercise(Result):
    """`solution` is the ladder that is printed. A guided one claims no `par` or difficulty.

    `par` is the fewest moves in accepted words, so it is less than the solution's where a chosen
    pair has a shortcut. Once printed with clues, it has `clues`: one for each word to be written.
    """

    start: str
    end: str
    par: int | None
    solution: tuple[str, ...]
    difficulty: str | None = None
    score: int | None = None
    allow: tuple[str, ...] = ()
    caption: str | None = None
    date: datetime.date | None = None
    clues: tuple[str | None, ...] | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        """Return the exercise for a generated puzzle."""
        return cls(**vars(puzzle))

    @property
    def moves(self) -> int:
        """The moves of the printed ladder."""
        return len(self.solution) - 1

    def to_dict(self) -> dict[str, Any]:
        made = super().to_dict()
        return {k: v for k, v in made.items() if v is not None or k not in ("date", "clues")}


@dataclass(frozen=True)
class Exercises(Sequence[Exercise]):
    """A sheet's ladders in order, and the `words` that made them. It indexes and slices.

    `week` holds the words to be practised, and `left_out` says why any is not written. `clues` are
    those that came with them. `notes` say what the user should know.
    """

    exercises: tuple[Exercise, ...]
    words: PuzzleWords = field(repr=False, compare=False)
    notes: tuple[Reason, ...] = ()
    week: frozenset[str] = frozenset()
    left_out: Mapping[str, Reason] = field(default_factory=dict)
    clues: Mapping[str, str] = field(default_factory=dict)
    seed: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the ladders as plain data, under the keys that `worksheet --json` gives them."""
        return dict(
            plain({"seed": self.seed, "left_out": self.left_out, "puzzles": self.exercises})
        )

    @overload
    def __getitem__(self, place: int) -> Exercise: ...
    @overload
    def __getitem__(self, place: slice) -> "Exercises": ...
    def __getitem__(self, place: int | slice) -> "Exercise | Exercises":
        if isinstance(place, slice):
            return replace(self, exercises=self.exercises[place])
        return self.exercises[place]

    def __len__(self) -> int:
        return len(self.exercises)


def check_size(count: int) -> None:
    """Refuse a number of ladders that makes no sheet."""
    if not 1 <= count <= MAX_PUZZLES:
        raise InputError("sheet_size", most=MAX_PUZZLES, count=count)


def doubts(words: PuzzleWords, typed: Iterable[str]) -> tuple[Reason, ...]:
    """Return a note on any typed words that are in no list, and so may be slips."""
    unlisted = sorted({word for word in typed if word not in words.accepted})
    return (Reason("check_the_spelling", words=unlisted),) if unlisted else ()
