"""Dictionary: a named vocabulary, from which graphs are made.

A bundled tier, a user's list and the union of two lists differ only in their data. `tiers` makes
the first kind, and `loader` makes any from a caller's files or words.
"""

import fnmatch
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, groupby
from typing import NamedTuple, Self

from doublets.arguments import checked_lengths, checked_number
from doublets.bundled import words as bundled
from doublets.errors import InputError
from doublets.graph import WordGraph, folded_pattern, folded_word, rated_graph
from doublets.letters import LETTERS, Letters
from doublets.messages.reasons import Reason
from doublets.ratings import Ratings
from doublets.rules import rule_for
from doublets.text import counted

_ENGLISH_ENDINGS = [  # each with what the stem ends in
    *((ending, "") for ending in ("s", "es", "ed", "ing")),
    *(("ed", "e"), ("ing", "e"), ("ies", "y"), ("ied", "y")),
]


class Shelves(dict[int, Sequence[str]]):
    """Sorted words by their length. A shelf is filled when it is first asked for."""

    def __init__(self, lengths: Iterable[int], fill: Callable[[int], Sequence[str]]) -> None:
        self.lengths, self.fill = sorted(set(lengths)), fill

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """Return the shelves of words that are sorted and distinct."""
        by_length = {n: list(run) for n, run in groupby(sorted(words, key=len), len)}
        return cls(by_length, by_length.__getitem__)

    @cached_property
    def english_share(self) -> float:
        """The share of the words that are in the bundled `large` tier."""
        known = (bundled.sizes(n, "large", "us").keys() & self[n] for n in self.lengths)
        return sum(map(len, known)) / (sum(len(self[n]) for n in self.lengths) or 1)

    def __missing__(self, length: int) -> Sequence[str]:
        return self.setdefault(length, self.fill(length)) if length in self.lengths else ()


class HouseChanges(NamedTuple):
    """An editor's changes to any dictionary. A word both added and removed is removed."""

    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    sensitive: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    """A list of words with their ratings and definitions. `doublets.load` makes one."""

    name: str
    shelves: Shelves
    ratings: Ratings = field(default_factory=Ratings)
    house: HouseChanges = field(default_factory=HouseChanges)
    definitions: Mapping[str, str] = field(default_factory=dict)  # its own, which come first
    language: str | None = None  # where it is known, and need not be judged from the words
    letters: Letters = LETTERS
    tiers: Mapping[str, "Dictionary"] = field(default_factory=dict)  # its family, smallest first
    uncut: "Dictionary | None" = None  # the whole list, if this is its more familiar part
    everyday: "Dictionary | None" = None  # the part that puzzles use, if not the whole
    tier: str | None = None
    spelling: str | None = None
    licence: str | None = None
    notes: tuple[Reason, ...] = ()  # how the files were read
    settings: Mapping[str, object] = field(default_factory=dict)  # the options that shaped a list

    def lengths(self) -> list[int]:
        """Return the lengths that have words, in order."""
        return [length for length in self.shelves.lengths if self.shelves[length]]

    def words(self, *lengths: int) -> list[str]:
        """Return the words of the given lengths, or of every length, sorted."""
        chosen = checked_lengths(lengths) or self.shelves.lengths
        return sorted(chain.from_iterable(self.shelves[length] for length in chosen))

    def matching(self, pattern: str) -> list[str]:
        """Return the words that fit a pattern such as "?a?e", in which ? is any one letter."""
        pattern = folded_pattern(pattern, self.letters)
        return fnmatch.filter(self.shelves[len(pattern)], pattern)

    def count(self, length: int) -> int:
        """Return how many words have this length."""
        return len(self.shelves[checked_number(length, "length", least=0)])

    def graph(self, *lengths: int, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph of one length or, if `allow` holds "resize", of several or all."""
        rule = rule_for(allow)
        chosen = checked_lengths(lengths) or self.lengths()
        if len(chosen) == 1:
            return rated_graph(self.shelves[chosen[0]], rule, self.ratings, self.letters)
        if not rule.resizes:
            raise InputError("mixed_lengths", lengths=chosen)
        return rated_graph(self.words(*chosen), rule, self.ratings, self.letters)

    def graph_for(self, word: str, *, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph that holds every ladder from `word`. It is kept for next time."""
        rule = rule_for(allow)
        lengths = () if rule.resizes else (len(folded_word(word, self.letters)) or 1,)
        if (lengths, rule) not in self._graphs:
            self._graphs[lengths, rule] = self.graph(*lengths, allow=rule.allow)
        return self._graphs[lengths, rule]

    def tier_of(self, word: str) -> str | None:
        """Return the smallest bundled tier that has the word: always None on a user's list."""
        word = folded_word(word, self.letters)
        return next((name for name in bundled.TIERS if word in self.tiers.get(name, ())), None)

    def larger_tiers(self) -> list["Dictionary"]:
        """Return the bundled tiers above this one, with the same house changes."""
        names = [None, *self.tiers]
        return list(self.tiers.values())[names.index(self.tier) :]

    def definition(self, word: str) -> str | None:
        """Return a short definition: the list's own, or for English words the bundled one."""
        from doublets.bundled.definitions import define

        word = folded_word(word, self.letters)
        return self.definitions.get(word) or (define(word) if self.is_english else None)

    def rare_words(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return which of some folded words are listed but rare, each once."""
        return tuple(w for w in dict.fromkeys(words) if self.ratings.is_rare(w) and w in self)

    def is_inflection(self, word: str) -> bool:
        """Say whether a folded word is a plural, a past tense or the like.

        The bundled definitions know most English words. Any other word is judged by its ending.
        """
        from doublets.bundled.definitions import base_of, define, is_suffixed

        if self.is_english and define(word):
            # LOTS and FADED have senses of their own, and are inflections all the same.
            return bool(base_of(word)) or (is_suffixed(word) and not word.endswith("er"))
        endings = _ENGLISH_ENDINGS if self.is_english else [("s", "")]
        stems = (word[: -len(ending)] + end for ending, end in endings if word.endswith(ending))
        return not word.endswith("ss") and any(stem in (self.uncut or self) for stem in stems)

    def joined(self, other: "Dictionary") -> "Dictionary":
        """Return these words and the other's, less those that the house has removed."""
        return Dictionary(
            f"{self.name} and {other.name}",
            Shelves(self.shelves.lengths + other.shelves.lengths, partial(self._with, other)),
            self.ratings.rescored(other.ratings),
            self.house,
            {**other.definitions, **self.definitions},
            self.likely_language,
            self.letters,
        )

    @property
    def is_english(self) -> bool:
        """Whether the words are said to be English or, with no language given, mostly are."""
        return self.language == "en" if self.language else self.shelves.english_share > 1 / 2

    @property
    def likely_language(self) -> str | None:
        """The language that was given or, if none was, "en" for words that are mostly English."""
        return "en" if self.is_english else self.language

    @cached_property
    def sha256(self) -> str:
        """The digest of the sorted words, a line each: of just what `doublets words` prints."""
        import hashlib

        total, words, step = hashlib.sha256(), self.words(), 1 << 16
        for first in range(0, len(words), step):
            total.update(("\n".join(words[first : first + step]) + "\n").encode())
        return total.hexdigest()

    def to_dict(self) -> dict[str, str]:
        """Return the name and digest, by which records, puzzles and schedules cite their words."""
        return {"name": self.name, "sha256": self.sha256}

    def _with(self, other: "Dictionary", length: int) -> list[str]:
        return sorted({*self.shelves[length], *other.shelves[length]} - self.house.removed)

    @cached_property
    def _graphs(self) -> dict[object, WordGraph]:
        return {}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        words = self.shelves[len(word := folded_word(word, self.letters))]
        place = bisect_left(words, word)
        return word in words[place : place + 1]

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return sum(map(self.count, self.shelves.lengths))

    def __repr__(self) -> str:
        return f"<Dictionary: {self.name}, {counted(len(self), 'word')}>"
