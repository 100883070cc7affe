"""Study: one graph with its figures, and the words and ladders that its report features."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest

from doublets.analysis.figures import Analysis
from doublets.graph import numbered
from doublets.kernels import kernels
from doublets.publish.report.speller import Speller

_CANDIDATES = 40
_OPENING_MOVES = 4


@dataclass(eq=False)
class Study(Speller):
    """A graph that has been measured."""

    figures: Analysis

    def degree(self, word: str) -> int:
        """Return how many links a word has."""
        return self._degrees[numbered(self.graph).numbers[word]]

    def cuts_off(self, word: str) -> int:
        """Return how many words would be cut off without a word: 0 unless it is a bridge word."""
        return self._cuts.get(numbered(self.graph).numbers[word], 0)

    @cached_property
    def featured(self) -> str:
        """The word whose links are drawn: a familiar hub, with decent neighbours if possible."""
        if self.asked:
            return self.asked

        def standing(word: str) -> tuple[int, bool, bool]:
            return self.offence(word), not self.degree(word), self.familiar.is_rare(word)

        def company(word: str) -> tuple[int, int, int]:
            near = self.graph.neighbours(word)
            known = sum(not self.familiar.is_rare(other) for other in near)
            return max(map(self.offence, near), default=0), self.familiar.rarity(word), -known

        hubs = nsmallest(_CANDIDATES, self.graph, key=lambda w: (standing(w), -self.degree(w)))
        best, enough = standing(hubs[0]), 0.75 * self.degree(hubs[0])
        return min(
            (w for w in hubs if standing(w) == best and self.degree(w) >= enough), key=company
        )

    def opening_ladder(self) -> Sequence[str]:
        """Return a short, plain ladder that shows what a move is: no words if there is none."""
        start, moves = self.featured, numbered(self.graph).moves_from(self.featured)
        goal = min(_OPENING_MOVES, max(moves))
        ends = (word for word, away in zip(self.graph, moves, strict=True) if away == goal > 0)
        unlike = nsmallest(_CANDIDATES, ends, key=lambda w: (len({*w} & {*start}), self.welcome(w)))
        ladders = [self.ladder(start, end) for end in unlike]
        fit = [
            words for words in ladders if not (any(map(self.offence, words)) or self.spoils(words))
        ]
        return min(fit, key=lambda words: sum(map(self.familiar.rarity, words)), default=())

    @cached_property
    def farthest_ladder(self) -> Sequence[str]:
        """The ladder across the diameter with least to hide, and the most familiar pair's."""

        def cost(words: Sequence[str]) -> tuple[int, int, int, int]:
            masked, offence = len(self.masked & {*words}), sum(map(self.offence, words))
            hidden = sum(last - first - 1 for first, last in self.secret_stretches(words))
            return masked, hidden, offence, sum(map(self.familiar.rarity, words))

        def choices(pair: tuple[str, str]) -> Iterator[Sequence[str]]:
            yield (best := self.ladder(*pair))
            yield self.unmasked(best)
            telling = {best[end] for stretch in self.secret_stretches(best) for end in stretch}
            yield from (self.ladder(*pair, [word]) for word in sorted(telling - {*pair}))

        largest, tried = self.figures.largest, []
        for pair in sorted(largest.diameter_pairs, key=cost):
            tried.append(
                min((c for c in choices(pair) if len(c) == largest.diameter + 1), key=cost)
            )
            if not any(cost(tried[-1])[:-1]):
                break
        return min(tried, key=cost)

    @cached_property
    def _degrees(self) -> Sequence[int]:
        return kernels.degrees(numbered(self.graph).groups)

    @cached_property
    def _cuts(self) -> dict[int, int]:
        roots = [component[0] for component in numbered(self.graph).components]
        return dict(kernels.bridge_cuts(numbered(self.graph).groups, roots))
