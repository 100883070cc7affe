"""The static site: a daily game, practice, a solver, an explorer, a guide and the report.

`write_site` does all that `doublets site` does. Beneath it, `build.build_site` returns the files,
`folder.write_folder` saves them, and `preview.Preview` serves them. docs/site.md has the rest.
"""

import datetime
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Unpack

from doublets.analysis.measures import analyze
from doublets.arguments import check_flags, checked
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.publish.report.options import Measure
from doublets.publish.site.build import Site, build_site
from doublets.publish.site.clued import clued_days_for, clued_days_in_files
from doublets.publish.site.days import days_in_files
from doublets.publish.site.folder import our_files, write_folder
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import default_schedule
from doublets.puzzles.schedules.clued import CluedSchedule, changes_to_the_clued_past
from doublets.puzzles.schedules.clued.document import read_clued_schedule
from doublets.puzzles.schedules.document import opened_schedule
from doublets.puzzles.schedules.past import changes_to_the_past
from doublets.site_settings import SiteKeywords, SiteSettings, changed_settings


@dataclass(frozen=True)
class WrittenSite:
    """A `site`, and the `folder` that now holds it."""

    folder: str
    site: Site

    def to_dict(self) -> dict[str, Any]:
        """Return what `doublets site --json` prints."""
        site = self.site
        return {
            "folder": self.folder,
            "files": len(site.files),
            "bytes": sum(map(len, site.files.values())),
            "daily": _extent(site.schedule) if site.schedule else None,
            "clued": _extent(site.clued.pairs) if site.clued else None,
            "lengths": list(site.lengths),
            "practice": {str(length): list(names) for length, names in site.practice.items()},
        }


def _extent(schedule: Schedule) -> dict[str, object]:
    return {"first": str(schedule.first), "last": str(schedule.last), "days": len(schedule.days)}


def write_site(
    words: AnyWords,
    folder: str | os.PathLike[str],
    settings: SiteSettings | None = None,
    *,
    schedule: Schedule | str | os.PathLike[str] | None = None,
    clued: CluedSchedule | None = None,
    new_words: bool = False,
    replace_past: bool = False,
    measure: Measure = analyze,
    threads: int | None = None,
    **changes: Unpack[SiteKeywords],
) -> WrittenSite:
    """Write a site into a folder that is new, empty, or holds an earlier build of it.

    Keywords such as `title` and `logo` change the `settings`. A day that has come is changed,
    dropped or renumbered only with `replace_past`. The other arguments are those of `make_site`.
    """
    check_flags(replace_past=replace_past)
    settings = changed_settings(settings, changes)
    published = our_files(folder, "days-*/*.json")  # a wrong folder is refused before the wait
    published_clued = clued_days_in_files(our_files(folder, "clued-*/*.json"))
    site = make_site(
        words,
        settings,
        schedule=schedule,
        clued=clued,
        new_words=new_words,
        measure=measure,
        threads=threads,
    )
    days = site.schedule.days if site.schedule else {}
    clued_days = site.clued.days if site.clued else {}
    today = datetime.date.today()
    altered = changes_to_the_past(days_in_files(published), days, today)
    altered += changes_to_the_clued_past(published_clued, clued_days, today)
    if altered and not replace_past:
        raise InputError("site_past_days", folder=os.fspath(folder), days=altered)
    write_folder(folder, site.files)
    return WrittenSite(os.fspath(folder), site)


def make_site(
    words: AnyWords,
    settings: SiteSettings | None = None,
    *,
    schedule: Schedule | str | os.PathLike[str] | None = None,
    clued: CluedSchedule | None = None,
    new_words: bool = False,
    measure: Measure = analyze,
    threads: int | None = None,
    on_front: Callable[[Site], object] | None = None,
    **changes: Unpack[SiteKeywords],
) -> Site:
    """Return a site whose days are the `schedule`, or else the words' own calendar, if any.

    Its clued days are `clued`, or else those in the schedule's file, or else the built-in ones.
    With `new_words`, the words may leave out what made the schedule's. The other arguments are
    those of `build_site`.
    """
    settings = changed_settings(settings, changes)
    if schedule is not None and not settings.daily:
        raise InputError("site_schedule_unwanted")
    days: Schedule | None
    if schedule is None:
        words = puzzle_words(words)
        days = default_schedule(words) if settings.daily else None
    else:
        days, words = opened_schedule(schedule, words, new_words=new_words)
    if clued is not None:
        checked(clued, CluedSchedule)
    elif isinstance(schedule, str | os.PathLike):
        clued = read_clued_schedule(schedule, words, new_words=new_words)
    notes = []
    if days and not days.days and clued and clued.days:
        days = default_schedule(words)
        if days:
            notes.append(Reason("site_daily_built_in", name=clued.name))
    clued, clued_notes = clued_days_for(settings, words, clued, days)
    last_notes = [*clued_notes]
    if settings.daily and not days:
        last_notes.append(Reason("site_no_schedule"))
    if days and days.last and days.last < datetime.date.today():
        last_notes.append(Reason("site_schedule_ended", name=days.name, last=days.last))

    def noted(site: Site) -> Site:
        return replace(site, notes=[*notes, *site.notes, *last_notes])

    site = build_site(
        words,
        days,
        settings,
        clued=clued,
        measure=measure,
        threads=threads,
        on_front=(lambda front: on_front(noted(front))) if on_front else None,
    )
    return noted(site)
