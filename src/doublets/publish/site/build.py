"""`build_site`: from words and a schedule to every file of a site.

It looks at no clock and no folder, so the same inputs give the same bytes.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Unpack

from markupsafe import Markup

from doublets.analysis.measures import analyze
from doublets.bundled import words as bundled
from doublets.bundled.languages import language_of
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.report import site_article
from doublets.publish.report.options import Measure
from doublets.publish.site.assets import code_files, notices, stamped
from doublets.publish.site.clued import clued_files, keyboard_letters
from doublets.publish.site.credits import credits_html
from doublets.publish.site.days import Secrets, calendar_facts, day_files, published_schedule
from doublets.publish.site.guide import Guide
from doublets.publish.site.layout import Layout, site_layout
from doublets.publish.site.lexicon import DEFINITIONS_PER_FILE, Lexicon, compact_json
from doublets.publish.site.look import site_look
from doublets.publish.site.offline import WORKER, app_manifest, service_worker
from doublets.publish.site.pages import page_files
from doublets.publish.site.phonics import phonics_part
from doublets.publish.site.practice import Pool, practice_pool
from doublets.publish.site.sheetmaker import SheetData, sheet_data
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.clued import CluedSchedule
from doublets.site_settings import SiteKeywords, SiteSettings, changed_settings

# The most words of one length that a site takes. More would keep a phone waiting for seconds.
MOST_WORDS = 100_000
_CLASSIC_LENGTH = 4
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
    **changes: Unpack[SiteKeywords],
) -> Site:
    """Return a site. It has a daily puzzle only with a schedule, and clued ladders with `clued`.

    Keywords such as `title` change the `settings`. `measure` analyses a graph for the report.
    """
    settings = changed_settings(settings, changes)
    layout = site_layout(
        settings.pages, has_daily=schedule is not None, has_clued=clued is not None
    )
    if "clued" not in layout.names:
        clued = None
    look = site_look(settings)
    words = puzzle_words(words)
    phonics = phonics_part(layout, words.answers)
    layout = phonics.layout
    language = language_of(words.answers.language or "en")
    lexicon = Lexicon(words)
    secrets = Secrets(schedule)
    asked = list(settings.lengths)
    published, notes = _published_lengths(lexicon, asked, schedule, layout)
    notes += [*layout.notes, *look.notes, *words.label_notes]
    if schedule is not None:
        schedule, day_notes = published_schedule(words, schedule)
        notes += day_notes

    # The folders of data and code.
    days_folder, day_content = stamped("days", day_files(words, schedule) if schedule else {})
    clued_folder, clued_content = stamped("clued", clued_files(words, clued) if clued else {})
    pool: Pool = {}
    if "practice" in layout.names:
        pool = practice_pool(words, published, secrets)
        if not pool:
            raise UnsatisfiableError("site_no_game", name=words.answers.name)
    pool_files = {f"{length}.json": compact_json(pool[length]) for length in pool}
    pool_folder, pool_content = stamped("practice", pool_files)
    word_files = {name: content for n in published for name, content in lexicon.files(n)}
    if "explorer" in layout.names:
        word_files |= {f"{n}/map.json": lexicon.map_file(n) for n in published}
    words_folder, word_content = stamped("words", word_files)
    defined = [n for n in published if f"{n}/0.json" in word_files]
    credited = notices() if _has_bundled_data(words) or defined else None
    layout = layout.with_credits() if credited else layout
    code = code_files(layout.pages, look.styles) | look.files
    code_folder, code_content = stamped("code", code)
    sheets = SheetData({}, {})
    if "worksheets" in layout.names:
        sheets = sheet_data(words, published)

    # What every page tells its scripts.
    usual_length = _usual_length(words, published, pool, schedule)
    offers = {length: list(difficulties) for length, difficulties in pool.items()}
    calendar = {"folder": days_folder, **calendar_facts(schedule)} if schedule else None
    facts = {
        "title": settings.title,
        "pages": [page.file for page in layout.pages],
        "letters": words.letters._asdict(),
        "keyboard": {"rows": language.keys, "alphabet": language.alphabet},
        "words": words_folder,
        "lengths": published,
        "usualLength": usual_length,
        "vocabulary": lexicon.usual,
        "defined": defined,
        "definitionsPerFile": DEFINITIONS_PER_FILE,
        "practice": {"folder": pool_folder, "offers": offers},
        "sheets": sheets.facts,
        "phonics": phonics.facts,
        "calendar": calendar,
        "clued": {"folder": clued_folder, **calendar_facts(clued.pairs)} if clued else None,
    }

    # The pages.
    article = ""
    if "report" in layout.names:
        measured = lexicon.dictionaries[lexicon.usual]
        reported_lengths = [length for length in asked if measured.count(length)]
        article = site_article(measured, reported_lengths, secrets.spoilt_by, measure=measure)
    render = partial(
        page_files,
        code,
        words.answers.language,
        words.letters,
        layout,
        url=settings.url,
        home=settings.home,
        look=look,
        title=settings.title,
        code=code_folder,
        facts=facts,
        guide=Guide(words, usual_length, secrets),
        article=Markup(article),
        vocabularies=list(lexicon.dictionaries),
        practice_lengths={n: n for n in offers},
        difficulties=DIFFICULTIES,
        clued_letters=keyboard_letters(words, clued) if clued else "",
        credits=credits_html(credited, catalogue(language.code)) if credited else None,
    )
    # The stamp names this build. It is a digest of the pages, which name every folder.
    stamp, _ = stamped("build", render(stamp=""))
    files = render(stamp=stamp) | code_content | day_content | clued_content | pool_content

    # A first visit stores the files so far, and the words that the games are played with.
    played_lengths = {usual_length, *_day_lengths(schedule)}
    stored_words = [
        f"{words_folder}/{name}" for name in word_files if _game_needs(name, played_lengths)
    ]
    files[WORKER] = service_worker(stamp, [*files, *stored_words])

    files.update(word_content)
    files.update(sheets.files)
    files.update(phonics.files)
    files["manifest.json"] = app_manifest(settings, catalogue(language.code), code_folder)
    if settings.url:
        files["link.png"] = look.link_picture
    if credited:
        # The byte order mark tells a browser the encoding, whatever the host says.
        files["credits.txt"] = credited.encode("utf-8-sig")
    return Site(files, published, offers, notes, words, schedule, clued)


def _has_bundled_data(words: PuzzleWords) -> bool:
    """Say whether the words' language has bundled words or ratings, whose makers need credit."""
    language = words.answers.likely_language
    return language is not None and bool(bundled.lengths(language))


def _game_needs(word_file: str, lengths: set[int]) -> bool:
    """Say whether a file has the words or definitions of one of the lengths. A map has neither."""
    length, _, part = word_file.removesuffix(".json").partition("/")
    return int(length) in lengths and part != "map"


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
    needed = {*asked, *_day_lengths(schedule)}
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


def _usual_length(
    words: PuzzleWords, published: list[int], pool: Pool, schedule: Schedule | None
) -> int:
    """Return the word length that practice begins with and that the guide describes.

    It is the length of most days. Ties go to the one with most difficulties on offer, and then to
    the one nearest four letters.
    """
    days = _day_lengths(schedule)
    lengths = list(pool) or [n for n in published if any(words.answers.graph(n).links())]
    if not lengths:
        raise UnsatisfiableError("site_no_game", name=words.answers.name)
    return min(
        lengths, key=lambda n: (-days[n], -len(pool.get(n, ())), abs(n - _CLASSIC_LENGTH), n)
    )


def _day_lengths(schedule: Schedule | None) -> Counter[int]:
    """Return how many days there are of each word length."""
    if schedule is None:
        return Counter()
    return Counter(len(day.start) for day in schedule.days.values())
