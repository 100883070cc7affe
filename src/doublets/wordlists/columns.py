"""Which cells of a table are the entries, and which are their definitions."""

import re
from collections import defaultdict

from doublets.errors import InputError
from doublets.letters import fold
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import (
    ALL,
    KEYWORDS,
    LINES,
    MAX_CHOICES,
    PART_OF_SPEECH,
    Entries,
    Row,
    Table,
    cell,
    choice,
    holds_word,
    mostly,
    quoted,
)
from doublets.wordlists.forms import are_alike
from doublets.wordlists.headers import headed, is_plain_header
from doublets.wordlists.names import OF_WORDS, role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_number
from doublets.wordlists.scores import add_scores, score_place, total_in

Columns = dict[int, list[str]]  # The filled cells of each column that has any.

_TAG = re.compile(rf"(?i){PART_OF_SPEECH}\.?")
_LABEL = re.compile(r"\W*+$|.*\d")
_AND = re.compile(r"(?:^| )(?:and|or|&) ")


def entries_in(table: Table, column: str | None, score: str | None) -> list[Entries]:
    """Return the entries of a table, and of each further table below it."""
    if table.entries is None and (column or not _is_run_of_words(table)):
        return [_entries_under(part, column, score) for part in headed(table, column)]
    if column and column not in (ALL, LINES):
        _place(column, table.header or (), 1, "column")
    if score and score != "none":
        raise InputError("list_score_not_numbers", name=quoted(score))
    texts = table.entries or [text for row in table.rows for text in _run_in(row) if text]
    return [Entries(texts, skipped=_above(table))]


def _run_in(row: Row) -> list[str]:
    return [*row[:-1], *_AND.split(row[-1].removesuffix("."))]


def _is_run_of_words(table: Table) -> bool:
    """Say whether cells run on, as in `cold, cord and card`, and do not stand in columns."""
    rows = table.rows
    if table.header is not None or table.keyed or table.ruled or not rows:
        return False
    widths = [len(row) for row in rows if len(row) > 1]
    if table.separator in (", ", "; ", " / ", " - "):
        is_run = len(rows) == 1 or len(set(widths)) > 1 or 2 * len(widths) <= len(rows)
    else:
        is_run = len(rows) == 1 and sum(map(bool, rows[0])) > 2
    if not (is_run or are_alike(rows)) or is_plain_header(rows[0]):
        return False
    later = [text for row in rows for text in _run_in(row)[1:]]
    return _are_words(later) and not any(is_number(text) for row in rows for text in row)


def _are_words(cells: list[str]) -> bool:
    return mostly(lambda text: holds_word(text) and not _TAG.fullmatch(text), cells)


def _entries_under(table: Table, column: str | None, score: str | None) -> Entries:
    header, found = table.header or (), Entries(skipped=_above(table))
    if column in (ALL, LINES):
        texts = (text for row in table.rows for text in row)
        found.texts = [text for text in texts if text and not is_number(text)]
        return found
    rows, names = table.rows, len(header)
    rows = [_mended(row, names, table.separator) if 1 < names < len(row) else row for row in rows]
    columns = _columns(rows)
    width = max(len(header), max(columns, default=0) + 1)
    words = _place(column, header, width, "column") if column else _words_place(table, columns)
    if len(columns) > 1 and cell(header, words) and role_of(header[words]) != "word":
        found.origin.append(Reason("list_from_column", name=quoted(header[words])))
    if len(columns.pop(words, ())) < len(rows):
        empty = [n for n, row in zip(table.lines, rows, strict=True) if not cell(row, words)]
        found.skipped.append(Reason("list_empty_rows", count=len(empty), line=empty[0]))
        rows = [row for row in rows if cell(row, words)]
    numeric = [i for i, cells in columns.items() if are_numbers(cells)]
    if total := total_in(rows, words, numeric):
        found.skipped.append(Reason("list_total"))
        rows.remove(total)
    found.texts = [row[words] for row in rows]
    if not score:
        add_scores(found, rows, header, score_place(found, rows, header, words, numeric))
    elif score != "none":
        if (place := _place(score, header, width, "score")) not in numeric:
            raise InputError("list_score_not_numbers", name=quoted(score))
        add_scores(found, rows, header, place)
    if places := _definition_places(header, columns, words) - set(numeric):
        parts = ([text for i, text in enumerate(row) if text and i in places] for row in rows)
        found.definitions = list(map((" " if table.separator == " " else ", ").join, parts))
    return found


def _columns(rows: list[Row]) -> Columns:
    columns: Columns = defaultdict(list)
    for row in rows:
        for index, text in enumerate(row):
            if text:
                columns[index].append(text)
    return dict(sorted(columns.items()))


def _mended(row: Row, width: int, separator: str) -> Row:
    """Mend a row whose last cell held the separator with no quotes, as `cold,1,234` does."""
    if separator not in (",", ", ", " ") or not row[width]:
        return row
    last = list(filter(None, row[width - 1 :]))
    glue = ", " if separator == "," and not all(map(is_number, last)) else separator
    return (*row[: width - 1], glue.join(last))


def _above(table: Table) -> list[Reason]:
    """Return the titles and the header that were skipped."""
    titles, names = table.titles, ", ".join(filter(None, table.header or ()))
    code = "list_title" if len(titles) == 1 else "list_titles"
    found = [Reason(code, count=len(titles), first=quoted(titles[0]))] if titles else []
    is_written = names and (table.separator or table.entries is not None)
    return [*found, Reason("list_header", names=quoted(names))] if is_written else found


def _place(name: str, header: Row, width: int, argument: str) -> int:
    """Return the index of the column that the user named or numbered."""
    if name.isdecimal() and len(name) < 9 and 1 <= int(name) <= width:
        return int(name) - 1
    for index, text in enumerate(header):
        if same_name(text, name):
            return index
    known = [printable(cell(header, i)) or str(i + 1) for i in range(min(width, 30))]
    raise InputError("list_no_column", argument=argument, name=printable(name[:50]), known=known)


def _words_place(table: Table, columns: Columns) -> int:
    """Return the column whose header names the words, or else the only one that may hold them."""
    header = table.header or ()
    places = _named_places(header, columns) or _likely_places(table, columns)
    examples = {i: text for i in places if (text := next(filter(holds_word, columns[i]), ""))}
    if len(places) < 2 or not examples or (header and len(examples) == 1):
        return next(iter(examples or places), 0)
    usable = [name for name in header[:100] if name[:1].isalpha() and name.lower() not in KEYWORDS]
    folded = list(map(fold, usable))
    names = {header.index(name): name for name in usable if folded.count(fold(name)) == 1}
    choices = [choice(names.get(i) or i + 1, text) for i, text in examples.items()][:MAX_CHOICES]
    has_lone_words = not header and any(len(row) == 1 for row in table.rows)
    choices += [choice(ALL)] + [choice(LINES)] * has_lone_words
    raise InputError("list_has_columns", choices=choices)


def _named_places(header: Row, columns: Columns) -> list[int]:
    for role in OF_WORDS:
        named = [i for i, name in enumerate(header) if role_of(name) == role]
        if role == "word" and len(named) == 1:
            columns.setdefault(named[0], [])
            return named
        if places := [i for i in named if mostly(holds_word, columns.get(i, ()))]:
            return places
    return []


def _likely_places(table: Table, columns: Columns) -> list[int]:
    """Return the first column of text, and any later one that is mostly words."""
    if table.keyed and any(map(holds_word, next(iter(columns.values()), ()))):
        return list(columns)[:1]
    header = table.header or ()
    labels = [i for i, cells in columns.items() if mostly(_LABEL.match, cells)]
    if labels == [1] and 0 in columns and not header and table.separator != " ":
        return [0]  # In a crossword list, what follows the score is a clue.
    texts = [
        i for i in sorted(columns.keys() - labels) if role_of(cell(header, i)) in (None, "side")
    ]
    return texts[:1] + [i for i in texts[1:] if _are_words(columns[i])]


def _definition_places(header: Row, columns: Columns, words: int) -> set[int]:
    if header:
        return {i for i in columns if role_of(cell(header, i)) == "definition"}
    return {i for i, cells in columns.items() if i > words and not mostly(_TAG.fullmatch, cells)}
