"""A term's sheets in one PDF: each week under its heading, and the keys at the back."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import Target, extension_of, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.design import MAX_TITLE, Design
from doublets.publish.worksheet.exercises import Exercise
from doublets.publish.worksheet.guided import guided_ladders
from doublets.publish.worksheet.stock import guiding_words
from doublets.puzzles.board import AnyWords
from doublets.results import Result
from doublets.rules import ANY_MOVE


@dataclass(frozen=True)
class BookletWeek(Result):
    """One week's ladders, and the words that it practises outside them."""

    heading: str
    puzzles: list[Exercise]
    spellings: tuple[str, ...]


@dataclass(frozen=True)
class Booklet(Result):
    """A booklet's file and its `weeks`. The other fields are a sheet's, for all weeks together."""

    file: str
    seed: None
    left_out: Mapping[str, str]
    puzzles: list[Exercise]
    notes: tuple[Reason, ...]
    spellings: tuple[str, ...]
    weeks: list[BookletWeek]


def write_booklet(
    table: File,
    path: Target,
    words: AnyWords = None,
    *,
    allow: Iterable[str] = ANY_MOVE.allow,
    encoding: str | None = None,
    **design: Any,
) -> Booklet:
    """Write a sheet for each column of a `table`, as `guided_ladders` would make it.

    The other keywords are those of `Design`. A `title` goes before each column's heading.
    """
    from doublets.publish.worksheet.cards import Sheet
    from doublets.publish.worksheet.layout import booklet_pages
    from doublets.publish.worksheet.pdf import pdf_of
    from doublets.publish.worksheet.weeks import read_term

    extension_of(path, [".pdf"])
    words = guiding_words(words)
    chosen = Design.of(design)
    allow = tuple(allow)
    sheets = []
    weeks = []
    left_out: dict[str, str] = {}
    notes = list(words.label_notes)
    for heading, week in read_term(table, words, encoding):
        with _errors_under(heading):
            made = guided_ladders(week.entries, words, allow=allow)
            title = f"{chosen.title}: {heading}" if chosen.title else heading
            if len(title) > MAX_TITLE:
                title = title[: MAX_TITLE - 1] + "…"
            sheet = Sheet(made, replace(chosen, title=title))
        sheets.append(sheet)
        weeks.append(BookletWeek(heading, [card.exercise for card in sheet.cards], made.spellings))
        left_out |= made.left_out
        notes += [
            Reason("in_week", heading=heading, cause=note)
            for note in (*week.notes, *made.notes, *sheet.notes)
            # A clue that one week does not use may be another week's.
            if note.code != "clues_unused" and note not in words.label_notes
        ]

    first = sheets[0]
    title = chosen.title or first.say("sheet.title")
    write_file(path, pdf_of(booklet_pages(sheets), title, first.catalogue.language))
    puzzles = [puzzle for week in weeks for puzzle in week.puzzles]
    spellings = tuple(word for week in weeks for word in week.spellings)
    return Booklet(path_name(path), None, left_out, puzzles, tuple(notes), spellings, weeks)


@contextmanager
def _errors_under(heading: str) -> Iterator[None]:
    """Put a week's heading before any error in its words."""
    try:
        yield
    except InputError as error:
        raise InputError("in_week", heading=heading, cause=error.reason) from None
