"""A file as one of three things: a text, a tree of JSON values, or the sheets of a workbook."""

import re
from dataclasses import dataclass
from typing import Any, Self

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.wordlists.cells import Table
from doublets.wordlists.decoding import decoded, plain
from doublets.wordlists.source import Readable, content_of, name_of
from doublets.wordlists.trees import tree_in

MAX_LINES = 10_000_000
MAX_SEPARATORS = 30_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
_MARKUP = re.compile(r"\s*+(?:\{\\rtf|<(?:\?xml|!doctype|html|body|table|ul|ol|svg)\b)", re.I)


@dataclass
class Document:
    text: str = ""
    tree: Any = None
    sheets: dict[str, Table] | None = None
    code_page: str | None = None  # Set where the text is not Unicode, so that this is a guess.
    is_csv: bool = False
    unsaved: Reason | None = None  # Set where formulas have no value, so that cells are missing.

    def complete(self) -> Self:
        """Return the document, for a reader that has no notes in which to say what is missing."""
        if self.unsaved:
            raise InputError(self.unsaved)
        return self


def document_of(source: Readable, encoding: str | None) -> Document:
    """Return what `source` holds, or refuse a file that is past a limit or is of another kind."""
    content = content_of(source)
    if isinstance(content, bytes) and content.startswith(_WORKBOOKS):
        from doublets.wordlists.sheets import sheets_in

        sheets, cells = sheets_in(content)
        unsaved = Reason("file_unsaved", count=len(cells), cell=cells[0]) if cells else None
        return Document(sheets=sheets, unsaved=unsaved)
    text, code_page = decoded(content, encoding) if isinstance(content, bytes) else (content, None)
    del content
    text = plain(text)
    if _MARKUP.match(text):
        raise InputError("file_is_document", kind="an RTF, HTML or XML document")
    if text.count("\n", 0, -1) >= MAX_LINES:
        raise InputError("list_too_long", limit=MAX_LINES)
    if sum(text.count(mark) for mark in " \t,;|" if mark in text) > MAX_SEPARATORS:
        raise InputError("file_too_many_cells", limit=MAX_SEPARATORS)
    is_csv = name_of(source).lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    return Document(text, tree_in(text), code_page=code_page, is_csv=is_csv)
