"""Guided ladders, which claim no par: those made from a week's words, and a teacher's own.

>>> guided_ladders(["day", "play", "stay"])[0].solution[1:]
('play', 'lay', 'day', 'say', 'stay')
>>> own_ladders(["cat cot coat"])[0].allow
('resize',)
"""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from doublets.arguments import File, checked_items, is_file
from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded, rated_graph
from doublets.ladders.verdicts import check, typed_words
from doublets.letters import MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.chains import MOST_BETWEEN, chains_through
from doublets.publish.worksheet.clues import check_clues
from doublets.publish.worksheet.exercises import Exercise, Exercises, doubts
from doublets.publish.worksheet.stock import Stock, guiding_words
from doublets.puzzles.board import AnyWords, PuzzleWords
from doublets.rules import ANY_MOVE, Rule, rule_for

MAX_WEEK = 100  # words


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

    A mapping gives each word's clue, which may be empty, and so does a file's column of
    definitions. `reading` holds `load`'s keywords for a file, such as `column`. The words between
    come from `words`, the child tier by default. With `allow=()`, every move changes a letter.
    """
    words = guiding_words(words)
    rule = rule_for(allow)
    file_notes: Sequence[Reason] = ()
    if is_file(week):
        week, file_notes = _week_in(week, words, reading)
    elif reading:
        raise InputError("needs_a_file", name=min(reading))
    entries = sorted(set(folded(week, words.letters)) - {""})  # type: ignore[arg-type]
    if not 0 < len(entries) <= MAX_WEEK:
        raise InputError("week_size", most=MAX_WEEK, count=len(entries))
    clues = week if isinstance(week, Mapping) else {}
    check_clues(clues)

    plain = [word for word in entries if is_word(word) and len(word) <= MAX_WORD_LENGTH]
    stock = Stock(words)
    ladders = chains_through(plain, stock.graph(_joining_lengths(plain, rule), rule), stock.cost)

    written = {word for ladder in ladders for word in ladder[1:]}
    on_sheet = written | {ladder[0] for ladder in ladders}
    # The entries that pupils do not write, under the code of the reason.
    unwritten = {
        "week_unlinked": [word for word in plain if word not in on_sheet],
        "week_not_plain": [word for word in entries if word not in plain],
        "week_given": [word for word in plain if word in on_sheet and word not in written],
    }
    unwritten_notes = [Reason(code, words=some) for code, some in unwritten.items() if some]
    if not ladders:
        raise UnsatisfiableError("no_guided_ladder", reasons=unwritten_notes)
    notes = (
        *file_notes,
        *unwritten_notes,
        *words.label_notes,
        *_spelling_notes(words, plain),
        *doubts(words, on_sheet.intersection(plain)),
    )
    left_out = {
        word: Reason(code, words=[word]) for code, some in unwritten.items() for word in some
    }
    exercises = tuple(_exercise(ladder, rule) for ladder in ladders)
    return Exercises(exercises, words, notes, week=frozenset(plain), left_out=left_out, clues=clues)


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
    exercises = tuple(_exercise(ladder, rule) for ladder in typed)
    return Exercises(exercises, words, doubts(words, [ladder[0] for ladder in typed]))


def _words_of(ladder: Any, words: PuzzleWords) -> Sequence[str]:
    """Return the folded words of a ladder that a caller gave as text or as words."""
    if isinstance(ladder, str):
        return typed_words(ladder, words.letters)
    return folded(ladder, words.letters)


def _joining_lengths(week: Iterable[str], rule: Rule) -> set[int]:
    """Return the lengths of the words that could stand between two of the week's."""
    # A move changes the length by one letter at most, and no word between is more than this many
    # moves from one of the week's.
    reach = (MOST_BETWEEN + 1) // 2 if rule.resizes else 0
    return {len(word) + change for word in week for change in range(-reach, reach + 1)}


def _week_in(
    source: File, words: PuzzleWords, reading: Mapping[str, Any]
) -> tuple[dict[str, str], Sequence[Reason]]:
    """Return each entry of a week's file with its clue, or "", and notes on how it was read."""
    from doublets.dictionary.sources import further_list

    reading = {**reading, "language": words.answers.language}
    found = further_list(source, fold=lambda _: words.letters.fold, **reading)
    week = {word: found.definitions.get(word, "") for word in found.words}
    week |= dict.fromkeys(_entries_that_are_no_words(source, reading), "")
    notes = list(found.notes)
    if found.unread and not found.definitions:
        notes.append(Reason("columns_not_clues", names=found.unread[:5]))
    return week, notes


def _entries_that_are_no_words(source: File, reading: Mapping[str, Any]) -> list[str]:
    """Return the entries such as "can't", which a word list drops but a teacher should hear of.

    This reads the file a second time, so it finds nothing in a stream.
    """
    from doublets.dictionary.sources import split_column
    from doublets.wordlists import read_entries

    if not isinstance(source, str | os.PathLike):
        return []
    path, column_in_path = split_column(source)
    if not os.path.isfile(path):
        return []
    column = column_in_path or reading.get("column")
    entries = read_entries(
        path, encoding=reading.get("encoding"), language=reading["language"], column=column
    )
    return [entry for entry in entries if not is_word(entry)]


def _spelling_notes(words: PuzzleWords, week: Sequence[str]) -> list[Reason]:
    """Warn of a word in the other spelling, since a ladder might lead from COLOR to COLOUR."""
    spelling, found = words.answers.in_other_spelling(week)
    return [Reason("other_spelling", words=found, spelling=spelling)] if found else []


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


def _exercise(ladder: Sequence[str], rule: Rule) -> Exercise:
    moves = (rule.move(before, after) for before, after in pairwise(ladder))
    rules_used = {move.rule for move in moves if move}
    allow = tuple(sorted(rules_used - {"change"}))
    return Exercise(ladder[0], ladder[-1], par=None, solution=tuple(ladder), allow=allow)
