"""Small tests on a sample of entries, from which the other stages tell one form from another."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from doublets.letters import fold
from doublets.text import printable

T = TypeVar("T")

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»", "`": "`"}


def bare(entry: str) -> str:
    """Return an entry without the spaces, quotes and commas around it.

    >>> bare(' "cold", '), bare("'tis")
    ('cold', "'tis")
    """
    entry = entry.strip().strip(" \t,;\u200c\u200d")
    if entry.startswith("**") and entry.endswith("**"):
        return entry.strip("*")
    if len(entry) > 2 and _QUOTES.get(entry[0]) == entry[-1]:
        return entry[1:-1].strip()
    return entry


def share(test: Callable[[T], object], items: Iterable[T]) -> float:
    """Return the fraction of `items` that pass `test`, or 0 if there are none."""
    results = [bool(test(item)) for item in items]
    return sum(results) / len(results) if results else 0.0


def variety(entries: Sequence[str]) -> float:
    """Return the fraction of `entries` that are distinct."""
    return len(set(map(fold, entries))) / len(entries) if entries else 0.0


def one_length(entries: Iterable[str]) -> bool:
    return len({len(fold(entry)) for entry in entries}) == 1


def are_aligned(heads: Sequence[str], others: Sequence[str]) -> bool:
    """Say whether rows open with words of one length that few of their other words have."""
    if len(heads) < 3 or not one_length(heads):
        return False
    return share(lambda other: one_length([heads[0], other]), others) < 0.4


def is_sorted(entries: Sequence[str]) -> bool:
    """Say whether `entries` are in any usual alphabetical order.

    >>> is_sorted(["été", "fête"]), is_sorted(["to", "and", "the"]), is_sorted(["b", "a"])
    (True, True, False)
    """
    orders = (str, fold, _unaccented, _length_first)
    return any(all(a <= b for a, b in pairwise(map(key, entries))) for key in orders)


def out_of_place(first: str, rest: Sequence[str]) -> bool:
    """Say whether `rest` is sorted, but for a few late additions, and `first` is not its first."""
    for key in (fold, _unaccented, _length_first):
        if share(lambda pair: pair[0] <= pair[1], pairwise(map(key, rest))) >= 0.95:
            return key(first) > key(rest[0])
    return False


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Say whether `first` breaks the order or the one length that `rest` keep."""
    odd_length = len(rest) > 2 and one_length(rest) and not one_length([first, rest[0]])
    return odd_length or (len(rest) > 2 and out_of_place(first, rest))


def case_of(entry: str) -> str:
    if entry.isupper():
        return "upper"
    return "title" if entry[:1].isupper() else "lower"


def odd_case(first: str, rest: Sequence[str]) -> bool:
    """Say whether `first` has capitals of a kind that hardly any of `rest` have."""
    case = case_of(first)
    return bool(rest) and share(lambda entry: case_of(entry) == case, rest) < 0.05


def quoted(entry: str) -> str:
    """Return a piece of the user's file, made short and safe for a message."""
    return f'"{printable(entry if len(entry) <= 40 else entry[:37] + "...")}"'


def _unaccented(entry: str) -> str:
    letters = unicodedata.normalize("NFD", entry.casefold())
    return "".join(filter(str.isalpha, letters))


def _length_first(entry: str) -> str:
    return f"{len(entry):9}{fold(entry)}"
