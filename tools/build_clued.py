"""Bring the built-in calendar of clued ladders up to date.

Usage: python tools/build_clued.py [--check] [--from DATE] [--days N]

A day keeps its ladder and its clues for as long as it is still good, so a change to the search or
to a clue moves nothing. Any other day is dealt afresh. Days before the date are kept, whatever
has changed. It is a month away unless --from says otherwise, because players may have seen those.
"""

import datetime
import sys
from collections import defaultdict
from pathlib import Path

from generated import command_line, source_words, update

from doublets import bundled
from doublets.dictionary.loader import load
from doublets.errors import UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import CluedLadder, flaws
from doublets.puzzles.clued.pairs import best_first, captioned_pairs
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.schedules import MONTH
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS, built_in_calendar
from doublets.puzzles.schedules.clued import CluedDays
from doublets.puzzles.schedules.clued.calendar import (
    CALENDAR_FILE,
    built_in_clued_calendar,
    calendar_row,
)
from doublets.puzzles.schedules.clued.plan import is_fresh, planned_clued

APART = 182  # the fewest days between a pair's clued ladder and its daily puzzle
SEED = "clued calendar"


class Judge:
    """Says whether a ladder is good enough for a date of the calendar."""

    def __init__(self) -> None:
        self.us = PuzzleWords(load(tier="common", spelling="us"))
        self.uk = PuzzleWords(load(tier="common", spelling="uk"))
        self.search = CluedSearch(self.us, barred=source_words("clued-not-rungs.txt"))
        self.pairs = [pair for pair in captioned_pairs(self.us) if pair.is_written]
        self.captions = {pair.ends: pair.caption for pair in self.pairs}
        self.daily = built_in_calendar().days
        self.daily_dates: defaultdict[frozenset[str], list[datetime.date]] = defaultdict(list)
        for date, day in self.daily.items():
            self.daily_dates[day.pair].append(date)

    def suits(self, ladder: CluedLadder, date: datetime.date) -> bool:
        """Say whether a ladder is valid in both spellings, and is far from the same daily."""
        if any(abs((other - date).days) < APART for other in self.daily_dates[ladder.pair]):
            return False
        if self.captions.get((ladder.start, ladder.end)) != ladder.caption:
            return False
        if not all(map(self.search.is_rung, ladder.rungs)) or self._has_word_within(ladder):
            return False
        return not any(flaws(self.us, ladder)) and not any(flaws(self.uk, ladder))

    def _has_word_within(self, ladder: CluedLadder) -> bool:
        """Say whether a word of a text begins or ends with one of the seven, as SUNLIGHT does."""
        said = self.us.letters.words_in(" ".join([ladder.caption, *ladder.clues]))
        return any(
            word.startswith(ladder.solution) or word.endswith(ladder.solution) for word in said
        )


def calendar_days(begin: datetime.date, count: int) -> CluedDays:
    """Return `count` days, of which those from `begin` are all good."""
    judge = Judge()
    dates = [CALENDAR_BEGINS + datetime.timedelta(number) for number in range(count)]
    old = built_in_clued_calendar().between(days=count).days
    kept: dict[datetime.date, CluedLadder] = {}
    for date, ladder in old.items():
        is_good = is_fresh(ladder, date, kept, judge.daily) and judge.suits(ladder, date)
        if date < begin or is_good:
            kept[date] = ladder
    free = [date for date in dates if date not in kept]
    pairs = best_first(judge.pairs, SEED)
    new = planned_clued(judge.search, pairs, free, kept, judge.daily, judge.suits)
    return dict(sorted({**kept, **new}.items()))


def main() -> int:
    """Write the calendar or check it, and return the exit status."""
    parser = command_line("Bring the built-in calendar of clued ladders up to date.")
    parser.add_argument(
        "--from",
        dest="begin",
        type=datetime.date.fromisoformat,
        default=datetime.date.today() + datetime.timedelta(MONTH + 1),
        help="the first date that may change",
    )
    present = len(built_in_clued_calendar().days)
    parser.add_argument("--days", type=int, default=present, help="how many; default: as now")
    options = parser.parse_args()
    if options.days < present:
        parser.error(f"the calendar has {present} days, and may only grow.")
    try:
        days = calendar_days(options.begin, options.days)
    except UnsatisfiableError:
        sys.exit("No pair is left that suits some date. Add more to clued-pairs.tsv.")
    text = "".join(calendar_row(ladder) + "\n" for ladder in days.values())
    files = {CALENDAR_FILE: text.encode()}
    return update("built-in clued days", Path(bundled.ENGLISH), files, check=options.check)


if __name__ == "__main__":
    sys.exit(main())
