"""Quality: how well a word serves as a puzzle's end, and a ladder as its solution.

>>> import doublets
>>> quality = Quality(doublets.load(tier="common"))
>>> [quality.of_end(word) for word in ("lamb", "cats", "geld", "noose")] == [GOOD, KNOWN, ANY, GRIM]
True

A language's folder lists its good `ends`, its good `rungs` and its `grim` words. Where it has no
such lists, any word will do that is not rare by its score. A word that the house added is welcome.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from doublets.bundled.definitions import is_suffixed
from doublets.bundled.languages import word_set
from doublets.dictionary import Dictionary
from doublets.ratings import PLAINEST

# From worst to best. KNOWN words are all familiar, but make a weak end or too many suffixed forms.
GRIM, ANY, KNOWN, GOOD = range(4)

# What a word adds to its rarity in a solution. Each outweighs a whole ladder of the one before.
_SUFFIXED = 200 * PLAINEST
_PENALTY = {GOOD: 0, ANY: 20 * _SUFFIXED, GRIM: 400 * _SUFFIXED}
OUTSIDER = 8_000 * _SUFFIXED  # for a word that is no answer


class Quality:
    """The judge of one list of answer words."""

    def __init__(self, answers: Dictionary) -> None:
        self.answers = answers
        self.of_end: Callable[[str], int] = cache(self._of_end)
        self.of_rung: Callable[[str], int] = cache(self._of_rung)
        self._is_suffixed: Callable[[str], bool] = cache(self._has_suffix)

    def __reduce__(self) -> tuple[object, ...]:
        return Quality, (self.answers,)  # its caches cannot be pickled

    def of_solution(self, ladder: Sequence[str]) -> int:
        """Return the worst rung's quality, but KNOWN at best if over a third is suffixed."""
        is_varied = 3 * sum(map(self._is_suffixed, ladder)) <= len(ladder)
        return min([GOOD if is_varied else KNOWN, *map(self.of_rung, ladder[1:-1])])

    def penalty(self, word: str) -> int:
        """Return a cost by which the cheapest of some equally long ladders is also the best."""
        return _PENALTY[self.of_rung(word)] + _SUFFIXED * self._is_suffixed(word)

    def listed(self, name: str) -> frozenset[str]:
        """Return the language's "ends", "rungs" or "grim" words: none if it has no such list."""
        language = self.answers.likely_language
        return word_set(language, name, self.answers.letters) if language else frozenset()

    def _of_rung(self, word: str) -> int:
        if word in self.answers.house.added:
            return GOOD
        if word in self.listed("grim"):
            return GRIM
        is_unlisted = len(word) in self._lengths and word not in self.listed("rungs")
        return ANY if is_unlisted or self.answers.ratings.is_rare(word) else GOOD

    def _of_end(self, word: str) -> int:
        if (quality := self.of_rung(word)) < GOOD or word in self.answers.house.added:
            return quality
        if len(word) in self._lengths:
            return GOOD if word in self.listed("ends") else KNOWN
        return KNOWN if self._is_suffixed(word) else GOOD

    def _has_suffix(self, word: str) -> bool:
        """In English, -S, -ED, -ER or -ING. In any other language, the -S of a plural."""
        if self.answers.is_english:
            return is_suffixed(word)
        return word.endswith("s") and self.answers.is_inflection(word)

    @cached_property
    def _lengths(self) -> frozenset[int]:
        """The lengths that the language's lists cover."""
        return frozenset(map(len, self.listed("ends")))
