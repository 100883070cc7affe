"""Rule: what counts as a move. It turns words into groups, so no kernel knows which is in play.

>>> rule = rule_for(["resize"])
>>> rule.move("cold", "scold"), rule.move("cold", "clod"), rule.lower_bound("cat", "boats")
(Move(kind='add', position=0), None, 3)

Changing one letter is always a move. Each further rule adds its own moves to those of the rule
that it is built on, so rules combine by inheritance.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import ne
from typing import Literal, NamedTuple

from doublets.arguments import checked, checked_choice, checked_items
from doublets.errors import InputError
from doublets.kernels import kernels
from doublets.letters import fold, one_sigma, respelt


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
    """Sorted, distinct words, and the ways that rules look them up, each made on first use."""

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
        """The groups of words that differ in one letter, and the links at each position."""
        return kernels.pattern_groups(self.words)

    @cached_property
    def anagrams(self) -> Mapping[str, Sequence[int]]:
        """The words that have each signature."""
        found: dict[str, list[int]] = {}
        for number, word in enumerate(self.words):
            found.setdefault(signature(word), []).append(number)
        return found


class Rule:
    """Change one letter. `allow` names the rules that are added to that."""

    allow: tuple[str, ...] = ()
    resizes = False  # whether words of different lengths can link

    def groups(self, index: Index) -> kernels.Groups:
        """Return the sets of words that are all one move from each other."""
        patterns = index.patterns[0]
        if not (further := list(self.further_groups(index))):
            return patterns
        changes = [patterns.members(group) for group in range(len(patterns))]
        return kernels.Groups(len(index.words), changes + further)

    def further_groups(self, index: Index) -> Iterator[Sequence[int]]:
        """Yield the groups of the moves that do not change a letter."""
        yield from ()

    def neighbours(self, word: str, index: Index) -> set[str]:
        """Return the words of `index` that are one move from any string."""
        changed = {word[:i] + c + word[i + 1 :] for i in range(len(word)) for c in index.alphabet}
        return index.numbers.keys() & changed - {word}

    def move(self, before: str, after: str) -> Move | None:
        """Return the move that turns one word into the other, or None if no one move does."""
        return self._move(*_folded(before, after))

    def lower_bound(self, before: str, after: str) -> int:
        """Return moves that no ladder can beat, in any words. It is 1 just for words that link."""
        before, after = _folded(before, after)
        self.check_lengths(before, after)
        return self._bound(before, after)

    def check_lengths(self, word: str, other: str) -> None:
        """Refuse two words whose lengths no ladder could join."""
        if len(word) != len(other) and not self.resizes:
            lengths = {"length": len(word), "other_length": len(other)}
            raise InputError("lengths_differ", word=word, other=other, **lengths)

    def nearer(self, word: str, end: str, index: Index) -> list[str]:
        """Return the neighbours whose lower bound to `end` is less than the word's own."""
        if not self.allow:  # only a letter of the end can help, and that is much quicker to try
            made = (word[:i] + end[i] + word[i + 1 :] for i in changed_positions(word, end))
            return [other for other in made if other in index.numbers]
        bound = self._bound(word, end)
        return [w for w in self.neighbours(word, index) if self._bound(w, end) < bound]

    def _move(self, before: str, after: str) -> Move | None:
        positions = changed_positions(before, after) if len(before) == len(after) else []
        return Move("change", positions[0]) if len(positions) == 1 else None

    def _bound(self, before: str, after: str) -> int:
        return sum(map(ne, before, after))

    def __reduce__(self) -> tuple[object, ...]:
        return rule_for, (self.allow,)  # there is one of each, so that copies are equal

    def __repr__(self) -> str:
        return f"<Rule: {', '.join(('change', *self.allow))}>"


class Resize(Rule):
    """Add or remove one letter, too."""

    allow: tuple[str, ...] = ("resize",)
    resizes = True

    def further_groups(self, index: Index) -> Iterator[Sequence[int]]:
        yield from super().further_groups(index)
        numbers = index.numbers
        for number, word in enumerate(index.words):
            for shorter in sorted(numbers.keys() & deletions(word)):
                yield numbers[shorter], number

    def neighbours(self, word: str, index: Index) -> set[str]:
        longer = (word[:i] + c + word[i:] for i in range(len(word) + 1) for c in index.alphabet)
        resized = {*map(respelt, longer), *deletions(word)}
        return super().neighbours(word, index) | index.numbers.keys() & resized

    def _move(self, before: str, after: str) -> Move | None:
        shorter, longer = sorted((before, after), key=len)
        if len(shorter) + 1 != len(longer) or shorter not in deletions(longer):
            return super()._move(before, after)
        kept = one_sigma(shorter)
        position = next(
            i for i, letter in enumerate(one_sigma(longer)) if kept[i : i + 1] != letter
        )
        return Move("add" if longer == after else "remove", position)

    def _bound(self, before: str, after: str) -> int:
        from rapidfuzz.distance import Levenshtein

        return Levenshtein.distance(one_sigma(before), one_sigma(after))


class Anagram(Rule):
    """Rearrange the letters, too."""

    allow: tuple[str, ...] = ("anagram",)

    def further_groups(self, index: Index) -> Iterator[Sequence[int]]:
        yield from super().further_groups(index)
        yield from (members for members in index.anagrams.values() if len(members) > 1)

    def neighbours(self, word: str, index: Index) -> set[str]:
        rearranged = {index.words[number] for number in index.anagrams.get(signature(word), ())}
        return super().neighbours(word, index) | rearranged - {word}

    def _move(self, before: str, after: str) -> Move | None:
        if before != after and signature(before) == signature(after):
            return Move("anagram", None)
        return super()._move(before, after)

    def _bound(self, before: str, after: str) -> int:
        # A ladder that rearranges must still trade each letter that the words do not share.
        shared = (Counter(one_sigma(before)) & Counter(one_sigma(after))).total()
        return min(super()._bound(before, after), 1 + max(len(before), len(after)) - shared)


class AnagramAndResize(Anagram, Resize):
    """Every kind of move."""

    allow = ("anagram", "resize")


CHANGE, ANY_MOVE = Rule(), AnagramAndResize()
RULES = {rule.allow: rule for rule in (CHANGE, Resize(), Anagram(), ANY_MOVE)}


def rule_for(allow: Iterable[str] | str) -> Rule:
    """Return the rule that adds those named to changing a letter."""
    names = [allow] if isinstance(allow, str) else checked_items(allow, str, "rule")
    return RULES[tuple(sorted({checked_choice(name, "rule", ANY_MOVE.allow) for name in names}))]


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
    """Return what a word shares with its anagrams alone: its letters in order."""
    return "".join(sorted(one_sigma(word)))


def _folded(before: str, after: str) -> tuple[str, str]:
    return fold(checked(before, str, "a word")), fold(checked(after, str, "a word"))
