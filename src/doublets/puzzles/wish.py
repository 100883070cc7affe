"""Wish: what every puzzle must be, and the one order in which puzzles are preferred."""

import sys
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from doublets.puzzles.quality import ANY, GOOD, KNOWN

USUAL_MOVES = range(4, 9)
ANY_MOVES = range(1, sys.maxsize)


class Standard(NamedTuple):
    """One step in the order of preference: a test that a puzzle either meets or fails.

    It gives the `moves` and `difficulty` that a puzzle may have, and the least `quality` of its
    words. With `on_theme`, both ends must be words that the user named.
    """

    moves: range
    difficulty: str | None
    quality: int
    on_theme: bool


@dataclass(frozen=True)
class Wish:
    """What is asked of each puzzle.

    The search starts from words called anchors. An anchor is one end of a puzzle, and the other
    end is its partner.

    - `moves`: the pars allowed. If None, any will do, and the `usual` ones come first.
    - `difficulty`: the one allowed. If None, any will do, and those `preferred` come first.
    - `unique`: there must be only one shortest ladder in accepted words.
    - `side`: the end at which the anchor stands.
    - `partners`: the words allowed at the other end, or None for any.
    - `qualities`: the qualities allowed, best first.
    - `named`: the words that the user chose. They count as good ends, whatever their quality.
    - `theme`: puzzles with a named word at both ends come first.
    - `related`: the pair must be in the bank.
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
        """Return the standards from the strictest to the loosest, which admits every puzzle.

        The difficulty is relaxed first, then the quality, then the moves, and last the theme.
        """
        theme_choices = [True, False] if self.theme else [False]
        return [
            Standard(moves, difficulty, quality, on_theme)
            for on_theme in theme_choices
            for moves in self._move_choices()
            for quality in self.qualities
            for difficulty in (*self.preferred, self.difficulty)
        ]

    def _move_choices(self) -> list[range]:
        """Return the moves asked for. Failing that: the usual ones, then fewer, then any."""
        if self.moves:
            return [self.moves]
        fewer = range(2, self.usual.start)
        # A single move is no puzzle, so it is allowed only if it is one of the usual numbers.
        any_number = range(min(2, self.usual.start), sys.maxsize)
        return [moves for moves in (self.usual, fewer, any_number) if moves]
