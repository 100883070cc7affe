"""The sweep: every distance in a graph, from many breadth-first searches run at once.

Each source owns one bit, and `reached[word]` holds the bits of the sources that have got to the
word. A level ORs together the members of each group and hands the result back to them. The bits
that are new to a word at level d are the sources exactly d moves from it, so counting bits
counts pairs, and no distance is ever stored (Then et al., "The More the Merrier", VLDB 2015).
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from doublets.kernels.plain.groups import Groups

BATCH = 4096  # sources at a time: memory is this many bits a word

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
    for first in range(0, len(sources), BATCH):
        batch = sources[first : first + BATCH]
        letters = _letters(batch, words) if words else {}
        for distance, word, arrived in _arrivals(groups, batch):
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
            progress((first + len(batch)) / len(sources))
    # Each pair was met from both of its ends.
    return [n // 2 for n in pairs], [n // 2 for n in detours], eccentricities, totals


def _arrivals(groups: Groups, sources: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Yield (distance, word, the bits of the sources at just that distance), level by level."""
    fresh = {word: 1 << bit for bit, word in enumerate(sources)}
    reached = defaultdict(int, fresh)
    distance = 0
    while fresh:
        distance += 1
        pooled: defaultdict[int, int] = defaultdict(int)
        for word, bits in fresh.items():
            for group in groups.of(word):
                pooled[group] |= bits
        offered: defaultdict[int, int] = defaultdict(int)
        for group, bits in pooled.items():
            for word in groups.members(group):
                offered[word] |= bits
        fresh = {}
        for word, bits in offered.items():
            before = reached[word]
            reached[word] = before | bits
            if arrived := reached[word] ^ before:
                fresh[word] = arrived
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
    # Tally each source's matching letters in binary: digits[k] holds everyone's digit k.
    digits = [0] * len(word).bit_length()
    for placed in enumerate(word):
        carry = letters.get(placed, 0) & arrived
        for k, digit in enumerate(digits):
            digits[k], carry = digit ^ carry, digit & carry
    for detour in range(len(detours)):
        matches = len(word) - distance + detour
        if 0 <= matches < len(word):
            chosen = arrived
            for k, digit in enumerate(digits):
                chosen &= digit if matches >> k & 1 else arrived ^ digit
            detours[detour] += chosen.bit_count()
