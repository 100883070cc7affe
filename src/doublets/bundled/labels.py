"""The words that a family puzzle keeps clear of, with their inflections. Model-labelled.

The sets also hold words that no tier has, since they apply to a user's own list. Their files are
edited directly: a line is a root and its forms, in the notation of `forms`.
"""

from functools import cache
from typing import NamedTuple

from doublets.bundled.languages import codes, language_of, word_text
from doublets.letters import LETTERS, Letters


class Labels(NamedTuple):
    """`blocked` words have no innocent meaning, and `sensitive` words are offensive in one.

    `veiled` holds the sensitive words that are best known as slurs.
    """

    blocked: frozenset[str]
    veiled: frozenset[str]
    sensitive: frozenset[str]


@cache
def labels_of(language: str | None, letters: Letters = LETTERS) -> Labels:
    """Return one language's labels or, if the language is not known, those of every language."""
    languages = [language] if language else codes()

    def words_labelled(label: str) -> frozenset[str]:
        words: set[str] = set()
        for code in languages:
            words |= _spellings(code, label, letters)
        return frozenset(words)

    blocked = words_labelled("blocked")
    veiled = words_labelled("veiled")
    sensitive = words_labelled("sensitive")
    return Labels(blocked, veiled - blocked, (sensitive | veiled) - blocked)


def _spellings(code: str, name: str, letters: Letters) -> set[str]:
    """Return a file's words with their accents and without, since many lists leave accents out."""
    text = word_text(code, name)
    spellings = {letters.fold(text)}
    if not text.isascii():
        spellings.add(language_of(code).letters(accents=False).fold(text))
    return set(" ".join(spellings).split())
