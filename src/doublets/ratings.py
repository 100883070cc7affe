"""How welcome each word is in a ladder: its rarity, and whether it is blocked or sensitive.

Ratings choose among ladders. They never change a distance or a figure.
"""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial
from itertools import compress
from typing import NamedTuple

from doublets.bundled.labels import Labels, labels_of

# The rarities of a list's most and least familiar words. They are in millionths, because whole
# numbers add up exactly.
PLAINEST = 1_000_000
RAREST = 25 * PLAINEST

_NO_SCORES: dict[str, float] = {}
_ENGLISH = partial(labels_of, "en")
_OFFENCE = {None: 0, "sensitive": 1, "blocked": 1 << 32}
_COUNTS_RATIO = 1000  # scores are taken for counts if the best is over this many times the worst


class Scale(NamedTuple):
    """The scores of a list's most and least familiar words. For ranks, `best` is the lower.

    A word is rare if its `place` on the scale is past `rare_beyond`.
    """

    best: float
    worst: float
    rare_beyond: float = 2 / 3

    @classmethod
    def of(cls, scores: Collection[float], ranked: bool) -> "Scale":
        """Return the scale that spans `scores`."""
        low, high = min(scores), max(scores)
        return cls(low, high) if ranked else cls(high, low)

    def place(self, score: float) -> float:
        """Return where a score lies, from 0 for the most familiar to 1 for the least."""
        best, worst = self.best, self.worst
        floor = worst or 1  # zero has no logarithm
        # Counts differ by orders of magnitude, so they go by logarithms. Other scores do not.
        if worst >= 0 and best > _COUNTS_RATIO * floor:
            return _log_of_ratio(best, max(score, floor)) / _log_of_ratio(best, floor)
        # Each score is halved, so that the difference of two huge ones cannot overflow.
        span = best / 2 - worst / 2
        return (best / 2 - score / 2) / span if span else 0.0


def _log_of_ratio(high: float, low: float) -> float:
    """Return log(high / low), even where that ratio is too large for a float."""
    ratio = high / low
    return math.log(ratio) if math.isfinite(ratio) else math.log(high) - math.log(low)


class Ratings:
    """The ratings of one dictionary's words. With no scale, all are equally rare.

    `sensitive` holds the house's own sensitive words. `screen` is a function that returns the
    language's labels, so that they are read only when they are first needed. The `unscored` words
    were added by the house, and have a familiarity only so that ladders can use them.
    """

    def __init__(
        self,
        familiarity: Callable[[str], float | None] = _NO_SCORES.get,
        scale: Scale | None = None,
        sensitive: Iterable[str] = (),
        screen: Callable[[], Labels] = _ENGLISH,
        unscored: Iterable[str] = (),
    ) -> None:
        self.familiarity = familiarity
        self.scale = scale
        self._sensitive = frozenset(sensitive)
        self._screen = screen
        self._unscored = frozenset(unscored)

    @cached_property
    def labels(self) -> Labels:
        """The language's labels, with the house's own sensitive words."""
        labels = self._screen()
        return labels._replace(sensitive=labels.sensitive | self._sensitive)

    @cached_property
    def labelled(self) -> frozenset[str]:
        """The words that are blocked or sensitive."""
        return self.labels.blocked | self.labels.sensitive

    @cached_property
    def veiled(self) -> frozenset[str]:
        """The veiled words and the blocked ones, none of which is to be spelt unasked."""
        return self.labels.veiled | self.labels.blocked

    def screened_with(self, other: "Ratings") -> "Ratings":
        """Return these ratings, with the other's labels as well as their own."""
        each_kind = zip(self.labels, other.labels, strict=True)
        both = Labels(*(ours | theirs for ours, theirs in each_kind))
        return Ratings(self.familiarity, self.scale, screen=lambda: both)

    def rescored(self, other: "Ratings") -> "Ratings":
        """Return ratings with these labels and the other's familiarity."""
        return Ratings(other.familiarity, other.scale, self._sensitive, self._screen)

    def own_score(self, word: str) -> float | None:
        """Return a word's familiarity as data, which an unscored word does not have."""
        return None if word in self._unscored else self.familiarity(word)

    def label(self, word: str) -> str | None:
        """Return "blocked", "sensitive" or None. A veiled word is sensitive."""
        if word in self.labels.blocked:
            return "blocked"
        return "sensitive" if word in self.labels.sensitive else None

    def offence(self, word: str) -> int:
        """Return a cost in which one blocked word outweighs any number of sensitive ones."""
        return _OFFENCE[self.label(word)]

    def place(self, word: str) -> float:
        """Return 0 for the most familiar word, up to 1 for the least or one with no score."""
        return self._place(self.familiarity(word))

    def is_rare(self, word: str) -> bool:
        """Say whether a reader should be warned that they may not know the word."""
        return self.scale is not None and self.place(word) > self.scale.rare_beyond

    def rare_among(self, words: Iterable[str]) -> set[str]:
        """Return the words that are rare, much faster than asking word by word."""
        if self.scale is None:
            return set()
        words = list(words)
        scores = list(map(self.familiarity, words))
        rare_scores = {
            score for score in set(scores) if self._place(score) > self.scale.rare_beyond
        }
        return set(compress(words, map(rare_scores.__contains__, scores)))

    def rarity(self, word: str) -> int:
        """Return the word's cost in millionths: 1 + 24 × place³."""
        # A labelled word counts as the rarest. Obscenities are frequent, and the plainest ladder
        # would otherwise prefer them.
        return self._rarity(None if self.label(word) else self.familiarity(word))

    def costs(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """Return every word's offence and rarity, much faster than asking word by word."""
        scores = list(map(self.familiarity, words))
        rarity_of_score = {score: self._rarity(score) for score in set(scores)}
        rarities = [rarity_of_score[score] for score in scores]
        offences = [0] * len(words)
        labelled = self.labelled
        for number, word in enumerate(words):
            if word in labelled:
                offences[number] = self.offence(word)
                rarities[number] = self._rarity(None)
        return offences, rarities

    def _place(self, score: float | None) -> float:
        if self.scale is None:
            return 0.0
        return 1.0 if score is None else self.scale.place(score)

    def _rarity(self, score: float | None) -> int:
        place = self._place(score)
        return PLAINEST + round((RAREST - PLAINEST) * place * place * place)
