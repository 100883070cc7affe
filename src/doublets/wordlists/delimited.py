"""A text that is known to be a table: a .csv or .tsv file.

Only its separator and its quotes have a meaning. A colon, dash or bracket is part of a cell.
The exception is a file of typed lines with labels, such as `Week 1: cat, hat`, which is text.
"""

import re

from doublets.wordlists.cells import CELL_BREAK, mostly
from doublets.wordlists.forms import split_row
from doublets.wordlists.lines import row_text, rows_of
from doublets.wordlists.tables import Table, table_of

_SEPARATORS = "\t,;|"
_SAMPLE = 100_000  # characters that are searched for the separator
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)')  # Excel's first line
_NOT_SEPARATORS = re.compile(r'"[^"]*+"|(?<=\d),(?=\d)')  # text in quotes, and a decimal comma


def csv_table(text: str) -> Table:
    """Return a file's table. If it has no columns, it has `text` that is still to be read."""
    separator = _separator_in(text[:_SAMPLE])
    if separator:
        table = delimited_table(text, separator)
        table.spreadsheet = True
        has_labels = table.is_typed() and mostly(lambda cell: ": " in cell, table.columns[0])
        if not has_labels:
            return table
    if '"' in text:
        cells = ("\t".join(split_row(row, "\t")) for row in rows_of(text))
        text = "\n".join(cells).replace(CELL_BREAK, "\n")
    return Table([[]], text=text, spreadsheet=True)


def delimited_table(text: str, separator: str) -> Table:
    """Return a text's rows, parted at a separator. Comments become blank rows."""
    rows = [split_row(row_text(row), separator) for row in rows_of(text)]
    spaced = f"{separator} "
    is_typed = separator in ",;" and spaced in text and not re.search(rf"{separator}\S", text)
    return table_of(rows, separator=spaced if is_typed else separator)


def _separator_in(text: str) -> str:
    """Return the separator that the most rows have, or "" if fewer than half have any.

    >>> _separator_in("cold;icy, cool"), _separator_in('1,"cat; hat"'), _separator_in('"a, b"')
    (';', ',', '')
    """
    if named := _NAMED_SEPARATOR.match(text):
        return named[1]
    rows = [_NOT_SEPARATORS.sub("", row_text(row)) for row in rows_of(text)]
    counts = {mark: sum(mark in row for row in rows) for mark in _SEPARATORS}
    most = max(counts.values())
    if most == 0 or most < (len(rows) - rows.count("")) / 2:
        return ""
    tied = [mark for mark in _SEPARATORS if counts[mark] == most]
    if "\t" in tied:
        return "\t"
    # Of marks that are equally common, take the first that has no space after it, as prose would.
    first = re.search(f"[{''.join(tied)}](?! )", "\n".join(rows))
    return first[0] if first else tied[0]
