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
    cutoffs = list(bands)
    band_words = list(bands.values())
    running_totals = list(accumulate(map(len, band_words)))
    steps = []
    for last in _last_bands(running_totals)[:-1]:
        kept = sorted(chain.from_iterable(band_words[: last + 1]))
        steps.append(
            VocabularyStep(cutoffs[last], measure(rated_graph(kept, graph.rule, graph.ratings)))
        )
    return (*steps, VocabularyStep(cutoffs[-1], measure(graph)))


def _bands(graph: WordGraph) -> dict[float | None, list[str]]:
    """Return the bands, the most familiar first. A band is the words that have one score."""
    scale = numbered(graph).ratings.scale
    if scale is None:
        return {}
    bands: dict[float | None, list[str]] = {}
    for word in graph:
        bands.setdefault(graph.ratings.familiarity(word), []).append(word)
    higher_is_commoner = scale.best > scale.worst
    scores = sorted((score for score in bands if score is not None), reverse=higher_is_commoner)
    return {score: bands[score] for score in [*scores, None] if score in bands}


def _last_bands(running_totals: list[int]) -> list[int]:
    """Return the band that each step ends with, so that the steps add about equally many words."""
    bands = range(len(running_totals))
    if len(bands) <= MOST_STEPS:
        return list(bands)

    def nearest_band(words: float) -> int:
        return min(bands, key=lambda band: abs(running_totals[band] - words))

    # In a list of counts, the last band (the words seen once or never) may hold most of the words.
    # Then it is a step by itself, and the other steps share the words before it.
    before_last_band, all_words = running_totals[-2:]
    words_a_step = min(all_words / MOST_STEPS, before_last_band / (MOST_STEPS - 1))
    chosen = {nearest_band(words_a_step * step) for step in range(1, MOST_STEPS)}
    return sorted({*chosen, bands[-1]})
