"""`doublets schedule`."""

from typing import Any

import click

from doublets.cli.display.days import say_change, say_checkup, say_listing
from doublets.cli.display.output import note
from doublets.cli.options import (
    FILE,
    Choices,
    command,
    file_option,
    flag_option,
    number_option,
)
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    length_option,
    load_themed_words,
    related_option,
    remembered,
    seed_option,
    theme_option,
)

# Each task, with the options that it takes. With none of their flags, the task is to add days.
_TASKS = {
    "list": {"begin", "days", "csv"},
    "put": {"caption", "allow_shortcuts", "new_words"},
    "put_file": {"allow_shortcuts", "new_words"},
    "check": set(),
    "mend": {"seed", "new_words"},
    "add": {"begin", "days", "length", "related", "theme", "seed", "new_words"},
}


@command(
    "daily.json --from 2027-01-01 --days 365 --related",
    'daily.json --put 2027-06-21 cold warm --caption "Summer is here"',
    "daily.json --put-file specials.xlsx",
    "daily.json --list --from today --days 7",
    "daily.json --check --remove dropped.txt",
    "daily.json --mend --remove dropped.txt",
    "--list --csv",
    rules=False,
    loads=False,
)
@click.argument("file", type=FILE, required=False)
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
@seed_option
@click.option(
    "--put", type=(DATE, str, str), metavar="DATE START END", help="Put your own pair on a date."
)
@click.option("--caption", metavar="TEXT", help="A line to publish with that pair.")
@file_option(
    "--put-file", help="Put the rows of a table whose columns are date, start, end and caption."
)
@flag_option(
    "--allow-shortcuts",
    help="Put a pair although a rare word shortens it. Players see both figures.",
)
@flag_option("--list", help="Change nothing, and show days with their solutions.")
@flag_option("--csv", help="Print that list as CSV.")
@flag_option("--check", help="Change nothing, and name each day that is at fault.")
@flag_option("--mend", help="Replace each day that is at fault, or correct its par.")
@flag_option("--new-words", help="Change over from the words that FILE was made with.")
@accept_option
def schedule(
    choices: Choices, file: str | None, accept: str | None, as_json: bool, **options: Any
) -> None:
    """Create, extend, list, check or mend a schedule of daily puzzles.

    Extending never changes an existing day. With no FILE, --list and --check read the built-in
    calendar.
    """
    from doublets.puzzles.schedules import store
    from doublets.puzzles.schedules.calendars import chosen_schedule
    from doublets.puzzles.schedules.document import read_schedule

    given = {name: value for name, value in options.items() if value not in (None, False)}
    task = _task(given)
    if file == "-" or (file is None and task not in ("list", "check")):
        raise click.UsageError("Give the FILE to create or extend, such as daily.json.")
    if as_json and "csv" in given:
        raise click.UsageError("Give --csv or --json, but not both.")
    if not ("new_words" in given and "language" in choices):
        choices = remembered(choices, file)
    words, theme = load_themed_words(choices, accept, given.pop("theme", None))
    value = given.pop(task, None)
    if file is None or task in ("list", "check"):
        days = chosen_schedule(words, None if file is None else read_schedule(file, words))
        if task == "check":
            return say_checkup(days.check(words), bool(file), as_json)
        form = "csv" if given.pop("csv", False) else "json" if as_json else "text"
        return say_listing(days, words, form, **given)
    if task == "put":
        change = store.put_day(file, words, *value, **given)
    elif task == "put_file":
        change = store.put_days(file, words, value, encoding=choices.get("encoding"), **given)
    elif task == "mend":
        change = store.mend_schedule(file, words, **given)
    else:
        change = store.extend_schedule(file, words, theme=theme, **given)
    if change.seed and "seed" not in given:
        note(f"Seed: {change.seed}.")
    return say_change(change, task != "add", as_json)


def _task(given: dict[str, Any]) -> str:
    """Return the one task that the options ask for, having refused any that it would ignore."""

    def flag(name: str) -> str:
        return "--" + {"begin": "from"}.get(name, name).replace("_", "-")

    task, *others = [name for name in _TASKS if name in given] or ["add"]
    if others:
        raise click.UsageError(f"Give {flag(task)} or {flag(others[0])}, but one at a time.")
    for name in sorted(given.keys() - _TASKS[task] - {task}):
        homes = [flag(t) if t != "add" else "adding days" for t in _TASKS if name in _TASKS[t]]
        raise click.UsageError(f"{flag(name)} goes only with {' or '.join(homes)}.")
    return task
