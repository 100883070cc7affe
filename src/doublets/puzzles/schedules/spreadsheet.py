"""An editor's spreadsheet of days: a row for each, with its date, start, end and caption."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming, name_of
from doublets.messages.reasons import Reason
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.schedules.document import parsed_date, whole_number
from doublets.puzzles.schedules.garbling import is_copy, misreading_in
from doublets.text import printable, spreadsheet_text
from doublets.wordlists.names import places_of
from doublets.wordlists.records import HeadedRow, read_headed_table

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

_ENDS = ("start", "end")
_CLUED_COLUMN = re.compile(r"(?i)(rung|clue)[\W_]?[1-5]")

Row = tuple[datetime.date, Day]
Cells = dict[str, str]  # a row's texts, by the names of their columns


def read_days(
    source: File, encoding: str | None, language: str | None, notes: list[Reason], days: Days
) -> Iterator[tuple[int, Row | Reason]]:
    """Yield each row's line, with its date and day as they were typed, or else what is wrong.

    What there is to say about how the file was read is added to `notes`. `days` are those that
    the schedule has now.
    """
    stored = {
        date: {"start": day.start, "end": day.end, "caption": day.caption or ""}
        for date, day in days.items()
    }
    for row, date in dated_rows(source, ["caption"], encoding, language, notes, stored):
        if any(map(is_clued_column, row.headed)):
            raise InputError("table_is_clued", name=name_of(source))
        yield row.line, date if isinstance(date, Reason) else (date, _day(row))


def is_clued_column(name: str) -> bool:
    """Say whether a header's name is that of a clued day's rung or clue."""
    return _CLUED_COLUMN.fullmatch(name.strip()) is not None


def _day(row: HeadedRow) -> Day:
    """Return a row's day. An empty cell under "caption" asks for none, as "" does."""
    caption = row.cells["caption"]
    says_caption = bool(caption or places_of("caption", row.headed))
    figures = {name.strip().lower(): whole_number(text) for name, text in row.headed.items()}
    return Day(
        row.cells["start"],
        row.cells["end"],
        par=figures.get("par"),
        caption=caption if says_caption else None,
        everyday=figures.get("everyday"),
    )


def dated_rows(
    source: File,
    optional: Sequence[str],
    encoding: str | None,
    language: str | None,
    notes: list[Reason],
    stored: Mapping[datetime.date, Cells],
) -> Iterator[tuple[HeadedRow, datetime.date | Reason]]:
    """Yield each row, with its date or else what is wrong.

    `stored` has the cells of the days that the schedule has now. A table that began as a list of
    those is read by their light, to undo what a spreadsheet did to its dates and its text.
    """
    rows = read_headed_table(
        source,
        ["date", "start", "end"],
        optional=optional,
        encoding=encoding,
        language=language,
        notes=notes,
    )
    with errors_naming(source):
        _refuse_day_numbers(rows)
    dates = _dates([row.cells for row in rows if not row.error], stored)
    for row in rows:
        date = row.error or dates[row.cells["date"]]
        if isinstance(date, Reason):
            yield row, date
            continue
        was = stored.get(date, {})
        try:
            texts = {column: _text(row.cells[column], was.get(column, "")) for column in optional}
        except InputError as garbled:
            yield row, garbled.reason
        else:
            yield row._replace(cells=row.cells | texts), date


def _text(cell: str, stored: str) -> str:
    """Return a cell's text: the stored one, if it is only a copy. Refuse other garbled text."""
    text = _without_guard(cell)
    if is_copy(text, stored):
        return stored
    if misreading := misreading_in(text):
        word, meant = misreading
        raise InputError("garbled_text", text=printable(word[:40]), meant=printable(meant[:40]))
    return text


def _refuse_day_numbers(rows: list[HeadedRow]) -> None:
    """Refuse a table whose dates were saved as numbers, and say so only once."""
    for row in rows:
        if _DAY_NUMBER.fullmatch(row.cells["date"]):
            raise InputError("date_is_a_number", line=row.line, text=row.cells["date"])


def _without_guard(caption: str) -> str:
    """Take off the apostrophe that `schedule --list --csv` puts before a would-be formula."""
    rest = caption[1:]
    return rest if rest and spreadsheet_text(rest) == caption else caption


def _dates(
    rows: Sequence[Cells], stored: Mapping[datetime.date, Cells]
) -> Mapping[str, datetime.date | Reason]:
    """Return the date of each text in the rows' column of dates, or why it has none.

    A spreadsheet saves dates as its country writes them, so the order is the one that fits the most
    cells: 21/06/2027 settles 01/07/2027. Of orders that tie, it is the one that finds the most
    pairs already on their dates. Any that still tie must agree on a cell. A date that names its
    month needs no settling.
    """
    dates: dict[str, datetime.date | Reason] = {}
    unsettled = {}  # the cells that are not written year first, each with spaces between its parts
    for text in {row["date"] for row in rows}:
        bare = _TRIMMINGS.sub("", text)
        try:
            dates[text] = parsed_date(bare)
        except InputError as error:
            dates[text] = error.reason
            unsettled[text] = re.sub(r"\W+", " ", bare).strip()
    readings = [_read_as(order, unsettled) for order in _NUMBERED]
    fits = [(len(reading), _rows_in_place(rows, reading, stored)) for reading in readings]
    best_readings = [each for each, fit in zip(readings, fits, strict=True) if fit == max(fits)]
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


def _rows_in_place(
    rows: Sequence[Cells],
    reading: Mapping[str, datetime.date],
    stored: Mapping[datetime.date, Cells],
) -> int:
    """Count the rows whose pair is already on the date that a reading gives them."""
    count = 0
    for row in rows:
        date = reading.get(row["date"])
        if date is None or date not in stored:
            continue
        if all(row[end].lower() == stored[date][end] for end in _ENDS):
            count += 1
    return count


def _read_as(order: str, cells: Mapping[str, str]) -> dict[str, datetime.date]:
    """Return the date of each cell that can be read in one order."""
    dates = {}
    for text, spaced in cells.items():
        with suppress(ValueError):
            dates[text] = datetime.datetime.strptime(spaced, order).date()
    return dates
