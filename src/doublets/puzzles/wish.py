"""Wish: what every puzzle must be, and the one order in which puzzles are preferred."""

import sys
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from doublets.puzzles.quality import ANY, GOOD, KNOWN

USUAL_MOVES = range(4, 9)


class Standard(NamedTuple):
    """The moves and difficulty that a puzzle may have, and the least quality of its words.

    With `on_theme`, both ends must be words that the user named.
    """

    moves: range
    difficulty: str | None
    quality: int
    on_theme: bool


@dataclass(frozen=True)
class Wish:
    """What is asked of each puzzle. `unique` means one shortest ladder in accepted words.

    With no `moves`, the `usual` number comes first. With no `difficulty`, those `preferred` do.
    `side` is where the words that the search is given go, and the other end is one of `partners`,
    if any are given. Words that the user has `named` are good ends, whatever they are. If they are
    a `theme`, puzzles with two of them come first. A `related` puzzle is one of the bank's.
    """

    moves: range | None = None
    difficulty: str | None = None
    unique: bool = False
    usual: range = USUAL_MOVES
    preferred: Sequence[str] = ()
    side: Literal["start", "end", "either"] = "either"
    partners: Container[str] | None = None
    qualities: Sequence[int] = (GOOD, KNOWN, ANY)
    named: frozenset[str] = frozenset()
    theme: bool = False
    related: bool = False

    def standards(self) -> list[Standard]:
        """Return the order of preference. Difficulty gives way first, then quality, then moves."""
        short, any_length = range(2, self.usual.start), range(min(2, self.usual.start), sys.maxsize)
        spans = [self.moves] if self.moves else list(filter(None, (self.usual, short, any_length)))
        return [
            Standard(span, difficulty, quality, on_theme)
            for on_theme in [True] * self.theme + [False]
            for span in spans
            for quality in self.qualities
            for difficulty in (*self.preferred, self.difficulty)
        ]
