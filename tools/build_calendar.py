"""Rebuild the built-in calendars, from a date to the end of a year.

Usage: python tools/build_calendar.py [--check] [--from DATE] [LANGUAGE [YEAR]]

Days before the date are kept. It is at least a month away unless --from says otherwise, because no
upgrade may change a day that has come or is within a month. The date is saved in
tools/data/calendars.txt, so that --check can repeat the last rebuild and compare the result.

An English day is fair in both spellings, because its par is reached in words common to both. For
two years the days are related pairs, with the holidays placed first. Any other language has two
calendars, one with accents and one without.
"""

import datetime
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from generated import SOURCES, command_line, source_lines, update

from doublets import bundled
from doublets.dictionary import Shelves
from doublets.dictionary.loader import load
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules import MONTH
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS, built_in_calendar, calendar_name
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.schedules.plan import planned

RELATED_FROM = datetime.date(2027, 2, 1)
RELATED_TO = datetime.date(2029, 1, 31)
LENGTH = 4  # the letters in a word, on every day that is not a related pair
REBUILDS = "calendars.txt"  # in tools/data: the first day of each language's last rebuild


def shared_words() -> PuzzleWords:
    """Return the words that are common in both spellings, as the answers."""
    us, uk = (load(tier="common", spelling=spelling) for spelling in ("us", "uk"))
    shared = sorted(set(us.words(3, 4, 5)).intersection(uk.words(3, 4, 5)))
    return PuzzleWords(replace(us, shelves=Shelves.of(shared)))


def holidays(words: PuzzleWords, dates: Iterable[datetime.date]) -> Days:
    """Return the pairs that tools/data/holidays.txt puts on any of these dates."""
    rows = map(str.split, source_lines("holidays.txt"))
    days = {datetime.date.fromisoformat(date): Day(start, end) for date, start, end in rows}
    return {date: days[date].measured(words) for date in dates if date in days}


def english_days(kept: Days, dates: list[datetime.date], seed: str) -> Days:
    """Return the kept days, with a related pair or else a good puzzle on each date."""
    words = shared_words()
    related_dates = [date for date in dates if RELATED_FROM <= date <= RELATED_TO]
    days = {**kept, **holidays(words, related_dates)}

    # Hard pairs run out first. Filling the dates in random order spreads that over both years.
    free_dates = Chance(seed).shuffled(date for date in related_dates if date not in days)
    loose_pairs = [frozenset(line.split()) for line in source_lines("loose-pairs.txt")]
    days |= planned(words, days, free_dates, None, seed, related=True, barred=loose_pairs).days

    # The other days take no pair from the bank, so that the rest of it is left for practice.
    other_dates = [date for date in dates if date not in days]
    bank_pairs = [frozenset(pair) for pair in bank_of("en")]
    days |= planned(words, days, other_dates, LENGTH, seed, barred=bank_pairs).days
    return days


def calendar_text(language: str, begin: datetime.date, year: int, *, ignore_accents: bool) -> str:
    """Return one calendar's file, with new days from `begin` to the end of `year`."""
    old_days = built_in_calendar(language, ignore_accents).days
    kept = {date: day for date, day in old_days.items() if date < begin}
    day_count = (datetime.date(year, 12, 31) - CALENDAR_BEGINS).days + 1
    dates = [CALENDAR_BEGINS + datetime.timedelta(n) for n in range(len(kept), day_count)]
    seed = f"calendar {len(kept)}"
    if language == "en":
        days = english_days(kept, dates, seed)
    else:
        words = PuzzleWords(load(tier="common", language=language, ignore_accents=ignore_accents))
        days = {**kept, **planned(words, kept, dates, LENGTH, seed).days}
    return "".join(f"{day.start} {day.end} {day.par}\n" for _, day in sorted(days.items()))


def calendar_files(language: str, begin: datetime.date, year: int) -> dict[str, bytes]:
    """Return the path and content of each of a language's calendars."""
    accent_choices = [False] if language == "en" else [False, True]
    files = {}
    for ignore_accents in accent_choices:
        text = calendar_text(language, begin, year, ignore_accents=ignore_accents)
        files[f"{language}/{calendar_name(language, ignore_accents)}"] = text.encode()
    return files


def last_rebuilds() -> dict[str, datetime.date]:
    """Return each language that has calendars, with the first day of its last rebuild."""
    rows = (line.split() for line in source_lines(REBUILDS))
    return {language: datetime.date.fromisoformat(date) for language, date in rows}


def save_rebuilds(rebuilds: dict[str, datetime.date]) -> None:
    """Write the file that `last_rebuilds` reads, keeping its comments."""
    path = SOURCES / REBUILDS
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.startswith("#")]
    lines += [f"{language} {date}" for language, date in sorted(rebuilds.items())]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> int:
    """Write the calendars or check them, and return the exit status."""
    parser = command_line("Rebuild the built-in calendars.")
    parser.add_argument("language", nargs="?", help="such as en; default: all that have calendars")
    parser.add_argument("year", nargs="?", type=int, help="the last to cover; default: as now")
    parser.add_argument(
        "--from",
        dest="begin",
        type=datetime.date.fromisoformat,
        default=datetime.date.today() + datetime.timedelta(MONTH + 1),
        help="the first date that may change; give a later one than the last day only to add days",
    )
    options = parser.parse_args()
    rebuilds = last_rebuilds()
    languages = [options.language] if options.language else sorted(rebuilds)
    files: dict[str, bytes] = {}
    for language in languages:
        if language not in rebuilds and (options.check or not options.year):
            parser.error(f"{language} has no calendar yet. To make one, give its last year.")
        if not options.check:
            rebuilds[language] = options.begin
        year = options.year or max(built_in_calendar(language).days).year
        files |= calendar_files(language, rebuilds[language], year)
    status = update("built-in calendars", Path(bundled.DATA), files, check=options.check)
    if not options.check:
        save_rebuilds(rebuilds)
    return status


if __name__ == "__main__":
    sys.exit(main())
