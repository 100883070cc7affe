"""Stock: the words that a guided ladder may use to join a teacher's, and what each costs.

>>> stock = Stock(PuzzleWords(load(tier="child")))
>>> [word in stock.words(4) for word in ("pail", "pall", "kill")]
[True, False, False]
>>> stock.cost("boat") < stock.cost("boats")
True
"""

from collections.abc import Iterable

from doublets.dictionary.choice import CHILD
from doublets.dictionary.loader import load
from doublets.graph import WordGraph, rated_graph
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.clues import clue_for
from doublets.puzzles.quality import ANY, GOOD
from doublets.ratings import PLAINEST
from doublets.rules import Rule

# What a word's cost gains, on top of a rarity of 1 to 25.
_INFLECTION_COST = 2
_DULLNESS_COST = 2  # for a word that would not do as a puzzle's end
_NO_CLUE_COST = 8


class Stock:
    """The answer words that make good rungs. None is labelled or grim."""

    def __init__(self, words: PuzzleWords) -> None:
        self.lists = words
        self.answers = words.answers
        self.quality = words.quality
        # Whoever chooses a larger tier, or a list of their own, wants its harder words as well.
        is_everyday = (
            self.answers.tier in (CHILD, "common") or words.dictionary.everyday is not None
        )
        self._least_quality = GOOD if is_everyday else ANY

    def words(self, length: int) -> list[str]:
        """Return the stock's words of one length, in order."""
        if length < 2:  # a single letter is not worth a rung
            return []
        return [
            word
            for word in self.answers.shelves[length]
            if not self.answers.ratings.label(word)
            and self.quality.of_rung(word) >= self._least_quality
        ]

    def graph(self, lengths: Iterable[int], rule: Rule) -> WordGraph:
        """Return the graph of the stock's words of some lengths."""
        words = sorted(word for length in set(lengths) for word in self.words(length))
        return rated_graph(words, rule, self.answers.ratings, self.answers.letters)

    def cost(self, word: str) -> int:
        """Return how unwelcome a word is. A familiar base word that has a clue costs least."""
        cost = self.answers.ratings.rarity(word) // PLAINEST
        if self.answers.is_inflection(word):
            cost += _INFLECTION_COST
        if self.quality.of_end(word) < GOOD:
            cost += _DULLNESS_COST
        if clue_for(self.lists, word) is None:
            cost += _NO_CLUE_COST
        return cost


def guiding_tier(language: str) -> str:
    """Return the bundled tier that a guided sheet uses unless told. Only English has `child`."""
    return CHILD if language.lower() == "en" else "common"


def guiding_words(words: AnyWords) -> PuzzleWords:
    """Return a caller's lists for a guided sheet, on which None means the child tier."""
    return puzzle_words(load(tier=CHILD) if words is None else words)
