"""The puzzles that an editor has chosen: a list of pairs, or some days of a schedule.

>>> (puzzle,) = chosen_pairs([("head", "tail", "Turn HEAD into TAIL")])
>>> puzzle.moves, puzzle.par
(5, 4)
"""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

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
from doublets.ladders.search import solve
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.exercises import Exercise, Exercises, check_size, doubts, grim_rungs
from doublets.puzzles.audit import audit
from doublets.puzzles.board import AnyWords, Board, PuzzleWords, puzzle_words
from doublets.puzzles.clues import is_grim
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import chosen_schedule
from doublets.puzzles.schedules.day import checked_date
from doublets.puzzles.schedules.document import opened_schedule
from doublets.rules import rule_for

DAYS = 7

Pair = Sequence[str | None]  # a start, an end, and perhaps a caption


class _ChosenPair(NamedTuple):
    start: str
    end: str
    caption: str | None


def chosen_pairs(
    pairs: Iterable[Pair] | File,
    words: AnyWords = None,
    *,
    allow: Iterable[str] = (),
    encoding: str | None = None,
) -> Exercises:
    """Return a file's pairs, or those given as (start, end) or (start, end, caption), in order.

    Each is solved in answer words, with no grim rung. If that takes more moves than par, the pair
    keeps its true par and gets a note.
    """
    words = puzzle_words(words)
    allow = rule_for(allow).allow
    notes: list[Reason] = []
    rows: Any = _pairs_in(pairs, words, encoding, notes) if is_file(pairs) else pairs
    given: list[Any] = checked_items(rows, object, "pair")
    check_size(len(given))
    exercises = _solved(words, [_checked_pair(pair) for pair in given], allow)
    starts = [each.start for each in exercises]
    notes += [*words.label_notes, *doubts(words, starts), *_length_notes(words, exercises)]
    return Exercises(tuple(exercises), words, tuple(notes))


def scheduled_days(
    schedule: Schedule | Target | None = None,
    words: AnyWords = None,
    begin: datetime.date | None = None,
    days: int = DAYS,
    *,
    new_words: bool = False,
) -> Exercises:
    """Return a schedule's next `days` puzzles from `begin`: by default, the built-in calendar's.

    `begin` is today, or the schedule's first date if all of it is past.
    """
    if schedule is not None:
        schedule, words = opened_schedule(schedule, words, new_words=new_words)
    words = puzzle_words(words)
    schedule = chosen_schedule(words, schedule)
    first = _usual_beginning(schedule) if begin is None else checked_date(begin)
    days = checked_number(days, "days")
    wanted = schedule.between(first, days)
    if not wanted.days:
        raise UnsatisfiableError("no_days_to_print", name=schedule.name, date=first)
    check_size(len(wanted.days))
    published, notes = wanted.published(words)
    solved = _solved(
        words, [_ChosenPair(day.start, day.end, day.caption) for day in published.values()]
    )
    exercises = [replace(each, date=date) for each, date in zip(solved, published, strict=True)]
    if len(published) < days:
        notes.append(Reason("fewer_days", name=schedule.name, count=len(published), date=first))
    notes += [*_length_notes(words, exercises), *words.label_notes]
    return Exercises(tuple(exercises), words, tuple(notes))


def _usual_beginning(schedule: Schedule) -> datetime.date:
    """Return today, or a schedule's first date if all of it is past."""
    today = datetime.date.today()
    if schedule.first and schedule.last and schedule.last < today:
        return schedule.first
    return today


def _pairs_in(
    source: File, words: PuzzleWords, encoding: str | None, notes: list[Reason]
) -> Iterator[Pair]:
    from doublets.wordlists import read_pairs

    rows = read_pairs(
        source,
        encoding=encoding,
        language=words.answers.language,
        fold=lambda _: words.letters.fold,
        captions=True,
        notes=notes,
    )
    for row in rows:
        if row.error:
            raise InputError("sheet_row", name=name_of(source), line=row.line, cause=row.error)
        yield row.start, row.end, row.caption


def _checked_pair(pair: object) -> _ChosenPair:
    if not isinstance(pair, tuple | list) or len(pair) not in (2, 3):
        raise wrong_argument("a start, an end and perhaps a caption", pair)
    caption = checked_text(pair[2], "a caption") if len(pair) == 3 else None
    return _ChosenPair(pair[0], pair[1], caption or None)


def _solved(
    words: PuzzleWords, pairs: Iterable[_ChosenPair], allow: Iterable[str] = ()
) -> list[Exercise]:
    """Return an exercise for each pair, or raise one error that names each pair with no ladder."""
    exercises = []
    faults = []
    for pair in pairs:
        try:
            exercises.append(_exercise(words, pair, allow))
        except UnsatisfiableError as error:
            faults.append(error.reason)
    if faults:
        raise UnsatisfiableError("pairs_at_fault", faults=faults)
    return exercises


def _exercise(words: PuzzleWords, pair: _ChosenPair, allow: Iterable[str]) -> Exercise:
    board, start, end = words.pair(pair.start, pair.end, allow)
    solution = board.solution(start, end)
    if not solution:
        why = audit(start, end, words, allow=board.rule.allow).reason
        raise UnsatisfiableError("pair_at_fault", start=start, end=end, cause=why)
    par = board.par(start, end)
    exercise = Exercise(start, end, par, solution, allow=board.rule.allow, caption=pair.caption)
    if exercise.moves != par:
        exercise = replace(exercise, everyday=exercise.moves)
    if grim_rungs(words, solution):
        # A grade describes the shortest ladders, so a longer one has none.
        return replace(exercise, solution=_without_grim_words(words, board, solution))
    graded = grade(board, start, end)
    return replace(exercise, difficulty=graded.difficulty, score=graded.score)


def _without_grim_words(
    words: PuzzleWords, board: Board, solution: Sequence[str]
) -> tuple[str, ...]:
    """Return the best shortest ladder that has a solution's ends and no grim rung."""
    start, end = solution[0], solution[-1]
    grim = {word for word in board.answers.words if is_grim(words, word)}
    ladder = solve(board.answers, start, end, avoid=grim - {start, end})
    if ladder is None:
        why = Reason("every_ladder_is_grim", words=grim_rungs(words, solution))
        raise UnsatisfiableError("pair_at_fault", start=start, end=end, cause=why)
    return ladder.words


def _length_notes(words: PuzzleWords, exercises: Iterable[Exercise]) -> Iterator[Reason]:
    """Yield a note for each ladder that is printed with more moves than its par."""
    for each in exercises:
        facts = {"start": each.start, "end": each.end, "moves": each.moves, "par": each.par}
        if each.avoids_grim_words:
            board, start, end = words.pair(each.start, each.end, each.allow)
            grim = grim_rungs(words, board.solution(start, end))
            yield Reason("printed_without_grim", **facts, words=grim)
        elif each.everyday:
            yield Reason("printed_with_shortcut", **facts)
