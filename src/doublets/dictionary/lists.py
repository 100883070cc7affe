"""A user's own list as a dictionary: cut, changed by the house, and rated."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from statistics import median_low

from doublets.arguments import checked_number, wrong_argument
from doublets.bundled import words as bundled
from doublets.bundled.labels import Labels, labels_of
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.dictionary.tiers import Sizes
from doublets.errors import InputError
from doublets.letters import Letters
from doublets.ratings import Ratings, Scale
from doublets.wordlists import WordList

# A bare majority is not enough: over half of French's short words, less accents, are English too.
_ONLY_ENGLISH = 3 / 4


def listed_dictionary(
    found: WordList,
    letters: Letters,
    language: str | None,
    house: HouseChanges,
    added_scores: Mapping[str, float],
) -> Dictionary:
    """Return a list's dictionary. With no scores of its own, its language's sizes rate it."""
    (added, removed, sensitive), words, scores = house, found.words, found.scores
    if scores and added:
        scores = {**dict.fromkeys(added, median_low(scores.values())), **scores, **added_scores}
    if added or removed:
        words = sorted([*(w for w in words if w not in added and w not in removed), *added])
    if not words:
        raise InputError("no_words_left", name=found.name)
    shelves, scale = Shelves.of(words), Scale.of(scores.values(), found.ranked) if scores else None
    ratings = Ratings(scores.get, scale, sensitive, partial(_screen, shelves, language, letters))
    whole = Dictionary(found.name, shelves, ratings, house, found.definitions, language, letters)
    if scores or not language or language == "en" or not bundled.lengths(language):
        return whole
    return _with_everyday_part(
        replace(whole, ratings=Sizes(language, "us", letters, house).ratings())
    )


def most_familiar(found: WordList, top: int | None, min_score: float | None) -> WordList:
    """Return a list less the words that score too low, or that are not among the `top` few."""
    words, scores = found.words, found.scores
    if not scores:
        raise InputError("no_scores_to_cut_by", name=found.name)
    if min_score is not None:
        if not hasattr(min_score, "__float__") or min_score != min_score:
            raise wrong_argument("a number as the least score", min_score)
        if found.ranked:
            raise InputError("ranks_have_no_least_score", name=found.name)
        words = [word for word in words if word in scores and scores[word] >= min_score]
    if top is not None:
        sign = 1 if found.ranked else -1
        order = sorted(words, key=lambda w: sign * scores[w] if w in scores else float("inf"))
        words = sorted(order[: checked_number(top, "top")])
    return replace(found, words=words)


def _with_everyday_part(whole: Dictionary) -> Dictionary:
    shelves = Shelves(whole.shelves.lengths, partial(_everyday_words, whole))
    part = replace(whole, name=f"the everyday words of {whole.name}", shelves=shelves, uncut=whole)
    return replace(whole, everyday=part)


def _everyday_words(whole: Dictionary, length: int) -> list[str]:
    """Return the words that are not rare. At a length that is not rated, that is all of them."""
    is_rated = length in bundled.lengths(whole.language or "")
    return [w for w in whole.shelves[length] if not (is_rated and whole.ratings.is_rare(w))]


def _screen(shelves: Shelves, language: str | None, letters: Letters) -> Labels:
    """Return the labels of a list's language or, if nothing says which it is, of every language."""
    return labels_of(
        language or ("en" if shelves.english_share >= _ONLY_ENGLISH else None), letters
    )
