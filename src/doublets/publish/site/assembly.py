"""Putting a site's files together, from its plan and its data."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from doublets.bundled import words as bundled
from doublets.bundled.languages import language_of
from doublets.errors import UnsatisfiableError
from doublets.messages.catalogue import catalogue
from doublets.publish.site.assets import Files, code_files, notices, stamped
from doublets.publish.site.clued import keyboard_letters
from doublets.publish.site.credits import credits_html
from doublets.publish.site.data import SiteData
from doublets.publish.site.days import Secrets, calendar_facts
from doublets.publish.site.guide import Guide
from doublets.publish.site.lexicon import DEFINITIONS_PER_FILE, Lexicon, compact_json
from doublets.publish.site.look import Look
from doublets.publish.site.offline import WORKER, app_manifest, service_worker
from doublets.publish.site.pages import page_files
from doublets.publish.site.phonics import PhonicsPart
from doublets.publish.site.practice import Pool
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.clued import CluedSchedule
from doublets.site_settings import SiteSettings

_CLASSIC_LENGTH = 4


class Plan(NamedTuple):
    """What a publisher chose, once it has been checked, with the files of the days."""

    settings: SiteSettings
    look: Look
    lexicon: Lexicon
    secrets: Secrets
    schedule: Schedule | None
    day_files: Files
    clued: CluedSchedule | None
    clued_files: Files


def site_files(
    plan: Plan, data: SiteData, phonics: PhonicsPart, article: str, *, front_only: bool = False
) -> dict[str, bytes]:
    """Return a site's files. With `front_only`, the other pages are linked to but not made."""
    settings, look, lexicon, secrets, schedule, day_files, clued, clued_files = plan
    words = lexicon.words
    language = language_of(words.answers.language or "en")

    # The folders of data and code.
    days_folder, day_content = stamped("days", day_files)
    clued_folder, clued_content = stamped("clued", clued_files)
    pool_files = {f"{length}.json": compact_json(data.pool[length]) for length in data.pool}
    pool_folder, pool_content = stamped("practice", pool_files)
    word_files = data.word_files
    words_folder, word_content = stamped("words", word_files)
    defined = [n for n in data.lengths if f"{n}/0.json" in word_files]
    credited = notices() if _has_bundled_data(words) or defined else None
    layout = phonics.layout.with_credits() if credited else phonics.layout
    shown = layout._replace(pages=layout.pages[:1]) if front_only else layout
    code = code_files(shown.pages, look.styles) | look.files
    code_folder, code_content = stamped("code", code)

    # What every page tells its scripts.
    usual_length = _usual_length(words, data.lengths, data.pool, schedule)
    offers = data.offers
    calendar = {"folder": days_folder, **calendar_facts(schedule)} if schedule else None
    facts = {
        "title": settings.title,
        "pages": [page.file for page in layout.pages],
        "letters": words.letters._asdict(),
        "keyboard": {"rows": language.keys, "alphabet": language.alphabet},
        "words": words_folder,
        "lengths": data.lengths,
        "usualLength": usual_length,
        "vocabulary": lexicon.usual,
        "defined": defined,
        "definitionsPerFile": DEFINITIONS_PER_FILE,
        "practice": {"folder": pool_folder, "offers": offers},
        "sheets": data.sheets.facts,
        "phonics": phonics.facts,
        "calendar": calendar,
        "clued": {"folder": clued_folder, **calendar_facts(clued.pairs)} if clued else None,
    }

    # The pages.
    render = partial(
        page_files,
        code,
        words.answers.language,
        words.letters,
        shown,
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
    played_lengths = {usual_length, *day_lengths(schedule)}
    stored_words = [
        f"{words_folder}/{name}" for name in word_files if _game_needs(name, played_lengths)
    ]
    files[WORKER] = service_worker(stamp, [*files, *stored_words])

    files.update(word_content)
    files.update(data.sheets.files)
    files.update(phonics.files)
    files["manifest.json"] = app_manifest(settings, catalogue(language.code), code_folder)
    if settings.url:
        files["link.png"] = look.link_picture
    if credited:
        # The byte order mark tells a browser the encoding, whatever the host says.
        files["credits.txt"] = credited.encode("utf-8-sig")
    return files


def _has_bundled_data(words: PuzzleWords) -> bool:
    """Say whether the words' language has bundled words or ratings, whose makers need credit."""
    language = words.answers.likely_language
    return language is not None and bool(bundled.lengths(language))


def _game_needs(word_file: str, lengths: set[int]) -> bool:
    """Say whether a file has the words or definitions of one of the lengths. A map has neither."""
    length, _, part = word_file.removesuffix(".json").partition("/")
    return int(length) in lengths and part != "map"


def _usual_length(
    words: PuzzleWords, published: Sequence[int], pool: Pool, schedule: Schedule | None
) -> int:
    """Return the word length that practice begins with and that the guide describes.

    It is the length of most days. Ties go to the one with most difficulties on offer, and then to
    the one nearest four letters.
    """
    days = day_lengths(schedule)
    lengths = list(pool) or [n for n in published if any(words.answers.graph(n).links())]
    if not lengths:
        raise UnsatisfiableError("site_no_game", name=words.answers.name)
    return min(
        lengths, key=lambda n: (-days[n], -len(pool.get(n, ())), abs(n - _CLASSIC_LENGTH), n)
    )


def day_lengths(schedule: Schedule | None) -> Counter[int]:
    """Return how many days there are of each word length."""
    if schedule is None:
        return Counter()
    return Counter(len(day.start) for day in schedule.days.values())
