"""Tables whose columns the caller names: pairs, an editor's days, a teacher's clues.

A header says where each column is. With none, the columns are taken in the order asked for.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple
from unicodedata import normalize

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming
from doublets.letters import LETTERS, MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.wordlists.cells import bare, cell_text, quoted
from doublets.wordlists.documents import document_of
from doublets.wordlists.forms import PLAIN, Form, mended, own_form
from doublets.wordlists.headers import sections, top_rows
from doublets.wordlists.lines import lines_of
from doublets.wordlists.names import places_of
from doublets.wordlists.reader import Folding
from doublets.wordlists.tables import Row, Table, table_of

_WORDS = ("start", "end", "word")

_JOIN = r" *+(?:<?[-=–—]{0,3}>|[→⇒⟶➔➜➡↔]\ufe0f?|[–—:…]|\.\.\.) *+| ++(?:--?|[/=]|to|into) ++"
_TYPED_PAIR = re.compile(
    r"(?i)(?:(\d[-\d./]*+):? ++)?(?:(?:from|change|turn) (?=\S++ (?:in)?to \S))?"
    rf"([^\s\d,;|:=<>→⇒⟶➔➜➡↔–—…/.-]++)(?:({_JOIN})| ++|[-/=](?=\w++$))([^\s\d,;|:.]++)"
    r"(?:\.| in \d.*| ++\(?\d++\)?|[,;: ] *+(\S.*))?"
)
_TYPED_CLUE = re.compile(
    r"([^\t,;|:=]+?)(?: [-–=] |:|—) *+(.*)|([^\s,;|]++) ++((?![^,;]*[,;]\S)[^\t|]++)"
)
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
    source: File,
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
    source: File,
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
        folded = fold("\n".join(entries)) if fold else LETTERS.fold
    return (
        PairRow(line, folded(cells["start"]), folded(cells["end"]), error, cells["caption"] or None)
        for line, cells, error in rows
    )


@dataclass(frozen=True)
class _Request:
    columns: Sequence[str]
    optional: Sequence[str]
    order: Sequence[str]  # The columns of a file with no header.

    def read(self, source: File, encoding: str | None) -> list[TableRow]:
        """Return the rows of the one sheet or key that has any."""
        with errors_naming(source):
            document = document_of(source, encoding, self.columns).complete()
            document.parts = {name: self.parted(table) for name, table in document.parts.items()}
            names = document.likely(lambda table: any(not row.error for row in self.rows(table)))
            headed = [name for name in names if self.header(document.parts[name]) is not None]
            names = headed or names or document.likely(lambda table: any(table.rows()))[:1]
            if len(names) > 1:
                raise InputError("table_has_parts", names=list(map(quoted, names[:5])))
            if not (rows := [row for name in names for row in self.rows(document.parts[name])]):
                raise InputError("table_empty", columns=self.columns)
            if all(row.error and row.error.code == "table_extra_words" for row in rows):
                header = ",".join(self.order)
                raise InputError("table_needs_header", line=rows[0].line, header=header)
        return rows

    def parted(self, table: Table) -> Table:
        """Return a text's rows, parted as its header is. With none, a typed line is left whole."""
        if table.text is None:
            return table
        lines = lines_of(table.text).text
        top = table_of([self.split(line, PLAIN) for line in lines[:100]])
        usual = PLAIN if (index := self.header(top)) is None else own_form(lines[index].strip())
        marks = (own_form(line.strip()).separator for line in lines[index:])
        separator = next((mark for mark in marks if len(mark) == 1), "")
        return table_of([self.split(line, usual) for line in lines], separator=separator)

    def split(self, line: str, usual: Form) -> Row:
        if usual.separator and usual.separator in line:
            return usual.cells(line)
        form = PLAIN if self.typed(line.strip()) else own_form(line.strip())
        return form.cells(line) if len(form.separator) == 1 else (line,)

    def typed(self, text: str) -> Row:
        """Return the cells of a line as people type one: `cold -> warm`, or `cold: not warm`."""
        if not (match := (_TYPED_PAIR if "start" in self.columns else _TYPED_CLUE).fullmatch(text)):
            return ()
        if "start" not in self.columns:
            return tuple(filter(None, match.groups()))
        date, start, join, end, rest = match.groups()
        if join and f" {rest}".startswith(join):  # A whole ladder, which is no pair.
            return tuple(filter(None, (date, start, end, *f" {rest}".split(join))))
        is_sure = not rest or join or (date and "date" in self.columns)
        return tuple(filter(None, (date, start, end, rest))) if is_sure else ()

    def cells(self, row: Row) -> Row:
        return row if len(row) != 1 else self.typed(row[0]) or tuple(row[0].split())

    def header(self, table: Table) -> int | None:
        """Return the index of the row that names every column that was asked for."""
        for index, row in top_rows(table):
            names = self.cells(row)
            if all(places_of(column, names) for column in self.columns):
                if len(row) > 1 or len(names) > 2 or "start" not in self.columns:
                    return index
                # A typed START END may be a pair, if it is alone or other pairs are as uneven.
                pairs = [self.cells(other) for _, other in table.rows(index)]
                uneven = [p for p in pairs if len(p) == 2 and len(p[0]) != len(p[1])]
                return index if uneven == [names] != pairs else None
            if sum(map(is_word, names)) > 1 and not names[0].istitle():
                break
        return None

    def rows(self, table: Table) -> Iterator[TableRow]:
        for section in sections(table, self.header):
            header = self.cells(section.header or ())
            places = {name: places_of(name, header) for name in (*self.columns, *self.optional)}
            is_top = not header
            for (index, row), (after, _) in pairwise(chain(section.rows(), [(0, ())])):
                cells, error = self.named(row, places, len(header), table.separator)
                cells = {name: _cleaned(name, cells.get(name, "")) for name in places}
                faults = (_fault(name, cells[name]) for name in self.columns)
                error = error or next(filter(None, faults), None)
                if not (is_top := is_top and _is_title(row, bool(error), after > index + 1)):
                    yield TableRow(section.first_line + index, cells, error)

    def named(
        self, row: Row, places: dict[str, list[int]], width: int, separator: str
    ) -> tuple[dict[str, str], Reason | None]:
        """Return a row's cells by their names: from under the header, or else in their order."""
        order = sorted(filter(places.get, places), key=places.__getitem__) or self.order
        separator *= order[-1] not in _WORDS  # Only text may hold the separator.
        if len(row) == 1 or not all(map(places.get, self.columns)):
            return _by_position(self.cells(row), order, separator)
        row = mended(row + ("",) * width, width, separator * (width - 1 in places[order[-1]]))
        return {name: next((row[i] for i in places[name] if row[i]), "") for name in places}, None


def _by_position(row: Row, order: Sequence[str], mark: str) -> tuple[dict[str, str], Reason | None]:
    # A number, a date or an empty column may come first.
    is_first = bool if "date" in order else re.compile(r"[^\W\d]").search
    if len(row) > 2 and not is_first(row[0]):
        row = row[next((i for i, text in enumerate(row[:-2]) if is_first(text)), -2) :]
    cells = dict(zip(order, mended(row, len(order), mark), strict=False))
    # In `easy,cold,warm` any two may be the pair. In `cold,warm,Thaw` the third is a caption.
    later = list(filter(None, row[order.index("end") + 1 :])) if "end" in order else []
    if not later or not is_word(third := bare(later[0])):
        return cells, None
    is_caption = "caption" in order and third.istitle() and not cells["start"].istitle()
    if is_caption and (mark in (",", ";") or len(later) == 1):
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
