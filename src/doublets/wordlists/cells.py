"""What the stages hand on: a Table of cells, then its Entries."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field

from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.decoding import plain

Row = tuple[str, ...]

# The values of `column` that name no column.
KEYWORDS = ALL, LINES, KEYS = "all", "lines", "keys"
MAX_CHOICES = 8

EDGES = " \t,;|"
PART_OF_SPEECH = r"(?:n|v|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)"

_WRAPPED = re.compile(r"""(?:\*\*|["'`“‘„«])\ ?(.+?)\ ?(?:\*\*|["'`”’“»])""")
_MARKED = re.compile(r"([^ (]+?)(?:[%#!?*^~$&=<>@†‡]{1,3}|\+| ?\([^()]*\))?")


@dataclass
class Table:
    """What every form of file becomes: rows of stripped cells, or else a plain run of entries."""

    rows: list[Row] = field(default_factory=list)
    lines: Sequence[int] = ()  # Where each row is in the file.
    entries: list[str] | None = None  # In place of rows, where there is one entry a line.
    header: Row | None = None  # None if it is still to be looked for, () if there is none.
    ruled: Container[int] = ()  # The lines that Markdown marks as headers.
    keyed: bool = False  # The form itself says that the first column has the words.
    spreadsheet: bool = False  # A CSV file or a sheet, where a header is to be expected.
    separator: str = ""  # As it would be typed between cells.
    titles: list[str] = field(default_factory=list)

    def pasted(self) -> str | None:
        """Return the text of a sheet that uses one column, with each row on its own line."""
        if len({i for row in self.rows for i, text in enumerate(row) if text}) != 1:
            return None
        texts = dict(zip(self.lines, map("".join, self.rows), strict=True))
        return "\n".join(texts.get(line, "") for line in range(1, self.lines[-1] + 1))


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


def cell(row: Row, index: int) -> str:
    """Return a cell, which is empty past the end of a short row."""
    return row[index] if index < len(row) else ""


def cell_text(value: object) -> str:
    """Return a spreadsheet's or JSON's value as a cell.

    >>> cell_text(50.0), cell_text(1.234), cell_text(" not  warm")
    ('50', '1.2340', 'not warm')
    """
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        # Exactly three decimals could be mistaken for thousands.
        return text + "0" if text[-4:-3] == "." else text
    text = str(value)
    return text if text.isalnum() else " ".join(plain(text).split())


def bare(entry: str) -> str:
    """Return an entry without the quotes around it, or a mark or bracketed note after it.

    >>> [bare(entry) for entry in ('"cold",', "colds%", "bank (river)", "'tis")]
    ['cold', 'colds', 'bank', "'tis"]
    """
    if entry.isalpha():
        return entry
    entry = entry.strip(" \t,;|\u200c\u200d")
    if wrapped := _WRAPPED.fullmatch(entry):
        entry = wrapped[1]
    marked = _MARKED.fullmatch(entry)
    return marked[1] if marked and is_word(marked[1]) else entry


def holds_word(text: str) -> bool:
    return is_word(bare(text))


def mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Say whether more than half of the filled cells pass a test."""
    results = list(map(bool, map(test, filter(None, cells))))
    return 2 * sum(results) > len(results)


def quoted(text: str) -> str:
    """Return a file's text as a message shows it."""
    text = text.replace("\t", " ")
    return f'"{printable(text if len(text) <= 50 else text[:47] + "...")}"'


def choice(column: object, example: str = "") -> Reason:
    """Return the way to ask for one reading of a file."""
    code = "list_choice_giving" if example else "list_choice"
    return Reason(code, column=printable(str(column)), example=quoted(example))
