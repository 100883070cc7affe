"""What counts as a move. A rule turns words into groups, so no kernel knows which is in play.

Changing one letter is always a move. `resize` (add or remove one letter) and `anagram`
(rearrange the letters) are moves only where they are allowed.
"""

from collections.abc import Iterable, Iterator, Sequence

from doublets.errors import InputError
from doublets.text import counted, listed


def deletions(word: str) -> set[str]:
    """Return what is left when one letter is taken out. TOO gives TO once, not twice."""
    return {word[:i] + word[i + 1 :] for i in range(len(word))}


def signature(word: str) -> str:
    """Return what a word shares with its anagrams alone: its letters in order."""
    return "".join(sorted(word))


def changed_positions(before: str, after: str) -> list[int]:
    """Return the positions, from 0, at which two words of one length differ."""
    return [i for i, (a, b) in enumerate(zip(before, after, strict=True)) if a != b]


def anagram_sets(words: Sequence[str]) -> dict[str, list[int]]:
    """Return the words that have each signature."""
    sets: dict[str, list[int]] = {}
    for number, word in enumerate(words):
        sets.setdefault(signature(word), []).append(number)
    return sets


def anagram_groups(words: Sequence[str]) -> Iterator[Sequence[int]]:
    """Yield each set of two or more anagrams."""
    return (members for members in anagram_sets(words).values() if len(members) > 1)


def resize_groups(words: Sequence[str]) -> Iterator[Sequence[int]]:
    """Yield a pair for each word and each word that it holds with one letter to spare."""
    numbers = {word: number for number, word in enumerate(words)}
    for number, word in enumerate(words):
        for shorter in sorted(numbers.keys() & deletions(word)):
            yield numbers[shorter], number


RULES = {"anagram": anagram_groups, "resize": resize_groups}


def rules_named(allow: Iterable[str] | str) -> tuple[str, ...]:
    """Return the rules in `allow`, sorted and without repeats."""
    names = {allow} if isinstance(allow, str) else set(allow)
    if unknown := sorted(names - RULES.keys()):
        raise InputError(f"There is no rule {unknown[0]!r}. The rules are {listed(RULES)}.")
    return tuple(sorted(names))


def rule_of(before: str, after: str) -> str | None:
    """Return the rule that makes this one move: "change", "resize", "anagram" or None."""
    if len(before) != len(after):
        shorter, longer = sorted((before, after), key=len)
        return "resize" if shorter in deletions(longer) else None
    if before == after:
        return None
    if len(changed_positions(before, after)) == 1:
        return "change"
    return "anagram" if signature(before) == signature(after) else None


def move_fault(before: str, after: str, allow: Sequence[str] = ()) -> str | None:
    """Return why going from one word to the next is not a move, or None if it is one.

    >>> move_fault("cot", "dog")
    'changes 2 letters, and a move changes one'
    """
    rule = rule_of(before, after)
    if rule == "change" or rule in allow:
        return None
    if rule == "anagram":
        return "rearranges the letters, which needs --allow anagram"
    if rule == "resize":
        verb = "adds" if len(after) > len(before) else "removes"
        return f"{verb} a letter, which needs --allow resize"
    if before == after:
        return "changes no letter"
    if len(before) != len(after):
        return f"goes from {counted(len(before), 'letter')} to {len(after)}, which is not one move"
    return f"changes {len(changed_positions(before, after))} letters, and a move changes one"
