"""Find where a table's entries begin and end: after its titles and header, before its total."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from doublets.letters import fold, is_word
from doublets.wordlists.rows.titles import MAX_TITLE_LINES
from doublets.wordlists.signs.clues import odd_case, one_length, out_of_place, share, stands_out
from doublets.wordlists.signs.labels import OF_WORDS, Label, is_label, label_of, same_name
from doublets.wordlists.signs.numbers import are_numbers, is_missing, is_number, numbers_in
from doublets.wordlists.table import ALL, LINES, SAMPLE_WIDTH, Row, Table, cell, sample_of

_TOTALS = ("total", "totals", "grand total", "sum")
_FIGURE = re.compile(r"\b\d")
_DEFINING = re.compile(r"(?i)(?:an?|the|to) ")


class Heading(NamedTuple):
    header: Row
    start: int  # The first row of entries.


def heading_of(table: Table, column: str | None) -> Heading:
    """Return a table's header, which is empty if it has none, and where its entries begin."""
    if table.header is not None:
        return Heading(table.header, 0)
    rows = [row[:SAMPLE_WIDTH] for row in sample_of(table.rows)]
    name = "" if column in (None, ALL, LINES) or str(column).isdecimal() else str(column)
    found = Heading((), 0)
    for index, row in enumerate(rows[:MAX_TITLE_LINES]):
        body = rows[index + 1 :]
        if name and any(same_name(text, name) for text in row):
            return Heading(row, index + 1)
        if _is_entry_under(found.header, row):
            break
        if _is_header(row, body, table.spreadsheet):
            # Of several header rows, such as one of units, the one that names the words counts.
            found = Heading(max(found.header, row, key=_word_labels) or row, index + 1)
        elif _is_lone_title(row, body):
            found = Heading(found.header, index + 1)
        elif _is_data(row, body):
            break
    return found


def has_total(rows: Sequence[Row], words: int) -> bool:
    """Say whether the last row adds up the others, rather than scoring the word TOTAL."""
    if len(rows) < 3 or fold(cell(rows[-1], words)).rstrip(":") not in _TOTALS:
        return False
    for index, text in enumerate(rows[-1][:SAMPLE_WIDTH]):
        if is_number(text) and (values := numbers_in([cell(row, index) for row in rows])):
            *parts, total = (value or 0 for value in values)
            if abs(sum(parts) - total) <= 1e-6 * abs(total):
                return True
    others = [cell(row, words) for row in sample_of(rows[:-1])]
    return len(rows[-1]) > 1 and odd_case(cell(rows[-1], words), others)


def _word_labels(row: Row) -> int:
    return sum(label_of(text) in OF_WORDS for text in row if is_label(text))


def _filled(row: Row) -> list[str]:
    return list(filter(None, row))


def _is_all_labels(row: Row) -> bool:
    return len(_filled(row)) > 1 and all(map(is_label, _filled(row)))


def _column(body: Sequence[Row], index: int) -> list[str]:
    return [text for row in body if (text := cell(row, index))]


def _is_entry_under(header: Row, row: Row) -> bool:
    """Say whether `row` has a word where `header` says that the words are."""
    named = [i for i, name in enumerate(header) if _word_labels((name,))]
    return any(is_word(cell(row, i)) for i in named) and not _is_all_labels(row)


def _is_data(row: Row, body: Sequence[Row]) -> bool:
    """Say whether a row is like those below it. One such as "Author,Smith" is not."""
    width = len(_filled(row))
    narrower = share(lambda other: len(_filled(other)) <= width, body)
    words = [(text, _column(body, index)) for index, text in enumerate(row) if is_word(text)]
    return narrower >= 0.5 and any(width == 1 or not odd_case(text, below) for text, below in words)


def _is_lone_title(row: Row, body: Sequence[Row]) -> bool:
    """Say whether a row is one capitalised word above a wider table or above a header."""
    if len(_filled(row)) != 1 or not is_word(text := _filled(row)[0]) or len(body) < 2:
        return False
    below = _column(body, row.index(text))
    if fold(below[0] if below else "") in ("word", "words"):
        return odd_case(text, below[1:]) and odd_case(below[0], below[1:])
    wider = share(lambda other: len(_filled(other)) > 1, body) > 0.9
    return wider and odd_case(text, below[1:]) and not text.islower()


def _is_header(row: Row, body: Sequence[Row], spreadsheet: bool) -> bool:
    names = _filled(row)
    columns = [(text, _column(body, index)) for index, text in enumerate(row) if text]
    if len(columns) == 1:
        return _is_lone_header(*columns[0], spreadsheet)
    over_numbers = [name for name, cells in columns if are_numbers(cells) and not is_missing(name)]
    if any(map(is_number, over_numbers)):
        return _is_all_labels(tuple(filter(is_word, names)))
    if over_numbers:
        # "cold,about 50" is an entry with a spoilt score.
        return bool(_word_labels(row)) or not any(map(_FIGURE.search, over_numbers))
    capitalised = all(
        name[0].isupper() and len(name.split()) < 3 and odd_case(name, cells)
        for name, cells in columns
    )
    below = (text for other in body for text in _filled(other))
    if len(names) > 2 and not capitalised and one_length([*names, *below]):
        return False
    if _is_all_labels(row):
        return bool(body) or any(label_of(name) is Label.WORD for name in names)
    if any(len(name.split()) > 4 or _DEFINING.match(name) for name in names):
        return False
    wordy = [(name, cells) for name, cells in columns if share(is_word, cells) > 0.5]
    if any(_names_words(name, cells, spreadsheet) for name, cells in wordy):
        return True
    if len(body) < 2 or not wordy:
        return False
    if len(wordy) > 1 and not any(is_word(name) for name, _ in wordy):
        return True
    return capitalised


def _names_words(name: str, cells: list[str], spreadsheet: bool) -> bool:
    label = label_of(name)
    if label not in OF_WORDS:
        return False
    expected = spreadsheet and label is Label.WORD
    return expected or odd_case(name, cells) or out_of_place(name, cells)


def _is_lone_header(name: str, below: list[str], spreadsheet: bool) -> bool:
    words = list(filter(is_word, below))
    if below and not words and is_label(name) and are_numbers(below):
        return True
    if fold(name) in ("word", "words"):
        return spreadsheet or out_of_place(name, words)
    if spreadsheet and name == "x":  # What R's write.csv calls a vector.
        return bool(words) and all(len(word) > 1 for word in words)
    if spreadsheet and is_label(name) and label_of(name) in OF_WORDS:
        return not is_word(name) or odd_case(name, words) or stands_out(name, words)
    return False
