"""Betweenness: each pair is worth one, shared equally among its shortest ladders, and a word has
the shares of the ladders that pass through it.

Brandes's algorithm takes one source at a time. Going out, it counts the shortest ladders to each
word. Coming back, it works out what each of those ladders carries on: its share of every pair that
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
) -> list[float]:
    """Return every word's betweenness over the unordered pairs within each of `components`.

    OverflowError says that a pair has more shortest ladders than a float can count. `progress` is
    called with the share done. Only the twin uses `threads`.
    """
    found, ladders, carried = ([0.0] * groups.size for _ in range(3))
    moves = [-1] * groups.size
    done, work = 0, sum(len(component) ** 2 for component in components)
    for component in components:
        for source in component:
            if progress:
                progress(done / work)
            done += len(component)
            for near, far in reversed(_go_out(groups, source, moves, ladders)):
                share = 0.0
                for word in far:
                    share += 1 / ladders[word] + carried[word]
                for word in near:
                    carried[word] += share
            carried[source] = 0.0
            for word in component:
                found[word] += ladders[word] * carried[word]
                moves[word], ladders[word], carried[word] = -1, 0.0, 0.0
    if not all(map(isfinite, found)):
        raise OverflowError("too many ladders to count")
    if progress:
        progress(1.0)
    return [value / 2 for value in found]  # each pair was met from both of its ends


def _go_out(groups: Groups, source: int, moves: list[int], ladders: list[float]) -> list[Crossing]:
    """Fill in each word's moves from `source` and its shortest ladders. Return the crossings."""
    moves[source], ladders[source] = 0, 1.0
    queue, entered, crossings = [source], set(), []
    for first in queue:
        distance = moves[first]
        for group in groups.of(first):
            if group in entered:
                continue
            entered.add(group)
            near, far, arriving = [], [], 0.0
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
