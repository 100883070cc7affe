"""Dictionary: a named vocabulary, from which graphs are made.

A bundled tier, a user's list and the union of two lists differ only in their data. `tiers` makes
the first kind, and `loader` makes any from a caller's files or words. `spoken` makes any of
them go by sound.
"""

import fnmatch
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain, islice
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from doublets.arguments import checked, checked_lengths, checked_number
from doublets.bundled import words as bundled
from doublets.dictionary.choice import CHILD, UNNAMED, WordChoice
from doublets.errors import InputError
from doublets.graph import WordGraph, folded_pattern, folded_word, rated_graph
from doublets.letters import LETTERS, Letters
from doublets.messages.reasons import Reason
from doublets.ratings import Ratings
from doublets.rules import Rule, rule_for
from doublets.text import counted

if TYPE_CHECKING:  # it is imported when it is first needed, so that `solve` starts at once
    from doublets.dictionary.grammar import Grammar

_UNNAMED_LIST = WordChoice(path=UNNAMED)


class Shelves(dict[int, Sequence[str]]):
    """Sorted words by their length. A shelf is filled when it is first asked for."""

    def __init__(self, lengths: Iterable[int], fill: Callable[[int], Sequence[str]]) -> None:
        self.lengths = sorted(set(lengths))
        self.fill = fill
        self._lengths_in_order = b""  # if the order of all the words is known, the length of each

    @classmethod
    def of(cls, words: Sequence[str]) -> Self:
        """Return the shelves of words that are sorted and distinct."""
        lengths = bytes(map(len, words))
        by_length: dict[int, list[str]] = {length: [] for length in set(lengths)}
        for word, length in zip(words, lengths, strict=True):
            by_length[length].append(word)
        # A graph keeps its words as a tuple, so it can share one of these.
        filled = {length: tuple(by_length.pop(length)) for length in sorted(by_length)}
        shelves = cls(filled, filled.__getitem__)
        shelves._lengths_in_order = lengths
        return shelves

    def in_order(self) -> Iterator[str]:
        """Yield the words of every length, sorted."""
        if not self._lengths_in_order:
            return iter(sorted(chain.from_iterable(self[length] for length in self.lengths)))
        # Taking the next word from each shelf in turn is far quicker than sorting again.
        shelves = {length: iter(self[length]) for length in self.lengths}
        return map(next, map(shelves.__getitem__, self._lengths_in_order))

    @cached_property
    def english_share(self) -> float:
        """The share of the words that are in the bundled `large` tier, as far as it matters.

        A list over three times the size of that tier cannot be mostly English, and is given 0.
        """
        english = {length: bundled.sizes(length, "large", "us") for length in self.lengths}
        total = sum(len(self[length]) for length in self.lengths)
        if total == 0 or total > 3 * sum(map(len, english.values())):
            return 0
        return sum(len(english[n].keys() & self[n]) for n in self.lengths) / total

    def __missing__(self, length: int) -> Sequence[str]:
        if length not in self.lengths:
            return ()
        return self.setdefault(length, self.fill(length))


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
    choice: WordChoice = _UNNAMED_LIST  # the options that made it
    licence: str | None = None
    size_name: str | None = None  # what its ratings are called, if they are bundled sizes
    notes: tuple[Reason, ...] = ()  # how the files were read
    by_sound: ClassVar[bool] = False  # whether its lengths and links go by sound

    @property
    def tier(self) -> str | None:
        """Which bundled tier this is, or None for a user's list."""
        return self.choice.tier

    @property
    def spelling(self) -> str | None:
        """The spelling of the bundled English words, or None for any others."""
        return self.choice.spelling

    def lengths(self) -> list[int]:
        """Return the lengths that have words, in order."""
        return [length for length in self.shelves.lengths if self.shelves[length]]

    def words(self, *lengths: int) -> list[str]:
        """Return the words of the given lengths, or of every length, sorted."""
        chosen = checked_lengths(lengths)
        if not chosen:
            return list(self.shelves.in_order())
        return sorted(chain.from_iterable(self.shelves[length] for length in chosen))

    def matching(self, pattern: str) -> list[str]:
        """Return the words that fit a pattern such as "?a?e", in which ? is any one letter."""
        pattern = folded_pattern(pattern, self.letters)
        return fnmatch.filter(self.shelves[len(pattern)], pattern)

    def count(self, length: int) -> int:
        """Return how many words have this length."""
        return len(self.shelves[checked_number(length, "length", least=0)])

    def sounds_of(self, word: str) -> tuple[str, ...]:
        """Return a word's sounds: none if they are not known, or if these words go by letter."""
        return ()

    def by_letter(self) -> "Dictionary":
        """Return these words as they are spelt, with any left out for having no sounds."""
        return self

    def rule(self, allow: Iterable[str] = ()) -> Rule:
        """Return the rule that links these words, with the further moves to `allow`."""
        return rule_for(allow)

    def graph(self, *lengths: int, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph of one length or, if `allow` holds "resize", of several or all."""
        rule = self.rule(allow)
        chosen = checked_lengths(lengths) or self.lengths()
        if len(chosen) == 1:
            return rated_graph(self.shelves[chosen[0]], rule, self.ratings, self.letters)
        if not rule.resizes:
            raise InputError("mixed_sounds" if self.by_sound else "mixed_lengths", lengths=chosen)
        return rated_graph(self.words(*chosen), rule, self.ratings, self.letters)

    def graph_for(self, word: str, *, allow: Iterable[str] = ()) -> WordGraph:
        """Return the graph that holds every ladder from `word`. It is kept for next time."""
        rule = self.rule(allow)
        lengths = () if rule.resizes else (len(rule.key(folded_word(word, self.letters))) or 1,)
        if (lengths, rule) not in self._graphs:
            self._graphs[lengths, rule] = self.graph(*lengths, allow=rule.allow)
        return self._graphs[lengths, rule]

    def tier_of(self, word: str) -> str | None:
        """Return the smallest bundled tier that has the word: always None on a user's list."""
        word = folded_word(word, self.letters)
        return next((name for name in bundled.TIERS if word in self.tiers.get(name, ())), None)

    def larger_tiers(self) -> list["Dictionary"]:
        """Return the bundled tiers above this one, with the same house changes."""
        if self.tier is None:
            return []
        place = list(self.tiers).index(self.tier)
        return list(self.tiers.values())[place + 1 :]

    def vocabularies(self) -> dict[str, "Dictionary"]:
        """Return what a user may choose among, smallest first: every tier, or a list's parts."""
        if self.tiers:
            return dict(self.tiers)
        if self.everyday is None:
            return {"list": self}
        return {"everyday": self.everyday, "list": self}

    def widest(self) -> "Dictionary":
        """Return all that these words were chosen from: the `large` tier, or a list uncut."""
        if self.tiers:
            return self.tiers["large"]
        return self if self.uncut is None else self.uncut

    def for_children(self) -> "Dictionary":
        """Return the `child` tier, with the same house changes, or else these words themselves."""
        from doublets.dictionary.tiers import bundled_tiers

        if self.spelling is None:  # only the bundled English words have a spelling, or that tier
            return self
        return bundled_tiers(replace(self.choice, tier=CHILD), self.house, self.definitions)[CHILD]

    def rates(self, word: str) -> bool:
        """Say whether these ratings speak for a word. A tier's speak for any, listed or not."""
        return bool(self.tiers) or word in self

    def familiar_ratings(self) -> Ratings:
        """Return these words' ratings or, for an English list with no scores, the bundled ones."""
        from doublets.dictionary.tiers import english_tiers

        if self.ratings.scale is None and self.likely_language == "en":
            return english_tiers(HouseChanges())["standard"].ratings
        return self.ratings

    def definition(self, word: str) -> str | None:
        """Return a short definition: the list's own, or for English words the bundled one."""
        word = folded_word(word, self.letters)
        return self.definitions.get(word) or self.grammar.definition(word)

    def definitions_of(self, words: Iterable[str]) -> dict[str, str]:
        """Return those of some folded words that have a `definition`, each with it."""
        own = self.definitions.get
        bundled_definition = self.grammar.definition
        return {word: text for word in words if (text := own(word) or bundled_definition(word))}

    def rare_words(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return which of some folded words are listed but rare, each once."""
        return tuple(w for w in dict.fromkeys(words) if self.ratings.is_rare(w) and w in self)

    def is_inflection(self, word: str) -> bool:
        """Say whether a folded word is a plural, a past tense or the like."""
        return self.grammar.is_inflection(word)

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
    def likely_language(self) -> str | None:
        """The language that was given or, if none was, "en" for words that are mostly English."""
        if self.language is None and self.shelves.english_share > 1 / 2:
            return "en"
        return self.language

    @cached_property
    def grammar(self) -> "Grammar":
        """What is known of the words' meanings, bases and endings."""
        from doublets.dictionary.grammar import EnglishGrammar, Grammar

        kind = EnglishGrammar if self.likely_language == "en" else Grammar
        return kind(self if self.uncut is None else self.uncut)

    @cached_property
    def sha256(self) -> str:
        """The digest of the sorted words, a line each: of just what `doublets words` prints."""
        import hashlib

        total = hashlib.sha256()
        words = self.shelves.in_order()
        # A huge list is never held as one string.
        while some_words := list(islice(words, 4096)):
            total.update(("\n".join(some_words) + "\n").encode())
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
        word = folded_word(word, self.letters)
        words = self.shelves[len(word)]
        place = bisect_left(words, word)
        return place < len(words) and words[place] == word

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __len__(self) -> int:
        return sum(map(self.count, self.shelves.lengths))

    def __repr__(self) -> str:
        return f"<Dictionary: {self.name}, {counted(len(self), 'word')}>"


def checked_by_letter(dictionary: object) -> Dictionary:
    """Return a caller's dictionary, having refused one that links its words by sound."""
    found = checked(dictionary, Dictionary)
    if found.by_sound:
        raise InputError("letters_only")
    return found
