"""What the name of a column, sheet or JSON key says that it holds. The names are in names.toml."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from doublets.letters import fold

OF_WORDS = ("word", "entry")
OF_SCORES = ("count", "score", "rank")

_NAMES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_FILLERS = _NAMES["fillers"].split()
ROLE_OF = {name: role for role, names in _NAMES["roles"].items() for name in names.split()}


def role_of(name: str) -> str | None:
    """Return what a column of this name holds, if every part of the name is known.

    >>> [role_of(name) for name in ("Word", "freq_rank", "FREQcount", "valence score")]
    ['word', 'rank', 'score', None]
    """
    parts = re.findall(r"[^\s\d_.:()/-]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:80])))
    parts = ["freq" if re.match("freq(?!uent)", part) else part for part in parts]
    roles = {ROLE_OF.get(part) for part in parts if part not in _FILLERS}
    return None if None in roles else next((r for r in _NAMES["roles"] if r in roles), None)


def places_of(column: str, header: Iterable[str]) -> list[int]:
    """Return where a header has one of `read_table`'s columns, with the best name first.

    >>> places_of("start", ["id", "From", "End word", "start_word"])
    [3, 1]
    """
    keys = ["" if name.isdecimal() else re.sub(r"[\W_]", "", fold(name)) for name in header]
    keys = [key if ROLE_OF.get(key) == "word" else key.replace("word", "") for key in keys]
    names = _NAMES["columns"][column].split()
    return [i for name in names for i, key in enumerate(keys) if key == name]


def same_name(a: str, b: str) -> bool:
    return fold(a).split() == fold(b).split()
