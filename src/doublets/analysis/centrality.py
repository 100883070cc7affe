"""How central each word is, by three measures, each exact.

>>> for row in centralities(WordGraph(["cat", "cot", "cut", "dot", "elf"])):
...     print(*row)
cat 0.0 0.75 1.0
cot 2.0 1.0 0.3333333333333333
cut 0.0 0.75 1.0
dot 0.0 0.6 0.0
elf 0.0 None 0.0
"""

from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple

from doublets.analysis.estimate import BETWEENNESS_SWEEPS, Progress, checked_progress, stages
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import cores, kernels

# The significant digits kept of a betweenness. Later ones vary with the processor and the kernel.
_DIGITS = 10


class Centrality(NamedTuple):
    """One word's row."""

    word: str
    # The share of a pair's shortest ladders that pass through the word, summed over all pairs.
    betweenness: float
    closeness: float | None  # 1 over its mean distance within its component; None if it is isolated
    clustering: float  # the share of pairs of its neighbours that link; 0 with fewer than two

    def to_dict(self) -> dict[str, Any]:
        """Return the row as plain data."""
        return self._asdict()


def centralities(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> list[Centrality]:
    """Return a row for each word, in alphabetical order. pandas.DataFrame takes them as they are.

    Betweenness is not normalised, and is rounded to ten significant digits.
    """
    inner = numbered(graph)
    closeness_progress, betweenness_progress = stages(
        checked_progress(progress), 1, BETWEENNESS_SWEEPS
    )
    closeness = _closeness(inner, threads, closeness_progress)
    between = betweenness(inner, inner.components, threads, betweenness_progress)
    clustering = _clustering(inner)
    return [
        Centrality(word, between[number], closeness.get(number), clustering[number])
        for number, word in enumerate(graph.words)
    ]


def betweenness(
    graph: Numbered,
    components: Sequence[Sequence[int]],
    threads: int | None,
    progress: Progress | None,
) -> list[float]:
    """Return each word's rounded betweenness, or 0 if it is in none of `components`."""
    try:
        found = kernels.betweenness(graph.groups, components, cores(threads), progress)
    except OverflowError:
        raise InputError("too_many_ladders") from None
    return [float(f"{value:.{_DIGITS}g}") if value else 0.0 for value in found]


def _closeness(graph: Numbered, threads: int | None, progress: Progress | None) -> dict[int, float]:
    """Return the closeness of each word that has a link, by its number."""
    *_, distance_sums = kernels.sweep(
        graph.groups, graph.components, None, cores(threads), progress
    )
    return {
        word: (len(component) - 1) / distance_sums[word]
        for component in graph.components
        for word in component
    }


def _clustering(graph: Numbered) -> list[float]:
    degrees = kernels.degrees(graph.groups)
    linked_pairs = kernels.triangles(graph.groups)
    return [
        linked / comb(degree, 2) if degree >= 2 else 0.0
        for degree, linked in zip(degrees, linked_pairs, strict=True)
    ]
