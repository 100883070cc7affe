"""A schedule's file, kept up to date: it is locked, read, edited and replaced whole.

So neither a second process nor a crash can lose a day. Whatever an editor has put in it stays.
Every edit keeps two rules. It refuses words that leave out what made the schedule's, unless
`new_words` is true, and a change to a day that has come, unless `replace_past` is true.
"""

import datetime
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from doublets.arguments import File, check_flags, checked_items, checked_number, optional_number
from doublets.errors import InputError
from doublets.files import Target, locked, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords
from doublets.puzzles.chance import seed_text
from doublets.puzzles.schedules import Checkup, Schedule
from doublets.puzzles.schedules.citation import cite
from doublets.puzzles.schedules.day import Day, checked_date
from doublets.puzzles.schedules.document import (
    document_text,
    opened_document,
    read_document,
    schedule_in,
    stored_document,
    usual_length,
    with_edit,
)
from doublets.puzzles.schedules.edits import (
    applied,
    effects_of_week,
    effects_on_players,
    free_dates,
    placement,
    placements,
    removal,
    repairs,
)
from doublets.puzzles.schedules.past import changes_to_the_past
from doublets.puzzles.schedules.plan import Edit, planned
from doublets.puzzles.schedules.week import Week
from doublets.results import plain


@dataclass(frozen=True)
class EditedSchedule(Checkup):
    """The `schedule` as it now stands, its `new` and `dropped` dates, and the `old` schedule."""

    old: Schedule
    new: tuple[datetime.date, ...]
    dropped: tuple[datetime.date, ...]
    seed: str | None

    def to_dict(self) -> dict[str, Any]:
        added = {date: self.schedule.days[date] for date in self.new}
        dropped = {date: self.old.days[date] for date in self.dropped}
        edit = {"seed": self.seed, "added": plain(added), "dropped": plain(dropped)}
        return super().to_dict() | edit


def extend_schedule(
    path: Target,
    words: AnyWords = None,
    *,
    days: int = 365,
    begin: datetime.date | None = None,
    length: int | None = None,
    related: bool = False,
    theme: Iterable[str] | None = None,
    week: str | Iterable[str] | None = None,
    seed: str | int | None = None,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedSchedule:
    """Fill the first `days` free dates from `begin`, creating the file if need be.

    By default that is from today, or from the schedule's first day if that is still to come.
    `length` defaults to that which the schedule was first filled with, but with none, `related`
    pairs and a `theme` may have any. A `week` has a difficulty for each weekday from Monday, or
    "none" to leave it free, and the schedule remembers it.
    """
    check_flags(related=related)
    seed = seed_text(seed)
    days = checked_number(days, "days")
    length = optional_number(length, "length")
    new_week = None if week is None else Week.of(week)
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        file.week = new_week or file.week
        schedule = replace(file.schedule, week=file.week)
        dates = file.dates_to_fill(schedule, begin, days)
        edit = planned(
            file.words, schedule, dates, length, seed, file.length, related=related, theme=theme
        )
        has_one_length = length is not None or (not related and theme is None)
        if file.length is None and has_one_length:
            file.length = len(edit.days[min(edit.days)].start)
        return file.save(edit, seed)


def put_day(
    path: Target,
    words: AnyWords,
    date: datetime.date,
    start: str,
    end: str,
    *,
    caption: str | None = None,
    allow_shortcuts: bool = False,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedSchedule:
    """Put a fair pair on a date, in place of any puzzle there.

    With `allow_shortcuts`, accepted words may do it in fewer moves than answer words. A pair from
    the bank brings its caption, unless `caption` gives another, or is "" for none.
    """
    check_flags(allow_shortcuts=allow_shortcuts)
    date = checked_date(date)
    day = Day(start, end, caption=caption)
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        edit = placement(file.schedule, file.words, date, day, allow_shortcuts=allow_shortcuts)
        file.refuse_a_past_start(file.schedule, edit.days)
        return file.save(edit)


def put_days(
    path: Target,
    words: AnyWords,
    table: File,
    *,
    encoding: str | None = None,
    allow_shortcuts: bool = False,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedSchedule:
    """Put every row of a file with the columns date, start, end and caption, or else put none."""
    from doublets.puzzles.schedules.spreadsheet import read_days

    check_flags(allow_shortcuts=allow_shortcuts)
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        notes: list[Reason] = []
        language = file.words.answers.language
        rows = list(read_days(table, encoding, language, notes, file.schedule.days))
        edit = placements(file.schedule, file.words, rows, allow_shortcuts=allow_shortcuts)
        edit = Edit(edit.days, [*notes, *edit.notes])
        file.refuse_a_past_start(file.schedule, edit.days)
        return file.save(edit)


def drop_days(
    path: Target,
    words: AnyWords,
    dates: Iterable[datetime.date],
    *,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedSchedule:
    """Take the puzzles off some dates, which are then free. The file keeps their entries."""
    dates = [checked_date(date) for date in checked_items(dates, object, "date")]  # type: ignore[arg-type]
    read_document(path)  # a misspelt name must not become a new schedule
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        return file.save(removal(file.schedule, dates))


def mend_schedule(
    path: Target,
    words: AnyWords = None,
    *,
    seed: str | int | None = None,
    new_words: bool = False,
    replace_past: bool = False,
) -> EditedSchedule:
    """Correct each wrong par, and give a new pair to each day that cannot keep its own.

    Without `replace_past`, a note names such days that have come, and they stay as they are.
    """
    seed = seed_text(seed)
    read_document(path)  # a misspelt name must not become a new schedule
    with editing(path, words, new_words=new_words, replace_past=replace_past) as file:
        edit = repairs(file.schedule, file.words, seed, file.today, replace_past=replace_past)
        return file.save(edit, seed)


class LockedFile:
    """A schedule's file as it was read, with the words to edit it in."""

    def __init__(
        self, path: Target, words: AnyWords, *, new_words: bool, replace_past: bool
    ) -> None:
        self.path = path
        self.replace_past = replace_past
        self.today = datetime.date.today()
        self.document = stored_document(path)
        self.schedule, self.words = opened_document(self.document, path, words, new_words=new_words)
        self.length = usual_length(self.document, self.schedule.days)
        self.week = self.schedule.week

    def dates_to_fill(
        self, game: Schedule, begin: datetime.date | None, days: int
    ) -> Iterator[datetime.date]:
        """Return the free dates of the daily or the clued days: by default, from their launch on.

        A game with no days yet is launched with the other one. No past date is filled unasked.
        """
        if begin is None:
            either_game = [*self.schedule.days, *self.schedule.clued_words]
            launch = game.first or min(either_game, default=self.today)
            begin = max(launch, self.today)
        return free_dates(game, checked_date(begin), days)

    def refuse_a_past_start(self, old: Schedule, dates: Iterable[datetime.date]) -> None:
        """Refuse a typed date that would begin the schedule in the past, as a wrong year does."""
        was = old.first
        now = min(dates, default=self.today)
        if was is not None and now < min(was, self.today):
            self.refuse([Reason("past_renumbered", was=was, now=now)])

    def save(self, edit: Edit, seed: str | None = None) -> EditedSchedule:
        """Write the file with an edit made, and say what that did."""
        old, words = self.schedule, self.words
        self.refuse(changes_to_the_past(old.days, applied(old.days, edit), self.today))
        document, key_notes = with_edit(self.document, old.days, edit)
        edited = schedule_in(document, self.path, words.letters).for_new_words()
        faults = tuple(edited.faults(words))
        cite(document, words, suits_every_day=all(fault.code == "caption" for fault in faults))
        document["answers"]["length"] = self.length
        if self.week != old.week:
            document["answers"]["week"] = list(self.week.curve)
        write_file(self.path, document_text(document))
        label_notes = words.label_notes if edit.days else []
        notes = (
            *old.word_notes(words),
            *(note for note in label_notes if note not in edit.notes),
            *edit.notes,
            *edited.repeats(edit.days),
            *edited.spoilt_by_clued(edit.days),
            *replace(edited, days=edit.days).caption_notes(words),
            *key_notes,
            *effects_on_players(old, edited, self.today),
            *effects_of_week(old, self.week, self.today),
        )
        has_new_pair = any(
            date not in old.days or old.days[date].pair != day.pair
            for date, day in edit.days.items()
        )
        return EditedSchedule(
            schedule_in(document, self.path, words.letters),
            faults,
            notes,
            old,
            new=tuple(sorted(edit.days)),
            dropped=tuple(edit.dropped),
            seed=seed if has_new_pair else None,
        )

    def refuse(self, changes: list[Reason]) -> None:
        """Refuse any changes to the past, unless they have been allowed."""
        if changes and not self.replace_past:
            raise InputError("edit_changes_the_past", name=self.schedule.name, changes=changes)


@contextmanager
def editing(
    path: Target, words: AnyWords, *, new_words: bool, replace_past: bool
) -> Iterator[LockedFile]:
    """Lock a schedule's file, and read it."""
    check_flags(new_words=new_words, replace_past=replace_past)
    name = path_name(path)
    target = Path(os.path.realpath(name))
    if target.is_dir():
        raise InputError("not_a_plain_file", name=name)
    if not target.parent.is_dir():
        raise InputError("no_such_folder", name=name)
    with locked(target.with_name(f".{target.name}.lock"), name):
        yield LockedFile(path, words, new_words=new_words, replace_past=replace_past)
