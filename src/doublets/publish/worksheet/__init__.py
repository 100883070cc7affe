"""A printable sheet of puzzles, with a key on its own page. The same puzzles give the same bytes.

`cards` decides what is printed, `fonts` what can be, `layout` where it goes, and `pdf` draws.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import checked, checked_choice, checked_items, checked_number
from doublets.errors import InputError
from doublets.files import Target, extension_of, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.cards import cards_for
from doublets.publish.worksheet.layout import PAPERS
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.shortfall import theme_advice
from doublets.puzzles.supply import Puzzle
from doublets.results import Result

__all__ = ["PAPERS", "Written", "in_sheet_order", "sheet_puzzles", "worksheet", "write_worksheet"]

COUNT, MAX_PUZZLES = 6, 500
USUAL_MOVES = range(3, 7)


@dataclass(frozen=True)
class Written(Result):
    """A sheet's file, and its puzzles in the order that it numbers them."""

    file: str
    seed: str | None
    left_out: Mapping[str, str]
    puzzles: list[Puzzle]


def sheet_puzzles(words: AnyWords = None, **wishes: Any) -> PuzzleSet:
    """Return `generate`'s puzzles with a classroom's defaults: up to six, of 3 to 6 moves."""
    is_counted = wishes.get("count") or wishes.get("endpoints") is not None
    wishes |= {} if is_counted else {"count": COUNT, "or_fewer": True}
    puzzles = generate(words, usual_moves=USUAL_MOVES, **wishes)
    if is_counted or len(puzzles) == COUNT:
        return puzzles
    few = Reason("no_more_puzzles", advice=theme_advice(puzzles.words))
    return replace(puzzles, notes=(*puzzles.notes, few))


def write_worksheet(
    puzzles: Iterable[Puzzle], path: Target, words: AnyWords = None, **design: Any
) -> Written:
    """Write the PDF that `worksheet` returns, given its keywords."""
    extension_of(path, [".pdf"])
    made = puzzles if isinstance(puzzles, PuzzleSet) else None
    ordered = in_sheet_order(puzzles)
    write_file(path, worksheet(made or ordered, words, **design))
    return Written(
        path_name(path), made.seed if made else None, made.left_out if made else {}, ordered
    )


def worksheet(
    puzzles: Iterable[Puzzle],
    words: AnyWords = None,
    *,
    paper: str = "a4",
    title: str | None = None,
    instructions: str | None = None,
    clues: bool = False,
    reveal: int = 0,
    mark_changes: bool = False,
) -> bytes:
    """Return a PDF of `puzzles`, which were made from `words`. A PuzzleSet knows its own words.

    Each missing word may have a clue, `reveal` of its letters (never all), and the box of its new
    letter shaded. Text that the font cannot draw is refused with an InputError.
    """
    from doublets.publish.worksheet.pdf import pdf_of

    words = puzzles.words if words is None and isinstance(puzzles, PuzzleSet) else words
    puzzles = in_sheet_order(puzzles)
    if not 1 <= len(puzzles) <= MAX_PUZZLES:
        raise InputError("sheet_size", most=MAX_PUZZLES, count=len(puzzles))
    size = PAPERS[checked_choice(checked(paper, str).lower(), "paper", PAPERS)]
    reveal = checked_number(reveal, "reveal", least=0)
    cards = cards_for(puzzle_words(words), puzzles, clues, reveal, mark_changes)
    return pdf_of(cards, size, title, instructions)


def in_sheet_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Return the puzzles as a sheet numbers them: short words and easy ladders first."""
    given = checked_items(puzzles, Puzzle, "puzzle")
    return sorted(given, key=lambda p: (len(p.start), p.par, p.score, p.start, p.end))
