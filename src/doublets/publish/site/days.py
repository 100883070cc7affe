"""A schedule as the browser gets it: a file for each month, of pairs and never of routes.

A day is its start, end, par and difficulty; then its caption and everyday moves, if it has either.
"""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import PurePosixPath

from doublets.errors import InputError, UnsatisfiableError
from doublets.letters import respelt
from doublets.messages.reasons import Reason
from doublets.publish.site.lexicon import compact_json
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day, Days

_DAY = datetime.timedelta(1)


class Secrets:
    """The scheduled pairs, whose routes no page may show."""

    def __init__(self, schedule: Schedule | None) -> None:
        days = schedule.days.values() if schedule else ()
        self.pairs = frozenset(day.pair for day in days)

    def spoilt_by(self, ladder: Iterable[str]) -> bool:
        """Say whether any stretch of a ladder, in either direction, joins a scheduled pair."""
        return any(frozenset(pair) in self.pairs for pair in combinations(ladder, 2))


def published_schedule(words: PuzzleWords, schedule: Schedule) -> tuple[Schedule, list[Reason]]:
    """Return a schedule as players get it, with its notes, having refused one that is unfit."""
    if not schedule.days:
        raise InputError("site_empty_schedule", name=schedule.name)
    try:
        days, notes = schedule.published(words)
    except UnsatisfiableError as error:
        raise UnsatisfiableError("site_faulty_days", cause=error.reason) from None
    return replace(schedule, days=days), notes


def day_files(words: PuzzleWords, schedule: Schedule) -> dict[str, bytes]:
    """Return each month's file of a published schedule."""
    months: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for date, day in schedule.days.items():
        difficulty = grade(words.board(len(day.start)), day.start, day.end).difficulty
        entry = [day.start, day.end, day.par, difficulty]
        if day.caption or day.everyday:
            entry += [day.caption, day.everyday]
        months[f"{date:%Y-%m}"][f"{date:%d}"] = entry
    return {f"{month}.json": compact_json(days) for month, days in months.items()}


def days_in_files(files: Mapping[str, bytes]) -> Days:
    """Return the pairs and captions in an earlier build's files of months or, in 0.1.0, years."""
    days = {}
    for name, content in files.items():
        for rest_of_date, entry in json.loads(content).items():
            date = datetime.date.fromisoformat(f"{PurePosixPath(name).stem}-{rest_of_date}")
            start, end, _par, _difficulty, *more = entry
            # An older build kept a Hebrew word's last letter as it was written.
            days[date] = Day(respelt(start), respelt(end), caption=more[0] if more else None)
    return days


def calendar_facts(schedule: Schedule) -> dict[str, object]:
    """Return what a page must know before it fetches a month. A gap is a run of missing dates."""
    gaps = [(a + _DAY, b - _DAY) for a, b in pairwise(schedule.days) if b - a > _DAY]
    return {
        "first": str(schedule.first),
        "last": str(schedule.last),
        "gaps": [[str(first), str(last)] for first, last in gaps],
    }
