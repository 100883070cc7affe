"""A printable sheet of ladders, with a key on its own page. The same ladders give the same bytes.

ladders   `sheet_puzzles` generates them, `chosen` takes an editor's, and `guided` a teacher's.
          `chains` joins a week's words with those of the `stock`.
wording   `cards` decides what is printed, `clues` gives the clues, and `fonts` what can be.
drawing   `blocks` and `layout` place `marks`, which `pdf` or `svg` draws.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import checked, checked_choice, checked_items
from doublets.files import Target, extension_of, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.chosen import chosen_pairs, scheduled_days
from doublets.publish.worksheet.clues import read_clues
from doublets.publish.worksheet.design import PAPERS, Design
from doublets.publish.worksheet.exercises import MAX_PUZZLES, Exercise, Exercises, check_size
from doublets.publish.worksheet.guided import guided_ladders, own_ladders
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.shortfall import theme_advice
from doublets.puzzles.supply import Puzzle
from doublets.results import Result

__all__ = [
    "MAX_PUZZLES",
    "PAPERS",
    "Design",
    "Exercise",
    "Exercises",
    "Written",
    "chosen_pairs",
    "guided_ladders",
    "in_sheet_order",
    "own_ladders",
    "read_clues",
    "scheduled_days",
    "sheet_puzzles",
    "worksheet",
    "write_worksheet",
]

COUNT = 6
USUAL_MOVES = range(3, 7)
FORMATS = ("pdf", "svg")

Ladders = Iterable[Puzzle] | Iterable[Exercise]


@dataclass(frozen=True)
class Written(Result):
    """A sheet's file, and its ladders in the order that it numbers them. `notes` are of clues."""

    file: str
    seed: str | None
    left_out: Mapping[str, str]
    puzzles: list[Exercise]
    notes: tuple[Reason, ...]


def sheet_puzzles(words: AnyWords = None, **wishes: Any) -> PuzzleSet:
    """Return `generate`'s puzzles with a classroom's defaults: up to six, of 3 to 6 moves."""
    is_counted = any(wishes.get(name) is not None for name in ("count", "endpoints", "theme"))
    wishes |= {} if is_counted else {"count": COUNT, "or_fewer": True}
    puzzles = generate(words, usual_moves=USUAL_MOVES, **wishes)
    if is_counted or len(puzzles) == COUNT:
        return puzzles
    few = Reason("no_more_puzzles", advice=theme_advice(puzzles.words))
    return replace(puzzles, notes=(*puzzles.notes, few))


def worksheet(
    puzzles: Ladders, words: AnyWords = None, *, format: str = "pdf", **design: Any
) -> bytes:
    """Return a PDF or SVG of `puzzles`, which were made from `words`. A set knows its own words.

    The other keywords are those of `Design`. Text that the font cannot draw is refused.
    """
    checked_choice(format, "format", FORMATS)
    return _drawn(_exercises(puzzles, words), format, Design.of(design))[0]


def write_worksheet(
    puzzles: Ladders, path: Target, words: AnyWords = None, **design: Any
) -> Written:
    """Write what `worksheet` returns, given its keywords. The extension chooses the format."""
    format = extension_of(path, [f".{name}" for name in FORMATS])[1:]
    exercises = _exercises(puzzles, words)
    content, printed, notes = _drawn(exercises, format, Design.of(design))
    write_file(path, content)
    return Written(path_name(path), exercises.seed, exercises.left_out, printed, notes)


def in_sheet_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Return generated puzzles as a sheet numbers them: short words and easy ladders first."""
    given = checked_items(puzzles, Puzzle, "puzzle")
    return sorted(given, key=lambda p: (len(p.start), p.par, p.score, p.start, p.end))


def _exercises(puzzles: Ladders, words: AnyWords) -> Exercises:
    """Return any ladders as a set. Only generated puzzles are put in a new order."""
    made = puzzles if isinstance(puzzles, PuzzleSet | Exercises) else None
    lists = puzzle_words(made.words if made is not None and words is None else words)
    given: list[Any] = checked_items(puzzles, object, "puzzle")
    check_size(len(given))
    if isinstance(made, Exercises):
        return replace(made, words=lists)
    if all(isinstance(each, Puzzle) for each in given):
        given = in_sheet_order(given)
    exercises = tuple(
        each if isinstance(each, Exercise) else Exercise.of(checked(each, Puzzle, "a puzzle"))
        for each in given
    )
    if made is None:
        return Exercises(exercises, lists)
    return Exercises(exercises, lists, left_out=made.left_out, seed=made.seed)


def _drawn(
    exercises: Exercises, format: str, design: Design
) -> tuple[bytes, list[Exercise], tuple[Reason, ...]]:
    """Return a file's content, the ladders with the clues that it gives them, and its notes."""
    from doublets.publish.worksheet.cards import Sheet
    from doublets.publish.worksheet.layout import column_of, pages_of
    from doublets.publish.worksheet.pdf import pdf_of
    from doublets.publish.worksheet.svg import svg_of

    sheet = Sheet(exercises, design)
    about = sheet.title, sheet.catalogue.language
    content = (
        svg_of(column_of(sheet), *about) if format == "svg" else pdf_of(pages_of(sheet), *about)
    )
    return content, [card.exercise for card in sheet.cards], tuple(sheet.notes)
