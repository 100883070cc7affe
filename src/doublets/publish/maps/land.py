"""One component as a piece of land: a spot for each word, and the links that hold it together."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum, isqrt, sqrt
from typing import NamedTuple

from doublets.kernels import kernels
from doublets.kernels.plain.sea import SPOT_GAP, Spot, spot_at

Groups = Sequence[Sequence[int]]

_ROOM = 2.7  # a land's typical radius is this times the square root of its number of words
_STRETCH = 1.15  # a land is made wider by this factor, and less tall by the same
_COSINE, _SINE = 0.6, 0.8  # of one turn, about 53°. math.cos might differ between machines
_FIRST_REACH = 8  # how far from its place a word first looks for a free spot
_LINKS_TRIED = 5  # a word is tried with this many of the next words in its group, left to right


class Land(NamedTuple):
    """Spots around the origin, and links between them as places in `spots`."""

    spots: tuple[Spot, ...]
    links: tuple[tuple[int, int], ...]


ONE_WORD = Land(((0, 0),), ())


def land_of(size: int, groups: Groups, turns: int) -> Land:
    """Return the land of `size` words that the groups join, turned so many times by about 53°."""
    if size == 1:
        return ONE_WORD
    places = _compacted(kernels.positions(kernels.Groups(size, groups)))
    for _ in range(turns):
        places = [(_COSINE * x - _SINE * y, _SINE * x + _COSINE * y) for x, y in places]
    spots = _settled(places)
    return Land(tuple(spots), tuple(sorted(_shortest_tree(spots, groups))))


def squared_length(a: Spot, b: Spot) -> int:
    """Return the square of the distance between two spots, which is exact."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


@cache
def within(reach: int) -> list[Spot]:
    """Return the spots within reach of the origin, nearest first."""
    span = range(-reach, reach + 1)
    near = ((x * x + y * y, x, y) for y in span for x in span if spot_at(x, y) == (x, y))
    return [(x, y) for square, x, y in sorted(near) if square <= reach * reach]


def _compacted(places: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Return places centred and scaled, with outliers drawn in so that they leave the rest room."""
    size = len(places)
    centre_x = fsum(x for x, _ in places) / size
    centre_y = fsum(y for _, y in places) / size
    centred = [(x - centre_x, y - centre_y) for x, y in places]
    squares = [x * x + y * y for x, y in centred]
    mean_square = fsum(squares) / size
    scale = _ROOM * sqrt((size - 1) / mean_square)
    compacted = []
    for (x, y), square in zip(centred, squares, strict=True):
        # This is `scale` at the typical distance from the centre, and less farther out.
        factor = scale / sqrt(0.8 + 0.2 * square / mean_square)
        compacted.append((_STRETCH * factor * x, factor * y / _STRETCH))
    return compacted


def _settled(places: Sequence[tuple[float, float]]) -> list[Spot]:
    """Give each place the nearest spot that is still free."""
    spots = []
    taken: set[Spot] = set()
    for place in places:
        spot = _nearest_free(spot_at(*place), taken)
        spots.append(spot)
        taken.add(spot)
    return spots


def _nearest_free(wanted: Spot, taken: set[Spot]) -> Spot:
    x, y = wanted
    reach = _FIRST_REACH
    while True:
        for dx, dy in within(reach):
            if (x + dx, y + dy) not in taken:
                return x + dx, y + dy
        reach *= 2


def _shortest_tree(spots: Sequence[Spot], groups: Groups) -> Iterator[tuple[int, int]]:
    """Yield short links that join all the words and close no loop, by Kruskal's algorithm."""
    links: list[tuple[int, int, int]] = []
    for group in groups:
        left_to_right = sorted(group, key=spots.__getitem__)
        for place, a in enumerate(left_to_right):
            following = left_to_right[place + 1 : place + 1 + _LINKS_TRIED]
            links += [(squared_length(spots[a], spots[b]), min(a, b), max(a, b)) for b in following]
    piece_of = [[word] for word in range(len(spots))]  # joined words share one list
    for _, a, b in sorted(links):
        if piece_of[a] is not piece_of[b]:
            smaller, larger = sorted((piece_of[a], piece_of[b]), key=len)
            larger.extend(smaller)
            for word in smaller:
                piece_of[word] = larger
            yield a, b


def covered(land: Land) -> set[Spot]:
    """Return the spots that a land's words and links lie on."""
    found = set(land.spots)
    for a, b in land.links:
        x, y = land.spots[a]
        to_x, to_y = land.spots[b]
        steps = isqrt(squared_length((x, y), (to_x, to_y))) // SPOT_GAP
        for step in range(1, steps):
            found.add(spot_at(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))
    return found
