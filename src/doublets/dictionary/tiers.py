"""The bundled tiers as dictionaries. A word's familiarity is its size, and lower is commoner."""

from collections.abc import Mapping
from functools import partial

from doublets.arguments import checked_choice
from doublets.bundled import words as bundled
from doublets.bundled.words import SPELLINGS, TIERS
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.ratings import Ratings, Scale

WITH_CHANGES = ", with house changes"
_LICENCE = "SCOWL 2020.12.07, © 2000–2018 Kevin Atkinson and others, under a permissive licence"
# Sizes run from 10 to 80, and 0.4 lies just past 35: a word is rare unless it is common.
_SCALE = Scale(10, TIERS["large"], rare_beyond=0.4)


class _Sizes(dict[int, Mapping[str, int]]):
    """The sizes of each length's words, read on first use. An added word is common."""

    def __init__(self, spelling: str, house: HouseChanges) -> None:
        self.spelling, self.house = spelling, house

    def __missing__(self, length: int) -> Mapping[str, int]:
        sizes, common = bundled.sizes(length, "large", self.spelling), TIERS["common"]
        for word in self.house.added:
            if len(word) == length:
                sizes[word] = min(sizes.get(word, common), common)
        for word in self.house.removed:
            sizes.pop(word, None)
        return self.setdefault(length, sizes)

    def of(self, word: str) -> int | None:
        return self[len(word)].get(word)

    def within(self, limit: int, length: int) -> list[str]:
        return sorted([word for word, size in self[length].items() if size <= limit])


def bundled_tiers(
    spelling: str, house: HouseChanges, definitions: Mapping[str, str]
) -> Mapping[str, Dictionary]:
    """Return every tier of one spelling, with the same house changes. Nothing is read yet."""
    sizes = _Sizes(checked_choice(spelling, "spelling", SPELLINGS), house)
    ratings = Ratings(sizes.of, _SCALE, house.sensitive)
    lengths = [*bundled.lengths(), *map(len, house.added)]
    changes = WITH_CHANGES if house.added or house.removed else ""
    tiers: dict[str, Dictionary] = {}
    for tier, limit in TIERS.items():
        tiers[tier] = Dictionary(
            f"SCOWL {tier} ({spelling.upper()} spelling){changes}",
            Shelves(lengths, partial(sizes.within, limit)),
            ratings,
            house,
            definitions,
            language="en",
            tiers=tiers,
            tier=tier,
            spelling=spelling,
            licence=_LICENCE,
        )
    return tiers
