"""The rows of each visible sheet of an xlsx, xls or OpenDocument workbook."""

import datetime
import io
import re
import zipfile
import zlib
from posixpath import basename
from string import digits
from typing import Any

from doublets.errors import InputError
from doublets.text import printable
from doublets.wordlists.cells import CELL_BREAK, cell_lines, cell_text
from doublets.wordlists.locales import boolean_words
from doublets.wordlists.names import role_of
from doublets.wordlists.source import check_unpacked_size
from doublets.wordlists.tables import Row, Table, check_cells, table_of

_XLSX_TAG = re.compile(rb"<(?:\w+:)?(row|c)\b([^>]*+)>")  # the start of a row or a cell
_XLSX_PLACE = re.compile(rb"""\br=["']([A-Za-z]{0,3})(\d{1,9})""")  # r="B7", or a row's r="7"
_XLSX_UNSAVED = re.compile(  # a cell that has a formula and no value
    rb'<c r="([A-Za-z]{1,3}\d{1,9})"(?![^>]*t="str")[^>]*+>'
    rb"<f\b[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>"
)
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*+)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")


def sheets_in(data: bytes, language: str) -> tuple[dict[str, Table], list[str]]:
    """Return each sheet by its name, and the places of any formulas that have no value."""
    import python_calamine as calamine

    unsaved = _check_archive(data) if data.startswith(b"PK") else {}
    try:
        book = calamine.load_workbook(io.BytesIO(data))
        sheets = {
            about.name: book.get_sheet_by_name(about.name, load_merged_cells=False)
            for about in book.sheets_metadata
            if about.visible == calamine.SheetVisibleEnum.Visible
            and about.typ == calamine.SheetTypeEnum.WorkSheet
        }
        # An .xls file cannot be measured until it is open.
        corners = [sheet.end for sheet in sheets.values() if sheet.end]
        check_cells(sum((row + 1) * (column + 1) for row, column in corners))
        values = {
            name: sheet.to_python(skip_empty_area=False, preserve_errors=True)
            for name, sheet in sheets.items()
        }
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # When calamine's Rust panics, the error is not an Exception.
        raise InputError("file_not_workbook", detail=printable(str(error)[:100])) from None
    booleans = boolean_words(language)
    rows = {name: [_row(row, booleans) for row in sheet] for name, sheet in values.items()}
    tables = {name: _table(name, rows[name], unsaved.get(name, [])) for name in rows}
    return tables, [cell for cells in unsaved.values() for cell in cells]


def _table(name: str, rows: list[Row], unsaved: list[str]) -> Table:
    table = table_of(rows, separator="\t", spreadsheet=True)
    table.aside = role_of(name.replace(" ", "")) == "aside"
    for cell in unsaved:
        place = _column_number(cell.rstrip(digits).encode()) - 1
        table.unsaved.setdefault(place, []).append(cell)
    used = [place for place, column in enumerate(table.columns) if any(column)]
    if len(used) == 1:  # It may be text that was pasted in, so it is read as text.
        table.text = "\n".join(table.columns[used[0]]).replace(CELL_BREAK, "\n")
        table.unsaved = {0: table.unsaved.get(used[0], [])}
    return table


def _row(values: list[Any], booleans: dict[bool, str]) -> Row:
    if str(values[0]).startswith("# "):  # A comment.
        return ()
    return tuple(booleans[value] if isinstance(value, bool) else _cell(value) for value in values)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value if not value or value.isalnum() else cell_lines(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return cell_text(getattr(value, "value", value))  # An error such as #N/A has its text there.


def _check_archive(data: bytes) -> dict[str, list[str]]:
    """Refuse an archive that is no workbook or too large. Return each sheet's unsaved formulas."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked_size(sum(member.file_size for member in archive.infolist()))
            names = archive.namelist()
            is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
            _refuse_other_archives(names, is_ods=is_ods)
            parts = {n: archive.read(n) for n in names if n.lower().endswith((".xml", ".rels"))}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, NotImplementedError):
        raise InputError("file_damaged", kind="workbook or zip") from None
    # A sheet is held as a rectangle, so one far-off cell can ask for any amount of memory.
    if is_ods:
        check_cells(sum(map(_ods_area, parts.values())))
        return {}
    sheets = {path: xml for path, xml in parts.items() if b"sheetData" in xml}
    check_cells(sum(map(_xlsx_area, sheets.values())))
    unsaved = {path: _XLSX_UNSAVED.findall(xml) for path, xml in sheets.items() if b"<f" in xml}
    if not any(unsaved.values()):
        return {}
    titles = _sheet_names(parts)
    return {
        titles.get(basename(path), path): [cell.decode() for cell in cells]
        for path, cells in unsaved.items()
    }


def _sheet_names(parts: dict[str, bytes]) -> dict[str, str]:
    """Return the name of each sheet of an xlsx file, by the name of its part: sheet1.xml."""
    from xml.etree.ElementTree import ParseError, fromstring

    by_name = {basename(path).lower(): xml for path, xml in parts.items()}
    try:
        links = fromstring(by_name["workbook.xml.rels"])
        files = {link.get("Id"): basename(link.get("Target", "")) for link in links}
        return {
            files[value]: sheet.get("name", "")
            for sheet in fromstring(by_name["workbook.xml"]).iterfind(".//{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
    except (ParseError, LookupError, ValueError):
        raise InputError("file_damaged", kind="workbook or zip") from None


def _refuse_other_archives(names: list[str], *, is_ods: bool) -> None:
    if "word/document.xml" in names or ("content.xml" in names and not is_ods):
        raise InputError("file_is_document", kind="a Word or OpenDocument text")
    if "xl/workbook.bin" in names:
        raise InputError("file_not_workbook", detail="it is a binary .xlsb file")
    if not is_ods and not any(name.lower().endswith("workbook.xml") for name in names):
        raise InputError("file_is_packed", kind="a zip archive")


def _xlsx_area(xml: bytes) -> int:
    """Return the number of cells from A1 to the last row and column that have a value."""
    row = column = height = width = 0
    for match in _XLSX_TAG.finditer(xml):
        tag, attributes = match.groups()
        if place := _XLSX_PLACE.search(attributes):
            row = int(place[2])
            column = _column_number(place[1])
        elif tag == b"row":
            row += 1
            column = 0
        else:
            column += 1
        is_empty = attributes.endswith(b"/") or xml.startswith(b"</", match.end())
        if tag == b"c" and not is_empty:
            height = max(height, row)
            width = max(width, column)
    return height * width


def _column_number(letters: bytes) -> int:
    """Return 1 for column A, and 27 for AA."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + (letter - ord("A") + 1)
    return number


def _ods_area(xml: bytes) -> int:
    """Return the same count for OpenDocument, which has all its sheets in one file."""
    earlier_sheets = row = column = height = width = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        repeated = _ODS_REPEATS.search(attributes)
        repeats = int(repeated[1]) if repeated else 1
        if tag == b"table":
            earlier_sheets += height * width
            row = height = width = 0
        elif tag == b"table-row":
            row += repeats
            column = 0
        else:
            column += repeats
        if b"value-type" in attributes or b"formula" in attributes:
            height = row
            width = max(width, column)
    return earlier_sheets + height * width
