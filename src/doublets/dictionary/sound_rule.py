"""BySound: any rule, applied to the keys of words and not to their spellings.

>>> from doublets.dictionary.sounds import bundled_sounds
>>> from doublets.rules import CHANGE
>>> rule = BySound(CHANGE, bundled_sounds())
>>> rule.move("knight", "bite"), rule.move("knight", "night"), rule.move("does", "toes")
(Move(kind='change', position=0), None, None)

Homophones share a key. They have the same neighbours, and do not link to each other.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb
from weakref import WeakKeyDictionary

from doublets.dictionary.sounds import Sounds
from doublets.errors import InputError
from doublets.kernels import kernels
from doublets.rules import Index, Move, Rule

Homophones = Sequence[int]  # the numbers of the words that share a key


class KeyIndex(Index):
    """The distinct keys of some words. `homophones` has the words of each key in turn."""

    def __init__(self, keys: Sequence[str]) -> None:
        words_of: dict[str, list[int]] = {}
        for number, key in enumerate(keys):
            words_of.setdefault(key, []).append(number)
        super().__init__(sorted(words_of))
        self.homophones: Sequence[Homophones] = [words_of[key] for key in self.words]


class BySound(Rule):
    """The moves of `base`, made on sounds. A word whose sounds are not known makes no move."""

    by_sound = True

    def __init__(self, base: Rule, sounds: Sounds) -> None:
        self.base = base
        self.sounds = sounds
        self.allow = base.allow
        self.resizes = base.resizes
        self._key_indexes: WeakKeyDictionary[Index, KeyIndex] = WeakKeyDictionary()

    def key(self, word: str) -> str:
        return self.sounds.key(word)

    def units(self, word: str) -> Sequence[str]:
        return self.sounds.of(word)

    def keys(self, words: Sequence[str]) -> Sequence[str]:
        return list(map(self.sounds.key, words))

    def links_by_position(self, index: Index) -> Sequence[int]:
        # Two words differ at just one position if they match without it, and are not homophones.
        keys = self.keys(index.words)
        return [
            equal_pairs([key[:position] + key[position + 1 :] for key in keys]) - equal_pairs(keys)
            for position in range(len(keys[0]))
        ]

    def groups(self, index: Index) -> kernels.Groups:
        keys = self._key_index(index)
        of_keys = self.base.groups(keys)
        groups: list[Sequence[int]] = []
        for members in map(of_keys.members, range(len(of_keys))):
            groups += _groups_of_words([keys.homophones[key] for key in members])
        return kernels.Groups(len(index.words), groups)

    def neighbours(self, word: str, index: Index) -> set[str]:
        return self.neighbours_of_key(self.key(word), index)

    def neighbours_of_key(self, key: str, index: Index) -> set[str]:
        """Return the words of `index` that are one move from a key, which no word need have."""
        if not key:
            return set()
        keys = self._key_index(index)
        near = (keys.numbers[other] for other in self.base.neighbours(key, keys))
        return {index.words[word] for other in near for word in keys.homophones[other]}

    def check_lengths(self, word: str, other: str) -> None:
        length = len(self.key(word))
        other_length = len(self.key(other))
        if length and other_length and length != other_length and not self.resizes:
            raise InputError(
                "sound_lengths_differ",
                word=word,
                other=other,
                length=length,
                other_length=other_length,
            )

    def _move(self, before: str, after: str) -> Move | None:
        if not (self.key(before) and self.key(after)):
            return None
        return self.base._move(self.key(before), self.key(after))

    def _bound(self, before: str, after: str) -> int:
        if before != after and self.key(before) == self.key(after):
            return 2  # from a word to its homophone, by way of a neighbour
        return self.base._bound(self.key(before), self.key(after))

    def _key_index(self, index: Index) -> KeyIndex:
        if index not in self._key_indexes:
            self._key_indexes[index] = KeyIndex(self.keys(index.words))
        return self._key_indexes[index]

    def __reduce__(self) -> tuple[object, ...]:
        return BySound, (self.base, self.sounds)

    def __repr__(self) -> str:
        return f"<Rule: {', '.join(('change', *self.allow))}, by sound>"


def equal_pairs(keys: Sequence[str]) -> int:
    """Return how many pairs of these keys are the same."""
    return sum(comb(times, 2) for times in Counter(keys).values() if times > 1)


def _groups_of_words(members: list[Homophones]) -> Iterator[Sequence[int]]:
    """Yield groups that link each word to the words of every other key, and share no link.

    One group has each key's first word. Each link of a later homophone is a group of two.
    """
    linked = [words[0] for words in members]
    yield tuple(linked)
    for words in members:
        if len(words) > 1:
            others = [word for word in linked if word != words[0]]
            yield from product(words[1:], others)
            linked += words[1:]
