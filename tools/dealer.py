"""Dealer: puts puzzles on the dates of a built-in calendar, and lets them come round again."""

import datetime
import sys
from collections.abc import Callable, Iterable, Mapping

from doublets.puzzles.chance import Chance
from doublets.puzzles.schedules import MONTH, TWO_YEARS
from doublets.puzzles.schedules.day import Day, Days

WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
NEVER = datetime.date.min  # when a pair was last used, if it is new


class Dealer:
    """Deals from named decks. A puzzle that is dealt goes to the back of its deck.

    `words_of` gives those words of a day that no other day within a month may share. `days` has
    the kept days and all that have been dealt. Each deck must be dealt in order of date.
    """

    def __init__(
        self,
        kept: Days,
        decks: Mapping[str, Iterable[Day]],
        chance: Chance,
        words_of: Callable[[Day], Iterable[str]],
    ) -> None:
        self.days = dict(kept)
        self._words_of = words_of
        self._last_used = {day.pair: date for date, day in sorted(kept.items())}
        self._decks = {
            name: sorted(chance.shuffled(deck), key=self._when_used) for name, deck in decks.items()
        }

    def deal(self, date: datetime.date, name: str) -> None:
        """Put on a date the first puzzle of a deck that is rested and has no word used nearby."""
        near = self._words_near(date)
        deck = self._decks.get(name, [])
        for place, day in enumerate(deck):
            is_rested = (date - self._when_used(day)).days > TWO_YEARS
            if is_rested and near.isdisjoint(self._words_of(day)):
                deck.append(deck.pop(place))
                self.days[date] = day
                self._last_used[day.pair] = date
                return
        sys.exit(f"There are too few {name} pairs to fill {date}.")

    def _when_used(self, day: Day) -> datetime.date:
        return self._last_used.get(day.pair, NEVER)

    def _words_near(self, date: datetime.date) -> set[str]:
        dates = (date + datetime.timedelta(offset) for offset in range(-MONTH, MONTH + 1))
        days = (self.days[other] for other in dates if other in self.days)
        return {word for day in days for word in self._words_of(day)}
