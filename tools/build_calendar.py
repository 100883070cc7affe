"""Add years to the built-in calendar. Its existing days are never changed.

Every day is fair in both spellings, because its par is reached in words common to both.
"""

import argparse
import datetime
from dataclasses import replace
from pathlib import Path

from doublets import bundled
from doublets.dictionary import Shelves
from doublets.dictionary.loader import load
from doublets.files import write_file
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedule import CALENDAR_BEGINS, built_in_calendar
from doublets.puzzles.schedule_edits import planned

CALENDAR = Path(bundled.ENGLISH, "calendar.txt")


def shared_words() -> PuzzleWords:
    """Return the four-letter words that are common in both spellings, as the answers."""
    us, uk = (load(tier="common", spelling=spelling) for spelling in ("us", "uk"))
    shared = sorted(set(us.words(4)).intersection(uk.words(4)))
    return PuzzleWords(replace(us, shelves=Shelves.of(shared)))


def main() -> None:
    """Extend the calendar to the end of the year given."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("year", type=int, help="the last year to cover")
    last = datetime.date(parser.parse_args().year, 12, 31)
    kept = built_in_calendar().days
    numbers = range(len(kept), (last - CALENDAR_BEGINS).days + 1)
    dates = [CALENDAR_BEGINS + datetime.timedelta(number) for number in numbers]
    days = {**kept, **planned(shared_words(), kept, dates, 4, f"calendar {len(kept)}")}
    write_file(CALENDAR, "".join(f"{day.start} {day.end} {day.par}\n" for day in days.values()))
    print(f"Added {len(dates):,} days. The calendar runs to {max(days)}.")


if __name__ == "__main__":
    main()
