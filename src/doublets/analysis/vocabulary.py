"""How a graph's figures move as its vocabulary grows, from the commonest words up to all.

A step takes every word up to some familiarity. Words that share a score come in together, so no
step depends on the alphabet. Words with no score come in last.

>>> import doublets
>>> steps = vocabulary_steps(doublets.load(tier="common").graph(4))
>>> [step.cutoff for step in steps]
[10, 20, 35]
"""

from collections.abc import Callable
from itertools import accumulate, chain
from typing import Any, NamedTuple

from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.graph import WordGraph, numbered, rated_graph

MOST_STEPS = 8


class VocabularyStep(NamedTuple):
    """One vocabulary. `cutoff` is its least familiar score: None once unscored words are in."""

    cutoff: float | None
    figures: Analysis

    def to_dict(self) -> dict[str, Any]:
        """Return the step as plain data."""
        return {"cutoff": self.cutoff, "figures": self.figures.to_dict()}


def vocabulary_steps(
    graph: WordGraph, measure: Callable[[WordGraph], Analysis] = analyze
) -> tuple[VocabularyStep, ...]:
    """Return up to eight steps, of which the last is `graph`; no steps if scores never vary."""
    bands = _bands(graph)
    if len(bands) < 2:
        return ()
    cutoffs, words = list(bands), list(bands.values())
    steps = []
    for last in _spread(list(accumulate(map(len, words))))[:-1]:
        kept = sorted(chain.from_iterable(words[: last + 1]))
        steps.append(
            VocabularyStep(cutoffs[last], measure(rated_graph(kept, graph.rule, graph.ratings)))
        )
    return (*steps, VocabularyStep(cutoffs[-1], measure(graph)))


def _bands(graph: WordGraph) -> dict[float | None, list[str]]:
    """Return the words that have each score, the most familiar first."""
    scale = numbered(graph).ratings.scale
    if scale is None:
        return {}
    bands: dict[float | None, list[str]] = {}
    for word in graph:
        bands.setdefault(graph.ratings.familiarity(word), []).append(word)
    scores = sorted((s for s in bands if s is not None), reverse=scale.best > scale.worst)
    return {score: bands[score] for score in [*scores, None] if score in bands}


def _spread(totals: list[int]) -> list[int]:
    """Return the places in a running total that come nearest to equal shares of it."""
    places = range(len(totals))
    if len(totals) <= MOST_STEPS:
        return list(places)
    # In a list of counts the last band, the words seen once or never, may hold most of them.
    stride = min(totals[-1] / MOST_STEPS, totals[-2] / (MOST_STEPS - 1))
    goals = [stride * n for n in range(1, MOST_STEPS)]
    nearest = {min(places, key=lambda place: abs(totals[place] - goal)) for goal in goals}
    return sorted({*nearest, places[-1]})
