"""The bundled tiers as dictionaries. A word's familiarity is its size, and lower is commoner."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial

from doublets.bundled import words as bundled
from doublets.bundled.labels import labels_of
from doublets.bundled.languages import language_of, word_set
from doublets.bundled.words import TIERS
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.dictionary.choice import CHILD, EVERY_TIER, WordChoice
from doublets.letters import Letters
from doublets.ratings import Ratings, Scale

WITH_CHANGES = ", with house changes"
_LICENCE = "SCOWL 2020.12.07, © 2000–2018 Kevin Atkinson and others, under a permissive licence"
# Sizes run from 10 to 80, and 0.4 lies just past 35: a word is rare unless it is common.
_SCALE = Scale(10, TIERS["large"], rare_beyond=0.4)


class Sizes(dict[int, Mapping[str, int]]):
    """The sizes of a language's words by length, read on first use. An added word is common."""

    def __init__(self, language: str, spelling: str, letters: Letters, house: HouseChanges) -> None:
        self.language = language
        self.spelling = spelling
        self.letters = letters
        self.house = house
        self.of = _SizeByWord(self).__getitem__  # a word's size, or None if it is not rated
        self._drops_accents = language != "en" and not letters.accents

    def lengths(self) -> Iterable[int]:
        """Return the lengths at which the language has rated words."""
        if self._drops_accents:
            return _unaccented(self.language, self.letters).keys()
        return bundled.lengths(self.language)

    def ratings(self) -> Ratings:
        """Return the ratings that these sizes give, with the language's labels."""
        screen = partial(labels_of, self.language, self.letters)
        return Ratings(self.of, _SCALE, self.house.sensitive, screen)

    def within(self, tier: str, length: int) -> list[str]:
        """Return a tier's words of one length, in order."""
        words = self._read(length, "common" if tier == CHILD else tier)
        if tier == CHILD:
            return sorted((word_set(self.language, CHILD) | self.house.added).intersection(words))
        return sorted(words)

    def __missing__(self, length: int) -> Mapping[str, int]:
        return self.setdefault(length, self._read(length, "large"))

    def _read(self, length: int, tier: str) -> dict[str, int]:
        """Return the sizes of a tier's words of one length, with the house's changes."""
        if self._drops_accents:
            every = _unaccented(self.language, self.letters).get(length, {})
            sizes = {word: size for word, size in every.items() if size <= TIERS[tier]}
        else:
            sizes = bundled.sizes(length, tier, self.spelling, self.language)
        for word in self.house.added:
            if len(word) == length:
                sizes[word] = min(sizes.get(word, TIERS["common"]), TIERS["common"])
        for word in self.house.removed:
            sizes.pop(word, None)
        return sizes


class _SizeByWord(dict[str, int | None]):
    """The sizes at each length that has been asked about. A site looks up a million of them."""

    def __init__(self, sizes: Sizes) -> None:
        self._sizes = sizes
        self._lengths: set[int] = set()

    def __missing__(self, word: str) -> int | None:
        length = len(word)
        if length not in self._lengths:
            self.update(self._sizes[length])
            self._lengths.add(length)
        return self.get(word)


def bundled_tiers(
    choice: WordChoice, house: HouseChanges, definitions: Mapping[str, str]
) -> Mapping[str, Dictionary]:
    """Return the tiers of a choice's language, smallest first. None of them is read yet.

    They share the house changes. `child` is among them only if it is the chosen tier.
    """
    language = choice.language or "en"
    letters = choice.letters()
    sizes = Sizes(language, choice.spelling or "us", letters, house)
    ratings = sizes.ratings()
    lengths = [*sizes.lengths(), *map(len, house.added)]
    licence = _LICENCE if language == "en" else language_of(language).licence.rstrip(".")
    tiers: dict[str, Dictionary] = {}
    for tier in EVERY_TIER if choice.tier == CHILD else TIERS:
        tiers[tier] = Dictionary(
            _name(tier, sizes),
            Shelves(lengths, partial(sizes.within, tier)),
            ratings,
            house,
            definitions,
            language=language,
            letters=letters,
            tiers=tiers,
            choice=replace(choice, tier=tier),
            licence=licence,
            size_name="SCOWL size" if language == "en" else "Size",
        )
    return tiers


def english_tiers(house: HouseChanges) -> Mapping[str, Dictionary]:
    """Return the English tiers in American spelling, which stand behind a user's English list."""
    return bundled_tiers(WordChoice(spelling="us"), house, {})


def _name(tier: str, sizes: Sizes) -> str:
    if sizes.language == "en":
        name = f"SCOWL {tier} ({sizes.spelling.upper()} spelling)"
    else:
        name = f"{language_of(sizes.language).source} ({tier} tier)"
    if sizes.house.added or sizes.house.removed:
        return name + WITH_CHANGES
    return name


@cache
def _unaccented(language: str, letters: Letters) -> Mapping[int, Mapping[str, int]]:
    """Return the sizes of a language's words without their accents, by length.

    Every length is read at once, since ß becomes two letters. Words that merge take the least size.
    """
    found: dict[int, dict[str, int]] = {}
    blocked = labels_of(language, letters).blocked
    for length in bundled.lengths(language):
        sizes = bundled.sizes(length, "large", "us", language)
        for word, size in zip(letters.fold(" ".join(sizes)).split(), sizes.values(), strict=True):
            if word not in blocked:  # an innocent word may become a blocked one without its accent
                shelf = found.setdefault(len(word), {})
                shelf[word] = min(size, shelf.get(word, size))
    return found
