"""Stimuli in the terminal, and as CSV."""

import csv
import sys
from collections.abc import Sequence

from doublets.analysis.stimuli import Stimulus
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import some, table
from doublets.cli.display.voice import shown
from doublets.text import spreadsheet_text


def show_stimuli(rows: Sequence[Stimulus], name: str) -> None:
    """Print a row for each string, measured in the dictionary called `name`."""
    say(styled(name, bold=True))
    say()
    header = ("string", "listed", "N", "OLD20", "neighbours", "their familiarity")
    cells = [
        (
            *(shown(row.word), "yes" if row.listed else "no", row.n, row.old20),
            *(some(row.neighbours, 5), row.neighbour_familiarity),
        )
        for row in rows
    ]
    columns = len(header) - all(row.neighbour_familiarity is None for row in rows)
    table([row[:columns] for row in cells], "llrrlr"[:columns], header[:columns])


def say_csv(rows: Sequence[Stimulus]) -> None:
    """Print the rows, with an empty cell for a figure that a string lacks."""
    sheet = csv.DictWriter(sys.stdout, Stimulus._fields, lineterminator="\n")
    sheet.writeheader()
    for row in rows:
        cells = {
            "word": spreadsheet_text(row.word),
            "listed": "TRUE" if row.listed else "FALSE",  # as R reads them
            "neighbours": " ".join(row.neighbours),
        }
        sheet.writerow(row._asdict() | cells)
