"""The figures and examples of the strategy guide, all from the answer words of one length.

An example is None where these words have none, and the page then does without it.
"""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median_low

from doublets.analysis.figures import Analysis
from doublets.analysis.measuring import analyze
from doublets.graph import WordGraph
from doublets.kernels import kernels
from doublets.publish.site.days import Secrets
from doublets.publish.site.samples import drawn
from doublets.puzzles.finder import Finder, Wish
from doublets.puzzles.words import PuzzleWords
from doublets.rules import changed_positions

_VOWELS = frozenset("aeiouæøœıαεηιουωаеиоуыэюяіє")  # of the Latin, Greek and Cyrillic alphabets
_POOL, _LISTED = 50, 6

Words = tuple[str, ...]


@dataclass(frozen=True)
class Guide:
    """`crossings` counts the links that swap a vowel for a consonant: None if there are no vowels.

    `dead_ends` pairs words that have one link with the word that it leads to.
    """

    figures: Analysis
    degree: Callable[[str], int]
    median_degree: int
    hubs: Sequence[tuple[str, int]]
    crossings: int | None
    dead_end_count: int
    dead_ends: Sequence[tuple[str, str]]
    isolated_count: int
    isolated: Sequence[str]
    simple: Words | None
    narrow: Words | None
    through_hub: Words | None
    vowel_shift: Words | None
    roundabout: Words | None


def make_guide(words: PuzzleWords, length: int, secrets: Secrets) -> Guide:
    """Return the guide. No example holds a labelled word or gives away a scheduled day."""
    graph, accepted = words.board(length).answers, words.board(length).accepted
    finder = Finder(words, "guide")
    degrees = dict(zip(graph.words, kernels.degrees(graph.groups), strict=True))
    pool = [p.solution for p in islice(drawn(finder, length, Wish(), secrets), _POOL)]

    def example(merit: Callable[[Words], float]) -> Words | None:
        """Take from the pool the ladder that makes a point best for its length, if any makes it."""
        fit = [ladder for ladder in pool if merit(ladder) > 0]
        best = max(fit, key=lambda ladder: merit(ladder) / len(ladder) ** 2, default=None)
        pool[:] = [ladder for ladder in pool if not {*ladder} & {*(best or ())}]
        return best

    def familiar(found: Iterable[str]) -> list[str]:
        plainest = sorted(finder.chance.shuffled(list(found)), key=graph.ratings.rarity)[:500]
        return sorted(sorted(plainest, key=lambda word: -finder.appeal(word))[:_LISTED])

    # A word is no dead end if a player can leave it by any accepted word.
    exits = dict(zip(accepted.words, kernels.degrees(accepted.groups), strict=True))
    dead_ends = [word for word in graph if exits[word] == 1]
    isolated = [word for word in graph if not exits[word]]

    figures = analyze(graph)
    return Guide(
        figures=figures,
        degree=degrees.__getitem__,
        median_degree=median_low(degrees.values()),
        hubs=[hub for hub in figures.hubs[:_LISTED] if hub[1]],
        crossings=_crossings(graph),
        dead_end_count=len(dead_ends),
        dead_ends=[(w, graph.neighbours(w)[0]) for w in familiar(filter(degrees.get, dead_ends))],
        isolated_count=len(isolated),
        isolated=familiar(isolated),
        simple=example(lambda ladder: 1 + (detour(ladder) == 1)),
        narrow=example(lambda ladder: degrees[ladder[0]] / degrees[ladder[-1]] - 1),
        through_hub=example(lambda ladder: _rise(list(map(degrees.__getitem__, ladder)))),
        vowel_shift=example(lambda ladder: sum(map(abs, vowels_gained(ladder)))),
        roundabout=example(detour),
    )


def detour(ladder: Words) -> int:
    """Return a ladder's moves, less the positions in which its ends differ."""
    return len(ladder) - 1 - len(changed_positions(ladder[0], ladder[-1]))


def vowels_gained(ladder: Words) -> list[int]:
    """Return 1 for each move that swaps a consonant for a vowel, -1 for the reverse, or else 0.

    >>> vowels_gained(("cost", "coat", "chat", "that"))
    [1, -1, 0]
    """
    counts = [sum(map(_is_vowel, word)) for word in ladder]
    return [after - before for before, after in pairwise(counts)]


def _rise(degrees: Sequence[int]) -> int:
    """Return how many more links the busiest rung has than either end."""
    return max(degrees[1:-1], default=0) - max(degrees[0], degrees[-1])


def _is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _crossings(graph: WordGraph) -> int | None:
    if 2 * sum(any(map(_is_vowel, word)) for word in graph) < len(graph):
        return None
    groups = (graph.spelt(graph.groups.members(group)) for group in range(len(graph.groups)))
    return sum(map(_crossings_within, groups))


def _crossings_within(group: Iterable[str]) -> int:
    first, second, *_ = members = list(group)
    (position,) = changed_positions(first, second)
    vowels = sum(_is_vowel(word[position]) for word in members)
    return vowels * (len(members) - vowels)
