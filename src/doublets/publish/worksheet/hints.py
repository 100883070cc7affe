"""The letters that are printed in a missing word, so that a sheet has one right answer.

>>> sorted(settling_letters("mad", frozenset(), rivals=["man", "mat"]))
[2]
>>> [sorted(spelling_letters(word, is_sparse=False)) for word in ("because", "can't")]
[[0, 2, 4], [0, 2]]

The site's static/sheets/hints.js is the JavaScript version.
"""

from collections.abc import Iterable
from functools import cache

from doublets.ratings import Ratings

_GAPS = "- "


def spelling_letters(word: str, *, is_sparse: bool) -> frozenset[int]:
    """Return the positions to print in a word that has no ladder.

    They are its hyphens and spaces, and every other letter but never the last. Where an apostrophe
    goes is for the pupil to say. With `is_sparse`, only the first two of those letters are printed.
    """
    gaps = [position for position, letter in enumerate(word) if letter in _GAPS]
    letters = [position for position in range(0, len(word) - 1, 2) if word[position] != "'"]
    return frozenset([*gaps, *(letters[:2] if is_sparse else letters)])


def needs_sparse_letters(word: str, ratings: Ratings) -> bool:
    """Say whether a word's usual printed letters would spell a labelled word, or hold one."""
    if word.isalpha():  # a site asks about every word, and a slice is far quicker
        return _holds_a_labelled_word(word[:-1:2], ratings)
    return spells_a_labelled_word(word, spelling_letters(word, is_sparse=False), ratings)


def spells_a_labelled_word(word: str, positions: Iterable[int], ratings: Ratings) -> bool:
    """Say whether the letters at some positions of a word spell a labelled word, or hold one."""
    return _holds_a_labelled_word("".join(word[at] for at in sorted(positions)), ratings)


def _holds_a_labelled_word(printed: str, ratings: Ratings) -> bool:
    return not ratings.labelled.isdisjoint([printed[part] for part in _parts(len(printed))])


@cache
def _parts(length: int) -> list[slice]:
    """Return each stretch of three letters or more in a text of some length."""
    return [slice(start, end) for start in range(length) for end in range(start + 3, length + 1)]


def settling_letters(word: str, given: frozenset[int], rivals: Iterable[str]) -> frozenset[int]:
    """Return the `given` positions, and enough more to tell a word from `rivals` of its length."""
    for rival in sorted(rivals):
        differences = [at for at, letter in enumerate(word) if letter != rival[at]]
        if differences and given.isdisjoint(differences):
            given |= {differences[0]}
    return given
