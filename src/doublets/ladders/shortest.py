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
from collections.abc import Iterable, Iterator
from heapq import heapify, heappop, heappush

from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import kernels
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import question


def shortest_layers(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> list[tuple[str, ...]]:
    """Return, rung by rung, the words that lie on some shortest ladder; [] if there is none."""
    lead, layers = _layers(graph, start, end, avoid)
    return [*([lead] if lead and layers else []), *map(numbered(graph).spelt, layers)]


def fewest_moves(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> int | None:
    """Return the moves of a shortest ladder, or None. For many pairs, `distances` is quicker."""
    lead, layers = _layers(graph, start, end, avoid)
    return len(lead) + len(layers) - 1 if layers else None


def count_ladders(graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()) -> int:
    """Return exactly how many shortest ladders there are, without listing them."""
    _, layers = _layers(graph, start, end, avoid)
    groups_of = numbered(graph).groups.of
    ways = dict.fromkeys(layers[0] if layers else (), 1)
    for layer in layers[1:]:
        into: defaultdict[int, int] = defaultdict(int)
        for word, count in ways.items():
            for group in groups_of(word):
                into[group] += count
        ways = {word: sum(into[group] for group in groups_of(word)) for word in layer}
    return sum(ways.values())


def all_ladders(
    graph: WordGraph, start: str, end: str, *, avoid: Iterable[str] = ()
) -> Iterator[Ladder]:
    """Yield the shortest ladders one at a time, best first by the order that `solve` uses."""
    lead, layers = _layers(graph, start, end, avoid)
    inner = numbered(graph)
    paths = map(inner.spelt, _paths_by_cost(inner, layers))
    return (Ladder(lead + path, letters=graph.letters) for path in paths)


def _layers(
    graph: WordGraph, start: str, end: str, avoid: Iterable[str]
) -> tuple[tuple[str, ...], list[list[int]]]:
    lead, starts, goal, left_out = question(graph, start, end, avoid)
    if goal is None:
        return lead, []
    return lead, kernels.shortest_layers(numbered(graph).groups, starts, goal, left_out)


def _paths_by_cost(graph: Numbered, layers: list[list[int]]) -> Iterator[tuple[int, ...]]:
    """Extend the partial path whose best finish is cheapest. No step is ever a dead end."""
    rest = _costs_to_end(graph, layers)
    rungs = list(map(set, layers))
    paths: list[tuple[int, tuple[int, ...]]] = [(rest[w], (w,)) for top in layers[:1] for w in top]
    heapify(paths)
    while paths:
        cost, path = heappop(paths)
        if len(path) == len(layers):
            yield path
            continue
        steps = rungs[len(path)].intersection(graph.groups.neighbours(path[-1]))
        least = min(rest[word] for word in steps)
        for word in steps:
            heappush(paths, (cost + rest[word] - least, (*path, word)))


def _costs_to_end(graph: Numbered, layers: list[list[int]]) -> dict[int, int]:
    """Return the least cost from each word of the layers to the end, its own included."""
    (offences, rarities), groups_of = graph.offences_and_rarities, graph.groups.of
    rest: dict[int, int] = {}
    onward: dict[int, int] = {}
    for layer in reversed(layers):
        for number in layer:
            own = (offences[number] << 64) + rarities[number]
            rest[number] = own + min(
                (onward[g] for g in groups_of(number) if g in onward), default=0
            )
        cheapest_last = sorted(layer, key=rest.__getitem__, reverse=True)
        onward = {group: rest[number] for number in cheapest_last for group in groups_of(number)}
    return rest
