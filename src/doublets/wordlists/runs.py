"""Whether cells are a run of words, as in `cold, cord and card`, or stand in columns."""

import re
from collections.abc import Iterable

from doublets.wordlists.cells import are_alike, holds_word, mostly, quoted
from doublets.wordlists.forms import PART_OF_SPEECH
from doublets.wordlists.headers import are_known, list_header
from doublets.wordlists.numbers import is_number
from doublets.wordlists.several import holds_words, with_last_parted
from doublets.wordlists.tables import ALL, LINES, MAX_CHOICES, Doubt, Row, Table

# Parts of speech, each perhaps with a learner's level: `n., v. B1`.
_TAG = re.compile(rf"(?i)(?:\(?{PART_OF_SPEECH}\b\.?\)?(?:,? [ABC][12])?,? ?)++")
_NAME = re.compile(r"[^\W\d]\S*+(?: \S++)?")  # One or two words, as a column's name may be.


def run_of_words(table: Table) -> Table | None:
    """Return the cells as one column if they are a run. Raise a Doubt if they only may be."""
    if table.header or table.keyed or len(table.columns) == 1:
        return None
    if any(map(is_number, table.cells())):
        return None
    rows = [tuple(with_last_parted(row)) for _, row in table.rows()]
    shortest_run = 2 if table.is_typed() else 3
    if not any(len(row) >= shortest_run and are_words(row[1:]) for row in rows):
        return None
    later_cells = (text for row in rows for text in row[1:])
    if _has_no_columns(table, rows) and not are_known(rows[0]) and are_words(later_cells):
        may_have_header = table.spreadsheet and len(rows[0]) == 1
        return Table(
            [[text for row in rows for text in row]],
            header=None if may_have_header else (),
            separator=table.separator,
            spreadsheet=table.spreadsheet,
            titles=table.titles,
        )
    # Some row would be a run if it stood alone, so only a header can show that this is a table.
    if list_header(table, None) is None:
        raise column_doubt(table, [i for i, cells in enumerate(table.columns) if any(cells)])
    return None


def column_doubt(table: Table, places: list[int]) -> Doubt:
    """Return the Doubt that offers these columns, and all of them together."""
    choices = [str(place + 1) for place in places[:MAX_CHOICES]]
    choices.append(ALL)
    are_lone = table.widths.count(1) > len(table.widths) / 2
    if are_lone and not table.header:
        choices.append(LINES)
    names = possible_header(table)
    doubt = Doubt("list_has_columns", choices, names=names)
    if names:
        row = table.first_row()
        doubt.header_columns = [row[i] for i in places[:MAX_CHOICES] if i < len(row) and row[i]]
    return doubt


def possible_header(table: Table) -> str:
    """Return the first row as a message shows it, if it could be a header as well as words."""
    if table.header is not None or table.keyed or table.separator not in (",", ";", "|", "\t"):
        return ""
    cells = list(filter(None, table.first_row()))
    if len(cells) < 2 or not all(map(_NAME.fullmatch, cells)):
        return ""
    return quoted(", ".join(cells))


def are_words(cells: Iterable[str]) -> bool:
    """Say whether cells are mostly words. Parts of speech do not count."""
    return mostly(lambda text: holds_word(text) and not _TAG.fullmatch(text), cells)


def are_word_lists(cells: Iterable[str]) -> bool:
    """Say whether cells mostly hold one word or several. Parts of speech do not count."""
    return mostly(lambda text: holds_words(text) and not _TAG.fullmatch(text), cells)


def are_tags(cells: Iterable[str]) -> bool:
    """Say whether cells are mostly parts of speech."""
    return mostly(_TAG.fullmatch, cells)


def _has_no_columns(table: Table, rows: list[Row]) -> bool:
    """Say whether rows are a single line, are typed and do not line up, or hold words all alike."""
    if len(rows) == 1:
        return True
    widths = [len(row) for row in rows if len(row) > 1]
    is_ragged = len(set(widths)) > 1 or len(widths) <= len(rows) / 2
    if table.is_typed() and is_ragged:
        return True
    return max(widths) > 2 and are_alike(text for row in rows for text in row)
