"""The worksheet's embedded font, DejaVu Sans, and the test of what it can draw."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable

REGULAR = "DejaVuSans"
BOLD = "DejaVuSans-Bold"

_BREAKING_SPACES = re.compile(r"[^\S\xa0\u202f]+")  # all white space but the no-break spaces


@cache
def load_fonts() -> frozenset[int]:
    """Register both weights, and return the code points that both have."""
    return _register(REGULAR) & _register(BOLD)


def _register(name: str) -> frozenset[int]:
    """Register one weight with ReportLab, and return the code points that it has."""
    file = files("doublets.publish.worksheet") / "fonts" / f"{name}.ttf"
    font = TTFont(name, BytesIO(file.read_bytes()))
    pdfmetrics.registerFont(font)
    return frozenset(font.face.charToGlyph)


def drawable(text: str, what: Reason, *, boxed: bool = False) -> str:
    """Return `text` on one line, or refuse it if it would be printed wrongly.

    `what` names the text in the error. `boxed` means that each letter has a box of its own.
    """
    text = unicodedata.normalize("NFC", _BREAKING_SPACES.sub(" ", text).strip())
    for letter in text:
        if not _can_draw(letter, boxed=boxed):
            name = unicodedata.name(letter, f"U+{ord(letter):04X}")
            raise InputError("undrawable", what=what, text=printable(text[:60]), letter=name)
    return text


def _can_draw(letter: str, *, boxed: bool) -> bool:
    category = unicodedata.category(letter)
    is_control = category.startswith("C")
    is_combining_mark = category.startswith("M")
    is_right_to_left = unicodedata.bidirectional(letter) in ("R", "AL")
    if is_control or is_right_to_left or (boxed and is_combining_mark):
        return False
    return ord(letter) in load_fonts()


def width_of(text: str, size: float, font: str = REGULAR) -> float:
    """Return the width of a line, in points."""
    load_fonts()
    return float(pdfmetrics.stringWidth(text, font, size))


@lru_cache(maxsize=4096)
def wrapped(text: str, size: float, width: float, font: str = REGULAR) -> tuple[str, ...]:
    """Return the lines of a paragraph. A word that is wider than a line is broken."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if width_of(joined, size, font) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if width_of(lines[-1] + letter, size, font) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)
