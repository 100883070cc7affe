"""Clues and short definitions of the bundled words, and how each word is formed.

Letter case does not matter. A length's file is read when one of its words is first asked for.

A row is a word, marks, a link and glosses, with tabs between. The mark `c` says that the first
gloss is a written clue, and `s` that the word has a suffix. A base word has an empty link. An
inflection's link is its kind, its base, and which of the base's glosses it borrows, if any.
"""

import os.path
from functools import cache
from typing import NamedTuple

from doublets.bundled import ENGLISH
from doublets.letters import fold


class _Entry(NamedTuple):
    marks: str
    link: str
    glosses: list[str]


def clue(word: str) -> str | None:
    """Return the clue written for `word`, which never gives it away, or None if it has none.

    >>> clue("cats"), clue("catalyst")
    ('pets that purr', None)
    """
    marks, _, glosses = _entry(word)
    return glosses[0] if "c" in marks else None


def define(word: str) -> str | None:
    """Return a one-line definition of `word`, or None. It is the word's clue, if it has one.

    >>> define("ladder")
    'a set of rungs for climbing'
    >>> define("abhorred")
    'past tense of abhor: to hate very much'
    """
    marks, link, glosses = _entry(word)
    if "c" in marks or not link:
        return glosses[0] if glosses else None
    kind, base, index = link.split(",")
    return f"{kind} of {base}" + (f": {_entry(base).glosses[int(index)]}" if index else "")


def base_of(word: str) -> str | None:
    """Return the base of a word that is chiefly an inflection, and None for any other word.

    >>> base_of("cards"), base_of("went"), base_of("news")
    ('card', 'go', None)
    """
    link = _entry(word).link
    return link.split(",")[1] if link else None


def is_suffixed(word: str) -> bool:
    """Return whether `word` is another word with -S, -ED, -ER or -ING added.

    >>> [word for word in ("baker", "bulked", "water", "news", "king", "went") if is_suffixed(word)]
    ['baker', 'bulked']
    """
    return "s" in _entry(word).marks


def _entry(word: str) -> _Entry:
    word = fold(word)
    marks, link, *glosses = _rows(len(word)).get(word, "\t").split("\t")
    return _Entry(marks, link, glosses)


@cache
def _rows(length: int) -> dict[str, str]:
    import gzip

    path = os.path.join(ENGLISH, "definitions", f"{length}.tsv.gz")
    if not os.path.exists(path):
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return dict(row.split("\t", 1) for row in file.read().splitlines())
