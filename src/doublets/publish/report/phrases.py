"""The turns of phrase that several findings share."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from doublets.publish.report.parts import Bar, Table
from doublets.text import listed, share

Key = TypeVar("Key")

MOVES = {
    "change": "changing one letter",
    "anagram": "rearranging the letters",
    "resize": "adding or removing one letter",
}

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def of_length(length: int) -> str:
    """Return the adjective for words of a length.

    >>> of_length(4), of_length(12)
    ('four-letter', '12-letter')
    """
    return f"{_NUMBERS[length - 1] if length <= len(_NUMBERS) else length}-letter"


def letter_at(position: int, length: int) -> str:
    """Return what a position, from 0, is called.

    >>> letter_at(0, 4), letter_at(3, 4), letter_at(10, 12)
    ('the first letter', 'the last letter', 'letter 11')
    """
    if position == length - 1:
        return "the last letter" if position else "the only letter"
    ordinals = _ORDINALS[position:]
    return f"the {ordinals[0]} letter" if ordinals else f"letter {position + 1}"


def moves_allowed(allow: Sequence[str]) -> str:
    """Return the ways to make a move, to follow "by"."""
    return ", or by ".join(MOVES[rule] for rule in ("change", *allow))


def agreeing(number: int, one: str, many: str) -> str:
    """Return a number with the words that agree with it.

    >>> agreeing(1, "word has", "words have"), agreeing(0, "word has", "words have")
    ('1 word has', 'no word has')
    """
    return f"{number:,} {one if number == 1 else many}" if number else f"no {one}"


def opening(text: str) -> str:
    """Return text as a sentence begins, with the case of the rest left alone."""
    return text[:1].upper() + text[1:]


def leaders(counts: Mapping[Key, float]) -> list[Key]:
    """Return every key that has the greatest count."""
    most = max(counts.values())
    return [key for key, count in counts.items() if count == most]


def sole_leader(counts: Mapping[str, int]) -> str:
    """Return the key with the greatest count, or nothing if there is a tie."""
    first, *others = leaders(counts)
    return "" if others else first


def shares(counts: Mapping[str, int]) -> list[Bar]:
    """Return a bar for each count, as a percentage of them all."""
    whole = sum(counts.values())
    return [Bar(label, 100 * n / whole, share(n, whole)) for label, n in counts.items()]


def share_table(caption: str, header: tuple[str, str], counts: Mapping[str, int]) -> Table:
    """Return the table of counts, each with its share of them all."""
    whole = sum(counts.values())
    rows = [(label, count, share(count, whole)) for label, count in counts.items()]
    return Table(caption, (*header, "Share"), "lrr", rows)


def lengths_named(lengths: Sequence[int]) -> str:
    """Return lengths in order as a phrase, with a run shortened.

    >>> lengths_named([2, 3, 4, 5]), lengths_named([4, 6]), lengths_named([1])
    ('2 to 5 letters', '4 and 6 letters', '1 letter')
    """
    is_run = len(lengths) > 2 and lengths[-1] - lengths[0] == len(lengths) - 1
    named = f"{lengths[0]} to {lengths[-1]}" if is_run else listed(map(str, lengths))
    return f"{named} letter{'s' * (lengths[-1] > 1)}"
