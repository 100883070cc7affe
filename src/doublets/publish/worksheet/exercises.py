"""Exercise: one ladder for a sheet, whether it was generated, chosen, joined or typed."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Self, overload

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.clues import school_clues, with_capitals
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clues import is_grim
from doublets.puzzles.supply import Puzzle
from doublets.results import Result, plain
from doublets.rules import ANY_MOVE

MAX_PUZZLES = 500  # on one sheet


@dataclass(frozen=True)
class Exercise(Result):
    """`solution` is the ladder that is printed. A guided one claims no `par` or difficulty.

    `par` is the fewest moves in accepted words. A chosen pair that has a shortcut also has
    `everyday`, the fewest moves in answer words. The solution is longer than both if every such
    ladder has a grim word. Once printed with clues, it has `clues`: one for each word to write.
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
    everyday: int | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        """Return the exercise for a generated puzzle."""
        return cls(**vars(puzzle))

    @classmethod
    def guided(cls, ladder: Sequence[str]) -> Self:
        """Return the exercise for a guided ladder. It allows the rules that its moves use."""
        moves = (ANY_MOVE.move(before, after) for before, after in pairwise(ladder))
        allow = tuple(sorted({move.rule for move in moves if move} - {"change"}))
        return cls(ladder[0], ladder[-1], par=None, solution=tuple(ladder), allow=allow)

    @property
    def moves(self) -> int:
        """The moves of the printed ladder."""
        return len(self.solution) - 1

    @property
    def avoids_grim_words(self) -> bool:
        """Whether the printed ladder is longer than it would be with a grim word."""
        return self.par is not None and self.moves > (self.everyday or self.par)

    def to_dict(self) -> dict[str, Any]:
        data = super().to_dict()
        for optional in ("date", "clues", "everyday"):
            if data[optional] is None:
                del data[optional]
        return data


@dataclass(frozen=True)
class Exercises(Sequence[Exercise]):
    """A sheet's ladders in order, and the `words` that made them. It indexes and slices.

    `week` holds the words to be practised, and `spellings` those of them that are in no ladder.
    `left_out` says why any entry is not written. `clues` are those that came with the words.
    `notes` say what the user should know.
    """

    exercises: tuple[Exercise, ...]
    words: PuzzleWords = field(repr=False, compare=False)
    notes: tuple[Reason, ...] = ()
    week: frozenset[str] = frozenset()
    left_out: Mapping[str, Reason] = field(default_factory=dict)
    clues: Mapping[str, str] = field(default_factory=dict)
    seed: str | None = None
    spellings: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Return the ladders as plain data, under the keys that `worksheet --json` gives them."""
        data = {"seed": self.seed, "left_out": self.left_out, "puzzles": self.exercises}
        return dict(plain({**data, "spellings": self.spellings}))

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


def grim_rungs(words: PuzzleWords, ladder: Sequence[str]) -> list[str]:
    """Return the grim words between a ladder's ends. A user who types an end may have any word."""
    return [word for word in ladder[1:-1] if is_grim(words, word)]


def doubts(words: PuzzleWords, typed: Iterable[str]) -> tuple[Reason, ...]:
    """Return a note on any typed words that are in no list, and so may be slips."""
    unlisted = sorted(word for word in set(typed) if not _is_known(words, word))
    return (Reason("check_the_spelling", words=unlisted),) if unlisted else ()


def _is_known(words: PuzzleWords, entry: str) -> bool:
    """Say whether an entry is listed, or is made of listed words as ICE CREAM and TREE'S are."""
    parts = entry.removesuffix("'s").replace("-", " ").split()
    lists = (words.accepted, school_clues(words), with_capitals(words))
    return all(any(part in listed for listed in lists) for part in parts)
