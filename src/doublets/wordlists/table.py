"""Rows of cells: what every form of file becomes before its words are looked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from doublets.wordlists import limits

Row = tuple[str, ...]
T = TypeVar("T")

# The two values of `column` that name no column.
ALL = "all"
LINES = "lines"

# A file's form is judged on its first rows and a spread of the rest.
HEAD = 100
SAMPLE = 2000
SAMPLE_WIDTH = 200


@dataclass(frozen=True)
class Table:
    """Rows of stripped cells, none of them blank, and what the form says about them."""

    rows: Sequence[Row]
    name: str = ""  # A sheet's name or a JSON key.
    header: Row | None = None  # None if it is still to be looked for, () if there is none.
    titles: tuple[str, ...] = ()
    spreadsheet: bool = False  # A CSV file or a sheet, where a header is to be expected.
    keyed: bool = False  # The first column that holds words is the list.
    grid: bool = False  # Every cell is an entry.
    text: str | None = None  # A whole list of one entry a line, of which `rows` is a sample.


def cell(row: Row, index: int) -> str:
    """Return a cell, which is empty past the end of a short row."""
    return row[index] if index < len(row) else ""


def cell_text(value: object) -> str:
    """Return a spreadsheet's or JSON's value as a cell.

    >>> cell_text(True), cell_text(50.0), cell_text(1.234)
    ('true', '50', '1.2340')
    """
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        # Exactly three decimals could be mistaken for thousands.
        return text + "0" if text[-4:-3] == "." else text
    return "" if value is None else " ".join(str(value).split())


def bounded(rows: Iterable[Row]) -> list[Row]:
    """Return `rows` as a list, refusing as soon as they pass a limit."""
    kept, cells = [], 0
    for row in rows:
        kept.append(row)
        cells += len(row)
        if cells > limits.MAX_CELLS or len(kept) > limits.MAX_WORDS:
            break
    limits.check_words(len(kept))
    limits.check_cells(cells)
    return kept


def sample_of(items: Sequence[T]) -> list[T]:
    """Return the first items and an even spread of the rest, in order."""
    return [*items[:HEAD], *items[HEAD :: len(items) // SAMPLE + 1]]


def sample_lines(text: str) -> list[str]:
    """Return the first lines and an even spread of the rest, without splitting a long text."""
    lines: list[str] = []
    start, stride = 0, len(text) // SAMPLE if text.count("\n") > SAMPLE else 0
    while start < len(text):
        end = _line_end(text, start)
        lines.append(text[start:end])
        start = _line_end(text, end + (stride if len(lines) >= HEAD else 0)) + 1
    return lines


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end
