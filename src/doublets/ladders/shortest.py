"""Every shortest ladder between two words: the words on them, their number, and each in turn.

>>> graph = WordGraph(["hot", "dot", "dog", "lot", "log", "cog"])
>>> shortest_layers(graph, "hit", "cog")
[('hit',), ('hot',), ('dot', 'lot'), ('dog', 'log'), ('cog',)]
>>> count_ladders(graph, "hit", "cog")
2
>>> print(*all_ladders(graph, "hit", "cog"), sep="; ")
HIT → HOT → DOT → DOG → COG; HIT → HOT → LOT → LOG → COG
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush

from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import kernels
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import Question, checked_question

_OFFENCE_OFFSET = 64  # offence goes above rarity in a cost, so that it is compared first


def shortest_layers(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> list[tuple[str, ...]]:
    """Return, rung by rung, the words that lie on some shortest ladder; [] if there is none."""
    question = checked_question(graph, start, end, avoid)
    inner = numbered(graph)
    layers = [inner.spelt(layer) for layer in _layers(inner, question)]
    if layers and question.lead:
        return [question.lead, *layers]
    return layers


def fewest_moves(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> int | None:
    """Return the moves of a shortest ladder, or None. For many pairs, `distances` is quicker."""
    question = checked_question(graph, start, end, avoid)
    layers = _layers(numbered(graph), question)
    return len(question.lead) + len(layers) - 1 if layers else None


def count_ladders(graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()) -> int:
    """Return exactly how many shortest ladders there are, without listing them."""
    inner = numbered(graph)
    return ladders_through(inner, _layers(inner, checked_question(graph, start, end, avoid)))


def ladders_through(graph: Numbered, layers: Sequence[Sequence[int]]) -> int:
    """Return how many ladders take one word from each layer in turn."""
    if not layers:
        return 0
    # The ways to a word are the sum of the ways to its neighbours in the layer before.
    groups_of = graph.groups.of
    ways_to_word = dict.fromkeys(layers[0], 1)
    for layer in layers[1:]:
        if len(ways_to_word) == 1 or len(layer) == 1:  # then every word links to every next one
            ways_to_word = dict.fromkeys(layer, sum(ways_to_word.values()))
            continue
        ways_to_group: defaultdict[int, int] = defaultdict(int)
        for word, ways in ways_to_word.items():
            for group in groups_of(word):
                ways_to_group[group] += ways
        ways_to_word = {
            word: sum([ways_to_group[group] for group in groups_of(word)]) for word in layer
        }
    return sum(ways_to_word.values())


def all_ladders(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> Iterator[Ladder]:
    """Yield the shortest ladders one at a time, best first by the order that `solve` uses."""
    question = checked_question(graph, start, end, avoid)
    inner = numbered(graph)
    paths = _paths_by_cost(inner, _layers(inner, question))
    return (Ladder(question.lead + inner.spelt(path), letters=graph.letters) for path in paths)


def _layers(graph: Numbered, question: Question) -> list[list[int]]:
    if question.end is None:
        return []
    return kernels.shortest_layers(graph.groups, question.starts, question.end, question.avoid)


def _paths_by_cost(graph: Numbered, layers: list[list[int]]) -> Iterator[tuple[int, ...]]:
    """Yield every path through the layers, cheapest first.

    Each partial path waits in a heap under the cost of its cheapest finish. Every word of a layer
    leads on to the end, so no work is spent on dead ends.
    """
    if not layers:
        return
    to_end = _costs_to_end(graph, layers)
    words_at = [set(layer) for layer in layers]
    paths: list[tuple[int, tuple[int, ...]]] = [(to_end[word], (word,)) for word in layers[0]]
    heapify(paths)
    while paths:
        cost, path = heappop(paths)
        if len(path) == len(layers):
            yield path
            continue
        next_words = words_at[len(path)].intersection(graph.groups.neighbours(path[-1]))
        cheapest = min(to_end[word] for word in next_words)
        for word in next_words:
            extra = to_end[word] - cheapest  # `cost` assumed the cheapest of them
            heappush(paths, (cost + extra, (*path, word)))


def _costs_to_end(graph: Numbered, layers: list[list[int]]) -> dict[int, int]:
    """Return the least cost from each word of the layers to the end, its own included."""
    offences, rarities = graph.offences_and_rarities
    groups_of = graph.groups.of
    to_end: dict[int, int] = {}
    from_group: dict[int, int] = {}  # the least cost among each group's words in the next layer
    for layer in reversed(layers):
        for word in layer:
            own = (offences[word] << _OFFENCE_OFFSET) + rarities[word]
            onward = [from_group[group] for group in groups_of(word) if group in from_group]
            to_end[word] = own + min(onward, default=0)
        from_group = {}
        for word in sorted(layer, key=to_end.__getitem__):
            for group in groups_of(word):
                from_group.setdefault(group, to_end[word])
    return to_end
