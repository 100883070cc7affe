"""`doublets schedule`."""

import datetime
import sys
from collections.abc import Collection
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.options import FILE, POSITIVE, command
from doublets.cli.output import NO, note, say, say_json, styled
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    length_option,
    load_puzzle_words,
    seed_option,
)
from doublets.errors import InputError
from doublets.puzzles.words import PuzzleWords
from doublets.text import capitals, counted

if TYPE_CHECKING:
    from doublets.puzzles.schedule import DayFault, Schedule
    from doublets.puzzles.scheduling import Change


@command(
    "daily.json --from 2027-01-01 --days 365",
    "daily.json --put 2027-06-21 cold warm",
    "daily.json --check --remove dropped.txt",
    "--check --spelling uk",
    rules=False,
    loads=False,
)
@click.argument("file", type=FILE, required=False)
@click.option(
    "--from",
    "begin",
    type=DATE,
    metavar="DATE",
    help="Fill free dates from this one.  [default: today, or where the file leaves off]",
)
@click.option("--days", type=POSITIVE, metavar="N", help="How many to add.  [default: 365]")
@length_option
@seed_option
@click.option(
    "--put", type=(DATE, str, str), metavar="DATE START END", help="Put your own pair on a date."
)
@click.option("--check", is_flag=True, help="Change nothing, and name each day that is at fault.")
@accept_option
def schedule(
    choices: dict[str, Any],
    file: str | None,
    put: tuple[datetime.date, str, str] | None,
    check: bool,
    accept: str | None,
    as_json: bool,
    **growth: Any,
) -> None:
    """Create, extend or check a calendar of daily puzzles.

    Extending never changes an existing day. With no FILE, --check tests the built-in calendar.
    """
    growth = {name: value for name, value in growth.items() if value is not None}
    if bool(growth) + bool(put) + check > 1:
        raise click.UsageError("Add days, --put a pair or --check, but one at a time.")
    if file == "-" or (file is None and not check):
        raise click.UsageError("Give the FILE to create or extend, such as daily.json.")
    words = load_puzzle_words(choices, accept)
    if check or file is None:
        return _check(words, file, as_json)

    from doublets.puzzles.scheduling import extend_schedule, put_day

    change = put_day(file, words, *put) if put else extend_schedule(file, words, **growth)
    if change.seed and "seed" not in growth:
        note(f"Seed: {change.seed}.")
    _note_repeats(change.schedule, set(change.new))
    for fault in change.faults:
        note(f"Warning: {fault}")
    if as_json:
        days = {str(date): change.schedule.days[date] for date in change.new}
        say_json(_summary(change.schedule, change.faults) | {"seed": change.seed, "added": days})
    else:
        say(styled(f"{_done(change)} {_extent(change.schedule)}"))
    return None


def _check(words: PuzzleWords, file: str | None, as_json: bool) -> None:
    from doublets.puzzles.schedule import default_schedule
    from doublets.puzzles.schedule_file import read_schedule
    from doublets.puzzles.scheduling import changed_lists

    found = default_schedule(words) if file is None else read_schedule(file)
    if found is None:
        raise InputError("The built-in calendar is for the bundled dictionary. Give a FILE.")
    if changed := changed_lists(found, words):
        note(f"These words are not the ones it was made with ({', '.join(changed)}).")
    _note_repeats(found, found.days)
    faults = found.faults(words)
    if as_json:
        say_json(_summary(found, faults))
    elif faults:
        for fault in faults:
            say(styled(str(fault)))
        say(f"At fault: {len(faults):,} of {counted(len(found.days), 'day')}.")
    else:
        say(styled(f"Every day is fair. {_extent(found)}"))
    if faults:
        sys.exit(NO)


def _note_repeats(found: "Schedule", dates: Collection[datetime.date]) -> None:
    from doublets.puzzles.planning import repeats

    for earlier, later, what in repeats(found.days):
        if earlier in dates or later in dates:
            note(f"Note: {earlier} and {later} have {what}.")


def _summary(found: "Schedule", faults: Collection["DayFault"]) -> dict[str, object]:
    return {
        "count": len(found.days),
        "first": found.first and str(found.first),
        "last": found.last and str(found.last),
        "faults": [vars(fault) | {"date": str(fault.date)} for fault in faults],
    }


def _done(change: "Change") -> str:
    first, last, old = change.new[0], change.new[-1], change.replaced
    if change.seed is not None:
        return f"Added {counted(len(change.new), 'day')}, {first} to {last}."
    day = change.schedule.days[first]
    instead = f", in place of {capitals(old.start)} to {capitals(old.end)}" if old else ""
    return f"Put {capitals(day.start)} to {capitals(day.end)} (par {day.par}) on {first}{instead}."


def _extent(found: "Schedule") -> str:
    if not (found.first and found.last):
        return "The schedule is empty."
    gaps = found.number(found.last) - len(found.days)
    free = f", with {counted(gaps, 'date')} still free" if gaps else ""
    return f"The schedule has {counted(len(found.days), 'day')} up to {found.last}{free}."
