"""Clued ladders for dates.

No pair comes twice, no end twice within a month, and no rung twice within a week. No ladder holds
both words of a daily puzzle that is within a month. The rungs that are used least come first.
"""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from doublets.errors import UnsatisfiableError
from doublets.puzzles.clued import CluedLadder
from doublets.puzzles.clued.pairs import CaptionedPair
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.schedules import dates_around
from doublets.puzzles.schedules.clued import CluedDays, dailies_spoilt
from doublets.puzzles.schedules.day import Days

WEEK = 7  # days, within which no word is a rung twice
_LADDERS_TRIED = 30  # of one pair, before it is passed over
_NEAR_USE = 5  # a rung's use within a month counts as this many more uses


def is_fresh(ladder: CluedLadder, date: datetime.date, days: CluedDays, daily: Days) -> bool:
    """Say whether a ladder repeats no rung of the `days` near it, and spoils no daily puzzle."""
    this_week = [other for other in dates_around(date) if abs((other - date).days) <= WEEK]
    used = {rung for other in this_week if other in days for rung in days[other].rungs}
    return used.isdisjoint(ladder.rungs) and not dailies_spoilt(ladder, date, daily)


def planned_clued(
    search: CluedSearch,
    pairs: Iterable[CaptionedPair],
    dates: Iterable[datetime.date],
    kept: CluedDays,
    daily: Days,
    suits: Callable[[CluedLadder, datetime.date], bool] = lambda _ladder, _date: True,
) -> CluedDays:
    """Return a ladder that `suits` each date, from the first of the `pairs` that has one for it.

    It keeps clear of the `kept` days and the `daily` puzzles, both before the date and after.
    """
    days = dict(kept)
    taken = {ladder.pair for ladder in days.values()}
    left = [pair for pair in pairs if frozenset(pair.ends) not in taken]
    uses = Counter(rung for ladder in days.values() for rung in ladder.rungs)

    def ladder_for(date: datetime.date) -> CluedLadder | None:
        near = [days[other] for other in dates_around(date) if other in days]
        near_ends = {word for ladder in near for word in ladder.pair}
        weighed = uses.copy()
        for ladder in near:
            weighed.update(dict.fromkeys(ladder.rungs, _NEAR_USE))
        for pair in [pair for pair in left if near_ends.isdisjoint(pair.ends)]:
            ladders = search.ladders(pair.start, pair.end, pair.caption, weighed)
            tried = 0
            for ladder in islice(ladders, _LADDERS_TRIED):
                tried += 1
                if is_fresh(ladder, date, days, daily) and suits(ladder, date):
                    left.remove(pair)
                    return ladder
            if tried == 0:  # it has no ladder, on this date or any other
                left.remove(pair)
        return None

    new: dict[datetime.date, CluedLadder] = {}
    for date in dates:
        ladder = ladder_for(date)
        if ladder is None:
            code = "clued_days_ran_out" if new else "clued_no_day_left"
            raise UnsatisfiableError(code, count=len(new), date=date)
        days[date] = ladder
        new[date] = ladder
        uses.update(ladder.rungs)
    return new
