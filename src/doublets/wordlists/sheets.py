"""The rows of each visible sheet of an xlsx, xls or OpenDocument workbook."""

import datetime
import io
import re
import zipfile
import zlib
from typing import Any

from doublets.errors import InputError
from doublets.text import printable
from doublets.wordlists.cells import cell_text
from doublets.wordlists.names import role_of
from doublets.wordlists.source import check_size
from doublets.wordlists.tables import Table, check_cells, table_of

_XLSX_TAG = re.compile(rb"<(?:\w+:)?(row|c)\b([^>]*+)>")
_XLSX_PLACE = re.compile(rb"""\br=["']([A-Za-z]{0,3})(\d{1,9})""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*+)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")
_UNSAVED = re.compile(
    rb'<c r="(\w++)"(?![^>]*t="str")[^>]*+><f\b[^<]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def sheets_in(data: bytes) -> tuple[dict[str, Table], list[str]]:
    """Return each sheet by its name, and the cells whose formulas have no value."""
    import python_calamine as calamine

    unsaved = _measured(data) if data.startswith(b"PK") else []
    try:
        book = calamine.load_workbook(io.BytesIO(data))
        sheets = {
            about.name: book.get_sheet_by_name(about.name, load_merged_cells=False)
            for about in book.sheets_metadata
            if about.visible == calamine.SheetVisibleEnum.Visible
            and about.typ == calamine.SheetTypeEnum.WorkSheet
        }
        # An .xls file cannot be measured until it is open.
        check_cells(sum((s.end[0] + 1) * (s.end[1] + 1) for s in sheets.values() if s.end))
        values = {
            name: sheet.to_python(skip_empty_area=False, preserve_errors=True)
            for name, sheet in sheets.items()
        }
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        raise InputError("file_not_workbook", detail=printable(str(error)[:100])) from None
    return {name: _table(name, rows) for name, rows in values.items()}, unsaved


def _table(name: str, values: list[list[Any]]) -> Table:
    rows = [() if str(row[0]).startswith("# ") else tuple(map(_cell, row)) for row in values]
    table = table_of(rows, separator="\t", spreadsheet=True)
    table.aside = role_of(name.replace(" ", "")) == "aside"
    if len(used := list(filter(any, table.columns))) == 1:  # It may be text that was pasted in.
        table.text = "\n".join(used[0])
    return table


def _cell(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if isinstance(value, bool):
        value = str(value).lower()
    return "" if value == "" else cell_text(getattr(value, "value", value))  # An error has a value.


def _measured(data: bytes) -> list[str]:
    """Refuse an archive that is no workbook or is too large, and return its unsaved formulas."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()))
            names = archive.namelist()
            is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
            if "word/document.xml" in names or ("content.xml" in names and not is_ods):
                raise InputError("file_is_document", kind="a Word or OpenDocument text")
            if "xl/workbook.bin" in names:
                raise InputError("file_not_workbook", detail="it is a binary .xlsb file")
            if not is_ods and not any(name.lower().endswith("workbook.xml") for name in names):
                raise InputError("file_is_packed", kind="a zip archive")
            parts = [archive.read(name) for name in names if name.lower().endswith(".xml")]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, NotImplementedError):
        raise InputError("file_damaged", kind="workbook or zip") from None
    sheets = parts if is_ods else [xml for xml in parts if b"sheetData" in xml]
    # A sheet is held as a rectangle, so one far-off cell can ask for any amount of memory.
    check_cells(sum(map(_ods_area if is_ods else _xlsx_area, sheets)))
    return [place.decode() for xml in sheets if b"<f" in xml for place in _UNSAVED.findall(xml)]


def _xlsx_area(xml: bytes) -> int:
    """Return the number of cells from A1 to the last row and column that have a value."""
    row = column = height = width = 0
    for match in _XLSX_TAG.finditer(xml):
        tag, attributes = match.groups()
        row, column = (row + 1, 0) if tag == b"row" else (row, column + 1)
        if place := _XLSX_PLACE.search(attributes):
            row, column = int(place[2]), 0
            for letter in place[1].upper():
                column = 26 * column + letter - 64
        if tag == b"c" and not attributes.endswith(b"/") and not xml.startswith(b"</", match.end()):
            height, width = max(height, row), max(width, column)
    return height * width


def _ods_area(xml: bytes) -> int:
    area = row = column = height = width = 0
    for match in _ODS_TAG.finditer(xml):
        tag, attributes = match.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            area, row, height, width = area + height * width, 0, 0, 0
        row, column = (row + repeats, 0) if tag == b"table-row" else (row, column + repeats)
        if b"value-type" in attributes or b"formula" in attributes:
            height, width = row, max(width, column)
    return area + height * width
