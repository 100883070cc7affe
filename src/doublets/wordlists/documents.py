"""A file as its parts: one text, the sheets of a workbook, or the tables under JSON's keys."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import name_of
from doublets.messages.reasons import Reason
from doublets.wordlists.decoding import decoded, plain
from doublets.wordlists.source import content_of
from doublets.wordlists.tables import KEYS, Table, check_cells
from doublets.wordlists.trees import tables_in, tree_in

MAX_LINES = 10_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
_MARKUP = re.compile(r"\s*+(?:\{\\rtf|<(?:\?xml|!doctype|html|body|table|ul|ol|svg)\b)", re.I)
_YAML_RECORDS = re.compile(r"(?:---\n)?(?:\w++:\n *+)?- \w++: .*+\n ++\w++: ")


@dataclass
class Document:
    parts: dict[str, Table]
    code_page: str | None = None  # Set where the text is not Unicode, so that this is a guess.
    unsaved: Reason | None = None  # Set where formulas have no value, so that cells are missing.

    def complete(self) -> Self:
        """Return the document, for a reader that has no notes in which to say what is missing."""
        if self.unsaved:
            raise InputError(self.unsaved)
        return self

    def likely(self, test: Callable[[Table], bool]) -> list[str]:
        """Return the parts that pass a test. One such as Notes counts only if no other passes."""
        if len(self.parts) == 1:
            return list(self.parts)
        names = [name for name, table in self.parts.items() if test(table)]
        main = [name for name in names if not self.parts[name].aside]
        return main or [name for name in names if not name.endswith(KEYS)]


def document_of(source: File, encoding: str | None, wanted: Sequence[str] = ()) -> Document:
    """Return what `source` holds, or refuse a file that is past a limit or is of another kind.

    `wanted` are the columns that the caller asks for, if it is not reading a word list.
    """
    content = content_of(source)
    if isinstance(content, bytes) and content.startswith(_WORKBOOKS):
        from doublets.wordlists.sheets import sheets_in

        sheets, cells = sheets_in(content)
        unsaved = Reason("file_unsaved", count=len(cells), cell=cells[0]) if cells else None
        return Document(sheets, unsaved=unsaved)
    text, code_page = decoded(content, encoding) if isinstance(content, bytes) else (content, None)
    del content
    if _MARKUP.match(text := plain(text)) or _YAML_RECORDS.match(text):
        raise InputError("file_is_document", kind="an RTF, HTML, XML or YAML document")
    if text.count("\n", 0, -1) >= MAX_LINES:
        raise InputError("list_too_long", limit=MAX_LINES)
    check_cells(sum(text.count(mark) for mark in " \t,;|" if mark in text))
    if (tree := tree_in(text, strict=not wanted)) is not None:
        return Document(tables_in(tree, wanted), code_page)
    is_csv = name_of(source).lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    return Document({"": Table([[]], text=text, spreadsheet=is_csv)}, code_page)
