"""A schedule as the browser gets it: a file for each year, of pairs and never of routes."""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from pathlib import PurePosixPath

from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.publish.site.lexicon import compact_json
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedule import Day, Schedule, fault_of

_DAYS_NAMED = 10
_DAY = datetime.timedelta(1)


class Secrets:
    """The scheduled pairs, whose routes no page may show."""

    def __init__(self, schedule: Schedule | None) -> None:
        days = schedule.days.values() if schedule else ()
        self.pairs = frozenset(frozenset((day.start, day.end)) for day in days)

    def spoilt_by(self, ladder: Iterable[str]) -> bool:
        """Say whether any stretch of a ladder, in either direction, joins a scheduled pair."""
        return any(frozenset(pair) in self.pairs for pair in combinations(ladder, 2))


def day_files(words: PuzzleWords, schedule: Schedule) -> dict[str, bytes]:
    """Return each year's file, having refused a schedule of which any day is at fault."""
    if not schedule.days:
        raise InputError("site_empty_schedule", name=schedule.name)
    if faults := schedule.faults(words):
        raise UnsatisfiableError("site_faulty_days", name=schedule.name, **in_lines(faults))
    years: defaultdict[int, dict[str, object]] = defaultdict(dict)
    for date, day in schedule.days.items():
        graded = grade(words.board(len(day.start)), day.start, day.end)
        years[date.year][date.isoformat()[5:]] = day.start, day.end, graded.moves, graded.difficulty
    return {f"{year}.json": compact_json(days) for year, days in years.items()}


def calendar_facts(schedule: Schedule) -> dict[str, object]:
    """Return what a page must know before it fetches a year. A gap is a run of missing dates."""
    gaps = [(a + _DAY, b - _DAY) for a, b in pairwise(schedule.days) if b - a > _DAY]
    return {
        "first": str(schedule.first),
        "last": str(schedule.last),
        "years": sorted({date.year for date in schedule.days}),
        "gaps": [[str(first), str(last)] for first, last in gaps],
    }


def changes_to_the_past(
    files: Mapping[str, bytes], schedule: Schedule | None, words: PuzzleWords
) -> list[Reason]:
    """Say how a schedule differs from the published years' `files`, on days that have come.

    A day that the words no longer suit may be mended. That excuses nothing in a schedule that has
    no day in common with the old one, which is what comes of forgetting both it and the words.
    """
    old = {
        datetime.date.fromisoformat(f"{PurePosixPath(name).stem}-{day}"): (start, end)
        for name, content in files.items()
        for day, (start, end, *_) in json.loads(content).items()
    }
    new = {date: (d.start, d.end) for date, d in schedule.days.items()} if schedule else {}
    is_edit, today = bool(old.items() & new.items()), datetime.date.today()
    changes = []
    for date, (start, end) in sorted(old.items() - new.items()):
        if date > today or (is_edit and fault_of(words, date, Day(start, end))):
            continue
        fields = dict(zip(("new_start", "new_end"), new.get(date, ()), strict=False))
        code = "site_day_changed" if fields else "site_day_dropped"
        changes.append(Reason(code, date=date, start=start, end=end, **fields))
    return changes


def in_lines(days: Sequence[object]) -> dict[str, object]:
    """Return an error's fields for some days: their count, and a line for each of the first."""
    more = [Reason("site_more_days", count=len(days) - _DAYS_NAMED)] if days[_DAYS_NAMED:] else []
    lines = ""
    for line in reversed([*days[:_DAYS_NAMED], *more]):
        lines = Reason("site_line", line=line, rest=lines)
    return {"count": len(days), "days": lines}
