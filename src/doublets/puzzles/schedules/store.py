"""A schedule's file, kept up to date: it is locked, read, edited and replaced whole.

So neither a second process nor a crash can lose a day. Whatever an editor has put in it stays.
"""

import datetime
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from doublets.arguments import File, check_flags, checked_number, optional_number
from doublets.errors import InputError
from doublets.files import Target, path_name, write_file
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.chance import seed_text
from doublets.puzzles.schedules import Checkup, Schedule
from doublets.puzzles.schedules.citation import cite, refuse_other_words
from doublets.puzzles.schedules.day import Day, checked_date, fault_of
from doublets.puzzles.schedules.document import (
    about,
    document_text,
    read_document,
    schedule_in,
    stored_document,
    with_days,
)
from doublets.puzzles.schedules.edits import (
    effects_on_players,
    free_dates,
    placement,
    placements,
    repairs,
    usual_length,
)
from doublets.puzzles.schedules.plan import Plan, planned
from doublets.results import plain

_LOCK_SECONDS = 600


@dataclass(frozen=True)
class Change(Checkup):
    """The `schedule` as it now stands, and its `new` dates. `old` is the schedule as it was."""

    old: Schedule
    new: tuple[datetime.date, ...]
    seed: str | None

    def to_dict(self) -> dict[str, Any]:
        added = {date: self.schedule.days[date] for date in self.new}
        return super().to_dict() | {"seed": self.seed, "added": plain(added)}


def extend_schedule(
    path: Target,
    words: AnyWords = None,
    *,
    days: int = 365,
    begin: datetime.date | None = None,
    length: int | None = None,
    related: bool = False,
    theme: Iterable[str] | None = None,
    seed: str | int | None = None,
    new_words: bool = False,
) -> Change:
    """Fill the first `days` free dates from `begin`, creating the file if need be.

    By default that is from today, or from the schedule's first day if that is still to come.
    `length` defaults to that which the schedule was first filled with, but `related` pairs and a
    `theme` may have any. Here and in the other edits, words from another source than the
    schedule's are refused, unless `new_words` is true.
    """
    check_flags(related=related)
    seed, today, is_plain = seed_text(seed), datetime.date.today(), not related and theme is None
    days, length = checked_number(days, "days"), optional_number(length, "length")

    def edit(old: Schedule, words: PuzzleWords) -> Plan:
        first = max(today, old.first or today) if begin is None else checked_date(begin)
        dates, usual = free_dates(old, first, days), usual_length(old)
        return planned(words, old.days, dates, length, seed, usual, related=related, theme=theme)

    return _edited(path, words, new_words, edit, seed, sets_length=is_plain)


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
) -> Change:
    """Put a fair pair on a date, in place of any puzzle there but a sound one that is past.

    With `allow_shortcuts`, accepted words may do it in fewer moves than answer words.
    """
    check_flags(allow_shortcuts=allow_shortcuts)
    date, today, day = checked_date(date), datetime.date.today(), Day(start, end, caption=caption)

    def edit(old: Schedule, words: PuzzleWords) -> Plan:
        plan = placement(old, words, date, day, today, allow_shortcuts)
        is_past_start = not old.days and date < today
        return Plan(plan.days, [*plan.notes, *[Reason("begins_past", first=date)] * is_past_start])

    return _edited(path, words, new_words, edit)


def put_days(
    path: Target,
    words: AnyWords,
    table: File,
    *,
    encoding: str | None = None,
    allow_shortcuts: bool = False,
    new_words: bool = False,
) -> Change:
    """Put every row of a file with the columns date, start, end and caption, or else put none."""
    from doublets.puzzles.schedules.spreadsheet import read_days

    check_flags(allow_shortcuts=allow_shortcuts)
    rows, today = list(read_days(table, encoding)), datetime.date.today()

    def edit(old: Schedule, words: PuzzleWords) -> Plan:
        return placements(old, words, rows, today, allow_shortcuts)

    return _edited(path, words, new_words, edit)


def mend_schedule(
    path: Target, words: AnyWords = None, *, seed: str | int | None = None, new_words: bool = False
) -> Change:
    """Correct each wrong par, and give a new pair to each day that is unfair or unsolvable."""
    seed = seed_text(seed)
    read_document(path)  # a misspelt name must not become a new schedule
    return _edited(path, words, new_words, lambda old, words: repairs(old, words, seed), seed)


def _edited(
    path: Target,
    given: AnyWords,
    new_words: bool,
    edit: Callable[[Schedule, PuzzleWords], Plan],
    seed: str | None = None,
    sets_length: bool = False,
) -> Change:
    """Make an edit to a file, under its lock."""
    check_flags(new_words=new_words)
    with _locked(path):
        document = stored_document(path)
        is_changing = new_words and given is not None
        words = puzzle_words(given) if is_changing else about(document, path).words(given)
        old = schedule_in(document, path, words.letters)
        faults = [fault for each in old.days.items() if (fault := fault_of(words, *each))]
        if not new_words:
            refuse_other_words(old, words, len(faults))
        new, notes = edit(old, words)
        document, moved = with_days(document, old.days, new)
        left = tuple(fault for fault in faults if fault.date not in new)
        length = usual_length(old) or (len(new[min(new)].start) if sets_length else None)
        cite(document, words, length, is_sound=not left)
        write_file(path, document_text(document))
    schedule = schedule_in(document, path, words.letters)
    effects = effects_on_players(old, new, datetime.date.today())
    notes = (*old.word_notes(words), *notes, *schedule.repeats(new), *moved, *effects)
    drawn = any(date not in old.days or old.days[date].pair != new[date].pair for date in new)
    return Change(schedule, left, notes, old, tuple(sorted(new)), seed if drawn else None)


@contextmanager
def _locked(path: Target) -> Iterator[None]:
    from filelock import FileLock, Timeout

    name = path_name(path)
    target = Path(os.path.realpath(name))
    if not target.parent.is_dir() or target.is_dir():
        raise InputError("not_a_plain_file" if target.is_dir() else "no_such_folder", name=name)
    lock = FileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise InputError("locked", name=name) from None
    except OSError as error:
        raise InputError("unwritable", name=name, cause=error.strerror or str(error)) from error
    try:
        yield
    finally:
        # Safe while it is held: filelock tries again if the file that it locked has been removed.
        with suppress(OSError):
            os.unlink(lock.lock_file)
        lock.release()
