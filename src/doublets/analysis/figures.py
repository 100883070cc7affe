"""The figures of one graph. Pairs are unordered, and words are in alphabetical order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from doublets.results import Result

# Each band's name, and the most links that a word in it has.
DEGREE_BANDS = (("0", 0), ("1–3", 3), ("4–7", 7), ("8–11", 11), ("12+", float("inf")))
EXTRAS = ("network", "baseline")  # the figures that are None, and not saved, unless asked for


@dataclass(frozen=True)
class Longest(Result):
    """The longest shortest ladder in any component, and the first pair to need it."""

    moves: int
    pair: tuple[str, str] | None


@dataclass(frozen=True)
class Network(Result):
    """How tightly words cluster, and whether hubs link to hubs, as NetworkX defines them."""

    transitivity: float  # the share of pairs of a word's neighbours that link; 0 with no pairs
    mean_clustering: float  # the mean of each word's own share, which is 0 below two neighbours
    assortativity: float | None  # the correlation of the degrees at a link's ends, if they vary

    def to_dict(self) -> dict[str, Any]:
        return {name: rounded(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Spread(Result):
    """One figure of a graph, and of the made-up lexicons that have that figure.

    `at_least` and `at_most` count those whose figure is as high as the `real` one, and as low.
    """

    real: float | None
    mean: float | None = None
    sd: float | None = None  # the sample standard deviation
    least: float | None = None
    most: float | None = None
    at_least: int | None = None
    at_most: int | None = None

    def to_dict(self) -> dict[str, Any]:
        return {name: rounded(value) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Baseline(Result):
    """A graph's headline figures beside those of made-up lexicons, by their places in a record."""

    lexicons: int
    seed: str
    figures: Mapping[str, Spread]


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
    network: Network | None = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        data = _without_unasked(super().to_dict())
        data["mean_distance"] = rounded(self.mean_distance)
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
    network: Network | None = field(default=None, repr=False)
    baseline: Baseline | None = field(default=None, repr=False)

    @property
    def degree_bands(self) -> dict[str, int]:
        """How many words have 0, 1–3, 4–7, 8–11 and 12 or more links."""
        bands = {name: 0 for name, _ in DEGREE_BANDS}
        for degree, count in self.degree_counts.items():
            band = next(name for name, most in DEGREE_BANDS if degree <= most)
            bands[band] += count
        return bands

    def to_dict(self) -> dict[str, Any]:
        return self.to_json_data() | {"islands": list(map(list, self.islands))}

    def to_json_data(self) -> dict[str, Any]:
        """Return `to_dict`, but with the islands as tuples, since they may be a million."""
        data = _without_unasked(Result.to_dict(replace(self, islands=())))
        return data | {"islands": self.islands}

    def _repr_html_(self) -> str:
        from doublets.notebook import histogram, table

        whole: dict[str, object] = {
            "words": self.words,
            "links": self.links,
            "components": self.components,
            "isolated": self.isolated,
        }
        largest = self.largest
        within: dict[str, object] = {
            "words": largest.words,
            "mean distance": largest.mean_distance,
            "diameter": largest.diameter,
            "radius": largest.radius,
            "bridge words": len(largest.bridge_words),
        }
        if self.network and largest.network:
            whole |= self.network.to_dict()
            within |= largest.network.to_dict()
        return (
            table("The graph", whole.items())
            + table("Its largest component", within.items())
            + histogram("Words by links", self.degree_bands)
            + histogram("The largest component's pairs by moves", largest.distance_counts)
        )


def rounded(figure: float | None) -> float | None:
    """Return a figure to the six places that a record keeps."""
    return None if figure is None else round(figure, 6)


def _without_unasked(data: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in data.items() if name not in EXTRAS or value is not None}
