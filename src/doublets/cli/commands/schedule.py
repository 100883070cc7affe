"""`doublets schedule`."""

import datetime
import sys
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.display.output import NO, note, say, say_json, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.cli.options import FILE, POSITIVE, Choices, command
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    length_option,
    load_puzzle_words,
    seed_option,
)
from doublets.text import counted

if TYPE_CHECKING:
    from doublets.puzzles.schedule import Checkup, Schedule
    from doublets.puzzles.schedule_store import Change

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
    help="Fill free dates from this one, even if it is past.  [default: today]",
)
@click.option("--days", type=POSITIVE, metavar="N", help="How many to add.  [default: 365]")
@length_option
@seed_option
@click.option(
    "--put", type=(DATE, str, str), metavar="DATE START END", help="Put your own pair on a date."
)
@click.option("--check", is_flag=True, help="Change nothing, and name each day that is at fault.")
@click.option("--mend", is_flag=True, help="Replace each day that is at fault, or correct its par.")
@click.option(
    "--new-words", is_flag=True, help="Change over from the words that FILE was made with."
)
@accept_option
def schedule(
    choices: Choices,
    file: str | None,
    put: tuple[datetime.date, str, str] | None,
    check: bool,
    mend: bool,
    new_words: bool,
    accept: str | None,
    as_json: bool,
    **growth: Any,
) -> None:
    """Create, extend, check or mend a schedule of daily puzzles.

    Extending never changes an existing day. With no FILE, --check tests the built-in calendar.
    """
    from doublets.puzzles.schedule import chosen_schedule
    from doublets.puzzles.schedule_file import read_schedule
    from doublets.puzzles.schedule_store import extend_schedule, mend_schedule, put_day

    growth = {name: value for name, value in growth.items() if value is not None}
    adding = growth.keys() - {"seed"} if mend else growth
    if bool(adding) + bool(put) + check + mend > 1:
        raise click.UsageError("Add days, --put a pair, --check or --mend, but one at a time.")
    if file == "-" or (file is None and not check):
        raise click.UsageError("Give the FILE to create or extend, such as daily.json.")
    words = load_puzzle_words(choices, accept)
    if check or file is None:
        days = chosen_schedule(words, None if file is None else read_schedule(file))
        return _show_checkup(days.check(words), bool(file), as_json)
    if put:
        change = put_day(file, words, *put, new_words=new_words)
    else:
        edit = mend_schedule if mend else extend_schedule
        change = edit(file, words, new_words=new_words, **growth)
    if change.seed and "seed" not in growth:
        note(f"Seed: {change.seed}.")
    note(*change.notes, *(f"Warning: {VOICE.said(fault.reason)}" for fault in change.faults))
    if change.faults:
        note(_MEND)
    if as_json:
        return say_json(change)
    done = [_put(change, date) for date in change.new] if put or mend else [_added(change)]
    *lines, last = done or ["No day is at fault."]
    return say("\n".join(map(styled, (*lines, f"{last} {_extent(change.schedule)}"))))


def _show_checkup(found: "Checkup", is_a_file: bool, as_json: bool) -> None:
    if as_json:
        say_json(found)
    elif found.faults:
        for fault in found.faults:
            say(styled(fault.reason))
        say(f"At fault: {len(found.faults):,} of {counted(len(found.schedule.days), 'day')}.")
    else:
        say(styled(f"Every day is fair. {_extent(found.schedule)}"))
    note(*found.notes)
    if found.faults:
        note(_MEND if is_a_file else "Make a schedule of your own for these words.")
        sys.exit(NO)


def _added(change: "Change") -> str:
    return f"Added {counted(len(change.new), 'day')}, {change.new[0]} to {change.new[-1]}."


def _put(change: "Change", date: datetime.date) -> str:
    day, old = change.schedule.days[date], change.old.days.get(date)
    done = f"Put {shown(day.start)} to {shown(day.end)} (par {day.par}) on {date}"
    if old and (old.start, old.end) != (day.start, day.end):
        return f"{done}, in place of {shown(old.start)} to {shown(old.end)}."
    return f"{done}."


def _extent(found: "Schedule") -> str:
    if not (found.first and found.last):
        return "The schedule is empty."
    gaps = found.number(found.last) - len(found.days)
    free = f", with {counted(gaps, 'date')} still free" if gaps else ""
    return f"The schedule has {counted(len(found.days), 'day')} up to {found.last}{free}."
