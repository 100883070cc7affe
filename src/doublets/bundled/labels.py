"""The words that a family puzzle keeps clear of, with their inflections. Model-labelled.

The sets are in lower case. They also hold words that no tier has, since they
apply to a user's own list. Their files are edited directly: a line is a word and its forms.
"""

from functools import cache

from doublets.bundled import data_text


@cache
def blocked() -> frozenset[str]:
    """Return the slurs and obscenities that have no innocent meaning. No tier holds one."""
    return frozenset(data_text("blocked.txt").split())


@cache
def sensitive() -> frozenset[str]:
    """Return the words that have an offensive meaning too, or are unfit for a family puzzle."""
    return frozenset(data_text("sensitive.txt").split()) | veiled()


@cache
def veiled() -> frozenset[str]:
    """Return the sensitive words that are best known as slurs."""
    return frozenset(data_text("veiled.txt").split())
