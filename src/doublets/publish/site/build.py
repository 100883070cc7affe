"""`build_site`: from words and a schedule to every file of a site.

It looks at no clock and no folder, so the same inputs give the same bytes.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Unpack

from markupsafe import Markup

from doublets.errors import InputError, UnsatisfiableError
from doublets.publish.report.composing import Options
from doublets.publish.site.assets import code_files, notices, stamped
from doublets.publish.site.days import Secrets, calendar_facts, day_files
from doublets.publish.site.guide import make_guide
from doublets.publish.site.lexicon import DEFINITIONS_PER_FILE, Lexicon
from doublets.publish.site.pages import page_files
from doublets.publish.site.reporting import discreet_article
from doublets.publish.site.samples import Offers, practice_offers
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.schedule import Schedule
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed, printable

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
    notes: Sequence[str]


def build_site(
    words: PuzzleWords,
    schedule: Schedule | None = None,
    *,
    name: str = TITLE,
    lengths: Iterable[int] = (),
    **report_options: Unpack[Options],
) -> Site:
    """Return the site called `name`. With no schedule it has practice and no daily puzzle."""
    title, asked = _checked_title(name), sorted(set(lengths))
    lexicon, secrets = Lexicon(words), Secrets(schedule)
    published, notes = _published_lengths(lexicon, asked, schedule)
    days, day_content = stamped("days", day_files(words, schedule) if schedule else {})
    offers = practice_offers(words, published, secrets)
    if not offers:
        raise UnsatisfiableError(
            f"There is no game to publish: {words.answers.name} has no fair puzzle of two moves "
            f"or more{' beside the scheduled ones' * bool(schedule)}"
            f"{' at those lengths' * bool(asked or notes)}. It needs more words that differ by "
            "one letter."
        )
    usual = _usual_length(offers, schedule)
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
        "practice": {n: {d: [p.start, p.end] for d, p in by.items()} for n, by in offers.items()},
        "calendar": schedule and {"folder": days, **calendar_facts(schedule)},
    }
    measured = lexicon.vocabularies[lexicon.usual].dictionary
    article = discreet_article(measured, filter(measured.count, asked), secrets, **report_options)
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
        difficulties={each: each.title() for each in DIFFICULTIES},
        has_credits=bool(credited),
    )
    files = pages | code_content | word_content | day_content
    files |= {"credits.txt": credited.encode("utf-8-sig")} if credited else {}
    return Site(files, published, {n: list(by) for n, by in offers.items()}, notes)


def _checked_title(name: str) -> str:
    title = printable(" ".join(name.split()))
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError(f"The title must have 1 to {_LONGEST_TITLE} characters.")
    return title


def _published_lengths(
    lexicon: Lexicon, asked: list[int], schedule: Schedule | None
) -> tuple[list[int], list[str]]:
    """Return the lengths asked for and those of the days, or else all that a browser can take."""
    present = lexicon.lengths()
    if missing := [n for n in asked if n not in present]:
        raise InputError(
            f"There are no words of {counted(missing[0], 'letter')}. "
            f"The lengths are {listed(map(str, present))}."
        )
    needed = {*asked, *(len(day.start) for day in (schedule.days.values() if schedule else ()))}
    wanted = sorted(needed.intersection(present)) if asked else present
    fitting = [n for n in wanted if lexicon.count(n) <= MOST_WORDS]
    if fitting == wanted:
        return wanted, []
    large = listed(str(n) for n in wanted if n not in fitting)
    why = (
        f"A site takes at most {MOST_WORDS:,} words of one length, and there are more of {large} "
        "letters. --top or --min-score cuts a list that has scores."
    )
    if not fitting or needed.intersection(wanted).difference(fitting):
        raise InputError(why)
    return fitting, [f"{why} Those lengths are left out of all but the report."]


def _usual_length(offers: Offers, schedule: Schedule | None) -> int:
    """Return the length of most days, or else the one nearest the classic that plays well."""
    days = Counter(len(day.start) for day in (schedule.days.values() if schedule else ()))
    return min(offers, key=lambda n: (-days[n], -len(offers[n]), abs(n - _CLASSIC_LENGTH), n))
