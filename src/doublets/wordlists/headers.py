"""Which rows of a table are headers, and not entries. Lists and named tables share the search."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count, islice, pairwise

from doublets.letters import fold
from doublets.wordlists.cells import bare
from doublets.wordlists.names import OF_WORDS, role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_missing, is_number
from doublets.wordlists.tables import ALL, LINES, RULE, Row, Table

MAX_TITLE_ROWS = 20


def top_rows(table: Table) -> Iterator[tuple[int, Row]]:
    """Yield the rows that may be the header. Only titles and the like stand above one."""
    for index, row in islice(table.rows(), MAX_TITLE_ROWS):
        yield index, row
        if (first := next(filter(None, row))).isalpha() and not first.istitle():
            return


def sections(table: Table, find: Callable[[Table], int | None]) -> Iterator[Table]:
    """Yield the table below its header, and again wherever a header recurs.

    The header is the row that Markdown rules off, or else the one that `find` gives.
    """
    edge = table.columns[0]
    ruled = {i - 1 for i in _places({RULE}, edge) if i} if RULE in edge else set()
    is_ruled = ruled and min(ruled) in dict(top_rows(table))
    first = min(ruled) if is_ruled else None if table.header is not None else find(table)
    if first is None:
        yield table.part(0, min(ruled), None) if ruled else table
    else:
        table.titles += [" ".join(row).strip() for row in map(table.row, range(first)) if any(row)]
    starts = sorted({*ruled, *([] if first is None else [first, *_repeats(table, first)])})
    for start, stop in pairwise([*starts, len(edge)]):
        yield table.part(start + 1 + (start in ruled), stop, table.row(start))


def list_header(table: Table, column: str | None) -> int | None:
    """Return the index of a word list's header, if it has one."""
    top = list(top_rows(table))
    for index, row in top:
        is_sure = index == top[0][0] or "word" in map(role_of, row)
        if is_named(row, column) or (is_sure and are_known(row)):
            return index
    wide = next((index for index, row in top if sum(map(bool, row)) > 1), None)
    if wide is not None and not table.keyed and _heads_columns(table, wide):
        return wide
    lone = (index for index, row in top[:2] if sum(map(bool, row)) == 1)
    return next((index for index in lone if _heads_words(table, index, index == top[0][0])), None)


def is_named(row: Iterable[str], column: str | None) -> bool:
    """Say whether a row holds the name that the user gave as the `column`."""
    if not column or column.isdecimal() or column in (ALL, LINES):
        return False
    return any(same_name(name, column) for name in row)


def are_known(row: Row) -> bool:
    """Say whether a row is nothing but known names, no two of them for the words."""
    roles = [role_of(name) for name in row[:100] if name]
    return len(roles) > 1 and all(roles) and sum(role in OF_WORDS for role in roles) < 2


def _heads_columns(table: Table, index: int) -> bool:
    """Say whether the first full row has known names, is text above numbers, or stands out."""
    row = table.row(index)
    if any(map(is_number, row)):
        return False
    roles = [role_of(name) for name in row[:100] if name]
    # "Word,Where we met it" is a header, but "word,a unit of speech" is an entry.
    are_labels = all(_is_label(name) or role_of(name) for name in row if " " in name)
    names_words = "word" in roles and are_labels
    if all(roles) or names_words or ("entry" in roles and len({*roles} - {None}) > 1):
        return True
    # "cold,about 50" and "cold,n/a" are entries with a spoilt score.
    below = (table.columns[i][index + 1 :] for i, name in enumerate(row) if not is_missing(name))
    is_above_numbers = not re.search(r"\b\d", " ".join(row)) and any(map(are_numbers, below))
    return is_above_numbers or _stands_out(table, index)


def _heads_words(table: Table, index: int, is_first: bool) -> bool:
    """Say whether a lone name is the header of the words below it."""
    row = table.row(index)
    name, below = fold(bare("".join(row))), table.columns[next(compress(count(), row))]
    if is_first and name in ("word", "words"):
        words = [fold(word) for word in below[index + 1 :] if word.isalpha()]
        is_sorted = len(words) > 1 and all(a <= b for a, b in pairwise(words))
        return table.spreadsheet or not row[0] or (is_sorted and name > words[0])
    if role_of(name) in OF_WORDS and (table.spreadsheet or not is_first):
        return _stands_out(table, index)
    is_above_numbers = bool(role_of(name)) and are_numbers(below[index + 1 : index + 100])
    return is_above_numbers or row == ("", "x")  # R's write.csv puts x above a vector.


def _is_label(name: str) -> bool:
    return name[0].isupper() and name.count(" ") < 3


def _stands_out(table: Table, index: int, stop: int | None = None) -> bool:
    """Say whether a row's cells all begin with a capital, and no row below begins with one."""
    row = table.row(index)
    below = table.columns[next(compress(count(), row))][index + 1 : stop]
    is_capitalised = all(map(_is_label, filter(None, row)))
    return is_capitalised and any(below) and not any(text[:1].isupper() for text in below)


def _repeats(table: Table, first: int) -> Iterator[int]:
    """Yield the later rows that have the header's names, or that name the words as it does."""
    header = table.row(first)
    names = {name.lower() for name in header if name}
    texts = (column for column in table.columns if not "".join(column[first + 1 :]).isdecimal())
    for index in (i for column in texts for i in _places(names, column) if i > first):
        shared = names.intersection(map(str.lower, row := table.row(index)))
        if len(names) == 1:
            is_header = row == header and _stands_out(table, index, index + 2)
        else:
            is_header = shared == names or ("word" in map(role_of, shared) and are_known(row))
        if is_header:
            yield index


def _places(names: set[str], column: list[str]) -> Iterator[int]:
    return compress(count(), map(names.__contains__, map(str.lower, column)))
