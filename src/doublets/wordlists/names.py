"""What the name of a column, sheet or JSON key says that it holds. The names are in names.toml."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from doublets.letters import fold

# Roles, which are the keys under [roles] in names.toml.
OF_WORDS = ("word", "entry")
OF_SCORES = ("count", "score", "rank")

_NAMES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_FILLERS = _NAMES["fillers"].split()
LONE_HEADERS = _NAMES["lone_headers"].split()
_OF_SOUNDS = frozenset(_NAMES["of_sounds"].split())
ROLE_OF = {name: role for role, names in _NAMES["roles"].items() for name in names.split()}

_CAMEL_CASE_JOIN = re.compile("(?<=[a-z])(?=[A-Z])")
_PART = re.compile(r"[^\s\d_.:()/-]+")
_FREQUENCY = re.compile("freq(?!uent)")  # Lexicons have many such names: freqfilms, FREQcount.
# "Level 2" or "3 letters": a detail with a number names a group of words.
_NUMBERED_GROUP = re.compile(
    r"(?i)(?:level|year|grade|page|part|tier|class|block)[ _]?\d+|\d+\W?letters?"
)


def role_of(name: str) -> str | None:
    """Return what a column of this name holds, if every part of the name is known.

    >>> [role_of(name) for name in ("Word", "freq_rank", "FREQcount", "valence score")]
    ['word', 'rank', 'score', None]
    """
    parts = ["freq" if _FREQUENCY.match(part) else part for part in parts_of(name)]
    roles = {ROLE_OF.get(part) for part in parts if part not in _FILLERS}
    if None in roles:
        return None
    role = next((role for role in _NAMES["roles"] if role in roles), None)
    if role == "detail" and _NUMBERED_GROUP.fullmatch(name):
        return "side"
    return role


def parts_of(name: str) -> list[str]:
    """Return the words of a name.

    >>> parts_of("FreqCue"), parts_of("freq_rank")
    (['freq', 'cue'], ['freq', 'rank'])
    """
    return _PART.findall(fold(_CAMEL_CASE_JOIN.sub(" ", name[:80])))


def names_sounds(name: str) -> bool:
    """Say whether a name is that of a column of transcriptions, as IPA and PhonDISC are."""
    return not _OF_SOUNDS.isdisjoint(parts_of(name))


def is_plural_of_word(name: str) -> bool:
    """Say whether a name ends in "words", as "Tricky words" does."""
    return _PART.findall(fold(name[-80:]))[-1:] == ["words"]


def places_of(column: str, header: Iterable[str]) -> list[int]:
    """Return where a header has one of `read_table`'s columns, with the best name first.

    >>> places_of("start", ["id", "From", "End word", "start_word"])
    [3, 1]
    """
    keys = [_key_of(name) for name in header]
    names = _NAMES["columns"][column].split()
    return [place for name in names for place, key in enumerate(keys) if key == name]


def same_name(a: str, b: str) -> bool:
    """Say whether two names differ only in case and spacing."""
    return fold(a).split() == fold(b).split()


def _key_of(name: str) -> str:
    """Return a header's name as names.toml lists it: "Start word" is "start"."""
    if name.isdecimal():
        return ""
    key = re.sub(r"[\W_]", "", fold(name))
    return key if ROLE_OF.get(key) == "word" else key.replace("word", "")
