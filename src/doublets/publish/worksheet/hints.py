"""The letters that are printed in a missing word, so that a sheet has one right answer.

>>> sorted(settling_letters("mad", frozenset(), rivals=["man", "mat"]))
[2]
>>> sorted(spelling_letters("because")), sorted(spelling_letters("can't"))
([0, 2, 4], [0, 2])

The site's static/sheets/hints.js is the JavaScript version.
"""

from collections.abc import Iterable

_GAPS = "- "


def spelling_letters(word: str) -> frozenset[int]:
    """Return the positions to print in a word that has no ladder.

    They are its hyphens and spaces, and every other letter but never the last. Where an apostrophe
    goes is for the pupil to say.
    """
    gaps = [position for position, letter in enumerate(word) if letter in _GAPS]
    letters = [position for position in range(0, len(word) - 1, 2) if word[position] != "'"]
    return frozenset([*gaps, *letters])


def settling_letters(word: str, given: frozenset[int], rivals: Iterable[str]) -> frozenset[int]:
    """Return the `given` positions, and enough more to tell a word from `rivals` of its length."""
    for rival in sorted(rivals):
        differences = [at for at, letter in enumerate(word) if letter != rival[at]]
        if differences and given.isdisjoint(differences):
            given |= {differences[0]}
    return given
