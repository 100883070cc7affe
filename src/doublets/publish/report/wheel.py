"""The layout of a word amid its neighbours: a badge for each position, and a fan of words on it.

Angles are in degrees, clockwise from the top, and the word is at the origin.
"""

import unicodedata
from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from doublets.publish.report.parts import Spoke, Wheel

_BADGE, _RIM = 66, 104  # radii
_SLOTS = 46  # the labels that fit round the rim
_LEAST_SLOTS = 3  # what one spoke needs, to keep its badge clear of the next
_WIDEST_SLOT = 22  # degrees, so that a few words still make a fan
_LABEL_WIDTH, _LETTER = 8, 9.5  # the most Latin letters in a label, and the width of one


class Leaf(NamedTuple):
    """A word on the rim, cut round the letter that changes."""

    path: str
    angle: float
    parts: tuple[str, str, str]


class Fan(NamedTuple):
    """A badge, and the leaves that hang from it."""

    badge: str
    x: float
    y: float
    leaves: list[Leaf]


class Layout(NamedTuple):
    """Everything that the template draws. `box` is the left, top, width and height."""

    word: str
    word_width: float
    rim: int
    box: tuple[int, int, int, int]
    fans: list[Fan]


def layout(wheel: Wheel) -> Layout:
    """Return where each part of a wheel goes. Words that do not fit are counted instead."""
    biggest = sorted(wheel.spokes, key=lambda spoke: -spoke.links)[: _SLOTS // _LEAST_SLOTS]
    spokes = [spoke for spoke in wheel.spokes if spoke in biggest]
    most = next(n for n in range(_SLOTS, 0, -1) if sum(_slots(s, n) for s in spokes) <= _SLOTS)
    slot = 360 / sum(_slots(spoke, most) for spoke in spokes)
    fans, start = [], 0.0 if len(spokes) > 1 else -90.0
    for spoke in spokes:
        span = slot * _slots(spoke, most)
        fans.append(_fan(spoke, _labels(spoke, most), start + span / 2, min(slot, _WIDEST_SLOT)))
        start += span
    widest = max(_width("".join(leaf.parts)) for fan in fans for leaf in fan.leaves)
    word = "".join(_cut(wheel.word, None))
    radius = round(_RIM + 12 + _LETTER * max(4, widest))
    heights = [0, *(_at(radius, leaf.angle)[1] for fan in fans for leaf in fan.leaves)]
    top, bottom = round(min(heights)) - 18, round(max(heights)) + 18
    box = -radius, top, 2 * radius, bottom - top
    return Layout(word, _LETTER * _width(word) + 22, _RIM, box, fans)


def _slots(spoke: Spoke, most: int) -> int:
    return max(_LEAST_SLOTS, min(spoke.links, len(spoke.words) + 1, most) + 1)


def _labels(spoke: Spoke, most: int) -> list[tuple[str, str, str]]:
    is_whole = len(spoke.words) == spoke.links <= most
    shown = spoke.words if is_whole else spoke.words[: most - 1]
    rest = [] if is_whole else [(f"+{spoke.links - len(shown):,}", "", "")]
    return [*(_cut(word, spoke.position) for word in shown), *rest]


def _fan(spoke: Spoke, labels: Sequence[tuple[str, str, str]], middle: float, gap: float) -> Fan:
    leaves = []
    for place, parts in enumerate(labels):
        angle = middle + gap * (place - (len(labels) - 1) / 2)
        bend = _at(_BADGE + 16, middle + (angle - middle) * 0.45)
        points = _at(_BADGE, middle), bend, _at(_BADGE + 14, angle), _at(_RIM, angle)
        path = "M{} C{} {} {}".format(*(f"{x:g} {y:g}" for x, y in points))
        leaves.append(Leaf(path, round(angle % 360, 1), parts))
    return Fan(spoke.badge, *_at(_BADGE, middle), leaves)


def _at(radius: float, angle: float) -> tuple[float, float]:
    x, y = radius * sin(radians(angle)), -radius * cos(radians(angle))
    return round(x, 1) + 0, round(y, 1) + 0  # adding 0 turns -0.0 into 0.0


def _cut(word: str, position: int | None) -> tuple[str, str, str]:
    """Return what stands before, at and after a position, shortened to fit a label.

    >>> _cut("COLD", 1), _cut("MISUNDERSTOOD", 6)
    (('C', 'O', 'LD'), ('…UND', 'E', 'RST…'))
    """
    at, first, last = position or 0, 0, len(word)
    while _width(word[first:last]) > _LABEL_WIDTH - (last - first < len(word)):
        first, last = (first + 1, last) if at - first > last - 1 - at else (first, last - 1)
    before = "…" * (first > 0) + word[first:at]
    after = word[at + 1 : last] + "…" * (last < len(word))
    # Styling one letter would break the joins of Arabic, or part a mark from its letter.
    joined = any(
        unicodedata.category(c)[0] == "M" or unicodedata.bidirectional(c) == "AL" for c in word
    )
    if position is None or joined:
        return before + word[at] + after, "", ""
    return before, word[at], after


def _width(text: str) -> float:
    return sum(1.5 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
