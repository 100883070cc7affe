"""Clued ladders in the terminal: as puzzles, as a schedule's days, and as what an edit did."""

import datetime
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from doublets.cli.display.days import say_faults, warn_of
from doublets.cli.display.output import NO, note, say, say_csv, say_json, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import CluedLadder

if TYPE_CHECKING:
    from doublets.puzzles.schedules.clued import CluedCheckup, CluedSchedule
    from doublets.puzzles.schedules.clued.store import EditedCluedSchedule


def say_clued_puzzles(puzzles: Iterable[CluedLadder], *, solutions: bool) -> None:
    """Print each ladder with its clues or, with no solutions, only its clues, shuffled."""
    for number, ladder in enumerate(puzzles):
        if number > 0:
            say()
        say(styled(VOICE.text(ladder.caption), bold=True))
        if solutions:
            _say_ladder(ladder)
            continue
        for rung in ladder.dealt:
            say(f"  {'_' * len(ladder.start)}  {styled(VOICE.text(ladder.clues[rung]))}")


def say_clued_listing(
    schedule: "CluedSchedule",
    words: PuzzleWords,
    *,
    as_json: bool,
    csv: bool = False,
    output: str | None = None,
    begin: datetime.date | None = None,
    days: int | None = None,
) -> None:
    """Print days with their ladders. As CSV, they are a table that can be put back."""
    from doublets.puzzles.schedules.clued.spreadsheet import COLUMNS, cells_of
    from doublets.puzzles.schedules.listing import write_table

    listed = schedule.between(begin, days)
    rows = [[date, *cells_of(ladder)] for date, ladder in listed.days.items()]
    if output is not None:
        write_table(output, COLUMNS, rows)
    if as_json:
        say_json({"days": schedule.listed(begin, days)})
    elif output is not None:
        say(styled(Reason("wrote_listing", count=len(rows), name=output)))
    elif csv:
        say_csv(COLUMNS, rows)
    else:
        for date, ladder in listed.days.items():
            say(f"{date} {date:%a}  {styled(VOICE.text(ladder.caption), bold=True)}")
            _say_ladder(ladder)
    if not listed.days:
        note(Reason("no_day_to_list", extent=_extent(schedule)))
    warn_of(listed.faults(words))


def say_clued_checkup(found: "CluedCheckup", *, is_a_file: bool, as_json: bool) -> None:
    """Print each day that is at fault, and exit with "no" if there is any."""
    if as_json:
        say_json(found)
    elif found.faults:
        say_faults(found.faults, len(found.schedule.days))
    else:
        say(f"{Reason('no_day_at_fault')} {_extent(found.schedule)}")
    note(*found.notes)
    if found.faults:
        note(Reason("clued_mend_advice" if is_a_file else "own_schedule_advice"))
        sys.exit(NO)


def say_clued_edit(edited: "EditedCluedSchedule", *, day_by_day: bool, as_json: bool) -> None:
    """Print what an edit did, and warn of the days that are still at fault."""
    note(*edited.notes)
    warn_of(edited.faults)
    if edited.faults:
        note(Reason("clued_mend_advice"))
    if as_json:
        say_json(edited)
        return
    new = edited.new
    if not new and not edited.dropped:
        say(Reason("no_day_at_fault"))
    elif day_by_day:
        for date in new:
            solution = edited.schedule.days[date].solution
            say(styled(Reason("clued_day_put", solution=solution, date=date)))
        for date in edited.dropped:
            say(styled(Reason("day_dropped", pair=edited.old.pairs.days[date].ends, date=date)))
    else:
        say(Reason("days_added", count=len(new), first=new[0], last=new[-1]))
    say(_extent(edited.schedule))


def _say_ladder(ladder: CluedLadder) -> None:
    for word, clue in zip(ladder.solution, ("", *ladder.clues, ""), strict=True):
        say(f"  {styled(shown(word))}  {styled(VOICE.text(clue))}".rstrip())


def _extent(schedule: "CluedSchedule") -> Reason:
    if not schedule.days:
        return Reason("clued_extent_empty")
    return Reason("clued_extent", count=len(schedule.days), last=schedule.pairs.last)
