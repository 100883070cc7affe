"""Study: one graph with its figures, and the words and ladders that its report features."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple

from doublets.analysis.figures import Analysis
from doublets.graph import numbered
from doublets.kernels import kernels
from doublets.publish.maps import Draw, word_map
from doublets.publish.report.speller import Speller

_CANDIDATES = 40  # how many words are considered as the featured word, or as a ladder's end
_ENOUGH_LINKS = 0.75  # the featured word has at least this share of the best candidate's links
_OPENING_MOVES = 4


class _Flaws(NamedTuple):
    """What makes a ladder a poor example, the worst first. Less is better."""

    masked_words: int
    blank_rungs: int
    offence: int
    rarity: int


@dataclass(eq=False)
class Study(Speller):
    """A graph that has been measured."""

    figures: Analysis
    draw: Draw = field(default=word_map, kw_only=True)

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

        def own_flaws(word: str) -> tuple[int, bool, bool]:
            is_isolated = self.degree(word) == 0
            return self.offence(word), is_isolated, self.familiar.is_rare(word)

        def flaws_as_picture(word: str) -> tuple[int, int, int]:
            neighbours = self.graph.neighbours(word)
            worst_offence = max(map(self.offence, neighbours), default=0)
            well_known = sum(not self.familiar.is_rare(other) for other in neighbours)
            return worst_offence, self.familiar.rarity(word), -well_known

        hubs = nsmallest(
            _CANDIDATES, self.graph, key=lambda word: (own_flaws(word), -self.degree(word))
        )
        fewest_flaws = own_flaws(hubs[0])
        enough_links = _ENOUGH_LINKS * self.degree(hubs[0])
        nearly_as_good = [
            word
            for word in hubs
            if own_flaws(word) == fewest_flaws and self.degree(word) >= enough_links
        ]
        return min(nearly_as_good, key=flaws_as_picture)

    def opening_ladder(self) -> Sequence[str]:
        """Return a short, plain ladder that shows what a move is: no words if there is none."""
        start = self.featured
        moves = numbered(self.graph).moves_from(start)
        wanted_moves = min(_OPENING_MOVES, max(moves))
        if wanted_moves == 0:
            return ()

        def rank_as_end(word: str) -> tuple[int, tuple[int, int, str]]:
            letters_shared = len(set(word) & set(start))
            return letters_shared, self.example_rank(word)

        ends = (word for word, away in zip(self.graph, moves, strict=True) if away == wanted_moves)
        ladders = [self.ladder(start, end) for end in nsmallest(_CANDIDATES, ends, key=rank_as_end)]
        decent = [words for words in ladders if not any(map(self.offence, words))]
        fit = [words for words in decent if not self.spoils(words)]
        return min(fit, key=self._rarity, default=())

    @cached_property
    def farthest_ladder(self) -> Sequence[str]:
        """A ladder across the diameter: one with the least to hide, and with familiar ends."""
        ladders = []
        for start, end in sorted(self.figures.largest.diameter_pairs, key=self._flaws):
            ladder = self._least_flawed(start, end)
            ladders.append(ladder)
            flaws = self._flaws(ladder)
            if not (flaws.masked_words or flaws.blank_rungs or flaws.offence):
                break
        return min(ladders, key=self._flaws)

    def _least_flawed(self, start: str, end: str) -> Sequence[str]:
        """Return the usual ladder for a pair, or an equally short one that has less to hide."""
        usual = self.ladder(start, end)
        choices = [usual, self.unmasked(usual)]
        puzzle_ends = set()
        for first, last in self.secret_stretches(usual):
            puzzle_ends |= {usual[first], usual[last]}
        avoidable = sorted(puzzle_ends - {start, end})
        choices += [self.ladder(start, end, avoid=[word]) for word in avoidable]
        shortest = [words for words in choices if len(words) == len(usual)]
        return min(shortest, key=self._flaws)

    def _flaws(self, words: Sequence[str]) -> _Flaws:
        return _Flaws(
            masked_words=len(self.masked.intersection(words)),
            blank_rungs=sum(last - first - 1 for first, last in self.secret_stretches(words)),
            offence=sum(map(self.offence, words)),
            rarity=self._rarity(words),
        )

    def _rarity(self, words: Sequence[str]) -> int:
        return sum(map(self.familiar.rarity, words))

    @cached_property
    def _degrees(self) -> Sequence[int]:
        return kernels.degrees(numbered(self.graph).groups)

    @cached_property
    def _cuts(self) -> dict[int, int]:
        roots = [component[0] for component in numbered(self.graph).components]
        return dict(kernels.bridge_cuts(numbered(self.graph).groups, roots))
