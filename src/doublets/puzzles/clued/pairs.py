"""The ends of clued ladders, each pair with a caption in which both are blanks.

>>> pairs = captioned_pairs(PuzzleWords())
>>> next(pair.caption for pair in pairs if pair.ends == ("cold", "feet"))
'Lose your nerve, and get ____ ____'

A language's `clued-pairs.tsv` has pairs whose captions were written to be read with blanks. It is
model-written. Its rows are those of the bank, which supplies the rest.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from doublets.bundled import data_text
from doublets.errors import InputError
from doublets.letters import Letters, pieces
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.clues import blanked
from doublets.puzzles.related import Bank, Related, bank_of


class CaptionedPair(NamedTuple):
    """Two ends, and their caption with its blanks. A `written` pair is from `clued-pairs.tsv`."""

    start: str
    end: str
    caption: str
    is_written: bool

    @property
    def ends(self) -> tuple[str, str]:
        """The start and then the end."""
        return self.start, self.end


@cache
def written_pairs(language: str) -> Bank:
    """Return the pairs that were written for one language's clued ladders."""
    rows = (row.split("\t") for row in data_text(language, "clued-pairs.tsv").splitlines())
    return {(start, end): Related(*rest) for start, end, *rest in rows}


def captioned_pairs(words: PuzzleWords) -> list[CaptionedPair]:
    """Return each pair of these words' language once, but for those that belong to a holiday."""
    language = words.answers.likely_language
    if language is None:
        return []
    written = written_pairs(language)
    found: dict[frozenset[str], CaptionedPair] = {}
    for (start, end), related in [*written.items(), *bank_of(language).items()]:
        if not related.holiday and _names_in_order(related.caption, words.letters, start, end):
            caption = with_blanks(related.caption, words.letters, start, end)
            pair = CaptionedPair(start, end, caption, is_written=(start, end) in written)
            found.setdefault(frozenset(pair.ends), pair)
    return list(found.values())


def best_first(pairs: Iterable[CaptionedPair], seed: str) -> list[CaptionedPair]:
    """Return pairs in a random order, with the written ones before the bank's."""
    return sorted(Chance(seed).shuffled(sorted(pairs)), key=lambda pair: not pair.is_written)


def with_blanks(caption: str, letters: Letters, start: str, end: str) -> str:
    """Return a caption with a blank for each end. It must name both once, in order, or neither.

    Ends that it joins into one word have a plus between their blanks.

    >>> with_blanks("Pelé's game: FOOTBALL", PuzzleWords().letters, "foot", "ball")
    "Pelé's game: ____ + ____"
    """
    caption = _parted(caption, letters, start, end)
    names_an_end = not letters.words_in(caption).isdisjoint((start, end))
    if names_an_end and not _names_in_order(caption, letters, start, end):
        raise InputError("clued_caption_order", start=start, end=end)
    text = blanked(caption, letters, lambda word: word in (start, end))
    if text is None:
        raise InputError("clued_caption_empty")
    return text


def _names_in_order(caption: str, letters: Letters, start: str, end: str) -> bool:
    said = map(letters.fold, pieces(_parted(caption, letters, start, end)))
    return [word for word in said if word in (start, end)] == [start, end]


def _parted(caption: str, letters: Letters, start: str, end: str) -> str:
    """Return a caption with the word that the two ends make, if it has that, taken apart."""
    return "".join(
        f"{start} + {end}" if letters.fold(piece) == start + end else piece
        for piece in pieces(caption)
    )
