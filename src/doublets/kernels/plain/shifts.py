"""How each distance differs between two graphs, from a sweep of both with the same sources.

A word keeps its distances from a batch of sources in binary: `digits[k]` has a bit for each source,
which is digit k of that source's distance. One long subtraction then compares them all at once.
A source with no ladder to the word is at 0.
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

    Return a side for each graph, and how many pairs have a ladder in both. A side has the pairs at
    each distance from 0; how many are farther apart there than in the other graph; and for each
    shared word the most moves by which one of its pairs is. Only the twin uses `threads`.
    """
    graphs = (old, in_old), (new, in_new)
    linked = [w for w in range(len(in_old)) if old.of(in_old[w]) or new.of(in_new[w])]
    pairs: list[Counter[int]] = [Counter(), Counter()]
    farther, excess, in_both = [0, 0], [[0] * len(in_old), [0] * len(in_new)], 0
    for first in range(0, len(linked), BATCH):
        if progress:
            progress(first / len(linked))
        batch = linked[first : first + BATCH]
        before, after = (_distances(*graphs[side], batch, pairs[side]) for side in (0, 1))
        for word in before.keys() & after.keys():
            a, b = before[word], after[word]
            both = reduce(or_, a) & reduce(or_, b)
            in_both += both.bit_count()
            for side, (difference, above) in enumerate([_subtract(a, b), _subtract(b, a)]):
                farther[side] += (above & both).bit_count()
                excess[side][word] = max(excess[side][word], _greatest(difference, above & both))
    if progress:
        progress(1.0)

    def halved(side: int) -> Side:  # each pair was met from both of its ends
        counts = [pairs[side][d] // 2 for d in range(max(pairs[side], default=0) + 1)]
        return counts, farther[side] // 2, excess[side]

    return halved(0), halved(1), in_both // 2


def _distances(
    groups: Groups, numbers: Sequence[int], batch: Sequence[int], pairs: Counter[int]
) -> dict[int, Digits]:
    """Return the distances from a batch to each shared word that it reaches, and tally them."""
    shared = {number: word for word, number in enumerate(numbers)}
    found: dict[int, Digits] = {}
    for distance, number, arrived in arrivals(groups, [numbers[word] for word in batch]):
        if number in shared:
            pairs[distance] += arrived.bit_count()
            digits = found.setdefault(shared[number], [])
            digits += [0] * (distance.bit_length() - len(digits))
            for k in range(len(digits)):
                if distance >> k & 1:
                    digits[k] |= arrived
    return found


def _subtract(a: Digits, b: Digits) -> tuple[Digits, int]:
    """Return a − b for every source, and the sources for which that is above zero."""
    difference, borrow = [], 0
    for x, y in zip_longest(a, b, fillvalue=0):
        difference.append(x ^ y ^ borrow)
        borrow = y & ~x | borrow & ~(x ^ y)
    return difference, reduce(or_, difference) & ~borrow


def _greatest(digits: Digits, among: int) -> int:
    """Return the greatest number that any of the sources in `among` has."""
    most = 0
    for k in reversed(range(len(digits))):
        if among & digits[k]:
            among &= digits[k]
            most |= 1 << k
    return most
