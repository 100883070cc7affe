"""Checks on what a caller passes, so that a wrong argument gets an InputError that names it.

They belong in the public functions and methods. Code that those call trusts its arguments.
"""

import os
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import islice
from operator import index
from typing import IO, Any, TypeGuard, TypeVar

from doublets.errors import InputError

T = TypeVar("T")
File = str | os.PathLike[str] | IO[str] | IO[bytes]

MAX_ITEMS = 10_000_000  # in any collection that a caller gives, which may be endless
_LONGEST_SHOWN = 40  # an error gives only the type of a value whose repr is longer


def wrong_argument(wanted: str, given: object) -> InputError:
    """Return the error for a value that is not what is `wanted`."""
    shown = repr(given)
    if len(shown) > _LONGEST_SHOWN or "\n" in shown or shown.startswith("<"):
        shown = f"a {type(given).__name__}"
    return InputError("wrong_argument", wanted=wanted, given=shown)


def checked(value: Any, kind: type[T], wanted: str = "") -> T:
    """Return a value that is of a `kind`."""
    if not isinstance(value, kind):
        raise wrong_argument(wanted or f"a {kind.__name__}", value)
    return value


def checked_items(values: Iterable[Any], kind: type[T], noun: str) -> list[T]:
    """Return a collection's items, each of a `kind`. A string is not a collection of letters."""
    is_text = isinstance(values, str | bytes)
    is_data_frame = hasattr(type(values), "columns")  # iterating one gives its column names
    is_numpy_scalar = getattr(values, "ndim", 1) == 0  # it passes for iterable, but is not
    if is_text or is_data_frame or is_numpy_scalar or not isinstance(values, Iterable):
        raise wrong_argument(f"a list of {noun}s", values)
    items = list(islice(values, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise InputError("too_many_items", noun=noun, limit=MAX_ITEMS)
    for item in items:
        if not isinstance(item, kind):
            raise wrong_argument(f"a {noun}", item)
    return items


def checked_pair(pair: Any) -> list[str]:
    """Return a start and an end.

    A set has no order, so its words are sorted. A mapping is refused, since it would give its keys.
    """
    is_pair = hasattr(pair, "__len__") and not isinstance(pair, str | Mapping) and len(pair) == 2
    if not is_pair:
        raise wrong_argument('each pair as two words, such as ("cold", "warm")', pair)
    words = [checked(word, str, "a word") for word in pair]
    return sorted(words) if isinstance(pair, Set) else words


def checked_text(value: Any, wanted: str) -> str:
    """Return text that may be left out, or "" for None."""
    return "" if value is None else checked(value, str, wanted)


def checked_number(value: Any, name: str, least: int = 1) -> int:
    """Return the argument `name` as a whole number."""
    with suppress(TypeError):
        number = index(value)  # this takes NumPy's whole numbers too, and no float
        if number >= least and not isinstance(value, bool):
            return number
    raise InputError("wrong_number", name=name, least=least, given=value)


def optional_number(value: Any, name: str, least: int = 1) -> int | None:
    """Return the argument `name` as a whole number, unless it is None."""
    return None if value is None else checked_number(value, name, least)


def checked_lengths(lengths: Iterable[Any]) -> list[int]:
    """Return lengths in order, each once."""
    given = checked_items(lengths, object, "length")
    return sorted({checked_number(length, "length") for length in given})


def check_flags(**flags: Any) -> None:
    """Refuse an argument that is not True, False or None. A NaN or "no" would pass for True."""
    for name, value in flags.items():
        # Comparing as text admits NumPy's booleans, and never asks pandas.NA whether it is true.
        if isinstance(value, str) or str(value) not in ("True", "False", "None", "1", "0"):
            raise wrong_argument(f"True or False as {name}", value)


def is_file(value: object) -> TypeGuard[File]:
    """Say whether a value is a path or an open file."""
    return isinstance(value, str | os.PathLike) or callable(getattr(value, "read", None))


def checked_choice(value: Any, name: str, choices: Iterable[str]) -> str:
    """Return the argument `name`, which is one of `choices`."""
    if not isinstance(value, str) or value not in choices:
        raise InputError("wrong_choice", name=name, given=value, choices=list(choices))
    return value
