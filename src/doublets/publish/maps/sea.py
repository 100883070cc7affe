"""The sea: an ellipse with the mainland at its middle and the rest scattered, no two touching."""

from collections.abc import Sequence
from math import ceil, sqrt
from random import Random

from doublets.publish.maps.land import Land, Spot, covered, spot_at, within

_ASPECT = 4 / 3
_OFFING, _STRAIT, _GAP = 26, 9, 5  # the water kept round the mainland, an island, an isolated word
_SHORE = 16  # between the outermost word and the edge
_LEAST_RADIUS = 30
_ROOM = 17  # what a word adds to the square of the first radius that is tried
_TRIES = 60  # at a place for one land, before the sea is made wider


def scattered(lands: Sequence[Land], isolated: int) -> tuple[int, int, list[Spot]]:
    """Return the sea's width and height, and the place of each land's words and then the rest."""
    sea = _Sea(isolated + sum(len(land.spots) for land in lands))
    for land in lands:
        sea.add(land, _STRAIT if sea.dots else _OFFING)
    for _ in range(isolated):
        sea.add(Land([(0, 0)], []), _GAP)
    unit = ceil((sea.radius + _SHORE) / 3)
    return 8 * unit, 6 * unit, [(x + 4 * unit, y + 3 * unit) for x, y in sea.dots]


class _Sea:
    """Its `radius` is half its height, and grows when there is no room left."""

    def __init__(self, words: int) -> None:
        self.dots: list[Spot] = []
        self.radius = max(_LEAST_RADIUS, sqrt(_ROOM * words))
        self._taken: set[Spot] = set()
        self._random = Random(0).random

    def add(self, land: Land, water: int) -> None:
        ground = covered(land)
        x, y = self._berth(ground) if self.dots else self._middle(ground)
        self.dots += [(x + dx, y + dy) for dx, dy in land.spots]
        cell = water // 3  # wide water need not be measured from every spot
        for dx, dy in {(dx // cell, dy // cell): (dx, dy) for dx, dy in sorted(ground)}.values():
            self._taken.update([(x + dx + i, y + dy + j) for i, j in within(water)])

    def _middle(self, ground: set[Spot]) -> Spot:
        xs, ys = zip(*ground, strict=True)
        x, y = spot_at(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)
        self.radius = max(self.radius, *(_radius_at(x + dx, y + dy) for dx, dy in ground))
        return x, y

    def _berth(self, ground: set[Spot]) -> Spot:
        """Return a place, drawn by chance, at which the ground is all in open water."""
        while True:
            for _ in range(_TRIES):
                across, down = 2 * self._random() - 1, 2 * self._random() - 1
                x, y = spot_at(_ASPECT * self.radius * across, self.radius * down)
                moved = ((x + dx, y + dy) for dx, dy in ground)
                if all(s not in self._taken and _radius_at(*s) <= self.radius for s in moved):
                    return x, y
            self.radius += 1


def _radius_at(x: int, y: int) -> float:
    return sqrt(x * x / (_ASPECT * _ASPECT) + y * y)
