"""Edits to a schedule. Each returns the days to put in it, and looks at no file and no clock."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, groupby, islice

from doublets.errors import DoubletsError, InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day, Days, checked_caption, fault_of
from doublets.puzzles.schedules.plan import Plan, planned

MAX_DAYS = 36_525  # a century
YEARS = range(1900, 2400)  # a date outside them is a slip of the finger


def free_dates(schedule: Schedule, begin: datetime.date, days: int) -> Iterator[datetime.date]:
    """Return the first `days` dates from `begin` that have no puzzle."""
    if days > MAX_DAYS:
        raise InputError("too_many_days", most=MAX_DAYS)
    dates = map(datetime.date.fromordinal, count(_likely(begin).toordinal()))
    return islice((date for date in dates if date not in schedule.days), days)


def placement(
    schedule: Schedule,
    words: PuzzleWords,
    date: datetime.date,
    day: Day,
    today: datetime.date,
    allow_shortcuts: bool,
) -> Plan:
    """Return an editor's pair on its date, in place of any puzzle but a sound one that is past.

    A pair that is there already keeps its leave for shortcuts, and its caption unless one is given.
    """
    start, end = (folded_word(word, words.letters) for word in (day.start, day.end))
    if is_word(start) and is_word(end) and len(start) != len(end):
        raise InputError("day_lengths_differ", start=start, end=end)
    board, start, end = words.pair(start, end)
    old = schedule.days.get(_likely(date))
    same = old if old and (old.start, old.end) == (start, end) else None
    new = same or Day(start, end)
    if day.caption is not None:
        new = replace(new, caption=checked_caption(day.caption) or None)
    new = new.measured(words, allow_shortcuts)
    if fault := fault_of(words, date, new):
        code = "day_needs_leave" if fault.message.code == "day_has_shortcut" else "unfit_day"
        raise UnsatisfiableError(code, fault=fault.reason, start=start, end=end)
    if old and not same and date < today and not fault_of(words, date, old):
        raise InputError("day_is_past", date=date)
    said = words.letters.words_in(new.caption or "")
    told = [word for word in board.solution(start, end)[1:-1] if word in said]
    return Plan({date: new}, [Reason("caption_tells", date=date, words=told)] if told else [])


def placements(
    schedule: Schedule,
    words: PuzzleWords,
    rows: Iterable[tuple[int, tuple[datetime.date, Day] | Reason]],
    today: datetime.date,
    allow_shortcuts: bool,
) -> Plan:
    """Return the days of a table's numbered rows or, if any row is at fault, name them all."""
    days, notes, lines = dict[datetime.date, Day](), list[Reason](), dict[datetime.date, int]()
    errors: dict[int, DoubletsError] = {}
    for line, row in rows:
        try:
            if isinstance(row, Reason):
                raise InputError(row)
            if (first := lines.setdefault(row[0], line)) != line:
                raise InputError("date_again", date=row[0], line=first)
            plan = placement(schedule, words, *row, today, allow_shortcuts)
        except DoubletsError as error:
            errors[line] = error
        else:
            days |= plan.days
            notes += plan.notes
    if not errors:
        return Plan(days, notes)
    named = [Reason("row_fault", line=line, cause=errors[line].reason) for line in errors]
    is_bad_input = any(isinstance(error, InputError) for error in errors.values())
    kind = InputError if is_bad_input else UnsatisfiableError
    raise kind("faulty_rows", rows=named)


def repairs(schedule: Schedule, words: PuzzleWords, seed: str) -> Plan:
    """Return the right par for each day with a wrong one, and a new pair for any other fault."""
    faults, notes = schedule.faults(words), list[Reason]()
    new = {f.date: schedule.days[f.date].measured(words) for f in faults if f.code == "wrong_par"}
    spoilt = sorted((len(f.start), f.date) for f in faults if f.date not in new)
    for length, run in groupby(spoilt, lambda day: day[0]):
        plan = planned(words, {**schedule.days, **new}, (date for _, date in run), length, seed)
        new |= plan.days
        notes += plan.notes
    return Plan(new, list(dict.fromkeys(notes)))


def effects_on_players(old: Schedule, new: Days, today: datetime.date) -> Iterator[Reason]:
    """Yield what it does to numbers and streaks to fill dates that are past."""
    past = sorted(date for date in new if date < today and date not in old.days)
    if old.first is None:
        return
    if new and (first := min(new)) < min(old.first, today):
        yield Reason("renumbered", first=first, count=(old.first - first).days)
    if missed := [date for date in past if date > old.first]:
        yield Reason("streaks_end", count=len(missed), date=missed[-1])


def usual_length(schedule: Schedule) -> int | None:
    """Return the length that a schedule was first filled with, or None if it has not been.

    A file that does not say has been filled if it has a week of days on end. Fewer may all be an
    editor's specials.
    """
    if "length" in (about := schedule.lists.get("answers", {})):
        return length if type(length := about["length"]) is int and length > 0 else None
    dates = list(schedule.days)
    if not any((last - first).days == 6 for first, last in zip(dates, dates[6:], strict=False)):
        return None
    return Counter(len(day.start) for day in schedule.days.values()).most_common(1)[0][0]


def _likely(date: datetime.date) -> datetime.date:
    if date.year not in YEARS:
        raise InputError("unlikely_year", date=date, first=YEARS[0], last=YEARS[-1])
    return date
