"""Rule: what counts as a move. It turns words into groups, so the kernels need know no rule.

>>> rule = rule_for(["resize"])
>>> rule.move("cold", "scold"), rule.move("cold", "clod"), rule.lower_bound("cat", "boats")
(Move(kind='add', position=0), None, 3)

Changing one letter is always a move. Each further rule adds its own moves to those of the rule
that it is built on, so rules combine by inheritance.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from operator import ne
from typing import Literal, NamedTuple

from doublets.arguments import checked, checked_choice, checked_items
from doublets.errors import InputError
from doublets.kernels import kernels
from doublets.letters import fold, respelt, without_finals


class Move(NamedTuple):
    """What a move does, and where: the position, from 0, in the longer of its two words."""

    kind: Literal["change", "add", "remove", "anagram"]
    position: int | None

    @property
    def rule(self) -> str:
        """The name of the rule that allows the move."""
        return "resize" if self.kind in ("add", "remove") else self.kind

    @property
    def new_position(self) -> int | None:
        """Where the move brings a letter in: None if it removes one, or only rearranges."""
        return None if self.kind == "remove" else self.position


class Index:
    """Sorted, distinct words, with the tables that rules need. Each is made on first use."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each word's number: its place in `words`."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in order."""
        return "".join(sorted(set("".join(self.words))))

    @cached_property
    def patterns(self) -> tuple[kernels.Groups, Sequence[int]]:
        """The groups of words that differ in one letter, and how many links each position has."""
        return kernels.pattern_groups(self.words)

    @cached_property
    def without_finals(self) -> Sequence[str]:
        """The words with no final forms, for the moves in which a letter changes its place."""
        if all(map(str.isascii, self.words)):
            return self.words
        return [without_finals(word) for word in self.words]

    @cached_property
    def anagrams(self) -> Mapping[str, Sequence[int]]:
        """The numbers of the words that have each `signature`."""
        found: dict[str, list[int]] = {}
        for number, word in enumerate(self.words):
            found.setdefault(signature(word), []).append(number)
        return found


class Rule:
    """Change one letter. `allow` names the rules that are added to that."""

    allow: tuple[str, ...] = ()
    resizes = False  # whether words of different lengths can link
    by_sound = False  # whether a move changes a sound, and not a letter

    @property
    def unit(self) -> str:
        """What a move changes: a "letter" or a "sound"."""
        return "sound" if self.by_sound else "letter"

    def key(self, word: str) -> str:
        """Return what moves work on in a folded word: a code point for each of its units."""
        return word

    def units(self, word: str) -> Sequence[str]:
        """Return a folded word's letters, or its sounds."""
        return word

    def keys(self, words: Sequence[str]) -> Sequence[str]:
        """Return the key of each word."""
        return words

    def links_by_position(self, index: Index) -> Sequence[int]:
        """Return how many links change each position."""
        _, links = index.patterns
        return links

    def groups(self, index: Index) -> kernels.Groups:
        """Return the sets of words that are all one move from each other."""
        patterns, _ = index.patterns
        return patterns

    def neighbours(self, word: str, index: Index) -> set[str]:
        """Return the words of `index` that are one move from any string."""
        changed = {
            word[:i] + letter + word[i + 1 :] for i in range(len(word)) for letter in index.alphabet
        }
        changed.discard(word)
        return index.numbers.keys() & changed

    def move(self, before: str, after: str) -> Move | None:
        """Return the move that turns one word into the other, or None if no one move does."""
        return self._move(*_folded(before, after))

    def lower_bound(self, before: str, after: str) -> int:
        """Return a number of moves that no ladder between two words can beat, in any dictionary.

        It is 1 if the words link, and only then.
        """
        before, after = _folded(before, after)
        self.check_lengths(before, after)
        return self._bound(before, after)

    def check_lengths(self, word: str, other: str) -> None:
        """Refuse two words whose lengths no ladder could join."""
        if len(word) != len(other) and not self.resizes:
            raise InputError(
                "lengths_differ", word=word, other=other, length=len(word), other_length=len(other)
            )

    def nearer(self, word: str, end: str, others: Iterable[str]) -> list[str]:
        """Return those of some folded words whose lower bound to `end` is less than the word's."""
        bound = self._bound(word, end)
        return [other for other in others if self._bound(other, end) < bound]

    def _move(self, before: str, after: str) -> Move | None:
        if len(before) != len(after):
            return None
        positions = changed_positions(before, after)
        return Move("change", positions[0]) if len(positions) == 1 else None

    def _bound(self, before: str, after: str) -> int:
        return sum(map(ne, before, after))

    def __reduce__(self) -> tuple[object, ...]:
        # Rules compare by identity, so unpickling must give back the one in RULES.
        return rule_for, (self.allow,)

    def __repr__(self) -> str:
        return f"<Rule: {', '.join(('change', *self.allow))}>"


class Resize(Rule):
    """Add or remove one letter, too."""

    allow: tuple[str, ...] = ("resize",)
    resizes = True

    def groups(self, index: Index) -> kernels.Groups:
        return kernels.with_resizes(super().groups(index), index.without_finals)

    def neighbours(self, word: str, index: Index) -> set[str]:
        gaps = range(len(word) + 1)
        longer = {respelt(word[:i] + letter + word[i:]) for i in gaps for letter in index.alphabet}
        resized = index.numbers.keys() & (longer | deletions(word))
        return super().neighbours(word, index) | resized

    def _move(self, before: str, after: str) -> Move | None:
        shorter, longer = sorted((before, after), key=len)
        if len(shorter) + 1 != len(longer) or shorter not in deletions(longer):
            return super()._move(before, after)
        # The odd letter is where the words first differ, or else it is the last.
        differences = changed_positions(without_finals(shorter), without_finals(longer[:-1]))
        position = differences[0] if differences else len(shorter)
        return Move("add" if longer == after else "remove", position)

    def _bound(self, before: str, after: str) -> int:
        from rapidfuzz.distance import Levenshtein

        return Levenshtein.distance(without_finals(before), without_finals(after))


class Anagram(Rule):
    """Rearrange the letters, too."""

    allow: tuple[str, ...] = ("anagram",)

    def groups(self, index: Index) -> kernels.Groups:
        return kernels.with_anagrams(super().groups(index), index.without_finals)

    def neighbours(self, word: str, index: Index) -> set[str]:
        rearranged = {index.words[number] for number in index.anagrams.get(signature(word), ())}
        return super().neighbours(word, index) | (rearranged - {word})

    def _move(self, before: str, after: str) -> Move | None:
        if before != after and signature(before) == signature(after):
            return Move("anagram", None)
        return super()._move(before, after)

    def _bound(self, before: str, after: str) -> int:
        # A ladder that rearranges takes a move for that, and one for each letter not shared.
        shared = (Counter(without_finals(before)) & Counter(without_finals(after))).total()
        unshared = max(len(before), len(after)) - shared
        return min(super()._bound(before, after), 1 + unshared)


class AnagramAndResize(Anagram, Resize):
    """Every kind of move."""

    allow = ("anagram", "resize")


CHANGE = Rule()
ANY_MOVE = AnagramAndResize()
RULES = {rule.allow: rule for rule in (CHANGE, Resize(), Anagram(), ANY_MOVE)}


def rule_for(allow: Iterable[str] | str) -> Rule:
    """Return the rule that allows the named moves, as well as changing a letter."""
    names = [allow] if isinstance(allow, str) else checked_items(allow, str, "rule")
    chosen = {checked_choice(name, "rule", ANY_MOVE.allow) for name in names}
    return RULES[tuple(sorted(chosen))]


def new_letter(before: str, after: str) -> int | None:
    """Return the position of the letter that a move of any kind brings in, if there is one."""
    move = ANY_MOVE.move(before, after)
    return move.new_position if move else None


def changed_positions(before: str, after: str) -> list[int]:
    """Return the positions, from 0, at which two words of one length differ."""
    return [i for i, (a, b) in enumerate(zip(before, after, strict=True)) if a != b]


def deletions(word: str) -> set[str]:
    """Return what is left when one letter is taken out. TOO gives TO once, not twice."""
    left = {word[:i] + word[i + 1 :] for i in range(len(word))}
    return left if word.isascii() else set(map(respelt, left))


def signature(word: str) -> str:
    """Return a word's letters, sorted. Two words are anagrams if their signatures are equal."""
    return "".join(sorted(without_finals(word)))


def _folded(before: str, after: str) -> tuple[str, str]:
    return fold(checked(before, str, "a word")), fold(checked(after, str, "a word"))
