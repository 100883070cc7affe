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

Letters = dict[tuple[int, str], int]  # (position, letter) -> the sources that have it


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
    sum of its distances. `progress` hears the share done. Only the twin uses `threads`.
    """
    pairs, detours = [0], [0, 0, 0]
    eccentricities, totals = [0] * groups.size, [0] * groups.size
    sources = [word for component in components for word in component]
    all_pairs = sum(len(component) * (len(component) - 1) for component in components)
    for first in range(0, len(sources), BATCH):
        batch = sources[first : first + BATCH]
        letters = _letters(batch, words) if words else {}
        for step, (distance, word, arrived) in enumerate(arrivals(groups, batch)):
            if progress and step % 50_000 == 0:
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
    changed, distance = list(sources), 0
    while changed:
        distance += 1
        offers: dict[int, int] = {}
        for group in set(chain.from_iterable(map(groups.of, changed))):
            members = groups.members(group)
            pooled = reduce(or_, map(reached.__getitem__, members))
            for word in members:
                offers[word] = offers[word] | pooled if word in offers else pooled
        changed = []
        for word, offer in offers.items():
            before, reached[word] = reached[word], reached[word] | offer
            if arrived := reached[word] ^ before:
                changed.append(word)
                yield distance, word, arrived


def _letters(sources: Sequence[int], words: Sequence[str]) -> Letters:
    letters: Letters = {}
    for bit, source in enumerate(sources):
        for placed in enumerate(words[source]):
            letters[placed] = letters.get(placed, 0) | 1 << bit
    return letters


def _add_detours(
    detours: list[int], distance: int, word: str, arrived: int, letters: Letters
) -> None:
    if distance <= 2:  # words so close differ in just that many letters
        detours[0] += arrived.bit_count()
        return
    # A detour is the letters that match, plus the distance, less the length. Add that up in
    # binary for every source at once: digits[k] holds everyone's digit k. It is below the distance.
    start = distance - len(word)
    digits = [arrived if start >> k & 1 else 0 for k in range((distance - 1).bit_length())]
    for placed in enumerate(word):
        carry = letters.get(placed, 0) & arrived
        for k, digit in enumerate(digits):
            if not carry:
                break
            digits[k], carry = digit ^ carry, digit & carry
    ones, twos, *higher = digits
    large = reduce(or_, higher, ones & twos)
    some = large | ones | twos
    detours[0] += (arrived ^ some).bit_count()
    detours[1] += (some ^ (large | twos)).bit_count()
    detours[2] += (some ^ (large | ones)).bit_count()
