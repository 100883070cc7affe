"""The house file, doublets.toml, in which an editor says once which words, schedule and site.

A key is the name of a command's option, with _ for -. A path is relative to the file.
"""

import os
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from doublets.arguments import checked, checked_number, wrong_argument
from doublets.dictionary.choice import FILE_OPTIONS, HOUSE_CHANGES, OPTIONS, WordChoice
from doublets.dictionary.sources import split_column
from doublets.errors import InputError
from doublets.files import Target, errors_naming, path_name, read_file
from doublets.messages.reasons import Reason
from doublets.site_settings import SiteSettings

MAX_BYTES = 2**20

_TOP = ""  # stands for a table's name, where a key is in none
# The two options that the command names differently from the library.
_RENAMED = {"path": "words", "capitalized": "no_capitalized"}
# The two keys of [site] that the library names differently.
_SITE_RENAMED = {"length": "lengths", "no_daily": "daily"}


@dataclass(frozen=True)
class HouseFile:
    """What a house file says."""

    words: WordChoice = field(default_factory=WordChoice)
    schedule: str | None = None
    site: SiteSettings = field(default_factory=SiteSettings)


def read_house_file(path: Target = "doublets.toml") -> HouseFile:
    """Return a house file, having refused any unknown key or wrong value by name."""
    name = path_name(path)
    document = _parsed(name)
    folder = os.path.dirname(name)
    top = _checked_table(name, _TOP, document, folder)
    words = _checked_table(name, "dictionary", top.get("dictionary", {}), folder)
    site = _checked_table(name, "site", top.get("site", {}), folder)
    if "words" in words and "tier" in words:
        raise _wrong_value(name, "dictionary", "tier", InputError("house_words_and_tier"))
    choice = WordChoice()
    for option in words.values():
        choice = WordChoice(**choice.chosen(), **option.chosen())
    settings = {_SITE_RENAMED.get(key, key): value for key, value in site.items()}
    return HouseFile(choice, top.get("schedule"), SiteSettings(**settings))


def _parsed(name: str) -> dict[str, Any]:
    content = read_file(name, MAX_BYTES)
    with errors_naming(name):
        try:
            return tomllib.loads(content.decode("utf-8-sig"))
        except UnicodeError:
            raise InputError("house_not_utf8") from None
        except tomllib.TOMLDecodeError as error:
            raise InputError("house_not_toml", cause=str(error)) from None


def _checked_table(name: str, table: str, given: dict[str, Any], folder: str) -> dict[str, Any]:
    """Return a table's values, each as its key's reader gives it."""
    found = {}
    for key, value in given.items():
        if key not in _KEYS[table]:
            advice = _key_advice(table, key)
            raise InputError("house_unknown_key", name=name, key=_shown(table, key), advice=advice)
        try:
            found[key] = _KEYS[table][key](value, folder)
        except InputError as error:
            raise _wrong_value(name, table, key, error) from None
    return found


def _wrong_value(name: str, table: str, key: str, error: InputError) -> InputError:
    advice = None
    if near := get_close_matches(str(error.fields.get("given")), error.fields.get("choices", ())):
        advice = Reason("house_value_suggested", value=near[0])
    key = _shown(table, key)
    return InputError("house_wrong_value", name=name, key=key, cause=error.reason, advice=advice)


def _key_advice(table: str, key: str) -> Reason:
    """Say where a key belongs, or which key was meant, or else which keys there are."""
    table_of = {known: each for each, keys in _KEYS.items() for known in keys}
    if key in table_of:
        return Reason("house_key_belongs", place=_place(table_of[key]))
    if near := get_close_matches(key.lower(), table_of):
        return Reason("house_key_suggested", key=near[0], place=_place(table_of[near[0]]))
    return Reason("house_keys_known", place=_place(table), keys=list(_KEYS[table]))


def _place(table: str) -> Reason:
    return Reason("house_at_top") if table == _TOP else Reason("house_under", table=table)


def _shown(table: str, key: str) -> str:
    return key if table == _TOP else f"{table}.{key}"


# A reader checks one key's value. It is also given the file's folder, for the sake of paths.
Reader = Callable[[Any, str], Any]


def _text(value: Any, _folder: str) -> str:
    return checked(value, str, "text in quotation marks")


def _flag(value: Any, _folder: str) -> bool:
    return checked(value, bool, "true or false, without quotation marks")


def _file(value: Any, folder: str) -> str:
    if not isinstance(value, str) or not value or "\0" in value:
        raise wrong_argument("the path of a file, in quotation marks", value)
    return os.path.join(folder, os.path.expanduser(value))


def _word_file(value: Any, folder: str) -> str:
    path = _file(value, folder)
    if not os.path.exists(split_column(path)[0]):
        raise InputError("house_file_missing", path=path)
    return path


def _one_or_more(value: Any) -> Iterable[Any]:
    return value if isinstance(value, list) else [value]


def _lengths(value: Any, _folder: str) -> tuple[int, ...]:
    return tuple(checked_number(length, "length") for length in _one_or_more(value))


def _names(value: Any, folder: str) -> list[str]:
    return [_text(name, folder) for name in _one_or_more(value)]


def _opposite_flag(value: Any, folder: str) -> bool:
    return not _flag(value, folder)


def _site_setting(name: str, reader: Reader) -> Reader:
    """Return a reader that also checks its value as one of a site's settings."""

    def read(value: Any, folder: str) -> Any:
        return getattr(SiteSettings(**{name: reader(value, folder)}), name)

    return read


def _table(name: str) -> Reader:
    def read(value: Any, _folder: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise InputError("house_not_a_table", table=name)
        return value

    return read


def _dictionary_option(name: str) -> Reader:
    """Return the reader of one option of `load`. It gives a choice of just that option."""

    def read(value: Any, folder: str) -> WordChoice:
        if name in HOUSE_CHANGES:
            value = [_word_file(path, folder) for path in _one_or_more(value)]
        elif name in FILE_OPTIONS:
            value = _word_file(value, folder)
        elif name == "capitalized":
            value = not _flag(value, folder)
        elif name in ("ignore_accents", "by_sound"):
            value = _flag(value, folder)
        elif name in ("tier", "spelling"):
            value = _text(value, folder).lower()
        return WordChoice(**{name: value})

    return read


_KEYS: Mapping[str, Mapping[str, Reader]] = {
    _TOP: {"schedule": _file, "dictionary": _table("dictionary"), "site": _table("site")},
    "dictionary": {_RENAMED.get(name, name): _dictionary_option(name) for name in OPTIONS},
    "site": {
        "title": _site_setting("title", _text),
        "url": _site_setting("url", _text),
        "length": _lengths,
        "no_daily": _opposite_flag,
        "pages": _site_setting("pages", _names),
        "logo": _file,
        "colour": _site_setting("colour", _text),
        "home": _site_setting("home", _text),
        "css": _file,
    },
}
