"""Stock: the words that a guided ladder may use to join a teacher's, and what each costs.

>>> stock = Stock(PuzzleWords(load(tier="child")))
>>> [word in stock.words(4) for word in ("pail", "pall", "kill")]
[True, False, False]
>>> stock.cost("boat") < stock.cost("boats")
True
"""

from collections.abc import Callable, Iterable
from functools import cache, partial

from doublets.bundled.words import SPELLINGS, sizes
from doublets.dictionary.choice import CHILD
from doublets.dictionary.loader import load
from doublets.graph import WordGraph, rated_graph
from doublets.publish.worksheet.clues import childs_clue
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.quality import ANY, GOOD, Quality
from doublets.ratings import PLAINEST
from doublets.rules import Rule

LONG_WORD = 6  # the fewest letters in a word that may come from beyond the child tier

# What a word's cost gains, on top of a rarity of 1 to 25.
_INFLECTION_COST = 2
_DULLNESS_COST = 2  # for a word that would not do as a puzzle's end
_NO_CLUE_COST = 8
_OLDER_COST = 8  # for a word from beyond the child tier

# Words that both Britain and America have, but that one of them spells otherwise in some sense.
_SPELT_BY_SENSE = (
    "check curb disc disk draft license meter mum practice practise prize program story tire"
)
# Short words that link to many, but that a teacher would swap (model-labelled).
_UNWELCOME = frozenset(("ah", "fat", "gag", "god", "goo", "ha", "nor", "oh", "war", "wee"))


class Stock:
    """The answer words that make good rungs. None is labelled or grim, or has another spelling.

    The child tier is joined by the long words of `common` that have clues, since only older pupils
    are set words so long. That is how FRICTION comes to join FICTION and FRACTION.
    """

    def __init__(self, words: PuzzleWords) -> None:
        self.lists = words
        self.answers = words.answers
        self.quality = words.quality
        self.clue: Callable[[str], str | None] = cache(partial(childs_clue, words))
        # Whoever chooses a larger tier, or a list of their own, wants its harder words as well.
        is_everyday = (
            self.answers.tier in (CHILD, "common") or words.dictionary.everyday is not None
        )
        self._least_quality = GOOD if is_everyday else ANY
        self._older = None  # the common tier, which supplies long words for the child tier
        if self.answers.tier == CHILD:
            self._older = Quality(self.answers.vocabularies()["common"])

    def words(self, length: int) -> list[str]:
        """Return the stock's words of one length, in order."""
        if length < 2:  # a single letter is not worth a rung
            return []
        quality = self._older if self._older and length >= LONG_WORD else self.quality
        unwanted = _unwanted(self.answers.likely_language, length)
        return [
            word
            for word in quality.answers.shelves[length]
            if not self.answers.ratings.label(word)
            and word not in unwanted
            and quality.of_rung(word) >= self._least_quality
            and (word in self.answers or self.answers.grammar.written_clue(word))
        ]

    def graph(self, lengths: Iterable[int], rule: Rule, also: Iterable[str] = ()) -> WordGraph:
        """Return the graph of the stock's words of some lengths, and `also` of some others."""
        words = sorted({word for length in set(lengths) for word in self.words(length)}.union(also))
        return rated_graph(words, rule, self.answers.ratings, self.answers.letters)

    def cost(self, word: str) -> int:
        """Return how unwelcome a word is. A familiar base word that has a clue costs least."""
        cost = self.answers.ratings.rarity(word) // PLAINEST
        if self.answers.is_inflection(word):
            cost += _INFLECTION_COST
        if self.quality.of_end(word) < GOOD:
            cost += _DULLNESS_COST
        if self.clue(word) is None:
            cost += _NO_CLUE_COST
        if word not in self.answers:
            cost += _OLDER_COST
        return cost


@cache
def _with_two_spellings(length: int) -> frozenset[str]:
    """Return the English words of one length that Britain and America spell differently."""
    us, uk = (sizes(length, "standard", spelling).keys() for spelling in SPELLINGS)
    by_sense = {word + ending for word in _SPELT_BY_SENSE.split() for ending in ("", "s")}
    return frozenset((us ^ uk) | by_sense)


def _unwanted(language: str | None, length: int) -> frozenset[str]:
    """Return a language's words of one length that no sheet borrows."""
    if language != "en":
        return frozenset()
    return _with_two_spellings(length) | _UNWELCOME


def guiding_tier(language: str) -> str:
    """Return the bundled tier that a guided sheet uses unless told. Only English has `child`."""
    return CHILD if language.lower() == "en" else "common"


def guiding_words(words: AnyWords) -> PuzzleWords:
    """Return a caller's lists for a guided sheet, on which None means the child tier."""
    return puzzle_words(load(tier=CHILD) if words is None else words)
