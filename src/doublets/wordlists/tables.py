"""What the stages hand on: a Table, then its Entries, or else a Doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Self

from doublets.errors import InputError
from doublets.messages.reasons import Reason

Row = tuple[str, ...]

# The values of `column` that name no column.
ALL = "all"
LINES = "lines"
KEYS = "keys"
EACH = "each"

RULE = "---"  # The row that stands for Markdown's |---|---|, below a header.
MAX_CELLS = 20_000_000
MAX_CHOICES = 8  # that a refusal offers


class Doubt(Exception):
    """A file has several readings. `columns` are the values of `column` that may settle it.

    `code` and `fields` are those of the refusal that it becomes. If the first row may be a
    header, `header_columns` are the values that read it as one.
    """

    def __init__(self, code: str, columns: list[str], **fields: Any) -> None:
        self.code = code
        self.columns = columns
        self.fields = fields
        self.header_columns: list[str] = []


@dataclass
class Table:
    """Columns of one height. A column has a `place` and a row has an `index`, each from 0.

    Blank rows are kept, so that a row's index gives its line in the file.
    """

    columns: list[list[str]]
    widths: list[int] = field(default_factory=list)  # Of the rows as they were written.
    header: Row | None = None  # None if it is still to be looked for, () if there is none.
    first_line: int = 1
    separator: str = ""  # What stands between cells, such as "," or ", ".
    keyed: bool = False  # The form itself says that the first column has the words.
    spreadsheet: bool = False  # A CSV file or a sheet, where a header is to be expected.
    aside: bool = False  # A sheet or key that is about the list, such as Notes.
    titles: list[str] = field(default_factory=list)
    text: str | None = None  # Lines that are yet to be parted into cells.
    unsaved: dict[int, list[str]] = field(default_factory=dict)  # Formulas with no value, by place.

    def height(self) -> int:
        return len(self.columns[0])

    def unsaved_cells(self) -> list[str]:
        """Return the names, such as A3, of all the cells whose formulas have no value."""
        return list(chain.from_iterable(self.unsaved.values()))

    def is_typed(self) -> bool:
        """Say whether a space follows each separator, as when a person types a list."""
        return len(self.separator) > 1

    def name(self, place: int) -> str:
        """Return a column's header, or "" if it has none."""
        header = self.header or ()
        return " ".join(header[place].split()) if place < len(header) else ""

    def row(self, index: int) -> Row:
        width = self.widths[index] if self.widths else 1
        return tuple(column[index] for column in self.columns[:width])

    def rows(self, start: int = 0) -> Iterator[tuple[int, Row]]:
        """Yield each row that is not blank, with its index."""
        for index in range(start, self.height()):
            row = self.row(index)
            if any(row):
                yield index, row

    def first_row(self) -> Row:
        """Return the first row that is not blank, or no cells if there is none."""
        return next((row for _, row in self.rows()), ())

    def cells(self) -> Iterator[str]:
        """Yield every cell, row by row."""
        return chain.from_iterable(zip(*self.columns, strict=True))

    def part(self, start: int, stop: int, *, header: Row | None) -> Self:
        """Return the rows from `start` up to `stop` as a table of their own."""
        return replace(
            self,
            columns=[column[start:stop] for column in self.columns],
            widths=self.widths[start:stop],
            header=header,
            first_line=self.first_line + start,
        )


@dataclass
class Entries:
    """Entries as they are written, in the file's order, and remarks on how they were found.

    `scores`, `definitions` and `transcriptions` run alongside `texts`, though they may stop short.
    """

    texts: list[str] = field(default_factory=list)
    scores: list[float | None] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    transcriptions: list[str] = field(default_factory=list)
    ranked: bool = False
    origin: list[Reason] = field(default_factory=list)  # The sheet and columns that were read.
    skipped: list[Reason] = field(default_factory=list)
    notes: list[Reason] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # The headers of unused columns of text.
    unread_sounds: list[str] = field(default_factory=list)  # Unused columns of transcriptions.
    unsaved: list[str] = field(default_factory=list)  # Cells that were read, but have no value.
    code_page: str | None = None
    column_name: str = ""  # The header of the column that was read.
    has_strays: bool = False  # Some texts are from a column that is named as something else.
    takes_transcriptions: bool = False  # An entry may be sounds, such as /B L IH K/.

    def add_scores(self, scores: list[float | None]) -> None:
        """Add the scores of the texts that are added next."""
        unscored = len(self.texts) - len(self.scores)
        self.scores += [None] * unscored + scores

    def add_definitions(self, definitions: list[str]) -> None:
        """Add the definitions of the texts that are added next."""
        undefined = len(self.texts) - len(self.definitions)
        self.definitions += [""] * undefined + definitions


def table_of(
    rows: list[Row],
    *,
    header: Row | None = None,
    separator: str = "",
    keyed: bool = False,
    spreadsheet: bool = False,
) -> Table:
    """Return rows of any widths as a table."""
    widths = list(map(len, rows))
    width = max(1, len(header or ()), max(widths, default=0))
    check_cells(width * len(rows))
    rows = [row if len(row) == width else row + ("",) * (width - len(row)) for row in rows]
    columns = [[row[place].strip() for row in rows] for place in range(width)]
    return Table(columns, widths, header, separator=separator, keyed=keyed, spreadsheet=spreadsheet)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError("file_too_many_cells", limit=MAX_CELLS)
