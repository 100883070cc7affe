"""The few figures that sum up a graph, for setting one version of it beside another."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from doublets.analysis.figures import Analysis

# Each headline figure's place in a record, and its name for a reader.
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

# A graph with no words has none of these figures. Its other figures are counts, and are 0.
_DISTANCES = (
    "largest.mean_distance",
    "largest.median_distance",
    "largest.diameter",
    "largest.radius",
)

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
        FigureChange(name, figure_at(old, place), figure_at(new, place))
        for place, name in HEADLINES.items()
    ]


def figure_at(figures: Figures, place: str) -> Any:
    """Return the figure at a place such as "largest.radius". A list of words gives its length."""
    if figures is None:
        return None if place in _DISTANCES else 0
    value: Any = figures
    for key in place.split("."):
        value = value[key] if isinstance(value, Mapping) else getattr(value, key)
    if isinstance(value, list | tuple):
        return len(value)
    return round(value, 6) if isinstance(value, float) else value
