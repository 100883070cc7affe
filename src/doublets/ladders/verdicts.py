"""Judging a ladder that somebody has made.

>>> graph = WordGraph(["cat", "cot", "dot", "dog"])
>>> (fault,) = check(graph, "cat -> cot -> dog").faults
>>> fault.move, fault.message, fault.codes
(2, 'COT to DOG changes 2 letters, and a move changes one.', ('changes_letters',))
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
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

# What people type between words: spaces, punctuation, dashes and each Unicode block of arrows.
_BETWEEN = re.compile(r"[\s,;:.!?*|/=<>()\[\]\"“”«»•·、，\-‐-―←-⇿➔-➿⟰-⟿⤀-⥿⬀-⯿\ufe0f\ufeff]+")


@dataclass(frozen=True)
class Fault(Result):
    """What is wrong with one move. The first move is 1, and 0 is the start.

    `message` gives one or more reasons, and `codes` has the code of each.
    """

    move: int
    message: Reason
    codes: tuple[str, ...] = field(repr=False)


@dataclass(frozen=True)
class Verdict(Result):
    """Whether a ladder is valid, and how it compares with the shortest.

    `start` and `end` are the ends that were set, or else the ladder's own. `shortest` is the
    fewest moves between them, or None if they have no ladder.
    """

    valid: bool
    ladder: tuple[str, ...]
    moves: int
    shortest: int | None
    faults: tuple[Fault, ...]
    start: str
    end: str

    @property
    def is_shortest(self) -> bool:
        """Whether the ladder is valid, and no ladder is shorter."""
        return self.valid and self.moves == self.shortest

    @property
    def repeated(self) -> tuple[str, ...]:
        """The words that the ladder uses more than once. That wastes moves, but is no fault."""
        return tuple(word for word, times in Counter(self.ladder).items() if times > 1)

    def __bool__(self) -> bool:
        return self.valid


def typed_words(text: str, letters: Letters) -> list[str]:
    """Return the words of a ladder as people type it: with spaces, commas, arrows or numbers."""
    pieces = [piece.strip("'‘’") for piece in _BETWEEN.split(letters.fold(text))]
    entries = [piece for piece in pieces if piece]
    if _count_the_rungs([entry for entry in entries if entry.isdecimal()]):
        entries = [entry for entry in entries if not entry.isdecimal()]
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

    moves = len(words) - 1
    faults = []
    if not is_word(words[0]):
        faults.append(_fault(0, Reason("not_a_plain_word", word=words[0])))
    elif not graph.rule.key(words[0]):
        faults.append(_fault(0, Reason("no_sounds", word=words[0])))
    elif words[0] != first:
        faults.append(_fault(0, Reason("begins_elsewhere", word=words[0], start=first)))
    faults += _faults_of_moves(graph, words, dictionary)
    if words[-1] != last:
        faults.append(_fault(moves, Reason("ends_elsewhere", word=words[-1], end=last)))
    return Verdict(
        valid=not faults,
        ladder=tuple(words),
        moves=moves,
        shortest=shortest,
        faults=tuple(faults),
        start=first,
        end=last,
    )


def _count_the_rungs(numbers: list[str]) -> bool:
    """Say whether typed numbers are 0, 1, 2 and so on, or 1, 2, 3 and so on."""
    from_zero = [str(number) for number in range(len(numbers))]
    from_one = [str(number + 1) for number in range(len(numbers))]
    return numbers in (from_zero, from_one)


def _fault(move: int, *reasons: Reason) -> Fault:
    message = reasons[0] if len(reasons) == 1 else Reason("several", reasons=list(reasons))
    return Fault(move, message, tuple(reason.code for reason in reasons))


def _faults_of_moves(
    graph: WordGraph, words: Sequence[str], dictionary: Dictionary | None
) -> Iterator[Fault]:
    listed = graph if dictionary is None else dictionary
    rule = graph.rule
    for move, (before, after) in enumerate(pairwise(words), 1):
        if not is_word(after):
            yield _fault(move, Reason("not_a_plain_word", word=after))
            continue
        reasons = []
        # If an entry is no word or has no sounds, that is its own fault and not this move's.
        can_be_judged = is_word(before) and rule.key(before) and rule.key(after)
        if can_be_judged and not rule.move(before, after):
            if rule.by_sound:
                reasons.append(_why_not_a_move_by_sound(rule, before, after))
            else:
                reasons.append(_why_not_a_move(before, after))
        if after not in listed:
            advice = None if dictionary is None else word_advice(dictionary, after)
            reasons.append(Reason("not_listed", word=after, advice=advice))
        if reasons:
            yield _fault(move, *reasons)


def _why_not_a_move(before: str, after: str) -> Reason:
    """Explain why going from one word to the next is not a move under the graph's rule."""
    words = {"before": before, "after": after}
    if move := ANY_MOVE.move(before, after):  # another rule would allow it
        return Reason(f"{move.kind}_not_allowed", **words)
    if len(before) != len(after):
        return Reason("changes_length", **words, length=len(before), new_length=len(after))
    changes = CHANGE.lower_bound(before, after)
    return Reason("changes_letters" if changes else "changes_nothing", **words, changes=changes)


def _why_not_a_move_by_sound(rule: Rule, before: str, after: str) -> Reason:
    """Explain the same of two words' sounds."""
    words = {"before": before, "after": after}
    old = rule.key(before)
    new = rule.key(after)
    if move := ANY_MOVE.move(old, new):
        return Reason(f"{move.kind}_sound_not_allowed", **words)
    if len(old) != len(new):
        return Reason("changes_sound_count", **words, length=len(old), new_length=len(new))
    changes = CHANGE.lower_bound(old, new)
    return Reason("changes_sounds" if changes else "changes_no_sound", **words, changes=changes)
