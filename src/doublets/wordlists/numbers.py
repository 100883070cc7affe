"""A column of numbers as people write them: 1,234 or 1.234,5 or 1 234 or 12%."""

import math
import re
from collections.abc import Sequence
from itertools import filterfalse

from doublets.wordlists.cells import mostly

NUMBER = (
    r"[-+−]?(?=[.,]?\d)(?:\d{1,3}(?:[,.'’ _]\d{3})++|\d\d?(?:,\d\d)+,\d{3}|\d*+)"
    r"(?:[.,]\d*+)?(?:[eE][-+]?\d++)?(?: ?%)?"
)

_NUMBER = re.compile(NUMBER)
_MISSING = re.compile(r"(?i)|[-–—?]|#?n/?a|nan|null|none|inf(inity)?|#.*[!?]")
_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")


def is_number(text: str) -> bool:
    return text.isdecimal() or _NUMBER.fullmatch(text) is not None


def is_missing(text: str) -> bool:
    """Say whether `text` is how a table writes that it has no number."""
    return _MISSING.fullmatch(text) is not None


def are_numbers(cells: Sequence[str]) -> bool:
    """Say whether a column holds numbers, though some may be missing or spoilt."""
    return "".join(cells).isdecimal() or mostly(is_number, filterfalse(is_missing, cells))


def numbers_in(cells: Sequence[str], whole: bool = False) -> list[float | None] | None:
    """Return each cell's number, or None in place of the list if 1.234 could be read two ways.

    The column as a whole says which mark is the decimal point. `whole` is for counts and ranks.

    >>> numbers_in(["1,234", "950", "n/a"]), numbers_in(["1,234", "0,5"])
    ([1234, 950, None], [1.234, 0.5])
    """
    if all(map(str.isdecimal, cells)) and max(map(len, cells), default=0) < 100:
        return list(map(int, cells))
    written = list(filter(is_number, set(cells)))
    if not (point := _decimal_point(written, whole)):
        return None
    to_python = str.maketrans(dict.fromkeys(".,'’ _%", "") | {point: ".", "−": "-"})
    values: dict[str, float] = {}
    for text in written:
        digits = text.translate(to_python)
        if digits.count(".") < 2 and math.isfinite(value := float(digits)):
            values[text] = int(value) if digits.lstrip("+-").isdecimal() else value
    return list(map(values.get, cells))


def _decimal_point(written: list[str], whole: bool) -> str | None:
    marked = [text for text in written if "." in text or "," in text]
    clear = [text for text in marked if not _EITHER_WAY.fullmatch(text)]
    if clear or not marked:
        lasts = [(text, max(".,", key=text.rfind)) for text in clear]
        points = [last if text.count(last) == 1 else ".,".strip(last) for text, last in lasts]
        return max(".,", key=points.count)
    if all("," in text for text in marked):
        return "."
    unmarked = set(written) - set(marked)
    if whole or any(len(text) == 3 for text in unmarked):
        return ","
    return None if unmarked else "."  # With every number marked, the order is the same either way.
