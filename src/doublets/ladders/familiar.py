"""The ladder in the plainest words, by Dijkstra's algorithm over rarity, or else the shortest."""

from collections.abc import Sequence
from heapq import heappop, heappush

from doublets.graph import Numbered
from doublets.kernels import kernels


def best_ladder(
    graph: Numbered, starts: Sequence[int], end: int, avoid: Sequence[int], familiar: bool
) -> list[int]:
    """Return the numbers of the plainest ladder if `familiar`, and otherwise of the shortest."""
    if familiar:
        return plainest_ladder(graph, starts, end, avoid)
    return kernels.best_ladder(graph.groups, graph.costs, starts, end, avoid)


def plainest_ladder(
    graph: Numbered, starts: Sequence[int], end: int, avoid: Sequence[int]
) -> list[int]:
    """Return the ladder of least total rarity from any of `starts`; [] if there is none.

    Ties go to fewer moves, then less offence, then the alphabet. The search runs back from the
    end. A word costs the same from every side, so the first offer that it gets is its best.
    """
    groups, goals = graph.groups, set(starts)
    offences, rarities = graph.offences_and_rarities
    following = dict.fromkeys([*avoid, end], end)
    entered: set[int] = set()
    queue = [] if end in avoid else [(0, 0, 0, end)]
    while queue:
        rarity, moves, offence, number = heappop(queue)
        if number in goals:
            ladder = [number]
            while ladder[-1] != end:
                ladder.append(following[ladder[-1]])
            return ladder
        for group in set(groups.of(number)) - entered:
            entered.add(group)
            for other in groups.members(group):
                if other not in following:
                    following[other] = number
                    offer = rarity + rarities[other], moves + 1, offence + offences[other], other
                    heappush(queue, offer)
    return []
