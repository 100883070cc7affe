"""`compare`: what a change of dictionary does to every ladder.

>>> old = WordGraph(["cat", "cot", "dot", "dog", "dug", "bug", "bag"])
>>> found = compare(old, WordGraph([*old, "bat"]))
>>> found.gained, found.pairs
(('bat',), PairCounts(shorter=3, longer=0, same=18, joined=0, parted=0))
>>> print(*found.shortened[0], sep=" is now ")
BAG → BUG → DUG → DOG → DOT → COT → CAT is now BAG → BAT → CAT
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nlargest, nsmallest
from typing import Any, NamedTuple

from doublets.analysis.centrality import betweenness
from doublets.analysis.estimate import BETWEENNESS_SWEEPS, SHIFTS_SWEEPS, Progress, stages
from doublets.analysis.figures import Analysis
from doublets.analysis.headlines import FigureChange, headlines
from doublets.analysis.measures import analyze
from doublets.arguments import check_flags
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered
from doublets.kernels import cores, kernels
from doublets.ladders.ladder import Ladder
from doublets.ladders.search import solve
from doublets.results import plain

_CARRIERS, _SHIFTS = 10, 5  # how many are listed


class PairCounts(NamedTuple):
    """What became of the pairs of shared words. One with no ladder in either graph is left out."""

    shorter: int
    longer: int
    same: int
    joined: int  # it has a ladder only in the new graph
    parted: int  # only in the old


class Carrier(NamedTuple):
    """A gained word, with its betweenness in the new graph."""

    word: str
    betweenness: float


class Shift(NamedTuple):
    """One pair's best ladder in each graph."""

    old: Ladder
    new: Ladder


@dataclass(frozen=True)
class Comparison:
    """Two graphs side by side. `old` or `new` is None if that graph has no words."""

    length: int | None
    gained: tuple[str, ...] = field(repr=False)
    lost: tuple[str, ...] = field(repr=False)
    shared: int
    old: Analysis | None = field(repr=False)
    new: Analysis | None = field(repr=False)
    pairs: PairCounts
    # The pairs of shared words at each distance, in the old graph and in the new.
    distance_counts: tuple[Mapping[int, int], Mapping[int, int]] = field(repr=False)
    carriers: tuple[Carrier, ...] = field(repr=False)  # those that carry most come first
    shortened: tuple[Shift, ...] = field(repr=False)  # those that moved most come first
    lengthened: tuple[Shift, ...] = field(repr=False)

    def headlines(self) -> list[FigureChange]:
        """Return each headline figure, before and after."""
        return headlines(self.old, self.new)

    def to_dict(self) -> dict[str, Any]:
        """Return the comparison as plain data: one of the `graphs` that `compare --json` prints."""
        data = {
            **{name: getattr(self, name) for name in ("length", "gained", "lost", "shared")},
            "pairs": self.pairs._asdict(),
            "headlines": self.headlines(),
            "distance_counts": dict(zip(("old", "new"), self.distance_counts, strict=True)),
            "carriers": [carrier._asdict() for carrier in self.carriers],
            "shortened": [{"old": old.words, "new": new.words} for old, new in self.shortened],
            "lengthened": [{"old": old.words, "new": new.words} for old, new in self.lengthened],
        }
        return dict(plain(data))

    def _repr_html_(self) -> str:
        from doublets.notebook import histogram, table

        words = {"gained": len(self.gained), "lost": len(self.lost), "shared": self.shared}
        return (
            table("Words", words.items())
            + table("Old and new", self.headlines())
            + histogram("Pairs of shared words", self.pairs._asdict())
        )


def compare(
    old: WordGraph,
    new: WordGraph,
    *,
    carriers: bool = True,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Compare two graphs of one length, exactly. They may follow different rules.

    Naming the `carriers` needs betweenness, which takes most of the time.
    """
    check_flags(carriers=carriers)
    before, after = numbered(old), numbered(new)
    if old.length and new.length and old.length != new.length:
        raise InputError("compared_lengths", old=old.length, new=new.length)
    shared = [word for word in old.words if word in after.numbers]
    gained = tuple(word for word in new.words if word not in before.numbers)
    in_old, in_new = ([side.numbers[word] for word in shared] for side in (before, after))
    carrying = BETWEENNESS_SWEEPS if carriers and gained else 0
    *analyzing, shifting, counting = stages(progress, 1, 1, SHIFTS_SWEEPS, carrying)
    figures = [
        analyze(graph, threads=threads, progress=stage) if graph else None
        for graph, stage in zip((old, new), analyzing, strict=True)
    ]
    (old_counts, shorter, fell), (new_counts, longer, rose), in_both = kernels.shifts(
        before.groups, in_old, after.groups, in_new, cores(threads), shifting
    )

    def moved(excess: Sequence[int], sign: int) -> tuple[Shift, ...]:
        pairs = _most_moved(before, after, shared, excess, sign)
        return tuple(Shift(*filter(None, (solve(g, *pair) for g in (old, new)))) for pair in pairs)

    joined, parted = sum(new_counts) - in_both, sum(old_counts) - in_both
    return Comparison(
        length=None if old.rule.resizes or new.rule.resizes else old.length or new.length,
        gained=gained,
        lost=tuple(word for word in old.words if word not in after.numbers),
        shared=len(shared),
        old=figures[0],
        new=figures[1],
        pairs=PairCounts(shorter, longer, in_both - shorter - longer, joined, parted),
        distance_counts=(_histogram(old_counts), _histogram(new_counts)),
        carriers=_carriers(after, gained, threads, counting) if carrying else (),
        shortened=moved(fell, -1),
        lengthened=moved(rose, 1),
    )


def _histogram(counts: Sequence[int]) -> dict[int, int]:
    return {distance: count for distance, count in enumerate(counts) if count}


def _carriers(
    graph: Numbered, gained: Sequence[str], threads: int | None, progress: Progress | None
) -> tuple[Carrier, ...]:
    numbers = [graph.numbers[word] for word in gained]
    # A shortest ladder leaves a word by another group than it came by.
    possible = {number for number in numbers if len(graph.groups.of(number)) > 1}
    homes = [members for members in graph.components if not possible.isdisjoint(members)]
    found = betweenness(graph, homes, threads, progress)
    leaders = nlargest(_CARRIERS, numbers, key=found.__getitem__)
    return tuple(Carrier(graph.words[w], found[w]) for w in leaders if found[w])


def _most_moved(
    old: Numbered, new: Numbered, shared: Sequence[str], excess: Sequence[int], sign: int
) -> list[tuple[str, str]]:
    """Return the pairs that moved most in one direction, and of equals the first alphabetically.

    `excess` is the most that any pair of each shared word moved. The leading words have enough
    pairs of their own to fill the list, so no pair of two other words can be on it.
    """
    places = nlargest(2 * _SHIFTS, range(len(shared)), key=excess.__getitem__)
    least = max(1, excess[places[-1]]) if len(places) < len(shared) else 1
    ends = [
        (word, old.numbers[word], new.numbers[word])
        for word, most in zip(shared, excess, strict=True)
        if most >= least
    ]
    found: set[tuple[int, str, str]] = set()
    for word in (shared[place] for place in places if excess[place]):
        before, after = old.moves_from(word), new.moves_from(word)
        for other, a, b in ends:
            if (moved := sign * (after[b] - before[a])) >= least and min(before[a], after[b]) > 0:
                found.add((-moved, min(word, other), max(word, other)))
    return [(start, end) for _, start, end in nsmallest(_SHIFTS, found)]
