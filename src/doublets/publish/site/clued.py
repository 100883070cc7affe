"""The clued days as the browser gets them: a file for each month.

A day is its seven words, its five clues, its caption, and the order in which the clues are dealt.
So the page checks an answer by comparing it, and needs no words and no search.
"""

import datetime
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from doublets.errors import UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.publish.site.lexicon import compact_json
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import CluedLadder
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.clued import CluedDays, CluedSchedule
from doublets.puzzles.schedules.clued.calendar import default_clued_schedule
from doublets.site_settings import SiteSettings


def clued_days_for(
    settings: SiteSettings, words: PuzzleWords, own: CluedSchedule | None, daily: Schedule | None
) -> tuple[CluedSchedule | None, list[Reason]]:
    """Return a site's clued days, if any, with notes: the editor's own, or else the built-in."""
    is_chosen = settings.pages is None or "clued" in settings.pages
    if not settings.daily or not is_chosen:
        return None, []
    schedule = own
    notes: list[Reason] = []
    if own is None or not own.days:
        schedule, notes = _built_in_days(words, daily.first if daily else None)
        if own and schedule:
            notes.insert(0, Reason("site_clued_built_in", name=own.name))
    if schedule is None:
        return None, notes
    to_come = [date for date in schedule.days if date >= datetime.date.today()]
    if not to_come:
        notes.append(Reason("site_clued_ended", name=schedule.name, last=max(schedule.days)))
    if daily:
        notes += schedule.spoilers(to_come, daily.days)
    return schedule, notes


def _built_in_days(
    words: PuzzleWords, launch: datetime.date | None
) -> tuple[CluedSchedule | None, list[Reason]]:
    """Return the built-in days from the first daily puzzle on, so that both games open at No. 1.

    Those that these words do not suit are gaps, since nobody can mend them.
    """
    calendar = default_clued_schedule(words)
    if calendar is None:
        return None, []
    if launch:
        since = {date: ladder for date, ladder in calendar.days.items() if date >= launch}
        calendar = replace(calendar, days=since)
    unfit = {fault.date: fault.reason for fault in calendar.faults(words)}
    notes = [Reason("site_clued_left_out", days=list(unfit.values()))] if unfit else []
    days = {date: ladder for date, ladder in calendar.days.items() if date not in unfit}
    return (replace(calendar, days=days) if days else None), notes


def clued_files(words: PuzzleWords, schedule: CluedSchedule) -> dict[str, bytes]:
    """Return each month's file, having refused a schedule that has a day at fault."""
    if faults := schedule.faults(words):
        days = list({fault.date: fault.reason for fault in faults}.values())
        raise UnsatisfiableError("site_clued_faulty", name=schedule.name, days=days)
    months: defaultdict[str, dict[str, object]] = defaultdict(dict)
    for date, ladder in schedule.days.items():
        entry = [ladder.solution, ladder.clues, ladder.caption, ladder.dealt]
        months[f"{date:%Y-%m}"][f"{date:%d}"] = entry
    return {f"{month}.json": compact_json(days) for month, days in months.items()}


def clued_days_in_files(files: Mapping[str, bytes]) -> CluedDays:
    """Return the ladders in an earlier build's files of months."""
    days = {}
    for name, content in files.items():
        for day, (solution, clues, caption, _dealt) in json.loads(content).items():
            date = datetime.date.fromisoformat(f"{PurePosixPath(name).stem}-{day}")
            days[date] = CluedLadder(tuple(solution), tuple(clues), caption)
    return days


def keyboard_letters(words: PuzzleWords, schedule: CluedSchedule) -> str:
    """Return the letters for the keys: those of all the answer words, so as to give no hint."""
    lengths = {len(ladder.start) for ladder in schedule.days.values()}
    return "".join(sorted(set("".join(words.answers.words(*lengths)))))
