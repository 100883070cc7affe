"""The fringe of a graph, folded away so that betweenness need search only the core.

A *leaf* is a word that is in just one group. No shortest ladder passes through it, since its
neighbours all link to each other. So a group's leaves can be merged into one, whose *weight* counts
them. If the group then has just one other word, everything beyond it is reached through that word,
which takes the leaf's weight as a *branch*. That word may then be a leaf in its turn.

>>> triangle_with_a_tail = Groups(5, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4]])
>>> core = folded(triangle_with_a_tail, [[0, 1, 2, 3, 4]])
>>> core.components, core.weights[:3], core.fringe_betweenness
([[0, 1, 2]], [1, 1, 3], [0, 0, 4, 3, 0])
"""

from collections.abc import Sequence
from typing import NamedTuple

from doublets.kernels.plain.groups import Groups


class Core(NamedTuple):
    """What is left of some components, with the words' own numbers.

    A word's betweenness is what its branches give it, which is in `fringe_betweenness`, and then
    its betweenness in the core, where each word counts as `weights` of them.
    """

    groups: Groups
    components: list[list[int]]
    weights: list[int]
    fringe_betweenness: list[int]


def folded(groups: Groups, components: Sequence[Sequence[int]]) -> Core:
    """Return the core of some components."""
    folding = _Folding(groups)
    for component in components:
        folding.fold(component)
    left = [[word for word in each if folding.groups_left[word]] for each in components]
    rows = [sorted(members) for members in folding.members.values() if len(members) > 1]
    return Core(
        Groups(groups.size, rows),
        [component for component in left if component],
        folding.weights,
        folding.betweenness,
    )


class _Folding:
    def __init__(self, groups: Groups) -> None:
        self.groups = groups
        self.members: dict[int, set[int]] = {}  # the words that are left in each group
        self.groups_left = [0] * groups.size  # how many groups each word is still in
        self.weights = [1] * groups.size
        self.betweenness = [0] * groups.size
        self._leaf_of: dict[int, int] = {}  # the leaf that stands for all of a group's leaves

    def fold(self, component: Sequence[int]) -> None:
        """Fold away the leaves of one component, until each group has one at most."""
        for word in component:
            its_groups = self.groups.of(word)
            self.groups_left[word] = len(its_groups)
            for group in its_groups:
                if group not in self.members:
                    self.members[group] = set(self.groups.members(group))
        leaves = [word for word in component if self.groups_left[word] == 1]
        for leaf in leaves:  # the list grows as words become leaves
            if self.groups_left[leaf] == 1:
                leaves += self._fold_leaf(leaf, len(component))

    def _fold_leaf(self, leaf: int, component_size: int) -> list[int]:
        """Fold one leaf into its group, and return any word that has become a leaf by that."""
        group = next(each for each in self.groups.of(leaf) if len(self.members[each]) > 1)
        members = self.members[group]
        kept = self._leaf_of.setdefault(group, leaf)
        if kept != leaf:
            self._remove(leaf, group)
            self.weights[kept] += self.weights[leaf]
        if len(members) > 2:
            return []
        if len(members) == 1:  # the whole component has been folded into one word
            self.groups_left[kept] = 0
            return []
        self._remove(kept, group)
        (stem,) = members
        self.groups_left[stem] -= 1
        # Ladders from the branch pass through the stem, to all but the stem itself. Those to its
        # earlier branches were counted when each of them was taken.
        branch = self.weights[kept]
        self.betweenness[stem] += branch * (component_size - branch - self.weights[stem])
        self.weights[stem] += branch
        return [stem] if self.groups_left[stem] == 1 else []

    def _remove(self, word: int, group: int) -> None:
        self.members[group].remove(word)
        self.groups_left[word] = 0
