"""The rows of each visible sheet of an xlsx workbook."""

import io
import warnings
from collections.abc import Sequence
from dataclasses import replace

from doublets.errors import InputError
from doublets.wordlists import limits
from doublets.wordlists.decoding import plain
from doublets.wordlists.rows.lines import table_in
from doublets.wordlists.table import Row, Table, cell_text

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def is_workbook(data: bytes) -> bool:
    """Say whether `data` is in a container that a workbook might use."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets_in(data: bytes) -> dict[str, list[Row]]:
    """Return the rows of each sheet by its name. Blank rows stay, so that rows keep count."""
    if data.startswith(_OLD_OFFICE):
        raise InputError(
            "it is an old or password-protected Office file (.xls or .doc); "
            "save it as .xlsx or CSV, with no password"
        )
    try:
        _check_archive(data)
        return _sheets(data)
    except InputError:
        raise
    except Exception:
        # A damaged workbook can raise nearly anything, from zip, XML or openpyxl itself.
        raise InputError("the xlsx workbook or zip file is damaged or cut short") from None


def sheet_table(name: str, rows: list[Row], column: str | None) -> Table:
    """Return a sheet as a table."""
    rows = [row if not "".join(row).startswith("# ") or row[0] == "#" else () for row in rows]
    used = {index for row in rows for index, text in enumerate(row) if text}
    if used == {0}:
        # Text that was pasted into one column still has its numbering and separators.
        text = "\n".join("".join(row) for row in rows)
        return replace(table_in(text, ".xlsx", column), name=name)
    return Table(list(filter(any, rows)), name=name, spreadsheet=True)


def _check_archive(data: bytes) -> None:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        names = archive.namelist()
    if "word/document.xml" in names:
        raise InputError("it is a Word document (.docx); save it as plain text")
    if "content.xml" in names:
        raise InputError("it is an OpenDocument file; save it as .xlsx, CSV or plain text")
    if not any(name.startswith("xl/") for name in names):
        raise InputError("it is a zip archive; unpack it and name the list inside")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    rows = cells = 0
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            # The size that a sheet declares is often wrong.
            sheet.reset_dimensions()
            sheets[sheet.title] = []
            for values in sheet.iter_rows(values_only=True):
                row = _row(values)
                rows, cells = rows + 1, cells + len(row)
                limits.check_words(rows)
                limits.check_cells(cells)
                sheets[sheet.title].append(row)
    return sheets


def _row(values: Sequence[object]) -> Row:
    """Return cells up to the last with a value. Formatting alone can stretch a row to 16,384."""
    cells: list[str] = []
    left = len(values) - values.count(None)
    for value in values:
        if not left:
            break
        left -= value is not None
        cells.append("" if value is None else plain(cell_text(value)).strip())
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)
