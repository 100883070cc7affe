"""`doublets schedule --clued`: the command's tasks, done for the clued days."""

import os
from typing import Any

from doublets.cli.display.clued import say_clued_checkup, say_clued_edit, say_clued_listing
from doublets.cli.display.output import note
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules.calendars import built_in_calendar
from doublets.puzzles.schedules.clued import CluedCheckup, CluedSchedule, store
from doublets.puzzles.schedules.clued.calendar import default_clued_schedule
from doublets.puzzles.schedules.clued.document import check_clued_schedule, read_clued_schedule

# Each task, with the options that it takes.
TASKS = {
    "list": {"begin", "days", "csv", "output"},
    "check": set(),
    "put": {"caption", "rung", "replace_past"},
    "put_file": {"replace_past"},
    "drop": {"replace_past"},
    "mend": {"seed", "replace_past"},
    "add": {"begin", "days", "length", "seed", "replace_past"},
}


def read_clued(
    file: str | None,
    words: PuzzleWords,
    task: str,
    *,
    new_words: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """List or check a file's clued days or, with no file, those of the built-in calendar."""
    if file is None:
        calendar = _built_in(words)
        if task == "check":
            notes = calendar.notes(calendar.days, built_in_calendar().days)
            found = CluedCheckup(calendar, tuple(calendar.faults(words)), tuple(notes))
            say_clued_checkup(found, is_a_file=False, as_json=as_json)
        else:
            say_clued_listing(calendar, words, as_json=as_json, **options)
    elif task == "check":
        found = check_clued_schedule(file, words, new_words=new_words)
        say_clued_checkup(found, is_a_file=True, as_json=as_json)
    else:
        schedule = read_clued_schedule(file, words, new_words=new_words)
        say_clued_listing(schedule, words, as_json=as_json, **options)


def edit_clued(
    file: str, words: PuzzleWords, task: str, value: Any, *, as_json: bool, **options: Any
) -> None:
    """Make one edit. `value` is what was given with the task's own option."""
    is_new_file = not os.path.exists(file)
    match task:
        case "put":
            rungs = _rungs(options.pop("rung", ()))
            edited = store.put_clued_day(file, words, *value, rungs=rungs, **options)
        case "put_file":
            edited = store.put_clued_days(file, words, value, **options)
        case "drop":
            edited = store.drop_clued_days(file, words, value, **options)
        case "mend":
            edited = store.mend_clued_schedule(file, words, **options)
        case _:
            edited = store.extend_clued_schedule(file, words, **options)
    if is_new_file:
        note(Reason("schedule_created", name=file))
    if edited.seed and "seed" not in options:
        note(Reason("seed_drawn", seed=edited.seed))
    say_clued_edit(edited, task, as_json=as_json)


def _built_in(words: PuzzleWords) -> CluedSchedule:
    calendar = default_clued_schedule(words)
    if calendar is None:
        raise InputError("clued_no_calendar")
    note(Reason("days_are_built_in"))
    return calendar


def _rungs(typed: tuple[str, ...]) -> dict[str, str]:
    """Return each word with its clue, from options that are WORD or WORD=CLUE."""
    rungs: dict[str, str] = {}
    for text in typed:
        word, _, clue = text.partition("=")
        if word in rungs:
            raise InputError("clued_word_twice", word=word)
        rungs[word] = clue
    return rungs
