"""A map's dots and links as short SVG paths, to be stroked with round caps and joins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from doublets.kernels.plain.sea import SPOT_GAP, Spot

_BAND_HEIGHT = 12  # four rows of dots


def dots_path(dots: Iterable[Spot]) -> str:
    """Return a line through each run of dots in a row. `stroke-dasharray: 0 4` makes it dots.

    >>> dots_path([(8, 3), (4, 3), (6, 6)])
    'm4 3h5m-3 3h1'
    """
    spots = set(dots)
    run_starts = [(x, y) for x, y in spots if (x - SPOT_GAP, y) not in spots]
    commands = []
    pen = (0, 0)
    for x, y in sorted(run_starts, key=_reading_order):
        last_x = x
        while (last_x + SPOT_GAP, y) in spots:
            last_x += SPOT_GAP
        end_x = last_x + 1  # a browser may not draw a dot that is at the very end of a line
        commands.append(f"m{_step(pen, (x, y))}h{end_x - x}")
        pen = (end_x, y)
    return "".join(commands)


def links_path(dots: Sequence[Spot], links: Iterable[tuple[int, int]]) -> str:
    """Return lines that cover every link of a forest, each running on as far as it can.

    >>> links_path([(4, 3), (8, 3), (6, 6)], [(0, 1), (1, 2)])
    'm4 3 4 0-2 3'
    """
    undrawn: defaultdict[int, list[int]] = defaultdict(list)  # each dot's links, as their far ends
    for a, b in links:
        undrawn[a].append(b)
        undrawn[b].append(a)
    commands = []
    pen = (0, 0)
    for start in sorted(undrawn, key=lambda dot: _reading_order(dots[dot])):
        # The lines are fewest if each starts at a dot that has an odd number of links left.
        if len(undrawn[start]) % 2 == 0:
            continue
        commands.append(f"m{_step(pen, dots[start])}")
        here = start
        while undrawn[here]:
            there = undrawn[here].pop()
            undrawn[there].remove(here)
            commands.append(f" {_step(dots[here], dots[there])}")
            here = there
        pen = dots[here]
    return "".join(commands).replace(" -", "-")


def _reading_order(spot: Spot) -> tuple[int, Spot]:
    """Return a key that reads each band of rows from left to right, which keeps steps short."""
    _, y = spot
    return y // _BAND_HEIGHT, spot


def _step(start: Spot, end: Spot) -> str:
    """Return the step between two spots. SVG needs no space before a minus sign."""
    return f"{end[0] - start[0]} {end[1] - start[1]}".replace(" -", "-")
