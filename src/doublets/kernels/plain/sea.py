"""Scattering pieces of land by chance over a sea, so that no two touch.

The sea is an ellipse round the origin. Its radius is half its height, and grows to make room. Its
spots lie on a honeycomb: rows are 3 apart, spots in a row are 4 apart, and odd rows are shifted.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

Spot = tuple[int, int]

SPOT_GAP = 4  # between the spots of a row
_ROW_GAP = 3
_ROW_SHIFT = 2  # how far each row is to the right of the one above

_ASPECT = 4 / 3  # the sea's width over its height
_TRIES = 60  # how many places are tried for a piece before the sea is made wider


class Piece(NamedTuple):
    """Some `ground`, and how many `copies` of it to place.

    No later ground may lie in its water, which is each step of `water` from each spot of `shore`.
    """

    ground: Sequence[Spot]
    shore: Sequence[Spot]
    water: Sequence[Spot]
    copies: int = 1


def scatter(
    radius: float, first: Piece, middle: Spot, others: Sequence[Piece]
) -> tuple[float, list[Spot]]:
    """Return the sea's radius, and a place for each of the `others`. The first is at `middle`."""
    sea = _Sea(radius)
    sea.take(first, middle)
    places = []
    for piece in others:
        for _ in range(piece.copies):
            places.append(sea.open_place(piece.ground))
            sea.take(piece, places[-1])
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
    def __init__(self, radius: float) -> None:
        self.radius = radius
        self._taken: set[Spot] = set()
        self._random = Random(0).random

    def take(self, piece: Piece, place: Spot) -> None:
        """Keep later pieces out of the water round one."""
        x, y = place
        for across, down in piece.shore:
            self._taken.update([(x + across + dx, y + down + dy) for dx, dy in piece.water])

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
            if (x + dx, y + dy) in self._taken or radius_at(x + dx, y + dy) > self.radius:
                return False
        return True
