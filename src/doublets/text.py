"""Numbers and lists in English sentences, and text that no terminal or spreadsheet obeys."""

import unicodedata
from collections.abc import Iterable

from doublets.letters import JOINERS


def printable(text: str) -> str:
    r"""Return `text` with control characters spelt out, so that no terminal obeys them.

    >>> print(printable("a\x1b[2J"))
    a\x1b[2J
    """
    if text.isprintable():
        return text
    return "".join(
        ascii(c)[1:-1]
        if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") and c not in JOINERS
        else c
        for c in text
    )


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
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Return items as a sentence lists them.

    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def cell(value: object) -> str:
    """Return a figure as a table shows it.

    >>> cell(2500), cell(4.926), cell(None)
    ('2,500', '4.93', '–')
    """
    if isinstance(value, int | float):
        return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}"
    return "–" if value is None else str(value)


def share(part: int, whole: int) -> str:
    """Return a percentage that never rounds some to none, or most to all.

    >>> share(1, 8), share(1, 10**6), share(0, 0)
    ('12.5%', '<0.1%', '–')
    """
    if not whole:
        return "–"
    text = f"{part / whole:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < part < whole else text
