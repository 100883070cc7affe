"""How welcome each word is in a ladder: its rarity, and whether it is blocked or sensitive.

Ratings choose among ladders. They never change a distance or a figure.
"""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial
from itertools import compress, count
from typing import NamedTuple

from doublets.bundled.labels import Labels, labels_of

PLAINEST = 1_000_000  # the rarity of a list's most familiar word; whole numbers add up exactly
RAREST = 25 * PLAINEST
_NO_SCORES: dict[str, float] = {}
_ENGLISH = partial(labels_of, "en")
_OFFENCE = {None: 0, "sensitive": 1, "blocked": 1 << 32}


class Scale(NamedTuple):
    """The span of a list's familiarity. `best` is the lower number where the scores are ranks."""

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
        # Counts fall off by orders of magnitude, where ranks and editors' scores do not.
        if worst >= 0 and best > 1000 * (floor := worst or 1):
            return math.log(best / max(score, floor)) / math.log(best / floor)
        return (best - score) / (best - worst) if best != worst else 0.0


class Ratings:
    """The ratings of one dictionary's words. With no scale, all are equally rare.

    `screen` gives the labels that apply, when they are first needed.
    """

    def __init__(
        self,
        familiarity: Callable[[str], float | None] = _NO_SCORES.get,
        scale: Scale | None = None,
        sensitive: Iterable[str] = (),
        screen: Callable[[], Labels] = _ENGLISH,
    ) -> None:
        self.familiarity, self.scale = familiarity, scale
        self._sensitive, self._screen = frozenset(sensitive), screen

    @cached_property
    def labels(self) -> Labels:
        """The language's labels, with the house's own sensitive words."""
        labels = self._screen()
        return labels._replace(sensitive=labels.sensitive | self._sensitive)

    @cached_property
    def veiled(self) -> frozenset[str]:
        """The veiled words and the blocked ones, none of which is to be spelt unasked."""
        return self.labels.veiled | self.labels.blocked

    def screened_with(self, other: "Ratings") -> "Ratings":
        """Return these ratings, with the other's labels as well as their own."""
        both = Labels(*map(frozenset.union, self.labels, other.labels))
        return Ratings(self.familiarity, self.scale, screen=lambda: both)

    def rescored(self, other: "Ratings") -> "Ratings":
        """Return ratings with these labels and the other's familiarity."""
        return Ratings(other.familiarity, other.scale, self._sensitive, self._screen)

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

    def rarity(self, word: str) -> int:
        """Return the word's cost in millionths: 1 + 24 × place³."""
        # Obscenities are frequent, and the plainest ladder should not go out of its way for one.
        return self._rarity(None if self.label(word) else self.familiarity(word))

    def costs(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """Return every word's offence and rarity, much faster than asking word by word."""
        scores = list(map(self.familiarity, words))
        by_score = {score: self._rarity(score) for score in set(scores)}
        offence, rarity = [0] * len(words), [by_score[score] for score in scores]
        labelled = self.labels.blocked | self.labels.sensitive
        for number in compress(count(), map(labelled.__contains__, words)):
            offence[number], rarity[number] = self.offence(words[number]), self._rarity(None)
        return offence, rarity

    def _place(self, score: float | None) -> float:
        if self.scale is None:
            return 0.0
        return 1.0 if score is None else self.scale.place(score)

    def _rarity(self, score: float | None) -> int:
        place = self._place(score)
        return PLAINEST + round((RAREST - PLAINEST) * place * place * place)
