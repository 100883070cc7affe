"""The words as the browser gets them: a file for each length, and definitions in small parts.

A length's file holds the words of every vocabulary once, in code point order. Each has a rating:
the sets that it is in, as bits, its rarity, and what hints add to that. static/words/graph.js
reads it.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.publish.maps import WordMap, word_map
from doublets.puzzles.board import PuzzleWords

DEFINITIONS_PER_FILE = 500
# The most words that the explorer's map draws. It zooms, so it takes more than a report's map.
MOST_MAPPED = 15_000
# The characters that stand for the numbers 0 to 78 in a word file: "0" to "~".
_DIGITS = "".join(map(chr, range(ord("0"), ord("~") + 1)))


class Lexicon:
    """Every word of a site: the game's `words`, and the vocabularies that a visitor may choose."""

    def __init__(self, words: PuzzleWords) -> None:
        self.words = words
        self._maps: dict[int | None, WordMap] = {}  # those drawn for the report, by length

    @cached_property
    def dictionaries(self) -> Mapping[str, Dictionary]:
        """The vocabularies: the tiers or the publisher's list, then any other accepted words."""
        whole = self.words.dictionary
        accepted = self.words.accepted
        found = whole.vocabularies()
        widest = list(found.values())[-1]
        if accepted is not widest and len(accepted) > len(whole):
            found["accepted"] = accepted
        return found

    @property
    def usual(self) -> str:
        """The vocabulary that the solver begins with, and that the report measures."""
        tier = self.words.dictionary.tier
        if tier == "common":
            return "standard"
        return tier or "list"

    def lengths(self) -> list[int]:
        """Return the lengths at which any vocabulary has words."""
        return sorted({n for each in self.dictionaries.values() for n in each.lengths()})

    def count(self, length: int) -> int:
        """Return how many words of this length the largest vocabulary has."""
        return max(each.count(length) for each in self.dictionaries.values())

    def files(self, length: int) -> Iterator[tuple[str, bytes]]:
        """Yield the name and content of a length's word file and its definitions."""
        sets = self._sets(length)
        listed = sorted(set[str]().union(*sets.values()))
        yield f"{length}.json", compact_json(self._word_file(listed, sets))
        definitions = self._definitions(listed)
        if any(definitions):
            for part, first in enumerate(range(0, len(listed), DEFINITIONS_PER_FILE)):
                texts = self._masked(definitions[first : first + DEFINITIONS_PER_FILE])
                yield f"{length}/{part}.json", compact_json(texts)

    def draw_for_report(self, graph: WordGraph) -> WordMap:
        """Return the map of a length of the usual vocabulary, and keep it for the explorer."""
        self._maps[graph.length] = word_map(graph)
        return self._maps[graph.length]

    def map_file(self, length: int) -> bytes:
        """Return the explorer's map of a length."""
        layout = self._maps.get(length)
        if layout is None or layout.words_to_a_dot > 1:
            layout = word_map(self.dictionaries[self.usual].graph(length), MOST_MAPPED)
        return compact_json(layout._asdict())

    def _definitions(self, listed: Sequence[str]) -> list[str]:
        """Return each word's definition, or "" if it has none or is blocked."""
        words = self.words
        blocked = words.answers.ratings.labels.blocked
        shown = [word for word in listed if word not in blocked]
        found = words.answers.definitions_of(shown)
        found |= words.accepted.definitions_of(word for word in shown if word not in found)
        return [found.get(word, "") for word in listed]

    def _masked(self, definitions: list[str]) -> list[str]:
        """Return definitions with dots for any veiled word, which few files have."""
        letters = self.words.letters
        veiled = self.words.answers.ratings.veiled
        if veiled.isdisjoint(letters.words_in("\n".join(definitions))):
            return definitions
        return [letters.masked(definition, veiled) for definition in definitions]

    def _sets(self, length: int) -> dict[str, Collection[str]]:
        """Return, by name, each set of words that the browser must tell apart."""
        board = self.words.board(length)
        sets: dict[str, Collection[str]] = {
            name: set(each.words(length)) for name, each in self.dictionaries.items()
        }
        sets |= {"accepted": board.accepted.words, "answer": board.answers.words}
        every = set[str]().union(*sets.values())
        labels = board.answers.ratings.labels
        whole = self.words.dictionary
        rated = set(filter(whole.rates, every))
        rare = whole.ratings.rare_among(rated)
        rare |= self.words.accepted.ratings.rare_among(every - rated)
        return sets | {
            "blocked": every & labels.blocked,
            "sensitive": (every & labels.sensitive) - labels.blocked,
            "veiled": every & self.words.answers.ratings.veiled,
            "rare": rare,
        }

    def _word_file(self, listed: list[str], sets: Mapping[str, Collection[str]]) -> object:
        """Return a word file. Words share few ratings, so each is listed once, and numbered."""
        hint_ratings = self.words.board(len(listed[0])).accepted.ratings
        whole = self.words.dictionary
        bits = dict.fromkeys(listed, 0)
        for bit, members in enumerate(sets.values()):
            for word in members:
                bits[word] |= 1 << bit
        _, own_rarities = whole.ratings.costs(listed)
        _, hint_rarities = hint_ratings.costs(listed)
        rated = []
        for word, own_rarity, hint_rarity in zip(listed, own_rarities, hint_rarities, strict=True):
            rarity = own_rarity if whole.rates(word) else hint_rarity
            rated.append((bits[word], rarity, hint_rarity - rarity))
        ratings = sorted(set(rated))
        number_of = {rating: number for number, rating in enumerate(ratings)}
        numbers = [number_of[rating] for rating in rated]
        # A string with a character for each number is smaller than a list of them.
        fits_a_string = len(ratings) <= len(_DIGITS)
        return {
            "words": packed(listed),
            "sets": list(sets),
            "ratings": ratings,
            "ratingOf": "".join(_DIGITS[n] for n in numbers) if fits_a_string else numbers,
        }


def packed(words: Sequence[str]) -> str:
    """Return sorted, distinct words of one length as a short string.

    Each word is written without the letters at its start that it shares with the word before.

    >>> packed(["cold", "cord", "core"])
    'cold rd e'
    """
    endings = list(words[:1])
    for previous, word in pairwise(words):
        shared = 0
        while word[shared] == previous[shared]:
            shared += 1
        endings.append(word[shared:])
    return " ".join(endings)


def compact_json(value: object) -> bytes:
    """Return JSON in UTF-8, with no spaces."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")  # a list's JSON may hold half a surrogate pair
