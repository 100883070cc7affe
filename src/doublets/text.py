"""What a letter and a word are, and how words and numbers are put into sentences.

A letter is one code point after NFC. So É is not E, ß is one letter, and so is a combining mark.
"""

import unicodedata
from collections.abc import Iterable

MAX_WORD_LENGTH = 100

# Persian and Indic spelling need the zero-width non-joiner and joiner inside words.
_JOINERS = "\u200c\u200d"


def fold(text: str) -> str:
    """Return `text` in the form that words are kept in: lower case and NFC.

    >>> fold("FUß"), fold("İZ")
    ('fuß', 'iz')
    """
    if text.isascii():
        return text.lower()
    # Lowering the Turkish İ would leave its dot behind as a letter of its own.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def is_word(text: str) -> bool:
    """Say whether `text` is a plain word: a letter, then letters and combining marks.

    >>> [is_word(entry) for entry in ("काम", "can't", "3rd", "ice cream")]
    [True, False, False, False]
    """
    return text.isalpha() or (
        text[:1].isalpha()
        and text[-1] not in _JOINERS
        and all(unicodedata.category(c)[0] in "LM" or c in _JOINERS for c in text)
    )


def capitals(word: str) -> str:
    """Return `word` in capitals, but for any letter that would not fold back to itself.

    >>> capitals("fuß")
    'FUß'
    """
    upper = word.upper()
    if fold(upper) == word:
        return upper
    return "".join(c.upper() if fold(c.upper()) == c else c for c in word)


def printable(text: str) -> str:
    r"""Return `text` with control characters spelt out, so that no terminal obeys them.

    >>> print(printable("a\x1b[2J"))
    a\x1b[2J
    """
    if text.isprintable():
        return text
    return "".join(
        ascii(c)[1:-1]
        if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") and c not in _JOINERS
        else c
        for c in text
    )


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


def share(part: int, whole: int) -> str:
    """Return a percentage that never rounds some to none, or most to all.

    >>> share(1, 8), share(1, 10**6), share(0, 0)
    ('12.5%', '<0.1%', '–')
    """
    if not whole:
        return "–"
    text = f"{part / whole:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < part < whole else text
