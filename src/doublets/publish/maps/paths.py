"""A map's dots and links as short SVG paths, to be stroked with round caps and joins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from doublets.publish.maps.land import Spot


def dots_path(dots: Iterable[Spot]) -> str:
    """Return a line through each run of dots in a row. `stroke-dasharray: 0 4` makes it dots.

    >>> dots_path([(8, 3), (4, 3), (6, 6)])
    'm4 3h5m-3 3h1'
    """
    spots, steps, at = set(dots), [], (0, 0)
    starts = {(x, y) for x, y in spots if (x - 4, y) not in spots}
    for x, y in sorted(starts, key=_reading_order):
        length = 1  # one past the last dot, which a line that ended there might lose
        while (x + length + 3, y) in spots:
            length += 4
        steps.append(f"m{_step(at, (x, y))}h{length}")
        at = x + length, y
    return "".join(steps)


def links_path(dots: Sequence[Spot], links: Iterable[tuple[int, int]]) -> str:
    """Return lines that cover every link of a forest, each running on as far as it can.

    >>> links_path([(4, 3), (8, 3), (6, 6)], [(0, 1), (1, 2)])
    'm4 3 4 0-2 3'
    """
    onward: defaultdict[int, list[int]] = defaultdict(list)
    for a, b in links:
        onward[a].append(b)
        onward[b].append(a)
    text, at = [], (0, 0)
    # A line that starts and ends at dots with an odd number of links left needs the fewest jumps.
    for dot in sorted(onward, key=lambda dot: _reading_order(dots[dot])):
        if len(onward[dot]) % 2:
            text.append(f"m{_step(at, dots[dot])}")
            while onward[dot]:
                last, dot = dot, onward[dot].pop()
                onward[dot].remove(last)
                text.append(f" {_step(dots[last], dots[dot])}")
            at = dots[dot]
    return "".join(text).replace(" -", "-")


def _reading_order(spot: Spot) -> tuple[int, Spot]:
    """Sort along bands of a few rows, in which most steps are of one digit."""
    return spot[1] // 12, spot


def _step(start: Spot, end: Spot) -> str:
    return f"{end[0] - start[0]} {end[1] - start[1]}".replace(" -", "-")
