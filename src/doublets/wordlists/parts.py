"""Which sheet or key holds a document's list, and which choices settle a doubt about it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import quoted
from doublets.wordlists.columns import add_entries, add_transcribed_entries
from doublets.wordlists.documents import Document
from doublets.wordlists.headers import is_named, top_rows
from doublets.wordlists.names import same_name
from doublets.wordlists.several import holds_words
from doublets.wordlists.tables import ALL, EACH, KEYS, LINES, MAX_CHOICES, Doubt, Entries, Table
from doublets.wordlists.texts import table_in

_KEYWORDS = (ALL, EACH, LINES, KEYS, "none")

# Each choice is tried first on the start of a long file.
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 5_000


def entries_of(document: Document, column: object, score: object, sounds: object = None) -> Entries:
    """Return a document's entries, or refuse it with choices that have each been tried."""
    try:
        return _entries(document, _option(column), _option(score), _option(sounds))
    except Doubt as doubt:
        sample = _sample_of(document)
        choices = list(_working_choices(sample, doubt))
        if not choices:
            choices = list(_working_choices(document, doubt))
        if not choices:
            raise InputError("list_no_words", skipped="") from None
        # A header's name that is also a keyword, such as "all", would not choose its column.
        names = [name for name in doubt.header_columns if _option(name) not in _KEYWORDS]
        named = list(_working_choices(sample, Doubt(doubt.code, list(dict.fromkeys(names)))))
        if named:
            raise InputError(
                "list_may_have_header", named=named, choices=choices, **doubt.fields
            ) from None
        raise InputError(doubt.code, choices=choices, **doubt.fields) from None


def _option(value: object) -> str | None:
    """Return a `column` or `score` as text, in lower case if it is a keyword."""
    if value is None:
        return None
    text = str(value).strip()
    if text.lower() in _KEYWORDS:
        return text.lower()
    return text or None


def _sample_of(document: Document) -> Document:
    """Return a document with its parts cut short, so that a long one is refused sooner."""
    parts = {}
    for name, table in document.parts.items():
        if table.text:
            parts[name] = replace(table, text=table.text[:_SAMPLE_CHARACTERS])
        else:
            parts[name] = table.part(0, _SAMPLE_ROWS, header=table.header)
    return replace(document, parts=parts)


def _working_choices(document: Document, doubt: Doubt) -> Iterator[Reason]:
    """Yield each choice that gives words. Its examples are words that no earlier choice gave."""
    seen: set[str] = set()
    for column in doubt.columns:
        try:
            entries = _entries(document, column, "none")
        except Doubt as further:  # The chosen sheet has several columns, say.
            if doubt.code == "list_has_parts" and further.code != doubt.code and column != EACH:
                yield from _working_choices(document, further)
            continue
        except InputError:
            continue
        words = list(filter(document.is_entry, entries.texts))
        if not words or entries.has_strays:
            continue
        new = [word for word in words if word not in seen]
        examples = ", ".join((new or words)[:2])
        seen.update(words)
        choice = _by_name(document, column, entries)
        yield Reason("list_choice", column=printable(choice), example=quoted(examples))
        if column == ALL and doubt.code == "list_has_parts":  # Then EACH would add nothing.
            return


def _by_name(document: Document, column: str, entries: Entries) -> str:
    """Return a choice with its column's name for its number, if that reads the same entries."""
    part, colon, number = column.rpartition(":")
    name = entries.column_name
    if column in document.parts or not (number.isdecimal() and name and name.isprintable()):
        return column
    choice = part + colon + name
    try:
        is_same = _entries(document, _option(choice), "none").texts == entries.texts
    except (Doubt, InputError):
        return column
    return choice if is_same else column


def _entries(
    document: Document, column: str | None, score: str | None, sounds: str | None = None
) -> Entries:
    names, column = _chosen_parts(document, column)
    has_several_parts = len(document.parts) > 1
    found = Entries(takes_transcriptions=document.takes_transcriptions)
    for name in names:
        table = document.parts[name]
        try:
            if table.text is not None or column in (ALL, LINES):
                found.unsaved += table.unsaved_cells()
            if table.text is not None:
                table = table_in(table.text, column or sounds, spreadsheet=table.spreadsheet)
            if sounds:
                add_transcribed_entries(found, table, column, score, sounds)
            else:
                add_entries(found, table, column, score)
        except Doubt as doubt:
            if has_several_parts:
                doubt.columns = [f"{name}:{choice}" for choice in doubt.columns]
                doubt.header_columns = [f"{name}:{choice}" for choice in doubt.header_columns]
            raise
    if has_several_parts and len(names) == 1 and names[0]:
        found.origin.insert(0, Reason("list_from_part", name=quoted(names[0])))
    return found


def _chosen_parts(document: Document, column: str | None) -> tuple[list[str], str | None]:
    """Return the parts to read, and the column to read in them.

    `column` may name a part, or be PART:COLUMN. Otherwise the part is the one that has words.
    """
    for name in filter(None, document.parts):
        if same_name(name, column or ""):
            return [name], None
    pieces = (column or "").split(":")
    for name in filter(None, document.parts):
        length = name.count(":") + 1  # A key may have colons of its own, and so may a column.
        if same_name(name, ":".join(pieces[:length])):
            # The sheet "Week 1" may have a column "Week 1: short a".
            if any(is_named(row, column) for _, row in top_rows(document.parts[name])):
                return [name], column
            return [name], _option(":".join(pieces[length:]))
    names = document.likely(partial(_has_entries, document))
    if column in (ALL, EACH):
        without_keys = [name for name in names if not name.endswith(KEYS)]
        return without_keys or names, ALL if column == ALL else None
    if len(names) > 1:
        choices = [f"{name}:{column}" if column else name for name in names[:MAX_CHOICES]]
        raise Doubt("list_has_parts", [*choices, ALL, EACH])
    if column == KEYS:
        return names, None
    return names, column


def _has_entries(document: Document, table: Table) -> bool:
    cells = (cell for column in table.columns for cell in column if cell)
    return any(document.is_entry(cell) or holds_words(cell) for cell in cells)
