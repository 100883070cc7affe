"""The shape of a graph: degrees, triangles, components and bridge words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import comb
from operator import itemgetter

from doublets.kernels.plain.groups import Groups


def degrees(groups: Groups) -> list[int]:
    """Return how many links each word has."""
    found = [0] * groups.size
    for members in map(groups.members, range(len(groups))):
        for word in members:
            found[word] += len(members) - 1
    return found


def degree_counts(groups: Groups) -> list[int]:
    """Return how many words have no link, how many have one, and so on up to the most."""
    counts = Counter(degrees(groups))
    return [counts[degree] for degree in range(max(counts, default=0) + 1)]


def hubs(groups: Groups, count: int) -> list[tuple[int, int]]:
    """Return (word, its links) for so many of the words with the most. Ties go in order."""
    return nlargest(count, enumerate(degrees(groups)), key=itemgetter(1))


def neighbour_degrees(groups: Groups) -> list[int]:
    """Return for each word the sum of its neighbours' degrees."""
    own = degrees(groups)
    found = [0] * groups.size
    for members in map(groups.members, range(len(groups))):
        total = sum(own[word] for word in members)
        for word in members:
            found[word] += total - own[word]
    return found


def triangles(groups: Groups) -> list[int]:
    """Return for each word how many pairs of its neighbours link to each other."""
    sizes = [len(groups.members(group)) for group in range(len(groups))]
    found = []
    for word in range(groups.size):
        own = groups.of(word)
        count = sum(comb(sizes[group] - 1, 2) for group in own)
        if len(own) > 1:
            # Neighbours from two of the word's groups link only if some third group holds both.
            neighbours = groups.neighbours(word)
            held = Counter(
                group for other in neighbours for group in groups.of(other) if group not in own
            )
            count += sum(comb(together, 2) for together in held.values())
        found.append(count)
    return found


def components(groups: Groups, least: int = 2) -> list[list[int]]:
    """Return the components that have a link and `least` words or more.

    Each is sorted. The larger come first, and those of one size are in order.
    """
    found = []
    entered = [False] * len(groups)
    seen = [False] * groups.size
    for first in range(groups.size):
        if seen[first] or not groups.of(first):
            continue
        seen[first] = True
        component = [first]
        for word in component:  # the component grows as the loop runs
            for group in groups.of(word):
                if entered[group]:
                    continue
                entered[group] = True
                for other in groups.members(group):
                    if not seen[other]:
                        seen[other] = True
                        component.append(other)
        if len(component) >= least:
            found.append(sorted(component))
    return sorted(found, key=len, reverse=True)


def largest_and_islands(
    groups: Groups, words: tuple[str, ...]
) -> tuple[list[int], tuple[tuple[str, ...], ...]]:
    """Return the first of the `components`, or [] if there is none, and the others in words.

    A large list has a million words on islands, and the twin need make no number for them.
    """
    largest, *islands = components(groups) or [[]]
    return largest, tuple(tuple(words[number] for number in island) for island in islands)


def bridge_cuts(groups: Groups, roots: Sequence[int]) -> list[tuple[int, int]]:
    """Return (word, words it cuts off) for each bridge word, given a root in each component.

    A bridge word cuts off all but the largest of the pieces that its removal leaves.
    """
    return sorted(cut for root in roots for cut in _component_cuts(groups, root))


def _component_cuts(groups: Groups, root: int) -> Iterator[tuple[int, int]]:
    """Yield the cuts of one component, by Hopcroft and Tarjan's depth-first search.

    The search's nodes are words and groups, and a word is next to each group that it is in. A word
    keeps its own number, and the groups are numbered after the words.
    """
    first_group = groups.size

    def around(node: int) -> Iterator[int]:
        if node < first_group:
            return (first_group + group for group in groups.of(node))
        return iter(groups.members(node - first_group))

    visited_at = {root: 0}
    earliest = {root: 0}  # the earliest visit that a node, or any node below it, is next to
    words_below = {root: 1}  # a word counts itself
    pieces: dict[int, list[int]] = {}  # the sizes of the pieces that a word parts from the root
    stack = [(root, around(root))]
    while stack:
        node, untried = stack[-1]
        other = next(untried, None)
        if other is None:
            stack.pop()
            if node == root:
                break
            parent, _ = stack[-1]
            earliest[parent] = min(earliest[parent], earliest[node])
            words_below[parent] += words_below[node]
            if parent < first_group and earliest[node] >= visited_at[parent]:
                pieces.setdefault(parent, []).append(words_below[node])
        elif other in visited_at:
            earliest[node] = min(earliest[node], visited_at[other])
        else:
            visited_at[other] = len(visited_at)
            earliest[other] = visited_at[other]
            words_below[other] = 1 if other < first_group else 0
            stack.append((other, around(other)))

    remaining = words_below[root] - 1  # the words left when one is removed
    for word, sizes in pieces.items():
        with_the_root = remaining - sum(sizes)
        cut_off = remaining - max(*sizes, with_the_root)
        if cut_off:
            yield word, cut_off
