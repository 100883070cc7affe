"""Betweenness: how much of the traffic between all pairs of words passes through each word.

Each pair is worth one, which is shared equally among its shortest ladders. A word's betweenness
is the sum of the shares of the ladders that pass through it.

Brandes's algorithm takes one source at a time. Going out, it counts the shortest ladders to each
word. Coming back, it works out what each of those ladders carries: its share of every pair that
ends beyond the word. A group is crossed once, from its nearer members to all the rest.
"""

from collections.abc import Callable, Sequence
from math import isfinite

from doublets.kernels.plain.groups import Groups

Crossing = tuple[list[int], list[int]]  # a group's nearer members, and its farther ones


def betweenness(
    groups: Groups,
    components: Sequence[Sequence[int]],
    threads: int,
    progress: Callable[[float], object] | None,
    weights: Sequence[int] = (),
) -> list[float]:
    """Return every word's betweenness over the unordered pairs within each of `components`.

    With `weights`, each word counts as that many at either end of a ladder.
    OverflowError says that a pair has more shortest ladders than a float can count. `progress` is
    called with the share done. Only the twin uses `threads`.
    """
    weights = weights or [1] * groups.size
    found = [0.0] * groups.size
    # These three describe each word as seen from one source, and are reset after it.
    moves = [-1] * groups.size
    ladders = [0.0] * groups.size
    carried = [0.0] * groups.size
    work = sum(len(component) ** 2 for component in components)
    done = 0
    for component in components:
        for source in component:
            if progress:
                progress(done / work)
            done += len(component)
            crossings = _go_out(groups, source, moves, ladders)
            _come_back(crossings, ladders, carried, weights)
            carried[source] = 0.0  # a ladder does not pass through its own start
            for word in component:
                found[word] += weights[source] * ladders[word] * carried[word]
                moves[word] = -1
                ladders[word] = 0.0
                carried[word] = 0.0
    if not all(map(isfinite, found)):
        raise OverflowError("too many ladders to count")
    if progress:
        progress(1.0)
    return [value / 2 for value in found]  # each pair was met from both of its ends


def _go_out(groups: Groups, source: int, moves: list[int], ladders: list[float]) -> list[Crossing]:
    """Fill in each word's moves from `source` and its shortest ladders. Return the crossings."""
    moves[source] = 0
    ladders[source] = 1.0
    entered = set()
    crossings = []
    queue = [source]
    for taken in queue:  # the queue grows as the loop runs
        distance = moves[taken]
        for group in groups.of(taken):
            if group in entered:
                continue
            entered.add(group)
            near = []
            far = []
            arriving = 0.0  # the ladders to the nearer members
            for word in groups.members(group):
                if moves[word] == distance:
                    near.append(word)
                    arriving += ladders[word]
                else:
                    far.append(word)
            for word in far:
                ladders[word] += arriving
                if moves[word] < 0:
                    moves[word] = distance + 1
                    queue.append(word)
            if far:
                crossings.append((near, far))
    return crossings


def _come_back(
    crossings: list[Crossing], ladders: list[float], carried: list[float], weights: Sequence[int]
) -> None:
    """Fill in what each ladder to a word carries, working from the farthest words inwards."""
    for near, far in reversed(crossings):
        share = 0.0
        for word in far:
            share += weights[word] / ladders[word] + carried[word]
        for word in near:
            carried[word] += share
