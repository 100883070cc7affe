"""The second of a schedule's two rules: a day that has come stays as it was.

Today has come. A day is its pair, its caption and its number; its figures follow the words.
Edits to a schedule and rebuilds of a site are both held to this rule, until `replace_past`.
"""

import datetime

from doublets.messages.reasons import Reason
from doublets.puzzles.schedules.day import Days


def changes_to_the_past(old: Days, new: Days, today: datetime.date) -> list[Reason]:
    """Say how the `new` days would change, drop or renumber the `old` ones that have come."""
    come = sorted(date for date in old if date <= today)
    changes = []
    if come and new and min(new) != come[0]:
        changes.append(Reason("past_renumbered", was=come[0], now=min(new)))
    for date in come:
        was = old[date]
        now = new.get(date)
        if now is None:
            changes.append(Reason("past_dropped", date=date, start=was.start, end=was.end))
        elif now.ends != was.ends:
            changes.append(Reason("past_replaced", date=date, was=was.ends, now=now.ends))
        elif now.caption != was.caption:
            changes.append(Reason("past_recaptioned", date=date, start=was.start, end=was.end))
    return changes
