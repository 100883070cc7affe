"""Quality: how well a word serves as a puzzle's end, and a ladder as its solution.

>>> quality = Quality(PuzzleWords())
>>> [quality.of_end(word) == PLEASING for word in ("lamb", "cats", "than", "geld")]
[True, False, False, False]

SCOWL's sizes alone are too blunt, as LAMB and GELD share one. Three model-labelled lists refine
them for English: vivid words, dull words, and words that are awkward even as rungs.
"""

from collections.abc import Callable, Sequence
from functools import cache

from doublets.bundled.definitions import base_of
from doublets.bundled.languages import word_set
from doublets.puzzles.board import PuzzleWords

PLAIN, BASE, PLEASING = 0, 1, 2
_FAMILIAR_SIZE = 20


class Quality:
    """The judge of one pair of lists. It gives PLEASING, BASE or PLAIN, from best to worst."""

    def __init__(self, words: PuzzleWords) -> None:
        self.words, self.answers = words, words.answers
        self.of_end: Callable[[str], int] = cache(self._of_end)
        self._of_rung: Callable[[str], int] = cache(self._rung)

    def of_solution(self, ladder: Sequence[str]) -> int:
        """Return the quality of the worst rung, but no more than BASE for a run of plurals."""
        rungs = ladder[1:-1]
        plurals = [word for word in rungs if word[-1] == "s" and self.of_end(word) == PLAIN]
        return min([BASE if plurals[1:] else PLEASING, *map(self._of_rung, rungs)])

    def _of_end(self, word: str) -> int:
        """Familiar base words please. Inflections and awkward words are PLAIN."""
        answers = self.answers
        # The second test needs no grammar, and is the plural of many languages.
        if (answers.is_english and (base_of(word) or word in _listed("awkward"))) or (
            word.endswith("s") and not word.endswith("ss") and word[:-1] in answers
        ):
            return PLAIN
        if answers.ratings.is_rare(word):
            return BASE
        if not answers.is_english or word in answers.house.added or word in _listed("vivid"):
            return PLEASING
        size = self.words.english.ratings.familiarity(word)
        return PLEASING if size and size <= _FAMILIAR_SIZE and word not in _listed("dull") else BASE

    def _rung(self, word: str) -> int:
        """A rung is BASE if it is rare by its score or, in English, is only in `large`."""
        is_english = self.answers.is_english
        if is_english and word in _listed("awkward"):
            return PLAIN
        unusual = is_english and self.words.english.tier_of(word) in (None, "large")
        return BASE if unusual or self.answers.ratings.is_rare(word) else PLEASING


def _listed(name: str) -> frozenset[str]:
    return word_set("en", name)
