"""Charts as SVG, from leather's scales, axes and shapes.

Leather measures no font and writes no style, so its output is the same everywhere. It draws here
on a canvas 100 wide, and each x becomes a percentage: a chart fills any width while its text keeps
its size. The colours that leather is given are the names of classes in report.css.
"""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import leather  # type: ignore[import-untyped]

from doublets.publish.report.parts import Bars, Columns, Point, Scatter, Trend

_NARROWEST, _DIGIT = 272, 7.5  # pixels: a chart on a small phone, and a character of its labels
_TOP, _BOTTOM = 30, 44  # pixels above and below a plot
_BAR_ROW, _BAR = 50, 16
_LABELLED_COLUMNS = 6  # so few state their values, and need no axis
_DROPPED = ("font-family", "font-size", "stroke-width", "transform")


def drawing(chart: Bars | Columns | Trend | Scatter, small: bool) -> tuple[int, str]:
    """Return a chart's height in pixels, and the elements to put in an <svg>."""
    match chart:
        case Bars():
            return _BAR_ROW * len(chart.bars), tostring(_bars(chart), "unicode")
        case Columns():
            height = 130 if small else min(300, max(150, 22 * len(chart.bars)))
            plot = _columns(chart, height)
        case Trend():
            plot = _trend(chart, height := 130)
        case Scatter():
            plot = _scatter(chart, height := 240)
    plot.append(_text(chart.axis, 50, height + _BOTTOM - 5, "axis-name"))
    return _TOP + height + _BOTTOM, tostring(plot, "unicode")


def _bars(chart: Bars) -> Element:
    """Draw each bar on a track that stands for 100%, under its label and value."""
    plot, whole = Element("g"), leather.Linear(0, 100)
    for row, bar in enumerate(chart.bars):
        top = row * _BAR_ROW
        plot.append(_text(bar.label, 0, top + 16, "label", "start"))
        plot.append(_text(bar.text, 100, top + 16, "value", "end"))
        band = SubElement(plot, "g", transform=f"translate(0 {top + 22})")
        for value, kind in ((100, "track"), (bar.value, _kind(bar.label, chart.marked))):
            scales = whole, leather.Ordinal([bar.label])
            band.append(_shapes(leather.Bars(kind), [(value, bar.label)], _BAR, *scales))
    return plot


def _columns(chart: Columns, height: int) -> Element:
    labels, values = [bar.label for bar in chart.bars], [bar.value for bar in chart.bars]
    across, up = leather.Ordinal(labels), _scale(values)
    stated = len(labels) <= _LABELLED_COLUMNS
    plot = _plot(height, up, [0] if stated else _ticks(up), chart.unit)
    if len(labels) < 4:  # or a lone column would be a slab
        plot.set("width", f"{25 * len(labels)}%")
    plot.append(_axis(across, _thinned(labels), height, "bottom"))
    shape = leather.Columns(lambda datum: _kind(datum.x, chart.marked))
    plot.append(_shapes(shape, list(zip(labels, values, strict=True)), height, across, up))
    for place, bar in enumerate(chart.bars):
        x = across.project(bar.label, 0, 100)
        if stated:
            plot.append(_text(bar.text, x, up.project(bar.value, height, 0) - 6, "value"))
        if chart.remark and bar.label == chart.marked:
            reach = len(labels) // 10  # the remark is wider than a thin column
            tallest = max(values[max(0, place - reach) : place + reach + 1])
            y = up.project(tallest, height, 0) - (21 if stated else 6)
            plot.append(_text(chart.remark, x, y, "value"))
    return plot


def _trend(chart: Trend, height: int) -> Element:
    plot, across, up = _plane(chart.points, height, chart.unit)
    data = [(point.x, point.y) for point in chart.points]
    # A path cannot take percentages, so the line has a canvas of its own that stretches.
    canvas = {"viewBox": f"0 0 100 {height}", "preserveAspectRatio": "none", "overflow": "visible"}
    line = SubElement(plot, "svg", canvas, height=str(height))
    line.append(_shapes(leather.Line("line"), data, height, across, up))
    plot.append(_shapes(leather.Dots("dot", 3.5), data, height, across, up))
    for end, beside in {0: 1 % len(data), len(data) - 1: len(data) - 2}.items():
        point = chart.points[end]
        # The label goes on the side away from the line, if the baseline leaves room.
        under = point.y < chart.points[beside].y and up.project(point.y, 0, height) > 24
        plot.append(_label(point, height, across, up, under))
    return plot


def _scatter(chart: Scatter, height: int) -> Element:
    points = [*chart.rings, *chart.dots]
    plot, across, up = _plane(points, height, "")
    for kind, radius, some in (("ring", 7, chart.rings), ("dot marked", 4, chart.dots)):
        data = sorted({(point.x, point.y) for point in some})
        plot.append(_shapes(leather.Dots(kind, radius), data, height, across, up))
    named = {point[:2]: point for point in points if point.text}
    plot.extend(_label(point, height, across, up) for point in named.values())
    return plot


def _plane(points: Sequence[Point], height: int, unit: str) -> tuple[Element, Any, Any]:
    """Return a plot with both axes, and its two scales."""
    across, up = _scale([point.x for point in points]), _scale([point.y for point in points])
    plot = _plot(height, up, _ticks(up), unit, right=len(f"{_ticks(across)[-1]:,}") / 2)
    ticks = _ticks(across)
    plot.append(_axis(across, ticks[:: 2 if ticks[-1] > 9999 else 1], height, "bottom"))
    return plot, across, up


def _plot(height: int, up: Any, ticks: list[int], unit: str, right: float = 0) -> Element:
    """Return the plot with its value axis, and margins for so many characters of labels."""
    left = len(f"{ticks[-1]:,}{unit}") + 1 if len(ticks) > 1 else 0
    left_share, right_share = (100 * n * _DIGIT / _NARROWEST for n in (left, right))
    place = {"x": f"{left_share:.1f}%", "width": f"{100 - left_share - right_share:.1f}%"}
    plot = Element("svg", place, y=str(_TOP), height=str(height), overflow="visible")
    axis = _axis(up, ticks, height, "left", unit)
    for label in axis.iter("text"):
        label.set("dx", "-6")
        label.text = label.text if left else ""
    plot.append(axis)
    return plot


def _label(point: Point, height: int, across: Any, up: Any, under: bool = False) -> Element:
    x, y = across.project(point.x, 0, 100), up.project(point.y, height, 0)
    text = point.text if len(point.text) <= 14 else point.text[:13] + "…"
    anchor = "middle" if 3 * len(text) < 2 * min(x, 104 - x) else "start" if x < 50 else "end"
    return _text(text, x, y + (19 if under else -11), "value", anchor)


def _scale(values: Sequence[float]) -> Any:
    return leather.Linear(0, max(1, *values))


def _ticks(scale: Any) -> list[int]:
    whole = [int(tick) for tick in scale.ticks() if tick == int(tick)]
    return whole[:: 2 if len(whole) > 6 else 1]


def _thinned(labels: list[str]) -> list[str]:
    """Return as many evenly spaced labels as fit on a small phone."""
    crowding = sum(len(label) + 1.5 for label in labels) * _DIGIT / (_NARROWEST - 32)
    step = next((step for step in (1, 2, 5, 10) if step >= crowding), 20)
    return labels[step - 1 :: step]


def _kind(label: str, marked: str) -> str:
    return "bar marked" if label == marked else "bar"


def _axis(
    scale: Any, ticks: Sequence[int | str], height: int, side: str, unit: str = ""
) -> Element:
    def label(tick: int | str, *_: int) -> str:
        return tick if isinstance(tick, str) else f"{tick:,}{unit}"

    axis = leather.Axis(ticks, label).to_svg(100, height, scale, side)
    for tick in axis:
        if side == "bottom":
            tick.remove(tick.find("line"))
    return _fluid(axis)


def _shapes(shape: Any, data: Sequence[Any], height: int, across: Any, up: Any) -> Element:
    return _fluid(shape.to_svg(100, height, across, up, leather.Series(data), iter(())))


def _text(text: str, x: float, y: float, kind: str, anchor: str = "middle") -> Element:
    place = {"x": f"{_short(x)}%", "y": _short(y)}
    element = Element("text", {"class": kind, **place, "text-anchor": anchor})
    element.text = text
    return element


def _fluid(group: Element) -> Element:
    """Turn leather's x into percentages and its colours into classes, and shorten its numbers."""
    for element in group.iter():
        given, element.attrib = element.attrib, {}
        for name, value in given.items():
            if name in ("x", "x1", "x2", "cx", "width"):
                element.set(name, f"{_short(max(0, float(value)))}%")
            elif name in ("y", "y1", "y2", "cy", "height"):
                element.set(name, _short(float(value)))
            elif name == "d":
                parts = (part if part.isalpha() else _short(float(part)) for part in value.split())
                element.set(name, " ".join(parts))
            elif name in ("fill", "stroke"):
                if value != "none" and not value.startswith("#"):  # not one of leather's own
                    element.set("class", value)
            elif name not in _DROPPED:
                element.set(name, value)
    return group


def _short(number: float) -> str:
    return f"{round(float(number), 2) + 0:g}"
