"""Judging a ladder that somebody has made.

>>> graph = WordGraph(["cat", "cot", "dot", "dog"])
>>> check(graph, "cat -> cot -> dog").faults
(Fault(move=2, message='COT to DOG changes 2 letters, and a move changes one.'),)
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph, folded
from doublets.ladders.reasons import tier_advice
from doublets.ladders.solving import distances
from doublets.letters import MAX_WORD_LENGTH, capitals, fold
from doublets.rules import move_fault

# Spaces, punctuation, dashes and every block of arrows.
_BETWEEN = re.compile(r"[\s,;:.!?*|/=<>()\[\]\"“”«»•·、，\-‐-―←-⇿➔-➿⟰-⟿⤀-⥿⬀-⯿\ufe0f\ufeff]+")


@dataclass(frozen=True)
class Fault:
    """What is wrong with one move. The first move is 1."""

    move: int
    message: str


@dataclass(frozen=True)
class Verdict:
    """`shortest` is the fewest moves between the same two ends, or None if they have no ladder."""

    valid: bool
    ladder: tuple[str, ...]
    moves: int
    shortest: int | None
    faults: tuple[Fault, ...]

    def __bool__(self) -> bool:
        return self.valid


def typed_words(text: str) -> list[str]:
    """Return the words of a ladder as people type it: with spaces, commas, arrows or numbers."""
    entries = [entry for each in _BETWEEN.split(fold(text)) if (entry := each.strip("'‘’"))]
    numbers = [entry for entry in entries if entry.isdecimal()]
    if numbers in ([str(first + i) for i in range(len(numbers))] for first in (0, 1)):
        entries = [entry for entry in entries if not entry.isdecimal()]  # they count the rungs
    if not entries:
        raise InputError("There are no words to check.")
    return entries


def check(
    graph: WordGraph, ladder: Iterable[str] | str, dictionary: Dictionary | None = None
) -> Verdict:
    """Judge a ladder, given as words or as text. Only its first word need not be listed.

    With the graph's `dictionary`, faults can speak of words of other lengths and tiers.
    """
    words = typed_words(ladder) if isinstance(ladder, str) else folded(ladder)
    if not words or max(map(len, words)) > MAX_WORD_LENGTH:
        raise InputError(f"A ladder needs words, each of at most {MAX_WORD_LENGTH} letters.")
    (shortest,) = distances(graph, [(words[0], words[-1])])
    if len(words) == 1 and shortest is None:
        raise InputError(f"{capitals(words[0])} is not listed, and makes no move to check.")
    faults = tuple(_faults(graph, words, dictionary))
    return Verdict(not faults, tuple(words), len(words) - 1, shortest, faults)


def _faults(
    graph: WordGraph, words: Sequence[str], dictionary: Dictionary | None
) -> Iterator[Fault]:
    for move, (before, after) in enumerate(pairwise(words), 1):
        problems = []
        if problem := move_fault(before, after, graph.allow):
            problems.append(f"{capitals(before)} to {capitals(after)} {problem}.")
        if after not in (graph if dictionary is None else dictionary):
            advice = "" if dictionary is None else tier_advice(dictionary, after)
            problems.append(f"{capitals(after)} is not listed.{advice}")
        if problems:
            yield Fault(move, " ".join(problems))
