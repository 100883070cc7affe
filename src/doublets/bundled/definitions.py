"""Clues and short definitions of the bundled words, and how each word is formed.

Letter case does not matter. A length's file is read when one of its words is first asked for.

A row is a word, its marks, its inflection and its glosses, with tabs between them:

- The mark `c` says that the first gloss is a written clue, and a later `s` that there is a suffix.
- The inflection is empty for a base word. Otherwise it is like `past tense,abhor,0`: the kind, the
  base, and the number of the base's gloss to show. The number is left out if no gloss fits.
"""

from doublets.bundled import english_rows
from doublets.letters import fold

_NO_ROW = "\t"  # no marks, no inflection and no gloss


def clue(word: str) -> str | None:
    """Return the clue written for `word`, which never gives it away, or None if it has none.

    >>> clue("cats"), clue("catalyst")
    ('pets that purr', None)
    """
    marks, _, *glosses = _fields(word)
    return glosses[0] if "c" in marks else None


def clued_words(length: int) -> list[str]:
    """Return the words of one length that have a written clue."""
    rows = english_rows("definitions", length)
    return [word for word, row in rows.items() if row.startswith("c")]


def define(word: str) -> str | None:
    """Return a one-line definition of `word`, or None. It is the word's clue, if it has one.

    >>> define("ladder")
    'a set of rungs for climbing'
    >>> define("abhorred")
    'past tense of abhor: to hate very much'
    """
    marks, inflection, *glosses = _fields(word)
    if "c" in marks or not inflection:
        return glosses[0] if glosses else None
    kind, base, gloss_number = inflection.split(",")
    if not gloss_number:
        return f"{kind} of {base}"
    _, _, *glosses_of_base = _fields(base)
    return f"{kind} of {base}: {glosses_of_base[int(gloss_number)]}"


def base_of(word: str) -> str | None:
    """Return the base of a word that is chiefly an inflection, and None for any other word.

    >>> base_of("cards"), base_of("went"), base_of("news")
    ('card', 'go', None)
    """
    _, inflection, *_ = _fields(word)
    if not inflection:
        return None
    _, base, _ = inflection.split(",")
    return base


def is_suffixed(word: str) -> bool:
    """Return whether `word` is another word with -S, -ED, -ER or -ING added.

    >>> [word for word in ("baker", "bulked", "water", "news", "king", "went") if is_suffixed(word)]
    ['baker', 'bulked']
    """
    marks, *_ = _fields(word)
    return "s" in marks


def _fields(word: str) -> list[str]:
    """Return a word's marks, its inflection, and then its glosses."""
    word = fold(word)
    return english_rows("definitions", len(word)).get(word, _NO_ROW).split("\t")
