"""A week's words from a file, and a term's from a table with a column for each week."""

import io
import os
import re
from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any, NamedTuple

from doublets.arguments import File
from doublets.dictionary.sources import further_list, split_column
from doublets.errors import InputError
from doublets.files import errors_naming, name_of
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.pasted import week_in
from doublets.publish.worksheet.pasted_lines import is_entry
from doublets.puzzles.board import PuzzleWords
from doublets.text import one_line, printable
from doublets.wordlists import read_entries
from doublets.wordlists.cells import CELL_BREAK
from doublets.wordlists.documents import Document, document_of
from doublets.wordlists.headers import are_known
from doublets.wordlists.names import role_of
from doublets.wordlists.reader import code_page_notes
from doublets.wordlists.source import content_of
from doublets.wordlists.tables import RULE, Doubt, Table
from doublets.wordlists.texts import table_in

MAX_WEEKS = 60  # in a booklet

_LONGEST_PASTE = 20_000  # characters
_NUMBERED_HEADING = re.compile(r"([^\W\d]+) \d+\b.*")  # such as "Week 12"


class Week(NamedTuple):
    """Each entry with its clue or "", and notes on how they were read."""

    entries: dict[str, str]
    notes: list[Reason]


def read_week(source: File, words: PuzzleWords, reading: Mapping[str, Any]) -> Week:
    """Return the week in a file. Plain text is read as the site reads a paste.

    A table is read as any word list is, and so is a file for which `reading` has such options.
    """
    reading = {**reading, "language": words.answers.language}
    path, column = split_column(source) if isinstance(source, str | os.PathLike) else (source, "")
    name = name_of(path)
    with errors_naming(path):
        content = content_of(path)

    def reopened() -> Any:
        """Return the source again, though it may have been a pipe."""
        if isinstance(path, str) and os.path.isfile(path):
            return source
        file: Any = io.BytesIO(content) if isinstance(content, bytes) else io.StringIO(content)
        file.name = name
        return file

    if not column and reading.keys() <= {"encoding", "language"}:
        with errors_naming(path):
            document = document_of(reopened(), reading.get("encoding"), reading["language"])
        text = _paste_in(document)
        if text is not None:
            entries, notes = _pasted_week(text, words, name)
            if not entries:
                raise InputError("week_not_found", name=name)
            notes.insert(0, Reason("week_read", name=printable(name), words=list(entries)))
            return Week(entries, notes + code_page_notes(name, document.code_page, entries))

    found = further_list(reopened(), fold=lambda _: words.letters.fold, **reading)
    entries = {word: found.definitions.get(word, "") for word in found.words}
    # A word list drops an entry such as "can't", which a week keeps.
    typed = read_entries(
        path if column else reopened(),
        encoding=reading.get("encoding"),
        language=reading["language"],
        column=column or reading.get("column"),
    )
    kept = [entry for entry in typed if is_entry(entry) and not is_word(entry)]
    entries |= dict.fromkeys(kept, "")
    notes = list(found.notes)
    if kept:  # the list's own summary would say that they were skipped
        notes[0] = Reason("week_read", name=printable(name), words=list(entries))
    is_column_chosen = column or reading.get("column")
    if found.unread and not found.definitions and not is_column_chosen:
        notes.append(Reason("columns_not_clues", names=found.unread[:5]))
    return Week(entries, notes)


def _pasted_week(text: str, words: PuzzleWords, name: str) -> Week:
    """Return a paste's week, or refuse if it has a line that may or may not be words."""
    entries, skipped, unsure = week_in(text, words.letters)
    if entries and unsure:
        line = printable(shorten(unsure[0], 60, placeholder=" …"))
        raise InputError("week_unsure", name=printable(name), words=list(entries), line=line)
    quoted = [f"“{printable(one_line(piece))}”" for piece in skipped]
    return Week(entries, [Reason("week_skipped", pieces=quoted)] if quoted else [])


def _paste_in(document: Document) -> str | None:
    """Return a document's text, unless it is a table: a workbook, say, or text with a header."""
    table = document.parts.get("")
    if table is None or table.text is None or table.spreadsheet or len(table.text) > _LONGEST_PASTE:
        return None
    first_line = table.text.strip().partition("\n")[0]
    cells = tuple(cell.strip() for cell in re.split("[\t,;]", first_line))
    names_words = are_known(cells) and "word" in map(role_of, cells)
    labels = [_NUMBERED_HEADING.fullmatch(cell) for cell in cells]
    names_weeks = all(labels) and len({label[1] for label in labels if label}) == 1
    is_table = first_line.startswith("|") or (len(cells) > 1 and (names_words or names_weeks))
    return None if is_table else table.text


def read_term(source: File, words: PuzzleWords, encoding: str | None) -> list[tuple[str, Week]]:
    """Return each week of a table, with its heading. A workbook's sheets are taken in turn."""
    name = name_of(source)
    with errors_naming(source):
        document = document_of(source, encoding, words.answers.language)
        document.refuse_if_incomplete()
    tables = {part: table for part, table in document.parts.items() if not table.aside}
    weeks = []
    for part, table in tables.items():
        for heading, cells in _columns(table, name):
            text = "\n".join(cells).replace(CELL_BREAK, "\n")
            if len(text) > _LONGEST_PASTE:
                raise InputError("term_column_too_long", name=name, heading=heading)
            entries, notes = _pasted_week(text, words, f"{name} ({heading})")
            if not entries:  # it numbers the rows, or its week is a holiday
                continue
            if not heading:
                raise InputError("term_needs_headings", name=name)
            title = f"{part}: {heading}" if len(tables) > 1 else heading
            notes += code_page_notes(name, document.code_page, entries)
            weeks.append((title, Week(entries, notes)))
            if len(weeks) > MAX_WEEKS:
                raise InputError("term_too_long", name=name, most=MAX_WEEKS)
    if all(heading in words.accepted for heading, _ in weeks):  # the first row is words too
        raise InputError("term_needs_headings", name=name)
    return weeks


def _columns(table: Table, name: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each column's heading and the cells below it. A title may stand above the headings."""
    if table.text is not None:
        try:
            table = table_in(table.text, "1", spreadsheet=True)
        except Doubt:
            raise InputError("term_needs_headings", name=name) from None
    rows = [row for _, row in table.rows() if row[0] != RULE]
    if table.header:
        rows.insert(0, table.header)
    wide = (index for index, row in enumerate(rows) if len(list(filter(None, row))) > 1)
    top = next(wide, 0)
    for place in range(len(table.columns) if rows else 0):
        heading, *cells = (row[place] if place < len(row) else "" for row in rows[top:])
        yield one_line(heading.replace(CELL_BREAK, " ")), cells
