"""Which cells of a table are the entries, and which are their scores and definitions."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import are_alike, holds_word, mostly, quoted
from doublets.wordlists.forms import PART_OF_SPEECH, mended
from doublets.wordlists.headers import are_known, list_header, sections
from doublets.wordlists.names import role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_number
from doublets.wordlists.scores import add_scores, drop_total, score_place
from doublets.wordlists.tables import (
    ALL,
    KEYS,
    LINES,
    MAX_CHOICES,
    Doubt,
    Entries,
    Row,
    Table,
    table_of,
)

_TAG = re.compile(rf"(?i)(?:\(?{PART_OF_SPEECH}\b\.?\)?(?:,? [ABC][12])?,? ?)++")  # n., v. B1
_NOTE = re.compile(r"\([^() ]*+\)|\[[^][ ]*+\]|/[^ /]++/")  # As in `bank (river)`.
_LABEL = re.compile(r"\W*+$|.*\d")
_AND = re.compile(r"(?:^| )(?:and|or|&) ")


def add_entries(found: Entries, table: Table, column: str | None, score: str | None) -> None:
    """Add the entries of a table, and of each further table below it."""
    if not column and (run := _run_of_words(table)):
        table = Table([run], header=(), titles=table.titles)
    for section in sections(table, partial(list_header, column=column)):
        _note_header(found, section, column)
        if column in (ALL, LINES):
            cells = chain.from_iterable(zip(*section.columns, strict=True))
            found.texts += [text for text in cells if text and not is_number(text)]
        else:
            _add_column(found, _mended(section), column, score)
    if titles := table.titles:
        code = "list_title" if len(titles) == 1 else "list_titles"
        found.skipped.insert(0, Reason(code, count=len(titles), first=quoted(titles[0])))


def _run_of_words(table: Table) -> list[str] | None:
    """Return the cells if they run on, as in `cold, cord and card`, and do not stand in columns."""
    if table.header or table.keyed or len(table.columns) == 1:
        return None
    if any(map(is_number, chain.from_iterable(zip(*table.columns, strict=True)))):
        return None
    is_typed = len(table.separator) > 1
    rows = [_run_in(row) for _, row in table.rows()]
    if not any(len(row) > (1 if is_typed else 2) and _are_words(row[1:]) for row in rows):
        return None
    cells, widths = list(chain.from_iterable(rows)), [len(row) for row in rows if len(row) > 1]
    is_ragged = is_typed and (len(set(widths)) > 1 or 2 * len(widths) <= len(rows))
    is_run = is_ragged or len(rows) == 1 or (max(widths) > 2 and are_alike(cells))
    if is_run and not are_known(rows[0]) and _are_words(t for row in rows for t in row[1:]):
        return cells
    if list_header(table, None) is None:  # By itself, some row would give all its words.
        raise _doubt(table, [i for i, column in enumerate(table.columns) if any(column)])
    return None


def _run_in(row: Row) -> Row:
    *cells, last = filter(None, row)
    return (*cells, *filter(None, _AND.split(last.removesuffix("."))))


def _are_words(cells: Iterable[str]) -> bool:
    return mostly(lambda text: holds_word(text) and not _TAG.fullmatch(text), cells)


def _note_header(found: Entries, table: Table, column: str | None) -> None:
    names = list(filter(None, table.header or next(table.rows(), (0, ()))[1]))
    shown = quoted(", ".join(names))
    if table.header and (table.separator or table.first_line > 1):
        found.skipped.append(Reason("list_header", names=shown))
    is_unsure = table.header is None and column and table.separator in tuple(",;|\t")
    if is_unsure and len(names) > 1 and all(map(holds_word, names)):
        found.notes.append(Reason("list_maybe_header", names=shown))


def _mended(table: Table) -> Table:
    """Return a table whose rows are no wider than its header, if it is plain why some are."""
    header = table.header or ()
    if not 1 < len(header) < len(table.columns) or table.separator == ";":
        return table
    if any(
        role_of(n) == "word" and are_numbers(c) for n, c in zip(header, table.columns, strict=False)
    ):
        return replace(table, header=("", *header))  # R and pandas give row numbers no name.
    rows = [mended(table.row(i), len(header), table.separator) for i in range(len(table.widths))]
    return replace(table, columns=table_of(rows, header=header).columns)


def _add_column(found: Entries, table: Table, column: str | None, score: str | None) -> None:
    place = _place(column, table, "column") if column else _words_place(table)
    words, name = table.columns[place], table.name(place)
    others = {i: cells for i, cells in enumerate(table.columns) if i != place and any(cells)}
    if others and name and role_of(name) != "word":
        found.origin.append(Reason("list_from_column", name=quoted(name)))
    if others and (empty := [i for i, word in enumerate(words) if not word and any(table.row(i))]):
        line = table.first_line + empty[0]
        found.skipped.append(Reason("list_empty_rows", count=len(empty), line=line))
    numeric = [i for i, cells in others.items() if are_numbers(cells)]
    drop_total(found, table, place, numeric)
    if score is None:
        add_scores(found, table, score_place(found, table, place, numeric))
    elif score != "none":
        if (chosen := _place(score, table, "score")) not in numeric:
            raise InputError("list_score_not_numbers", name=quoted(score))
        add_scores(found, table, chosen)
    defines = {i: _defines(table, i, place) for i in others if i not in numeric}
    found.unread += [quoted(table.name(i)) for i in defines if table.name(i) and not defines[i]]
    if texts := [others[i] for i in defines if defines[i]]:
        glue = " " if table.separator == " " else ", "
        found.definitions += [""] * (len(found.texts) - len(found.definitions))
        joined = (glue.join(filter(None, row)) for row in zip(*texts, strict=True))
        is_typed = table.separator == " " and not table.header
        found.definitions += ["" if is_typed and _NOTE.fullmatch(text) else text for text in joined]
    found.texts += words


def _place(name: str, table: Table, argument: str) -> int:
    """Return the index of the column that the user numbered or named."""
    places = range(len(table.columns))
    numbered = [i for i in places if name == str(i + 1)]
    if found := numbered or [i for i in places if same_name(table.name(i), name)]:
        return found[0]
    known = [printable(table.name(i)) or str(i + 1) for i in places[:30]]
    raise InputError("list_no_column", argument=argument, name=printable(name[:50]), known=known)


def _words_place(table: Table) -> int:
    """Return the column whose header names the words, or else the only one that may hold them."""
    filled = {i: cells for i, cells in enumerate(table.columns) if any(cells) or table.name(i)}
    first = min(filled, default=0)
    if len(filled) < 2 or (
        table.keyed and not table.header and any(map(holds_word, filled[first]))
    ):
        return first
    roles = {i: role_of(table.name(i)) for i in filled}
    places = [i for i in filled if roles[i] == "word"]
    places = places or [i for i in filled if roles[i] == "entry" and _are_words(filled[i])]
    if not places:
        texts = [i for i in filled if _is_text(filled[i])]
        is_crossword = table.separator == ";" or "".join(filled[first]).isupper()
        if filled.keys() - texts == {1} and is_crossword and not table.header:
            return first  # In a crossword list, what follows the score is a clue.
        texts = [i for i in texts if roles[i] in (None, "side")]
        places = texts[:1] + [i for i in texts[1:] if _are_words(filled[i])]
    worded = [i for i in places if any(map(holds_word, filled[i]))]
    if len(worded if table.header else places) > 1:
        raise _doubt(table, worded)
    return next(iter(worded or places), first)


def _is_text(cells: list[str]) -> bool:
    """Say whether a column is more than numbers, marks and labels such as A1."""
    joined = "".join(cells)
    return joined.isalpha() or not (joined.isdecimal() or mostly(_LABEL.match, cells))


def _doubt(table: Table, places: list[int]) -> Doubt:
    """Return the choice among columns, each by its name if that is sure to find it."""
    taken = [name.lower() for name in table.header or ()] + [ALL, LINES, KEYS]
    names = {i: name for i in places if taken.count((name := table.name(i)).lower()) == 1}
    choices = [names[i] if names.get(i, "")[:1].isalpha() else str(i + 1) for i in places]
    return Doubt("list_has_columns", choices[:MAX_CHOICES] + [ALL] + [LINES] * (1 in table.widths))


def _defines(table: Table, place: int, words: int) -> bool:
    if table.header:
        return role_of(table.name(place)) == "definition"
    return place > words and not mostly(_TAG.fullmatch, table.columns[place])
