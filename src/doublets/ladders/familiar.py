"""The ladder in the plainest words, found by Dijkstra's algorithm with rarity as the cost."""

from collections.abc import Sequence
from heapq import heappop, heappush

from doublets.graph import Numbered
from doublets.kernels import kernels
from doublets.ladders.question import Question

# Rating every word of a graph takes far longer than a search. So a graph's first few searches rate
# only the words on their own shortest ladders.
FEW_SEARCHES = 5


def best_ladder(graph: Numbered, question: Question, *, familiar: bool) -> list[int]:
    """Return the plainest ladder if `familiar`, and otherwise the shortest; [] if there is none."""
    _, starts, end, avoid = question
    if end is None:
        return []
    if familiar:
        return plainest_ladder(graph, starts, end, avoid)
    if graph.searches >= FEW_SEARCHES:
        return kernels.best_ladder(graph.groups, graph.costs, starts, end, avoid)
    graph.searches += 1
    layers = kernels.shortest_layers(graph.groups, starts, end, avoid)
    costs = graph.costs_of([word for layer in layers for word in layer])
    return kernels.best_ladder(graph.groups, costs, starts, end, avoid)


def plainest_ladder(
    graph: Numbered, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[int]:
    """Return the ladder of least total rarity from any of `starts`; [] if there is none.

    Ties go to fewer moves, then less offence, then the alphabet. The search runs back from the
    end. A word costs the same from every side, so the first way that is found to it is its best.
    """
    if end in avoid:
        return []
    groups = graph.groups
    goals = set(starts)
    offences, rarities = graph.offences_and_rarities
    # For each word reached, the next word on its way to the end. Avoided words count as reached.
    following = dict.fromkeys([*avoid, end], end)
    entered: set[int] = set()
    queue = [(0, 0, 0, end)]
    while queue:
        rarity, moves, offence, word = heappop(queue)
        if word in goals:
            ladder = [word]
            while ladder[-1] != end:
                ladder.append(following[ladder[-1]])
            return ladder
        for group in set(groups.of(word)) - entered:
            entered.add(group)
            for other in groups.members(group):
                if other not in following:
                    following[other] = word
                    entry = (rarity + rarities[other], moves + 1, offence + offences[other], other)
                    heappush(queue, entry)
    return []
