"""The sea: an ellipse with the mainland at its middle and the rest scattered, no two touching."""

from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt

from doublets.kernels import kernels
from doublets.kernels.plain.sea import Piece, Spot, radius_at, spot_at
from doublets.publish.maps.land import ONE_WORD, Land, covered, within

# The width of the open water that is kept round each kind of land.
_WATER_ROUND_MAINLAND = 26
_WATER_ROUND_ISLAND = 9
_WATER_ROUND_ISOLATED = 5

_MARGIN = 16  # between the outermost word and the edge of the sea
_LEAST_RADIUS = 30  # a radius is half the sea's height
_ROOM = 17  # the sea's first radius is the square root of this times its number of words


def scattered(lands: Sequence[Land], isolated: int) -> tuple[int, int, list[Spot]]:
    """Return the sea's width and height, and the place of each land's words and then the rest."""
    words = isolated + sum(len(land.spots) for land in lands)
    radius: float = max(_LEAST_RADIUS, sqrt(_ROOM * words))
    lone_word = Piece(ONE_WORD.spots, ONE_WORD.spots, within(_WATER_ROUND_ISOLATED))
    first = _piece(lands[0], _WATER_ROUND_MAINLAND) if lands else lone_word
    middle = _centring(first.ground)
    radius = max(radius, *(radius_at(x, y) for x, y in _moved(first.ground, middle)))

    island = cache(_piece)  # most islands are one of a few small shapes
    others = [island(land, _WATER_ROUND_ISLAND) for land in lands[1:]]
    others.append(lone_word._replace(copies=isolated if lands else max(0, isolated - 1)))
    radius, places = kernels.scatter(radius, first, middle, others)

    # Round the size up so that both halves are whole numbers, in the ratio of 4 to 3.
    unit = ceil((radius + _MARGIN) / 3)
    half_width, half_height = 4 * unit, 3 * unit
    places = _moved([middle, *places] if words else [], (half_width, half_height))
    dots = []
    for land, place in zip(lands, places, strict=False):
        dots += _moved(land.spots, place)
    return 2 * half_width, 2 * half_height, dots + places[len(lands) :]


def _piece(land: Land, water: int) -> Piece:
    """Return a land as one piece, with `water` of open sea round it."""
    ground = sorted(covered(land))
    # For speed, the water is measured from only one spot in each cell of a coarse grid.
    cell = water // 3
    spot_in_cell = {(x // cell, y // cell): (x, y) for x, y in ground}
    return Piece(ground, list(spot_in_cell.values()), within(water))


def _centring(ground: Sequence[Spot]) -> Spot:
    """Return the place that puts some ground in the middle of the sea."""
    xs, ys = zip(*ground, strict=True)
    return spot_at(-(min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2)


def _moved(spots: Sequence[Spot], place: Spot) -> list[Spot]:
    x, y = place
    return [(x + dx, y + dy) for dx, dy in spots]
