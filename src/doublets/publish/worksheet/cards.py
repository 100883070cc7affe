"""What a worksheet shows of each puzzle: the letters given, the boxes shaded and the clues."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from doublets.bundled.definitions import base_of, clue, define
from doublets.errors import InputError
from doublets.ladders.shortest import count_ladders
from doublets.letters import fold
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.supply import Puzzle
from doublets.rules import rule_for

BLANK = "____"
_BRIEF = 55  # characters that fit beside a rung in large type


@dataclass(frozen=True)
class Rung:
    """A missing word. `given` holds the positions of its printed letters."""

    word: str
    given: frozenset[int]
    shaded: int | None
    clue: str | None


@dataclass(frozen=True)
class Card:
    """One puzzle. `ladders` counts its shortest ladders in accepted words."""

    number: int
    puzzle: Puzzle
    rungs: tuple[Rung, ...]
    ladders: int

    @property
    def letters(self) -> int:
        """The boxes in its longest row."""
        return max(map(len, self.puzzle.solution))

    @property
    def has_clues(self) -> bool:
        """Whether the card needs room beside its boxes."""
        return any(rung.clue for rung in self.rungs)


def cards_for(
    words: PuzzleWords, puzzles: Sequence[Puzzle], clues: bool, reveal: int, mark_changes: bool
) -> list[Card]:
    """Return the puzzles as numbered cards."""
    cards = []
    for number, puzzle in enumerate(puzzles, 1):
        rungs, board = [], words.board(len(puzzle.start), rule_for(puzzle.allow))
        for step, (before, word) in enumerate(pairwise(puzzle.solution[:-1])):
            move = board.rule.move(before, word)
            new = move.position if move and move.kind != "remove" else None
            given = _given(len(word), new, step, reveal)
            text = clue_for(words, word) if clues else None
            rungs.append(Rung(word, given, new if mark_changes else None, text))
        ladders = count_ladders(board.accepted, puzzle.start, puzzle.end)
        cards.append(Card(number, puzzle, tuple(rungs), ladders))
    if clues and any(card.rungs for card in cards) and not any(card.has_clues for card in cards):
        raise InputError("no_clues", name=words.answers.name)
    return cards


def clue_for(words: PuzzleWords, word: str) -> str | None:
    """Return a word's definition, with a blank for whatever spells it or its base.

    There is no clue if nothing is left, or if the definition has a blocked or sensitive word.
    """
    text = words.definition(word) or ""
    base = base_of(word) if words.answers.is_english else None
    if base and text == define(word) and not clue(word):
        kind, _, gloss = re.split(r"( of \w+(?:: |$))", text, maxsplit=1)
        text = f"{_brief(gloss)} ({kind})" if gloss else ""
    else:
        text = _brief(text)
    pieces = ["".join(run) for _, run in groupby(unicodedata.normalize("NFC", text), str.isalpha)]
    if any(words.answers.ratings.label(fold(piece)) for piece in pieces):
        return None
    kept = [BLANK if _gives_away(fold(piece), word, base) else piece for piece in pieces]
    return "".join(kept) if any(map(str.isalpha, kept)) else None


def _brief(text: str) -> str:
    """Return a long definition without its later senses and then, if need be, its asides."""
    while len(text) > _BRIEF and "; " in text:
        text = text.rpartition("; ")[0]
    return re.sub(r"\([^()]*\) | \([^()]*\)", "", text) if len(text) > _BRIEF else text


def _gives_away(piece: str, word: str, base: str | None) -> bool:
    stems = {word, base or word}
    # BAKING gives away BAKE, and BAKE gives away BAKER.
    stems |= {stem[:-1] + "ing" for stem in stems if stem.endswith("e")}
    is_root = len(piece) >= max(4, len(word) - 2) and word.startswith(piece)
    return word in piece or piece.startswith(tuple(stems)) or is_root


def _given(length: int, changed: int | None, step: int, reveal: int) -> frozenset[int]:
    """Return positions to print. The new letter is never one, since it would settle the word."""
    others = [position for position in range(length) if position != changed]
    turn = step % (len(others) or 1)
    return frozenset((others[turn:] + others[:turn])[: min(reveal, length - 1)])
