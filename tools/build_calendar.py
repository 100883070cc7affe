"""Rebuild a language's built-in calendars, from a date to the end of a year.

Days before the date are kept. It is at least a month away unless --from says otherwise, because no
upgrade may change a day that has come or is within a month.

An English day is fair in both spellings, because its par is reached in words common to both. For
two years the days are related pairs, with the holidays placed first. Any other language has two
calendars, one with accents and one without.
"""

import argparse
import datetime
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from generated import source_lines

from doublets import bundled
from doublets.dictionary import Shelves
from doublets.dictionary.loader import load
from doublets.files import write_file
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules import MONTH
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS, built_in_calendar, calendar_name
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.schedules.plan import planned

RELATED_FROM, RELATED_TO = datetime.date(2027, 2, 1), datetime.date(2029, 1, 31)
LENGTH = 4  # of every day that is not a related pair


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


def english_days(kept: Days, dates: list[datetime.date]) -> Days:
    """Return the kept days, with a related pair or else a good puzzle on each date."""
    words, seed = shared_words(), f"calendar {len(kept)}"
    related = [date for date in dates if RELATED_FROM <= date <= RELATED_TO]
    days = {**kept, **holidays(words, related)}
    # Hard pairs are the scarcest, and a shuffle spreads any lack of them over both years.
    free = Chance(seed).shuffled(date for date in related if date not in days)
    loose = [frozenset(line.split()) for line in source_lines("loose-pairs.txt")]
    days |= planned(words, days, free, None, seed, related=True, barred=loose).days
    # The rest of the bank is left for practice.
    rest, bank = (date for date in dates if date not in days), map(frozenset, bank_of("en"))
    return days | dict(planned(words, days, rest, LENGTH, seed, barred=bank).days)


def rebuild(language: str, ignore_accents: bool, begin: datetime.date, year: int) -> None:
    """Write one calendar."""
    old = built_in_calendar(language, ignore_accents).days
    kept = {date: day for date, day in old.items() if date < begin}
    numbers = range(len(kept), (datetime.date(year, 12, 31) - CALENDAR_BEGINS).days + 1)
    dates = [CALENDAR_BEGINS + datetime.timedelta(number) for number in numbers]
    if language == "en":
        days = english_days(kept, dates)
    else:
        words = PuzzleWords(load(tier="common", language=language, ignore_accents=ignore_accents))
        days = {**kept, **planned(words, kept, dates, LENGTH, f"calendar {len(kept)}").days}
    path = Path(bundled.DATA, language, calendar_name(language, ignore_accents))
    write_file(path, "".join(f"{d.start} {d.end} {d.par}\n" for _, d in sorted(days.items())))
    print(f"{language}/{path.name}: kept {len(kept):,} days, and made {len(dates):,}.")


def main() -> None:
    """Rebuild the calendars of the language given."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", help="such as en")
    parser.add_argument("year", type=int, help="the last year to cover")
    parser.add_argument(
        "--from",
        dest="begin",
        type=datetime.date.fromisoformat,
        default=datetime.date.today() + datetime.timedelta(MONTH + 1),
        help="the first date that may change; give a later one than the last day only to add days",
    )
    options = parser.parse_args()
    for ignore_accents in [False] if options.language == "en" else [False, True]:
        rebuild(options.language, ignore_accents, options.begin, options.year)


if __name__ == "__main__":
    main()
