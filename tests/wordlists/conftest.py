import io

import pytest

from doublets.wordlists import read_word_list


@pytest.fixture(scope="session")
def file():
    """Make an open file with a name, from text or bytes."""

    def file(content, name="list.txt"):
        opened = io.BytesIO(content.encode() if isinstance(content, str) else content)
        opened.name = name
        return opened

    return file


@pytest.fixture(scope="session")
def read(file):
    return lambda content, name="list.txt", **given: read_word_list(file(content, name), **given)


@pytest.fixture(scope="session")
def workbook():
    """Make the bytes of an xlsx file from each sheet's rows, or from its cells by their places."""
    import openpyxl

    def workbook(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for row in rows:
                if isinstance(rows, dict):
                    sheet[row] = rows[row]
                else:
                    sheet.append(row)
        book.save(saved := io.BytesIO())
        return saved.getvalue()

    return workbook
