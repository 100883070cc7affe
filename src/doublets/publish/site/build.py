"""`build_site`: from words and a schedule to every file of a site.

It looks at no clock and no folder, so the same inputs give the same bytes.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Unpack

from markupsafe import Markup

from doublets.arguments import checked, checked_lengths
from doublets.bundled import words as bundled
from doublets.bundled.languages import language_of
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.report import Options, site_article
from doublets.publish.site.assets import code_files, notices, stamped, static_file
from doublets.publish.site.days import Secrets, calendar_facts, day_files, published_schedule
from doublets.publish.site.guide import Guide
from doublets.publish.site.lexicon import DEFINITIONS_PER_FILE, Lexicon, compact_json
from doublets.publish.site.offline import WORKER, app_manifest, service_worker
from doublets.publish.site.pages import page_files
from doublets.publish.site.practice import Pool, practice_pool
from doublets.publish.site.sheetmaker import sheet_data
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.schedules import Schedule
from doublets.text import one_line

TITLE = "Doublets"
# The most words of one length that a site takes. More would keep a phone waiting for seconds.
MOST_WORDS = 100_000
_LONGEST_TITLE = 80
_CLASSIC_LENGTH = 4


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


def build_site(
    words: AnyWords,
    schedule: Schedule | None = None,
    *,
    name: str = TITLE,
    lengths: Iterable[int] = (),
    url: str | None = None,
    **report_options: Unpack[Options],
) -> Site:
    """Return the site called `name`. With no schedule it has practice and no daily puzzle.

    `url` is where it will be published, which a shared link needs if it is to show a picture.
    """
    title = _checked_title(name)
    asked = checked_lengths(lengths)
    words = puzzle_words(words)
    if url is not None:
        url = _checked_url(url)
    language = language_of(words.answers.language or "en")
    lexicon = Lexicon(words)
    secrets = Secrets(schedule)
    published, notes = _published_lengths(lexicon, asked, schedule)
    notes += words.label_notes
    if schedule is not None:
        schedule, day_notes = published_schedule(words, schedule)
        notes += day_notes

    # The folders of data and code.
    days_folder, day_content = stamped("days", day_files(words, schedule) if schedule else {})
    pool = practice_pool(words, published, secrets)
    if not pool:
        raise UnsatisfiableError("site_no_game", name=words.answers.name)
    pool_files = {f"{length}.json": compact_json(pool[length]) for length in pool}
    pool_folder, pool_content = stamped("practice", pool_files)
    word_files = {name: content for n in published for name, content in lexicon.files(n)}
    words_folder, word_content = stamped("words", word_files)
    code = code_files()
    code_folder, code_content = stamped("code", code)
    sheets = sheet_data(words, published)

    # What every page tells its scripts.
    usual_length = _usual_length(pool, schedule)
    offers = {length: list(difficulties) for length, difficulties in pool.items()}
    calendar = {"folder": days_folder, **calendar_facts(schedule)} if schedule else None
    facts = {
        "title": title,
        "letters": words.letters._asdict(),
        "keyboard": {"rows": language.keys, "alphabet": language.alphabet},
        "words": words_folder,
        "lengths": published,
        "usualLength": usual_length,
        "vocabulary": lexicon.usual,
        "defined": [n for n in published if f"{n}/0.json" in word_files],
        "definitionsPerFile": DEFINITIONS_PER_FILE,
        "practice": {"folder": pool_folder, "offers": offers},
        "sheets": sheets.facts,
        "calendar": calendar,
    }

    # The pages.
    measured = lexicon.dictionaries[lexicon.usual]
    reported_lengths = [length for length in asked if measured.count(length)]
    article = site_article(measured, reported_lengths, secrets.spoilt_by, **report_options)
    credited = notices() if _has_bundled_data(words) or facts["defined"] else None
    render = partial(
        page_files,
        code,
        words.answers.language,
        words.letters,
        url=url,
        has_daily=schedule is not None,
        title=title,
        code=code_folder,
        facts=facts,
        guide=Guide(words, usual_length, secrets),
        article=Markup(article),
        vocabularies=list(lexicon.dictionaries),
        practice_lengths={n: n for n in offers},
        difficulties=DIFFICULTIES,
        has_credits=bool(credited),
    )
    # The stamp names this build. It is a digest of the pages, which name every folder.
    stamp, _ = stamped("build", render(stamp=""))
    files = render(stamp=stamp) | code_content | day_content | pool_content

    # A first visit stores the files so far, and the words that the games are played with.
    played_lengths = {usual_length, *_day_lengths(schedule)}
    stored_words = [
        f"{words_folder}/{name}" for name in word_files if _game_needs(name, played_lengths)
    ]
    files[WORKER] = service_worker(stamp, [*files, *stored_words])

    files.update(word_content)
    files.update(sheets.files)
    files["manifest.json"] = app_manifest(title, catalogue(language.code), code_folder)
    if url:
        files["link.png"] = static_file("link.png")
    if credited:
        # The byte order mark tells a browser the encoding, whatever the host says.
        files["credits.txt"] = credited.encode("utf-8-sig")
    return Site(files, published, offers, notes, words, schedule)


def _has_bundled_data(words: PuzzleWords) -> bool:
    """Say whether the words' language has bundled words or ratings, whose makers need credit."""
    language = words.answers.likely_language
    return language is not None and bool(bundled.lengths(language))


def _game_needs(word_file: str, lengths: set[int]) -> bool:
    """Say whether a file has the words or definitions of one of the lengths. A map has neither."""
    length, _, part = word_file.removesuffix(".json").partition("/")
    return int(length) in lengths and part != "map"


def _checked_title(name: str) -> str:
    title = one_line(checked(name, str, "a title"))
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError("site_title", most=_LONGEST_TITLE)
    return title


def _checked_url(url: str) -> str:
    """Return the address of the site's folder, ending in a slash."""
    url = checked(url, str, "an address")
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url):
        raise InputError("site_url", url=url)
    return url.removesuffix("index.html").rstrip("/") + "/"


def _published_lengths(
    lexicon: Lexicon, asked: list[int], schedule: Schedule | None
) -> tuple[list[int], list[Reason]]:
    """Return the word lengths to publish, and a note if any was left out.

    They are those asked for and those of the days. If none is asked for, they are all the lengths
    that have few enough words for a browser.
    """
    present = lexicon.lengths()
    missing = [length for length in asked if length not in present]
    if missing:
        raise InputError("site_no_length", length=missing[0], lengths=present)
    needed = {*asked, *_day_lengths(schedule)}
    wanted = sorted(needed.intersection(present)) if asked else present
    too_large = [length for length in wanted if lexicon.count(length) > MOST_WORDS]
    if not too_large:
        return wanted, []
    fitting = [length for length in wanted if length not in too_large]
    why = Reason("site_too_many_words", most=MOST_WORDS, lengths=too_large)
    if not fitting or needed.intersection(too_large):
        raise InputError(why)
    return fitting, [Reason("site_lengths_left_out", why=why)]


def _usual_length(pool: Pool, schedule: Schedule | None) -> int:
    """Return the word length that practice begins with and that the guide describes.

    It is the length of most days. Ties go to the one with most difficulties on offer, and then to
    the one nearest four letters.
    """
    days = _day_lengths(schedule)
    return min(pool, key=lambda n: (-days[n], -len(pool[n]), abs(n - _CLASSIC_LENGTH), n))


def _day_lengths(schedule: Schedule | None) -> Counter[int]:
    """Return how many days there are of each word length."""
    if schedule is None:
        return Counter()
    return Counter(len(day.start) for day in schedule.days.values())
