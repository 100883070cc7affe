"""A graph stored as groups: sets of words that are all linked to each other.

CARE, CORE and CURE are the group that matches C_RE. A thousand words that share a pattern cost a
thousand entries, where their links would cost half a million.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb


class Groups:
    """Groups over `size` words. Each has two words or more, and no two share a link.

    `members(group)` gives the words in a group, and `of(word)` the groups that a word is in.
    """

    def __init__(self, size: int, groups: Sequence[Sequence[int]]) -> None:
        self.size = size
        self._members = groups
        # Each word's groups. They are tuples so that the many isolated words share one empty one.
        groups_of: list[tuple[int, ...]] = [()] * size
        for group, members in enumerate(groups):
            for word in members:
                groups_of[word] += (group,)
        # The lists' own methods, since every search calls these in its inmost loop.
        self.members: Callable[[int], Sequence[int]] = groups.__getitem__
        self.of: Callable[[int], Sequence[int]] = groups_of.__getitem__

    def __len__(self) -> int:
        return len(self._members)

    def neighbours(self, word: int) -> list[int]:
        """Return the words linked to `word`, in order."""
        members = self._members
        return sorted(other for group in self.of(word) for other in members[group] if other != word)


def pattern_groups(words: Sequence[str]) -> tuple[Groups, list[int]]:
    """Group sorted, distinct words that differ in one letter, and count each position's links."""
    groups: list[list[int]] = []
    links_by_position = []
    for position in range(max(map(len, words), default=0)):
        matches: defaultdict[str, list[int]] = defaultdict(list)
        for number, word in enumerate(words):
            if position < len(word):
                matches[word[:position] + word[position + 1 :]].append(number)
        found = [members for members in matches.values() if len(members) > 1]
        links_by_position.append(sum(comb(len(members), 2) for members in found))
        groups += found
    return Groups(len(words), groups), links_by_position
