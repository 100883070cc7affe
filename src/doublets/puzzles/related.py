"""The bank of related pairs, each with a caption that names its start and then its end.

>>> related_pairs(None)["arm", "leg"].caption
'Pay an ARM and a LEG'

The bank is model-written, and is a language's `related.tsv`. Whether a pair is fair depends on the
words in use, so the search tests each as it would any other.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from doublets.bundled import data_text
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words


class Related(NamedTuple):
    """A pair's `caption`, and the `holiday` that it was written for, if any."""

    caption: str
    holiday: str | None = None


Bank = Mapping[tuple[str, str], Related]


def related_pairs(words: AnyWords) -> Bank:
    """Return the bank of these words' language by (start, end). It may be empty.

    A pair is passed over if its caption holds a word that the house has removed or marked.
    """
    return _usable_pairs(puzzle_words(words))


@lru_cache(maxsize=1)
def _usable_pairs(words: PuzzleWords) -> Bank:
    language = words.answers.likely_language
    bank = bank_of(language) if language else {}
    return {pair: its for pair, its in bank.items() if not words.barred_words_in(its.caption)}


@cache
def bank_of(language: str) -> Bank:
    """Return one language's bank."""
    rows = (row.split("\t") for row in data_text(language, "related.tsv").splitlines())
    return {(start, end): Related(*rest) for start, end, *rest in rows}
