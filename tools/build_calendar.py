"""Rebuild the built-in calendars, from a date to the end of a year.

Usage: python tools/build_calendar.py [--check] [--from DATE] [LANGUAGE [YEAR]]

Days before the date are kept. It is at least a month away unless --from says otherwise, because no
upgrade may change a day that has come or is within a month. The date is saved in
tools/data/calendars.txt, so that --check can repeat the last rebuild and compare the result.

An English day is a pair of the bank, with its caption, and is fair in both spellings. Any other
language has two calendars of good puzzles, one with accents and one without.
"""

import datetime
import sys
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path

from dealer import WEEK, Dealer
from generated import SOURCES, command_line, source_lines, update
from holiday_dates import holidays_in

from doublets import bundled
from doublets.dictionary import Shelves
from doublets.dictionary.loader import load
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import grade
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules import MONTH
from doublets.puzzles.schedules.calendars import CALENDAR_BEGINS, built_in_calendar, calendar_name
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.supply import Supply
from doublets.puzzles.wish import USUAL_MOVES, Wish

LENGTHS = (4, 5)  # the letters in a word, outside English
DRAWN = 3_000  # the most puzzles of each length that such a calendar chooses among
REBUILDS = "calendars.txt"  # in tools/data: the first day of each language's last rebuild


def shared_words() -> PuzzleWords:
    """Return the words that are common in both spellings, as the answers."""
    us, uk = (load(tier="common", spelling=spelling) for spelling in ("us", "uk"))
    shared = sorted(set(us.words(3, 4, 5)).intersection(uk.words(3, 4, 5)))
    return PuzzleWords(replace(us, shelves=Shelves.of(shared)))


def week_decks(scores: dict[Day, int]) -> dict[str, list[Day]]:
    """Return a deck for each weekday, with a seventh of the pairs, so that a week's scores rise.

    The pairs go by their rank in score, since too few are graded hard to fill the weekends.
    """
    decks: dict[str, list[Day]] = defaultdict(list)
    for rank, day in enumerate(sorted(scores, key=scores.__getitem__)):
        weekday = rank * len(WEEK) // len(scores)
        decks[WEEK[weekday]].append(day)
    return decks


def bank_decks(words: PuzzleWords) -> dict[str, list[Day]]:
    """Return the bank's best pairs: a deck for each holiday, and one for each weekday."""
    plain = {tuple(line.split()) for line in source_lines("plain-pairs.txt")}
    spellings = [PuzzleWords(load(tier="common", spelling=name)) for name in ("us", "uk")]
    holiday_decks: dict[str, list[Day]] = defaultdict(list)
    scores: dict[Day, int] = {}
    for (start, end), related in bank_of("en").items():
        board = words.board(len(start))
        if not board.is_fair(start, end):
            sys.exit(f"The bank's pair {start} {end} is not fair. Take it out of related.tsv.")
        day = Day(start, end, board.par(start, end), related.caption)
        if related.holiday:
            holiday_decks[related.holiday].append(day)
        elif day.ends not in plain:
            in_each_spelling = {
                grade(each.board(len(start)), start, end).score for each in spellings
            }
            if len(in_each_spelling) == 1:  # otherwise it has no one place in the week
                scores[day] = in_each_spelling.pop()
    return holiday_decks | week_decks(scores)


def english_days(words: PuzzleWords, kept: Days, dates: list[datetime.date], seed: str) -> Days:
    """Return the kept days, and a pair of the bank on each date. No end is twice in a month."""
    dealer = Dealer(kept, bank_decks(words), Chance(seed), words_of=lambda day: day.ends)
    # The holidays have few pairs to choose from, so they choose first.
    for year in sorted({date.year for date in dates}):
        for date, holiday in sorted(holidays_in(year).items()):
            if date in dates:
                dealer.deal(date, holiday)
    for date in dates:
        if date not in dealer.days:
            dealer.deal(date, WEEK[date.weekday()])
    return dealer.days


def other_days(words: PuzzleWords, kept: Days, dates: list[datetime.date], seed: str) -> Days:
    """Return the kept days, and a good puzzle on each date.

    No word of a solution is twice in a month. These languages have a few words that most ladders
    would otherwise pass through.
    """
    supply = Supply(words, seed)
    wish = Wish(moves=USUAL_MOVES, qualities=[GOOD])
    scores: dict[Day, int] = {}
    solutions = {day: words.board(len(day.start)).solution(*day.ends) for day in kept.values()}
    for length in LENGTHS:
        for puzzle in islice(supply.puzzles(supply.anchors(wish, length), wish), DRAWN):
            day = Day(puzzle.start, puzzle.end, puzzle.par)
            scores[day] = puzzle.score
            solutions[day] = puzzle.solution
    dealer = Dealer(kept, week_decks(scores), Chance(seed), words_of=solutions.__getitem__)
    for date in dates:
        dealer.deal(date, WEEK[date.weekday()])
    return dealer.days


def row(day: Day) -> str:
    """Return a day's line, as doublets.puzzles.schedules.calendars reads it."""
    line = f"{day.start} {day.end} {day.par}"
    if day.everyday:
        line += f" {day.everyday}"
    if day.caption:
        line += f"\t{day.caption}"
    return line + "\n"


def calendar_text(language: str, begin: datetime.date, year: int, *, ignore_accents: bool) -> str:
    """Return one calendar's file, with new days from `begin` to the end of `year`.

    An earlier day keeps its pair and its caption. If it has gained a shortcut, it has both figures.
    """
    if language == "en":
        words, days_for = shared_words(), english_days
    else:
        answers = load(tier="common", language=language, ignore_accents=ignore_accents)
        words, days_for = PuzzleWords(answers), other_days
    kept = {
        date: day.measured(words, allow_shortcuts=True)
        for date, day in built_in_calendar(language, ignore_accents).days.items()
        if date < begin
    }
    day_count = (datetime.date(year, 12, 31) - CALENDAR_BEGINS).days + 1
    dates = [CALENDAR_BEGINS + datetime.timedelta(n) for n in range(len(kept), day_count)]
    days = days_for(words, kept, dates, f"calendar {len(kept)}")
    return "".join(row(days[date]) for date in sorted(days))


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
