"""A file as its parts: one text, the sheets of a workbook, or the tables under JSON's keys."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from doublets.arguments import File, checked_text
from doublets.errors import InputError
from doublets.files import name_of
from doublets.messages.reasons import Reason
from doublets.wordlists.anki import anki_table, is_anki
from doublets.wordlists.cells import holds_word, is_transcription
from doublets.wordlists.decoding import decoded, plain
from doublets.wordlists.delimited import csv_table
from doublets.wordlists.source import content_of
from doublets.wordlists.tables import KEYS, Table, check_cells
from doublets.wordlists.trees import opens_json, tables_in, tree_in

MAX_LINES = 10_000_000

_ZIP_START = b"PK\x03\x04"  # xlsx and OpenDocument
_XLS_START = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_MARKUP = re.compile(r"(?i)\s*+(?:\{\\rtf|<(?:\?xml|!doctype|html|body|table|ul|ol|svg)\b)")
_YAML_RECORDS = re.compile(r"(?:---\n)?(?:\w++:\n *+)?- \w++: .*+\n ++\w++: ")


@dataclass
class Document:
    """A file's tables, each under the name of its sheet or key. A text's name is empty."""

    parts: dict[str, Table]
    code_page: str | None = None  # The guess that was made, if the text is not Unicode.
    unsaved: Reason | None = None  # Says which formulas have no value, if any.
    takes_transcriptions: bool = False  # An entry may be sounds, such as /B L IH K/.

    def is_entry(self, text: str) -> bool:
        """Say whether a text is a word, or a transcription where one may stand for a word."""
        return holds_word(text) or (self.takes_transcriptions and is_transcription(text))

    def refuse_if_incomplete(self) -> None:
        """Refuse a workbook in which some cells are missing, as their formulas have no value."""
        if self.unsaved:
            raise InputError(self.unsaved)

    def likely(self, test: Callable[[Table], bool]) -> list[str]:
        """Return the parts that pass a test. One such as Notes counts only if no other passes."""
        if len(self.parts) == 1:
            return list(self.parts)
        names = [name for name, table in self.parts.items() if test(table)]
        main = [name for name in names if not self.parts[name].aside]
        return main or [name for name in names if not name.endswith(KEYS)]


def document_of(
    source: File, encoding: str | None, language: str | None, wanted: Sequence[str] = ()
) -> Document:
    """Return what `source` holds, or refuse a file that is past a limit or is of another kind.

    `wanted` are the columns that the caller asks for, if it is not reading a word list.
    """
    encoding = checked_text(encoding, "the name of an encoding")
    language = checked_text(language, "a language's code").lower()
    content = content_of(source)
    code_page = None
    if isinstance(content, bytes):
        if content.startswith((_ZIP_START, _XLS_START)):
            return _workbook(content, language)
        content, code_page = decoded(content, encoding, language)
    text = plain(content)
    del content  # It may be hundreds of megabytes.
    _check_text(text)
    return Document(_parts_of(text, name_of(source), wanted), code_page)


def _parts_of(text: str, name: str, wanted: Sequence[str]) -> dict[str, Table]:
    """Return a text's tables. Only a text that does not say what it is has its form looked for."""
    if is_anki(text):
        return {"": anki_table(text)}
    is_csv = name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    if is_csv and not opens_json(text):
        return {"": csv_table(text)}
    tree = tree_in(text, keep_bad_lines=bool(wanted))
    if tree is not None:
        return tables_in(tree, wanted)
    return {"": Table([[]], text=text)}


def _workbook(data: bytes, language: str) -> Document:
    from doublets.wordlists.sheets import sheets_in

    sheets, unsaved = sheets_in(data, language)
    if not unsaved:
        return Document(sheets)
    return Document(sheets, unsaved=Reason("file_unsaved", count=len(unsaved), cell=unsaved[0]))


def _check_text(text: str) -> None:
    """Refuse a text that is a marked-up document, or that has too many lines or cells."""
    if _MARKUP.match(text) or _YAML_RECORDS.match(text):
        raise InputError("file_is_document", kind="an RTF, HTML, XML or YAML document")
    lines = 1 + text.count("\n", 0, -1)  # A line end at the very end begins no line.
    if lines > MAX_LINES:
        raise InputError("list_too_long", limit=MAX_LINES)
    check_cells(sum(text.count(mark) for mark in " \t,;|" if mark in text))
