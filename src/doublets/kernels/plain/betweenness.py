"""Betweenness: how much of the traffic between all pairs of words passes through each word.

Each pair is worth one, which is shared equally among its shortest ladders. A word's betweenness
is the sum of the shares of the ladders that pass through it.

Brandes's algorithm takes one source at a time. Going out, it counts the shortest ladders to each
word. Coming back, it works out what each of those ladders carries: its share of every pair that
ends beyond the word. A group holds the sum over its members, so no link is visited by itself.
"""

from collections.abc import Callable, Sequence
from math import isfinite

from doublets.kernels.plain.fringe import folded
from doublets.kernels.plain.groups import Groups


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
    core = folded(groups, components)
    found = list(map(float, core.fringe_betweenness))
    work = sum(len(component) ** 2 for component in core.components)
    done = 0
    for component in core.components:
        traffic = _Traffic(core.groups, component, core.weights)
        for source in range(len(component)):
            if progress:
                progress(done / work)
            done += len(component)
            traffic.add_source(source)
        for word, value in zip(component, traffic.found, strict=True):
            found[word] += value / 2  # each pair was met from both of its ends
    if not all(map(isfinite, found)):
        raise OverflowError("too many ladders to count")
    if progress:
        progress(1.0)
    return found


class _Traffic:
    """The betweenness `found` so far in one component, whose words are numbered afresh from 0.

    Each word counts as its `weights` of them at either end of a ladder.
    """

    def __init__(self, groups: Groups, words: Sequence[int], weights: Sequence[int]) -> None:
        number = {word: place for place, word in enumerate(words)}
        own_groups = sorted({group for word in words for group in groups.of(word)})
        self.members = [[number[word] for word in groups.members(group)] for group in own_groups]
        renumbered = Groups(len(words), self.members)
        self.groups_of = [renumbered.of(word) for word in range(len(words))]
        self.weights = [float(weights[word]) for word in words]
        self.found = [0.0] * len(words)

    def add_source(self, source: int) -> None:
        """Add each word's share of the pairs that start at `source`."""
        levels, ladders = self._go_out(source)
        members, groups_of, weights, found = self.members, self.groups_of, self.weights, self.found
        own_weight = weights[source]
        onward = [0.0] * len(members)  # what a ladder carries on to a group's farther members
        for words in reversed(levels[1:]):
            shares = []
            for word in words:
                carried = 0.0
                for group in groups_of[word]:
                    carried += onward[group]
                found[word] += own_weight * ladders[word] * carried
                shares.append(weights[word] / ladders[word] + carried)
            for word, share in zip(words, shares, strict=True):
                for group in groups_of[word]:
                    onward[group] += share

    def _go_out(self, source: int) -> tuple[list[list[int]], list[float]]:
        """Return the words at each distance from `source`, and the shortest ladders to each."""
        groups_of, members = self.groups_of, self.members
        ladders = [0.0] * len(groups_of)
        arriving = [0.0] * len(members)  # the ladders to a group's members so far
        is_seen = [False] * len(groups_of)
        ladders[source] = 1.0
        is_seen[source] = True
        levels = []
        level = [source]
        while level:
            levels.append(level)
            farther = []
            for word in level:
                count = ladders[word]
                for group in groups_of[word]:
                    if not arriving[group]:
                        for other in members[group]:
                            if not is_seen[other]:
                                is_seen[other] = True
                                farther.append(other)
                    arriving[group] += count
            for word in farther:
                count = 0.0
                for group in groups_of[word]:
                    count += arriving[group]
                ladders[word] = count
            level = farther
        return levels, ladders
