"""The fewest rungs to reveal so that only one shortest ladder is left.

Revealed rungs cut a ladder into stretches, and one ladder is left exactly when each stretch has
one way through. So the answer is a shortest path from start to end in the graph that joins two
words when there is just one way between them.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from doublets.graph import WordGraph

Layers = Sequence[Sequence[str]]


def rungs_to_reveal(graph: WordGraph, layers: Layers, usable: Container[str]) -> dict[int, str]:
    """Return the words to reveal by their rung, the start being rung 0.

    `layers` are those of the shortest ladders in `graph`. The ladder that is left has only
    `usable` words after its start, and some shortest ladder must. Plainer ladders win ties.
    """
    (start,), (end,) = layers[0], layers[-1]
    rung_of = {word: rung for rung, layer in enumerate(layers) for word in layer}
    before = {start: start}
    costs = {start: 0}
    while costs and end not in before:
        offers: dict[str, tuple[int, str]] = {}
        for word, cost in costs.items():
            for other, extra in _one_way_from(graph, layers, rung_of[word], word, usable):
                if other not in before:
                    offer = (cost + extra, word)
                    offers[other] = min(offer, offers.get(other, offer))
        before |= {other: word for other, (_, word) in offers.items()}
        costs = {other: cost for other, (cost, _) in offers.items()}
    revealed = {}
    word = before[end]
    while word != start:
        revealed[rung_of[word]] = word
        word = before[word]
    return dict(sorted(revealed.items()))


def patterns(word: str) -> list[tuple[int, str]]:
    """Return a name for each group that a word is in, whether or not the word is listed."""
    return [(i, word[:i] + word[i + 1 :]) for i in range(len(word))]


def _one_way_from(
    graph: WordGraph, layers: Layers, rung: int, word: str, usable: Container[str]
) -> Iterator[tuple[str, int]]:
    """Yield each later word to which there is one way, all usable, with that way's rarity."""
    ways: dict[str, int | None] = {word: 0}  # None where there are several, or none that will do
    for layer in layers[rung + 1 :]:
        into: defaultdict[tuple[int, str], list[int | None]] = defaultdict(list)
        for here, cost in ways.items():
            for pattern in patterns(here):
                into[pattern].append(cost)
        ways = {}
        for other in layer:
            if offers := [cost for key in patterns(other) for cost in into.get(key, ())[:2]]:
                cost = offers[0] if len(offers) == 1 and other in usable else None
                ways[other] = None if cost is None else cost + graph.ratings.rarity(other)
        sole = [(other, cost) for other, cost in ways.items() if cost is not None]
        if not sole:
            return
        yield from sole
