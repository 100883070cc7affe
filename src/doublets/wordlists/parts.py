"""Which sheet or JSON key holds a document's list, and the entries that it gives."""

from collections.abc import Callable

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.wordlists.cells import (
    ALL,
    KEYS,
    LINES,
    MAX_CHOICES,
    Entries,
    Row,
    Table,
    choice,
    holds_word,
    quoted,
)
from doublets.wordlists.columns import entries_in
from doublets.wordlists.documents import Document
from doublets.wordlists.headers import single_column
from doublets.wordlists.names import role_of, same_name
from doublets.wordlists.texts import table_in
from doublets.wordlists.trees import Broken, tables_in


def entries_of(document: Document, column: str | None, score: str | None) -> list[Entries]:
    """Return the entries of each table that is a part of the list."""
    if document.sheets is not None:
        return _chosen(document.sheets, _sheet_table, column, score)
    if document.tree is None:
        return entries_in(table_in(document.text, column, document.is_csv), column, score)
    for line, item in enumerate(document.tree, 1):
        if isinstance(item, Broken):
            raise InputError("list_bad_json", line=line, detail=quoted(item))
    tables = tables_in(document.tree, column)
    if column == ALL and len(tables) > 1:
        tables.pop(KEYS, None)
    return _chosen(tables, lambda table, _: table, None if column == KEYS else column, score)


def _chosen(
    tables: dict[str, Table],
    prepared: Callable[[Table, str | None], Table],
    column: str | None,
    score: str | None,
) -> list[Entries]:
    """Read the part that `column` names, or else the only one that holds words."""
    part, _, rest = (column or "").rpartition(":")
    if names := [name for name in tables if column and same_name(name, column)][:1]:
        column = None
    elif names := [name for name in tables if part and same_name(name, part)][:1]:
        column = rest
    else:
        worded = [name for name, table in tables.items() if any(map(_has_words, table.rows))]
        names = [name for name in worded if role_of(name.replace(" ", "")) != "aside"] or worded
    if len(names) > 1 and column != ALL:
        choices = [choice(f"{name}:{column}" if column else name) for name in names[:MAX_CHOICES]]
        raise InputError("list_has_parts", choices=[*choices, choice(ALL)])
    found = []
    for name in names or list(tables)[:1]:
        try:
            found += entries_in(prepared(tables[name], column), column, score)
        except InputError as error:
            if len(tables) == 1 or "choices" not in error.fields:
                raise
            choices = [choice(f"{name}:{c.fields['column']}") for c in error.fields["choices"]]
            raise InputError(error.code, **{**error.fields, "choices": choices}) from None
    if len(tables) > len(names) == 1:
        found[0].origin.insert(0, Reason("list_from_part", name=quoted(names[0])))
    return found


def _has_words(row: Row) -> bool:
    return any(holds_word(word) for text in row for word in text.split(", "))


def _sheet_table(sheet: Table, column: str | None) -> Table:
    """Return a sheet, or the text that was pasted into its one column, numbering and all."""
    if (text := sheet.pasted()) is None:
        return sheet
    if column in (None, ALL, LINES):
        return table_in(text, column, spreadsheet=True)
    return single_column(list(map("".join, sheet.rows)), column, spreadsheet=True)
