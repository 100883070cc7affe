"""Which cells of a table are the entries, and which are their scores and definitions."""

import re
from dataclasses import replace
from functools import partial

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import holds_word, mostly, quoted
from doublets.wordlists.forms import mended
from doublets.wordlists.headers import list_header, sections
from doublets.wordlists.names import role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_number
from doublets.wordlists.runs import are_tags, are_words, column_doubt, run_of_words
from doublets.wordlists.scores import add_scores, drop_total, score_place
from doublets.wordlists.tables import ALL, LINES, Entries, Table, table_of

Columns = dict[int, list[str]]  # Some of a table's columns, by their places.

_ONE_WORD_NOTE = re.compile(r"\([^() ]*+\)|\[[^][ ]*+\]|/[^ /]++/")  # (river), [n] or /kæt/
_MARK_OR_CODE = re.compile(r"\W*+$|.*\d")  # a cell with no letter, or with a digit, as in A1
_MOST_COLUMNS_NAMED = 30


def add_entries(found: Entries, table: Table, column: str | None, score: str | None) -> None:
    """Add the entries of a table, and of each further table below it."""
    run = None if column else run_of_words(table)
    if run:
        table = Table([run], header=(), titles=table.titles)
    for section in sections(table, partial(list_header, column=column)):
        _note_header(found, section, column)
        if column in (ALL, LINES):
            found.texts += [text for text in section.cells() if text and not is_number(text)]
        else:
            _add_column(found, _mended(section), column, score)
    if table.titles:
        code = "list_title" if len(table.titles) == 1 else "list_titles"
        found.skipped.insert(
            0, Reason(code, count=len(table.titles), first=quoted(table.titles[0]))
        )


def _note_header(found: Entries, table: Table, column: str | None) -> None:
    """Note a header that was skipped, or a first row that may be one but was read as words."""
    if table.header:
        is_in_file = table.separator or table.first_line > 1  # A JSON record's keys are not.
        if is_in_file:
            names = ", ".join(filter(None, table.header))
            found.skipped.append(Reason("list_header", names=quoted(names)))
    elif table.header is None and column and table.separator in (",", ";", "|", "\t"):
        cells = list(filter(None, table.first_row()))
        if len(cells) > 1 and all(map(holds_word, cells)):
            found.notes.append(Reason("list_maybe_header", names=quoted(", ".join(cells))))


def _mended(table: Table) -> Table:
    """Return a table whose rows are no wider than its header, if it is plain why some are."""
    header = table.header or ()
    if len(header) < 2 or len(table.columns) <= len(header) or table.separator == ";":
        return table
    under_word = [table.columns[i] for i, name in enumerate(header) if role_of(name) == "word"]
    if any(map(are_numbers, under_word)):  # R gives its column of row numbers no name.
        return replace(table, header=("", *header))
    rows = [mended(table.row(i), len(header), table.separator) for i in range(len(table.widths))]
    return replace(table, columns=table_of(rows, header=header).columns)


def _add_column(found: Entries, table: Table, column: str | None, score: str | None) -> None:
    """Add the entries of one column, with the scores and definitions that stand beside them."""
    place = _named_place(column, table, "column") if column else _words_place(table)
    others = [i for i, cells in enumerate(table.columns) if i != place and any(cells)]
    if others:
        _note_column(found, table, place)
    numeric = [i for i in others if are_numbers(table.columns[i])]
    drop_total(found, table, place, numeric)
    if score is None:
        add_scores(found, table, score_place(found, table, place, numeric))
    elif score != "none":
        chosen = _named_place(score, table, "score")
        if chosen not in numeric:
            raise InputError("list_score_not_numbers", name=quoted(score))
        add_scores(found, table, chosen)
    _add_definitions(found, table, place, sorted(set(others) - set(numeric)))
    found.texts += table.columns[place]


def _note_column(found: Entries, table: Table, place: int) -> None:
    """Note which of several columns was read, and any rows that are empty in it."""
    name = table.name(place)
    if name and role_of(name) != "word":
        found.origin.append(Reason("list_from_column", name=quoted(name)))
    empty = [i for i, word in enumerate(table.columns[place]) if not word and any(table.row(i))]
    if empty:
        line = table.first_line + empty[0]
        found.skipped.append(Reason("list_empty_rows", count=len(empty), line=line))


def _add_definitions(found: Entries, table: Table, words_place: int, places: list[int]) -> None:
    """Add the definitions of the entries that are added next. `places` are the columns of text."""
    defining = []
    for place in places:
        if _defines(table, place, words_place):
            defining.append(table.columns[place])
        elif table.name(place):
            found.unread.append(quoted(table.name(place)))
    if not defining:
        return
    glue = " " if table.separator == " " else ", "
    definitions = [glue.join(filter(None, row)) for row in zip(*defining, strict=True)]
    if table.separator == " " and not table.header:
        definitions = ["" if _ONE_WORD_NOTE.fullmatch(text) else text for text in definitions]
    found.add_definitions(definitions)


def _defines(table: Table, place: int, words_place: int) -> bool:
    if table.header:
        return role_of(table.name(place)) == "definition"
    return place > words_place and not are_tags(table.columns[place])


def _named_place(name: str, table: Table, argument: str) -> int:
    """Return the place of the column that the user numbered or named as `argument`."""
    places = range(len(table.columns))
    numbered = [i for i in places if name == str(i + 1)]
    matches = numbered or [i for i in places if same_name(table.name(i), name)]
    if matches:
        return matches[0]
    known = [printable(table.name(i)) or str(i + 1) for i in places[:_MOST_COLUMNS_NAMED]]
    raise InputError("list_no_column", argument=argument, name=printable(name[:50]), known=known)


def _words_place(table: Table) -> int:
    """Return the column whose header names the words, or else the only one that may hold them."""
    used = {i: cells for i, cells in enumerate(table.columns) if any(cells) or table.name(i)}
    first = min(used, default=0)
    if len(used) < 2:
        return first
    if table.keyed and not table.header and any(map(holds_word, used[first])):
        return first
    candidates = _named_as_words(table, used) or _may_hold_words(table, used)
    with_words = [i for i in candidates if any(map(holds_word, used[i]))]
    rivals = with_words if table.header else candidates
    if len(rivals) > 1:
        raise column_doubt(table, with_words)
    if with_words:
        return with_words[0]
    return candidates[0] if candidates else first


def _named_as_words(table: Table, used: Columns) -> list[int]:
    """Return the columns with a name such as "word", or failing that, one such as "term"."""
    named = [i for i in used if role_of(table.name(i)) == "word"]
    return named or [i for i in used if role_of(table.name(i)) == "entry" and are_words(used[i])]


def _may_hold_words(table: Table, used: Columns) -> list[int]:
    """Return the first column of text, and each later one that is mostly words."""
    first = min(used)
    of_text = [i for i in used if _is_text(used[i])]
    only_second_is_numbers = used.keys() - of_text == {1}
    has_crossword_look = table.separator == ";" or "".join(used[first]).isupper()
    if only_second_is_numbers and has_crossword_look and not table.header:
        return [first]  # In a crossword list, what follows the score is a clue.
    of_text = [i for i in of_text if role_of(table.name(i)) in (None, "side")]
    return of_text[:1] + [i for i in of_text[1:] if are_words(used[i])]


def _is_text(cells: list[str]) -> bool:
    """Say whether a column is more than numbers, marks and codes such as A1."""
    joined = "".join(cells)
    if joined.isalpha():
        return True
    return not joined.isdecimal() and not mostly(_MARK_OR_CODE.match, cells)
