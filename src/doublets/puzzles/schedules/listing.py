"""A schedule's days as a CSV file that Excel opens rightly, and that `put_days` reads back."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import fields

from doublets.arguments import checked_items
from doublets.files import Target, extension_of, write_file
from doublets.puzzles.schedules.day import ListedDay
from doublets.text import spreadsheet_text

COLUMNS = tuple(column.name for column in fields(ListedDay))


def write_listing(days: Iterable[ListedDay], path: Target) -> None:
    """Write the days that `Schedule.listed` gives to a .csv file."""
    days = checked_items(days, ListedDay, "listed day")
    write_table(path, COLUMNS, (vars(day).values() for day in days))


def write_table(path: Target, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Write a .csv file. It begins with a byte order mark, by which Excel knows UTF-8."""
    extension_of(path, [".csv"])
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(header)
    sheet.writerows(map(_cell, row) for row in rows)
    write_file(path, text.getvalue().encode("utf-8-sig"))


def _cell(value: object) -> object:
    """Return a cell that is no formula. A ladder has spaces between its words."""
    if isinstance(value, tuple):
        value = " ".join(value)
    return spreadsheet_text(value) if isinstance(value, str) else value
