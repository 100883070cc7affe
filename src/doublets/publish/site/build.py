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
from doublets.bundled.languages import language_of
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.report import Options, site_article
from doublets.publish.site.assets import code_files, notices, stamped, static_file
from doublets.publish.site.days import Secrets, calendar_facts, day_files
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
MOST_WORDS = 100_000  # of one length: more would keep a phone waiting for seconds
_LONGEST_TITLE = 80
_CLASSIC_LENGTH = 4


@dataclass(frozen=True)
class Site:
    """`files` maps relative names to content. `notes` say what was left out, and why."""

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
    title, asked = _checked_title(name), checked_lengths(lengths)
    words = puzzle_words(words)
    url = None if url is None else _checked_url(url)
    language = language_of(words.answers.language or "en")
    text = catalogue(language.code)
    lexicon, secrets = Lexicon(words), Secrets(schedule)
    published, notes = _published_lengths(lexicon, asked, schedule)
    notes += words.label_notes
    days, day_content = stamped("days", day_files(words, schedule) if schedule else {})
    if not (pool := practice_pool(words, published, secrets)):
        raise UnsatisfiableError("site_no_game", name=words.answers.name)
    usual, offers = _usual_length(pool, schedule), {n: list(by) for n, by in pool.items()}
    pools, pool_content = stamped("practice", {f"{n}.json": compact_json(pool[n]) for n in pool})
    word_files = {name: content for n in published for name, content in lexicon.files(n)}
    plain_code = code_files()
    code, code_content = stamped("code", plain_code)
    data, word_content = stamped("words", word_files)
    sheets = sheet_data(words, published)
    facts = {
        "title": title,
        "letters": words.letters._asdict(),
        "keyboard": {"rows": language.keys, "alphabet": language.alphabet},
        "words": data,
        "lengths": published,
        "usualLength": usual,
        "vocabulary": lexicon.usual,
        "defined": [n for n in published if f"{n}/0.json" in word_files],
        "definitionsPerFile": DEFINITIONS_PER_FILE,
        "practice": {"folder": pools, "offers": offers},
        "sheets": sheets.facts,
        "calendar": schedule and {"folder": days, **calendar_facts(schedule)},
    }
    measured = lexicon.dictionaries[lexicon.usual]
    told = filter(measured.count, asked)
    article = site_article(measured, told, secrets.spoilt_by, **report_options)
    is_rated = words.answers.language and language.licence
    credited = notices() if words.answers.is_english or is_rated or facts["defined"] else None
    render = partial(
        page_files,
        plain_code,
        words.answers.language,
        words.letters,
        url=url,
        has_daily=schedule is not None,
        title=title,
        code=code,
        facts=facts,
        guide=Guide(words, usual, secrets),
        article=Markup(article),
        vocabularies=list(lexicon.dictionaries),
        practice_lengths={n: n for n in offers},
        difficulties=DIFFICULTIES,
        has_credits=bool(credited),
    )
    stamp, _ = stamped("build", render(stamp=""))
    files = render(stamp=stamp) | code_content | day_content | pool_content
    # A first visit stores the words that it will play with, but not the explorer's map of them.
    played = "|".join(map(str, {usual, *_day_lengths(schedule)}))
    needed = filter(re.compile(rf"{data}/({played})(/\d+)?\.json").match, word_content)
    files[WORKER] = service_worker(stamp, [*files, *needed])
    files |= {**word_content, **sheets.files}
    files["manifest.json"] = app_manifest(title, text, code)
    files |= {"link.png": static_file("link.png")} if url else {}
    files |= {"credits.txt": credited.encode("utf-8-sig")} if credited else {}
    return Site(files, published, offers, notes, words, schedule)


def _checked_title(name: str) -> str:
    title = one_line(checked(name, str, "a title"))
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError("site_title", most=_LONGEST_TITLE)
    return title


def _checked_url(url: str) -> str:
    """Return the address of the site's folder, ending in a slash."""
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url := checked(url, str, "an address")):
        raise InputError("site_url", url=url)
    return url.removesuffix("index.html").rstrip("/") + "/"


def _published_lengths(
    lexicon: Lexicon, asked: list[int], schedule: Schedule | None
) -> tuple[list[int], list[Reason]]:
    """Return the lengths asked for and those of the days, or else all that a browser can take."""
    present = lexicon.lengths()
    if missing := [n for n in asked if n not in present]:
        raise InputError("site_no_length", length=missing[0], lengths=present)
    needed = {*asked, *_day_lengths(schedule)}
    wanted = sorted(needed.intersection(present)) if asked else present
    fitting = [n for n in wanted if lexicon.count(n) <= MOST_WORDS]
    if fitting == wanted:
        return wanted, []
    large = [n for n in wanted if n not in fitting]
    why = Reason("site_too_many_words", most=MOST_WORDS, lengths=large)
    if not fitting or needed.intersection(wanted).difference(fitting):
        raise InputError(why)
    return fitting, [Reason("site_lengths_left_out", why=why)]


def _usual_length(pool: Pool, schedule: Schedule | None) -> int:
    """Return the length of most days, or else the one nearest the classic that plays well."""
    days = _day_lengths(schedule)
    return min(pool, key=lambda n: (-days[n], -len(pool[n]), abs(n - _CLASSIC_LENGTH), n))


def _day_lengths(schedule: Schedule | None) -> Counter[int]:
    return Counter(len(day.start) for day in (schedule.days.values() if schedule else ()))
