"""Tables whose columns the caller names: pairs, an editor's days, a teacher's clues.

A header says where each column is. With none, the columns are taken in the order asked for.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple
from unicodedata import normalize

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming, name_of
from doublets.letters import LETTERS, MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import bare, cell_text, holds_word, quoted
from doublets.wordlists.documents import Document, document_of
from doublets.wordlists.forms import PLAIN, Form, mended, row_form, split_row
from doublets.wordlists.headers import list_header, sections, top_rows
from doublets.wordlists.lines import lines_of
from doublets.wordlists.names import places_of
from doublets.wordlists.reader import Folding, code_page_notes
from doublets.wordlists.tables import Row, Table, table_of
from doublets.wordlists.typed import typed_clue, typed_pair

Cells = dict[str, str]  # A row's cells, by the names of their columns.

_PAIR = ("start", "end")
_WORD_COLUMNS = (*_PAIR, "word")
_TITLE_WORD = re.compile(r"(?i)\b(?:puzzles|ladders|pairs|doublets|clues|schedule)\b")
_LETTER = re.compile(r"[^\W\d]")
_DIGIT = re.compile(r"\d")
_MOST_NAMES_SHOWN = 10
_TOP_LINES = 100  # that are searched for a header


class TableRow(NamedTuple):
    """One row, with a cell for every column that was asked for, and what is wrong with it.

    `line` counts from 1: a text's lines, a sheet's rows, or the items of a JSON array.
    """

    line: int
    cells: Cells
    error: Reason | None = None


class HeadedRow(NamedTuple):
    """A TableRow, and the cell under each of the header's own names, asked for or not."""

    line: int
    cells: Cells
    error: Reason | None
    headed: Cells


class PairRow(NamedTuple):
    """One pair, folded. If `error` says what is wrong with it, either word may be empty."""

    line: int
    start: str
    end: str
    error: Reason | None = None
    caption: str | None = None


def read_table(
    source: File,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    encoding: str | None = None,
    language: str | None = None,
    notes: list[Reason] | None = None,
) -> list[TableRow]:
    """Return a file's rows. A bad row keeps its place, and a file with no rows is refused.

    The columns are any of those under [columns] in names.toml. What there is to say about how
    the file was read is added to `notes`.
    """
    rows = read_headed_table(
        source, columns, optional=optional, encoding=encoding, language=language, notes=notes
    )
    return [TableRow(row.line, row.cells, row.error) for row in rows]


def read_headed_table(
    source: File,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    encoding: str | None = None,
    language: str | None = None,
    notes: list[Reason] | None = None,
) -> list[HeadedRow]:
    """Return the rows of `read_table`, each with its `headed` cells: none if there is no header."""
    reader = _RowReader(columns, optional, order=[*columns, *optional])
    return _rows_of(source, reader, encoding, language, notes)


def read_pairs(
    source: File,
    *,
    encoding: str | None = None,
    language: str | None = None,
    fold: Folding | None = None,
    captions: bool = False,
    notes: list[Reason] | None = None,
) -> Iterator[PairRow]:
    """Return a file's pairs. With `captions`, a third column with no header is the caption."""
    reader = _RowReader(_PAIR, ["caption"], order=[*_PAIR, "caption"] if captions else _PAIR)
    rows = _rows_of(source, reader, encoding, language, notes)
    with errors_naming(source):
        entries = (row.cells[name] for row in rows for name in _PAIR)
        folded = fold("\n".join(entries)) if fold else LETTERS.fold
    return (
        PairRow(line, folded(cells["start"]), folded(cells["end"]), error, cells["caption"] or None)
        for line, cells, error, _ in rows
    )


def _rows_of(
    source: File,
    reader: "_RowReader",
    encoding: str | None,
    language: str | None,
    notes: list[Reason] | None,
) -> list[HeadedRow]:
    with errors_naming(source):
        document = document_of(source, encoding, language, reader.columns)
        rows = reader.read(document)
    if notes is not None:
        name = name_of(source)
        notes.append(Reason("table_read", count=len(rows), name=printable(name), line=rows[0].line))
        texts = (text for row in rows for text in row.cells.values())
        notes += code_page_notes(name, document.code_page, texts)
    return rows


@dataclass(frozen=True)
class _RowReader:
    """Reads the rows that have certain columns."""

    columns: Sequence[str]  # Those that every row must have.
    optional: Sequence[str]
    order: Sequence[str]  # The columns of a file with no header.

    def read(self, document: Document) -> list[HeadedRow]:
        """Return the rows of the one sheet or key that has any."""
        document.refuse_if_incomplete()
        document.parts = {name: self.parted(table) for name, table in document.parts.items()}
        names = self.likely_parts(document)
        if len(names) > 1:
            raise InputError("table_has_parts", names=list(map(quoted, names[:5])))
        rows = list(self.rows(document.parts[names[0]])) if names else []
        if not rows:
            raise InputError("table_empty", columns=list(self.columns))
        self.refuse_missing_columns(document.parts[names[0]], rows)
        if all(row.error and row.error.code == "table_extra_words" for row in rows):
            raise InputError("table_needs_header", line=rows[0].line, header=",".join(self.order))
        return rows

    def refuse_missing_columns(self, table: Table, rows: list[HeadedRow]) -> None:
        """Refuse a table that lacks a whole column, so that the cause is given only once."""
        if table.header:  # The keys of JSON's records. The wanted ones are there even if unused.
            used = [place for place, cells in enumerate(table.columns) if any(cells)]
            names = tuple(filter(None, map(table.name, used)))
        else:
            header = self.header_index(table)
            names = self.cells(table.row(rows[0].line - 1 if header is None else header))
        unnamed = [column for column in self.columns if not places_of(column, names)]
        if len(self.columns) - len(unnamed) > 1 and unnamed and not table.header:
            missing = unnamed  # The first row is a header, but for these.
        elif unnamed and not table.header and _has_other_header(table, rows):
            missing = unnamed
        else:
            missing = [name for name in self.columns if not _has_column(name, rows)]
        if missing:
            raise InputError(
                "table_lacks_keys" if table.header else "table_lacks_column",
                missing=missing,
                found=[quoted(name) for name in names if name][:_MOST_NAMES_SHOWN],
                wanted=list(self.columns),
            )

    def likely_parts(self, document: Document) -> list[str]:
        """Return the parts that have a good row, and of those, the ones with a header if any has.

        If no part has a good row, return the first that has a row at all.
        """
        good = document.likely(lambda table: any(not row.error for row in self.rows(table)))
        if not good:
            return document.likely(lambda table: any(table.rows()))[:1]
        headed = [name for name in good if self.header_index(document.parts[name]) is not None]
        return headed or good

    # From lines to cells

    def parted(self, table: Table) -> Table:
        """Return a text's rows, parted as its header is. With none, a typed line is left whole."""
        if table.text is None:
            return table
        lines = lines_of(table.text).text
        top = table_of([self.split(line, PLAIN) for line in lines[:_TOP_LINES]])
        header = self.header_index(top)
        header_form = PLAIN if header is None else row_form(lines[header].strip())
        separators = (row_form(line.strip()).separator for line in lines[header or 0 :])
        separator = next((mark for mark in separators if len(mark) == 1), "")
        return table_of([self.split(line, header_form) for line in lines], separator=separator)

    def split(self, line: str, header_form: Form) -> Row:
        """Part a line as the header is parted, or else at its own separator, or else not at all."""
        if header_form.separator and header_form.separator in line:
            return header_form.cells(line)
        if self.typed(line.strip()):
            return (line,)
        form = row_form(line.strip())
        return form.cells(line) if len(form.separator) == 1 else (line,)

    def typed(self, line: str) -> Row:
        """Return the cells of a typed line, or none if it is not one."""
        if "start" in self.columns:
            return typed_pair(line, wants_date="date" in self.columns)
        return typed_clue(line)

    def cells(self, row: Row) -> Row:
        """Return a row's cells. A line that was left whole is parted now."""
        if len(row) != 1:
            return row
        return self.typed(row[0]) or tuple(row[0].split())

    # The header

    def header_index(self, table: Table) -> int | None:
        """Return the index of the row that names every column that was asked for."""
        for index, row in top_rows(table):
            names = self.cells(row)
            if all(places_of(column, names) for column in self.columns):
                may_be_typed_pair = len(row) == 1 and len(names) <= 2 and "start" in self.columns
                if may_be_typed_pair and not self.is_unlike_pairs_below(table, index):
                    return None
                return index
            has_several_words = sum(map(is_word, names)) > 1
            if has_several_words and not names[0].istitle():  # The entries have begun.
                break
        return None

    def is_unlike_pairs_below(self, table: Table, index: int) -> bool:
        """Say whether a line such as START END is the only one whose words differ in length."""
        first, *below = [self.cells(row) for _, row in table.rows(index)]
        return _is_uneven(first) and bool(below) and not any(map(_is_uneven, below))

    # From cells to rows

    def rows(self, table: Table) -> Iterator[HeadedRow]:
        for section in sections(table, self.header_index):
            header = self.cells(section.header or ())
            places = {name: places_of(name, header) for name in (*self.columns, *self.optional)}
            may_be_title = not header
            for index, as_saved in section.rows():
                row = _split_again(as_saved, places, table.separator)
                headed = dict(zip_longest(header, row[: len(header)], fillvalue=""))
                found, error = self.named(row, places, len(header), table.separator)
                cells = {name: _cleaned(name, found.get(name, "")) for name in places}
                error = error or self.first_fault(cells)
                if may_be_title and _is_title(section, index, is_faulty=bool(error)):
                    continue
                may_be_title = False
                yield HeadedRow(section.first_line + index, cells, error, headed)

    def named(
        self, row: Row, places: dict[str, list[int]], width: int, separator: str
    ) -> tuple[Cells, Reason | None]:
        """Return a row's cells by their names: from under the header, or else in their order.

        `places` says where the header has each column, and `width` is its number of cells.
        """
        in_header = [name for name in places if places[name]]
        order = sorted(in_header, key=lambda name: places[name]) or self.order
        texts = [name for name in in_header if name.startswith(("caption", "clue"))]
        could_overflow = separator.strip() in (",", ";")
        if order[-1] in _WORD_COLUMNS:  # Only a caption or a clue may hold the separator.
            separator = ""
        if len(row) == 1 or not all(name in in_header for name in self.columns):
            return _by_position(self.cells(row), order, separator)
        row += ("",) * width  # A short row gets empty cells.
        if width - 1 in places[order[-1]]:
            row = mended(row, width, separator)
        cells = {name: next((row[i] for i in places[name] if row[i]), "") for name in places}
        if could_overflow and any(row[width:]) and any(cells[name] for name in texts):
            return cells, Reason("table_extra_cells")  # Its text may have been cut short.
        return cells, None

    def first_fault(self, cells: Cells) -> Reason | None:
        faults = (_fault(name, cells[name]) for name in self.columns)
        return next(filter(None, faults), None)


def _split_again(row: Row, places: dict[str, list[int]], separator: str) -> Row:
    """Part a listed day that an Excel which expects semicolons took for one cell, and quoted."""
    if len(row) == 1 and separator and places.get("date"):
        return split_row(row[0], separator)
    return row


def _has_other_header(table: Table, rows: list[HeadedRow]) -> bool:
    """Say whether the first row is a header, and taking the columns in order spoils most rows."""
    faulty = [row for row in rows if row.error]
    return len(faulty) > len(rows) / 2 and list_header(table, None) == rows[0].line - 1


def _has_column(name: str, rows: list[HeadedRow]) -> bool:
    """Say whether any row has a cell in a column. A date must have a digit."""
    cells = (row.cells[name] for row in rows)
    return any(map(_DIGIT.search, cells)) if name == "date" else any(cells)


def _by_position(row: Row, order: Sequence[str], separator: str) -> tuple[Cells, Reason | None]:
    """Return the cells of a row with no header, and an error if it has too many words."""
    row = _without_leading_cells(row, wants_date="date" in order)
    cells = dict(zip(order, mended(row, len(order), separator), strict=False))
    if "end" not in order:
        return cells, None
    after_pair = list(filter(None, row[order.index("end") + 1 :]))
    if not after_pair or not holds_word(after_pair[0]):
        return cells, None
    # In `easy,cold,warm` any two may be the pair. In `cold,warm,Thaw` the third is a caption.
    stands_out = bare(after_pair[0]).istitle() and not cells["start"].istitle()
    is_one_cell = len(after_pair) == 1 or separator in (",", ";")
    if "caption" in order and stands_out and is_one_cell:
        return cells, None
    return cells, Reason("table_extra_words", count=sum(map(holds_word, row)))


def _without_leading_cells(row: Row, *, wants_date: bool) -> Row:
    """Drop empty cells from a row's start, and numbers too unless it begins with a date."""
    for start, text in enumerate(row[:-2]):
        if _LETTER.search(text) or (text and wants_date):
            return row[start:]
    return row[-2:]


def _is_uneven(cells: Row) -> bool:
    return len(cells) == 2 and len(cells[0]) != len(cells[1])


def _cleaned(column: str, text: str) -> str:
    text = cell_text(text)
    return bare(text) if column in _WORD_COLUMNS else normalize("NFC", text)


def _fault(column: str, text: str) -> Reason | None:
    if not text:
        return Reason("table_no_word" if column in _PAIR else "table_no_cell", column=column)
    if column not in _WORD_COLUMNS:
        return None
    if len(text) > MAX_WORD_LENGTH:
        start = quoted(text)[1:21]
        return Reason("list_word_too_long", start=start, limit=MAX_WORD_LENGTH)
    return None if is_word(text) else Reason("table_not_word", text=quoted(text))


def _is_title(table: Table, index: int, *, is_faulty: bool) -> bool:
    """Say whether a row at the top is a capitalised phrase about the file."""
    filled = list(filter(None, table.row(index)))
    words = filled[0].split()
    if len(filled) > 1 or len(words) < 2 or not words[0].istitle():
        return False
    is_about_file = any(map(_TITLE_WORD.fullmatch, words))
    if not is_faulty:  # "Word ladders" would do as a pair, but for the lengths of its words.
        return is_about_file and len(words[0]) != len(words[1])
    next_index, _ = next(table.rows(index + 1), (index, ()))
    has_blank_line_below = next_index > index + 1
    return is_about_file or has_blank_line_below
