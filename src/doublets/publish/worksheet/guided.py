"""Guided ladders, which claim no par: those made from a week's words, and a teacher's own.

>>> guided_ladders(["day", "play", "stay"])[0].solution[1:]
('play', 'lay', 'day', 'say', 'stay')
>>> guided_ladders(["because", "can't"]).spellings
("can't", 'because')
>>> own_ladders(["cat cot coat"])[0].allow
('resize',)
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from doublets.arguments import File, checked_items, is_file
from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded, rated_graph
from doublets.ladders.verdicts import check, typed_words
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.chains import chains_through
from doublets.publish.worksheet.clues import check_clues
from doublets.publish.worksheet.exercises import Exercise, Exercises, doubts
from doublets.publish.worksheet.pasted_lines import is_entry
from doublets.publish.worksheet.stock import Stock, guiding_words
from doublets.puzzles.board import AnyWords, PuzzleWords
from doublets.rules import ANY_MOVE, Rule, rule_for

MAX_WEEK = 100  # words
LONGEST_ENTRY = 24  # characters, whose boxes must fit across a page


def guiding_rules(allow: Sequence[str], *, changes_only: bool) -> Sequence[str]:
    """Return what a guided sheet allows besides changing a letter: every rule, unless told."""
    if changes_only:
        return ()
    return allow or ANY_MOVE.allow


def guided_ladders(
    week: Iterable[str] | Mapping[str, str] | File,
    words: AnyWords = None,
    *,
    allow: Iterable[str] = ANY_MOVE.allow,
    **reading: Any,
) -> Exercises:
    """Return ladders in which the `week`'s words are rungs to be written. They need not be listed.

    A word that no ladder holds is one of the `spellings`, and has an exercise of its own.
    A mapping gives each word's clue, which may be empty, and so does a file's column of
    definitions. `reading` holds `load`'s keywords for a file, such as `column`. The words between
    come from `words`, the child tier by default. With `allow=()`, every move changes a letter.
    """
    words = guiding_words(words)
    rule = rule_for(allow)
    file_notes: Sequence[Reason] = ()
    if is_file(week):
        from doublets.publish.worksheet.weeks import read_week

        week, file_notes = read_week(week, words, reading)
    elif reading:
        raise InputError("needs_a_file", name=min(reading))
    typed = folded(week, words.letters)  # type: ignore[arg-type]
    entries = sorted({entry.replace("’", "'") for entry in typed} - {""})
    if not 0 < len(entries) <= MAX_WEEK:
        raise InputError("week_size", most=MAX_WEEK, count=len(entries))
    clues = week if isinstance(week, Mapping) else {}
    check_clues(clues)

    usable = [entry for entry in entries if _is_usable(entry)]
    unusable = [entry for entry in entries if entry not in usable]
    if not usable:
        raise UnsatisfiableError(_left_out(unusable))

    plain = list(filter(is_word, usable))
    stock = Stock(words)
    ladders = chains_through(plain, stock.graph(_joining_lengths(plain, rule), rule), stock.cost)
    joined = {word for ladder in ladders for word in ladder}
    notes = [*file_notes, *words.label_notes, *doubts(words, usable)]
    if unusable:
        notes.append(_left_out(unusable))
    return Exercises(
        tuple(map(Exercise.guided, ladders)),
        words,
        tuple(notes),
        week=frozenset(usable),
        left_out={entry: _left_out([entry]) for entry in unusable},
        clues=clues,
        spellings=tuple(sorted((entry for entry in usable if entry not in joined), key=len)),
    )


def own_ladders(
    ladders: Iterable[str | Sequence[str]],
    words: AnyWords = None,
    *,
    allow: Iterable[str] = ANY_MOVE.allow,
) -> Exercises:
    """Return a teacher's ladders, each given as text or as words, having checked them all.

    A rung may be any accepted word.
    """
    words = guiding_words(words)
    rule = rule_for(allow)
    typed = [_words_of(each, words) for each in checked_items(ladders, object, "ladder")]
    found = (_fault(words, ladder, rule) for ladder in typed)
    faults = [fault for fault in found if fault]
    if faults:
        raise UnsatisfiableError("several", reasons=faults)
    exercises = tuple(map(Exercise.guided, typed))
    return Exercises(exercises, words, doubts(words, [ladder[0] for ladder in typed]))


def _words_of(ladder: Any, words: PuzzleWords) -> Sequence[str]:
    """Return the folded words of a ladder that a caller gave as text or as words."""
    if isinstance(ladder, str):
        return typed_words(ladder, words.letters)
    return folded(ladder, words.letters)


def _is_usable(entry: str) -> bool:
    """Say whether pupils can write an entry in boxes. It may be several words, as ICE CREAM is."""
    return len(entry) <= LONGEST_ENTRY and all(map(is_entry, entry.split(" ")))


def _left_out(entries: list[str]) -> Reason:
    return Reason("week_not_plain", words=entries, most=LONGEST_ENTRY)


def _joining_lengths(week: Iterable[str], rule: Rule) -> set[int]:
    """Return the lengths of the words that could be one move from the week's."""
    changes = (-1, 0, 1) if rule.resizes else (0,)
    return {len(word) + change for word in week for change in changes}


def _fault(words: PuzzleWords, ladder: Sequence[str], rule: Rule) -> Reason | None:
    """Return why a teacher's ladder is not valid, or None if it is."""
    if len(ladder) < 2:
        raise InputError("own_ladder_too_short")
    # The dictionary judges the words and the rule judges the moves, so the graph may be empty.
    graph = rated_graph((), rule, words.accepted.ratings, words.letters)
    causes = [fault.message for fault in check(graph, ladder, words.accepted).faults]
    if twice := [word for word, times in Counter(ladder).items() if times > 1]:
        causes.append(Reason("own_ladder_repeats", words=twice))
    if any(is_word(word) and word not in words.accepted for word in ladder[1:]):
        causes.append(Reason("add_a_real_word"))
    return Reason("own_ladder_fault", ladder=ladder, causes=causes) if causes else None
