"""The neighbourhood of any string, listed or not, as reading experiments measure it.

>>> import doublets
>>> (blick,) = stimuli(doublets.load(tier="common"), ["blick"])
>>> blick.listed, blick.n, blick.neighbours
(False, 7, ('black', 'blink', 'block', 'brick', 'click', 'flick', 'slick'))
"""

from collections.abc import Iterable
from statistics import mean
from typing import Any, NamedTuple

from doublets.analysis.estimate import Progress, checked_progress
from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.graph import check_word_lengths, folded
from doublets.messages.reasons import Reason
from doublets.results import plain

_NEAREST = 20  # the number of words that OLD20 averages over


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
    dictionary = checked(dictionary, Dictionary)
    words = folded(strings, dictionary.letters)
    check_word_lengths(words)
    progress = checked_progress(progress)
    rows: dict[str, Stimulus] = {}
    for done, word in enumerate(words, 1):
        if word not in rows:
            rows[word] = _stimulus(dictionary, word)
        if progress:
            progress(done / len(words))
    return [rows[word] for word in words]


def stimuli_document(dictionary: Dictionary, rows: list[Stimulus]) -> dict[str, Any]:
    """Return the rows, and the dictionary that they were measured in: what `--json` prints."""
    return {"dictionary": dictionary.to_dict(), "stimuli": plain(rows)}


def stimuli_notes(dictionary: Dictionary) -> list[Reason]:
    """Return a warning if the dictionary is a bundled one that has only short words."""
    if dictionary.tier is None or dictionary.language == "en":
        return []
    lengths = dictionary.lengths()
    return [Reason("stimuli_short_words", shortest=min(lengths), longest=max(lengths))]


def _stimulus(dictionary: Dictionary, word: str) -> Stimulus:
    neighbours = tuple(dictionary.graph_for(word)[word])
    is_listed = word in dictionary
    familiarity = dictionary.ratings.familiarity
    scores = [float(score) for score in map(familiarity, neighbours) if score is not None]
    return Stimulus(
        word=word,
        listed=is_listed,
        n=len(neighbours),
        old20=_old20(dictionary, word),
        familiarity=familiarity(word) if is_listed else None,
        neighbour_familiarity=round(mean(scores), 6) if scores else None,
        neighbours=neighbours,
    )


def _old20(dictionary: Dictionary, word: str) -> float | None:
    """Return the mean distance to the 20 nearest other words, or None if there are fewer."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import extract

    def gap(length: int) -> int:
        """Return the fewest edits that can turn the word into one of this length."""
        return abs(length - len(word))

    nearest: list[int] = []  # the least distances so far, in order
    cutoff = None  # the greatest distance that would improve on them, once there are 20
    for length in sorted(dictionary.shelves.lengths, key=gap):
        if cutoff is not None and gap(length) > cutoff:
            break
        found = extract(
            word,
            dictionary.shelves[length],
            scorer=Levenshtein.distance,
            limit=_NEAREST + 1,  # One of them may be the word itself.
            score_cutoff=cutoff,
        )
        distances = [int(distance) for _, distance, _ in found if distance > 0]
        nearest = sorted(nearest + distances)[:_NEAREST]
        if len(nearest) == _NEAREST:
            cutoff = nearest[-1] - 1
    return sum(nearest) / _NEAREST if len(nearest) == _NEAREST else None
