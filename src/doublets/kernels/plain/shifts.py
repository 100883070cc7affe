"""How each distance differs between two graphs, from a sweep of both with the same sources.

The sources are taken in batches. A word's distances from a batch are kept in binary: `digits[k]`
has a bit for each source, which is digit k of that source's distance. One long subtraction then
compares them all at once. A source with no ladder to the word has the distance 0.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import zip_longest
from operator import or_

from doublets.kernels.plain.groups import Groups
from doublets.kernels.plain.sweep import arrivals

BATCH = 4096  # sources at a time

Digits = list[int]
Side = tuple[list[int], int, list[int]]


def shifts(
    old: Groups,
    in_old: Sequence[int],
    new: Groups,
    in_new: Sequence[int],
    threads: int,
    progress: Callable[[float], object] | None,
) -> tuple[Side, Side, int]:
    """Compare every pair of shared words, whose numbers in the graphs are `in_old` and `in_new`.

    Return a side for each graph, and how many pairs have a ladder in both. A side has three
    things: the pairs at each distance from 0; how many pairs are farther apart in this graph than
    in the other; and for each shared word, the most moves by which any of its pairs is farther
    apart here. Only the twin uses `threads`.
    """
    old_tally = _Tally(old, in_old)
    new_tally = _Tally(new, in_new)
    in_both = 0
    linked = [word for word in range(len(in_old)) if old.of(in_old[word]) or new.of(in_new[word])]
    for first in range(0, len(linked), BATCH):
        if progress:
            progress(first / len(linked))
        batch = linked[first : first + BATCH]
        before = old_tally.measure(batch)
        after = new_tally.measure(batch)
        for word in before.keys() & after.keys():
            joined_in_both = _above_zero(before[word]) & _above_zero(after[word])
            in_both += joined_in_both.bit_count()
            old_tally.compare(word, before[word], after[word], joined_in_both)
            new_tally.compare(word, after[word], before[word], joined_in_both)
    if progress:
        progress(1.0)
    return old_tally.side(), new_tally.side(), in_both // 2


class _Tally:
    """One graph's figures so far. Each pair is counted twice, once from each of its ends."""

    def __init__(self, groups: Groups, numbers: Sequence[int]) -> None:
        self.groups = groups
        self.numbers = numbers  # each shared word's number in this graph
        self.shared_word = {number: word for word, number in enumerate(numbers)}
        self.pairs: Counter[int] = Counter()
        self.farther = 0
        self.excess = [0] * len(numbers)

    def measure(self, batch: Sequence[int]) -> dict[int, Digits]:
        """Count the pairs at each distance from a batch, and return each shared word's digits."""
        found: dict[int, Digits] = {}
        sources = [self.numbers[word] for word in batch]
        for distance, number, arrived in arrivals(self.groups, sources):
            if number not in self.shared_word:
                continue
            self.pairs[distance] += arrived.bit_count()
            digits = found.setdefault(self.shared_word[number], [])
            while len(digits) < distance.bit_length():
                digits.append(0)
            for k in range(len(digits)):
                if (distance >> k) & 1:
                    digits[k] |= arrived
        return found

    def compare(self, word: int, here: Digits, there: Digits, among: int) -> None:
        """Count the sources `among` some that are farther from a word here than in the other."""
        difference, positive = _subtract(here, there)
        farther = positive & among
        self.farther += farther.bit_count()
        self.excess[word] = max(self.excess[word], _greatest(difference, farther))

    def side(self) -> Side:
        """Return the figures, with each pair counted once."""
        longest = max(self.pairs, default=0)
        pairs = [self.pairs[distance] // 2 for distance in range(longest + 1)]
        return pairs, self.farther // 2, self.excess


def _above_zero(digits: Digits) -> int:
    """Return the sources whose number is not 0."""
    return reduce(or_, digits)


def _subtract(a: Digits, b: Digits) -> tuple[Digits, int]:
    """Return a − b for every source, and the sources for which that is above zero."""
    difference = []
    borrow = 0
    for x, y in zip_longest(a, b, fillvalue=0):
        difference.append(x ^ y ^ borrow)
        borrow = (y & ~x) | (borrow & ~(x ^ y))
    return difference, _above_zero(difference) & ~borrow


def _greatest(digits: Digits, among: int) -> int:
    """Return the greatest number that any of the sources in `among` has."""
    # From the highest digit down, keep only the sources that have a 1, if any has.
    most = 0
    for k in reversed(range(len(digits))):
        if among & digits[k]:
            among &= digits[k]
            most |= 1 << k
    return most
