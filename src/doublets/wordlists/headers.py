"""Which rows of a table are headers, and not entries."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from doublets.letters import fold
from doublets.wordlists.cells import ALL, LINES, Row, Table, bare, cell
from doublets.wordlists.names import OF_WORDS, role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_missing, is_number

MAX_TITLE_ROWS = 20


def headed(table: Table, column: str | None) -> Iterator[Table]:
    """Yield the table below its header, and a further table wherever a header comes again."""
    rows, lines, header, titles, start = table.rows, table.lines, table.header, table.titles, 0
    if header is None:
        start = _body_start(table, column)
        header = rows[start - 1] if start else ()
        titles = titles + [" ".join(row).strip() for row in rows[: max(start - 1, 0)]]
    names = {fold(name) for name in header if name}
    for index in range(start, len(rows) if table.header is None and len(names) > 1 else 0):
        row = rows[index]
        is_like = not names.isdisjoint(map(str.lower, row))
        if lines[index] in table.ruled or (is_like and _repeats(row, names)):
            part = slice(start, index)
            yield replace(table, rows=rows[part], lines=lines[part], header=header, titles=titles)
            header, start, titles = row, index + 1, []
    yield replace(table, rows=rows[start:], lines=lines[start:], header=header, titles=titles)


def is_plain_header(row: Row) -> bool:
    """Say whether a row is nothing but known names, no two of them for the words."""
    roles = [role_of(name) for name in row[:100] if name]
    return len(roles) > 1 and all(roles) and sum(role in OF_WORDS for role in roles) < 2


def single_column(entries: list[str], column: str | None, spreadsheet: bool) -> Table:
    """Return a table of one entry a line, less its header and any title above that."""
    titles = []
    if len(entries) > 2 and entries[1] in ("Word", "Words"):
        titles = [entries.pop(0)] if _stands_out((entries[0],), zip(entries[2:])) else []
    header = (entries.pop(0),) if _has_lone_header(entries, column, spreadsheet) else ()
    return Table(entries=entries, header=header, titles=titles)


def _has_lone_header(entries: list[str], column: str | None, spreadsheet: bool) -> bool:
    """Say whether the first entry of a single column is its header."""
    name = bare(entries[0]) if entries else ""
    if _is_named((name,), column) or (role_of(name) and are_numbers(entries[1:100])):
        return True
    if fold(name) not in ("word", "words"):
        return spreadsheet and role_of(name) in OF_WORDS and _stands_out((name,), zip(entries[1:]))
    words = [fold(word) for word in entries[1:] if word.isalpha()]
    is_sorted = len(words) > 1 and all(a <= b for a, b in pairwise(words))
    return spreadsheet or (is_sorted and fold(name) > words[0])


def _body_start(table: Table, column: str | None) -> int:
    """Return the index of the row below the header, or 0 if there is no header."""
    rows, weak = table.rows, None
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        filled = list(filter(None, row)) or [""]
        if table.lines[index] in table.ruled or _is_named(row, column):
            return index + 1
        # Where the rows above may be entries, only the plainest header will do.
        is_plain = is_plain_header(row) and (not index or "word" in map(role_of, row))
        if is_plain or (weak is None and not table.keyed and _names_words(row)):
            return index + 1
        if weak is None and len(filled) > 1:
            weak = index + 1 if not table.keyed and _is_header(row, rows[index + 1 :]) else 0
        elif weak is None and fold(filled[0]) in ("word", "words"):
            weak = index + 1 if table.spreadsheet or not row[0] else None
        # Only titles, and details such as "Author,Smith", stand above a header.
        if filled[0].isalpha() and not filled[0].istitle():
            break
    return weak or 0


def _is_named(row: Row, column: str | None) -> bool:
    if not column or column.isdecimal() or column in (ALL, LINES):
        return False
    return any(same_name(name, column) for name in row)


def _names_words(row: Row) -> bool:
    """Say whether a row names the column of words, and is no entry such as `word,50`."""
    roles = [role_of(name) for name in row if name]
    if any(map(is_number, row)) or not any(role in OF_WORDS for role in roles):
        return row == ("", "x")  # What R's write.csv puts above a vector.
    if sum(map(bool, roles)) > 1:
        return True
    phrases = [name for name in row if " " in name and not role_of(name)]
    is_short = all(name[0].isupper() and name.count(" ") < 3 for name in phrases)
    return "word" in roles and is_short and len(roles) > 1


def _is_header(row: Row, below: list[Row]) -> bool:
    """Say whether a row is all known names, is text above numbers, or is alone in its capitals."""
    if any(map(is_number, row)) or not below:
        return False
    if all(map(role_of, filter(None, row))) or _stands_out(row, iter(below)):
        return True
    # "cold,about 50" and "cold,n/a" are entries with a spoilt score.
    named = [i for i, name in enumerate(row[:100]) if not is_missing(name)]
    return not re.search(r"\b\d", " ".join(row)) and any(
        are_numbers([cell(other, i) for other in below]) for i in named
    )


def _stands_out(row: Row, below: Iterator[Row]) -> bool:
    """Say whether a row's cells all begin with a capital, and no row below begins with one."""
    is_capitalised = all(name[0].isupper() and name.count(" ") < 3 for name in row if name)
    place = next((i for i, name in enumerate(row) if name), 0)
    return is_capitalised and not any(cell(other, place)[:1].isupper() for other in below)


def _repeats(row: Row, names: set[str]) -> bool:
    shared = [name for name in row if name.lower() in names]
    if len(shared) == len(names) == len(set(shared)):
        return True
    return "word" in map(role_of, shared) and is_plain_header(row)
