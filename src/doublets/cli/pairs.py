"""`solve --pairs`: a row of output for each row of a file, as CSV or JSON Lines."""

import csv
import sys
from collections.abc import Callable

from doublets.cli.output import say_json
from doublets.errors import InputError
from doublets.ladders.answers import Answer
from doublets.text import counted, spreadsheet_text
from doublets.wordlists import read_pairs

_COLUMNS = ("line", "start", "end", "moves", "count", "ladder", "proven", "reason", "error")


def say_pairs(path: str, answer: Callable[[str, str], Answer], as_json: bool) -> None:
    """Answer each row in turn. Bad rows keep their places, and are raised together at the end."""
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    bad = []
    for number, row in enumerate(read_pairs(path)):
        found: dict[str, object] = {"line": row.line, "start": row.start, "end": row.end}
        try:
            if row.error:
                raise InputError(row.error)
            found |= vars(answer(row.start, row.end))
        except InputError as error:
            found["error"] = str(error)
            bad.append(row.line)
        if as_json:
            say_json({column: found.get(column) for column in _COLUMNS}, one_line=True)
        else:
            sheet.writerows(
                [_COLUMNS] * (number == 0) + [tuple(_cell(found.get(c)) for c in _COLUMNS)]
            )
    if bad:
        raise InputError(
            f"{counted(len(bad), 'row')} could not be used, the first on line {bad[0]}."
        )


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        value = " ".join(value)
    return "" if value is None else spreadsheet_text(str(value))
