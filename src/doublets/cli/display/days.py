"""A schedule in the terminal: its days, what is wrong with them, and what an edit did."""

import datetime
import sys
from typing import TYPE_CHECKING

from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import NO, note, say, say_csv, say_json, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules.day import DayFault, ListedDay
from doublets.text import counted

if TYPE_CHECKING:
    from doublets.puzzles.schedules import Checkup, Schedule
    from doublets.puzzles.schedules.store import Change

_MEND = "If these are the words that you mean, --mend replaces the days at fault."


def say_listing(
    schedule: "Schedule",
    words: PuzzleWords,
    form: str,
    begin: datetime.date | None = None,
    days: int | None = None,
) -> None:
    """Print days with their solutions and captions, as "text", "csv" or "json"."""
    listed = schedule.listed(words, begin, days)
    if form == "json":
        say_json({"days": listed})
    elif form == "csv":
        say_csv(ListedDay.__annotations__, (vars(day).values() for day in listed))
    else:
        _say_days(listed)
    if not listed:
        note(f"There is no day to list. {_extent(schedule)}")
    note(*schedule.word_notes(words))
    _warn(tuple(schedule.between(begin, days).faults(words)))


def say_checkup(found: "Checkup", is_a_file: bool, as_json: bool) -> None:
    """Print each day that is at fault, and exit with "no" if there is any."""
    if as_json:
        say_json(found)
    elif found.faults:
        for fault in found.faults:
            say(styled(fault.reason))
        say(f"At fault: {len(found.faults):,} of {counted(len(found.schedule.days), 'day')}.")
    else:
        allowed = sum(bool(day.everyday) for day in found.schedule.days.values())
        but = f", but for {allowed:,} with shortcuts allowed" if allowed else ""
        say(styled(f"Every day is fair{but}. {_extent(found.schedule)}"))
    note(*found.notes)
    if found.faults:
        note(_MEND if is_a_file else "Make a schedule of your own for these words.")
        sys.exit(NO)


def say_change(change: "Change", day_by_day: bool, as_json: bool) -> None:
    """Print what an edit did, and warn of the days that are still at fault."""
    note(*change.notes)
    _warn(change.faults)
    if change.faults:
        note(_MEND)
    if as_json:
        return say_json(change)
    done = [_put(change, date) for date in change.new] if day_by_day else [_added(change)]
    *lines, last = done or ["No day is at fault."]
    return say("\n".join(map(styled, (*lines, f"{last} {_extent(change.schedule)}"))))


def _say_days(days: tuple[ListedDay, ...]) -> None:
    pairs = [f"{shown(day.start)} to {shown(day.end)}" for day in days]
    width = max(map(len, pairs), default=0)
    for pair, day in zip(pairs, days, strict=True):
        head = f"{day.date} {day.date:%a}  {styled(pair.ljust(width), bold=True)}"
        say(f"{head}  {_figures(day.par, day.everyday)}  {styled(arrowed(day.solution))}".rstrip())
        if day.caption:
            say(" " * 16 + styled(VOICE.text(day.caption), dim=True))


def _figures(par: int | None, everyday: int | None) -> str:
    if par is None:
        return "no ladder"
    return f"par {par}" + (f", {everyday} in everyday words" if everyday not in (None, par) else "")


def _warn(faults: tuple[DayFault, ...]) -> None:
    note(*(f"Warning: {VOICE.said(fault.reason)}" for fault in faults))


def _added(change: "Change") -> str:
    return f"Added {counted(len(change.new), 'day')}, {change.new[0]} to {change.new[-1]}."


def _put(change: "Change", date: datetime.date) -> str:
    day, old = change.schedule.days[date], change.old.days.get(date)
    pair = f"{shown(day.start)} to {shown(day.end)}"
    done = f"Put {pair} ({_figures(day.par, day.everyday)}) on {date}"
    if old and (old.start, old.end) != (day.start, day.end):
        return f"{done}, in place of {shown(old.start)} to {shown(old.end)}."
    return f"{done}."


def _extent(found: "Schedule") -> str:
    if not (found.first and found.last):
        return "The schedule is empty."
    gaps = found.number(found.last) - len(found.days)
    free = f", with {counted(gaps, 'date')} still free" if gaps else ""
    return f"The schedule has {counted(len(found.days), 'day')} up to {found.last}{free}."
