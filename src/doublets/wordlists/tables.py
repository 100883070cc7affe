"""What the stages hand on: a Table, then its Entries, or else a Doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, Self

from doublets.errors import InputError
from doublets.messages.reasons import Reason

Row = tuple[str, ...]

ALL, LINES, KEYS = "all", "lines", "keys"  # The values of `column` that name no column.
RULE = "---"  # The row that stands for Markdown's |---|---|, below a header.
MAX_CELLS = 20_000_000
MAX_CHOICES = 8


class Doubt(Exception):
    """A file has several readings. `columns` are the values of `column` that may settle it."""

    def __init__(self, code: str, columns: list[str], **fields: Any) -> None:
        self.code, self.columns, self.fields = code, columns, fields


@dataclass
class Table:
    """Columns of one height. Blank rows are kept, so that a row's place gives its line."""

    columns: list[list[str]]
    widths: list[int] = field(default_factory=list)  # Of the rows as they were written.
    header: Row | None = None  # None if it is still to be looked for, () if there is none.
    first_line: int = 1
    separator: str = ""  # As it would be typed between cells.
    keyed: bool = False  # The form itself says that the first column has the words.
    spreadsheet: bool = False  # A CSV file or a sheet, where a header is to be expected.
    aside: bool = False  # A sheet or key that is about the list, such as Notes.
    titles: list[str] = field(default_factory=list)
    text: str | None = None  # Lines that are yet to be parted into cells.

    def name(self, place: int) -> str:
        return "".join((self.header or ())[place : place + 1])

    def row(self, index: int) -> Row:
        width = self.widths[index] if self.widths else 1
        return tuple(column[index] for column in self.columns[:width])

    def rows(self, start: int = 0) -> Iterator[tuple[int, Row]]:
        """Yield each row that is not blank, with its index."""
        for index in range(start, len(self.columns[0])):
            if any(row := self.row(index)):
                yield index, row

    def part(self, start: int, stop: int, header: Row | None) -> Self:
        columns, widths = [column[start:stop] for column in self.columns], self.widths[start:stop]
        first_line = self.first_line + start
        return replace(self, columns=columns, widths=widths, header=header, first_line=first_line)


@dataclass
class Entries:
    """Entries as they are written, in the file's order. Scores and definitions run alongside."""

    texts: list[str] = field(default_factory=list)
    scores: list[float | None] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    ranked: bool = False
    origin: list[Reason] = field(default_factory=list)
    skipped: list[Reason] = field(default_factory=list)
    notes: list[Reason] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def table_of(rows: list[Row], **about: Any) -> Table:
    """Return rows of any widths as a table."""
    widths = list(map(len, rows))
    width = max([1, len(about.get("header") or ()), *widths])
    check_cells(width * len(rows))
    rows = [row if len(row) == width else row + ("",) * (width - len(row)) for row in rows]
    columns = [list(map(str.strip, map(itemgetter(i), rows))) for i in range(width)]
    return Table(columns, widths, **about)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError("file_too_many_cells", limit=MAX_CELLS)
