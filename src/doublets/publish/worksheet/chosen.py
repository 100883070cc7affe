"""The puzzles that an editor has chosen: a list of pairs, or some days of a schedule.

>>> (puzzle,) = chosen_pairs([("head", "tail", "Turn HEAD into TAIL")])
>>> puzzle.moves, puzzle.par
(5, 4)
"""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from doublets.arguments import (
    File,
    checked_items,
    checked_number,
    checked_text,
    is_file,
    wrong_argument,
)
from doublets.errors import InputError, UnsatisfiableError
from doublets.files import Target, name_of
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.exercises import Exercise, Exercises, check_size, doubts
from doublets.puzzles.audit import audit
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import chosen_schedule
from doublets.puzzles.schedules.day import checked_date
from doublets.puzzles.schedules.document import opened_schedule
from doublets.rules import rule_for

DAYS = 7

Pair = Sequence[str | None]  # a start, an end, and perhaps a caption


def chosen_pairs(
    pairs: Iterable[Pair] | File,
    words: AnyWords = None,
    *,
    allow: Iterable[str] = (),
    encoding: str | None = None,
) -> Exercises:
    """Return a file's pairs, or those given as (start, end) or (start, end, caption), in order.

    Each is solved in answer words. One that has a shortcut keeps its true par, and gets a note.
    """
    words, allow = puzzle_words(words), rule_for(allow).allow
    rows: Any = _pairs_in(pairs, words, encoding) if is_file(pairs) else pairs
    given: list[Any] = checked_items(rows, object, "pair")
    check_size(len(given))
    made, faults = [], []
    for pair in given:
        if not isinstance(pair, tuple | list) or len(pair) not in (2, 3):
            raise wrong_argument("a start, an end and perhaps a caption", pair)
        try:
            made.append(_exercise(words, *pair, allow=allow))
        except UnsatisfiableError as error:
            faults.append(error.reason)
    if faults:
        raise UnsatisfiableError("pairs_at_fault", faults=faults)
    notes = (*doubts(words, (each.start for each in made)), *_shortcuts(made))
    return Exercises(tuple(made), words, notes)


def scheduled_days(
    schedule: Schedule | Target | None = None,
    words: AnyWords = None,
    begin: datetime.date | None = None,
    days: int = DAYS,
) -> Exercises:
    """Return a schedule's next `days` puzzles from `begin`: by default, the built-in calendar's.

    `begin` is today, or the schedule's first date if all of it is past.
    """
    if schedule is not None:
        schedule, words = opened_schedule(schedule, words)
    words = puzzle_words(words)
    schedule, today = chosen_schedule(words, schedule), datetime.date.today()
    if begin is None:
        is_past = schedule.last and schedule.last < today
        begin = schedule.first if schedule.first and is_past else today
    first, days = checked_date(begin), checked_number(days, "days")
    dates = schedule.between(first, days).days
    if not dates:
        raise UnsatisfiableError("no_days_to_print", name=schedule.name, date=first)
    check_size(len(dates))
    made = []
    for date in dates:
        day = schedule.verified(words, date)
        made.append(replace(_exercise(words, day.start, day.end, day.caption), date=date))
    few = Reason("fewer_days", name=schedule.name, count=len(dates), date=first)
    return Exercises(tuple(made), words, (*[few] * (len(dates) < days), *_shortcuts(made)))


def _pairs_in(source: File, words: PuzzleWords, encoding: str | None) -> Iterator[Pair]:
    from doublets.wordlists import read_pairs

    fold = words.letters.fold
    for row in read_pairs(source, encoding=encoding, fold=lambda _: fold, captions=True):
        if row.error:
            raise InputError("sheet_row", name=name_of(source), line=row.line, cause=row.error)
        yield row.start, row.end, row.caption


def _exercise(
    words: PuzzleWords,
    start: str,
    end: str,
    caption: str | None = None,
    *,
    allow: Iterable[str] = (),
) -> Exercise:
    board, start, end = words.pair(start, end, allow)
    if not (solution := board.solution(start, end)):
        why = audit(start, end, words, allow=board.rule.allow).reason
        raise UnsatisfiableError("pair_at_fault", start=start, end=end, cause=why)
    graded, caption = grade(board, start, end), checked_text(caption, "a caption") or None
    facts = solution, graded.difficulty, graded.score, board.rule.allow, caption
    return Exercise(start, end, board.par(start, end), *facts)


def _shortcuts(exercises: Iterable[Exercise]) -> Iterator[Reason]:
    for each in exercises:
        if each.par != each.moves:
            ends = {"start": each.start, "end": each.end}
            yield Reason("printed_with_shortcut", **ends, moves=each.moves, par=each.par)
