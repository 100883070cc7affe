"""The map of a graph: its largest component as a mainland, with islands and isolated words at sea.

>>> from doublets import WordGraph
>>> found = word_map(WordGraph(["cat", "cot", "dot", "elf", "elk", "owl"]))
>>> found.mainland, found.land, len(found.dots), found.links
(3, 5, 6, [(0, 1), (1, 2), (3, 4)])

A map is the same on every machine. Its arithmetic is only that which IEEE 754 rounds exactly
(+, -, *, / and square roots, with `fsum` for sums), and its chance comes from `Random.random`,
whose sequence Python promises to keep.
"""

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.publish.maps.land import Land, Spot, land_of
from doublets.publish.maps.sea import scattered

MOST_WORDS = 10_000
_TURNS = 7  # the ways that an island may face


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


def word_map(graph: WordGraph, most_words: int = MOST_WORDS) -> WordMap:
    """Return a graph's map. Past `most_words` it is a summary, with half that many dots at most."""
    every_group = numbered(graph).groups
    step = 1 if len(graph) <= most_words else ceil(2 * len(graph) / most_words)
    shaped = cache(land_of)  # most islands are one of a few small shapes
    lands: list[Land] = []
    links: list[tuple[int, int]] = []
    dot_of, ashore, passed = [-1] * len(graph), 0, 0
    for members in numbered(graph).components:
        # Every `step`th word has a dot, counting on from one component to the next.
        if seats := members[-passed % step :: step]:
            seat_of, groups = _districts(every_group, seats)
            for word, seat in seat_of.items():
                dot_of[word] = ashore + seat
            lands.append(shaped(len(seats), groups, len(lands) % _TURNS))
            links += [(ashore + a, ashore + b) for a, b in lands[-1].links]
            ashore += len(seats)
        passed += len(members)
    alone = [word for word, degree in enumerate(kernels.degrees(every_group)) if not degree]
    alone = alone[-passed % step :: step]
    for dot, word in enumerate(alone, ashore):
        dot_of[word] = dot
    mainland = len(lands[0].spots) if lands else 0
    return WordMap(*scattered(lands, len(alone)), mainland, ashore, links, dot_of, step)


def _districts(
    groups: kernels.Groups, seats: Sequence[int]
) -> tuple[dict[int, int], tuple[tuple[int, ...], ...]]:
    """Give each word of a component its nearest seat, and return the groups that link the seats."""
    seat_of, queue = {word: seat for seat, word in enumerate(seats)}, list(seats)
    entered, linking = set[int](), set[tuple[int, ...]]()
    for word in queue:
        for group in groups.of(word):
            if group not in entered:
                entered.add(group)
                members = groups.members(group)
                for other in members:
                    if other not in seat_of:
                        seat_of[other] = seat_of[word]
                        queue.append(other)
                linking.add(tuple(sorted({seat_of[other] for other in members})))
    return seat_of, tuple(sorted(group for group in linking if len(group) > 1))
