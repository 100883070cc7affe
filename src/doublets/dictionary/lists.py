"""A user's own list as a dictionary: cut, changed by the house, and rated."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from statistics import median_low

from doublets.bundled import words as bundled
from doublets.bundled.labels import Labels, labels_of
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.dictionary.choice import WordChoice
from doublets.dictionary.house import House
from doublets.dictionary.tiers import Sizes
from doublets.errors import InputError
from doublets.letters import Letters
from doublets.ratings import Ratings, Scale
from doublets.wordlists import WordList

# The share of a list that must be English for English labels alone to apply. A bare majority is
# not enough: over half of French's short words, less their accents, are English too.
_ONLY_ENGLISH = 3 / 4


def listed_dictionary(
    found: WordList, choice: WordChoice, letters: Letters, house: House
) -> Dictionary:
    """Return a list's dictionary. With no scores of its own, its language's sizes rate it."""
    words = _changed(found.words, house.changes)
    if not words:
        raise InputError("no_words_left", name=found.name)
    language = choice.language
    shelves = Shelves.of(words)
    scores = _with_added_scores(found.scores, house)
    scale = Scale.of(scores.values(), found.ranked) if scores else None
    screen = partial(_screen, shelves, language, letters)
    unscored = [w for w in house.changes.added if w not in found.scores and w not in house.scores]
    whole = Dictionary(
        found.name,
        shelves,
        Ratings(scores.get, scale, house.changes.sensitive, screen, unscored),
        house.changes,
        {**found.definitions, **house.definitions},
        language=language,
        letters=letters,
        choice=choice,
    )
    if scores or language is None or language == "en" or not bundled.lengths(language):
        return whole
    sizes = Sizes(language, "us", letters, house.changes)
    return _with_everyday_part(replace(whole, ratings=sizes.ratings(), size_name="Size"))


def most_familiar(found: WordList, top: int | None, min_score: float | None) -> WordList:
    """Return a list less the words that score too low, or that are not among the `top` few."""
    words, scores = found.words, found.scores
    if not scores:
        raise InputError("no_scores_to_cut_by", name=found.name)

    def place(word: str) -> float:
        """Lower is more familiar, and a word with no score comes last."""
        if word not in scores:
            return math.inf
        return scores[word] if found.ranked else -scores[word]

    if min_score is not None:
        if found.ranked:
            raise InputError("ranks_have_no_least_score", name=found.name)
        words = [word for word in words if word in scores and scores[word] >= min_score]
    if top is not None:
        words = sorted(sorted(words, key=place)[:top])
    return replace(found, words=words)


def screening_language(shelves: Shelves, given: str | None) -> str | None:
    """Return the language whose labels screen some words, or None if it is not known."""
    if given is None and shelves.english_share >= _ONLY_ENGLISH:
        return "en"
    return given


def _changed(words: list[str], changes: HouseChanges) -> list[str]:
    """Return sorted words with the house's added and without its removed."""
    if not changes.added and not changes.removed:
        return words
    touched = changes.added | changes.removed
    untouched = [word for word in words if word not in touched]
    return sorted([*untouched, *changes.added])


def _with_added_scores(scores: Mapping[str, float], house: House) -> Mapping[str, float]:
    """Return a list's scores, in which an added word that has none gets the median."""
    if not scores or not house.changes.added:
        return scores
    usual = dict.fromkeys(house.changes.added, median_low(scores.values()))
    return {**usual, **scores, **house.scores}


def _with_everyday_part(whole: Dictionary) -> Dictionary:
    shelves = Shelves(whole.shelves.lengths, partial(_everyday_words, whole))
    part = replace(whole, name=f"the everyday words of {whole.name}", shelves=shelves, uncut=whole)
    return replace(whole, everyday=part)


def _everyday_words(whole: Dictionary, length: int) -> list[str]:
    """Return the words that are not rare. At a length that is not rated, that is all of them."""
    words = whole.shelves[length]
    if length not in bundled.lengths(whole.language or ""):
        return list(words)
    return [word for word in words if not whole.ratings.is_rare(word)]


def _screen(shelves: Shelves, language: str | None, letters: Letters) -> Labels:
    """Return the labels of a list's language or, if nothing says which it is, of every language."""
    return labels_of(screening_language(shelves, language), letters)
