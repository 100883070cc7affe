"""The groups of the moves that do not change a letter, added to groups that are already made."""

from collections import defaultdict
from collections.abc import Sequence

from doublets.kernels.plain.groups import Groups


def with_resizes(groups: Groups, words: Sequence[str]) -> Groups:
    """Add a group of two for each word and each word that it becomes by losing a letter."""
    numbers = {word: number for number, word in enumerate(words)}
    rows = _rows_of(groups)
    for number, word in enumerate(words):
        shorter = {word[:i] + word[i + 1 :] for i in range(len(word))}
        rows += [(numbers[other], number) for other in sorted(numbers.keys() & shorter)]
    return Groups(groups.size, rows)


def with_anagrams(groups: Groups, words: Sequence[str]) -> Groups:
    """Add a group for each set of words that have the same letters."""
    by_letters: defaultdict[str, list[int]] = defaultdict(list)
    for number, word in enumerate(words):
        by_letters["".join(sorted(word))].append(number)
    anagrams = [members for members in by_letters.values() if len(members) > 1]
    return Groups(groups.size, _rows_of(groups) + list(anagrams))


def _rows_of(groups: Groups) -> list[Sequence[int]]:
    return [groups.members(group) for group in range(len(groups))]
