"""One component as a piece of land: a spot for each word, and the links that hold it together.

Spots lie on a honeycomb: rows are 3 apart, spots in a row are 4 apart, and odd rows are shifted.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import fsum, isqrt, sqrt
from typing import NamedTuple

from doublets.publish.maps.positions import Groups, positions

Spot = tuple[int, int]

_ROOM = 2.7  # a land's typical radius, for each square root of its words
_LINKS_TRIED = 5  # from each word of a group, to those that follow it across the map


class Land(NamedTuple):
    """Spots around the origin, and links between them as places in `spots`."""

    spots: Sequence[Spot]
    links: Sequence[tuple[int, int]]


def land_of(size: int, groups: Groups, turns: int) -> Land:
    """Return the land of `size` words that the groups join, turned so many times by about 53°."""
    if size == 1:
        return Land([(0, 0)], [])
    places = _rounded(positions(size, groups))
    for _ in range(turns):
        places = [(0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y) for x, y in places]
    spots = _settled(places)
    return Land(spots, sorted(_shortest_tree(spots, groups)))


def spot_at(x: float, y: float) -> Spot:
    """Return the spot of the honeycomb at a place."""
    row = round(y / 3)
    return 4 * round((x - 2 * row) / 4) + 2 * row, 3 * row


def squared_length(a: Spot, b: Spot) -> int:
    """Return the square of the distance between two spots, which is exact."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


@cache
def within(reach: int) -> list[Spot]:
    """Return the spots within reach of the origin, nearest first."""
    span = range(-reach, reach + 1)
    near = ((x * x + y * y, x, y) for y in span for x in span if spot_at(x, y) == (x, y))
    return [(x, y) for square, x, y in sorted(near) if square <= reach * reach]


def _rounded(places: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Return places centred and scaled, with outliers drawn in so that they leave the rest room."""
    size = len(places)
    cx, cy = (fsum(along) / size for along in zip(*places, strict=True))
    squares = [(x - cx) * (x - cx) + (y - cy) * (y - cy) for x, y in places]
    typical = fsum(squares) / size
    scale = _ROOM * sqrt((size - 1) / typical)
    factors = (scale / sqrt(0.8 + 0.2 * square / typical) for square in squares)
    return [
        (1.15 * f * (x - cx), f * (y - cy) / 1.15)
        for f, (x, y) in zip(factors, places, strict=True)
    ]


def _settled(places: Sequence[tuple[float, float]]) -> list[Spot]:
    """Give each place the nearest spot that is still free."""
    taken: dict[Spot, None] = {}
    for place in places:
        x, y = spot_at(*place)
        around = ((x + dx, y + dy) for power in count(3) for dx, dy in within(1 << power))
        taken[next(spot for spot in around if spot not in taken)] = None
    return list(taken)


def _shortest_tree(spots: Sequence[Spot], groups: Groups) -> Iterator[tuple[int, int]]:
    """Yield links that join all the words, shortest first, and none that closes a loop."""
    links = []
    for group in groups:
        across = sorted(group, key=spots.__getitem__)
        for place, a in enumerate(across, 1):
            for b in across[place : place + _LINKS_TRIED]:
                links.append((squared_length(spots[a], spots[b]), min(a, b), max(a, b)))
    pieces = [[word] for word in range(len(spots))]
    for _, a, b in sorted(links):
        small, large = sorted((pieces[a], pieces[b]), key=len)
        if small is not large:
            large += small
            for word in small:
                pieces[word] = large
            yield a, b


def covered(land: Land) -> set[Spot]:
    """Return the spots that a land's words and links lie on."""
    found = set(land.spots)
    for a, b in land.links:
        (x, y), (to_x, to_y) = land.spots[a], land.spots[b]
        steps = isqrt(squared_length((x, y), (to_x, to_y))) // 4
        found.update(
            spot_at(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(1, steps)
        )
    return found
