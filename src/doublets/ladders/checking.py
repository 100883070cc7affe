"""Judging a ladder that somebody has made.

>>> graph = WordGraph(["cat", "cot", "dot", "dog"])
>>> check(graph, "cat -> cot -> dog").faults
(Fault(move=2, message='COT to DOG changes 2 letters, and a move changes one.'),)
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from doublets.errors import InputError
from doublets.graph import WordGraph, folded
from doublets.ladders.solving import distances
from doublets.rules import move_fault
from doublets.text import MAX_WORD_LENGTH, capitals, fold

# Spaces, punctuation, dashes and every block of arrows.
_BETWEEN = re.compile(r"[\s,;:.|/=<>()\[\]\"“”«»•·、，\-‐-―←-⇿➔-➿⟰-⟿⤀-⥿⬀-⯿\ufe0f\ufeff]+")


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


def typed_words(text: str) -> list[str]:
    """Return the words of a ladder as people type it: with spaces, commas, arrows or numbers."""
    entries = (entry.strip("'‘’") for entry in _BETWEEN.split(fold(text)))
    words = [entry for entry in entries if entry and not entry.isdecimal()]
    if not words:
        raise InputError("There are no words to check.")
    return words


def check(graph: WordGraph, ladder: Iterable[str] | str) -> Verdict:
    """Judge a ladder, given as words or as text. Only its first word need not be listed."""
    words = typed_words(ladder) if isinstance(ladder, str) else folded(ladder)
    if not words or max(map(len, words)) > MAX_WORD_LENGTH:
        raise InputError(f"A ladder needs words, each of at most {MAX_WORD_LENGTH} letters.")
    faults = tuple(_faults(graph, words))
    (shortest,) = distances(graph, [(words[0], words[-1])])
    return Verdict(not faults, tuple(words), len(words) - 1, shortest, faults)


def _faults(graph: WordGraph, words: Sequence[str]) -> Iterator[Fault]:
    if len(words) == 1 and words[0] not in graph:
        yield Fault(0, f"{capitals(words[0])} is not in the dictionary.")
    for move, (before, after) in enumerate(pairwise(words), 1):
        problems = []
        if problem := move_fault(before, after, graph.allow):
            problems.append(f"{capitals(before)} to {capitals(after)} {problem}.")
        # A graph of one length cannot say whether a word of another is in the dictionary.
        if after not in graph and (graph.length in (None, len(after)) or not problems):
            wrong_length = graph.length not in (None, len(after))
            what = (
                f"does not have {graph.length} letters"
                if wrong_length
                else "is not in the dictionary"
            )
            problems.append(f"{capitals(after)} {what}.")
        if problems:
            yield Fault(move, " ".join(problems))
