"""The map of a graph: its largest component as a mainland, with islands and isolated words at sea.

>>> from doublets import WordGraph
>>> found = word_map(WordGraph(["cat", "cot", "dot", "elf", "elk", "owl"]))
>>> found.mainland, found.land, len(found.dots), found.links
(3, 5, 6, [(0, 1), (1, 2), (3, 4)])

A map is the same on every machine. Its arithmetic is only that which IEEE 754 rounds exactly
(+, -, *, / and square roots, with `fsum` for sums), and its chance comes from `Random.random`,
whose sequence Python promises to keep.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.kernels.plain.sea import Spot
from doublets.publish.maps.land import Land, land_of
from doublets.publish.maps.sea import scattered

MOST_WORDS = 10_000
# Islands are turned by 0 to 6 steps in rotation, so that like shapes face different ways.
_TURNS = 7


class WordMap(NamedTuple):
    """Dots at whole coordinates, in a sea that is the ellipse of this width and height.

    The first `mainland` dots are the largest component, those before `land` are islands, and the
    rest are isolated words. Neighbouring dots are about 4 apart, and no two are in one place.
    """

    width: int
    height: int
    dots: Sequence[Spot]
    mainland: int
    land: int
    links: Sequence[tuple[int, int]]  # between dots: short ones, just enough to join each component
    dot_of: Sequence[int]  # for each of the graph's words; -1 if a summary leaves it out
    words_to_a_dot: int  # 1 unless the map is a summary


Draw = Callable[[WordGraph], WordMap]


def word_map(graph: WordGraph, most_words: int = MOST_WORDS) -> WordMap:
    """Return a graph's map. Past `most_words` it is a summary, with half that many dots at most."""
    inner = numbered(graph)
    words_to_a_dot = 1 if len(graph) <= most_words else ceil(2 * len(graph) / most_words)
    cached_land_of = cache(land_of)  # most islands are one of a few small shapes
    lands: list[Land] = []
    links: list[tuple[int, int]] = []
    dot_of = [-1] * len(graph)
    land_dots = 0
    words_passed = 0
    for members in inner.components:
        drawn = _every_nth(members, words_to_a_dot, words_passed)
        words_passed += len(members)
        if not drawn:
            continue
        nearest_dot, groups = _gathered(inner.groups, drawn)
        for word, dot in nearest_dot.items():
            dot_of[word] = land_dots + dot
        land = cached_land_of(len(drawn), groups, len(lands) % _TURNS)
        lands.append(land)
        links += [(land_dots + a, land_dots + b) for a, b in land.links]
        land_dots += len(drawn)

    isolated = [word for word, degree in enumerate(kernels.degrees(inner.groups)) if not degree]
    drawn = _every_nth(isolated, words_to_a_dot, words_passed)
    for dot, word in enumerate(drawn, land_dots):
        dot_of[word] = dot

    width, height, dots = scattered(lands, len(drawn))
    mainland_dots = len(lands[0].spots) if lands else 0
    return WordMap(width, height, dots, mainland_dots, land_dots, links, dot_of, words_to_a_dot)


def _every_nth(words: Sequence[int], n: int, words_passed: int) -> Sequence[int]:
    """Return every nth word, counting on from the words that have been passed already.

    >>> _every_nth([10, 11, 12, 13, 14], 3, words_passed=2)
    [11, 14]
    """
    first = -words_passed % n
    return words[first::n]


def _gathered(
    groups: kernels.Groups, drawn: Sequence[int]
) -> tuple[dict[int, int], tuple[tuple[int, ...], ...]]:
    """Gather a component's words round those that are `drawn`, each of which is a dot.

    Return each word's nearest dot, as a place in `drawn`, and the groups as groups of dots.
    """
    dot_of = {word: dot for dot, word in enumerate(drawn)}
    seen_groups: set[int] = set()
    dot_groups: set[tuple[int, ...]] = set()
    queue = list(drawn)  # a breadth-first search from all of them at once
    for word in queue:
        for group in groups.of(word):
            if group in seen_groups:
                continue
            seen_groups.add(group)
            members = groups.members(group)
            for other in members:
                if other not in dot_of:
                    dot_of[other] = dot_of[word]
                    queue.append(other)
            dots = {dot_of[other] for other in members}
            if len(dots) > 1:
                dot_groups.add(tuple(sorted(dots)))
    return dot_of, tuple(sorted(dot_groups))
