"""Quality: how well a word serves as a puzzle's end, and a ladder as its solution.

>>> import doublets
>>> quality = Quality(doublets.load(tier="common"))
>>> quality.of_end("lamb") == GOOD, quality.of_end("cats") == KNOWN
(True, True)
>>> quality.of_end("geld") == ANY, quality.of_end("noose") == GRIM
(True, True)

A language's folder lists its good `ends`, its good `rungs` and its `grim` words. Where it has no
such lists, any word is good that is not rare by its score. A word that the editor added is good.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import pairwise

from doublets.bundled.languages import word_set
from doublets.dictionary import Dictionary
from doublets.ratings import PLAINEST

# The qualities, from worst to best.
GRIM = 0  # a word that is too sad or unpleasant to feature
ANY = 1  # an answer word that is less familiar
KNOWN = 2  # a familiar word that makes a weak end, or a ladder that is dull
GOOD = 3

# Penalties, which are added to a word's rarity when a solution is chosen. Each is large enough
# that one word with it costs more than a whole ladder of words with the penalty before.
_SUFFIXED = 200 * PLAINEST
_PENALTY = {GOOD: 0, ANY: 20 * _SUFFIXED, GRIM: 400 * _SUFFIXED}
OUTSIDER = 8_000 * _SUFFIXED  # for an accepted word that is not an answer word


class Quality:
    """Judges the words of one answer list. `of_end` and `of_rung` give a word's quality."""

    def __init__(self, answers: Dictionary) -> None:
        self.answers = answers
        self.of_end: Callable[[str], int] = cache(self._of_end)
        self.of_rung: Callable[[str], int] = cache(self._of_rung)
        self.listed: Callable[[str], frozenset[str]] = cache(self._listed)
        self._is_suffixed: Callable[[str], bool] = cache(self._has_suffix)

    def __reduce__(self) -> tuple[object, ...]:
        return Quality, (self.answers,)  # its caches cannot be pickled

    def of_solution(self, ladder: Sequence[str]) -> int:
        """Return the worst rung's quality, but KNOWN at best if the ladder is dull."""
        ceiling = KNOWN if self._is_dull(ladder) else GOOD
        worst_rung = min(map(self.of_rung, ladder[1:-1]), default=GOOD)
        return min(ceiling, worst_rung)

    def penalty(self, word: str) -> int:
        """Return what to add to a word's rarity, so that the cheapest solution is the best."""
        penalty = _PENALTY[self.of_rung(word)]
        if self._is_suffixed(word):
            penalty += _SUFFIXED
        return penalty

    def _listed(self, name: str) -> frozenset[str]:
        """Return the language's "ends", "rungs" or "grim" words: none if it has no such list."""
        language = self.answers.likely_language
        return word_set(language, name, self.answers.letters) if language else frozenset()

    def _is_dull(self, ladder: Sequence[str]) -> bool:
        """Say whether a ladder leans on grammar or accents more than on different words.

        It does if over a third of it is suffixed. Outside English, it also does if a move changes
        only an accent, or if two rungs in a row would make weak ends, as conjugated forms do.
        """
        suffixed = sum(map(self._is_suffixed, ladder))
        if 3 * suffixed > len(ladder):
            return True
        if self.answers.likely_language == "en":
            return False
        unaccented = self.answers.letters._replace(accents=False).fold
        if any(unaccented(a) == unaccented(b) for a, b in pairwise(ladder)):
            return True
        rungs = ladder[1:-1]
        return any(self.of_end(a) == self.of_end(b) == KNOWN for a, b in pairwise(rungs))

    def _of_rung(self, word: str) -> int:
        if word in self.answers.house.added:
            return GOOD
        if word in self.listed("grim"):
            return GRIM
        is_unlisted = len(word) in self._listed_lengths and word not in self.listed("rungs")
        return ANY if is_unlisted or self.answers.ratings.is_rare(word) else GOOD

    def _of_end(self, word: str) -> int:
        if word in self.answers.house.added:
            return GOOD
        as_rung = self.of_rung(word)
        if as_rung < GOOD:
            return as_rung
        if len(word) in self._listed_lengths:
            return GOOD if word in self.listed("ends") else KNOWN
        return KNOWN if self._is_suffixed(word) else GOOD

    def _has_suffix(self, word: str) -> bool:
        return self.answers.grammar.is_suffixed(word)

    @cached_property
    def _listed_lengths(self) -> frozenset[int]:
        """The lengths that the language's lists cover."""
        return frozenset(map(len, self.listed("ends")))
