"""A column of numbers as people write them: 1,234 or 1.234,5 or 1 234 or 12%."""

import math
import re
from collections.abc import Sequence
from itertools import filterfalse

from doublets.wordlists.cells import mostly

_IN_THOUSANDS = r"\d{1,3}(?:[,.'’ _]\d{3})++"  # 1,234,567
_IN_LAKHS = r"\d\d?(?:,\d\d)+,\d{3}"  # 12,34,567
NUMBER = (
    r"[-+−]?(?=[.,]?\d)"  # a sign, and at least one digit to come
    rf"(?:{_IN_THOUSANDS}|{_IN_LAKHS}|\d*+)"
    r"(?:[.,]\d*+)?"  # decimals
    r"(?:[eE][-+]?\d++)?"  # an exponent
    r"(?: ?%)?"
)

_NUMBER = re.compile(NUMBER)
_MISSING = re.compile(r"(?i)(?:[-–—?]|#?n/?a|nan|null|none|inf(inity)?|#.*[!?])?")
_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")  # 1.234: decimals or thousands


def is_number(text: str) -> bool:
    return text.isdecimal() or _NUMBER.fullmatch(text) is not None


def is_missing(text: str) -> bool:
    """Say whether `text` is empty, or is how a table writes that it has no number."""
    return _MISSING.fullmatch(text) is not None


def are_numbers(cells: Sequence[str]) -> bool:
    """Say whether a column holds numbers, though some may be missing or spoilt."""
    return "".join(cells).isdecimal() or mostly(is_number, filterfalse(is_missing, cells))


def numbers_in(cells: Sequence[str], *, whole: bool = False) -> list[float | None] | None:
    """Return each cell's number, or None in place of the list if 1.234 could be read two ways.

    The column as a whole says which mark is the decimal point. `whole` is for counts and ranks.

    >>> numbers_in(["1,234", "950", "n/a"]), numbers_in(["1,234", "0,5"])
    ([1234, 950, None], [1.234, 0.5])
    """
    if all(map(str.isdecimal, cells)) and max(map(len, cells), default=0) < 100:
        return list(map(int, cells))
    written = list(filter(is_number, set(cells)))
    point = _decimal_point(written, whole=whole)
    if point is None:
        return None
    to_python = str.maketrans(dict.fromkeys(".,'’ _%", "") | {point: ".", "−": "-"})
    values = {text: _value(text.translate(to_python)) for text in written}
    return list(map(values.get, cells))


def _value(digits: str) -> float | None:
    """Return a number that is written as in Python, or None if it has two points or is too big."""
    if digits.count(".") > 1:
        return None
    value = float(digits)
    if not math.isfinite(value):
        return None
    return int(value) if digits.lstrip("+-").isdecimal() else value


def _decimal_point(written: list[str], *, whole: bool) -> str | None:
    """Return the mark that a column has as its decimal point, or None if that is unclear."""
    marked = [text for text in written if "." in text or "," in text]
    clear = [text for text in marked if not _EITHER_WAY.fullmatch(text)]
    if clear:
        votes = [_point_in(text) for text in clear]
        return max(".,", key=votes.count)
    if all("," in text for text in marked):  # 1,234 is taken to have a thousands mark.
        return "."
    # What remains is a column with numbers such as 1.234.
    unmarked = set(written) - set(marked)
    if whole or any(len(text) == 3 for text in unmarked):  # Beside 890, it is 1,234.
        return ","
    if not unmarked:  # The words come in the same order either way.
        return "."
    return None


def _point_in(number: str) -> str:
    """Return the decimal point that one number shows: its last mark, unless that is repeated."""
    last = max(".,", key=number.rfind)
    other = "," if last == "." else "."
    return last if number.count(last) == 1 else other
