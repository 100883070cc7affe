"""A schedule as the browser gets it: a file for each month, of pairs and never of routes.

A day is its start, end, par and difficulty; then its caption and everyday moves, if it has either.
"""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise
from pathlib import PurePosixPath

from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.publish.site.lexicon import compact_json
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day, fault_of

_DAY = datetime.timedelta(1)


class Secrets:
    """The scheduled pairs, whose routes no page may show."""

    def __init__(self, schedule: Schedule | None) -> None:
        days = schedule.days.values() if schedule else ()
        self.pairs = frozenset(day.pair for day in days)

    def spoilt_by(self, ladder: Iterable[str]) -> bool:
        """Say whether any stretch of a ladder, in either direction, joins a scheduled pair."""
        return any(frozenset(pair) in self.pairs for pair in combinations(ladder, 2))


def day_files(words: PuzzleWords, schedule: Schedule) -> dict[str, bytes]:
    """Return each month's file, having refused a schedule of which any day is at fault."""
    if not schedule.days:
        raise InputError("site_empty_schedule", name=schedule.name)
    if faults := [fault.reason for fault in schedule.faults(words)]:
        raise UnsatisfiableError("site_faulty_days", name=schedule.name, days=faults)
    months: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for date, day in schedule.days.items():
        board, ends = words.board(len(day.start)), (day.start, day.end)
        more = [day.caption, day.everyday] if day.caption or day.everyday else []
        entry = [*ends, board.par(*ends), grade(board, *ends).difficulty, *more]
        months[f"{date:%Y-%m}"][f"{date:%d}"] = entry
    return {f"{month}.json": compact_json(days) for month, days in months.items()}


def calendar_facts(schedule: Schedule) -> dict[str, object]:
    """Return what a page must know before it fetches a month. A gap is a run of missing dates."""
    gaps = [(a + _DAY, b - _DAY) for a, b in pairwise(schedule.days) if b - a > _DAY]
    return {
        "first": str(schedule.first),
        "last": str(schedule.last),
        "gaps": [[str(first), str(last)] for first, last in gaps],
    }


def changes_to_the_past(
    files: Mapping[str, bytes], schedule: Schedule | None, words: PuzzleWords
) -> list[Reason]:
    """Say how a schedule differs from the published `files`, on days that have come.

    A day that the words no longer suit may be mended. That excuses nothing in a schedule that has
    no day in common with the old one, which is what comes of forgetting both it and the words.
    """
    old = {
        datetime.date.fromisoformat(f"{PurePosixPath(name).stem}-{day}"): entry
        for name, content in files.items()
        for day, entry in json.loads(content).items()
    }
    new = {date: [d.start, d.end] for date, d in schedule.days.items()} if schedule else {}
    changed = sorted(date for date in old if old[date][:2] != new.get(date))
    changes = []
    for date in (date for date in changed if date <= datetime.date.today()):
        start, end = old[date][:2]
        day = Day(start, end).measured(words, allow_shortcuts=any(old[date][5:]))
        if len(changed) == len(old) or not fault_of(words, date, day):
            fields = dict(zip(("new_start", "new_end"), new.get(date, ()), strict=False))
            code = "site_day_changed" if fields else "site_day_dropped"
            changes.append(Reason(code, date=date, start=start, end=end, **fields))
    return changes
