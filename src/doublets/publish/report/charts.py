"""Where the parts of a chart go. pictures.svg.jinja draws them.

An x is a percentage of the plot's width, and a y is in pixels from its top. No font is measured,
so a chart is the same bytes everywhere.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil
from typing import NamedTuple

from doublets.publish.report.parts import Columns, Point, Scatter, Trend

# Sizes, in pixels.
_NARROWEST_CHART = 272  # on a small phone
_CHARACTER_WIDTH = 7.5
_SMALL_HEIGHT = 130  # of a chart that shares its figure with others
_SCATTER_HEIGHT = 240
_ABOVE_POINT = 11  # from a point up to the foot of its label
_BELOW_POINT = 19  # from a point down to the foot of its label
_ROOM_BELOW = 24  # what a label needs between its point and the baseline
_ABOVE_COLUMN = 6  # from the top of a column up to the foot of its label

_LONGEST_LABEL = 14  # characters
_FEW_COLUMNS = 6  # a chart of this many or fewer writes each value on its column, and has no scale


class Label(NamedTuple):
    """Text on a chart. `anchor` is SVG's: the part of the text that stands at `x`."""

    x: float
    y: float
    text: str
    anchor: str


@dataclass
class Plot:
    """The area of a chart that holds its marks. `left` and `width` are percentages of the chart."""

    height: int
    top: float  # the value at the top
    y_ticks: Sequence[tuple[float, str]]  # each one's y and text
    left: float
    width: float
    x_ticks: Sequence[tuple[float, str]] = ()  # each one's x and text
    places: Sequence[tuple[float, float]] = ()  # of the points, or of the tops of the columns
    labels: list[Label] = field(default_factory=list)
    pointer: tuple[float, float, float] | None = None  # an upright line's x, top and bottom

    def y(self, value: float) -> float:
        """Return how far down a value lies."""
        return self.height * (1 - value / self.top)

    def label(self, place: int, text: str, lift: float = _ABOVE_POINT) -> None:
        """Put text above one of the places, and within the chart."""
        x, y = self.places[place]
        if len(text) > _LONGEST_LABEL:
            text = text[: _LONGEST_LABEL - 1] + "…"
        # A character takes about 3% of the plot, and text may overhang either edge by 6%.
        half_width = 3 * len(text) / 2
        if half_width < min(x + 6, 106 - x):
            anchor = "middle"
        elif x < 50:
            anchor = "start"
        else:
            anchor = "end"
        self.labels.append(Label(x, y - lift, text, anchor))


def columns(chart: Columns, *, small: bool) -> Plot:
    """Return a plot whose places are the tops of the columns."""
    values = [bar.value for bar in chart.bars]
    height = _SMALL_HEIGHT if small else min(300, max(150, 22 * len(values)))
    writes_values = len(values) <= _FEW_COLUMNS and not chart.before
    if writes_values:
        width = min(100, 25 * len(values))  # no column takes more than a quarter of the chart
        plot = Plot(height, top=max(1, *values), y_ticks=[(height, "")], left=0, width=width)
    else:
        plot = _with_y_axis([*values, *(bar.value for bar in chart.before)], height, chart.unit)
    middles = [100 * (place + 0.5) / len(values) for place in range(len(values))]
    plot.places = list(zip(middles, map(plot.y, values), strict=True))

    # If the columns' names do not all fit, name every 2nd, 5th or 10th, and so on.
    names = [bar.label for bar in chart.bars]
    crowding = _room(sum(len(name) + 1.5 for name in names)) / plot.width
    step = _round_number_from(crowding)
    plot.x_ticks = list(zip(middles, names, strict=True))[step - 1 :: step]

    if writes_values:
        for (x, y), bar in zip(plot.places, chart.bars, strict=True):
            plot.labels.append(Label(x, y - _ABOVE_COLUMN, bar.text, "middle"))
    if chart.remark:
        _add_remark(plot, chart, writes_values=writes_values)
    return plot


def _add_remark(plot: Plot, chart: Columns, *, writes_values: bool) -> None:
    """Put the remark over the marked column, high enough to clear the columns beside it."""
    place = [bar.label for bar in chart.bars].index(chart.marked)
    x, top = plot.places[place]
    if writes_values:
        # The columns are wide, so the remark has only its own column's value to clear.
        clear = top - 15
    else:
        reach = len(chart.bars) // 10 + 1
        nearby = chart.bars[max(0, place - reach) : place + reach + 1]
        clear = plot.y(max(bar.value for bar in nearby)) - 8
        plot.pointer = (x, clear - 2, top)
    plot.label(place, chart.remark, lift=top - clear + _ABOVE_COLUMN)


def trend(chart: Trend) -> Plot:
    """Return a plot of points, with the first and last labelled."""
    points = chart.points
    plot = _with_both_axes(points, _SMALL_HEIGHT, chart.unit)

    def label_end(end: int, neighbour: int) -> None:
        # The label goes on the side away from the line, if the baseline leaves room.
        _, y = plot.places[end]
        goes_below = points[end].y < points[neighbour].y and plot.height - y > _ROOM_BELOW
        plot.label(end, points[end].text, lift=-_BELOW_POINT if goes_below else _ABOVE_POINT)

    last = len(points) - 1
    if last == 0:
        plot.label(0, points[0].text)
    else:
        label_end(0, neighbour=1)
        label_end(last, neighbour=last - 1)
    return plot


def scatter(chart: Scatter) -> Plot:
    """Return a plot of the rings and then the dots."""
    points = [*chart.rings, *chart.dots]
    plot = _with_both_axes(points, _SCATTER_HEIGHT, chart.unit)
    # Of points that coincide, only the last is labelled.
    labelled = {(point.x, point.y): place for place, point in enumerate(points) if point.text}
    for place in labelled.values():
        plot.label(place, points[place].text)
    return plot


def _with_both_axes(points: Sequence[Point], height: int, unit: str) -> Plot:
    plot = _with_y_axis([point.y for point in points], height, unit)
    ticks = _ticks([point.x for point in points])
    right = ticks[-1]
    plot.width -= _room(len(f"{right:,}") / 2)  # half of the last tick's text overhangs
    if right >= 10_000:  # long numbers would touch
        ticks = ticks[::2]
    plot.x_ticks = [(100 * tick / right, f"{tick:,}") for tick in ticks]
    plot.places = [(100 * point.x / right, plot.y(point.y)) for point in points]
    return plot


def _with_y_axis(values: Sequence[float], height: int, unit: str) -> Plot:
    ticks = _ticks(values)
    top = ticks[-1]

    def text_of(tick: int) -> str:
        if tick and top >= 1_000_000:
            return f"{tick / 1_000_000:,g}M"
        return f"{tick:,}{unit}"

    y_ticks = [(height * (1 - tick / top), text_of(tick)) for tick in ticks]
    left = _room(max(len(text) for _, text in y_ticks) + 1)
    return Plot(height, top, y_ticks, left, width=100 - left)


def _ticks(values: Sequence[float]) -> range:
    """Return at most six round numbers, from 0 to the greatest value or just past it.

    >>> list(_ticks([3, 26.5])), list(_ticks([0.4]))
    ([0, 10, 20, 30], [0, 1])
    """
    top = max(1, *values)
    step = _round_number_from(top / 5)
    return range(0, step * ceil(top / step) + 1, step)


def _round_number_from(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`."""
    round_numbers: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(number for number in round_numbers if number >= least)


def _room(characters: float) -> float:
    """Return the percentage of the narrowest chart that so many characters take."""
    return 100 * characters * _CHARACTER_WIDTH / _NARROWEST_CHART
