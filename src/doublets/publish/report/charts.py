"""Where the parts of a chart go. pictures.svg.jinja draws them.

An x is a percentage of the plot's width, and a y is in pixels from its top. No font is measured,
so a chart is the same bytes everywhere.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil

from doublets.publish.report.parts import Columns, Point, Scatter, Trend

_NARROWEST, _DIGIT = 272, 7.5  # pixels: a chart on a small phone, and a character of its labels
_STATED_COLUMNS = 6  # so few state their values, and need no axis


@dataclass
class Plot:
    """A frame for `places`, with `levels` up its side and `stops` along its foot."""

    height: int
    top: float  # the value at the top
    levels: Sequence[tuple[float, str]]
    left: float
    width: float
    stops: Sequence[tuple[float, str]] = ()
    places: Sequence[tuple[float, float]] = ()
    labels: list[tuple[float, float, str, str]] = field(default_factory=list)
    pointer: tuple[float, float, float] | None = None  # an x, and the two ends of a line there

    def y(self, value: float) -> float:
        """Return how far down a value lies."""
        return self.height * (1 - value / self.top)

    def label(self, place: int, text: str, lift: float = 11) -> None:
        """Put text above one of the places, and within the chart."""
        (x, y), text = self.places[place], text if len(text) <= 14 else text[:13] + "…"
        anchor = (
            "middle" if 3 * len(text) < 2 * min(x + 6, 106 - x) else "start" if x < 50 else "end"
        )
        self.labels.append((x, y - lift, text, anchor))


def columns(chart: Columns, small: bool) -> Plot:
    """Return a plot whose places are the tops of the columns."""
    values, labels = [bar.value for bar in chart.bars], [bar.label for bar in chart.bars]
    height = 130 if small else min(300, max(150, 22 * len(values)))
    stated = len(values) <= _STATED_COLUMNS and not chart.before
    if stated:
        width = min(100, 25 * len(values))  # or a lone column would be a slab
        plot = Plot(height, max(1, *values), [(height, "")], 0, width)
    else:
        plot = _frame([*values, *(bar.value for bar in chart.before)], height, chart.unit)
    across = [100 * (place + 0.5) / len(values) for place in range(len(values))]
    plot.places = list(zip(across, map(plot.y, values), strict=True))
    crowding = _room(sum(len(label) + 1.5 for label in labels)) / plot.width
    step = next(step for step in _round_numbers() if step >= crowding)
    plot.stops = list(zip(across, labels, strict=True))[step - 1 :: step]
    if stated:
        plot.labels = [
            (x, y - 6, b.text, "middle") for (x, y), b in zip(plot.places, chart.bars, strict=True)
        ]
    if chart.remark:
        place, reach = labels.index(chart.marked), len(values) // 10 + (not stated)
        # The remark must clear the columns beside its own, so a line points down to that one.
        tallest = max(values[max(0, place - reach) : place + reach + 1])
        (x, top), clear = plot.places[place], plot.y(tallest) - (15 if stated else 8)
        plot.label(place, chart.remark, top - clear + 6)
        plot.pointer = None if stated else (x, clear - 2, top)
    return plot


def trend(chart: Trend) -> Plot:
    """Return a plot of points, with the first and last labelled."""
    points, last = chart.points, len(chart.points) - 1
    plot = _plane(points, 130, chart.unit)
    for end, beside in {0: min(1, last), last: last - 1}.items():
        # The label goes on the side away from the line, if the baseline leaves room.
        under = points[end].y < points[beside].y and plot.height - plot.places[end][1] > 24
        plot.label(end, points[end].text, -19 if under else 11)
    return plot


def scatter(chart: Scatter) -> Plot:
    """Return a plot of the rings and then the dots."""
    points = [*chart.rings, *chart.dots]
    plot = _plane(points, 240, chart.unit)
    for place in {point[:2]: place for place, point in enumerate(points) if point.text}.values():
        plot.label(place, points[place].text)
    return plot


def _plane(points: Sequence[Point], height: int, unit: str) -> Plot:
    plot, ticks = _frame([p.y for p in points], height, unit), _ticks([p.x for p in points])
    plot.width -= _room(len(f"{ticks[-1]:,}") / 2)
    plot.stops = [(100 * x / ticks[-1], f"{x:,}") for x in ticks[:: 2 if ticks[-1] > 9999 else 1]]
    plot.places = [(100 * point.x / ticks[-1], plot.y(point.y)) for point in points]
    return plot


def _frame(values: Sequence[float], height: int, unit: str) -> Plot:
    ticks = _ticks(values)
    texts = [f"{n / 1e6:,g}M" if n and ticks[-1] >= 1e6 else f"{n:,}{unit}" for n in ticks]
    levels = [(height * (1 - n / ticks[-1]), text) for n, text in zip(ticks, texts, strict=True)]
    left = _room(max(map(len, texts)) + 1)
    return Plot(height, ticks[-1], levels, left, 100 - left)


def _ticks(values: Sequence[float]) -> range:
    """Return at most six round numbers, from 0 to the greatest value or just past it.

    >>> list(_ticks([3, 26.5])), list(_ticks([0.4]))
    ([0, 10, 20, 30], [0, 1])
    """
    top = max(1, *values)
    step = next(step for step in _round_numbers() if 5 * step >= top)
    return range(0, step * ceil(top / step) + 1, step)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _room(characters: float) -> float:
    """Return the percentage of the narrowest chart that so many characters take."""
    return 100 * characters * _DIGIT / _NARROWEST
