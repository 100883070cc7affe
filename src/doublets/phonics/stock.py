"""The words that chains are made from: child-tier words of one syllable, with their units."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from doublets.bundled.languages import word_set
from doublets.dictionary import Dictionary
from doublets.dictionary.tiers import bundled_tiers
from doublets.errors import InputError
from doublets.phonics.readings import sole_reading
from doublets.phonics.units import ENGLAND, US, Reading, data_rows, parsed

_SPELLING = {US: "us", ENGLAND: "uk"}


def accent_of(dictionary: Dictionary) -> str:
    """Return the accent that goes with a dictionary's spelling. Refuse another language."""
    if dictionary.language not in (None, "en"):
        raise InputError("chains_are_english")
    return ENGLAND if dictionary.spelling == "uk" else US


def in_spelling_of(accent: str, dictionary: Dictionary) -> Dictionary:
    """Return a tier as an accent spells it, with the same house changes. A list stays as it is."""
    if dictionary.spelling is None or dictionary.tier is None:
        return dictionary
    choice = replace(dictionary.choice, spelling=_SPELLING[accent])
    return bundled_tiers(choice, dictionary.house, dictionary.definitions)[dictionary.tier]


@cache
def checked_words(accent: str) -> Mapping[str, Reading]:
    """Return the bundled words with their units. tools/build_phonics.py chooses them."""
    rows = data_rows(f"words-{accent}.txt")
    return {word: parsed(" ".join(units), accent) for word, *units in rows}


def stock_of(dictionary: Dictionary, accent: str) -> dict[str, Reading]:
    """Return the words that chains may use, in order, with their units.

    Words that the house added, and those of a user's list, are divided as they are met.
    """
    if dictionary.spelling is None:
        grim = word_set("en", "grim") - dictionary.house.added
        stock: dict[str, Reading] = {}
        unchecked = {word for word in dictionary if word not in grim}
    else:
        stock = dict(checked_words(accent))
        unchecked = set(dictionary.house.added)
    for word in unchecked:
        if reading := sole_reading(word, accent):
            stock[word] = reading
    return {
        word: stock[word]
        for word in sorted(stock)
        if word not in dictionary.house.removed and not dictionary.ratings.label(word)
    }
