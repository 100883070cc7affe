"""The figures of one graph. Pairs are unordered, and words are in alphabetical order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from doublets.results import Result

# Each band's name, and the most links that a word in it has.
DEGREE_BANDS = (("0", 0), ("1–3", 3), ("4–7", 7), ("8–11", 11), ("12+", float("inf")))


@dataclass(frozen=True)
class Longest(Result):
    """The longest shortest ladder in any component, and the first pair to need it."""

    moves: int
    pair: tuple[str, str] | None


@dataclass(frozen=True)
class Largest(Result):
    """The component with the most words. Its distances cover every pair within it."""

    words: int
    links: int
    pairs: int
    distance_counts: Mapping[int, int] = field(repr=False)
    mean_distance: float | None
    median_distance: int | None
    detour_counts: Mapping[str, int] | None
    diameter: int
    diameter_pair_count: int
    diameter_pairs: tuple[tuple[str, str], ...] = field(repr=False)  # the first 100
    radius: int
    centre: tuple[str, ...] = field(repr=False)
    bridge_words: tuple[str, ...] = field(repr=False)
    bridge_cuts: tuple[tuple[str, int], ...] = field(repr=False)  # the ten that cut off most

    def to_dict(self) -> dict[str, Any]:
        data = super().to_dict()
        if self.mean_distance is not None:
            data["mean_distance"] = round(self.mean_distance, 6)
        return data


@dataclass(frozen=True)
class Analysis(Result):
    """Every figure of one graph. A figure that has no meaning under the graph's rule is None."""

    length: int | None
    words: int
    links: int
    components: int
    isolated: int
    links_by_position: tuple[int, ...] | None
    degree_counts: Mapping[int, int] = field(repr=False)
    hubs: tuple[tuple[str, int], ...] = field(repr=False)
    islands: tuple[tuple[str, ...], ...] = field(repr=False)
    longest: Longest
    largest: Largest

    @property
    def degree_bands(self) -> dict[str, int]:
        """How many words have 0, 1–3, 4–7, 8–11 and 12 or more links."""
        bands = {name: 0 for name, _ in DEGREE_BANDS}
        for degree, count in self.degree_counts.items():
            band = next(name for name, most in DEGREE_BANDS if degree <= most)
            bands[band] += count
        return bands

    def to_dict(self) -> dict[str, Any]:
        # The islands are converted separately, for speed: a large list has a million of them.
        data = Result.to_dict(replace(self, islands=()))
        data["islands"] = list(map(list, self.islands))
        return data

    def _repr_html_(self) -> str:
        from doublets.notebook import histogram, table

        whole = {
            "words": self.words,
            "links": self.links,
            "components": self.components,
            "isolated": self.isolated,
        }
        largest = self.largest
        within = {
            "words": largest.words,
            "mean distance": largest.mean_distance,
            "diameter": largest.diameter,
            "radius": largest.radius,
            "bridge words": len(largest.bridge_words),
        }
        return (
            table("The graph", whole.items())
            + table("Its largest component", within.items())
            + histogram("Words by links", self.degree_bands)
            + histogram("The largest component's pairs by moves", largest.distance_counts)
        )
