"""The neighbourhood of any string, listed or not, as reading experiments measure it.

>>> import doublets
>>> (blick,) = stimuli(doublets.load(tier="common"), ["blick"])
>>> blick.listed, blick.n, blick.neighbours
(False, 7, ('black', 'blink', 'block', 'brick', 'click', 'flick', 'slick'))
"""

from collections.abc import Callable, Iterable
from functools import partial
from statistics import mean
from typing import Any, NamedTuple, TypeVar

from doublets.analysis.estimate import Progress, checked_progress
from doublets.arguments import checked, checked_items
from doublets.bundled import words as bundled
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.dictionary.spoken import SpokenDictionary
from doublets.dictionary.tiers import Sizes
from doublets.errors import InputError
from doublets.graph import check_word_lengths, folded
from doublets.messages.reasons import Reason
from doublets.results import plain
from doublets.rules import Index
from doublets.wordlists.cells import is_transcription

_NEAREST = 20  # the number of words that OLD20 and PLD20 average over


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


class SpokenStimulus(NamedTuple):
    """One string's row by sound. Its figures are None if its sounds are not known.

    Its neighbours are one changed, added or dropped sound away. Its own homophones count in no
    figure, and those of a neighbour each count.
    """

    word: str
    listed: bool
    sounds: tuple[str, ...] = ()
    n: int | None = None  # phonological N
    pld20: float | None = None  # the mean Levenshtein distance, in sounds, to the 20 nearest words
    familiarity: float | None = None
    neighbour_familiarity: float | None = None
    neighbours: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Return the row as plain data."""
        return dict(plain(self._asdict()))


Rows = list[Stimulus] | list[SpokenStimulus]
Scorer = Callable[[str], float | None]
Row = TypeVar("Row", Stimulus, SpokenStimulus)


def stimuli(
    dictionary: Dictionary, strings: Iterable[str], *, progress: Progress | None = None
) -> Rows:
    """Return a row for each string, in the order given. No string joins the dictionary.

    By sound, a string may be a transcription between slashes, such as "/B L IH K/".
    """
    dictionary = checked(dictionary, Dictionary)
    progress = checked_progress(progress)
    given = [text.strip() for text in checked_items(strings, str, "word")]
    if isinstance(dictionary, SpokenDictionary):
        return _rows(given, _Listener(dictionary).stimulus, progress)
    for text in given:
        if is_transcription(text):
            raise InputError("transcription_needs_by_sound", text=text[:40])
    words = folded(given, dictionary.letters)
    check_word_lengths(words)
    if lengths := _only_lengths(dictionary):
        for word in words:
            if len(word) not in lengths:
                raise InputError(
                    "stimuli_short_words", word=word, shortest=lengths[0], longest=lengths[-1]
                )
    return _rows(words, partial(_stimulus, dictionary, _scorer(dictionary)), progress)


def _rows(strings: list[str], row_of: Callable[[str], Row], progress: Progress | None) -> list[Row]:
    rows: dict[str, Row] = {}
    for done, text in enumerate(strings, 1):
        if text not in rows:
            rows[text] = row_of(text)
        if progress:
            progress(done / len(strings))
    return [rows[text] for text in strings]


def stimuli_document(dictionary: Dictionary, rows: Rows) -> dict[str, Any]:
    """Return the rows, and the dictionary that they were measured in: what `--json` prints."""
    return {"dictionary": dictionary.to_dict(), "stimuli": plain(rows)}


def stimuli_notes(dictionary: Dictionary, rows: Rows) -> list[Reason]:
    """Say why any rows have empty figures, unless the dictionary is merely small."""
    if unknown := [row.word for row in rows if row.n is None]:
        return [Reason("stimuli_without_sounds", count=len(unknown), word=unknown[0])]
    lengths = _only_lengths(dictionary)
    empty = [row for row in rows if isinstance(row, Stimulus) and row.old20 is None]
    if not (lengths and empty):
        return []
    return [Reason("stimuli_no_old20", count=len(empty), shortest=lengths[0], longest=lengths[-1])]


def _only_lengths(dictionary: Dictionary) -> list[int]:
    """Return the lengths of a bundled dictionary that lacks its language's other words, or none."""
    if dictionary.tier is None or dictionary.language in (None, "en"):
        return []
    return sorted(bundled.lengths(dictionary.language))


def _scorer(dictionary: Dictionary) -> Scorer:
    """Return what gives a word's own score. Being added by the house gives it none."""
    if dictionary.size_name is None:
        return dictionary.ratings.own_score
    language = dictionary.language or "en"
    return Sizes(language, dictionary.spelling or "us", dictionary.letters, HouseChanges()).of


def _stimulus(dictionary: Dictionary, score_of: Scorer, word: str) -> Stimulus:
    neighbours = tuple(dictionary.graph_for(word)[word])
    is_listed = word in dictionary
    nearest = _nearest_distances(dictionary.shelves, word)
    if lengths := _only_lengths(dictionary):
        edits_to_lacking_length = 1 + min(len(word) - lengths[0], lengths[-1] - len(word))
        if nearest and nearest[-1] > edits_to_lacking_length:
            nearest = []  # a word that is not bundled may be nearer
    return Stimulus(
        word=word,
        listed=is_listed,
        n=len(neighbours),
        old20=_mean_of_nearest(nearest),
        familiarity=score_of(word) if is_listed else None,
        neighbour_familiarity=_mean_familiarity(score_of, neighbours),
        neighbours=neighbours,
    )


class _Listener:
    """Measures strings by their sounds."""

    def __init__(self, dictionary: SpokenDictionary) -> None:
        self.dictionary = dictionary
        self.score_of = _scorer(dictionary)
        self.rule = dictionary.rule(["resize"])
        self.words = Index(dictionary.words())
        shelves = dictionary.shelves
        self.keys = Shelves(shelves.lengths, lambda length: self.rule.keys(shelves[length]))

    def stimulus(self, text: str) -> SpokenStimulus:
        dictionary = self.dictionary
        if text.startswith(("/", "[")):
            word = text
            key = dictionary.sounds.typed_key(text)
        else:
            word = dictionary.letters.fold(text)
            check_word_lengths([word])
            key = dictionary.sounds.key(word)
        if not key:
            return SpokenStimulus(word, listed=False)
        is_listed = word in dictionary
        neighbours = tuple(sorted(self.rule.neighbours_of_key(key, self.words)))
        return SpokenStimulus(
            word=word,
            listed=is_listed,
            sounds=dictionary.sounds.in_key(key),
            n=len(neighbours),
            pld20=_mean_of_nearest(_nearest_distances(self.keys, key)),
            familiarity=self.score_of(word) if is_listed else None,
            neighbour_familiarity=_mean_familiarity(self.score_of, neighbours),
            neighbours=neighbours,
        )


def _mean_familiarity(score_of: Scorer, words: Iterable[str]) -> float | None:
    scores = [float(s) for s in map(score_of, words) if s is not None]
    return round(mean(scores), 6) if scores else None


def _mean_of_nearest(distances: list[int]) -> float | None:
    return sum(distances) / _NEAREST if len(distances) == _NEAREST else None


def _nearest_distances(keys: Shelves, word: str) -> list[int]:
    """Return the distances to the 20 nearest keys unlike it, or to all there are, in order."""
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import extract

    def gap(length: int) -> int:
        """Return the fewest edits that can turn the word into one of this length."""
        return abs(length - len(word))

    nearest: list[int] = []  # the least distances so far, in order
    cutoff = None  # the greatest distance that would improve on them, once there are 20
    for length in sorted(keys.lengths, key=gap):
        if cutoff is not None and gap(length) > cutoff:
            break
        itself = keys[length].count(word) if length == len(word) else 0  # with its homophones
        found = extract(
            word,
            keys[length],
            scorer=Levenshtein.distance,
            limit=_NEAREST + itself,
            score_cutoff=cutoff,
        )
        distances = [int(distance) for _, distance, _ in found if distance > 0]
        nearest = sorted(nearest + distances)[:_NEAREST]
        if len(nearest) == _NEAREST:
            cutoff = nearest[-1] - 1
    return nearest
