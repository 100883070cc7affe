"""Find where a table's entries begin and end: after its titles and header, before its total."""

from collections.abc import Sequence
from typing import NamedTuple

from doublets.text import fold, is_word
from doublets.wordlists.clues import odd_case, one_length, out_of_place, share, stands_out
from doublets.wordlists.labels import Label, is_label, label_of, same_name
from doublets.wordlists.numbers import is_missing, is_number, numbers_in
from doublets.wordlists.table import ALL, LINES, Row, Table, cell, sample_of
from doublets.wordlists.titles import MAX_TITLE_LINES

_TOTALS = ("total", "totals", "grand total", "sum")
_WIDEST = 200


class Heading(NamedTuple):
    header: Row
    start: int  # The first row of entries.


def heading_of(table: Table, column: str | None) -> Heading:
    """Return a table's header, which is empty if it has none, and where its entries begin."""
    if table.header is not None:
        return Heading(table.header, 0)
    rows = [row[:_WIDEST] for row in sample_of(table.rows)]
    name = "" if column in (None, ALL, LINES) or str(column).isdecimal() else str(column)
    found = Heading((), 0)
    for index, row in enumerate(rows[:MAX_TITLE_LINES]):
        body = rows[index + 1 :]
        if name and any(same_name(text, name) for text in row):
            return Heading(row, index + 1)
        if _is_header(row, body, table.spreadsheet):
            # A later header wins, unless this one is whole: it may be a row of groups or notes.
            if not found.header or _known(row) >= _known(found.header):
                found = Heading(row, index + 1)
            else:
                found = Heading(found.header, index + 1)
            if _known(row) and share(_is_lone_label, body[:1]) == 0 and _is_data(body[:1], body):
                break
        elif _is_data([row], body):
            break
        elif _is_lone_title(row, body):
            found = Heading(found.header, index + 1)
    return found


def has_total(rows: Sequence[Row], words: int) -> bool:
    """Say whether the last row adds up the others, rather than scoring the word TOTAL."""
    if len(rows) < 3 or fold(cell(rows[-1], words)).rstrip(":") not in _TOTALS:
        return False
    for index, text in enumerate(rows[-1][:_WIDEST]):
        if is_number(text) and (values := numbers_in([cell(row, index) for row in rows])):
            *parts, total = (value or 0 for value in values)
            if abs(sum(parts) - total) <= 1e-6 * abs(total):
                return True
    others = [cell(row, words) for row in sample_of(rows[:-1])]
    return len(rows[-1]) > 1 and odd_case(cell(rows[-1], words), others)


def _known(row: Row) -> int:
    return sum(label_of(text) in (Label.WORD, Label.ENTRY) for text in row if is_label(text))


def _filled(row: Row) -> list[str]:
    return list(filter(None, row))


def _is_lone_label(row: Row) -> bool:
    return len(_filled(row)) > 1 and all(map(is_label, _filled(row)))


def _column(body: Sequence[Row], index: int) -> list[str]:
    return [text for row in body if (text := cell(row, index))]


def _is_numeric(cells: list[str]) -> bool:
    return share(is_number, [text for text in cells if not is_missing(text)]) > 0.6


def _is_data(rows: Sequence[Row], body: Sequence[Row]) -> bool:
    """Say whether a row holds a word and is filled as the rows below it are."""
    for row in rows:
        words = [index for index, text in enumerate(row) if is_word(text)]
        if not words or _is_lone_title(row, body):
            return False
        width = len(_filled(row))
        return share(lambda other, width=width: len(_filled(other)) <= width, body) >= 0.5  # type: ignore[misc]
    return True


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
    below = {index: _column(body, index) for index, text in enumerate(row) if text}
    if len(names) == 1:
        [(index, cells)] = below.items()
        return _is_lone_header(row[index], cells, spreadsheet)
    numeric = [row[index] for index, cells in below.items() if _is_numeric(cells)]
    if any(map(is_number, numeric)) and not _is_lone_label(tuple(filter(is_word, names))):
        return False
    if any(not is_number(text) and not is_missing(text) for text in numeric):
        return True
    entries = [text for other in body for text in other if text]
    if len(names) > 2 and one_length([*names, *entries]):
        return False
    if all(map(is_label, names)):
        return bool(body) or any(label_of(text) is Label.WORD for text in names)
    wordy = {i: cells for i, cells in below.items() if share(is_word, cells) > 0.5}
    for index, cells in wordy.items():
        if label_of(row[index]) in (Label.WORD, Label.ENTRY):
            short = all(len(text.split()) <= 3 for text in names)
            if odd_case(row[index], cells) or (short and out_of_place(row[index], cells)):
                return True
            if spreadsheet and short and label_of(row[index]) is Label.WORD:
                return True
    if len(body) < 2 or not wordy:
        return False
    if len(wordy) > 1 and not any(is_word(row[index]) for index in wordy):
        return True
    capitalised = all(text[0].isupper() for text in names) and len(names) == len(below)
    return capitalised and all(odd_case(row[index], cells) for index, cells in below.items())


def _is_lone_header(name: str, below: list[str], spreadsheet: bool) -> bool:
    words = list(filter(is_word, below))
    if fold(name) in ("word", "words"):
        return spreadsheet or out_of_place(name, words)
    if spreadsheet and is_label(name) and label_of(name) in (Label.WORD, Label.ENTRY):
        return not is_word(name) or odd_case(name, words) or stands_out(name, words)
    return False
