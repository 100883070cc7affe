"""Where the words of one component lie in the plane.

Distances give the outline, by pivot scaling (Brandes and Pich, 2006). Links then draw neighbours
together while all words push each other apart, which opens up the crowded middle.

The forces are chaotic, so the twin does the same arithmetic in the same order.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul
from random import Random

from doublets.kernels.plain.groups import Groups
from doublets.kernels.plain.search import distances_from

_PIVOTS = 24  # the words from which distances are measured
_SPREAD = 3  # the outline's typical distance from its centre along each axis
_ROUNDS = 60  # of pulling and pushing
_PULL, _PUSH = 0.7, 0.6  # their strengths in the first round, from which they fade to nothing
_PUSHES = 3  # for each word in each round


def positions(groups: Groups) -> list[tuple[float, float]]:
    """Return a place for each word. There are two or more, and the groups join them into one."""
    chance = Random(0)
    xs, ys = _outline(_pivot_distances(groups), chance)
    _relax(xs, ys, groups, chance)
    return list(zip(xs, ys, strict=True))


def _pivot_distances(groups: Groups) -> list[list[int]]:
    """Return a row for each pivot, which holds every word's distance from it."""
    size = groups.size
    pivots = min(size, _PIVOTS)
    rows = []
    to_nearest_pivot = [size] * size
    for turn in range(pivots):
        # By turns, take a word from an even spread, and the word farthest from every pivot so far.
        if turn % 2 == 0:
            pivot = size * turn // pivots
        else:
            pivot = to_nearest_pivot.index(max(to_nearest_pivot))
        distances = distances_from(groups, [pivot], ())
        rows.append(distances)
        to_nearest_pivot = list(map(min, to_nearest_pivot, distances))
    return rows


def _outline(distances: list[list[int]], chance: Random) -> list[list[float]]:
    """Return each word's place along the two directions in which the distances vary most."""
    rows = _centred_squares(distances)
    columns = list(zip(*rows, strict=True))  # one for each word
    scale = _SPREAD * sqrt(len(columns))
    outline = []
    for axis in _main_axes(rows, chance):
        places = _unit([_dot(axis, column) for column in columns])
        # Words with the same distances need a random nudge, or no force could part them.
        outline.append([scale * place + chance.random() / 10 for place in places])
    return outline


def _centred_squares(distances: list[list[int]]) -> list[list[float]]:
    """Return the squared distances, shifted so that each column and each row has a mean of 0.

    They are also multiplied by the number of rows, which keeps the arithmetic in whole numbers.
    """
    squares = [[moves * moves for moves in row] for row in distances]
    column_sums = list(map(sum, zip(*squares, strict=True)))
    centred = []
    for row in squares:
        shifted = [
            len(squares) * square - total for square, total in zip(row, column_sums, strict=True)
        ]
        mean = sum(shifted) // len(shifted)
        centred.append([float(value - mean) for value in shifted])
    return centred


def _main_axes(rows: list[list[float]], chance: Random) -> list[list[float]]:
    """Return the two leading eigenvectors of the rows' dot products, by power iteration."""
    products = [[_dot(a, b) for b in rows] for a in rows]
    axes: list[list[float]] = []
    while len(axes) < 2:
        axis = [chance.random() for _ in rows]
        for _ in range(2 * len(rows)):
            axis = [_dot(row, axis) for row in products]
            if axes:
                axis = _perpendicular(axis, to=axes[0])
            axis = _unit(axis)
        axes.append(axis)
    return axes


def _relax(xs: list[float], ys: list[float], groups: Groups, chance: Random) -> None:
    """In each round, pull each word towards a neighbour and push it away from a few other words."""
    size = len(xs)
    random = chance.random
    groups_of = [[groups.members(group) for group in groups.of(word)] for word in range(size)]
    for remaining in range(_ROUNDS, 0, -1):
        pull = _PULL * remaining / _ROUNDS
        push = _PUSH * remaining / _ROUNDS
        for word, own_groups in enumerate(groups_of):
            x, y = xs[word], ys[word]

            # Draw from all but the group's last word, which stands in if the word draws itself.
            group = own_groups[int(random() * len(own_groups))]
            neighbour = group[int(random() * (len(group) - 1))]
            if neighbour == word:
                neighbour = group[-1]
            dx, dy = x - xs[neighbour], y - ys[neighbour]
            force = pull / sqrt(2 + dx * dx + dy * dy)
            x -= force * dx
            y -= force * dy
            xs[neighbour] += force * dx
            ys[neighbour] += force * dy

            for _ in range(_PUSHES):
                other = int(random() * size)
                dx, dy = x - xs[other], y - ys[other]
                force = push / (0.1 + dx * dx + dy * dy)
                x += force * dx
                y += force * dy
            xs[word], ys[word] = x, y


def _perpendicular(vector: list[float], to: list[float]) -> list[float]:
    """Return the part of a vector that is at right angles to a unit vector."""
    along = _dot(to, vector)
    return [a - along * b for a, b in zip(vector, to, strict=True)]


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return fsum(map(mul, a, b))


def _unit(vector: list[float]) -> list[float]:
    length = sqrt(_dot(vector, vector)) or 1.0
    return [value / length for value in vector]
