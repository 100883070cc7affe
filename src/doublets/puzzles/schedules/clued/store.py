"""The clued days in a schedule's file, kept up to date.

Each edit is that of the same name for the daily puzzles. It takes the same lock, and keeps the same
two rules, which `new_words` and `replace_past` lift.
"""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from doublets.arguments import (
    File,
    checked,
    checked_items,
    checked_number,
    checked_text,
    optional_number,
)
from doublets.files import Target, write_file
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords
from doublets.puzzles.chance import seed_text
from doublets.puzzles.clued.pairs import best_first, captioned_pairs
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.schedules.citation import Citation, cite
from doublets.puzzles.schedules.clued import (
    CluedCheckup,
    CluedDays,
    CluedSchedule,
    changes_to_the_clued_past,
)
from doublets.puzzles.schedules.clued.document import clued_in, with_clued_edit
from doublets.puzzles.schedules.clued.edits import Draft, completed, completed_rows, repairs
from doublets.puzzles.schedules.clued.plan import planned_clued
from doublets.puzzles.schedules.day import checked_date
from doublets.puzzles.schedules.document import document_text, read_citation, read_document
from doublets.puzzles.schedules.edits import changeable, effects_on_players, removal
from doublets.puzzles.schedules.store import LockedFile, editing
from doublets.results import plain


@dataclass(frozen=True)
class EditedCluedSchedule(CluedCheckup):
    """The `schedule` as it now stands, its `new` and `dropped` dates, and the `old` schedule."""

    old: CluedSchedule
    new: tuple[datetime.date, ...]
    dropped: tuple[datetime.date, ...]
    seed: str | None

    def to_dict(self) -> dict[str, Any]:
        added = {date: self.schedule.days[date] for date in self.new}
        dropped = {date: self.old.days[date] for date in self.dropped}
        edit = {"seed": self.seed, "added": plain(added), "dropped": plain(dropped)}
        return super().to_dict() | edit


def extend_clued_schedule(
    path: Target,
    words: AnyWords = None,
    *,
    days: int = 365,
    begin: datetime.date | None = None,
    length: int | None = None,
    seed: str | int | None = None,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedCluedSchedule:
    """Give the first `days` free dates from `begin` a clued ladder, creating the file if need be.

    By default that is from today, or from the schedule's first day if that is still to come.
    """
    seed = seed_text(seed)
    days = checked_number(days, "days")
    length = optional_number(length, "length")
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        old = _clued_days_of(file)
        dates = file.dates_to_fill(old.pairs, begin, days)
        pairs = best_first(captioned_pairs(file.words), seed)
        pairs = [pair for pair in pairs if length in (None, len(pair.start))]
        new = planned_clued(CluedSearch(file.words), pairs, dates, old.days, file.schedule.days)
        return _save(file, old, new, seed=seed)


def put_clued_day(
    path: Target,
    words: AnyWords,
    date: datetime.date,
    start: str,
    end: str,
    *,
    caption: str | None = None,
    rungs: Mapping[str, str | None] | Iterable[str] = (),
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedCluedSchedule:
    """Put a clued ladder on a date, in place of any there.

    `rungs` are the five words between the ends, in order, or a mapping from those to their clues.
    Whatever is left out is kept from the ladder that is there, if that has these ends and the part
    is not at fault, or else it is found.
    """
    draft = Draft(checked_date(date), start, end, checked_text(caption, "a caption"), _typed(rungs))
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        old = _clued_days_of(file)
        new = {draft.date: completed(draft, old.days, CluedSearch(file.words))}
        file.refuse_a_past_start(old.pairs, new)
        return _save(file, old, new)


def put_clued_days(
    path: Target,
    words: AnyWords,
    table: File,
    *,
    encoding: str | None = None,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedCluedSchedule:
    """Put every row of a table of clued days, or else put none.

    Its columns are date, start and end, and any of caption, rung1 to rung5, and clue1 to clue5.
    """
    from doublets.puzzles.schedules.clued.spreadsheet import read_drafts

    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        old = _clued_days_of(file)
        notes: list[Reason] = []
        rows = list(read_drafts(table, encoding, file.words.answers.language, notes, old.days))
        new = completed_rows(rows, old.days, CluedSearch(file.words))
        file.refuse_a_past_start(old.pairs, new)
        return _save(file, old, new, notes=notes)


def drop_clued_days(
    path: Target,
    words: AnyWords,
    dates: Iterable[datetime.date],
    *,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedCluedSchedule:
    """Take the clued ladders off some dates, which are then free."""
    dates = [checked_date(date) for date in checked_items(dates, datetime.date, "date")]
    read_document(path)  # a misspelt name must not become a new schedule
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        old = _clued_days_of(file)
        return _save(file, old, {}, dropped=removal(old.pairs, dates).dropped)


def mend_clued_schedule(
    path: Target,
    words: AnyWords = None,
    *,
    seed: str | int | None = None,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedCluedSchedule:
    """Replace what is at fault in each clued day, but for a clue or caption of the editor's own.

    Without `replace_past`, a note names such days that have come, and they stay as they are.
    """
    seed = seed_text(seed)
    read_document(path)  # a misspelt name must not become a new schedule
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        old = _clued_days_of(file)
        at_fault = {fault.date for fault in old.faults(file.words)}
        dates, notes = changeable(at_fault, file.today, replace_past=replace_past)
        new = repairs(old.days, dates, CluedSearch(file.words), file.schedule.days, seed)
        if left := [date for date in dates if date not in new]:
            notes.append(Reason("clued_own_text_left", dates=left))
        has_new_pair = any(ladder.pair != old.days[date].pair for date, ladder in new.items())
        return _save(file, old, new, notes=notes, seed=seed if has_new_pair else None)


def _typed(rungs: Mapping[str, str | None] | Iterable[str]) -> list[tuple[str, str]]:
    """Return a caller's rungs, each with its clue or "" for none."""
    if not isinstance(rungs, Mapping):
        return [(word, "") for word in checked_items(rungs, str, "word")]
    return [(checked(word, str, "a word"), checked_text(rungs[word], "a clue")) for word in rungs]


def _clued_days_of(file: LockedFile) -> CluedSchedule:
    return clued_in(file.document, file.path, file.schedule, file.words.letters)


def _save(
    file: LockedFile,
    old: CluedSchedule,
    new: CluedDays,
    *,
    dropped: Sequence[datetime.date] = (),
    notes: Sequence[Reason] = (),
    seed: str | None = None,
) -> EditedCluedSchedule:
    """Write the file with some days put and dropped, and say what that did."""
    every_day = sorted({**old.days, **new}.items())
    days = {date: ladder for date, ladder in every_day if date not in dropped}
    file.refuse(changes_to_the_clued_past(old.days, days, file.today))
    document, key_notes = with_clued_edit(file.document, old.days, new, dropped)
    # The digests speak for the daily puzzles, which this edit has not tested.
    cite(document, file.words, suits_every_day=not file.schedule.days)
    edited = replace(old, days=days, citation=read_citation(document, file.path))
    faults = tuple(replace(edited, citation=Citation()).faults(file.words))
    write_file(file.path, document_text(document))
    notes = (
        *notes,
        *edited.notes(new, file.schedule.days),
        *key_notes,
        *effects_on_players(old.pairs, edited.pairs, file.today),
    )
    return EditedCluedSchedule(edited, faults, notes, old, tuple(sorted(new)), tuple(dropped), seed)
