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
from doublets.letters import capitals
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted

if TYPE_CHECKING:
    from doublets.puzzles.schedule import DayFault, Schedule
    from doublets.puzzles.scheduling import Change

_MEND = "If these are the words that you mean, --mend replaces the days at fault."


@command(
    "daily.json --from 2027-01-01 --days 365",
    "daily.json --put 2027-06-21 cold warm",
    "daily.json --check --remove dropped.txt",
    "daily.json --mend --remove dropped.txt",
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
@click.option("--mend", is_flag=True, help="Replace each day that is at fault, or correct its par.")
@accept_option
def schedule(
    choices: dict[str, Any],
    file: str | None,
    put: tuple[datetime.date, str, str] | None,
    check: bool,
    mend: bool,
    accept: str | None,
    as_json: bool,
    **growth: Any,
) -> None:
    """Create, extend, check or mend a calendar of daily puzzles.

    Extending never changes an existing day. With no FILE, --check tests the built-in calendar.
    """
    growth = {name: value for name, value in growth.items() if value is not None}
    adding = growth.keys() - {"seed"} if mend else growth
    if bool(adding) + bool(put) + check + mend > 1:
        raise click.UsageError("Add days, --put a pair, --check or --mend, but one at a time.")
    if file == "-" or (file is None and not check):
        raise click.UsageError("Give the FILE to create or extend, such as daily.json.")
    words = load_puzzle_words(choices, accept)
    if check or file is None:
        return _check(words, file, as_json)

    from doublets.puzzles.scheduling import extend_schedule, mend_schedule, put_day

    if put:
        change = put_day(file, words, *put)
    else:
        change = (mend_schedule if mend else extend_schedule)(file, words, **growth)
    if change.seed and "seed" not in growth:
        note(f"Seed: {change.seed}.")
    _note_other_words(change.old, words)
    _note_repeats(change.schedule, set(change.new))
    for fault in change.faults:
        note(f"Warning: {fault}")
    if change.faults:
        note(_MEND)
    if as_json:
        days = {str(date): change.schedule.days[date] for date in change.new}
        say_json(_summary(change.schedule, change.faults) | {"seed": change.seed, "added": days})
    else:
        done = [_put(change, date) for date in change.new] if put or mend else [_added(change)]
        *lines, last = done or ["No day is at fault."]
        for line in (*lines, f"{last} {_extent(change.schedule)}"):
            say(styled(line))
    return None


def _check(words: PuzzleWords, file: str | None, as_json: bool) -> None:
    from doublets.puzzles.schedule import default_schedule
    from doublets.puzzles.schedule_file import read_schedule

    found = default_schedule(words) if file is None else read_schedule(file)
    if found is None:
        raise InputError("The built-in calendar is for the bundled dictionary. Give a FILE.")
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
    _note_other_words(found, words)
    if faults:
        note(_MEND if file else "Make a schedule of your own for these words.")
        sys.exit(NO)


def _note_other_words(found: "Schedule", words: PuzzleWords) -> None:
    if not found.is_made_with(words):
        note(f"The words have changed since {found.name} was made with {found.made_with}.")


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


def _added(change: "Change") -> str:
    return f"Added {counted(len(change.new), 'day')}, {change.new[0]} to {change.new[-1]}."


def _put(change: "Change", date: datetime.date) -> str:
    day, old = change.schedule.days[date], change.old.days.get(date)
    done = f"Put {capitals(day.start)} to {capitals(day.end)} (par {day.par}) on {date}"
    if old and (old.start, old.end) != (day.start, day.end):
        return f"{done}, in place of {capitals(old.start)} to {capitals(old.end)}."
    return f"{done}."


def _extent(found: "Schedule") -> str:
    if not (found.first and found.last):
        return "The schedule is empty."
    gaps = found.number(found.last) - len(found.days)
    free = f", with {counted(gaps, 'date')} still free" if gaps else ""
    return f"The schedule has {counted(len(found.days), 'day')} up to {found.last}{free}."
