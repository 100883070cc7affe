"""Speller: how a graph's words and ladders are written, and which may be held up as examples.

A blocked or sensitive word is never an example while there is another choice. Where a table needs
one to stay exact, it is spelt out unless it is veiled or blocked, and then it is masked.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from heapq import nsmallest
from itertools import combinations, pairwise

from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.ladders.search import solve
from doublets.letters import MASK
from doublets.publish.report.parts import Example, Rung, as_word
from doublets.ratings import Ratings
from doublets.rules import new_letter
from doublets.text import counted, printable

_LONGEST_GLOSS = 100  # characters

Spoiler = Callable[[Iterable[str]], bool]  # says whether a ladder gives away a daily puzzle


@dataclass(eq=False)
class Speller:
    """Writes the words and ladders of one graph."""

    dictionary: Dictionary
    graph: WordGraph
    _: KW_ONLY
    asked: str | None = None  # the word that the author chose to have drawn, if it is in the graph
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
        if len(words) <= most:
            return ", ".join(map(self.name, words))
        shown = sorted(nsmallest(most, words, key=self.example_rank))
        return f"{', '.join(map(self.name, shown))} and {len(words) - most:,} more"

    def examples(self, words: Iterable[str], most: int) -> list[str]:
        """Return the most familiar of the words that are fit to feature, in order."""
        fit = sorted((word for word in words if not self.offence(word)), key=self.example_rank)
        if not fit:
            return []
        # Many words may be as familiar as the last that is needed. Take a spread of them all, so
        # that the examples do not all begin with A.
        last_needed = fit[min(most, len(fit)) - 1]
        limit = self.familiar.rarity(last_needed)
        pool = [word for word in fit if self.familiar.rarity(word) <= limit]
        step = max(1, len(pool) // most)
        return sorted(pool[::step][:most])

    def example(self, words: Iterable[str]) -> str | None:
        """Return the most familiar of the words, if any is fit to feature."""
        fit = (word for word in words if not self.offence(word))
        return min(fit, key=self.example_rank, default=None)

    def example_rank(self, word: str) -> tuple[int, int, str]:
        """Return a key that sorts the best example first."""
        return self.offence(word), self.familiar.rarity(word), word

    def unmasked(self, words: Sequence[str]) -> Sequence[str]:
        """Return the best ladder with the same ends and no masked word, or else no words."""
        if self.masked.isdisjoint(words):
            return words
        if words[0] in self.masked or words[-1] in self.masked:
            return ()
        return self.ladder(words[0], words[-1], avoid=self.masked)

    def written(self, title: str, words: Sequence[str]) -> list[Example]:
        """Return a ladder as an example and, if it has a masked word, the best that has none."""
        ladders = {title: words}
        unmasked = self.unmasked(words)
        if unmasked and unmasked != words:
            ladders[f"{title}, with no masked word"] = unmasked
        return [
            Example(f"{name}: {counted(len(ladder) - 1, 'move')}", self.rungs(ladder))
            for name, ladder in ladders.items()
        ]

    def rungs(self, words: Sequence[str]) -> list[Rung]:
        """Return a ladder's words to be written out, with blanks for a daily puzzle's solution."""
        changed = [None, *(new_letter(before, after) for before, after in pairwise(words))]
        rungs = []
        for word, position in zip(words, changed, strict=True):
            everyday = not self.familiar.is_rare(word)
            rungs.append(Rung(self.spelling(word), position, self._gloss(word), everyday))
        for first, last in self.secret_stretches(words):
            dots = "·" * len(words[first])
            for place in range(first + 1, last):
                rungs[place] = Rung(dots, None, "kept back for a daily puzzle", everyday=False)
        return rungs

    def secret_stretches(self, words: Sequence[str]) -> list[tuple[int, int]]:
        """Return the first and last place of each stretch that joins a daily puzzle's pair."""
        if not self.spoils(words):
            return []
        stretches = combinations(range(len(words)), 2)
        return [(a, b) for a, b in stretches if self.spoils((words[a], words[b]))]

    @cached_property
    def familiar(self) -> Ratings:
        """The list's own ratings or, for English with no scores, the bundled dictionary's."""
        return self.dictionary.familiar_ratings()

    def ladder(self, start: str, end: str, avoid: Iterable[str] = ()) -> Sequence[str]:
        """Return the words of the best ladder, or none if there is no ladder."""
        ladder = solve(self.graph, start, end, avoid=list(avoid))
        return ladder.words if ladder else ()

    def _gloss(self, word: str) -> str:
        """Return a word's definition, unless the word is offensive or it has a masked word."""
        text = " ".join((self.dictionary.definition(word) or "").split())
        if self.offence(word) or self.masked & self.dictionary.letters.words_in(text):
            return ""
        if len(text) > _LONGEST_GLOSS:
            text = text[:_LONGEST_GLOSS] + "…"
        return printable(text)
