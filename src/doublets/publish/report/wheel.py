"""The layout of a word amid its neighbours: a badge for each position, and a fan of words on it.

Angles are in degrees, clockwise from the top, and the word is at the origin. The rim is divided
into equal slots, each of which has room for one label.
"""

import unicodedata
from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from doublets.publish.report.parts import Spoke, Wheel

_BADGE_RADIUS = 66
_RIM_RADIUS = 104
_SLOTS = 46  # the most that fit round the rim
_LEAST_SLOTS = 3  # what one spoke needs, to keep its badge clear of the next
_WIDEST_SLOT = 22  # degrees, so that a few words still make a fan
_LABEL_LETTERS = 8  # the most Latin letters in a label
_LETTER_WIDTH = 9.5
_MARGIN = 18  # above the highest label and below the lowest


class SpokeLabel(NamedTuple):
    """A word in three parts, so that the letter that changes can stand out."""

    before: str
    changed: str = ""
    after: str = ""


class Leaf(NamedTuple):
    """A label on the rim, and the SVG path that leads to it from its badge."""

    path: str
    angle: float
    label: SpokeLabel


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
    most_spokes = _SLOTS // _LEAST_SLOTS
    biggest = sorted(wheel.spokes, key=lambda spoke: -spoke.links)[:most_spokes]
    spokes = [spoke for spoke in wheel.spokes if spoke in biggest]

    most_labels = _SLOTS  # on one spoke
    while sum(_slots(spoke, most_labels) for spoke in spokes) > _SLOTS:
        most_labels -= 1
    slot_angle = 360 / sum(_slots(spoke, most_labels) for spoke in spokes)
    label_gap = min(slot_angle, _WIDEST_SLOT)

    fans = []
    start = 0.0 if len(spokes) > 1 else -90.0  # a lone fan points to the right
    for spoke in spokes:
        span = slot_angle * _slots(spoke, most_labels)
        fans.append(_fan(spoke, _labels(spoke, most_labels), start + span / 2, label_gap))
        start += span

    word = "".join(_label(wheel.word, None))
    word_width = _LETTER_WIDTH * _width(word) + 22
    return Layout(word, word_width, _RIM_RADIUS, _box(fans), fans)


def _box(fans: Sequence[Fan]) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of a box that holds the word and every label."""
    leaves = [leaf for fan in fans for leaf in fan.leaves]
    widest = max(_width("".join(leaf.label)) for leaf in leaves)
    radius = round(_RIM_RADIUS + 12 + _LETTER_WIDTH * max(4, widest))
    tips = [_at(radius, leaf.angle) for leaf in leaves]
    ys = [0, *(y for _, y in tips)]
    top = round(min(ys)) - _MARGIN
    bottom = round(max(ys)) + _MARGIN
    return -radius, top, 2 * radius, bottom - top


def _slots(spoke: Spoke, most_labels: int) -> int:
    """Return the slots that a spoke takes: one for each label, and one for a gap."""
    labels = len(spoke.words)
    if spoke.links > len(spoke.words):
        labels += 1  # for the count of the rest
    return max(_LEAST_SLOTS, min(labels, most_labels) + 1)


def _labels(spoke: Spoke, most: int) -> list[SpokeLabel]:
    """Return a label for each of a spoke's words. If some are left out, the last counts them."""
    names_all = len(spoke.words) == spoke.links
    if names_all and spoke.links <= most:
        return [_label(word, spoke.position) for word in spoke.words]
    labels = [_label(word, spoke.position) for word in spoke.words[: most - 1]]
    return [*labels, SpokeLabel(f"+{spoke.links - len(labels):,}")]


def _fan(spoke: Spoke, labels: Sequence[SpokeLabel], middle: float, gap: float) -> Fan:
    """Return a badge at the angle `middle`, with its labels `gap` degrees apart."""
    badge = _at(_BADGE_RADIUS, middle)
    leaves = []
    for place, label in enumerate(labels):
        angle = middle + gap * (place - (len(labels) - 1) / 2)
        # A curve from the badge to the rim, by way of two control points.
        points = [
            badge,
            _at(_BADGE_RADIUS + 16, middle + (angle - middle) * 0.45),
            _at(_BADGE_RADIUS + 14, angle),
            _at(_RIM_RADIUS, angle),
        ]
        start, *curve = (f"{x:g} {y:g}" for x, y in points)
        leaves.append(Leaf(f"M{start} C{' '.join(curve)}", round(angle % 360, 1), label))
    return Fan(spoke.badge, *badge, leaves)


def _at(radius: float, angle: float) -> tuple[float, float]:
    x = radius * sin(radians(angle))
    y = -radius * cos(radians(angle))
    return round(x, 1) + 0, round(y, 1) + 0  # adding 0 turns -0.0 into 0.0


def _label(word: str, position: int | None) -> SpokeLabel:
    """Return what stands before, at and after a position, shortened to fit a label.

    >>> tuple(_label("COLD", 1)), tuple(_label("MISUNDERSTOOD", 6))
    (('C', 'O', 'LD'), ('…UND', 'E', 'RST…'))
    """
    at = position or 0
    before, letter, after = word[:at], word[at], word[at + 1 :]
    if _width(word) > _LABEL_LETTERS:
        before, after = _shortened(before, letter, after)
    if position is None or _letters_join(word):
        return SpokeLabel(before + letter + after)
    return SpokeLabel(before, letter, after)


def _shortened(before: str, letter: str, after: str) -> tuple[str, str]:
    """Return what fits on each side of a letter, with an ellipsis where something is cut."""
    left, right = before, after
    while _width(left + letter + right) > _LABEL_LETTERS - 1:
        if len(left) > len(right):
            left = left[1:]
        else:
            right = right[:-1]
    if left != before:
        left = "…" + left
    if right != after:
        right += "…"
    return left, right


def _letters_join(word: str) -> bool:
    """Say whether styling one letter would break Arabic's joins, or part a mark from its letter."""
    has_mark = any(unicodedata.category(letter).startswith("M") for letter in word)
    return has_mark or any(unicodedata.bidirectional(letter) == "AL" for letter in word)


def _width(text: str) -> float:
    """Return the width of text in Latin letters. A wide East Asian character is one and a half."""
    return sum(1.5 if unicodedata.east_asian_width(letter) in ("W", "F") else 1 for letter in text)
