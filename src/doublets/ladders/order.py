"""Order: what a ladder must be like, in the numbers that the kernels take."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Self

from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.ratings import PLAINEST

UNLISTED = -1  # the number of a start that the graph does not hold
FIRST_CONCERN = 192  # a cost is four 64-bit fields, and the one that counts most begins here


class Order:
    """A ladder's `stops`, its `moves` if they are set, its `rungs`, and what each word costs.

    Every ladder that fits has rungs 1 to `fixed`, so those are charged only for what sets them
    apart from the plainest word. Each later rung pays a `toll` as well.
    """

    def __init__(
        self,
        graph: WordGraph,
        stops: Sequence[str],
        moves: int | None,
        rungs: Mapping[int, str],
        avoid: Sequence[str],
        familiar: bool,
    ) -> None:
        self._question = graph, stops, moves, rungs, avoid, familiar
        view = numbered(graph)
        numbers, self.groups, self.words = view.numbers, view.groups, graph.words
        self.moves, self.rungs = moves, rungs
        self.fixed = max(rungs, default=0) if moves is None else moves
        self.stops = [numbers.get(stop, UNLISTED) for stop in stops]
        self.pinned = {numbers[word]: rung for rung, word in rungs.items() if word in numbers}
        self.barred = [numbers[word] for word in {*avoid} - {*stops} if word in numbers]
        firsts = [numbers[word] for word in graph.neighbours(stops[0])]
        self.near = cache(lambda word: self.groups.neighbours(word) if word >= 0 else firsts)
        # How many rungs must come between the start and each word; -1 if it is out of reach.
        left_out = [*self.barred, *{self.stops[0]} - {UNLISTED}]
        self.between = kernels.distances_from(self.groups, firsts, left_out)

        offences, rarities = view.offences_and_rarities
        move, needless, offence, rarity = (128, 64, 0, 192) if familiar else (192, 128, 64, 0)
        self.toll, self.needless = (1 << move) + (PLAINEST << rarity), 1 << needless
        self.price = cache(lambda w: (offences[w] << offence) + (rarities[w] - PLAINEST << rarity))

    def usable(self) -> list[int]:
        """Return the words that the start leads to."""
        return [word for word, rungs in enumerate(self.between) if rungs >= 0]

    def allows(self, word: int, rung: int) -> bool:
        """Say whether a word may stand at a rung, as far as can be told from that word alone."""
        if not 0 <= self.between[word] < rung or self.pinned.get(word, rung) != rung:
            return False
        return rung not in self.rungs or fnmatchcase(self.words[word], self.rungs[rung])

    def without_dead_ends(self) -> Self:
        """Return the same order, less every word from which a ladder would have to turn back."""
        graph, stops, moves, rungs, avoid, familiar = self._question
        passable = self._passable()
        dead = [self.words[word] for word in self.usable() if word not in passable]
        narrowed = type(self)(graph, stops, moves, rungs, [*avoid, *dead], familiar)
        for stop in set(self.stops[1:]) - passable:
            narrowed.between[stop] = -1
        return narrowed

    def _passable(self) -> set[int]:
        """Return the words on some ladder from the start to the end, the start apart.

        Were the end linked to the start, they would be its biconnected component, which Hopcroft
        and Tarjan's depth-first search finds.
        """
        end, firsts = self.stops[-1], set(self.near(self.stops[0]))
        arrival, lowest, parent = {end: 1}, {end: 0}, {}
        stack = [(end, iter(self.near(end)))]
        while stack:
            word, others = stack[-1]
            for other in others:
                if other in arrival:
                    lowest[word] = min(lowest[word], arrival[other])
                elif self.between[other] >= 0:
                    arrival[other], parent[other] = len(arrival) + 1, word
                    lowest[other] = 0 if other in firsts else arrival[other]
                    stack.append((other, iter(self.near(other))))
                    break
            else:
                stack.pop()
                if stack:
                    lowest[parent[word]] = min(lowest[parent[word]], lowest[word])
        passable = {end}
        for word, above in parent.items():
            if above in passable and lowest[word] < arrival[above]:
                passable.add(word)
        return passable
