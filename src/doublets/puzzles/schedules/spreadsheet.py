"""An editor's spreadsheet of days: a row for each, with its date, start, end and caption."""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming
from doublets.messages.reasons import Reason
from doublets.puzzles.schedules.day import Day
from doublets.puzzles.schedules.document import parsed_date
from doublets.text import spreadsheet_text
from doublets.wordlists import TableRow, read_table

# The ways to read a date once only spaces stand between its parts.
_NUMBERED = ("%Y %m %d", "%y %m %d", "%d %m %Y", "%d %m %y", "%m %d %Y", "%m %d %y")
_WITH_MONTH_NAMED = [
    f"{order} {year}" for order in ("%d %B", "%B %d", "%d %b", "%b %d") for year in ("%Y", "%y")
]
# A weekday, the ending of "21st", and the midnight that a spreadsheet gives a date.
_TRIMMINGS = re.compile(
    r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+|(?<=\d)(st|nd|rd|th)\b|[ T]0?0:00(:00(\.0+)?)?Z?$"
)
# A spreadsheet keeps a date as a count of days from 1900, and saves that if the cell is a number.
_DAY_NUMBER = re.compile(r"\d\d[, ]?\d{3}(?:[.,]\d{1,12})?")

Row = tuple[datetime.date, Day]


def read_days(
    source: File, encoding: str | None, language: str | None, notes: list[Reason]
) -> Iterator[tuple[int, Row | Reason]]:
    """Yield each row's line, with its date and day as they were typed, or else what is wrong.

    What there is to say about how the file was read is added to `notes`.
    """
    for line, date, cells in dated_rows(source, ["caption"], encoding, language, notes):
        if isinstance(date, Reason):
            yield line, date
        else:
            day = Day(cells["start"], cells["end"], caption=cells["caption"] or None)
            yield line, (date, day)


def dated_rows(
    source: File,
    optional: Sequence[str],
    encoding: str | None,
    language: str | None,
    notes: list[Reason],
) -> Iterator[tuple[int, datetime.date | Reason, dict[str, str]]]:
    """Yield each row's line, its date or else what is wrong, and its cells by their columns."""
    rows = read_table(
        source,
        ["date", "start", "end"],
        optional=optional,
        encoding=encoding,
        language=language,
        notes=notes,
    )
    with errors_naming(source):
        _refuse_day_numbers(rows)
    dates = _dates({row.cells["date"] for row in rows if not row.error})
    for line, cells, error in rows:
        texts = {column: _without_guard(cells[column]) for column in optional}
        yield line, error or dates[cells["date"]], cells | texts


def _refuse_day_numbers(rows: list[TableRow]) -> None:
    """Refuse a table whose dates were saved as numbers, and say so only once."""
    for line, cells, _ in rows:
        if _DAY_NUMBER.fullmatch(cells["date"]):
            raise InputError("date_is_a_number", line=line, text=cells["date"])


def _without_guard(caption: str) -> str:
    """Take off the apostrophe that `schedule --list --csv` puts before a would-be formula."""
    rest = caption[1:]
    return rest if rest and spreadsheet_text(rest) == caption else caption


def _dates(column: Collection[str]) -> Mapping[str, datetime.date | Reason]:
    """Return each cell's date, or why it has none.

    A spreadsheet saves dates as its country writes them, so the order is the one that fits the most
    cells: 21/06/2027 settles 01/07/2027. Where orders tie, they must agree on a cell. A date that
    names its month needs no settling.
    """
    dates: dict[str, datetime.date | Reason] = {}
    unsettled = {}  # the cells that are not written year first, each with spaces between its parts
    for text in column:
        bare = _TRIMMINGS.sub("", text)
        try:
            dates[text] = parsed_date(bare)
        except InputError as error:
            dates[text] = error.reason
            unsettled[text] = re.sub(r"\W+", " ", bare).strip()
    readings = [_read_as(order, unsettled) for order in _NUMBERED]
    most = max(map(len, readings))
    best_readings = [reading for reading in readings if len(reading) == most]
    for text in unsettled:
        found = {reading.get(text) for reading in best_readings}
        date = next(iter(found))
        if len(found) > 1:
            dates[text] = Reason("date_in_doubt", text=text[:40])
        elif date is not None:
            dates[text] = date
    for order in _WITH_MONTH_NAMED:
        dates |= _read_as(order, unsettled)
    return dates


def _read_as(order: str, cells: Mapping[str, str]) -> dict[str, datetime.date]:
    """Return the date of each cell that can be read in one order."""
    dates = {}
    for text, spaced in cells.items():
        with suppress(ValueError):
            dates[text] = datetime.datetime.strptime(spaced, order).date()
    return dates
