"""What a cell may hold, and how a message shows it."""

import re
from collections.abc import Callable, Iterable, Iterator

from doublets.letters import fold, is_word
from doublets.text import printable
from doublets.wordlists.decoding import plain

EDGES = " \t,;|"

_WRAPPED = re.compile(r"""(?:\*\*|["'`“‘„«])\ ?(.+?)\ ?(?:\*\*|["'`”’“»])""")
_MARKED = re.compile(r"([^ (]+?)(?:[%#!?*^~$&=<>@†‡]{1,3}|\+| ?\([^()]*\))?")


def cell_text(value: object) -> str:
    """Return a spreadsheet's or JSON's value as a cell.

    >>> cell_text(50.0), cell_text(1.234), cell_text(" not  warm")
    ('50', '1.2340', 'not warm')
    """
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        # Exactly three decimals could be mistaken for thousands.
        return text + "0" if text[-4:-3] == "." else text
    text = str(value)
    return text if text.isalnum() else " ".join(plain(text).split())


def bare(entry: str) -> str:
    """Return an entry without the quotes around it, or a mark or bracketed note after it.

    >>> [bare(entry) for entry in ('"cold",', "colds%", "bank (river)", "'tis")]
    ['cold', 'colds', 'bank', "'tis"]
    """
    if entry.isalpha():
        return entry
    entry = entry.strip(EDGES + "\u200c\u200d")
    if wrapped := _WRAPPED.fullmatch(entry):
        entry = wrapped[1]
    marked = _MARKED.fullmatch(entry)
    return marked[1] if marked and is_word(marked[1]) else entry


def holds_word(text: str) -> bool:
    return is_word(bare(text))


def odd_places(texts: list[str]) -> Iterator[int]:
    """Yield the index of each text with more than letters. No Python code runs for a plain word."""
    for start in range(0, len(texts), 250):
        if not "".join(block := texts[start : start + 250]).isalpha():
            yield from [i for i, text in enumerate(block, start) if text and not text.isalpha()]


def are_alike(cells: Iterable[str]) -> bool:
    """Say whether the filled cells all have one length and case."""
    shapes = (
        (len(fold(word)), word.islower(), word.isupper()) for word in map(bare, cells) if word
    )
    first = next(shapes, None)
    return all(shape == first for shape in shapes)


def mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Say whether more than half of the filled cells pass a test."""
    results = list(map(bool, map(test, filter(None, cells))))
    return 2 * sum(results) > len(results)


def quoted(text: str) -> str:
    """Return a file's text as a message shows it."""
    text = text.replace("\t", " ")
    return f'"{printable(text if len(text) <= 50 else text[:47] + "...")}"'
