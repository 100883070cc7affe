"""`build_site`: from words and a schedule to every file of a site.

It looks at no clock and no folder, so the same inputs give the same bytes.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Unpack

from doublets.analysis.measures import analyze
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.publish.report import site_article
from doublets.publish.report.options import Measure
from doublets.publish.site.assembly import Plan, day_lengths, site_files
from doublets.publish.site.clued import clued_files
from doublets.publish.site.data import DataJobs
from doublets.publish.site.days import Secrets, day_files, published_schedule
from doublets.publish.site.layout import Layout, site_layout
from doublets.publish.site.lexicon import Lexicon
from doublets.publish.site.look import site_look
from doublets.publish.site.pages import load_templates
from doublets.publish.site.phonics import PhonicsPart, phonics_part
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.clued import CluedSchedule
from doublets.site_settings import SiteKeywords, SiteSettings, changed_settings

# The most words of one length that a site takes. More would keep a phone waiting for seconds.
MOST_WORDS = 100_000
# The pages on which a visitor may choose words of any length.
_ANY_LENGTH = frozenset({"practice", "solver", "explorer", "worksheets"})


@dataclass(frozen=True)
class Site:
    """A built site. `files` maps relative names to content.

    `practice` gives the difficulties on offer at each length. `notes` say what was left out.
    """

    files: Mapping[str, bytes] = field(repr=False)
    lengths: Sequence[int]
    practice: Mapping[int, Sequence[str]]
    notes: Sequence[Reason]
    words: PuzzleWords
    schedule: Schedule | None
    clued: CluedSchedule | None = None


def build_site(
    words: AnyWords,
    schedule: Schedule | None = None,
    settings: SiteSettings | None = None,
    *,
    clued: CluedSchedule | None = None,
    measure: Measure = analyze,
    threads: int | None = None,
    on_front: Callable[[Site], object] | None = None,
    **changes: Unpack[SiteKeywords],
) -> Site:
    """Return a site. It has a daily puzzle only with a schedule, and clued ladders with `clued`.

    Keywords such as `title` change the `settings`. `measure` analyses a graph for the report.
    `threads` is the most cores to use. If there is a daily puzzle, `on_front` is called as soon as
    the days are checked, with a site that has only that page and all the notes.
    """
    settings = changed_settings(settings, changes)
    layout = site_layout(
        settings.pages, has_daily=schedule is not None, has_clued=clued is not None
    )
    if "clued" not in layout.names:
        clued = None
    look = site_look(settings)
    words = puzzle_words(words)
    lexicon = Lexicon(words)
    secrets = Secrets(schedule)
    asked = list(settings.lengths)
    published, notes = _published_lengths(lexicon, asked, schedule, layout)
    notes += [*layout.notes, *look.notes, *words.label_notes]

    jobs = DataJobs(lexicon, published, layout, secrets, threads)
    with jobs.workers:
        if schedule is not None:
            schedule, day_notes = published_schedule(words, schedule)
            notes += day_notes
        days = day_files(words, schedule) if schedule else {}
        clued_days = clued_files(words, clued) if clued else {}
        plan = Plan(settings, look, lexicon, secrets, schedule, days, clued, clued_days)
        if on_front and schedule:
            data = jobs.words_alone(day_lengths(schedule))
            files = site_files(plan, data, PhonicsPart(layout, None, {}), "", front_only=True)
            on_front(Site(files, data.lengths, data.offers, notes, words, schedule, clued))

        phonics = phonics_part(layout, words.answers)
        article = ""
        if "report" in layout.names:
            measured = lexicon.dictionaries[lexicon.usual]
            reported = [length for length in asked if measured.count(length)]
            spoils, draw = secrets.spoilt_by, lexicon.draw_for_report
            article = site_article(
                measured, reported, spoils, draw, measure=measure, threads=threads
            )
        load_templates(words.answers.language, words.letters)  # while the workers are busy
        data = jobs.whole()
    files = site_files(plan, data, phonics, article)
    return Site(files, published, data.offers, notes, words, schedule, clued)


def _published_lengths(
    lexicon: Lexicon, asked: list[int], schedule: Schedule | None, layout: Layout
) -> tuple[list[int], list[Reason]]:
    """Return the word lengths to publish, and a note if any was left out.

    They are those asked for and those of the days. If none is asked for and a page can use others,
    they are all the lengths that have few enough words for a browser.
    """
    present = lexicon.lengths()
    missing = [length for length in asked if length not in present]
    if missing:
        raise InputError("site_no_length", length=missing[0], lengths=present)
    needed = {*asked, *day_lengths(schedule)}
    takes_all = not asked and not _ANY_LENGTH.isdisjoint(layout.names)
    wanted = sorted(needed.intersection(present))
    if takes_all or not wanted:
        wanted = present
    too_large = [length for length in wanted if lexicon.count(length) > MOST_WORDS]
    if not too_large:
        return wanted, []
    fitting = [length for length in wanted if length not in too_large]
    why = Reason("site_too_many_words", most=MOST_WORDS, lengths=too_large)
    if not fitting or needed.intersection(too_large):
        raise InputError(why)
    return fitting, [Reason("site_lengths_left_out", why=why)]
