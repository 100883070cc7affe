"""Scattering pieces of land by chance over a sea, so that no two touch.

The sea is an ellipse round the origin. Its radius is half its height, and grows to make room. Its
spots lie on a honeycomb: rows are 3 apart, spots in a row are 4 apart, and odd rows are shifted.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random

Spot = tuple[int, int]
# A piece's ground; its shore, on which no later ground may lie; and how many of it to place.
Piece = tuple[Sequence[Spot], Sequence[Spot], int]

SPOT_GAP = 4  # between the spots of a row
_ROW_GAP = 3
_ROW_SHIFT = 2  # how far each row is to the right of the one above

_ASPECT = 4 / 3  # the sea's width over its height
_TRIES = 60  # how many places are tried for a piece before the sea is made wider


def scatter(
    radius: float, taken: Sequence[Spot], pieces: Sequence[Piece]
) -> tuple[float, list[Spot]]:
    """Return the sea's radius, and a place for each piece in turn that avoids the `taken` spots."""
    sea = _Sea(radius, taken)
    places = []
    for ground, shore, count in pieces:
        for _ in range(count):
            x, y = sea.open_place(ground)
            sea.taken.update([(x + dx, y + dy) for dx, dy in shore])
            places.append((x, y))
    return sea.radius, places


def spot_at(x: float, y: float) -> Spot:
    """Return the spot of the honeycomb at a place."""
    row = round(y / _ROW_GAP)
    shift = _ROW_SHIFT * row
    column = round((x - shift) / SPOT_GAP)
    return SPOT_GAP * column + shift, _ROW_GAP * row


def radius_at(x: int, y: int) -> float:
    """Return the radius of the sea whose edge passes through a point."""
    return sqrt(x * x / (_ASPECT * _ASPECT) + y * y)


class _Sea:
    def __init__(self, radius: float, taken: Iterable[Spot]) -> None:
        self.radius = radius
        self.taken = set(taken)
        self._random = Random(0).random

    def open_place(self, ground: Sequence[Spot]) -> Spot:
        """Return a place, drawn by chance, at which the ground is all in open water."""
        while True:
            for _ in range(_TRIES):
                across = 2 * self._random() - 1
                down = 2 * self._random() - 1
                x, y = spot_at(_ASPECT * self.radius * across, self.radius * down)
                if self._is_open(x, y, ground):
                    return x, y
            self.radius += 1

    def _is_open(self, x: int, y: int, ground: Sequence[Spot]) -> bool:
        for dx, dy in ground:
            if (x + dx, y + dy) in self.taken or radius_at(x + dx, y + dy) > self.radius:
                return False
        return True
