"""Puzzles for dates: the search's streams, dealt out to the days of the week.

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


class Plan(NamedTuple):
    """The `days` to put in a schedule, and `notes` on them for its editor."""

    days: Days
    notes: Sequence[Reason] = ()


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
) -> Plan:
    """Return a puzzle for each date, keeping clear of the `kept` days both before and after it.

    The bundled words give only good puzzles. A list of the editor's own may have few or none, so it
    gives lesser ones when it must. A theme fills days until its words are used up. With no
    `length`, days that are neither related nor on the theme have the `usual_length`.
    """
    supply, wish = Supply(words, seed), Wish(related=related)
    wish = replace(wish, qualities=[GOOD]) if words.answers.tiers else wish
    ordinary = length if related else length or usual_length
    sources, notes = [_decks(supply, supply.anchors(wish, ordinary), wish)], words.label_notes
    if theme is not None:
        named, left_out = theme_words(words, theme, length)
        wish = replace(wish, named=frozenset(named).difference(left_out), theme=True)
        sources.insert(0, _decks(supply, sorted(wish.named.intersection(words.answers)), wish))
        left_out |= {w: Reason("is_no_day_end") for w in wish.named if w not in words.answers}
        notes += left_out_notes(left_out)
    pairs = {date.toordinal(): day.pair for date, day in kept.items()}
    # A caption that was written for a holiday would be out of season.
    bank = related_pairs(words) if related else {}
    taken = {*pairs.values(), *barred, *(frozenset(pair) for pair in bank if bank[pair].holiday)}
    new: dict[datetime.date, Puzzle] = {}
    for date in dates:
        today = date.toordinal()
        month = range(today - MONTH, today + MONTH + 1)
        near = {word for day in month for word in pairs.get(day, ())}
        offers = (decks[WEEK[date.weekday()]].first(taken, near) for decks in sources)
        if (puzzle := next(filter(None, offers), None)) is None:
            raise UnsatisfiableError(_run_out(supply, wish, len(new), ordinary))
        taken.add(puzzle.pair)
        pairs[today], new[date] = puzzle.pair, puzzle
    notes += shortcomings(supply, wish, list(new.values()))
    if wish.theme and (off := sum(not puzzle.pair & wish.named for puzzle in new.values())):
        notes.append(Reason("off_theme_days", count=off))
    return Plan({date: Day(p.start, p.end, p.par, p.caption) for date, p in new.items()}, notes)


class _Deck:
    """A stream of puzzles, in which those that are passed over keep their places."""

    def __init__(self, puzzles: Iterator[Puzzle], anchors: Sequence[str]) -> None:
        self.puzzles, self.anchors, self.passed = puzzles, anchors, list[Puzzle]()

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


def _run_out(supply: Supply, wish: Wish, count: int, length: int | None) -> Reason:
    if wish.related:
        return Reason("related_days_ran_out", count=count)
    aside = Reason("only_good_days") if wish.qualities == [GOOD] else None
    fields = {"count": count, "length": length or supply.usual_length(), "aside": aside}
    return Reason("days_ran_out" if count else "no_day_left", **fields)
