"""What a cell may hold, and how a message shows it."""

import re
from collections.abc import Callable, Iterable, Iterator

from doublets.letters import JOINERS, fold, is_word
from doublets.text import printable
from doublets.wordlists.decoding import plain

EDGES = " \t,;|"  # Spaces and separators, which mean nothing at either end of an entry.
CELL_BREAK = "\v"  # Stands for a line end inside a cell. Plain text has none of its own.

_IN_QUOTES = re.compile(r"""(?:\*\*|["'`“‘„«])\ ?(.+?)\ ?(?:\*\*|["'`”’“»])""")  # or in **bold**
_WITH_MARK = re.compile(r"([^ (]+?)(?:[%#!?*^~$&=<>@†‡]{1,3}|\+| ?\([^()]*\))?")
_TRANSCRIPTION = re.compile(r"/[^/]++/|\[[^][]++\]")
_BLOCK = 250  # entries that are tested at once
_MOST_SHOWN = 50  # characters


def cell_text(value: object) -> str:
    """Return a spreadsheet's or JSON's value as a cell.

    >>> cell_text(50.0), cell_text(1.234), cell_text(" not  warm")
    ('50', '1.2340', 'not warm')
    """
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        has_three_decimals = text[-4:-3] == "."  # Its point could be taken for a thousands mark.
        return text + "0" if has_three_decimals else text
    text = str(value)
    return text if text.isalnum() else " ".join(plain(text).split())


def cell_lines(text: str) -> str:
    """Return a cell's text with single spaces, and with `CELL_BREAK` between any lines."""
    lines = (" ".join(line.split()) for line in plain(text).split("\n"))
    return CELL_BREAK.join(filter(None, lines))


def bare(entry: str) -> str:
    """Return an entry without the quotes around it, or a mark or bracketed note after it.

    >>> [bare(entry) for entry in ('"cold",', "colds%", "bank (river)", "'tis")]
    ['cold', 'colds', 'bank', "'tis"]
    """
    if entry.isalpha():
        return entry
    entry = entry.strip(EDGES + JOINERS)
    if in_quotes := _IN_QUOTES.fullmatch(entry):
        entry = in_quotes[1]
    marked = _WITH_MARK.fullmatch(entry)
    return marked[1] if marked and is_word(marked[1]) else entry


def holds_word(text: str) -> bool:
    return is_word(bare(text))


def is_transcription(text: str) -> bool:
    """Say whether a text is sounds between slashes or brackets, such as /B L IH K/."""
    return _TRANSCRIPTION.fullmatch(text) is not None


def odd_places(texts: list[str]) -> Iterator[int]:
    """Yield the index of each text that holds anything but letters.

    Most of a long list is plain words, so a whole block of them is passed over with one test.
    """
    for start in range(0, len(texts), _BLOCK):
        block = texts[start : start + _BLOCK]
        if not "".join(block).isalpha():
            yield from [i for i, text in enumerate(block, start) if text and not text.isalpha()]


def are_alike(cells: Iterable[str]) -> bool:
    """Say whether the filled cells all have one length and case."""
    words = filter(None, map(bare, cells))
    shapes = ((len(fold(word)), word.islower(), word.isupper()) for word in words)
    first = next(shapes, None)
    return all(shape == first for shape in shapes)


def mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Say whether more than half of the filled cells pass a test."""
    filled = list(filter(None, cells))
    passed = list(filter(test, filled))
    return len(passed) > len(filled) / 2


def quoted(text: str) -> str:
    """Return a file's text as a message shows it."""
    text = text.replace("\t", " ").replace(CELL_BREAK, " ")
    if len(text) > _MOST_SHOWN:
        text = text[: _MOST_SHOWN - 3] + "..."
    return f'"{printable(text)}"'
