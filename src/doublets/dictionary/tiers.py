"""The bundled tiers as dictionaries. A word's familiarity is its size, and lower is commoner."""

from collections.abc import Mapping
from functools import cache, partial

from doublets.bundled import words as bundled
from doublets.bundled.labels import labels_of
from doublets.bundled.languages import language_of, word_set
from doublets.bundled.words import TIERS
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.letters import LETTERS, Letters
from doublets.ratings import Ratings, Scale

CHILD = "child"  # a part of `common`
WITH_CHANGES = ", with house changes"
_LICENCE = "SCOWL 2020.12.07, © 2000–2018 Kevin Atkinson and others, under a permissive licence"
# Sizes run from 10 to 80, and 0.4 lies just past 35: a word is rare unless it is common.
_SCALE = Scale(10, TIERS["large"], rare_beyond=0.4)


class Sizes(dict[int, Mapping[str, int]]):
    """The sizes of a language's words by length, read on first use. An added word is common."""

    def __init__(self, language: str, spelling: str, letters: Letters, house: HouseChanges) -> None:
        self.language, self.spelling, self.letters, self.house = language, spelling, letters, house

    def of(self, word: str) -> int | None:
        """Return a word's size, or None if it is not rated."""
        return self[len(word)].get(word)

    def ratings(self) -> Ratings:
        """Return the ratings that these sizes give, with the language's labels."""
        screen = partial(labels_of, self.language, self.letters)
        return Ratings(self.of, _SCALE, self.house.sensitive, screen)

    def within(self, tier: str, length: int) -> list[str]:
        """Return a tier's words of one length, in order."""
        limit = TIERS["common" if tier == CHILD else tier]
        words = [word for word, size in self[length].items() if size <= limit]
        if tier == CHILD:
            return sorted((word_set(self.language, CHILD) | self.house.added).intersection(words))
        return sorted(words)

    def __missing__(self, length: int) -> Mapping[str, int]:
        if self.letters.accents or self.language == "en":
            sizes = bundled.sizes(length, "large", self.spelling, self.language)
        else:
            sizes = dict(_unaccented(self.language, self.letters).get(length, {}))
        for word in self.house.added:
            if len(word) == length:
                sizes[word] = min(sizes.get(word, TIERS["common"]), TIERS["common"])
        for word in self.house.removed:
            sizes.pop(word, None)
        return self.setdefault(length, sizes)


def bundled_tiers(
    spelling: str,
    house: HouseChanges,
    definitions: Mapping[str, str],
    language: str = "en",
    letters: Letters = LETTERS,
    with_child: bool = False,
) -> Mapping[str, Dictionary]:
    """Return a language's tiers, smallest first, with the same house changes. None is read yet."""
    sizes = Sizes(language, spelling, letters, house)
    own = None if language == "en" else language_of(language)
    rated = (
        bundled.lengths(language) if letters.accents or not own else _unaccented(language, letters)
    )
    ratings, lengths = sizes.ratings(), [*rated, *map(len, house.added)]
    changes = WITH_CHANGES if house.added or house.removed else ""
    tiers: dict[str, Dictionary] = {}
    for tier in [CHILD] * with_child + list(TIERS):
        name = (
            f"{own.source} ({tier} tier)" if own else f"SCOWL {tier} ({spelling.upper()} spelling)"
        )
        tiers[tier] = Dictionary(
            name + changes,
            Shelves(lengths, partial(sizes.within, tier)),
            ratings,
            house,
            definitions,
            language=language,
            letters=letters,
            tiers=tiers,
            tier=tier,
            spelling=None if own else spelling,
            licence=own.licence.rstrip(".") if own else _LICENCE,
        )
    return tiers


@cache
def _unaccented(language: str, letters: Letters) -> Mapping[int, Mapping[str, int]]:
    """Return every length's sizes, as a word may grow. Words that merge take the least size."""
    found: dict[int, dict[str, int]] = {}
    blocked = labels_of(language, letters).blocked
    for length in bundled.lengths(language):
        sizes = bundled.sizes(length, "large", "us", language)
        for word, size in zip(letters.fold(" ".join(sizes)).split(), sizes.values(), strict=True):
            if word not in blocked:  # as an innocent word may be, without its accent
                shelf = found.setdefault(len(word), {})
                shelf[word] = min(size, shelf.get(word, size))
    return found
