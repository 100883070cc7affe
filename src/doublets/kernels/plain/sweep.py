"""The sweep: every distance in a graph, from many breadth-first searches run at once.

Each source owns one bit, and `reached[word]` holds the bits of the sources that have got to the
word. A level ORs together the members of each group and hands the result back to them. The bits
that are new to a word at level d are the sources exactly d moves from it, so counting bits
counts pairs, and no distance is ever stored (Then et al., "The More the Merrier", VLDB 2015).
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import chain
from operator import or_

from doublets.kernels.plain.groups import Groups

BATCH = 8192  # sources at a time: memory is this many bits a word
_ARRIVALS_A_REPORT = 50_000  # how often progress is reported

SourcesByLetter = dict[tuple[int, str], int]  # (position, letter) -> the sources that have it


def sweep(
    groups: Groups,
    components: Sequence[Sequence[int]],
    words: Sequence[str] | None,
    threads: int,
    progress: Callable[[float], object] | None,
) -> tuple[list[int], list[int], list[int], list[int]]:
    """Measure every pair within each of `components`, and return four lists.

    They are the pairs at each distance from 0; the pairs with a detour of 0, 1 and 2 (counted
    only if `words` spells the words); and, for every word of the graph, its eccentricity and the
    sum of its distances. `progress` is called with the share done. Only the twin uses `threads`.
    """
    pairs = [0]
    detours = [0, 0, 0]
    eccentricities = [0] * groups.size
    totals = [0] * groups.size
    sources = [word for component in components for word in component]
    all_pairs = sum(len(component) * (len(component) - 1) for component in components)
    for first in range(0, len(sources), BATCH):
        batch = sources[first : first + BATCH]
        letters = _sources_by_letter(batch, words) if words else {}
        for step, (distance, word, arrived) in enumerate(arrivals(groups, batch)):
            if progress and step % _ARRIVALS_A_REPORT == 0:
                progress(sum(pairs) / all_pairs)
            if distance == len(pairs):
                pairs.append(0)
            count = arrived.bit_count()
            pairs[distance] += count
            totals[word] += distance * count
            eccentricities[word] = max(eccentricities[word], distance)
            # Beyond this distance, every pair has a detour of three or more.
            if words and distance <= len(words[word]) + 2:
                _add_detours(detours, distance, words[word], arrived, letters)
    if progress:
        progress(1.0)
    # Each pair was met from both of its ends.
    return [n // 2 for n in pairs], [n // 2 for n in detours], eccentricities, totals


def arrivals(groups: Groups, sources: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Yield (distance, word, the bits of the sources at just that distance), level by level."""
    reached = [0] * groups.size
    for bit, source in enumerate(sources):
        reached[source] = 1 << bit
    changed = list(sources)
    distance = 0
    while changed:
        distance += 1
        offers: dict[int, int] = {}  # for each word, the sources that have reached its groups
        for group in set(chain.from_iterable(map(groups.of, changed))):
            members = groups.members(group)
            pooled = reduce(or_, map(reached.__getitem__, members))
            for word in members:
                offers[word] = offers[word] | pooled if word in offers else pooled
        changed = []
        for word, offer in offers.items():
            before = reached[word]
            reached[word] = before | offer
            arrived = reached[word] ^ before
            if arrived:
                changed.append(word)
                yield distance, word, arrived


def _sources_by_letter(sources: Sequence[int], words: Sequence[str]) -> SourcesByLetter:
    letters: SourcesByLetter = {}
    for bit, source in enumerate(sources):
        for placed_letter in enumerate(words[source]):
            letters[placed_letter] = letters.get(placed_letter, 0) | (1 << bit)
    return letters


def _add_detours(
    detours: list[int], distance: int, word: str, arrived: int, letters: SourcesByLetter
) -> None:
    """Count the sources that have `arrived` at a word by a detour of 0, of 1 and of 2."""
    if distance <= 2:  # words so close differ in just that many letters
        detours[0] += arrived.bit_count()
        return
    # A detour is the distance, less the length, plus the letters that match. That is added up in
    # binary for every source at once: digits[k] holds each source's digit k. The sum may begin
    # below zero, in two's complement, but it ends from 0 to less than the distance.
    start = distance - len(word)
    digit_count = (distance - 1).bit_length()
    digits = [arrived if (start >> k) & 1 else 0 for k in range(digit_count)]
    for placed_letter in enumerate(word):
        carry = letters.get(placed_letter, 0) & arrived  # add 1 for the sources that match here
        for k, digit in enumerate(digits):
            if not carry:
                break
            digits[k] = digit ^ carry
            carry &= digit
    ones, twos, *higher = digits
    three_or_more = reduce(or_, higher, ones & twos)
    one_or_more = three_or_more | ones | twos
    # Each XOR takes some sources away from a set that holds them all.
    detours[0] += (arrived ^ one_or_more).bit_count()
    detours[1] += (one_or_more ^ (three_or_more | twos)).bit_count()
    detours[2] += (one_or_more ^ (three_or_more | ones)).bit_count()
