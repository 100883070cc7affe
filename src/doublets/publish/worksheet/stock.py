"""Stock: the words that a guided ladder may use to join a teacher's, and what each costs.

>>> stock = Stock(PuzzleWords(for_children(load(tier="common"))))
>>> [word in stock.words(4) for word in ("pail", "pall", "kill")]
[True, False, False]
>>> stock.cost("boat") < stock.cost("boats")
True
"""

from collections.abc import Iterable

from doublets.dictionary import Dictionary
from doublets.dictionary.loader import load
from doublets.dictionary.tiers import CHILD, bundled_tiers
from doublets.graph import WordGraph, rated_graph
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.clues import clue_for
from doublets.puzzles.quality import ANY, GOOD
from doublets.ratings import PLAINEST
from doublets.rules import Rule

_INFLECTED, _DULL, _CLUELESS = 2, 2, 8  # what each adds to a rarity of 1 to 25


class Stock:
    """The answer words that make good rungs. None is labelled or grim."""

    def __init__(self, words: PuzzleWords) -> None:
        self.lists, self.answers, self.quality = words, words.answers, words.quality
        # A larger tier, or a list of the user's own, was chosen for the sake of its other words.
        is_everyday = (
            self.answers.tier in (CHILD, "common") or words.dictionary.everyday is not None
        )
        self._least = GOOD if is_everyday else ANY

    def words(self, length: int) -> list[str]:
        """Return those of one length, in order. A single letter is no word to write."""
        label, shelf = (
            self.answers.ratings.label,
            self.answers.shelves[length] if length > 1 else (),
        )
        return [w for w in shelf if not label(w) and self.quality.of_rung(w) >= self._least]

    def graph(self, lengths: Iterable[int], rule: Rule) -> WordGraph:
        """Return the graph of those of some lengths."""
        words = sorted(word for length in set(lengths) for word in self.words(length))
        return rated_graph(words, rule, self.answers.ratings, self.answers.letters)

    def cost(self, word: str) -> int:
        """Return least for a familiar base word that has a clue and would do as a puzzle's end."""
        return (
            self.answers.ratings.rarity(word) // PLAINEST
            + _INFLECTED * self.answers.is_inflection(word)
            + _DULL * (self.quality.of_end(word) < GOOD)
            + _CLUELESS * (clue_for(self.lists, word) is None)
        )


def for_children(dictionary: Dictionary) -> Dictionary:
    """Return the child tier for any bundled English tier, and any other dictionary as it is."""
    if not (dictionary.tiers and dictionary.is_english):
        return dictionary
    spelling, house, letters = dictionary.spelling or "us", dictionary.house, dictionary.letters
    return bundled_tiers(spelling, house, dictionary.definitions, "en", letters, True)[CHILD]


def guiding_words(words: AnyWords) -> PuzzleWords:
    """Return a caller's lists for a guided sheet, on which None means the child tier."""
    return puzzle_words(load(tier=CHILD) if words is None else words)
