"""Where the words of one component lie in the plane.

Distances give the outline, by pivot scaling (Brandes and Pich, 2006). Links then draw neighbours
together while all words push each other apart, which opens up the crowded middle.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul
from random import Random

from doublets.kernels import kernels

Groups = Sequence[Sequence[int]]

_PIVOTS = 24
_ROUNDS = 60
_SPREAD = 3  # of the outline, in the units of the forces


def positions(size: int, groups: Groups) -> list[tuple[float, float]]:
    """Return a place for each of `size` words, two or more, that the groups join into one."""
    chance = Random(0)
    xs, ys = _outline(_pivot_distances(size, groups), chance)
    _relax(xs, ys, groups, chance)
    return list(zip(xs, ys, strict=True))


def _pivot_distances(size: int, groups: Groups) -> list[list[int]]:
    """Return every word's distance from each pivot: by turns an ordinary word and a far one."""
    linked, count = kernels.Groups(size, groups), min(size, _PIVOTS)
    rows, nearest = [], [size] * size
    for turn in range(count):
        pivot = nearest.index(max(nearest)) if turn % 2 else size * turn // count
        rows.append(kernels.distances_from(linked, [pivot], ()))
        nearest = list(map(min, nearest, rows[-1]))
    return rows


def _outline(rows: list[list[int]], chance: Random) -> list[list[float]]:
    """Return each word's place along the two directions in which the distances vary most."""
    squares = [[moves * moves for moves in row] for row in rows]
    totals, size = list(map(sum, zip(*squares, strict=True))), len(rows[0])
    centred = []
    for row in squares:
        scaled = [len(rows) * square - total for square, total in zip(row, totals, strict=True)]
        mean = sum(scaled) // size
        centred.append([float(value - mean) for value in scaled])
    products = [[_dot(a, b) for b in centred] for a in centred]
    axes: list[list[float]] = []
    for _ in "xy":
        axis = [chance.random() for _ in rows]
        for _ in range(2 * len(rows)):
            axis = [_dot(row, axis) for row in products]
            for earlier in axes:
                along = _dot(earlier, axis)
                axis = [a - along * b for a, b in zip(axis, earlier, strict=True)]
            axis = _unit(axis)
        axes.append(axis)
    places = (_unit([_dot(axis, word) for word in zip(*centred, strict=True)]) for axis in axes)
    # Words with the same distances need a nudge, or no force could part them.
    scale = _SPREAD * sqrt(size)
    return [[scale * x + chance.random() / 10 for x in along] for along in places]


def _relax(xs: list[float], ys: list[float], groups: Groups, chance: Random) -> None:
    """In each round, move each word towards one of its neighbours and away from three strangers."""
    size, random = len(xs), chance.random
    groups_of: list[list[Sequence[int]]] = [[] for _ in xs]
    for group in groups:
        for word in group:
            groups_of[word].append(group)
    for remaining in range(_ROUNDS, 0, -1):
        pull, push = 0.7 * remaining / _ROUNDS, 0.6 * remaining / _ROUNDS
        for word, own in enumerate(groups_of):
            x, y, group = xs[word], ys[word], own[int(random() * len(own))]
            other = group[int(random() * (len(group) - 1))]
            other = group[-1] if other == word else other
            dx, dy = x - xs[other], y - ys[other]
            force = pull / sqrt(2 + dx * dx + dy * dy)
            x, y = x - force * dx, y - force * dy
            xs[other] += force * dx
            ys[other] += force * dy
            for _ in range(3):
                other = int(random() * size)
                dx, dy = x - xs[other], y - ys[other]
                force = push / (0.1 + dx * dx + dy * dy)
                x, y = x + force * dx, y + force * dy
            xs[word], ys[word] = x, y


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return fsum(map(mul, a, b))


def _unit(vector: list[float]) -> list[float]:
    length = sqrt(_dot(vector, vector)) or 1.0
    return [value / length for value in vector]
