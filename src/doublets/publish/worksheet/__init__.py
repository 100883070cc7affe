"""A printable sheet of puzzles, with a key on its own page. The same puzzles give the same bytes.

`cards` decides what is printed, `fonts` what can be, `layout` where it goes, and `drawing` draws.
"""

from collections.abc import Iterable

from doublets.errors import InputError
from doublets.publish.worksheet.cards import cards_for
from doublets.publish.worksheet.layout import PAPERS
from doublets.puzzles.finder import Puzzle
from doublets.puzzles.words import PuzzleWords
from doublets.text import listed

__all__ = ["INSTRUCTIONS", "MAX_PUZZLES", "PAPERS", "TITLE", "in_sheet_order", "worksheet"]

MAX_PUZZLES = 500
TITLE = "Word ladders"
INSTRUCTIONS = (
    "Climb down from the top word to the bottom word. "
    "Change one letter with each move, so that every row spells a real word."
)


def worksheet(
    puzzles: Iterable[Puzzle],
    words: PuzzleWords | None = None,
    *,
    paper: str = "a4",
    title: str = TITLE,
    instructions: str = INSTRUCTIONS,
    clues: bool = False,
    reveal: int = 0,
    mark_changes: bool = False,
) -> bytes:
    """Return a PDF of `puzzles`, which were made from `words`.

    Each missing word may have a clue, `reveal` of its letters (never all), and the box of its new
    letter shaded. Text that the font cannot draw is refused with an InputError.
    """
    from doublets.publish.worksheet.drawing import pdf_of

    puzzles = in_sheet_order(puzzles)
    if not 1 <= len(puzzles) <= MAX_PUZZLES:
        raise InputError(
            f"A worksheet holds 1 to {MAX_PUZZLES} puzzles, not {len(puzzles):,}. Give a --count."
        )
    if paper.lower() not in PAPERS:
        raise InputError(f"The paper must be {listed(PAPERS, 'or')}.")
    cards = cards_for(words or PuzzleWords(), puzzles, clues, reveal, mark_changes)
    return pdf_of(cards, PAPERS[paper.lower()], title, instructions)


def in_sheet_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Return the puzzles as a sheet numbers them: short words and easy ladders first."""
    return sorted(puzzles, key=lambda p: (len(p.start), p.par, p.score, p.start, p.end))
