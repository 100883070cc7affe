"""Judging a ladder that somebody has made.

>>> graph = WordGraph(["cat", "cot", "dot", "dog"])
>>> check(graph, "cat -> cot -> dog").faults
(Fault(move=2, message='COT to DOG changes 2 letters, and a move changes one.'),)
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.dictionary.advice import word_advice
from doublets.errors import InputError
from doublets.graph import WordGraph, check_word_lengths, folded, folded_word
from doublets.ladders.search import distances
from doublets.letters import Letters, is_word
from doublets.messages.reasons import Reason
from doublets.results import Result
from doublets.rules import ANY_MOVE, CHANGE, Rule

# Spaces, punctuation, dashes and every block of arrows.
_BETWEEN = re.compile(r"[\s,;:.!?*|/=<>()\[\]\"“”«»•·、，\-‐-―←-⇿➔-➿⟰-⟿⤀-⥿⬀-⯿\ufe0f\ufeff]+")


@dataclass(frozen=True)
class Fault(Result):
    """What is wrong with one move. The first move is 1, and 0 is the start."""

    move: int
    message: Reason


@dataclass(frozen=True)
class Verdict(Result):
    """`shortest` is the fewest moves between the two ends, or None if they have no ladder.

    They are the ends that were set, or else the ladder's own.
    """

    valid: bool
    ladder: tuple[str, ...]
    moves: int
    shortest: int | None
    faults: tuple[Fault, ...]
    start: str
    end: str

    def __bool__(self) -> bool:
        return self.valid


def typed_words(text: str, letters: Letters) -> list[str]:
    """Return the words of a ladder as people type it: with spaces, commas, arrows or numbers."""
    entries = [entry for each in _BETWEEN.split(letters.fold(text)) if (entry := each.strip("'‘’"))]
    numbers = [entry for entry in entries if entry.isdecimal()]
    if numbers in ([str(first + i) for i in range(len(numbers))] for first in (0, 1)):
        entries = [entry for entry in entries if not entry.isdecimal()]  # they count the rungs
    if not entries:
        raise InputError("nothing_to_check")
    return entries


def check(
    graph: WordGraph,
    ladder: Iterable[str] | str,
    dictionary: Dictionary | None = None,
    *,
    start: str | None = None,
    end: str | None = None,
) -> Verdict:
    """Judge a ladder, given as words or as text. Only its first word need not be listed.

    With the graph's `dictionary`, faults can speak of words of other lengths and tiers. With a
    `start` or an `end`, the ladder must begin or finish there.
    """
    letters = checked(graph, WordGraph).letters
    words = typed_words(ladder, letters) if isinstance(ladder, str) else folded(ladder, letters)
    if not words:
        raise InputError("nothing_to_check")
    if dictionary is not None:
        checked(dictionary, Dictionary)
    first = words[0] if start is None else folded_word(start, letters)
    last = words[-1] if end is None else folded_word(end, letters)
    check_word_lengths((first, *words, last))
    (shortest,) = distances(graph, [(first, last)])
    if len(words) == 1 and first == last and shortest is None:
        raise InputError("no_move_to_check", word=first)
    faults, moves = list(_faults(graph, words, dictionary)), len(words) - 1
    if not is_word(words[0]):
        faults.insert(0, Fault(0, Reason("not_a_plain_word", word=words[0])))
    elif words[0] != first:
        faults.insert(0, Fault(0, Reason("begins_elsewhere", word=words[0], start=first)))
    if words[-1] != last:
        faults.append(Fault(moves, Reason("ends_elsewhere", word=words[-1], end=last)))
    return Verdict(not faults, tuple(words), moves, shortest, tuple(faults), first, last)


def _faults(
    graph: WordGraph, words: Sequence[str], dictionary: Dictionary | None
) -> Iterator[Fault]:
    for move, (before, after) in enumerate(pairwise(words), 1):
        if not is_word(after):
            yield Fault(move, Reason("not_a_plain_word", word=after))
            continue
        fault = _move_fault(graph.rule, before, after) if is_word(before) else None
        problems = [fault] if fault else []
        if after not in (graph if dictionary is None else dictionary):
            advice = None if dictionary is None else word_advice(dictionary, after)
            problems.append(Reason("not_listed", word=after, advice=advice))
        if problems:
            yield Fault(move, Reason("several", reasons=problems) if problems[1:] else problems[0])


def _move_fault(rule: Rule, before: str, after: str) -> Reason | None:
    """Return why going from one word to the next is not a move, or None if it is one."""
    if rule.move(before, after):
        return None
    words = {"before": before, "after": after}
    if move := ANY_MOVE.move(before, after):
        return Reason(f"{move.kind}_not_allowed", **words)
    if len(before) != len(after):
        return Reason("changes_length", **words, length=len(before), new_length=len(after))
    changes = CHANGE.lower_bound(before, after)
    return Reason("changes_letters" if changes else "changes_nothing", **words, changes=changes)
