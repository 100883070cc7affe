"""Counts by label: which lead, and their shares as a chart beside its table."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import TypeVar

from doublets.publish.report.parts import Bar, Columns, Table
from doublets.text import cell, share

Key = TypeVar("Key")

_ROWS = 60  # a longer histogram is shown in ranges
_RANGES = 20  # the most of those


def leaders(counts: Mapping[Key, float]) -> list[Key]:
    """Return every key that has the greatest count."""
    most = max(counts.values())
    return [key for key, count in counts.items() if count == most]


def sole_leader(counts: Mapping[str, int]) -> str:
    """Return the key with the greatest count, or nothing if there is a tie."""
    first, *others = leaders(counts)
    return "" if others else first


def shares(counts: Mapping[str, int]) -> list[Bar]:
    """Return a bar for each count, as a percentage of them all."""
    whole = sum(counts.values())
    return [Bar(label, 100 * n / whole, share(n, whole)) for label, n in counts.items()]


def count_columns(title: str, axis: str, counts: Mapping[str, int]) -> Columns:
    """Return a column for each count, with the greatest marked."""
    bars = [Bar(label, count, cell(count)) for label, count in counts.items()]
    return Columns(title, axis, bars, marked=sole_leader(counts))


def share_table(caption: str, header: tuple[str, str], counts: Mapping[str, int]) -> Table:
    """Return the table of counts, each with its share of them all."""
    whole = sum(counts.values())
    rows = [(label, count, share(count, whole)) for label, count in counts.items()]
    return Table(caption, (*header, "Share"), "lrr", rows)


def in_ranges(counts: Mapping[int, int]) -> dict[str, int]:
    """Return counts by distance in order, merged into ranges if there are too many to show."""
    farthest = max(counts)
    merged: Counter[str] = Counter()
    for moves in sorted(counts):
        merged[range_of(moves, farthest)] += counts[moves]
    return merged


def range_of(moves: int, farthest: int) -> str:
    """Return the label of the range that holds a distance."""
    if farthest <= _ROWS:
        return f"{moves:,}"
    width = 5 * ceil(farthest / (5 * _RANGES))  # rounded up to a multiple of 5
    first = moves - (moves - 1) % width
    last = min(first + width - 1, farthest)
    return f"{first:,}–{last:,}" if last > first else f"{first:,}"
