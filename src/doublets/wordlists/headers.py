"""Which rows of a table are headers, and not entries. Lists and named tables share the search."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise

from doublets.letters import fold
from doublets.wordlists.cells import bare, mostly
from doublets.wordlists.names import LONE_HEADERS, OF_WORDS, role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_missing, is_number
from doublets.wordlists.several import holds_words
from doublets.wordlists.tables import ALL, LINES, RULE, Row, Table

MAX_TITLE_ROWS = 20

_MOST_NAMES = 100  # of a row's cells that are looked up as names
_SAMPLE_ROWS = 100  # below a row that show what its columns hold
_R_VECTOR_HEADER = ("", "x")  # what R's write.csv puts above a vector


def top_rows(table: Table) -> Iterator[tuple[int, Row]]:
    """Yield the rows that may be the header: those down to the first that cannot be a title."""
    for index, row in islice(table.rows(), MAX_TITLE_ROWS):
        yield index, row
        first = next(filter(None, row))
        if first.isalpha() and not first.istitle():
            return


def sections(table: Table, find_header: Callable[[Table], int | None]) -> Iterator[Table]:
    """Yield the table below its header, and again below each later header.

    The header is the row that Markdown underlines, or else the one that `find_header` gives. Rows
    above it are added to the table's titles.
    """
    underlined = _underlined_rows(table)
    if underlined and min(underlined) in dict(top_rows(table)):
        first: int | None = min(underlined)
    elif table.header is None:
        first = find_header(table)
    else:
        first = None

    headers = set(underlined)
    if first is not None:
        above = [table.row(index) for index in range(first)]
        table.titles += [" ".join(row).strip() for row in above if any(row)]
        headers |= {first, *_repeats(table, first)}
    elif underlined:
        yield table.part(0, min(underlined), header=None)
    else:
        yield table

    for header, stop in pairwise([*sorted(headers), table.height()]):
        start = header + 2 if header in underlined else header + 1
        yield table.part(start, stop, header=table.row(header))


def list_header(table: Table, column: str | None) -> int | None:
    """Return the index of a word list's header, if it has one."""
    top = list(top_rows(table))
    if not top:
        return None
    first_index = top[0][0]
    for index, row in top:
        if is_named(row, column):
            return index
        # Below the first row, known names may be a title's, such as "Author,Date".
        if are_known(row) and (index == first_index or "word" in _roles(row)):
            return index
    wide = [index for index, row in top if _filled(row) > 1]
    if wide and not table.keyed and _heads_columns(table, wide[0]):
        return wide[0]
    for index, row in top[:2]:
        if _filled(row) == 1 and _heads_words(table, index, is_first=index == first_index):
            return index
    return None


def is_named(row: Iterable[str], column: str | None) -> bool:
    """Say whether a row holds the name that the user gave as the `column`."""
    if not column or column.isdecimal() or column in (ALL, LINES):
        return False
    return any(same_name(name, column) for name in row)


def are_known(row: Row) -> bool:
    """Say whether a row is several known names, of which at most one is a name for the words."""
    roles = _roles(row)
    for_words = [role for role in roles if role in OF_WORDS]
    return len(roles) > 1 and all(roles) and len(for_words) <= 1


def _heads_columns(table: Table, index: int) -> bool:
    """Say whether a row of several cells has known names, or is unlike the columns below it."""
    row = table.row(index)
    if any(map(is_number, row)):  # Only one such as "Word,2023,2024" is a header.
        places = [place for place, name in enumerate(row[:_MOST_NAMES]) if role_of(name) == "word"]
        return any(_is_capital_above_words(table, index, place) for place in places)
    return (
        _has_known_names(row)
        or _is_above_numbers(table, index)
        or _stands_out(table, index)
        or _is_names_above_words(table, index)
    )


def _has_known_names(row: Row) -> bool:
    roles = _roles(row)
    if all(roles):
        return True
    # "Word,Where we met it" is a header, but "word,a unit of speech" is an entry.
    phrases = [name for name in row if " " in name]
    if "word" in roles and all(_is_label(name) or role_of(name) for name in phrases):
        return True
    known = list(filter(None, roles))
    return "entry" in known and len(set(known)) > 1


def _is_above_numbers(table: Table, index: int) -> bool:
    """Say whether a row has text above a column of numbers.

    "cold,about 50" and "cold,n/a" do not: they are entries with a spoilt score.
    """
    for place, name in enumerate(table.row(index)):
        is_spoilt_score = is_missing(name) or (re.search(r"\b\d", name) and not role_of(name))
        if not is_spoilt_score and are_numbers(table.columns[place][index + 1 :]):
            return True
    return False


def _is_names_above_words(table: Table, index: int) -> bool:
    """Say whether most of a row's cells are known names, or are unlike the words below them."""
    row = table.row(index)[:_MOST_NAMES]
    places = [place for place, name in enumerate(row) if name]
    unlike = {
        place
        for place in places
        if _is_phrase_above_words(table, index, place)
        or _is_capital_above_words(table, index, place)
    }
    if unlike and all(_is_label(row[place]) for place in places):
        return True
    known = {place for place in places if role_of(row[place])}
    return len(unlike | known) > len(places) / 2


def _is_phrase_above_words(table: Table, index: int, place: int) -> bool:
    """Say whether a cell is like "short a" or "list_1", in a column of words."""
    name, *below = table.columns[place][index : index + _SAMPLE_ROWS]
    return not holds_words(name) and mostly(holds_words, below)


def _is_capital_above_words(table: Table, index: int, place: int) -> bool:
    """Say whether a cell is capitalised, in a column of words that are not."""
    name, *below = table.columns[place][index : index + _SAMPLE_ROWS]
    has_capital_below = any(text[:1].isupper() for text in below)
    return name.istitle() and not has_capital_below and mostly(holds_words, below)


def _heads_words(table: Table, index: int, *, is_first: bool) -> bool:
    """Say whether a row with one filled cell is the header of the words below it."""
    row = table.row(index)
    name = fold(bare("".join(row)))
    if is_first and table.spreadsheet and name in LONE_HEADERS:
        return True
    if is_first and name in ("word", "words"):
        return not row[0] or _breaks_order(name, _cells_below(table, index))
    role = role_of(name)
    if role in OF_WORDS and (table.spreadsheet or not is_first):
        return _stands_out(table, index)
    if role and are_numbers(_cells_below(table, index, stop=index + _SAMPLE_ROWS)):
        return True
    return row == _R_VECTOR_HEADER


def _breaks_order(name: str, cells: list[str]) -> bool:
    """Say whether the words in cells are in alphabetical order, and `name` cannot come first."""
    words = [fold(word) for word in cells if word.isalpha()]
    is_sorted = all(a <= b for a, b in pairwise(words))
    return len(words) > 1 and is_sorted and name > words[0]


def _is_label(name: str) -> bool:
    """Say whether a cell begins with a capital and has at most three words."""
    return name[0].isupper() and name.count(" ") < 3


def _stands_out(table: Table, index: int, stop: int | None = None) -> bool:
    """Say whether a row's cells all begin with a capital, and no row below begins with one."""
    if not all(map(_is_label, filter(None, table.row(index)))):
        return False
    below = _cells_below(table, index, stop)
    return any(below) and not any(text[:1].isupper() for text in below)


def _repeats(table: Table, first: int) -> Iterator[int]:
    """Yield each later row that repeats the header, which is the row at `first`."""
    header = table.row(first)
    names = {name.lower() for name in header if name}
    for column in table.columns:
        if "".join(column[first + 1 :]).isdecimal():
            continue
        for index in _places_of(names, column):
            if index > first and _is_repeat(table, index, header, names):
                yield index


def _is_repeat(table: Table, index: int, header: Row, names: set[str]) -> bool:
    """Say whether a row has all the header's names, or is a header with its name for the words."""
    row = table.row(index)
    if len(names) == 1:
        return row == header and _stands_out(table, index, stop=index + 2)
    shared = names & {name.lower() for name in row}
    return shared == names or ("word" in map(role_of, shared) and are_known(row))


def _underlined_rows(table: Table) -> set[int]:
    """Return the index of each row that has Markdown's |---|---| below it."""
    first_column = table.columns[0]
    if RULE not in first_column:
        return set()
    return {index - 1 for index in _places_of({RULE}, first_column) if index > 0}


def _places_of(names: set[str], column: list[str]) -> list[int]:
    return [index for index, text in enumerate(column) if text.lower() in names]


def _cells_below(table: Table, index: int, stop: int | None = None) -> list[str]:
    """Return the cells below a row's first filled cell."""
    place = next(place for place, text in enumerate(table.row(index)) if text)
    return table.columns[place][index + 1 : stop]


def _roles(row: Row) -> list[str | None]:
    return [role_of(name) for name in row[:_MOST_NAMES] if name]


def _filled(row: Row) -> int:
    return len(row) - row.count("")
