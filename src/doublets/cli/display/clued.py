"""Clued ladders in the terminal: as puzzles, as a schedule's days, and as what an edit did."""

import datetime
import sys
from collections.abc import Iterable, Iterator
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
    number = schedule.pairs.number
    columns = (*COLUMNS, "number")
    rows = [[date, *cells_of(ladder), number(date)] for date, ladder in listed.days.items()]
    if output is not None:
        write_table(output, columns, rows)
    if as_json:
        say_json({"days": schedule.listed(begin, days)})
    elif output is not None:
        say(styled(Reason("wrote_listing", count=len(rows), name=output)))
    elif csv:
        say_csv(columns, rows)
    else:
        for date, ladder in listed.days.items():
            caption = styled(VOICE.text(ladder.caption), bold=True)
            say(f"{date} {date:%a}  No. {number(date)}  {caption}")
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


def say_clued_edit(edited: "EditedCluedSchedule", task: str, *, as_json: bool) -> None:
    """Print what an edit did, and warn of the days that are still at fault."""
    note(*edited.notes)
    warn_of(edited.faults)
    if edited.faults and task != "mend":  # A mend's notes say why it has left any.
        note(Reason("clued_mend_advice"))
    if as_json:
        say_json(edited)
        return
    old = edited.old.days
    new = [date for date in edited.new if edited.schedule.days[date] != old.get(date)]
    if not new and not edited.dropped:
        say(Reason("nothing_mended" if edited.faults or edited.new else "no_day_at_fault"))
    elif task != "add":
        for date in new:
            for change in _changes(date, edited.schedule.days[date], old.get(date)):
                say(styled(change))
        for date in edited.dropped:
            say(styled(Reason("day_dropped", pair=edited.old.pairs.days[date].ends, date=date)))
    else:
        say(Reason("days_added", count=len(new), first=new[0], last=new[-1]))
    say(_extent(edited.schedule))


def _changes(date: datetime.date, ladder: CluedLadder, old: CluedLadder | None) -> Iterator[Reason]:
    """Yield what is new on a date: its ladder, and any new text for words that have stayed."""
    if old is None:
        yield Reason("clued_day_put", solution=ladder.solution, date=date)
        return
    if ladder.solution != old.solution:
        yield Reason("clued_put_in_place", solution=ladder.solution, date=date, old=old.solution)
    if ladder.pair != old.pair:
        return
    if ladder.caption != old.caption:
        yield Reason("clued_new_caption", date=date, text=VOICE.text(ladder.caption))
    old_clues = dict(zip(old.rungs, old.clues, strict=True))
    for word, clue in zip(ladder.rungs, ladder.clues, strict=True):
        if word in old_clues and clue != old_clues[word]:
            yield Reason("clued_new_clue", date=date, word=word, text=VOICE.text(clue))


def _say_ladder(ladder: CluedLadder) -> None:
    for word, clue in zip(ladder.solution, ("", *ladder.clues, ""), strict=True):
        say(f"  {styled(shown(word))}  {styled(VOICE.text(clue))}".rstrip())


def _extent(schedule: "CluedSchedule") -> Reason:
    if not schedule.days:
        return Reason("clued_extent_empty")
    return Reason("clued_extent", count=len(schedule.days), last=schedule.pairs.last)
