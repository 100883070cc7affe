"""Numbers and lists in English sentences, and text made safe for terminals and spreadsheets."""

import unicodedata
from collections.abc import Iterable

from doublets.letters import JOINERS

# Unicode's controls, format characters, surrogates, and line and paragraph separators.
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    r"""Return `text` with control characters spelt out, so that no terminal obeys them.

    >>> print(printable("a\x1b[2J"))
    a\x1b[2J
    """
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if unicodedata.category(character) in _CONTROL_CATEGORIES and character not in JOINERS:
        return ascii(character)[1:-1]  # Python's escape for it, without the quotes
    return character


def one_line(text: str) -> str:
    """Return a user's text as one printable line, with single spaces."""
    return printable(" ".join(text.split()))


def spreadsheet_text(text: str) -> str:
    """Return `text` as a CSV cell that no spreadsheet will run as a formula.

    >>> spreadsheet_text("=1+1"), spreadsheet_text("cold")
    ("'=1+1", 'cold')
    """
    text = printable(text)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun.

    >>> counted(1, "move"), counted(2500, "word")
    ('1 move', '2,500 words')
    """
    if number != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Return items as a sentence lists them.

    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    items = list(items)
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def cell(value: object) -> str:
    """Return a figure as a table shows it.

    >>> cell(2500), cell(4.926), cell(None)
    ('2,500', '4.93', '–')
    """
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float):
        return f"{value:,.2f}"
    return "–" if value is None else str(value)


def share(part: int, whole: int) -> str:
    """Return a percentage that never rounds some to none, or most to all.

    >>> share(1, 8), share(1, 10**6), share(0, 0)
    ('12.5%', '<0.1%', '–')
    """
    if not whole:
        return "–"
    text = f"{part / whole:.1%}"
    if text == "0.0%" and part > 0:
        return "<0.1%"
    if text == "100.0%" and part < whole:
        return ">99.9%"
    return text
