"""An editor's spreadsheet of days: a row for each, with its date, start, end and caption."""

import datetime
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.day import Day
from doublets.puzzles.schedule_file import parsed_date
from doublets.text import spreadsheet_text
from doublets.wordlists import read_table
from doublets.wordlists.source import Readable

_ORDERS = ("%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %m %d")
_MIDNIGHT = re.compile(r"[ T]0?0:00(:00(\.0+)?)?Z?$")

Row = tuple[datetime.date, Day]


def read_days(source: Readable, encoding: str | None) -> Iterator[tuple[int, Row | Reason]]:
    """Yield each row's line, with its date and day as they were typed, or else what is wrong."""
    rows = read_table(source, ["date", "start", "end"], optional=["caption"], encoding=encoding)
    dates = _in_one_order(row.cells["date"] for row in rows if not row.error)
    for line, cells, error in rows:
        text, caption = cells["date"], cells["caption"]
        if caption[1:] and spreadsheet_text(caption[1:]) == caption:
            caption = caption[1:]  # as `schedule --list --csv` guarded it
        day = Day(cells["start"], cells["end"], caption=caption or None)
        try:
            yield line, error or (dates.get(text) or parsed_date(_MIDNIGHT.sub("", text)), day)
        except InputError as wrong:
            yield line, wrong.reason


def _in_one_order(texts: Iterable[str]) -> dict[str, datetime.date]:
    """Return the dates of a column that can be read in just one way, and otherwise none.

    A spreadsheet saves dates as its country writes them, and 21/06/2027 settles 01/07/2027.
    """
    parts = {text: re.sub(r"\W+", " ", _MIDNIGHT.sub("", text)) for text in texts}
    readings = set()
    for order in _ORDERS:
        with suppress(ValueError):
            readings.add(tuple(datetime.datetime.strptime(p, order).date() for p in parts.values()))
    return dict(zip(parts, readings.pop(), strict=True)) if len(readings) == 1 else {}
