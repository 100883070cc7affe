"""A schedule as the browser gets it: a file for each year, of pairs and never of routes."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, pairwise

from doublets.errors import InputError, UnsatisfiableError
from doublets.publish.site.lexicon import compact_json
from doublets.puzzles.difficulty import grade
from doublets.puzzles.schedule import Schedule
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted

_FAULTS_SHOWN = 10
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
        raise InputError(f"There are no days in {schedule.name}. `doublets schedule` adds some.")
    if faults := schedule.faults(words):
        lines = [f"  {fault}" for fault in faults[:_FAULTS_SHOWN]]
        lines += [f"  … and {len(faults) - _FAULTS_SHOWN:,} more."] * (len(faults) > _FAULTS_SHOWN)
        raise UnsatisfiableError(
            f"These words do not suit {counted(len(faults), 'day')} of {schedule.name}:\n"
            + "\n".join(lines)
            + "\nGive a --schedule that suits them (`doublets schedule FILE --mend` makes it so), "
            "or use --no-daily."
        )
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
