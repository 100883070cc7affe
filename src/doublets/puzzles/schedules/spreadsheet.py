"""An editor's spreadsheet of days: a row for each, with its date, start, end and caption."""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from doublets.arguments import File
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.schedules.day import Day
from doublets.puzzles.schedules.document import parsed_date
from doublets.text import spreadsheet_text
from doublets.wordlists import read_table

_ORDERS = ("%Y %m %d", "%y %m %d", "%d %m %Y", "%d %m %y", "%m %d %Y", "%m %d %y")
_WITH_MONTH_NAMED = [
    f"{order} {year}" for order in ("%d %B", "%B %d", "%d %b", "%b %d") for year in ("%Y", "%y")
]
# A weekday, the ending of "21st", and the midnight that a spreadsheet gives a date.
_TRIMMINGS = re.compile(
    r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+|(?<=\d)(st|nd|rd|th)\b|[ T]0?0:00(:00(\.0+)?)?Z?$"
)

Row = tuple[datetime.date, Day]


def read_days(source: File, encoding: str | None) -> Iterator[tuple[int, Row | Reason]]:
    """Yield each row's line, with its date and day as they were typed, or else what is wrong."""
    rows = read_table(source, ["date", "start", "end"], optional=["caption"], encoding=encoding)
    dates = _dates({row.cells["date"] for row in rows if not row.error})
    for line, cells, error in rows:
        date, caption = error or dates[cells["date"]], cells["caption"]
        if caption[1:] and spreadsheet_text(caption[1:]) == caption:
            caption = caption[1:]  # as `schedule --list --csv` guarded it
        day = Day(cells["start"], cells["end"], caption=caption or None)
        yield line, date if isinstance(date, Reason) else (date, day)


def _dates(column: Collection[str]) -> Mapping[str, datetime.date | Reason]:
    """Return each cell's date, or why it has none.

    A spreadsheet saves dates as its country writes them, so the order is the one that fits the most
    cells: 21/06/2027 settles 01/07/2027. Where orders tie, they must agree on a cell. A date that
    names its month needs no settling.
    """
    dates: dict[str, datetime.date | Reason] = {}
    parts = {}
    for text in column:
        bare = _TRIMMINGS.sub("", text)
        try:
            dates[text] = parsed_date(bare)
        except InputError as error:
            dates[text], parts[text] = error.reason, re.sub(r"\W+", " ", bare).strip()
    readings = [dict(_read_as(order, parts)) for order in _ORDERS]
    most = max(map(len, readings))
    for text in parts:
        found = {reading.get(text) for reading in readings if len(reading) == most}
        if len(found) > 1:
            dates[text] = Reason("date_in_doubt", text=text[:40])
        elif date := found.pop():
            dates[text] = date
    return dates | {text: d for order in _WITH_MONTH_NAMED for text, d in _read_as(order, parts)}


def _read_as(order: str, parts: Mapping[str, str]) -> Iterator[tuple[str, datetime.date]]:
    for text, spaced in parts.items():
        with suppress(ValueError):
            yield text, datetime.datetime.strptime(spaced, order).date()
