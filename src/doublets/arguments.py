"""Checks on what a caller passes, so that a wrong argument gets an InputError that names it."""

from collections.abc import Iterable
from operator import index
from typing import Any, TypeVar

from doublets.errors import InputError

T = TypeVar("T")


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
    is_table = getattr(values, "ndim", 1) != 1  # a DataFrame would give its column names
    if is_table or isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_argument(f"a list of {noun}s", values)
    return [item if isinstance(item, kind) else checked(item, kind, f"a {noun}") for item in values]


def checked_number(value: Any, name: str, least: int = 1) -> int:
    """Return the argument `name` as a whole number."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise InputError("wrong_number", name=name, least=least, given=value)
    return index(value)


def checked_flag(value: Any, name: str) -> bool:
    """Return the argument `name` as True or False. A NaN or a "no" must not pass for True."""
    if isinstance(value, str) or str(value) not in ("True", "False", "None", "1", "0"):
        raise wrong_argument(f"True or False as {name}", value)
    return bool(value)


def checked_choice(value: Any, name: str, choices: Iterable[str]) -> str:
    """Return the argument `name`, which is one of `choices`."""
    if not isinstance(value, str) or value not in choices:
        raise InputError("wrong_choice", name=name, given=value, choices=list(choices))
    return value
