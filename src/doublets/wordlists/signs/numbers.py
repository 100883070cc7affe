"""A column of numbers as people write them: 1,234 or 1.234,5 or 1 234 or 12%."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from doublets.wordlists.signs.clues import share

_NUMBER = re.compile(
    r"[-+−]?(?=[.,]?\d)(?:\d{1,3}(?:[,.'’ _]\d{3})+|\d\d?(?:,\d\d)+,\d{3}|\d*)"
    r"(?:[.,]\d*)?(?:[eE][-+]?\d+)? ?%?"
)
_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_MISSING = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "inf", "infinity"}
_TO_PYTHON = {
    point: str.maketrans({point: ".", "−": "-"} | dict.fromkeys(f"{group}'’ _%"))
    for point, group in (".,", ",.")
}


def is_number(text: str) -> bool:
    return len(text) <= 40 and _NUMBER.fullmatch(text) is not None


def is_missing(text: str) -> bool:
    """Say whether `text` is how a table writes that it has no number."""
    return text.lower() in _MISSING or (text[0] == "#" and text[-1] in "!?")


def are_numbers(cells: Sequence[str]) -> bool:
    """Say whether a column holds numbers, though some may be missing or spoilt."""
    return share(is_number, [text for text in cells if not is_missing(text)]) > 0.6


def numbers_in(cells: Sequence[str], *, whole: bool = False) -> list[float | None] | None:
    """Return each cell's number, or None in place of the list if 1.234 could be read two ways.

    The column as a whole says which mark is the decimal point. `whole` is for counts and ranks.

    >>> numbers_in(["1,234", "950", "n/a"]), numbers_in(["1,234", "0,5"])
    ([1234, 950, None], [1.234, 0.5])
    """
    written = [text for text in dict.fromkeys(cells) if is_number(text)]
    point = _decimal_point(written, whole)
    if point is None:
        return None
    values = {text: _value(text, point) for text in written}
    return list(map(values.get, cells))


def is_numbering(cells: Sequence[str], *, leading: bool) -> bool:
    """Say whether a column only counts its rows, perhaps with gaps or fresh starts."""
    values = [int(text.rstrip(".")) for text in cells if re.fullmatch(r"\d{1,9}\.?", text)]
    if len(values) < max(2, 0.8 * len(cells)):
        return False
    steps = [b - a for a, b in pairwise(values)]
    if values[0] <= 1 and leading and min(steps) > 0 and share(lambda s: s == 1, steps) >= 0.5:
        return True
    counting = share(lambda step: step == 1, steps) >= 0.75
    return counting and (leading or values[0] <= 1)


def _value(text: str, point: str) -> float | None:
    text = text.translate(_TO_PYTHON[point])
    try:
        value = int(text) if text.lstrip("+-").isdecimal() else float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _decimal_point(written: list[str], whole: bool) -> str | None:
    marked = [text for text in written if "." in text or "," in text]
    if not marked:
        return "."
    if clear := [_point_in(text) for text in marked if not _EITHER_WAY.fullmatch(text)]:
        return max(".,", key=clear.count)
    mark = marked[0][-4]
    as_thousands = "." if mark == "," else ","
    bare = [text for text in written if "." not in text and "," not in text]
    if whole or any(len(text) == 3 for text in bare):
        return as_thousands
    if not bare:
        return "."  # The order is the same either way.
    return "." if mark == "," else None


def _point_in(text: str) -> str:
    last = max(".,", key=text.rfind)
    return last if text.count(last) == 1 else ".,".replace(last, "")
