"""A graph's figures beside those of made-up lexicons: the test of whether its shape is special.

A made-up lexicon has the real one's lengths, and at each length just the same units in each
position. They are dealt out again at random, one position at a time.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from random import Random
from statistics import mean, stdev

from doublets.analysis.figures import Analysis, Baseline, Spread
from doublets.analysis.headlines import HEADLINES, figure_at
from doublets.dictionary.sound_rule import BySound
from doublets.dictionary.sounds import made_up_sounds
from doublets.graph import WordGraph, numbered, rated_graph
from doublets.ratings import Ratings
from doublets.rules import rule_for

# Each figure's place in a record, and its name for a reader.
NETWORK_FIGURES = {
    "network.transitivity": "transitivity",
    "network.mean_clustering": "mean clustering",
    "network.assortativity": "assortativity",
    "largest.network.transitivity": "transitivity of the largest",
    "largest.network.mean_clustering": "mean clustering of the largest",
    "largest.network.assortativity": "assortativity of the largest",
}

_TRIES = 100  # the swaps that are tried on a string that has come up twice


def made_up_graphs(graph: WordGraph, lexicons: int, seed: str) -> Iterator[WordGraph]:
    """Yield the graphs of so many made-up lexicons, under the same rule."""
    real = numbered(graph).keys
    rule = rule_for(graph.allow)
    # A made-up word has a number for its name, so that two may share a key as homophones do.
    names = sorted(map(str, range(len(real))))
    for lexicon in range(lexicons):
        keys = made_up_keys(real, f"{seed} {lexicon}")
        sounds = made_up_sounds(dict(zip(names, keys, strict=True)))
        yield rated_graph(names, BySound(rule, sounds), Ratings())


def baseline_of(real: Analysis, made_up: Iterator[Analysis], seed: str) -> Baseline:
    """Return a graph's headline figures, with their spread among the made-up lexicons."""
    places = [*HEADLINES, *NETWORK_FIGURES] if real.network else list(HEADLINES)
    rows = [{place: figure_at(each, place) for place in places} for each in made_up]
    figures = {
        place: _spread(figure_at(real, place), [row[place] for row in rows]) for place in places
    }
    return Baseline(len(rows), seed, figures)


def made_up_keys(real: Sequence[str], seed: str) -> list[str]:
    """Return, in order, as many made-up keys as there are real ones."""
    # Python promises that `random` gives the same numbers for a seed in every version. It makes no
    # such promise for `shuffle`.
    draw = Random(seed).random
    made_up = []
    for _, run in groupby(sorted(sorted(real), key=len), len):
        keys = list(run)
        positions = (sorted(units, key=lambda _: draw()) for units in zip(*keys, strict=True))
        dealt = list(map("".join, zip(*positions, strict=True)))
        _part_repeats(dealt, len(set(keys)), draw)
        made_up += dealt
    return sorted(made_up)


def _part_repeats(keys: list[str], distinct: int, draw: Callable[[], float]) -> None:
    """Swap units between keys, each within its position, until so many of the keys are distinct.

    A lexicon that fills nearly all its space may be left with a few repeats.
    """
    times = Counter(keys)
    for place in range(len(keys)):
        for _ in range(_TRIES):
            if times[keys[place]] == 1 or len(times) >= distinct:
                break
            other = int(draw() * len(keys))
            position = int(draw() * len(keys[place]))
            old = keys[place], keys[other]
            new = _swapped(*old, position)
            if new[0] in times or new[1] in times:
                continue
            keys[place], keys[other] = new
            times.update(new)
            for key in old:
                times[key] -= 1
                if not times[key]:
                    del times[key]


def _swapped(first: str, second: str, position: int) -> tuple[str, str]:
    after = position + 1
    return (
        first[:position] + second[position] + first[after:],
        second[:position] + first[position] + second[after:],
    )


def _spread(real: float | None, figures: Sequence[float | None]) -> Spread:
    known = [figure for figure in figures if figure is not None]
    if not known:
        return Spread(real)
    return Spread(
        real,
        mean=float(mean(known)),
        sd=stdev(known) if len(known) > 1 else None,
        least=min(known),
        most=max(known),
        at_least=None if real is None else sum(figure >= real for figure in known),
        at_most=None if real is None else sum(figure <= real for figure in known),
    )
