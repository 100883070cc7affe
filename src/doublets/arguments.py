"""Checks on what a caller passes, so that a wrong argument gets an InputError that names it."""

import os
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from operator import index
from typing import IO, Any, TypeGuard, TypeVar

from doublets.errors import InputError

T = TypeVar("T")
File = str | os.PathLike[str] | IO[str] | IO[bytes]


def wrong_argument(wanted: str, given: object) -> InputError:
    """Return the error for a value that is not what is `wanted`."""
    shown = repr(given)
    is_brief = len(shown) <= 40 and "\n" not in shown and not shown.startswith("<")
    kind = f"a {type(given).__name__}"
    return InputError("wrong_argument", wanted=wanted, given=shown if is_brief else kind)


def checked(value: Any, kind: type[T], wanted: str = "") -> T:
    """Return a value that is of a `kind`."""
    if not isinstance(value, kind):
        raise wrong_argument(wanted or f"a {kind.__name__}", value)
    return value


def checked_items(values: Iterable[Any], kind: type[T], noun: str) -> list[T]:
    """Return a collection's items, each of a `kind`. A string is not a collection of letters."""
    # A DataFrame would give its column names, and NumPy's single values only claim to iterate.
    is_odd = hasattr(type(values), "columns") or getattr(values, "ndim", 1) == 0
    if is_odd or isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_argument(f"a list of {noun}s", values)
    return [item if isinstance(item, kind) else checked(item, kind, f"a {noun}") for item in values]


def checked_pair(pair: Any) -> list[str]:
    """Return a start and an end. A set's are sorted, and a mapping is refused, as it gives keys."""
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
        if not isinstance(value, bool) and (number := index(value)) >= least:
            return number
    raise InputError("wrong_number", name=name, least=least, given=value)


def optional_number(value: Any, name: str, least: int = 1) -> int | None:
    """Return the argument `name` as a whole number, unless it is None."""
    return None if value is None else checked_number(value, name, least)


def checked_lengths(lengths: Iterable[Any]) -> list[int]:
    """Return lengths in order, each once."""
    return sorted({checked_number(n, "length") for n in checked_items(lengths, object, "length")})


def check_flags(**flags: Any) -> None:
    """Refuse an argument that is not True, False or None. A NaN or "no" would pass for True."""
    for name, value in flags.items():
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
