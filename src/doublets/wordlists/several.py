"""The entries in one cell, which may hold several: `cat, hat and bat`."""

import re
from collections.abc import Iterable

from doublets.wordlists.cells import CELL_BREAK, bare, holds_word, mostly
from doublets.wordlists.lines import without_marker

_PIECE = re.compile(r"(?:\([^()]*+\)|[^,;|])++")  # Separators in brackets do not count.
_AND = re.compile(r"(?:^| )(?:and|or|&) ")


def entries_in(cell: str) -> list[str]:
    """Return a cell's entries. Each line has its own, and a sentence is one entry.

    >>> entries_in("cat, ice cream; hat and bat."), entries_in("Well, I never")
    (['cat', 'ice cream', 'hat', 'bat'], ['Well, I never'])
    """
    if cell.isalpha():
        return [cell]
    entries: list[str] = []
    for line in map(without_marker, cell.split(CELL_BREAK)):
        pieces = [piece.strip() for piece in _PIECE.findall(line.replace(" / ", ","))]
        pieces = list(filter(None, pieces))
        if len(pieces) > 1:
            pieces = with_last_parted(pieces)
        is_list = len(pieces) > 1 and mostly(_is_one_term, pieces)
        entries += pieces if is_list else [line]
    return entries


def holds_words(cell: str) -> bool:
    """Say whether a cell is a word, or a list of them."""
    return holds_word(cell) or any(map(holds_word, entries_in(cell)))


def with_last_parted(cells: Iterable[str]) -> list[str]:
    """Return the filled cells, with a last one such as "cord and card." parted in two."""
    *earlier, last = filter(None, cells)
    return [*earlier, *filter(None, _AND.split(last.removesuffix(".")))]


def _is_one_term(piece: str) -> bool:
    """Say whether a piece has a letter and no space, as "can't" has."""
    return " " not in bare(piece) and any(map(str.isalpha, piece))
