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

from doublets.analysis.estimate import BETWEENNESS_SWEEPS, Progress, stages
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import cores, kernels

# A sum of floats ends differently from one processor or kernel to another, but not this early.
_DIGITS = 10


class Centrality(NamedTuple):
    """One word's row."""

    word: str
    betweenness: float  # over unordered pairs, the share of each one's shortest ladders through it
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
    groups, components = inner.groups, inner.components
    sweeping, counting = stages(progress, 1, BETWEENNESS_SWEEPS)
    *_, totals = kernels.sweep(groups, components, None, cores(threads), sweeping)
    closeness = {w: (len(members) - 1) / totals[w] for members in components for w in members}
    between = betweenness(inner, components, threads, counting)
    degrees, triangles = kernels.degrees(groups), kernels.triangles(groups)
    return [
        Centrality(word, between[w], closeness.get(w), triangles[w] / (comb(degrees[w], 2) or 1))
        for w, word in enumerate(graph.words)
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
    return [value and float(f"{value:.{_DIGITS}g}") for value in found]
