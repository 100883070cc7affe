"""A schedule in the terminal: its days, what is wrong with them, and what an edit did."""

import datetime
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import NO, note, say, say_csv, say_json, styled
from doublets.cli.display.puzzles import say_puzzles
from doublets.cli.display.voice import VOICE, shown
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules.day import Day, ListedDay

if TYPE_CHECKING:
    from doublets.puzzles.schedules import Checkup, Schedule
    from doublets.puzzles.schedules.faults import DayFault
    from doublets.puzzles.schedules.store import EditedSchedule


def say_listing(
    schedule: "Schedule",
    words: PuzzleWords,
    *,
    as_json: bool,
    csv: bool = False,
    output: str | None = None,
    begin: datetime.date | None = None,
    days: int | None = None,
) -> None:
    """Print days with their solutions and captions, or write them to the file `output`."""
    from doublets.puzzles.schedules.listing import COLUMNS, write_listing

    listed = schedule.listed(words, begin, days)
    if output is not None:
        write_listing(listed, output)
    if as_json:
        say_json({"days": listed})
    elif output is not None:
        say(styled(Reason("wrote_listing", count=len(listed), name=output)))
    elif csv:
        say_csv(COLUMNS, (vars(day).values() for day in listed))
    else:
        _say_days(listed)
    if not listed:
        note(Reason("no_day_to_list", extent=_extent(schedule)))
    note(*schedule.word_notes(words))
    warn_of(schedule.between(begin, days).faults(words))


def say_suggestions(
    schedule: "Schedule", words: PuzzleWords, date: datetime.date, *, as_json: bool, **options: Any
) -> None:
    """Print some puzzles that could be put on a date."""
    from doublets.puzzles.schedules.suggestions import suggest_puzzles

    found = suggest_puzzles(schedule, words, date, **options)
    note(*found.notes)
    if as_json:
        say_json({"date": str(date), "seed": found.seed, "suggestions": found.puzzles})
        return
    if date in schedule.days:
        heading = Reason("suggestions_in_place", date=date, pair=schedule.days[date].ends)
    else:
        heading = Reason("suggestions_for", date=date)
    say(styled(heading))
    say_puzzles(found, solutions=True)
    note(Reason("suggestion_advice"))


def say_checkup(found: "Checkup", *, is_a_file: bool, as_json: bool) -> None:
    """Print each day that is at fault, and exit with "no" if there is any."""
    if as_json:
        say_json(found)
    elif found.faults:
        say_faults(found.faults, len(found.schedule.days))
    else:
        say(styled(_all_fair(found.schedule)))
    note(*found.notes)
    if found.faults:
        note(_advice(found.faults) if is_a_file else Reason("own_schedule_advice"))
        sys.exit(NO)


def say_edit(edited: "EditedSchedule", task: str, *, as_json: bool) -> None:
    """Print what an edit did, and warn of the days that are still at fault."""
    note(*edited.notes)
    warn_of(edited.faults)
    if edited.faults and task != "mend":  # A mend's notes say why it has left any.
        note(_advice(edited.faults))
    if as_json:
        say_json(edited)
        return
    old = edited.old.days
    new = [date for date in edited.new if edited.schedule.days[date] != old.get(date)]
    if not new and not edited.dropped:
        done = [Reason("nothing_mended" if edited.faults or edited.new else "no_day_at_fault")]
    elif task != "add":
        done = [_put(date, edited.schedule.days[date], old.get(date)) for date in new]
        done += [Reason("day_dropped", pair=old[date].ends, date=date) for date in edited.dropped]
    else:
        done = [Reason("days_added", count=len(new), first=new[0], last=new[-1])]
    for line in done[:-1]:
        say(styled(line))
    say(f"{styled(done[-1])} {styled(_extent(edited.schedule))}")


def _advice(faults: Iterable["DayFault"]) -> Reason:
    are_all_captions = all(fault.code == "caption" for fault in faults)
    return Reason("caption_advice" if are_all_captions else "mend_advice")


def _say_days(days: tuple[ListedDay, ...]) -> None:
    pairs = [f"{shown(day.start)} to {shown(day.end)}" for day in days]
    width = max(map(len, pairs), default=0)
    digits = max((len(str(day.number)) for day in days), default=0)
    for pair, day in zip(pairs, days, strict=True):
        cells = [
            f"{day.date} {day.date:%a}",
            f"No. {day.number:<{digits}}",
            f"{day.difficulty or '':<6} {day.score or '':>2}",
            styled(pair.ljust(width), bold=True),
            _figures(day),
            styled(arrowed(day.solution)),
        ]
        say("  ".join(cells).rstrip())
        if day.caption:
            say(" " * 16 + styled(VOICE.text(day.caption), dim=True))


def _all_fair(schedule: "Schedule") -> Reason:
    with_shortcuts = [day for day in schedule.days.values() if day.everyday]
    code = "every_day_is_fair_but" if with_shortcuts else "every_day_is_fair"
    return Reason(code, count=len(with_shortcuts), extent=_extent(schedule))


def _figures(day: Day | ListedDay) -> Reason:
    if day.par is None:
        return Reason("figures_none")
    if day.everyday in (None, day.par):
        return Reason("figures_par", par=day.par)
    return Reason("figures_both", par=day.par, everyday=day.everyday)


def say_faults(faults: Sequence["DayFault"], total: int) -> None:
    """Print each fault, and then how many of the `total` days have one."""
    for fault in faults:
        say(styled(fault.reason))
    count = len({fault.date for fault in faults})
    say(Reason("days_at_fault_count", count=count, total=total))


def warn_of(faults: Iterable["DayFault"]) -> None:
    """Give a warning for each fault."""
    note(*(Reason("warning", cause=fault.reason) for fault in faults))


def _put(date: datetime.date, day: Day, old: Day | None) -> Reason:
    fields = {"pair": day.ends, "figures": _figures(day), "date": date}
    if old and old.ends != day.ends:
        return Reason("day_put_in_place", old=old.ends, **fields)
    if old and old.caption and not day.caption:
        return Reason("day_put_without_caption", **fields)
    return Reason("day_put", **fields)


def _extent(found: "Schedule") -> Reason:
    if found.first is None or found.last is None:
        return Reason("extent_empty")
    dates = map(datetime.date.fromordinal, range(found.first.toordinal(), found.last.toordinal()))
    gaps = sum(date not in found.days and not found.week.is_free(date) for date in dates)
    code = "extent_with_gaps" if gaps else "extent"
    return Reason(code, count=len(found.days), last=found.last, gaps=gaps)
