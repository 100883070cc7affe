"""Speller: how a graph's words and ladders are written, and which may be held up as examples.

A blocked or sensitive word is never an example while there is another choice. Where a table needs
one to stay exact, it is spelt out unless it is veiled or blocked, and then it is masked.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from heapq import nsmallest
from itertools import combinations

from doublets.dictionary import Dictionary
from doublets.dictionary.loader import load
from doublets.graph import WordGraph
from doublets.ladders.search import solve
from doublets.letters import MASK
from doublets.publish.report.parts import Example, Rung, as_word
from doublets.ratings import Ratings
from doublets.rules import new_letter
from doublets.text import counted, printable

_GLOSS_LETTERS = 100

Spoiler = Callable[[Iterable[str]], bool]


@dataclass(eq=False)
class Speller:
    """`asked` is the word that the author chose to have drawn, if it is in this graph."""

    dictionary: Dictionary
    graph: WordGraph
    _: KW_ONLY
    asked: str | None = None
    unveil: bool = False
    spoiler: Spoiler | None = None

    def offence(self, word: str) -> int:
        """Return 0 for a word that is fit to feature, and more the less fit it is."""
        return self.graph.ratings.offence(word)

    @cached_property
    def masked(self) -> frozenset[str]:
        """The words that are not to be spelt."""
        return frozenset() if self.unveil else self.graph.ratings.veiled - {self.asked}

    def spoils(self, words: Iterable[str]) -> bool:
        """Say whether a ladder gives away a daily puzzle of the site that the page is in."""
        return self.spoiler is not None and self.spoiler(words)

    def spelling(self, word: str) -> str:
        """Return a word in capitals, or a dot for each letter if it is masked."""
        if word in self.masked:
            return MASK * len(word)
        return printable(self.dictionary.letters.capitals(word))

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
        limit = self.familiar.rarity(fit[:most][-1])
        pool = [word for word in fit if self.familiar.rarity(word) <= limit]
        return sorted(pool[:: max(1, len(pool) // most)][:most])

    def example(self, words: Iterable[str]) -> str | None:
        """Return the most familiar of the words, if any is fit to feature."""
        return next(iter(self.examples(words, 1)), None)

    def welcome(self, word: str) -> tuple[int, int, str]:
        """Return a key that sorts the best example first."""
        return self.offence(word), self.familiar.rarity(word), word

    def unmasked(self, words: Sequence[str]) -> Sequence[str]:
        """Return the best ladder with the same ends and no masked word, or else no words."""
        if self.masked.isdisjoint(words):
            return words
        if self.masked & {words[0], words[-1]}:
            return ()
        return self.ladder(words[0], words[-1], self.masked)

    def written(self, title: str, words: Sequence[str]) -> list[Example]:
        """Return a ladder as an example and, if it has a masked word, the best that has none."""
        ladders = {title: words}
        if (plain := self.unmasked(words)) and plain != words:
            ladders[f"{title}, with no masked word"] = plain
        return [
            Example(f"{name}: {counted(len(ladder) - 1, 'move')}", self.rungs(ladder))
            for name, ladder in ladders.items()
        ]

    def rungs(self, words: Sequence[str]) -> list[Rung]:
        """Return a ladder's words to be written out, less any stretch that is a day's route."""
        changed = [None, *map(new_letter, words, words[1:])]
        rungs = [
            Rung(self.spelling(word), position, self._gloss(word), not self.familiar.is_rare(word))
            for word, position in zip(words, changed, strict=True)
        ]
        for first, last in self.secret_stretches(words):
            blank = Rung("·" * len(words[first]), None, "kept back for a daily puzzle", False)
            rungs[first + 1 : last] = [blank] * (last - first - 1)
        return rungs

    def secret_stretches(self, words: Sequence[str]) -> list[tuple[int, int]]:
        """Return the first and last place of each stretch that joins a daily puzzle's pair."""
        stretches = combinations(range(len(words)), 2) if self.spoils(words) else ()
        return [(a, b) for a, b in stretches if self.spoils((words[a], words[b]))]

    @cached_property
    def familiar(self) -> Ratings:
        """The list's own ratings or, for English with no scores, the bundled dictionary's."""
        if self.graph.ratings.scale is None and self.dictionary.is_english:
            return load().ratings
        return self.graph.ratings

    def ladder(self, start: str, end: str, avoid: Iterable[str] = ()) -> Sequence[str]:
        """Return the words of the best ladder, or none if there is no ladder."""
        ladder = solve(self.graph, start, end, avoid=list(avoid))
        return ladder.words if ladder else ()

    def _gloss(self, word: str) -> str:
        text = " ".join((self.dictionary.definition(word) or "").split())
        if self.offence(word) or self.masked & self.dictionary.letters.words_in(text):
            return ""
        return printable(text if len(text) <= _GLOSS_LETTERS else text[:_GLOSS_LETTERS] + "…")
