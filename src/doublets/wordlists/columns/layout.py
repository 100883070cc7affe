"""Choose a table's word column, and with it the score and the definition."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.text import counted, listed
from doublets.wordlists.signs.clues import (
    are_aligned,
    bare,
    is_sorted,
    one_length,
    quoted,
    share,
    variety,
)
from doublets.wordlists.signs.labels import OF_WORDS, Label, is_tag, label_of, same_name
from doublets.wordlists.signs.numbers import are_numbers, is_number, is_numbering
from doublets.wordlists.table import ALL, HEAD, LINES, SAMPLE_WIDTH, Row, Table, cell, sample_of

_WORDS_IN_CELL = re.compile(r"[^\s,]+(?:, ?[^\s,]+)+")


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    cells: list[str]  # A sample, without the empty ones.

    @cached_property
    def label(self) -> Label | None:
        return label_of(self.name)

    @cached_property
    def wordiness(self) -> float:
        return share(lambda text: is_word(bare(text)), self.cells)

    @cached_property
    def numeric(self) -> bool:
        return are_numbers(self.cells)

    @cached_property
    def holds_lists(self) -> bool:
        """Say whether the cells are words with commas between them."""
        lists = share(_WORDS_IN_CELL.fullmatch, self.cells)
        return not self.numeric and lists >= 0.5 and lists + self.wordiness > 0.7

    @cached_property
    def holds_tags(self) -> bool:
        """Say whether the cells sort words into a few classes, as parts of speech do."""
        tagged = share(is_tag, self.cells) > 0.7
        return tagged or (len(self.cells) > 2 and variety(self.cells) <= 0.5)


@dataclass(frozen=True)
class Layout:
    words: Column | None  # None if every cell is an entry.
    score: Column | None = None
    definition: Column | None = None


def layout_of(table: Table, header: Row, rows: Sequence[Row], column: str | None) -> Layout:
    """Return where the words of `rows` are, or refuse if two columns might hold them."""
    sample = [row[:SAMPLE_WIDTH] for row in sample_of(rows)]
    width = max(map(len, [header[:SAMPLE_WIDTH], *sample]))
    columns = [
        Column(index, cell(header, index), [text for row in sample if (text := cell(row, index))])
        for index in range(width)
    ]
    if column == ALL or table.grid or not rows:
        return Layout(None)
    chosen = column is not None and column != LINES
    words = _named(columns, str(column)) if chosen else _word_column(columns, sample, table.keyed)
    if words is None:
        return Layout(None)
    others = [other for other in columns if other is not words and other.cells]
    return Layout(words, _score_column(others, words), _definition_column(others, words))


def _named(columns: list[Column], name: str) -> Column:
    for column in columns:
        if column.name and same_name(column.name, name) and not name.isdecimal():
            return column
    for column in columns:
        if name.lstrip("0") == str(column.index + 1) or (column.name == name != ""):
            return column
    names = [quoted(column.name) for column in columns[:10] if column.name]
    there = f"its columns are {listed(names)}" if names else "it has no header"
    raise InputError(
        f"--column {quoted(name)} names no column: {there}, "
        f"and it has {counted(len(columns), 'column')}, counted from 1"
    )


def _word_column(columns: list[Column], rows: list[Row], keyed: bool) -> Column | None:
    """Return the one column of words, or None if the table is a grid of them."""
    filled = [column for column in columns if column.cells]
    for label in OF_WORDS:
        named = [c for c in filled if c.label is label and (c.wordiness or c.holds_lists)]
        if len(named) > 1:
            raise _two_readings(named)
        if named and not (keyed and label is Label.ENTRY):
            return named[0]
    found = [c for c in filled if c.wordiness >= 0.25 and not c.numeric]
    lists = [column for column in filled if column.holds_lists]
    if keyed and found:
        return _key_column(found[0], lists)
    if not found:
        return next(iter(lists or [c for c in filled if not c.numeric] or columns))
    headed = any(column.name for column in columns)
    if len(found) > 1 and not headed and _is_grid(found, rows):
        return None
    found = [c for c in found if c.label in (None, Label.SIDE)] or found
    found = [c for c in found if not c.holds_tags] or found[:1]
    # Some definitions are one word long, and one with unquoted commas spills into more columns.
    first, *rivals = found
    rivals = [c for c in rivals if c.wordiness > first.wordiness - 0.3]
    if not headed:
        rivals = [c for c in rivals if not _is_spill(c, columns[c.index - 1], first)]
    if rivals:
        raise _two_readings([first, *rivals])
    return first


def _is_spill(column: Column, before: Column, words: Column) -> bool:
    prose = share(lambda text: " " in text, before.cells) > 0.3
    return prose and before is not words and len(column.cells) < len(words.cells)


def _key_column(keys: Column, lists: list[Column]) -> Column:
    """Tell "cold: chilly, icy" from "Animals: cat, dog, cow", where they can be told apart."""
    if not lists or lists[0] is keys:
        return keys
    entries = [entry.strip() for text in lists[0].cells for entry in text.split(",")]
    headings = all(len(key) == 1 or label_of(key) for key in keys.cells)
    if headings:
        return lists[0]
    if one_length(entries) or len(entries) >= 3 * len(keys.cells):
        raise _two_readings([keys, lists[0]])
    return keys


def _is_grid(found: list[Column], rows: list[Row]) -> bool:
    rows = [row for row in rows if any(is_word(bare(text)) for text in row)]
    lines = [[text for text in row if text and not is_number(text)] for row in rows]
    across = [bare(text) for line in lines for text in line]
    if len(rows) == 1:
        return True
    if share(lambda line: len(line) > 1 and " " in line[1], lines) > 0.4 and len(rows) > 2:
        return False
    words = list(filter(is_word, across))
    ragged = len({len(line) for line in lines[:-1]}) > 1 or len(lines[-1]) != len(lines[0])
    down = [text for column in found for text in column.cells if is_word(text)]
    orderly = one_length(words) or (len(words) > 5 and (is_sorted(words) or is_sorted(down)))
    tagged = any(column.holds_tags and len(column.cells) > len(rows) / 2 for column in found)
    if tagged and not (orderly and variety(found[0].cells) <= 0.5):
        return False
    if len(found) == 2:
        return orderly and ragged
    aligned = len(rows) > 3 and are_aligned(found[0].cells, down[len(found[0].cells) :])
    return orderly or ((ragged or len(found) > 3) and not aligned)


def _two_readings(columns: list[Column]) -> InputError:
    choices = [
        f"--column {column.index + 1} takes "
        + (f"{quoted(column.name)} " if column.name else "")
        + f"({', '.join(map(quoted, column.cells[:2]))}, ...)"
        for column in columns[:6]
    ]
    return InputError(
        f"more than one column holds words. Choose: {', '.join(choices)}, "
        f"and --column {ALL} takes every word"
    )


def _score_column(others: list[Column], words: Column) -> Column | None:
    numeric = [column for column in others if column.numeric]
    for labels in ((Label.COUNT, Label.SCORE), (Label.RANK,)):
        if named := [column for column in numeric if column.label in labels]:
            return next((c for c in named if len(set(c.cells)) > 1), named[0])
    lengths = [str(len(word)) for word in words.cells]
    unnamed = [
        column
        for column in numeric
        if column.label is not Label.FIGURE
        and column.cells != lengths
        and not is_numbering(column.cells[:HEAD], leading=column.index < words.index)
    ]
    # Frequency lists have names such as FREQcount. In "rank word count", it follows the word.
    return min(
        unnamed, key=lambda c: ("freq" not in c.name.lower(), c.index < words.index), default=None
    )


def _definition_column(others: list[Column], words: Column) -> Column | None:
    texts = [column for column in others if not column.numeric]
    if named := [column for column in texts if column.label is Label.DEFINITION]:
        return named[0]
    unnamed = [
        column
        for column in texts
        if column.label is None
        and column.index > words.index
        and share(is_tag, column.cells) < 0.7
        and not (column.holds_tags and column.wordiness > 0.5)
        and share(lambda text: any(map(str.isalpha, text)), column.cells) > 0.5
    ]
    return max(unnamed, key=lambda column: sum(map(len, column.cells)), default=None)
