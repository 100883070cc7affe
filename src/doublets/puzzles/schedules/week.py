"""Week: the difficulty that a schedule wants on each weekday."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from doublets.arguments import checked_items
from doublets.errors import InputError
from doublets.puzzles.difficulty import DIFFICULTIES

FREE = "none"  # stands for a weekday that has no puzzle
_WEEKDAYS = 7


@dataclass(frozen=True)
class Week:
    """`curve` has a difficulty or "none" for each weekday, from Monday.

    >>> Week.of("easy,easy,medium,medium,hard,hard,none").is_free(datetime.date(2027, 1, 3))
    True
    """

    curve: tuple[str, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

    @classmethod
    def of(cls, given: str | Iterable[str]) -> Self:
        """Return the week for a caller's seven names, in a list or in one text."""
        if isinstance(given, str):
            given = given.replace(",", " ").split()
        curve = tuple(name.lower() for name in checked_items(given, str, "name"))
        for name in curve:
            if name not in (*DIFFICULTIES, FREE):
                raise InputError("weekday_unknown", given=name[:20])
        if len(curve) != _WEEKDAYS:
            raise InputError("week_not_seven", count=len(curve))
        if set(curve) == {FREE}:
            raise InputError("week_all_free")
        return cls(curve)

    def is_free(self, date: datetime.date) -> bool:
        """Say whether a date's weekday is left without a puzzle."""
        return self.curve[date.weekday()] == FREE

    def difficulty(self, date: datetime.date) -> str:
        """Return the difficulty for a date. A free weekday that needs a puzzle has a medium one."""
        return "medium" if self.is_free(date) else self.curve[date.weekday()]

    def place(self, date: datetime.date) -> tuple[int, int]:
        """Return a key that sorts a week's dates from the easiest: by difficulty, then weekday."""
        return DIFFICULTIES.index(self.difficulty(date)), date.weekday()


USUAL_WEEK = Week()


def week_of(date: datetime.date) -> list[datetime.date]:
    """Return the seven dates, from Monday to Sunday, of a date's week."""
    monday = date - datetime.timedelta(date.weekday())
    return [monday + datetime.timedelta(days) for days in range(_WEEKDAYS)]
