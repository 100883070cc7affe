"""The neighbourhood of any string, listed or not, as reading experiments measure it.

>>> import doublets
>>> (blick,) = stimuli(doublets.load(tier="common"), ["blick"])
>>> blick.listed, blick.n, blick.neighbours
(False, 7, ('black', 'blink', 'block', 'brick', 'click', 'flick', 'slick'))
"""

from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple

from doublets.analysis.estimate import Progress, checked_progress
from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.graph import check_word_lengths, folded
from doublets.results import plain

_NEAREST = 20


class Stimulus(NamedTuple):
    """One string's row. Its neighbours are the listed words that are one changed letter away."""

    word: str
    listed: bool
    n: int  # Coltheart's N: how many neighbours it has
    old20: float | None  # the mean Levenshtein distance to the 20 nearest other words
    familiarity: float | None
    neighbour_familiarity: float | None  # the mean over the neighbours that have a score
    neighbours: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the row as plain data."""
        return dict(plain(self._asdict()))


def stimuli(
    dictionary: Dictionary, strings: Iterable[str], *, progress: Progress | None = None
) -> list[Stimulus]:
    """Return a row for each string, in the order given. No string joins the dictionary."""
    words = folded(strings, checked(dictionary, Dictionary).letters)
    check_word_lengths(words)
    progress = checked_progress(progress)
    rows: dict[str, Stimulus] = {}
    for done, word in enumerate(words, 1):
        rows[word] = rows.get(word) or _stimulus(dictionary, word)
        if progress:
            progress(done / len(words))
    return [rows[word] for word in words]


def _stimulus(dictionary: Dictionary, word: str) -> Stimulus:
    neighbours = tuple(dictionary.graph_for(word)[word])
    familiarity, is_listed = dictionary.ratings.familiarity, word in dictionary
    scores = [score for score in map(familiarity, neighbours) if score is not None]
    return Stimulus(
        word=word,
        listed=is_listed,
        n=len(neighbours),
        old20=_old20(dictionary, word),
        familiarity=familiarity(word) if is_listed else None,
        neighbour_familiarity=round(fmean(scores), 6) if scores else None,
        neighbours=neighbours,
    )


def _old20(dictionary: Dictionary, word: str) -> float | None:
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import extract

    nearest: list[int] = []
    for length in sorted(dictionary.shelves.lengths, key=lambda length: abs(length - len(word))):
        most = nearest[-1] - 1 if len(nearest) == _NEAREST else None  # that could still help
        if most is not None and abs(length - len(word)) > most:
            break
        shelf = dictionary.shelves[length]
        found = extract(
            word, shelf, scorer=Levenshtein.distance, limit=_NEAREST + 1, score_cutoff=most
        )
        nearest = sorted([*nearest, *(int(edits) for _, edits, _ in found if edits)])[:_NEAREST]
    return sum(nearest) / _NEAREST if len(nearest) == _NEAREST else None
