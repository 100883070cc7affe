"""Which words make pleasing endpoints: familiar base words, rather than plurals or particles.

>>> words = PuzzleWords()
>>> [appeal(words, word) == PLEASING for word in ("lamb", "cats", "than", "geld")]
[True, False, False, False]

SCOWL's sizes alone are too blunt, as LAMB and GELD share one. Three model-labelled lists in
`data` refine them for English: vivid words, dull words, and words that are awkward even as rungs.
"""

from functools import cache
from importlib.resources import files

from doublets.bundled.definitions import base_of
from doublets.puzzles.words import PuzzleWords

PLAIN, BASE, PLEASING = 0, 1, 2
_FAMILIAR_SIZE = 20


def appeal(words: PuzzleWords, word: str) -> int:
    """Return PLEASING, BASE for a lesser word that is no inflection, or PLAIN."""
    answers = words.answers
    if _is_inflection(words, word) or is_awkward(words, word):
        return PLAIN
    if not answers.tier and answers.ratings.is_rare(word):
        return BASE
    if not answers.is_english or word in answers.house.added or word in _listed("vivid"):
        return PLEASING
    size = words.english.ratings.familiarity(word)
    return PLEASING if size and size <= _FAMILIAR_SIZE and word not in _listed("dull") else BASE


def is_awkward(words: PuzzleWords, word: str) -> bool:
    """Say whether a word is one that SCOWL counts as common but few players would think of."""
    return words.answers.is_english and word in _listed("awkward")


def is_obscure(words: PuzzleWords, word: str) -> bool:
    """Say whether a word of a user's list is rare by its score, or in English is only `large`."""
    answers = words.answers
    if answers.tier:
        return False
    unusual = answers.is_english and words.english.tier_of(word) in (None, "large")
    return unusual or answers.ratings.is_rare(word)


def _is_inflection(words: PuzzleWords, word: str) -> bool:
    if words.answers.is_english and base_of(word):
        return True
    # This needs no grammar, and is the plural of many languages.
    return word.endswith("s") and not word.endswith("ss") and word[:-1] in words.answers


@cache
def _listed(name: str) -> frozenset[str]:
    path = files("doublets.puzzles") / "data" / f"{name}.txt"
    return frozenset(path.read_text(encoding="utf-8").split())
