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
from doublets.dictionary.loader import load
from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded, rated_graph
from doublets.ladders.verdicts import check, typed_words
from doublets.letters import MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.chains import MOST_BETWEEN, chains_through
from doublets.publish.worksheet.exercises import Exercise, Exercises, doubts
from doublets.publish.worksheet.stock import Stock, guiding_words
from doublets.puzzles.board import AnyWords, PuzzleWords
from doublets.rules import ANY_MOVE, Rule, rule_for

MAX_WEEK = 100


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
    words, rule = guiding_words(words), rule_for(allow)
    read: Sequence[Reason] = ()
    if is_file(week):
        week, read = _week_in(week, words, reading)
    elif reading:
        raise InputError("needs_a_file", name=min(reading))
    entries = sorted(set(folded(week, words.letters)) - {""})  # type: ignore[arg-type]
    if not 0 < len(entries) <= MAX_WEEK:
        raise InputError("week_size", most=MAX_WEEK, count=len(entries))
    plain = [word for word in entries if is_word(word) and len(word) <= MAX_WORD_LENGTH]
    # A bridge that grew or shrank by more than this could not come back in time.
    reach = (MOST_BETWEEN + 1) // 2 * rule.resizes
    lengths = (len(word) + more for word in plain for more in range(-reach, reach + 1))
    stock = Stock(words)
    ladders = chains_through(plain, stock.graph(lengths, rule), stock.cost)
    written, given = {w for each in ladders for w in each[1:]}, {each[0] for each in ladders}
    missed = {
        "week_unlinked": [word for word in plain if word not in written | given],
        "week_not_plain": [word for word in entries if word not in plain],
        "week_given": [word for word in plain if word in given - written],
    }
    notes = [Reason(code, words=some) for code, some in missed.items() if some]
    if not ladders:
        raise UnsatisfiableError("no_guided_ladder", reasons=notes)
    notes += [*words.label_notes, *_spelling_notes(words, plain)]
    return Exercises(
        tuple(_exercise(ladder, rule) for ladder in ladders),
        words,
        (*read, *notes, *doubts(words, (written | given).intersection(plain))),
        week=frozenset(plain),
        left_out={word: Reason(code, words=[word]) for code in missed for word in missed[code]},
        clues=week if isinstance(week, Mapping) else {},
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
    words, rule = guiding_words(words), rule_for(allow)
    typed = [
        typed_words(each, words.letters) if isinstance(each, str) else folded(each, words.letters)  # type: ignore[arg-type]
        for each in checked_items(ladders, object, "ladder")
    ]
    if faults := [fault for ladder in typed if (fault := _fault(words, ladder, rule))]:
        raise UnsatisfiableError("several", reasons=faults)
    exercises = tuple(_exercise(ladder, rule) for ladder in typed)
    return Exercises(exercises, words, doubts(words, [ladder[0] for ladder in typed]))


def _week_in(
    source: File, words: PuzzleWords, reading: Mapping[str, Any]
) -> tuple[dict[str, str], Sequence[Reason]]:
    from doublets.dictionary.sources import further_list, split_column
    from doublets.wordlists import read_entries

    found = further_list(source, fold=lambda _: words.letters.fold, **reading)
    week = {word: found.definitions.get(word, "") for word in found.words}
    if isinstance(source, str | os.PathLike) and os.path.isfile((named := split_column(source))[0]):
        # The list has only plain words, but the teacher should hear of each entry that is left out.
        column = named[1] or reading.get("column")
        entries = read_entries(named[0], encoding=reading.get("encoding"), column=column)
        week |= {entry: "" for entry in entries if not is_word(entry)}
    is_passed_over = found.unread and not found.definitions
    unread = [Reason("columns_not_clues", names=found.unread[:5])] if is_passed_over else []
    return week, [*found.notes, *unread]


def _spelling_notes(words: PuzzleWords, week: Sequence[str]) -> list[Reason]:
    """Warn of a word in the other spelling, which a ladder might reach from its twin."""
    if not (words.answers.tiers and words.answers.is_english):
        return []
    spelling = "us" if words.answers.spelling == "uk" else "uk"
    if strange := [word for word in week if word not in words.answers.tiers["standard"]]:
        other = load(spelling=spelling)
        if found := [word for word in strange if word in other]:
            return [Reason("other_spelling", words=found, spelling=spelling)]
    return []


def _fault(words: PuzzleWords, ladder: Sequence[str], rule: Rule) -> Reason | None:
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
    used = {move.rule for pair in pairwise(ladder) if (move := rule.move(*pair))} - {"change"}
    return Exercise(ladder[0], ladder[-1], None, tuple(ladder), allow=tuple(sorted(used)))
