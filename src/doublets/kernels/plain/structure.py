"""The shape of a graph: degrees, triangles, components and bridge words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from doublets.kernels.plain.groups import Groups


def degrees(groups: Groups) -> list[int]:
    """Return how many links each word has."""
    found = [0] * groups.size
    for members in map(groups.members, range(len(groups))):
        for word in members:
            found[word] += len(members) - 1
    return found


def triangles(groups: Groups) -> list[int]:
    """Return for each word how many pairs of its neighbours link to each other."""
    sizes = [len(groups.members(group)) for group in range(len(groups))]
    found = []
    for word in range(groups.size):
        own = groups.of(word)
        # A link lies in just one group, so count the neighbours that each group holds.
        neighbours = groups.neighbours(word) if len(own) > 1 else []
        held = Counter(g for other in neighbours for g in groups.of(other) if g not in own)
        found.append(sum(comb(n, 2) for n in (*held.values(), *(sizes[g] - 1 for g in own))))
    return found


def components(groups: Groups) -> list[list[int]]:
    """Return the components of two or more words, each sorted, larger first and then in order."""
    found = []
    entered = bytearray(len(groups))
    seen = bytearray(groups.size)
    for first in range(groups.size):
        if seen[first] or not groups.of(first):
            continue
        seen[first] = True
        component = [first]
        for word in component:
            for group in groups.of(word):
                if not entered[group]:
                    entered[group] = True
                    for other in groups.members(group):
                        if not seen[other]:
                            seen[other] = True
                            component.append(other)
        found.append(sorted(component))
    return sorted(found, key=len, reverse=True)


def bridge_cuts(groups: Groups, roots: Sequence[int]) -> list[tuple[int, int]]:
    """Return (word, words it cuts off) for each bridge word, given a root in each component.

    A bridge word cuts off all but the largest of the pieces that its removal leaves.
    """
    return sorted(cut for root in roots for cut in _component_cuts(groups, root))


def _component_cuts(groups: Groups, root: int) -> Iterator[tuple[int, int]]:
    """Run Hopcroft and Tarjan's depth-first search over words and groups, group g as node ~g."""

    def around(node: int) -> Iterator[int]:
        return (~g for g in groups.of(node)) if node >= 0 else iter(groups.members(~node))

    arrival = {root: 0}
    lowest = {root: 0}  # the earliest arrival that a node's subtree links to
    below = {root: 1}  # the words in a node's subtree
    pieces: dict[int, list[int]] = {}
    stack = [(root, around(root))]
    while stack:
        node, others = stack[-1]
        for other in others:
            if other not in arrival:
                arrival[other] = lowest[other] = len(arrival)
                below[other] = int(other >= 0)
                stack.append((other, around(other)))
                break
            lowest[node] = min(lowest[node], arrival[other])
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                lowest[parent] = min(lowest[parent], lowest[node])
                below[parent] += below[node]
                if parent >= 0 and lowest[node] >= arrival[parent]:
                    pieces.setdefault(parent, []).append(below[node])
    remaining = below[root] - 1
    for word, sizes in pieces.items():
        if cut := remaining - max(*sizes, remaining - sum(sizes)):
            yield word, cut
