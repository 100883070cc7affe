"""The fewest rungs to reveal so that only one shortest ladder is left.

Revealed rungs cut a ladder into stretches, and one ladder is left exactly when each stretch has
one way through. So the answer is a shortest path from start to end in the graph that joins two
words when there is just one way between them.
"""

from collections.abc import Container, Iterator, Mapping, Sequence

from doublets.graph import WordGraph

Layers = Sequence[Sequence[str]]


def rungs_to_reveal(graph: WordGraph, layers: Layers, usable: Container[str]) -> dict[int, str]:
    """Return the words to reveal by their rung, the start being rung 0.

    `layers` are those of the shortest ladders in `graph`. The ladder that is left has only
    `usable` words after its start, and some shortest ladder must. Plainer ladders win ties.
    """
    (start,), (end,) = layers[0], layers[-1]
    rung_of = {word: rung for rung, layer in enumerate(layers) for word in layer}
    onward = onward_links(graph, layers)
    rarities = {word: graph.ratings.rarity(word) for word in rung_of if word in usable}
    before = {start: start}
    costs = {start: 0}
    while costs and end not in before:
        offers: dict[str, tuple[int, str]] = {}
        for word, cost in costs.items():
            for other, extra in _one_way_from(word, onward, rarities):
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


def onward_links(graph: WordGraph, layers: Layers) -> dict[str, list[str]]:
    """Return, for each word of the layers, the words of the next layer that it links to."""
    return {
        word: sorted(following.intersection(graph[word]))
        for layer, following in zip(layers, map(set, [*layers[1:], ()]), strict=True)
        for word in layer
    }


def _one_way_from(
    word: str, onward: Mapping[str, Sequence[str]], rarities: Mapping[str, int]
) -> Iterator[tuple[str, int]]:
    """Yield each later word to which there is one way, all in `rarities`, with that way's total."""
    ways: dict[str, int | None] = {word: 0}  # None where there are several, or none that will do
    while any(cost is not None for cost in ways.values()):
        links = [(other, cost) for here, cost in ways.items() for other in onward[here]]
        ways = {}
        for other, cost in links:
            if cost is None or other in ways or other not in rarities:
                ways[other] = None
            else:
                ways[other] = cost + rarities[other]
        yield from ((other, cost) for other, cost in ways.items() if cost is not None)
