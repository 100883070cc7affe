"""Puzzles for dates: the puzzle search's results, dealt out a week at a time.

Each day has the difficulty that the schedule's `Week` asks for, as far as the words allow, and a
week's scores rise with its curve. No pair comes twice, in either direction, and no end twice
within a month. No pair stands within a month of a clued ladder that holds both its words.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from doublets.errors import UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.named import theme_words
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import related_pairs
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.schedules.dealer import Dealer, Deck, Pair, Source
from doublets.puzzles.shortfall import left_out_notes, shortcomings
from doublets.puzzles.supply import Puzzle, Supply
from doublets.puzzles.wish import Wish

_PREFERRED = {"easy": ("easy", "medium"), "medium": ("medium", "easy"), "hard": ("hard", "medium")}


class Edit(NamedTuple):
    """The `days` to put in a schedule, `notes` on them for its editor, and any dates to free."""

    days: Days
    notes: Sequence[Reason] = ()
    dropped: Sequence[datetime.date] = ()


def planned(
    words: PuzzleWords,
    schedule: Schedule,
    dates: Iterable[datetime.date],
    length: int | None,
    seed: str,
    usual_length: int | None = None,
    *,
    related: bool = False,
    theme: Iterable[str] | None = None,
) -> Edit:
    """Return a puzzle for each date, keeping clear of a schedule's days both before and after it.

    The bundled words give only good puzzles. A list of the editor's own may have few or none, so it
    gives lesser ones when it must. A theme fills days until its words are used up. With no
    `length`, days that are neither related nor on the theme have the `usual_length`.
    """
    supply = Supply(words, seed)
    wish = day_wish(words, related=related)
    # The length of the days that no theme fills. None leaves it to the search.
    ordinary_length = length if related else length or usual_length
    # Each source has a deck for each difficulty. A day takes from the first that can fill it.
    sources = [_decks(supply, supply.anchors(wish, ordinary_length), wish)]
    notes = words.label_notes
    if theme is not None:
        named, left_out = theme_words(words, theme, length)
        wish = replace(wish, named=frozenset(named).difference(left_out), theme=True)
        sources.insert(0, _decks(supply, sorted(wish.named.intersection(words.answers)), wish))
        left_out |= {w: Reason("is_no_day_end") for w in wish.named if w not in words.answers}
        notes += left_out_notes(left_out)
    dealer = Dealer(words, schedule, barred=holiday_pairs(words) if related else ())
    new: dict[datetime.date, Puzzle] = {}
    for dates_of_a_week in _by_week(dates):
        dealt = dealer.deal_week(sources, dates_of_a_week)
        new |= dealt
        if len(dealt) < len(dates_of_a_week):
            raise UnsatisfiableError(_run_out(supply, wish, len(new), ordinary_length))
    notes += shortcomings(supply, wish, list(new.values()))
    off_theme = [puzzle for puzzle in new.values() if puzzle.pair.isdisjoint(wish.named)]
    if wish.theme and off_theme:
        notes.append(Reason("off_theme_days", count=len(off_theme)))
    return Edit({date: Day(p.start, p.end, p.par, p.caption) for date, p in new.items()}, notes)


def day_wish(words: PuzzleWords, *, related: bool) -> Wish:
    """Return what is asked of any day's puzzle."""
    if words.has_many_good_puzzles:
        return Wish(related=related, qualities=[GOOD])
    return Wish(related=related)


def holiday_pairs(words: PuzzleWords) -> list[Pair]:
    """Return the bank's pairs whose captions would be out of season on most days."""
    return [frozenset(pair) for pair, its in related_pairs(words).items() if its.holiday]


def _by_week(dates: Iterable[datetime.date]) -> list[list[datetime.date]]:
    """Group dates by their weeks, in the order that those first come."""
    weeks = defaultdict(list)
    for date in dates:
        weeks[date.isocalendar()[:2]].append(date)
    return list(weeks.values())


def _decks(supply: Supply, anchors: Sequence[str], wish: Wish) -> Source:
    return {
        difficulty: Deck(supply, anchors, replace(wish, preferred=preferred))
        for difficulty, preferred in _PREFERRED.items()
    }


def _run_out(supply: Supply, wish: Wish, count: int, length: int | None) -> Reason:
    if wish.related:
        return Reason("related_days_ran_out", count=count)
    aside = Reason("only_good_days") if wish.qualities == [GOOD] else None
    fields = {"count": count, "length": length or supply.usual_length(), "aside": aside}
    return Reason("days_ran_out" if count else "no_day_left", **fields)
