"""Short definitions of the bundled words, from WordNet and the project's own glosses.

Letter case does not matter. A length's file is read when one of its words is first asked for.

A row is a word, a link and glosses, with tabs between. A base word has an empty link and shows
its first gloss. An inflection's link is its kind, its base, and which of the base's glosses fits,
if any does.
"""

import os.path
from functools import cache

from doublets.bundled import DATA
from doublets.letters import fold


def define(word: str) -> str | None:
    """Return a one-line definition of `word`, or None if there is none.

    >>> define("ladder")
    'a set of rungs for climbing'
    >>> define("went")
    'past tense of go: move from one place to another'
    """
    link, *glosses = _fields(fold(word))
    if not link:
        return glosses[0] if glosses else None
    kind, base, index = link.split(",")
    return f"{kind} of {base}" + (f": {_fields(base)[1 + int(index)]}" if index else "")


def base_of(word: str) -> str | None:
    """Return the base of a word that is chiefly an inflection, and None for any other word.

    >>> base_of("cards"), base_of("went"), base_of("news")
    ('card', 'go', None)
    """
    link = _fields(fold(word))[0]
    return link.split(",")[1] if link else None


def _fields(word: str) -> list[str]:
    return _rows(len(word)).get(word, "").split("\t")


@cache
def _rows(length: int) -> dict[str, str]:
    import gzip

    path = os.path.join(DATA, "definitions", f"{length}.tsv.gz")
    if not os.path.exists(path):
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return dict(row.split("\t", 1) for row in file.read().splitlines())
