"""Which cells are definitions: a column that says so, or the rest of a word's own row."""

import re

from doublets.wordlists.cells import are_alike, mostly, quoted
from doublets.wordlists.names import places_of, role_of
from doublets.wordlists.runs import are_tags, are_word_lists, are_words
from doublets.wordlists.tables import Entries, Table

_ONE_WORD_NOTE = re.compile(r"\([^() ]*+\)|\[[^][ ]*+\]|/[^ /]++/")  # (river), [n] or /kæt/
_CODE = re.compile(r"\W*+|(?=\S*\d)\S++")  # a mark, or a code such as A1


def definitions_in(
    found: Entries, table: Table, words_place: int, others: list[int], *, was_chosen: bool
) -> list[str]:
    """Return each row's definition, or an empty list. Note the named columns that are not used.

    `others` are the other columns of text. `was_chosen` says that the user chose the words' column.
    """
    if table.header:
        places = [place for place in others if _names_definitions(table.name(place))]
        unread = [table.name(place) for place in others if place not in places]
        found.unread += [quoted(name) for name in unread if name]
    else:
        places = [place for place in others if not _are_labels(table.columns[place])]
        if not _is_one_meaning(table, words_place, places, was_chosen=was_chosen):
            return []
    glue = " " if table.separator == " " else ", "
    rows = zip(*(table.columns[place] for place in places), strict=True)
    definitions = [glue.join(filter(None, row)) for row in rows]
    if table.separator == " " and not table.header:
        return ["" if _ONE_WORD_NOTE.fullmatch(text) else text for text in definitions]
    return definitions


def _names_definitions(name: str) -> bool:
    return role_of(name) == "definition" or bool(places_of("clue", [name]))


def _are_labels(cells: list[str]) -> bool:
    return are_tags(cells) or mostly(_CODE.fullmatch, cells)


def _is_one_meaning(table: Table, words_place: int, places: list[int], *, was_chosen: bool) -> bool:
    """Say whether each row of a table with no header is just a word and then its meaning."""
    if not places or places[0] < words_place:
        return False
    first = table.columns[places[0]]
    if len(places) == 1:
        # If the user had to choose between two columns of words, the other is no meaning.
        return table.keyed or not (was_chosen and are_word_lists(first))
    # A meaning that holds the separator runs on into further cells, so the rows differ in width.
    if len({len(row) for _, row in table.rows()}) == 1 or table.keyed:
        return False
    if table.separator == " ":
        return not are_alike(table.cells())
    return table.separator.strip() in (",", ";") and not are_words(first)
