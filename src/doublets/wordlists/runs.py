"""Whether cells are a run of words, as in `cold, cord and card`, or stand in columns."""

import re
from collections.abc import Iterable

from doublets.wordlists.cells import are_alike, holds_word, mostly
from doublets.wordlists.forms import PART_OF_SPEECH
from doublets.wordlists.headers import are_known, list_header
from doublets.wordlists.numbers import is_number
from doublets.wordlists.tables import ALL, KEYS, LINES, MAX_CHOICES, Doubt, Row, Table

# Parts of speech, each perhaps with a learner's level: `n., v. B1`.
_TAG = re.compile(rf"(?i)(?:\(?{PART_OF_SPEECH}\b\.?\)?(?:,? [ABC][12])?,? ?)++")
_AND = re.compile(r"(?:^| )(?:and|or|&) ")


def run_of_words(table: Table) -> list[str] | None:
    """Return a table's cells if they are a run of words. Raise a Doubt if they only may be."""
    if table.header or table.keyed or len(table.columns) == 1:
        return None
    if any(map(is_number, table.cells())):
        return None
    rows = [_run_in(row) for _, row in table.rows()]
    shortest_run = 2 if table.is_typed() else 3
    if not any(len(row) >= shortest_run and are_words(row[1:]) for row in rows):
        return None
    later_cells = (text for row in rows for text in row[1:])
    if _has_no_columns(table, rows) and not are_known(rows[0]) and are_words(later_cells):
        return [text for row in rows for text in row]
    # Some row would be a run if it stood alone, so only a header can show that this is a table.
    if list_header(table, None) is None:
        raise column_doubt(table, [i for i, cells in enumerate(table.columns) if any(cells)])
    return None


def column_doubt(table: Table, places: list[int]) -> Doubt:
    """Return the Doubt that offers these columns, and all of them together."""
    choices = [_choice_of(table, place) for place in places[:MAX_CHOICES]]
    choices.append(ALL)
    if 1 in table.widths:
        choices.append(LINES)
    return Doubt("list_has_columns", choices)


def are_words(cells: Iterable[str]) -> bool:
    """Say whether cells are mostly words. Parts of speech do not count."""
    return mostly(lambda text: holds_word(text) and not _TAG.fullmatch(text), cells)


def are_tags(cells: Iterable[str]) -> bool:
    """Say whether cells are mostly parts of speech."""
    return mostly(_TAG.fullmatch, cells)


def _run_in(row: Row) -> Row:
    """Return a row's filled cells, with a last one such as "cord and card." parted in two."""
    *cells, last = filter(None, row)
    return (*cells, *filter(None, _AND.split(last.removesuffix("."))))


def _has_no_columns(table: Table, rows: list[Row]) -> bool:
    """Say whether rows are a single line, are typed and do not line up, or hold words all alike."""
    if len(rows) == 1:
        return True
    widths = [len(row) for row in rows if len(row) > 1]
    is_ragged = len(set(widths)) > 1 or len(widths) <= len(rows) / 2
    if table.is_typed() and is_ragged:
        return True
    return max(widths) > 2 and are_alike(text for row in rows for text in row)


def _choice_of(table: Table, place: int) -> str:
    """Return a column's name if that is sure to find it, or else its number."""
    name = table.name(place)
    taken = [other.lower() for other in table.header or ()] + [ALL, LINES, KEYS]
    if name[:1].isalpha() and taken.count(name.lower()) == 1:
        return name
    return str(place + 1)
