"""`doublets schedule`."""

import os
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.choices import FILE, house
from doublets.cli.display.days import say_checkup, say_edit, say_listing, say_suggestions
from doublets.cli.display.output import note
from doublets.cli.options import command, file_option, flag_option, number_option
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    choices_for_schedule,
    length_option,
    load_themed_words,
    new_words_option,
    related_option,
    seed_option,
    theme_option,
)
from doublets.dictionary.choice import WordChoice
from doublets.errors import InputError
from doublets.files import refuse_overwriting
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords

if TYPE_CHECKING:
    from doublets.puzzles.schedules.store import EditedSchedule

# Each task, with the options that it takes. With none of their flags, the task is to add days.
_TASKS = {
    "list": {"begin", "days", "csv", "output"},
    "suggest": {"count", "length", "seed"},
    "check": set(),
    "put": {"caption", "allow_shortcuts", "replace_past"},
    "put_file": {"allow_shortcuts", "replace_past"},
    "drop": {"replace_past"},
    "mend": {"seed", "replace_past"},
    "add": {"begin", "days", "length", "related", "theme", "week", "seed", "replace_past"},
}
_READING_TASKS = ("list", "suggest", "check")


@command(
    "daily.json --from 2027-01-01 --days 365 --related",
    'daily.json --put 2027-06-21 cold warm --caption "Summer is here"',
    "daily.json --put-file specials.xlsx",
    "daily.json --days 90 --week easy,easy,medium,medium,hard,hard,none",
    "daily.json --list --from today --days 7",
    "daily.json --suggest 2027-06-22",
    "daily.json --check --remove dropped.txt",
    "daily.json --mend --remove dropped.txt",
    "daily.json --clued --days 90",
    "--list -o days.csv",
    rules=False,
    loads=False,
)
@click.argument("file", type=FILE, required=False)
@flag_option("--clued", help="Work on the clued ladders, and not the daily puzzles.")
@click.option(
    "--from",
    "begin",
    type=DATE,
    help="Fill free dates from this one, even if it is past; or list from it.  "
    "[default: today; for --list, the first day]",
)
@number_option("--days", help="How many to add or list.  [default: 365; or all]")
@length_option
@related_option
@theme_option
@click.option(
    "--week",
    metavar="MON,...,SUN",
    help="Easy, medium, hard or none for each weekday. The schedule remembers it.",
)
@seed_option
@click.option(
    "--put", type=(DATE, str, str), metavar="DATE START END", help="Put your own pair on a date."
)
@click.option("--caption", metavar="TEXT", help="A line to publish with that pair.")
@click.option(
    "--rung",
    metavar="WORD[=CLUE]",
    multiple=True,
    help="With --clued, each of the five words between that pair, in order.",
)
@file_option(
    "--put-file", help="Put the rows of a table whose columns are date, start, end and caption."
)
@flag_option(
    "--allow-shortcuts",
    help="Put a pair although a rare word shortens it. Players see both figures.",
)
@click.option("--drop", type=DATE, multiple=True, help="Take the puzzle off a date. Repeatable.")
@flag_option("--list", help="Change nothing, and show days with their solutions.")
@flag_option("--csv", help="Print that list as CSV.")
@file_option("-o", "--output", help="Write that list to a .csv file, for a spreadsheet.")
@click.option("--suggest", type=DATE, help="Change nothing, and offer other puzzles for a date.")
@number_option("--count", help="How many to offer.  [default: 5]")
@flag_option("--check", help="Change nothing, and name each day that is at fault.")
@flag_option("--mend", help="Replace each day that is at fault, or correct its figures.")
@new_words_option
@flag_option("--replace-past", help="Let an edit change, drop or renumber days that have come.")
@accept_option
def schedule(
    choices: WordChoice,
    file: str | None,
    clued: bool,
    new_words: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Create, extend, list, check or mend a schedule of daily puzzles.

    FILE is the house file's schedule by default. If there is none, --list, --suggest and --check
    read the built-in calendar.
    """
    from doublets.cli import clued_days

    given = {name: value for name, value in options.items() if value not in (None, False, ())}
    task = _task(given, clued_days.TASKS if clued else _TASKS)
    file = house().schedule if file is None else file
    if file == "-" or (file is None and task not in _READING_TASKS):
        raise InputError("schedule_needs_file")
    if file is not None and "output" in given:
        refuse_overwriting(given["output"], [file])
    if as_json and "csv" in given:
        raise InputError("not_together", first="--csv", second="--json")
    choices = choices_for_schedule(choices, file, new_words=new_words)
    words, theme = load_themed_words(choices, given.pop("theme", None))
    value = given.pop(task, None)
    if task == "put_file":
        given["encoding"] = choices.encoding
    if task == "suggest":
        given["date"] = value
    if theme is not None:
        given["theme"] = theme
    given |= {"new_words": new_words, "as_json": as_json}
    if file is None or task in _READING_TASKS:
        read = clued_days.read_clued if clued else _read
        read(file, words, task, **given)
    else:
        edit = clued_days.edit_clued if clued else _edit_and_say
        edit(file, words, task, value, **given)


def _read(
    file: str | None,
    words: PuzzleWords,
    task: str,
    *,
    new_words: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """List, check or suggest for a file's days or, with no file, those of the built-in calendar."""
    from doublets.puzzles.schedules.calendars import chosen_schedule
    from doublets.puzzles.schedules.document import read_schedule

    own = None if file is None else read_schedule(file, words, new_words=new_words)
    days = chosen_schedule(words, own)
    if own is None:
        note(Reason("days_are_built_in"))
    if task == "check":
        say_checkup(days.check(words), is_a_file=own is not None, as_json=as_json)
    elif task == "suggest":
        say_suggestions(days, words, as_json=as_json, **options)
    else:
        say_listing(days, words, as_json=as_json, **options)


def _edit_and_say(
    file: str, words: PuzzleWords, task: str, value: Any, *, as_json: bool, **options: Any
) -> None:
    is_new_file = not os.path.exists(file)
    edited = _edit(file, words, task, value, **options)
    if is_new_file:
        note(Reason("schedule_created", name=file))
    if edited.seed and "seed" not in options:
        note(Reason("seed_drawn", seed=edited.seed))
    say_edit(edited, task, as_json=as_json)


def _edit(file: str, words: PuzzleWords, task: str, value: Any, **options: Any) -> "EditedSchedule":
    """Make one edit. `value` is what was given with the task's own option."""
    from doublets.puzzles.schedules import store

    match task:
        case "put":
            return store.put_day(file, words, *value, **options)
        case "put_file":
            return store.put_days(file, words, value, **options)
        case "drop":
            return store.drop_days(file, words, value, **options)
        case "mend":
            return store.mend_schedule(file, words, **options)
    return store.extend_schedule(file, words, **options)


def _task(given: dict[str, Any], known: dict[str, set[str]]) -> str:
    """Return the one task that the options ask for, having refused any that it would ignore."""
    tasks = [name for name in known if name in given]
    if len(tasks) > 1:
        raise InputError("not_together", first=_flag(tasks[0]), second=_flag(tasks[1]))
    task = tasks[0] if tasks else "add"
    if ignored := sorted(given.keys() - known[task] - {task}):
        homes = [_flag(each) for each, takes in known.items() if ignored[0] in takes]
        if not homes and known is not _TASKS:
            raise InputError("not_together", first="--clued", second=_flag(ignored[0]))
        raise InputError("goes_only_with", flag=_flag(ignored[0]), others=homes or ["--clued"])
    return task


def _flag(name: str) -> str:
    if name == "add":
        return Reason("adding_days")
    return "--from" if name == "begin" else "--" + name.replace("_", "-")
