"""Dictionary: a named vocabulary, bundled or a user's own, from which graphs are made."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from doublets.bundled import words as bundled
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import fold
from doublets.ratings import Ratings, Scale
from doublets.rules import rules_named
from doublets.text import counted


class HouseChanges(NamedTuple):
    """An editor's changes to any dictionary. A word both added and removed is removed."""

    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    sensitive: frozenset[str] = frozenset()
    definitions: Mapping[str, str] = {}


class Dictionary(ABC):
    """A list of words with their ratings and definitions. `doublets.load` makes one."""

    name: str
    ratings: Ratings
    house: HouseChanges
    tier: str | None = None  # this and the next two are None for a user's list
    spelling: str | None = None
    licence: str | None = None
    notes: tuple[str, ...] = ()  # how the files were read, for the user
    settings: Mapping[str, object] = {}  # the options of `load` that shaped a user's list

    @abstractmethod
    def lengths(self) -> list[int]:
        """Return the lengths that have words, in order."""

    @abstractmethod
    def _of_length(self, length: int) -> Sequence[str]: ...

    @property
    @abstractmethod
    def is_english(self) -> bool:
        """Whether most of the words are in the bundled `large` tier."""

    def words(self, *lengths: int) -> list[str]:
        """Return the words of the given lengths, or of every length, sorted."""
        return sorted(chain.from_iterable(map(self._of_length, set(lengths or self.lengths()))))

    def count(self, length: int) -> int:
        """Return how many words have this length."""
        return len(self._of_length(length))

    def graph(self, *lengths: int, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph of one length or, if `allow` holds "resize", of several or all."""
        rules = rules_named(allow)
        if odd := [length for length in lengths if not hasattr(length, "__index__") or length < 1]:
            raise InputError(f"A length is a whole number from 1, not {odd[0]!r}.")
        if "resize" in rules:
            return WordGraph.rated(self.words(*lengths), rules, self.ratings)
        length, *others = set(lengths or self.lengths())
        if others:
            raise InputError("A graph needs one length, unless resize is allowed.")
        return WordGraph.rated(self._of_length(length), rules, self.ratings)

    def graph_for(self, word: str, *, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph that holds every ladder from `word`. It is kept for next time."""
        rules = rules_named(allow)
        lengths = () if "resize" in rules else (len(fold(word)) or 1,)
        if (lengths, rules) not in self._graphs:
            self._graphs[lengths, rules] = self.graph(*lengths, allow=rules)
        return self._graphs[lengths, rules]

    @cached_property
    def _graphs(self) -> dict[object, WordGraph]:
        return {}

    def tier_of(self, word: str) -> str | None:
        """Return the smallest bundled tier that has the word: always None on a user's list."""
        return None

    def larger_tiers(self) -> list["Dictionary"]:
        """Return the bundled tiers above this one, with the same house changes."""
        return []

    def definition(self, word: str) -> str | None:
        """Return a short definition: the list's own, or for English words the bundled one."""
        from doublets.bundled.definitions import define

        word = fold(word)
        return self.house.definitions.get(word) or (define(word) if self.is_english else None)

    @cached_property
    def sha256(self) -> str:
        """The digest of the sorted words, a line each: of just what `doublets words` prints."""
        return digest(self.words())

    def __contains__(self, word: object) -> bool:
        from bisect import bisect_left

        if not isinstance(word, str):
            return False
        words = self._of_length(len(word := fold(word.strip())))
        place = bisect_left(words, word)
        return word in words[place : place + 1]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return sum(map(self.count, self.lengths()))

    def __repr__(self) -> str:
        return f"<Dictionary: {self.name}, {counted(len(self), 'word')}>"


class BundledDictionary(Dictionary):
    """A tier of the bundled words. A word's familiarity is its SCOWL size, and lower is better."""

    tier: str
    spelling: str
    is_english = True
    licence = "SCOWL 2020.12.07, © 2000–2018 Kevin Atkinson and others, under a permissive licence"

    def __init__(self, tier: str, spelling: str, house: HouseChanges | None = None) -> None:
        bundled.sizes(0, tier, spelling)  # refuses an unknown tier or spelling now, not later
        self.tier, self.spelling, self.house = tier, spelling, house or HouseChanges()
        changes = ", with house changes" if self.house.added or self.house.removed else ""
        self.name = f"SCOWL {tier} ({spelling.upper()} spelling){changes}"
        # Sizes run from 10 to 80, and 0.4 lies just past 35: a word is rare unless it is common.
        scale = Scale(10, bundled.TIERS["large"], rare_beyond=0.4)
        self.ratings = Ratings(self._size, scale, self.house.sensitive)
        self._sizes: dict[int, dict[str, int]] = {}
        self._words: dict[int, list[str]] = {}

    def lengths(self) -> list[int]:
        possible = sorted({*bundled.lengths(), *map(len, self.house.added)})
        return [length for length in possible if self._of_length(length)]

    def tier_of(self, word: str) -> str | None:
        size = self._size(fold(word))
        return next((tier for tier, limit in bundled.TIERS.items() if size and size <= limit), None)

    def larger_tiers(self) -> list[Dictionary]:
        larger = (tier for tier, size in bundled.TIERS.items() if size > bundled.TIERS[self.tier])
        return [BundledDictionary(tier, self.spelling, self.house) for tier in larger]

    def _of_length(self, length: int) -> Sequence[str]:
        if length not in self._words:
            limit, sizes = bundled.TIERS[self.tier], self._sizes_of(length)
            self._words[length] = sorted([word for word in sizes if sizes[word] <= limit])
        return self._words[length]

    def _size(self, word: str) -> int | None:
        return self._sizes_of(len(word)).get(word)

    def _sizes_of(self, length: int) -> Mapping[str, int]:
        if length not in self._sizes:
            sizes, common = bundled.sizes(length, "large", self.spelling), bundled.TIERS["common"]
            for word in self.house.added:
                if len(word) == length:
                    sizes[word] = min(sizes.get(word, common), common)
            for word in self.house.removed:
                sizes.pop(word, None)
            self._sizes[length] = sizes
        return self._sizes[length]


class ListedDictionary(Dictionary):
    """A user's own list: sorted, distinct `words` to which the house changes are already made."""

    def __init__(self, name: str, words: list[str], ratings: Ratings, house: HouseChanges) -> None:
        self.name, self.ratings, self.house, self._all = name, ratings, house, words
        self._words = {n: list(run) for n, run in groupby(sorted(words, key=len), len)}

    def lengths(self) -> list[int]:
        return list(self._words)

    def words(self, *lengths: int) -> list[str]:
        return super().words(*lengths) if lengths else self._all.copy()

    @cached_property
    def is_english(self) -> bool:
        known = sum(
            len(bundled.sizes(length, "large", "us").keys() & words)
            for length, words in self._words.items()
        )
        return 2 * known > len(self._all)

    def _of_length(self, length: int) -> Sequence[str]:
        return self._words.get(length, [])


def digest(words: Sequence[str]) -> str:
    """Return the SHA-256 of sorted words in UTF-8, each followed by a line feed."""
    import hashlib

    total, step = hashlib.sha256(), 1 << 16
    for first in range(0, len(words), step):
        total.update(("\n".join(words[first : first + step]) + "\n").encode())
    return total.hexdigest()
