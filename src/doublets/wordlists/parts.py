"""Which sheet or key holds a document's list, and which choices settle a doubt about it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import holds_word, quoted
from doublets.wordlists.columns import add_entries
from doublets.wordlists.documents import Document
from doublets.wordlists.names import same_name
from doublets.wordlists.tables import ALL, KEYS, LINES, MAX_CHOICES, Doubt, Entries, Table
from doublets.wordlists.texts import table_in


def entries_of(document: Document, column: object, score: object) -> Entries:
    """Return a document's entries, or refuse it with choices that have each been tried."""
    try:
        return _entries(document, _option(column), _option(score))
    except Doubt as doubt:
        # A row reads the same in a text that is cut short, and so a long one is refused sooner.
        parts = document.parts.items()
        start = Document({name: replace(t, text=t.text and t.text[:100_000]) for name, t in parts})
        choices = list(_working(start, doubt)) or list(_working(document, doubt))
        if not choices:
            raise InputError("list_no_words", skipped="") from None
        raise InputError(doubt.code, choices=choices, **doubt.fields) from None


def _option(value: object) -> str | None:
    text = "" if value is None else str(value).strip()
    return text.lower() if text.lower() in (ALL, LINES, KEYS, "none") else text or None


def _working(document: Document, doubt: Doubt) -> Iterator[Reason]:
    """Yield each choice that gives words, with some that no earlier choice gave."""
    seen: set[str] = set()
    for column in doubt.columns:
        try:
            words = list(filter(holds_word, _entries(document, column, "none").texts))
        except Doubt as further:
            if doubt.code == "list_has_parts" and further.code != doubt.code:
                yield from _working(document, further)
        except InputError:
            continue
        else:
            if examples := ", ".join(([word for word in words if word not in seen] or words)[:2]):
                seen.update(words)
                yield Reason("list_choice", column=printable(column), example=quoted(examples))


def _entries(document: Document, column: str | None, score: str | None) -> Entries:
    names, column = _chosen(document, column)
    found = Entries()
    for name in names:
        try:
            table = document.parts[name]
            if table.text is not None:
                table = table_in(table.text, column, table.spreadsheet)
            add_entries(found, table, column, score)
        except Doubt as doubt:
            if len(document.parts) > 1:
                doubt.columns = [f"{name}:{column}" for column in doubt.columns]
            raise
    if len(names) == 1 < len(document.parts) and names[0]:
        found.origin.insert(0, Reason("list_from_part", name=quoted(names[0])))
    return found


def _chosen(document: Document, column: str | None) -> tuple[list[str], str | None]:
    """Return the parts to read, and the column in them: as named, or else those with words."""
    part, _, rest = (column or "").rpartition(":")
    for name in document.parts:
        if name and same_name(name, column or ""):
            return [name], None
        if name and same_name(name, part):
            return [name], rest
    names = document.likely(_has_words)
    if column == ALL:
        return [name for name in names if not name.endswith(KEYS)] or names, column
    if len(names) > 1:
        choices = [f"{name}:{column}" if column else name for name in names[:MAX_CHOICES]]
        raise Doubt("list_has_parts", [*choices, ALL])
    return names, None if column == KEYS else column


def _has_words(table: Table) -> bool:
    cells = chain.from_iterable(table.columns)
    return any(holds_word(word) for text in cells for word in text.split(", "))
