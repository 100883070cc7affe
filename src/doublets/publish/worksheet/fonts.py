"""The worksheet's embedded font, DejaVu Sans, and the test of what it can draw."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from doublets.arguments import checked
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"

_SPACES = re.compile(r"[^\S\xa0\u202f]+")  # but for those that keep two words together


@cache
def load_fonts() -> frozenset[int]:
    """Register both weights, and return the code points that both have."""
    folder = files("doublets.publish.worksheet") / "fonts"
    fonts = [TTFont(n, BytesIO((folder / f"{n}.ttf").read_bytes())) for n in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    regular, bold = (frozenset(font.face.charToGlyph) for font in fonts)
    return regular & bold


def drawable(text: str, what: Reason, *, boxed: bool = False) -> str:
    """Return `text` on one line, having refused what would be printed wrongly.

    That is a character that the font lacks, a script written from right to left, and, if each
    letter is to be `boxed`, a combining mark.
    """
    text = unicodedata.normalize("NFC", _SPACES.sub(" ", checked(text, str, "text")).strip())
    for letter in text:
        category = unicodedata.category(letter)
        if (
            ord(letter) not in load_fonts()
            or category[0] in ("CM" if boxed else "C")
            or unicodedata.bidirectional(letter) in ("R", "AL")
        ):
            name = unicodedata.name(letter, f"U+{ord(letter):04X}")
            raise InputError("undrawable", what=what, text=printable(text[:60]), letter=name)
    return text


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
        lines += [""] * bool(lines[-1])
        for letter in word:
            if width_of(lines[-1] + letter, size, font) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)
