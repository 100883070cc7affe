"""Edits to a schedule. Each returns an Edit, and looks at no file and no clock."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count, islice

from doublets.errors import DoubletsError, InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.related import bank_of, related_pairs
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.citation import Citation
from doublets.puzzles.schedules.day import Day, Days, checked_new_caption
from doublets.puzzles.schedules.faults import pair_fault
from doublets.puzzles.schedules.plan import Edit, planned
from doublets.puzzles.schedules.week import Week

MAX_DAYS = 36_525  # a century
YEARS = range(1900, 2400)  # a date outside them is a slip of the finger


def free_dates(schedule: Schedule, begin: datetime.date, days: int) -> Iterator[datetime.date]:
    """Return the first `days` dates from `begin` that have no puzzle, but for free weekdays."""
    if days > MAX_DAYS:
        raise InputError("too_many_days", most=MAX_DAYS)
    refuse_unlikely_year(begin)
    dates = map(datetime.date.fromordinal, count(begin.toordinal()))
    wanted = (date for date in dates if not schedule.week.is_free(date))
    return islice((date for date in wanted if date not in schedule.days), days)


def placement(
    schedule: Schedule, words: PuzzleWords, date: datetime.date, day: Day, *, allow_shortcuts: bool
) -> Edit:
    """Return an editor's pair on its date.

    A pair that is there already keeps any shortcut, and its caption unless one is given. A new
    pair that is in the bank has the bank's caption unless one is given. A `day` that has both its
    figures right is known to have any shortcut that they show.
    """
    refuse_unlikely_year(date)
    start = folded_word(day.start, words.letters)
    end = folded_word(day.end, words.letters)
    if is_word(start) and is_word(end) and len(start) != len(end):
        raise InputError("day_lengths_differ", start=start, end=end)
    board, start, end = words.pair(start, end)
    new = Day(start, end)
    old = schedule.days.get(date)
    notes = []
    if old and old.ends == new.ends:
        new = old
        old_fault = pair_fault(words, date, old, schedule.citation)
        if old_fault and old_fault.playable:
            allow_shortcuts = True
    elif day.caption is None and new.ends in related_pairs(words):
        new = replace(new, caption=related_pairs(words)[new.ends].caption)
        notes.append(Reason("caption_from_bank", date=date, caption=new.caption))
    if day.caption is not None:
        new = replace(new, caption=checked_new_caption(day.caption) or None)
    if (day.par, day.everyday) == (board.par(start, end), board.everyday(start, end)):
        allow_shortcuts = True
    new = new.measured(words, allow_shortcuts=allow_shortcuts)
    if fault := pair_fault(words, date, new, Citation()):
        code = "day_needs_leave" if fault.message.code == "day_has_shortcut" else "unfit_day"
        raise UnsatisfiableError(code, fault=fault.reason, start=start, end=end)
    said = words.letters.words_in(new.caption or "")
    if told := [word for word in board.solution(start, end)[1:-1] if word in said]:
        notes.append(Reason("caption_tells", date=date, words=told))
    return Edit({date: new}, notes)


def placements(
    schedule: Schedule,
    words: PuzzleWords,
    rows: Iterable[tuple[int, tuple[datetime.date, Day] | Reason]],
    *,
    allow_shortcuts: bool,
) -> Edit:
    """Return the days of a table's numbered rows or, if any row is at fault, name them all.

    Without `allow_shortcuts`, a row that only repeats its day leaves it as it is, at fault or not.
    """
    days: dict[datetime.date, Day] = {}
    notes: list[Reason] = []
    first_line: dict[datetime.date, int] = {}
    errors: dict[int, DoubletsError] = {}
    for line, row in rows:
        if isinstance(row, Reason):
            errors[line] = InputError(row)
            continue
        date, day = row
        if date in first_line:
            errors[line] = InputError("date_again", date=date, line=first_line[date])
            continue
        first_line[date] = line
        old = schedule.days.get(date)
        if old and not allow_shortcuts and _repeats(day, old, words):
            days[date] = old
            continue
        try:
            edit = placement(schedule, words, date, day, allow_shortcuts=allow_shortcuts)
        except DoubletsError as error:
            errors[line] = error
        else:
            days |= edit.days
            notes += edit.notes
    refuse_faulty_rows(errors)
    return Edit(days, notes)


def _repeats(typed: Day, old: Day, words: PuzzleWords) -> bool:
    ends = tuple(folded_word(word, words.letters) for word in typed.ends)
    return ends == old.ends and typed.caption in (None, old.caption or "")


def refuse_faulty_rows(errors: Mapping[int, DoubletsError]) -> None:
    """Raise one error that names every faulty row of a table by its line, if there is any."""
    if not errors:
        return
    named = [Reason("row_fault", line=line, cause=error.reason) for line, error in errors.items()]
    if any(isinstance(error, InputError) for error in errors.values()):
        raise InputError("faulty_rows", rows=named)
    raise UnsatisfiableError("faulty_rows", rows=named)


def removal(schedule: Schedule, dates: Iterable[datetime.date]) -> Edit:
    """Return the edit that frees some dates, each of which must have a puzzle."""
    dropped = sorted(set(dates))
    for date in dropped:
        if date not in schedule.days:
            raise InputError("no_day_to_drop", date=date, name=schedule.name)
    return Edit({}, dropped=dropped)


def repairs(
    schedule: Schedule, words: PuzzleWords, seed: str, today: datetime.date, *, replace_past: bool
) -> Edit:
    """Return the days that mend a schedule.

    A wrong par is corrected. A day takes both figures if it has come and answer words solve it, or
    if it has a caption and has only gained a shortcut. Any other pair at fault is replaced by one
    of its length, and a related pair only by another. A caption at fault is the editor's to
    rewrite, unless it is the bank's and its day is still to come.
    """
    bank = bank_of(words.answers.likely_language or "en")
    new: dict[datetime.date, Day] = {}
    spoilt: set[datetime.date] = set()
    captions_left: set[datetime.date] = set()
    for fault in schedule.faults(words):
        day = schedule.days[fault.date]
        has_come = fault.date <= today
        with_both_figures = day.measured(words, allow_shortcuts=True)
        is_solvable = pair_fault(words, fault.date, with_both_figures, Citation()) is None
        if fault.code == "caption":
            is_the_banks = day.ends in bank and bank[day.ends].caption == day.caption
            if is_the_banks and not has_come:
                spoilt.add(fault.date)
            else:
                captions_left.add(fault.date)
        elif fault.code == "wrong_par":
            new[fault.date] = day.measured(words)
        elif (has_come and is_solvable) or (fault.playable and day.caption):
            new[fault.date] = with_both_figures
        else:
            spoilt.add(fault.date)
    to_replace, notes = changeable(spoilt, today, replace_past=replace_past)
    if captions_left - spoilt:
        notes.append(Reason("caption_advice"))
    for (length, is_related), dates in _by_kind(schedule.days, to_replace, words).items():
        so_far = replace(schedule, days={**schedule.days, **new})
        edit = planned(words, so_far, dates, length, seed, related=is_related)
        new |= edit.days
        notes += edit.notes
    return Edit(new, list(dict.fromkeys(notes)))


def changeable(
    dates: Collection[datetime.date], today: datetime.date, *, replace_past: bool
) -> tuple[list[datetime.date], list[Reason]]:
    """Return those of the dates that a mend may change, and a note that names any others."""
    come = sorted(date for date in dates if date <= today)
    if replace_past or not come:
        return sorted(dates), []
    to_come = sorted(date for date in dates if date > today)
    return to_come, [Reason("past_days_left", dates=come)]


def effects_on_players(old: Schedule, new: Schedule, today: datetime.date) -> Iterator[Reason]:
    """Yield what an edit does to the days' numbers and to players' streaks."""
    if new.first is None:
        return
    if old.first is None:
        if new.first < today:
            yield Reason("begins_past", first=new.first)
        return
    if new.first != old.first and min(new.first, old.first) <= today:
        yield Reason("renumbered", first=new.first, count=(old.first - new.first).days)
    filled = [date for date in new.days if date not in old.days]
    if missed := [date for date in filled if old.first < date < today]:
        yield Reason("streaks_end", count=len(missed), date=missed[-1])


def effects_of_week(old: Schedule, week: Week, today: datetime.date) -> Iterator[Reason]:
    """Yield what a new week leaves undone: it changes no day that is there already."""
    to_come = [date for date in old.days if date > today]
    if week == old.week or not to_come:
        return
    yield Reason("week_changed")
    if now_free := [date for date in to_come if week.is_free(date)]:
        yield Reason("days_on_free_weekdays", count=len(now_free), first=now_free[0])


def applied(days: Days, edit: Edit) -> Days:
    """Return the days that an edit leaves."""
    return {date: day for date, day in {**days, **edit.days}.items() if date not in edit.dropped}


def _by_kind(
    days: Days, dates: Iterable[datetime.date], words: PuzzleWords
) -> dict[tuple[int, bool], list[datetime.date]]:
    """Group some dates by the length of their words, and by whether their pair is related.

    A related pair is known by a caption that names both its words, since the bank itself changes.
    """
    has_bank = bool(related_pairs(words))
    groups = defaultdict(list)
    for date in dates:
        day = days[date]
        is_related = has_bank and day.pair <= words.letters.words_in(day.caption or "")
        groups[len(day.start), is_related].append(date)
    return groups


def refuse_unlikely_year(date: datetime.date) -> None:
    """Refuse a date that can only be a slip of the finger."""
    if date.year not in YEARS:
        raise InputError("unlikely_year", date=date, first=YEARS[0], last=YEARS[-1])
