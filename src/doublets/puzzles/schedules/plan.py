"""Puzzles for dates: the puzzle search's results, dealt out to the days of the week.

Days are easy on Monday and Tuesday, medium until Friday, and hard at the weekend, as far as the
words allow. No pair comes twice, in either direction, and no end twice within a month.
"""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from doublets.errors import BudgetError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.named import theme_words
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import related_pairs
from doublets.puzzles.schedules import MONTH
from doublets.puzzles.schedules.day import Day, Days
from doublets.puzzles.shortfall import left_out_notes, shortcomings
from doublets.puzzles.supply import Puzzle, Supply
from doublets.puzzles.wish import Wish

WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_PREFERRED = {"easy": ("easy", "medium"), "medium": ("medium", "easy"), "hard": ("hard", "medium")}

Pair = frozenset[str]


class Edit(NamedTuple):
    """The `days` to put in a schedule, `notes` on them for its editor, and any dates to free."""

    days: Days
    notes: Sequence[Reason] = ()
    dropped: Sequence[datetime.date] = ()


def planned(
    words: PuzzleWords,
    kept: Days,
    dates: Iterable[datetime.date],
    length: int | None,
    seed: str,
    usual_length: int | None = None,
    *,
    related: bool = False,
    theme: Iterable[str] | None = None,
    barred: Iterable[Pair] = (),
) -> Edit:
    """Return a puzzle for each date, keeping clear of the `kept` days both before and after it.

    The bundled words give only good puzzles. A list of the editor's own may have few or none, so it
    gives lesser ones when it must. A theme fills days until its words are used up. With no
    `length`, days that are neither related nor on the theme have the `usual_length`.
    """
    supply = Supply(words, seed)
    wish = Wish(related=related)
    if words.has_many_good_puzzles:
        wish = replace(wish, qualities=[GOOD])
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
    pair_on = {date.toordinal(): day.pair for date, day in kept.items()}
    taken = {*pair_on.values(), *barred}
    if related:  # a caption that was written for a holiday would be out of season
        taken.update(frozenset(pair) for pair, its in related_pairs(words).items() if its.holiday)
    new: dict[datetime.date, Puzzle] = {}
    for date in dates:
        number = date.toordinal()
        month = range(number - MONTH, number + MONTH + 1)
        near = {word for other in month for word in pair_on.get(other, ())}
        puzzle = _first_offer(sources, WEEK[date.weekday()], taken, near)
        if puzzle is None:
            raise UnsatisfiableError(_run_out(supply, wish, len(new), ordinary_length))
        taken.add(puzzle.pair)
        pair_on[number] = puzzle.pair
        new[date] = puzzle
    notes += shortcomings(supply, wish, list(new.values()))
    off_theme = [puzzle for puzzle in new.values() if puzzle.pair.isdisjoint(wish.named)]
    if wish.theme and off_theme:
        notes.append(Reason("off_theme_days", count=len(off_theme)))
    return Edit({date: Day(p.start, p.end, p.par, p.caption) for date, p in new.items()}, notes)


class _Deck:
    """Puzzles in order of preference. One that is passed over keeps its place for a later day.

    Each puzzle has one of the `anchors` as an end.
    """

    def __init__(self, puzzles: Iterator[Puzzle], anchors: Sequence[str]) -> None:
        self.puzzles = puzzles
        self.anchors = anchors
        self.passed: list[Puzzle] = []

    def first(self, taken: set[Pair], near: set[str]) -> Puzzle | None:
        """Take the first puzzle whose pair is not `taken`, and that has no word of `near`."""

        def fits(pair: Pair) -> bool:
            return pair not in taken and near.isdisjoint(pair)

        if near.issuperset(self.anchors):
            return None
        for place, puzzle in enumerate(self.passed):
            if fits(puzzle.pair):
                return self.passed.pop(place)
        with suppress(BudgetError):
            for puzzle in self.puzzles:
                if fits(puzzle.pair):
                    return puzzle
                self.passed.append(puzzle)
        return None


def _decks(supply: Supply, anchors: Sequence[str], wish: Wish) -> dict[str, _Deck]:
    return {
        difficulty: _Deck(supply.puzzles(anchors, replace(wish, preferred=preferred)), anchors)
        for difficulty, preferred in _PREFERRED.items()
    }


def _first_offer(
    sources: Iterable[dict[str, _Deck]], difficulty: str, taken: set[Pair], near: set[str]
) -> Puzzle | None:
    for decks in sources:
        if puzzle := decks[difficulty].first(taken, near):
            return puzzle
    return None


def _run_out(supply: Supply, wish: Wish, count: int, length: int | None) -> Reason:
    if wish.related:
        return Reason("related_days_ran_out", count=count)
    aside = Reason("only_good_days") if wish.qualities == [GOOD] else None
    fields = {"count": count, "length": length or supply.usual_length(), "aside": aside}
    return Reason("days_ran_out" if count else "no_day_left", **fields)
