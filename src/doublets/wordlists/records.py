"""Tables whose columns the caller names: pairs, an editor's days, a teacher's clues.

A header says where each column is. With none, the columns are taken in the order asked for.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple
from unicodedata import normalize

from doublets import letters
from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.wordlists.cells import Row, Table, bare, cell, cell_text, quoted
from doublets.wordlists.documents import Document, document_of
from doublets.wordlists.forms import firm_form, form_of
from doublets.wordlists.headers import MAX_TITLE_ROWS
from doublets.wordlists.lines import lines_of
from doublets.wordlists.names import places_in
from doublets.wordlists.reader import Folding
from doublets.wordlists.source import Readable, errors_naming
from doublets.wordlists.trees import keyed_table, table_of

_WORDS = ("start", "end", "word")

_JOIN = r" *+(?:<?[-=–—]{0,3}>|[→⇒⟶➔➜➡↔]\ufe0f?|[–—:…]|\.\.\.) *+| ++(?:--?|[/=]|to|into) ++"
_TYPED_PAIR = re.compile(
    r"(?i)(?:(\d[-\d./]*+):? ++)?(?:(?:from|change|turn) (?=\S++ (?:in)?to \S))?"
    rf"([^\s\d,;|:=<>→⇒⟶➔➜➡↔–—…/.-]++)(?:({_JOIN})| ++|[-/=](?=\w++$))([^\s\d,;|:.]++)"
    r"(?:\.| in \d.*| ++\(?\d++\)?|[,;: ] *+(\S.*))?"
)
_TYPED_CLUE = re.compile(r"([^\t,;|:=]+?)(?: [-–=] |:|—) *+(.*)")
_TITLE = re.compile(r"(?i)\b(?:puzzles|ladders|pairs|doublets|clues|schedule)\b")


class TableRow(NamedTuple):
    """One row, with a cell for every column that was asked for, and what is wrong with it.

    `line` counts from 1: a text's lines, a sheet's rows, or the items of a JSON array.
    """

    line: int
    cells: dict[str, str]
    error: Reason | None = None


class PairRow(NamedTuple):
    """One pair, folded. If `error` says what is wrong with it, either word may be empty."""

    line: int
    start: str
    end: str
    error: Reason | None = None
    caption: str | None = None


def read_table(
    source: Readable,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    encoding: str | None = None,
) -> list[TableRow]:
    """Return a file's rows. A bad row keeps its place, and a file with no rows is refused.

    The columns are any of date, start, end, caption, word and clue.
    """
    return _Request(columns, optional, [*columns, *optional]).read(source, encoding)


def read_pairs(
    source: Readable,
    *,
    encoding: str | None = None,
    fold: Folding | None = None,
    captions: bool = False,
) -> Iterator[PairRow]:
    """Return a file's pairs. With `captions`, a third column with no header is the caption."""
    pair = ["start", "end"]
    rows = _Request(pair, ["caption"], pair + ["caption"] * captions).read(source, encoding)
    with errors_naming(source):
        entries = (row.cells[name] for row in rows for name in pair)
        folded = fold("\n".join(entries)) if fold else letters.fold
    return (
        PairRow(line, folded(cells["start"]), folded(cells["end"]), error, cells["caption"] or None)
        for line, cells, error in rows
    )


@dataclass(frozen=True)
class _Request:
    columns: Sequence[str]
    optional: Sequence[str]
    order: Sequence[str]  # The columns of a file with no header.

    def read(self, source: Readable, encoding: str | None) -> list[TableRow]:
        """Return the rows of the one sheet or key that has any."""
        with errors_naming(source):
            tables = self.tables(document_of(source, encoding).complete())
            found = {name: list(self.rows(table)) for name, table in tables.items()}
            sound = [name for name, rows in found.items() if any(not row.error for row in rows)]
            sound = [name for name in sound if self.header(tables[name])[1]] or sound
            if len(sound) > 1:
                raise InputError("table_has_parts", names=list(map(quoted, sound[:5])))
            rows = found[sound[0]] if sound else max(found.values(), key=len, default=[])
            if not rows:
                raise InputError("table_empty", columns=self.columns)
            if all(row.error and row.error.code == "table_extra_words" for row in rows):
                header = ",".join(self.order)
                raise InputError("table_needs_header", line=rows[0].line, header=header)
        return rows

    def places(self, names: Iterable[str]) -> dict[str, int]:
        """Return where a header has each column, or nothing if these names are no header."""
        places = places_in(names, [*self.columns, *self.optional])
        return places if all(column in places for column in self.columns) else {}

    def tables(self, document: Document) -> dict[str, Table]:
        if document.sheets is not None:
            pasted = {name: sheet.pasted() for name, sheet in document.sheets.items()}
            return document.sheets | {k: _text_table(text) for k, text in pasted.items() if text}
        if (tree := document.tree) is None:
            return {"": _text_table(document.text)}
        if isinstance(tree, list):
            is_one_row = len(tree) == 2 and all(isinstance(v, str) and is_word(v) for v in tree)
            return {"": self.json_table([tree] if is_one_row else tree)}
        arrays = {key: item for key, item in tree.items() if isinstance(item, list)}
        if self.places(tree):  # One record, or a table that is kept a column at a time.
            rows = zip_longest(*tree.values()) if arrays == tree else [tree.values()]
            return {"": table_of(map(list, rows), tuple(tree))}
        tables = {key: self.json_table(items) for key, items in arrays.items()}
        return tables or {"": keyed_table(tree.items())}

    def json_table(self, items: list[Any]) -> Table:
        if not any(isinstance(item, dict) for item in items):
            return table_of(items, None)
        names = (*self.columns, *self.optional)
        rows = []
        for item in items:
            if isinstance(item, dict):
                values, places = list(item.values()), places_in(item, names)
                # The last cell keeps a record in its place even if it has none of the columns.
                item = [*(values[places[name]] if name in places else "" for name in names), "-"]
            rows.append(item)
        return table_of(rows, names)

    def header(self, table: Table) -> tuple[int, Row]:
        """Return the index of the first row below the header, and the header."""
        if table.header is not None:
            return 0, table.header
        for index, row in enumerate(table.rows[:MAX_TITLE_ROWS]):
            names = row if len(row) > 1 else self.typed(row[0], row)
            if self.places(names) and (len(row) > 1 or not self.may_be_pair(names, table)):
                return index + 1, names
            if sum(is_word(text) for text in names) > 1 and not row[0][:1].istitle():
                break
        return 0, ()

    def may_be_pair(self, names: Row, table: Table) -> bool:
        """Say whether START END may be a pair: where it is alone, or others are as uneven."""
        if "start" not in self.columns or len(names) > 2:
            return False
        pairs = [row if len(row) > 1 else self.typed(row[0], row) for row in table.rows]
        below = pairs[pairs.index(names) :]
        uneven = [pair for pair in below if len(pair) == 2 and len(pair[0]) != len(pair[1])]
        return uneven != [names] or len(below) == 1

    def rows(self, table: Table) -> Iterator[TableRow]:
        start, header = self.header(table)
        places, is_top = self.places(header), not header
        is_parted = header and (not start or len(table.rows[start - 1]) > 1)
        order = sorted(places, key=places.__getitem__) or self.order
        # Text in the last column may hold the separator with no quotes.
        glue = f"{table.separator} " if table.separator in (",", ";") else ""
        for index, row in enumerate(table.rows[start:], start):
            line, error = table.lines[index], None
            text = table.entries[index] if table.entries else row[0] * (len(row) == 1)
            if header and [name.lower() for name in row] == [name.lower() for name in header]:
                continue
            if is_parted and len(row) > 1:
                is_text_last = order[-1] not in _WORDS and places[order[-1]] == len(header) - 1
                row = _glued(row, len(header), glue * is_text_last)
                cells = {name: cell(row, place) for name, place in places.items()}
            else:
                cells, error = _by_position(self.typed(text, row), order, glue)
            cells = dict.fromkeys([*self.columns, *self.optional], "") | cells
            cells = {name: _cleaned(name, text) for name, text in cells.items()}
            error = error or next(filter(None, (_fault(n, cells[n]) for n in self.columns)), None)
            is_set_off = any(later > line + 1 for later in table.lines[index + 1 : index + 2])
            if not (is_top := is_top and _is_title(row, bool(error), is_set_off)):
                yield TableRow(line, cells, error)

    def typed(self, text: str, row: Row) -> Row:
        """Return the cells of a line as people type one: `cold -> warm`, or `cold: not warm`."""
        if "start" not in self.columns:
            if match := _TYPED_CLUE.fullmatch(text):
                return match.groups()
            is_prose = len(row) == 1 or (" " in row[0] and text.startswith(f"{row[0]}, "))
            return tuple(text.split(None, 1)) if is_prose else row
        if match := _TYPED_PAIR.fullmatch(text):
            date, start, join, end, rest = match.groups("")
            if not rest or join or (date and "date" in self.columns):
                return tuple(filter(None, (date, start, end, rest)))
        return tuple(text.split()) if len(row) == 1 else row


def _text_table(text: str) -> Table:
    """Return a text's lines, parted by the file's separator or else by their own."""
    lines = lines_of(text)
    usual = form_of(list(lines.parted.values()), [])
    kept = {n: line for n, line in enumerate(lines.text, 1) if line}
    table = Table(
        [], list(kept), [line.strip() for line in kept.values()], separator=usual.separator
    )
    for line in kept.values():
        form = usual if usual.separator and usual.separator in line else firm_form(line)
        table.rows.append(
            form.cells(line) if form and len(form.separator) == 1 else (line.strip(),)
        )
    return table


def _glued(row: Row, width: int, glue: str) -> Row:
    return (*row[: width - 1], glue.join(filter(None, row[width - 1 :]))) if glue else row


def _by_position(row: Row, order: Sequence[str], glue: str) -> tuple[dict[str, str], Reason | None]:
    # A number, a date or an empty column may come first.
    is_first = bool if "date" in order else re.compile(r"[^\W\d]").search
    row = row[
        next((i for i, text in enumerate(row[:-2]) if is_first(text)), max(len(row) - 2, 0)) :
    ]
    cells = dict(
        zip(order, _glued(row, len(order), glue * (order[-1] not in _WORDS)), strict=False)
    )
    # In `easy,cold,warm` any two may be the pair. In `cold,warm,Thaw` the third is a caption.
    later = list(filter(None, row[order.index("end") + 1 :])) if "end" in order else []
    if not later or not is_word(third := bare(later[0])):
        return cells, None
    is_caption = "caption" in order and third.istitle() and not cells["start"].istitle()
    if is_caption and (glue or len(later) == 1):
        return cells, None
    return cells, Reason("table_extra_words", count=sum(is_word(bare(text)) for text in row))


def _cleaned(column: str, text: str) -> str:
    return bare(text) if column in _WORDS else normalize("NFC", cell_text(text))


def _fault(column: str, text: str) -> Reason | None:
    if not text:
        return Reason(
            "table_no_word" if column in ("start", "end") else "table_no_cell", column=column
        )
    if column not in _WORDS:
        return None
    if len(text) > MAX_WORD_LENGTH:
        return Reason("list_word_too_long", start=quoted(text)[1:21], limit=MAX_WORD_LENGTH)
    return None if is_word(text) else Reason("table_not_word", text=quoted(text))


def _is_title(row: Row, is_faulty: bool, is_set_off: bool) -> bool:
    """Say whether a row at the top is a capitalised phrase about the file."""
    words = " ".join(row).split()
    if sum(map(bool, row)) > 1 or len(words) < 2 or not words[0].istitle():
        return False
    is_about = any(map(_TITLE.fullmatch, words))
    return (is_set_off or is_about) if is_faulty else is_about and len(words[0]) != len(words[1])
