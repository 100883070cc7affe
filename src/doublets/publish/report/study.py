"""Study: one graph with its figures, and the words that an article may hold up as examples.

A blocked or sensitive word is never an example while there is another choice. Where a table needs
one to stay exact, it is spelt out unless it is veiled or blocked, and then it is masked.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from itertools import combinations

from doublets.analysis.figures import Analysis
from doublets.dictionary import Dictionary
from doublets.dictionary.loader import load
from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.ladders.search import solve
from doublets.letters import capitals, fold
from doublets.publish.report.parts import Rung, as_word
from doublets.ratings import Ratings
from doublets.rules import ANY_MOVE
from doublets.text import printable

MASK = "•"

_CANDIDATES = 40
_OPENING_MOVES = 4
_GLOSS_LETTERS = 100

Spoiler = Callable[[Iterable[str]], bool]


@dataclass(eq=False)
class Study:
    """`asked` is the word that the author chose to have drawn, if it is in this graph."""

    dictionary: Dictionary
    graph: WordGraph
    figures: Analysis
    asked: str | None = None
    unveil: bool = False
    spoiler: Spoiler | None = None

    def offence(self, word: str) -> int:
        """Return 0 for a word that is fit to feature, and more the less fit it is."""
        return self.graph.ratings.offence(word)

    def is_masked(self, word: str) -> bool:
        """Say whether a word is not to be spelt."""
        return self.graph.ratings.is_veiled(word) and not self.unveil and word != self.asked

    def spoils(self, words: Iterable[str]) -> bool:
        """Say whether a ladder gives away a daily puzzle of the site that the page is in."""
        return self.spoiler is not None and self.spoiler(words)

    def spelling(self, word: str) -> str:
        """Return a word in capitals, or only its first letter if it is masked."""
        if self.is_masked(word):
            word = word[0] + MASK * (len(word) - 1)
        upper = capitals(word)
        return printable(upper if len(upper) == len(word) else word)

    def name(self, word: str) -> str:
        """Return a word as it is put into a sentence or a cell."""
        return as_word(self.spelling(word))

    def names(self, words: Sequence[str], most: int) -> str:
        """Return the words for a cell: all, or `most` of them and how many are left."""
        shown = words if len(words) <= most else sorted(nsmallest(most, words, key=self.welcome))
        rest = len(words) - len(shown)
        return ", ".join(map(self.name, shown)) + (f" and {rest:,} more" if rest else "")

    def examples(self, words: Iterable[str], most: int) -> list[str]:
        """Return the most familiar of the words that are fit to feature, in order."""
        fit = sorted((word for word in words if not self.offence(word)), key=self.welcome)
        if not fit:
            return []
        # Among words that are equally familiar, take a spread and not the first few under A.
        limit = self._familiar.rarity(fit[:most][-1])
        pool = [word for word in fit if self._familiar.rarity(word) <= limit]
        return sorted(pool[:: max(1, len(pool) // most)][:most])

    def example(self, words: Iterable[str]) -> str | None:
        """Return the most familiar of the words, if any is fit to feature."""
        return next(iter(self.examples(words, 1)), None)

    def welcome(self, word: str) -> tuple[int, int, str]:
        """Return a key that sorts the best example first."""
        return self.offence(word), self._familiar.rarity(word), word

    def degree(self, word: str) -> int:
        """Return how many links a word has."""
        return self._degrees[numbered(self.graph).numbers[word]]

    @cached_property
    def featured(self) -> str:
        """The word whose links are drawn: a familiar hub, with decent neighbours if possible."""
        if self.asked:
            return self.asked

        def standing(word: str) -> tuple[int, bool, bool]:
            return self.offence(word), not self.degree(word), self._familiar.is_rare(word)

        def company(word: str) -> tuple[int, int, int]:
            near = self.graph.neighbours(word)
            known = sum(not self._familiar.is_rare(other) for other in near)
            return max(map(self.offence, near), default=0), self._familiar.rarity(word), -known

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
        ladders = [self._ladder(start, end) for end in unlike]
        fit = [
            words for words in ladders if not (any(map(self.offence, words)) or self.spoils(words))
        ]
        return min(fit, key=lambda words: sum(map(self._familiar.rarity, words)), default=())

    @cached_property
    def farthest_ladder(self) -> Sequence[str]:
        """The ladder across the diameter with least to hide, and the most familiar pair's."""

        def cost(words: Sequence[str]) -> tuple[int, int, int, int]:
            masked, offence = sum(map(self.is_masked, words)), sum(map(self.offence, words))
            hidden = sum(last - first - 1 for first, last in self._secret_stretches(words))
            return masked, hidden, offence, sum(map(self._familiar.rarity, words))

        def choices(pair: tuple[str, str]) -> Iterator[Sequence[str]]:
            yield (best := self._ladder(*pair))
            yield self.unmasked(best)
            telling = {best[end] for stretch in self._secret_stretches(best) for end in stretch}
            yield from (self._ladder(*pair, [word]) for word in sorted(telling - {*pair}))

        largest, tried = self.figures.largest, []
        for pair in sorted(largest.diameter_pairs, key=cost):
            tried.append(
                min((c for c in choices(pair) if len(c) == largest.diameter + 1), key=cost)
            )
            if not any(cost(tried[-1])[:-1]):
                break
        return min(tried, key=cost)

    def unmasked(self, words: Sequence[str]) -> Sequence[str]:
        """Return the best ladder with the same ends and no masked word, or else no words."""
        if not any(map(self.is_masked, words)):
            return words
        if self.is_masked(words[0]) or self.is_masked(words[-1]):
            return ()
        return self._ladder(words[0], words[-1], filter(self.is_masked, self.graph))

    def rungs(self, words: Sequence[str]) -> list[Rung]:
        """Return a ladder's words to be written out, less any stretch that is a day's route."""
        changed = [None, *map(_new_letter, words, words[1:])]
        rungs = [
            Rung(self.spelling(word), position, self._gloss(word), not self._familiar.is_rare(word))
            for word, position in zip(words, changed, strict=True)
        ]
        for first, last in self._secret_stretches(words):
            blank = Rung("·" * len(words[first]), None, "kept back for a daily puzzle", False)
            rungs[first + 1 : last] = [blank] * (last - first - 1)
        return rungs

    def _secret_stretches(self, words: Sequence[str]) -> list[tuple[int, int]]:
        stretches = combinations(range(len(words)), 2) if self.spoils(words) else ()
        return [(a, b) for a, b in stretches if self.spoils((words[a], words[b]))]

    @cached_property
    def _degrees(self) -> Sequence[int]:
        return kernels.degrees(numbered(self.graph).groups)

    @cached_property
    def _familiar(self) -> Ratings:
        """The list's own ratings or, for English with no scores, the bundled dictionary's."""
        if self.graph.ratings.scale is None and self.dictionary.is_english:
            return load().ratings
        return self.graph.ratings

    def _ladder(self, start: str, end: str, avoid: Iterable[str] = ()) -> Sequence[str]:
        ladder = solve(self.graph, start, end, avoid=list(avoid))
        return ladder.words if ladder else ()

    def _gloss(self, word: str) -> str:
        text = " ".join((self.dictionary.definition(word) or "").split())
        if self.offence(word) or any(map(self.is_masked, re.findall(r"[^\W_]+", fold(text)))):
            return ""
        return printable(text if len(text) <= _GLOSS_LETTERS else text[:_GLOSS_LETTERS] + "…")


def _new_letter(before: str, after: str) -> int | None:
    """Return the position of the letter that a move changed or added."""
    move = ANY_MOVE.move(before, after)
    return move.position if move and move.kind != "remove" else None
