"""Which cells of a table are the entries, and which are their scores and definitions."""

import re
from dataclasses import replace
from functools import partial

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import holds_word, is_transcription, mostly, odd_places, quoted
from doublets.wordlists.forms import mended
from doublets.wordlists.headers import is_named, list_header, sections, top_rows
from doublets.wordlists.meanings import definitions_in
from doublets.wordlists.names import is_plural_of_word, names_sounds, role_of, same_name
from doublets.wordlists.numbers import are_numbers, is_number
from doublets.wordlists.runs import (
    are_word_lists,
    are_words,
    column_doubt,
    possible_header,
    run_of_words,
)
from doublets.wordlists.scores import add_scores, drop_total, score_place
from doublets.wordlists.several import entries_in, holds_words
from doublets.wordlists.tables import ALL, LINES, Entries, Table, table_of

Columns = dict[int, list[str]]  # Some of a table's columns, by their places.

_MARK_OR_CODE = re.compile(r"\W*+$|.*\d")  # a cell with no letter, or with a digit, as in A1
_SPACED_WORDS = re.compile(r"[\w'’-]++(?: [\w'’-]++)++")
_MOST_COLUMNS_NAMED = 30


def add_entries(found: Entries, table: Table, column: str | None, score: str | None) -> None:
    """Add the entries of a table, and of each further table below it."""
    if not column and (run := run_of_words(table)):
        found.unsaved += table.unsaved_cells()
        table = run
    for section in sections(table, partial(list_header, column=column)):
        _note_header(found, section, column)
        if column == LINES:
            lines = (" ".join(" ".join(row).split()) for _, row in section.rows())
            found.texts += [line for line in lines if not is_number(line)]
        elif column == ALL:
            _add_all_columns(found, section)
        else:
            _add_column(found, _mended(section), column, score)
    if table.titles:
        code = "list_title" if len(table.titles) == 1 else "list_titles"
        found.skipped.insert(
            0, Reason(code, count=len(table.titles), first=quoted(table.titles[0]))
        )


def add_transcribed_entries(
    found: Entries, table: Table, column: str | None, score: str | None, sounds: str
) -> None:
    """Add the entries of a table, each with its cell of the column `sounds`."""
    if column in (ALL, LINES):
        raise InputError("sounds_need_one_column")
    for section in sections(table, partial(_header_with_sounds, column=column, sounds=sounds)):
        _note_header(found, section, column)
        others, transcriptions = _without_sounds(_mended(section), sounds)
        _add_column(found, others, column, score, whole_cells=True)
        found.transcriptions += transcriptions


def _header_with_sounds(table: Table, column: str | None, sounds: str) -> int | None:
    """Return the index of the row that names the sounds' column, or else of any other header."""
    named = (index for index, row in top_rows(table) if is_named(row, sounds))
    index = next(named, None)
    return list_header(table, column) if index is None else index


def _without_sounds(table: Table, sounds: str) -> tuple[Table, list[str]]:
    """Return a table whose column of sounds is blank, and the cells that it had."""
    place = _named_place(sounds, table, "sounds")
    taken = _places_of_sounds(table, place)
    rows = zip(*(table.columns[i] for i in taken), strict=True)
    transcriptions = [" ".join(" ".join(row).split()) for row in rows]
    blank = [""] * table.height()
    columns = [blank if i in taken else cells for i, cells in enumerate(table.columns)]
    header = table.header
    if header:
        header = tuple("" if i in taken else name for i, name in enumerate(header))
    return replace(table, columns=columns, header=header), transcriptions


def _places_of_sounds(table: Table, first: int) -> list[int]:
    """Return the places of a row's sounds. Where spaces part the cells, each has one of its own."""
    later = range(first + 1, len(table.columns))
    if table.separator != " " or table.header or all(are_numbers(table.columns[i]) for i in later):
        return [first]
    # In rows of one width, or that end in a number, the later cells may be other columns.
    rows = [row for _, row in table.rows()]
    if len(set(map(len, rows))) == 1 or mostly(is_number, (row[-1] for row in rows)):
        raise InputError("sounds_run_on")
    return [first, *later]


def _note_header(found: Entries, table: Table, column: str | None) -> None:
    """Note a header that was skipped, or a first row that may be one but was read as words."""
    if table.header:
        is_in_file = table.separator or table.first_line > 1  # A JSON record's keys are not.
        if is_in_file:
            names = ", ".join(filter(None, table.header))
            found.skipped.append(Reason("list_header", names=quoted(names)))
    elif column and column != LINES:
        names = possible_header(table)
        if names:
            found.notes.append(Reason("list_maybe_header", names=names))


def _add_all_columns(found: Entries, table: Table) -> None:
    columns = [_words_column(table, place) for place in range(len(table.columns))]
    cells = replace(table, columns=columns).cells()
    first = len(found.texts)
    found.texts += [cell for cell in cells if cell and not is_number(cell)]
    _part_cells(found, first)
    if table.header:
        used = _used_columns(table)
        others = used.keys() - _candidates(table, used)
        found.has_strays |= any(holds_words(cell) for place in others for cell in used[place])


def _mended(table: Table) -> Table:
    """Return a table whose rows are no wider than its header, if it is plain why some are."""
    header = table.header or ()
    if len(header) < 2 or len(table.columns) <= len(header) or table.separator == ";":
        return table
    under_word = [table.columns[i] for i, name in enumerate(header) if role_of(name) == "word"]
    if any(map(are_numbers, under_word)):  # R gives its column of row numbers no name.
        return replace(table, header=("", *header))
    # Below a last column "Word", a row's extra cells make a phrase, which is skipped and reported.
    is_one_word = role_of(header[-1]) == "word" and not is_plural_of_word(header[-1])
    separator = " " if is_one_word else table.separator
    rows = [mended(table.row(i), len(header), separator) for i in range(len(table.widths))]
    return replace(table, columns=table_of(rows, header=header).columns)


def _add_column(
    found: Entries,
    table: Table,
    column: str | None,
    score: str | None,
    *,
    whole_cells: bool = False,
) -> None:
    """Add the entries of one column, with the scores and definitions that stand beside them.

    A cell may hold several entries, unless `whole_cells`.
    """
    if column:
        place = _named_place(column, table, "column")
    else:
        place = _words_place(_with_stand_ins(table) if found.takes_transcriptions else table)
    found.column_name = table.name(place)
    found.unsaved += table.unsaved.get(place, [])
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
    of_text = sorted(set(others) - set(numeric))
    found.unread_sounds += [table.name(i) or str(i + 1) for i in of_text if _has_sounds(table, i)]
    definitions = definitions_in(found, table, place, of_text, was_chosen=bool(column))
    if definitions:
        found.add_definitions(definitions)
    first = len(found.texts)
    found.texts += _words_column(table, place)
    # A plain list has no widths, and each of its lines is one entry.
    if table.widths and not whole_cells:
        _part_cells(found, first)


def _has_sounds(table: Table, place: int) -> bool:
    """Say whether a column holds transcriptions, by its header or by their slashes."""
    return names_sounds(table.name(place)) or mostly(is_transcription, table.columns[place])


def _words_column(table: Table, place: int) -> list[str]:
    """Return a column's cells. If "Words" heads cells such as "cat hat bat", give them commas."""
    cells = table.columns[place]
    if is_plural_of_word(table.name(place)) and mostly(_SPACED_WORDS.fullmatch, cells):
        return [
            cell.replace(" ", ", ") if _SPACED_WORDS.fullmatch(cell) else cell for cell in cells
        ]
    return cells


def _part_cells(found: Entries, first: int) -> None:
    """Replace each text from `first` on by its entries.

    The words of one cell share its row's score, but a definition cannot be of them all.
    """
    cells = found.texts[first:]
    odd = list(odd_places(cells))
    if len(odd) < (len(cells) - cells.count("")) / 2:
        # Among single words, "yes,no" with no space is a stray token, as a corpus has many of.
        odd = [index for index in odd if len(cells[index].split()) > 1]
    parted = {index: entries_in(cells[index]) for index in odd}
    if all(entries == [cells[index]] for index, entries in parted.items()):
        return
    scores = found.scores[first:]
    definitions = found.definitions[first:]
    del found.texts[first:], found.scores[first:], found.definitions[first:]
    for index, cell in enumerate(cells):
        entries = parted.get(index, [cell])
        found.texts += entries
        if scores:
            found.scores += [scores[index]] * len(entries)
        if definitions:
            is_one_word = sum(map(holds_word, entries)) == 1
            found.definitions += [definitions[index] if is_one_word else ""] * len(entries)


def _note_column(found: Entries, table: Table, place: int) -> None:
    """Note which of several columns was read, and any rows that are empty in it."""
    name = table.name(place)
    if name and role_of(name) != "word":
        found.origin.append(Reason("list_from_column", name=quoted(name)))
    empty = [i for i, word in enumerate(table.columns[place]) if not word and any(table.row(i))]
    if empty:
        line = table.first_line + empty[0]
        found.skipped.append(Reason("list_empty_rows", count=len(empty), line=line))


def _named_place(name: str, table: Table, argument: str) -> int:
    """Return the place of the column that the user numbered or named as `argument`."""
    places = range(len(table.columns))
    numbered = [i for i in places if name == str(i + 1)]
    matches = numbered or [i for i in places if same_name(table.name(i), name)]
    if matches:
        return matches[0]
    known = [printable(table.name(i)) or str(i + 1) for i in places[:_MOST_COLUMNS_NAMED]]
    if len(places) > len(known):
        known.append(f"{len(places) - len(known):,} more")
    raise InputError("list_no_column", argument=argument, name=printable(name[:50]), known=known)


def _with_stand_ins(table: Table) -> Table:
    """Return a table with a word for each transcription, so that its column counts as words."""
    columns = [["x" if is_transcription(c) else c for c in cells] for cells in table.columns]
    return replace(table, columns=columns)


def _words_place(table: Table) -> int:
    """Return the column whose header names the words, or else the only one that may hold them."""
    used = _used_columns(table)
    first = min(used, default=0)
    if len(used) < 2:
        return first
    if table.keyed and not _named_as_words(table, used) and any(map(holds_words, used[first])):
        return first
    candidates = _candidates(table, used)
    with_words = [i for i in candidates if any(map(holds_words, used[i]))]
    rivals = with_words if table.header else candidates
    if len(rivals) > 1:
        raise column_doubt(table, with_words)
    if with_words:
        return with_words[0]
    return candidates[0] if candidates else first


def _used_columns(table: Table) -> Columns:
    return {i: cells for i, cells in enumerate(table.columns) if any(cells) or table.name(i)}


def _candidates(table: Table, used: Columns) -> list[int]:
    """Return the columns that may hold the words, by their names or else by their cells."""
    named = _named_as_words(table, used)
    if not named:
        return _may_hold_words(table, used)
    header = table.header or ()
    if len(header) > 1 and header.count("") == len(header) - 1:  # `Words,,,` may head them all.
        return [i for i in used if i in named or are_words(used[i])]
    return named


def _named_as_words(table: Table, used: Columns) -> list[int]:
    """Return the columns named such as "word", or failing that, "term" or "Tricky words"."""
    named = [i for i in used if role_of(table.name(i)) == "word"]
    plurals = [i for i in used if is_plural_of_word(table.name(i))]
    if not named:
        others = [i for i in used if role_of(table.name(i)) == "entry" or i in plurals]
    elif set(named) & set(plurals):  # "Tricky words" rivals "Words", though not "Word".
        others = plurals
    else:
        others = []
    return sorted({*named, *(i for i in others if are_word_lists(_words_column(table, i)))})


def _may_hold_words(table: Table, used: Columns) -> list[int]:
    """Return the first column of text, and each later one that is mostly words."""
    first = min(used)
    of_text = [i for i in used if _is_text(used[i])]
    only_second_is_numbers = used.keys() - of_text == {1}
    has_crossword_look = table.separator == ";" or "".join(used[first]).isupper()
    if only_second_is_numbers and has_crossword_look and not table.header:
        return [first]  # In a crossword list, what follows the score is a clue.
    # A column that is named as something else counts only if there is no other.
    of_text = [i for i in of_text if role_of(table.name(i)) in (None, "side")] or of_text
    if not of_text:
        return []
    # With no header, `cold,"icy, chilly"` is a word and its meaning.
    may_be_meanings = not table.header and are_words(used[of_text[0]])
    test = are_words if may_be_meanings else are_word_lists
    return of_text[:1] + [i for i in of_text[1:] if test(used[i])]


def _is_text(cells: list[str]) -> bool:
    """Say whether a column is more than numbers, marks and codes such as A1."""
    joined = "".join(cells)
    if joined.isalpha():
        return True
    return not joined.isdecimal() and not mostly(_MARK_OR_CODE.match, cells)
