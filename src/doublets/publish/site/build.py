"""`build_site`: from words and a schedule to every file of a site.

It looks at no clock and no folder, so the same inputs give the same bytes.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Unpack

from markupsafe import Markup

from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.publish.report import Options, site_article
from doublets.publish.site.assets import code_files, notices, stamped
from doublets.publish.site.days import Secrets, calendar_facts, day_files
from doublets.publish.site.guide import make_guide
from doublets.publish.site.lexicon import DEFINITIONS_PER_FILE, Lexicon, compact_json
from doublets.publish.site.pages import page_files
from doublets.publish.site.practice import Pool, practice_pool
from doublets.puzzles.board import AnyWords, puzzle_words
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.schedule import Schedule
from doublets.text import printable

TITLE = "Doublets"
MOST_WORDS = 100_000  # of one length: more would keep a phone waiting for seconds
_LONGEST_TITLE = 80
_CLASSIC_LENGTH = 4


@dataclass(frozen=True)
class Site:
    """`files` maps relative names to content. `notes` say what was left out, and why."""

    files: Mapping[str, bytes]
    lengths: Sequence[int]
    practice: Mapping[int, Sequence[str]]
    notes: Sequence[Reason]
    schedule: Schedule | None


def build_site(
    words: AnyWords,
    schedule: Schedule | None = None,
    *,
    name: str = TITLE,
    lengths: Iterable[int] = (),
    **report_options: Unpack[Options],
) -> Site:
    """Return the site called `name`. With no schedule it has practice and no daily puzzle."""
    title, asked = _checked_title(name), sorted(set(lengths))
    words = puzzle_words(words)
    lexicon, secrets = Lexicon(words), Secrets(schedule)
    published, notes = _published_lengths(lexicon, asked, schedule)
    days, day_content = stamped("days", day_files(words, schedule) if schedule else {})
    if not (pool := practice_pool(words, published, secrets)):
        raise UnsatisfiableError("site_no_game", name=words.answers.name)
    usual, offers = _usual_length(pool, schedule), {n: list(by) for n, by in pool.items()}
    pools, pool_content = stamped("practice", {f"{n}.json": compact_json(pool[n]) for n in pool})
    word_files = {name: content for n in published for name, content in lexicon.files(n)}
    plain_code = code_files()
    (code, code_content), (data, word_content) = (
        stamped("code", plain_code),
        stamped("words", word_files),
    )
    facts = {
        "title": title,
        "words": data,
        "lengths": published,
        "usualLength": usual,
        "vocabularies": {key: each.name for key, each in lexicon.vocabularies.items()},
        "vocabulary": lexicon.usual,
        "defined": [n for n in published if f"{n}/0.json" in word_files],
        "definitionsPerFile": DEFINITIONS_PER_FILE,
        "practice": {"folder": pools, "offers": offers},
        "calendar": schedule and {"folder": days, **calendar_facts(schedule)},
    }
    measured = lexicon.vocabularies[lexicon.usual].dictionary
    told = filter(measured.count, asked)
    article = site_article(measured, told, secrets.spoilt_by, **report_options)
    credited = notices() if words.answers.is_english or facts["defined"] else None
    pages = page_files(
        plain_code,
        has_daily=schedule is not None,
        title=title,
        code=code,
        facts=facts,
        guide=make_guide(words, usual, secrets),
        article=Markup(article),
        vocabularies={key: each.label for key, each in lexicon.vocabularies.items()},
        practice_lengths={n: n for n in offers},
        difficulties=DIFFICULTIES,
        has_credits=bool(credited),
    )
    files = pages | code_content | word_content | day_content | pool_content
    files |= {"credits.txt": credited.encode("utf-8-sig")} if credited else {}
    return Site(files, published, offers, notes, schedule)


def _checked_title(name: str) -> str:
    title = printable(" ".join(name.split()))
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError("site_title", most=_LONGEST_TITLE)
    return title


def _published_lengths(
    lexicon: Lexicon, asked: list[int], schedule: Schedule | None
) -> tuple[list[int], list[Reason]]:
    """Return the lengths asked for and those of the days, or else all that a browser can take."""
    present = lexicon.lengths()
    if missing := [n for n in asked if n not in present]:
        raise InputError("site_no_length", length=missing[0], lengths=present)
    needed = {*asked, *(len(day.start) for day in (schedule.days.values() if schedule else ()))}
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
    days = Counter(len(day.start) for day in (schedule.days.values() if schedule else ()))
    return min(pool, key=lambda n: (-days[n], -len(pool[n]), abs(n - _CLASSIC_LENGTH), n))
