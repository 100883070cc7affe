"""The sea: an ellipse with the mainland at its middle and the rest scattered, no two touching."""

from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt
from random import Random

from doublets.publish.maps.land import Land, Spot, covered, spot_at, within

_ASPECT = 4 / 3  # the sea's width over its height

# The width of the open water that is kept round each kind of land.
_WATER_ROUND_MAINLAND = 26
_WATER_ROUND_ISLAND = 9
_WATER_ROUND_ISOLATED = 5

_MARGIN = 16  # between the outermost word and the edge of the sea
_LEAST_RADIUS = 30
_ROOM = 17  # the sea's first radius is the square root of this times its number of words
_TRIES = 60  # how many places are tried for a land before the sea is made wider
_ONE_SPOT = {(0, 0)}
_ROW = 1_000_003  # wider than any sea, so that `x + _ROW * y` is a number for each spot


def scattered(lands: Sequence[Land], isolated: int) -> tuple[int, int, list[Spot]]:
    """Return the sea's width and height, and the place of each land's words and then the rest."""
    sea = _Sea(isolated + sum(len(land.spots) for land in lands))
    for land in lands:
        sea.add(land, _WATER_ROUND_ISLAND if sea.dots else _WATER_ROUND_MAINLAND)
    for _ in range(isolated):
        sea.add_isolated()
    # Round the size up so that both halves are whole numbers, in the ratio of 4 to 3.
    unit = ceil((sea.radius + _MARGIN) / 3)
    half_width, half_height = 4 * unit, 3 * unit
    dots = [(x + half_width, y + half_height) for x, y in sea.dots]
    return 2 * half_width, 2 * half_height, dots


class _Sea:
    """An ellipse round the origin. Its `radius` is half its height, and grows to make room."""

    def __init__(self, words: int) -> None:
        self.dots: list[Spot] = []
        self.radius = max(_LEAST_RADIUS, sqrt(_ROOM * words))
        self._taken: set[int] = set()  # spots by their numbers, which are quicker than pairs
        self._random = Random(0).random

    def add(self, land: Land, water: int) -> None:
        """Place a land, the first in the middle, and keep `water` of open sea round it."""
        ground = covered(land)
        x, y = self._open_place(ground) if self.dots else self._middle(ground)
        self.dots += [(x + dx, y + dy) for dx, dy in land.spots]
        # For speed, the water is measured from only one spot in each cell of a coarse grid.
        cell = water // 3
        spot_in_cell = {(dx // cell, dy // cell): (dx, dy) for dx, dy in sorted(ground)}
        for dx, dy in spot_in_cell.values():
            self._take(x + dx, y + dy, water)

    def add_isolated(self) -> None:
        """Place one word as `add` would, but with no shape to work out."""
        x, y = self._open_place(_ONE_SPOT) if self.dots else (0, 0)
        self.dots.append((x, y))
        self._take(x, y, _WATER_ROUND_ISOLATED)

    def _take(self, x: int, y: int, water: int) -> None:
        centre = x + _ROW * y
        self._taken.update([centre + step for step in _steps_within(water)])

    def _middle(self, ground: set[Spot]) -> Spot:
        """Return the place that centres the ground, having widened the sea to hold it."""
        xs, ys = zip(*ground, strict=True)
        x, y = spot_at(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)
        self.radius = max(self.radius, *(_radius_at(x + dx, y + dy) for dx, dy in ground))
        return x, y

    def _open_place(self, ground: set[Spot]) -> Spot:
        """Return a place, drawn by chance, at which the ground is all in open water."""
        while True:
            for _ in range(_TRIES):
                across = 2 * self._random() - 1
                down = 2 * self._random() - 1
                x, y = spot_at(_ASPECT * self.radius * across, self.radius * down)
                if self._is_open(x, y, ground):
                    return x, y
            self.radius += 1

    def _is_open(self, x: int, y: int, ground: set[Spot]) -> bool:
        for dx, dy in ground:
            if x + dx + _ROW * (y + dy) in self._taken or _radius_at(x + dx, y + dy) > self.radius:
                return False
        return True


@cache
def _steps_within(reach: int) -> list[int]:
    """Return what to add to a spot's number to get each spot within reach of it."""
    return [x + _ROW * y for x, y in within(reach)]


def _radius_at(x: int, y: int) -> float:
    """Return the radius of the sea whose edge passes through a point."""
    return sqrt(x * x / (_ASPECT * _ASPECT) + y * y)
