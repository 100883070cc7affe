"""The notation in which a word file gives a root with its forms.

Braces hold choices, with commas between them, and a choice may be empty. A name in capitals stands
for a set of choices from the language's `forms.txt`. A pattern means just the whole words that it
spells, so a word that merely has the same letters inside it is not caught.

>>> sets = named_sets("VERB = {,s} ed ing")
>>> spelt_out("{,un}lock{VERB} key", sets)
['lock', 'locks', 'locked', 'locking', 'unlock', 'unlocks', 'unlocked', 'unlocking', 'key']
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

Sets = Mapping[str, Sequence[str]]


def named_sets(text: str) -> Sets:
    """Read lines of the form NAME = PATTERNS. A line may use the names of those above it."""
    sets: dict[str, list[str]] = {}
    for line in _without_comments(text).splitlines():
        if line.strip():
            name, patterns = line.split("=")
            sets[name.strip()] = spelt_out(patterns, sets)
    return sets


def spelt_out(text: str, sets: Sets) -> list[str]:
    """Return every word that the patterns of a text spell."""
    words: list[str] = []
    for pattern in _without_comments(text).split():
        words += map("".join, product(*_choices(pattern, sets)))
    return words


def _choices(pattern: str, sets: Sets) -> Iterator[list[str]]:
    """Yield what may stand at each place of a pattern. Text outside braces is a single choice."""
    for place in re.split("[{}]", pattern):
        choices: list[str] = []
        for choice in place.split(","):
            choices += sets[choice] if choice.isupper() else [choice]
        yield choices


def _without_comments(text: str) -> str:
    return re.sub("#.*", "", text)
