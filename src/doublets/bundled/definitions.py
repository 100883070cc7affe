"""Clues and short definitions of the bundled words, and how each word is formed.

Letter case does not matter. A length's file is read when one of its words is first asked for.

A row is a word, its marks, its inflection and its glosses, with tabs between them:

- The mark `c` says that the first gloss is a written clue, and `s` that the word has a suffix.
- The inflection is empty for a base word. Otherwise it is like `past tense,abhor,0`: the kind, the
  base, and the number of the base's gloss to show. The number is left out if no gloss fits.
"""

import os.path
from functools import cache
from typing import NamedTuple

from doublets.bundled import ENGLISH
from doublets.letters import fold


class _Entry(NamedTuple):
    marks: str
    inflection: str
    glosses: list[str]


def clue(word: str) -> str | None:
    """Return the clue written for `word`, which never gives it away, or None if it has none.

    >>> clue("cats"), clue("catalyst")
    ('pets that purr', None)
    """
    entry = _entry(word)
    return entry.glosses[0] if "c" in entry.marks else None


def define(word: str) -> str | None:
    """Return a one-line definition of `word`, or None. It is the word's clue, if it has one.

    >>> define("ladder")
    'a set of rungs for climbing'
    >>> define("abhorred")
    'past tense of abhor: to hate very much'
    """
    entry = _entry(word)
    if "c" in entry.marks or not entry.inflection:
        return entry.glosses[0] if entry.glosses else None
    kind, base, gloss_number = entry.inflection.split(",")
    if not gloss_number:
        return f"{kind} of {base}"
    return f"{kind} of {base}: {_entry(base).glosses[int(gloss_number)]}"


def base_of(word: str) -> str | None:
    """Return the base of a word that is chiefly an inflection, and None for any other word.

    >>> base_of("cards"), base_of("went"), base_of("news")
    ('card', 'go', None)
    """
    inflection = _entry(word).inflection
    if not inflection:
        return None
    _, base, _ = inflection.split(",")
    return base


def is_suffixed(word: str) -> bool:
    """Return whether `word` is another word with -S, -ED, -ER or -ING added.

    >>> [word for word in ("baker", "bulked", "water", "news", "king", "went") if is_suffixed(word)]
    ['baker', 'bulked']
    """
    return "s" in _entry(word).marks


def _entry(word: str) -> _Entry:
    word = fold(word)
    row = _rows(len(word)).get(word)
    if row is None:
        return _Entry(marks="", inflection="", glosses=[])
    marks, inflection, *glosses = row.split("\t")
    return _Entry(marks, inflection, glosses)


@cache
def _rows(length: int) -> dict[str, str]:
    """Return each defined word of one length, with the rest of its row."""
    import gzip

    path = os.path.join(ENGLISH, "definitions", f"{length}.tsv.gz")
    if not os.path.exists(path):
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return dict(row.split("\t", 1) for row in file.read().splitlines())
