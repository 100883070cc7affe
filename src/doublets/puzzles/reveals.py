"""The fewest rungs to reveal so that only one shortest ladder is left.

Revealed rungs cut a ladder into stretches, and one ladder is left exactly when each stretch has
one way through. So the answer is a shortest path from start to end in the graph that joins two
words when there is just one way between them.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise

from doublets.graph import WordGraph

# The words of all the shortest ladders between two words, rung by rung.
Layers = Sequence[Sequence[str]]


def rungs_to_reveal(graph: WordGraph, layers: Layers, usable: Container[str]) -> dict[int, str]:
    """Return the words to reveal by their rung, the start being rung 0.

    `layers` are those of the shortest ladders in `graph`. The ladder that is left has only
    `usable` words after its start, so at least one such ladder must exist. Among equally few
    reveals, those that leave the most familiar ladder win.
    """
    (start,) = layers[0]
    (end,) = layers[-1]
    rung_of = {word: rung for rung, layer in enumerate(layers) for word in layer}
    onward = onward_links(graph, layers)
    rarities = {word: graph.ratings.rarity(word) for word in rung_of if word in usable}

    # A breadth-first search, in which each round adds one stretch.
    previous = {start: start}  # for each word reached, the word at which its stretch begins
    frontier = {start: 0}  # the words reached in the last round, with the total rarity so far
    while frontier and end not in previous:
        cheapest: dict[str, tuple[int, str]] = {}  # each new word's total, and where it came from
        for word, total in frontier.items():
            for other, extra in _stretches_from(word, onward, rarities):
                if other in previous:
                    continue
                offer = (total + extra, word)
                if other not in cheapest or offer < cheapest[other]:
                    cheapest[other] = offer
        frontier = {}
        for other, (total, word) in cheapest.items():
            previous[other] = word
            frontier[other] = total

    revealed = {}
    word = previous[end]
    while word != start:
        revealed[rung_of[word]] = word
        word = previous[word]
    return dict(sorted(revealed.items()))


def onward_links(graph: WordGraph, layers: Layers) -> dict[str, list[str]]:
    """Return, for each word of the layers, the words of the next layer that it links to."""
    onward: dict[str, list[str]] = {end: [] for end in layers[-1]}
    for layer, next_layer in pairwise(layers):
        following = set(next_layer)
        for word in layer:
            onward[word] = sorted(following.intersection(graph[word]))
    return onward


def _stretches_from(
    word: str, onward: Mapping[str, Sequence[str]], rarities: Mapping[str, int]
) -> Iterator[tuple[str, int]]:
    """Yield each later word to which there is just one way, with the total rarity of that way.

    The way must keep to the words of `rarities`.
    """
    # The words reached in one layer. A word has None for its total if there are several ways
    # to it, or if its one way has a word that is not in `rarities`.
    totals: dict[str, int | None] = {word: 0}
    while any(total is not None for total in totals.values()):
        next_totals: dict[str, int | None] = {}
        for here, total in totals.items():
            for other in onward[here]:
                if total is None or other in next_totals or other not in rarities:
                    next_totals[other] = None
                else:
                    next_totals[other] = total + rarities[other]
        totals = next_totals
        for other, total in totals.items():
            if total is not None:
                yield other, total
