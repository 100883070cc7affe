"""The few figures that sum up a graph, for setting one version of it beside another."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from doublets.analysis.figures import Analysis

# Each one's place in a record, and its name for a reader.
HEADLINES = {
    "words": "words",
    "links": "links",
    "components": "components",
    "isolated": "isolated words",
    "largest.words": "words in the largest component",
    "largest.mean_distance": "mean distance",
    "largest.median_distance": "median distance",
    "largest.diameter": "diameter",
    "largest.radius": "radius",
    "largest.bridge_words": "bridge words",
}

Figures = Analysis | Mapping[str, Any] | None  # a mapping is one of a record's graphs


class FigureChange(NamedTuple):
    """One figure, before and after. `old` or `new` is None where that side lacks it."""

    figure: str
    old: Any
    new: Any

    def to_dict(self) -> dict[str, Any]:
        """Return the change as plain data."""
        return self._asdict()


def headlines(old: Figures, new: Figures) -> list[FigureChange]:
    """Return every headline figure, changed or not. A side with no words is None."""
    return [
        FigureChange(name, _at(old, place), _at(new, place)) for place, name in HEADLINES.items()
    ]


def _at(figures: Figures, place: str) -> object:
    if figures is None:
        return None if place.endswith(("distance", "diameter", "radius")) else 0
    value: Any = figures
    for key in place.split("."):
        value = value[key] if isinstance(value, Mapping) else getattr(value, key)
    if isinstance(value, list | tuple):
        return len(value)
    return round(value, 6) if isinstance(value, float) else value
