"""A printable sheet of ladders, with a key on its own page. The same ladders give the same bytes.

A sheet is made in three steps:

1. The ladders. `sheet_puzzles` generates them, `chosen` takes an editor's, and `guided` a
   teacher's. `weeks` and `pasted` read a week's words, and `chains` joins them with words from the
   `stock`. `themed` goes through a theme's words.
2. The wording. `cards` decides what is printed, with `hints` where a row would have two answers,
   and `fonts` refuses what cannot be drawn.
3. The drawing. `blocks` and `layout` place `marks`, and `pdf` or `svg` draws them.

A `booklet` is a sheet for each week of a term.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from doublets.arguments import checked, checked_choice, checked_items
from doublets.errors import UnsatisfiableError
from doublets.files import Target, extension_of, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.booklet import Booklet, write_booklet
from doublets.publish.worksheet.chosen import DAYS, chosen_pairs, scheduled_days
from doublets.publish.worksheet.clues import read_clues
from doublets.publish.worksheet.design import PAPERS, Design
from doublets.publish.worksheet.exercises import (
    MAX_PUZZLES,
    Exercise,
    Exercises,
    check_size,
    grim_rungs,
)
from doublets.publish.worksheet.guided import guided_ladders, own_ladders
from doublets.publish.worksheet.themed import themed_ladder
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.shortfall import theme_advice
from doublets.puzzles.supply import Puzzle
from doublets.results import Result

__all__ = [
    "MAX_PUZZLES",
    "PAPERS",
    "Booklet",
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
    "themed_ladder",
    "worksheet",
    "write_booklet",
    "write_worksheet",
]

COUNT = 6
USUAL_MOVES = range(3, 7)
FORMATS = ("pdf", "svg")

Ladders = Iterable[Puzzle] | Iterable[Exercise]


@dataclass(frozen=True)
class Written(Result):
    """A sheet's file, and its ladders in the order that it numbers them.

    `notes` concern clues. `spellings` are the week's words that are practised outside a ladder.
    """

    file: str
    seed: str | None
    left_out: Mapping[str, str]
    puzzles: list[Exercise]
    notes: tuple[Reason, ...]
    spellings: tuple[str, ...] = ()


class _Drawing(NamedTuple):
    """A sheet's file, its ladders with the clues that it prints for them, and its notes."""

    content: bytes
    exercises: list[Exercise]
    notes: tuple[Reason, ...]


def format_of(path: Target) -> str:
    """Return "pdf" or "svg", as a file's extension says."""
    return extension_of(path, [f".{name}" for name in FORMATS]).removeprefix(".")


def usual_count(file_format: str) -> int | None:
    """Return how many new puzzles a format holds unless told. None leaves it to `sheet_puzzles`."""
    return 1 if file_format == "svg" else None


def usual_days(file_format: str) -> int:
    """Return how many scheduled days a format holds unless told."""
    return 1 if file_format == "svg" else DAYS


def sheet_puzzles(words: AnyWords = None, **wishes: Any) -> PuzzleSet:
    """Return `generate`'s puzzles with a classroom's defaults: up to six, of 3 to 6 moves."""
    is_count_settled = any(wishes.get(name) is not None for name in ("count", "endpoints", "theme"))
    if is_count_settled:
        return generate(words, usual_moves=USUAL_MOVES, **wishes)
    wishes.update(count=COUNT, or_fewer=True)
    puzzles = generate(words, usual_moves=USUAL_MOVES, **wishes)
    if len(puzzles) == COUNT:
        return puzzles
    too_few = Reason("no_more_puzzles", advice=theme_advice(puzzles.words))
    return replace(puzzles, notes=(*puzzles.notes, too_few))


def worksheet(
    puzzles: Ladders,
    words: AnyWords = None,
    *,
    format: str = "pdf",  # noqa: A002 (a documented keyword)
    **design: Any,
) -> bytes:
    """Return a PDF or SVG of `puzzles`, which were made from `words`. A set knows its own words.

    The other keywords are those of `Design`. Text that the font cannot draw is refused, and so is
    a generated puzzle whose solution needs a grim word.
    """
    checked_choice(format, "format", FORMATS)
    return _drawn(_exercises(puzzles, words), format, Design.of(design)).content


def write_worksheet(
    puzzles: Ladders, path: Target, words: AnyWords = None, **design: Any
) -> Written:
    """Write what `worksheet` returns, given its keywords. The extension chooses the format."""
    file_format = format_of(path)
    exercises = _exercises(puzzles, words)
    drawing = _drawn(exercises, file_format, Design.of(design))
    write_file(path, drawing.content)
    return Written(
        path_name(path),
        exercises.seed,
        exercises.left_out,
        drawing.exercises,
        drawing.notes,
        exercises.spellings,
    )


def in_sheet_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Return generated puzzles as a sheet numbers them: short words and easy ladders first."""
    return sorted(puzzles, key=lambda p: (len(p.start), p.par, p.score, p.start, p.end))


def _exercises(puzzles: Ladders, words: AnyWords) -> Exercises:
    """Return a caller's ladders as one set. Only generated puzzles are put in a new order."""
    if words is None and isinstance(puzzles, PuzzleSet | Exercises):
        words = puzzles.words
    words = puzzle_words(words)
    given: list[Any] = checked_items(puzzles, object, "puzzle")
    has_spellings = isinstance(puzzles, Exercises) and puzzles.spellings
    if not has_spellings:
        check_size(len(given))
    if isinstance(puzzles, Exercises):
        return replace(puzzles, words=words)
    if all(isinstance(each, Puzzle) for each in given):
        given = in_sheet_order(given)
    exercises = tuple(_exercise(each, words) for each in given)
    if isinstance(puzzles, PuzzleSet):
        return Exercises(exercises, words, left_out=puzzles.left_out, seed=puzzles.seed)
    return Exercises(exercises, words)


def _exercise(ladder: object, words: PuzzleWords) -> Exercise:
    """Return one of a caller's ladders as an exercise."""
    if isinstance(ladder, Exercise):
        return ladder
    puzzle = checked(ladder, Puzzle, "a puzzle")
    # A longer ladder might not have the moves or the difficulty that the puzzle was made to have.
    if grim := grim_rungs(words, puzzle.solution):
        raise UnsatisfiableError("puzzle_is_grim", start=puzzle.start, end=puzzle.end, words=grim)
    return Exercise.of(puzzle)


def _drawn(exercises: Exercises, file_format: str, design: Design) -> _Drawing:
    from doublets.publish.worksheet.cards import Sheet
    from doublets.publish.worksheet.layout import column_of, pages_of
    from doublets.publish.worksheet.pdf import pdf_of
    from doublets.publish.worksheet.svg import svg_of

    sheet = Sheet(exercises, design)
    if file_format == "svg":
        content = svg_of(column_of(sheet), sheet.title, sheet.catalogue.language)
    else:
        content = pdf_of(pages_of(sheet), sheet.title, sheet.catalogue.language)
    return _Drawing(content, [card.exercise for card in sheet.cards], tuple(sheet.notes))
