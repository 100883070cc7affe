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
from doublets.analysis.estimate import (
    BETWEENNESS_SWEEPS,
    SHIFTS_SWEEPS,
    Progress,
    checked_progress,
    stages,
)
from doublets.analysis.figures import Analysis
from doublets.analysis.headlines import FigureChange, headlines
from doublets.analysis.measures import analyze, histogram
from doublets.arguments import check_flags
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, numbered, refuse_sounds
from doublets.kernels import cores, kernels
from doublets.ladders.ladder import Ladder
from doublets.ladders.search import solve
from doublets.results import plain
from doublets.rules import rule_for

_CARRIERS_LISTED = 10
_SHIFTS_LISTED = 5


class PairCounts(NamedTuple):
    """What became of the pairs of shared words. One with no ladder in either graph is left out."""

    shorter: int
    longer: int
    same: int
    joined: int  # it has a ladder only in the new graph
    parted: int  # it has a ladder only in the old graph


class Carrier(NamedTuple):
    """A gained word, with its betweenness in the new graph."""

    word: str
    betweenness: float


class Shift(NamedTuple):
    """One pair's best ladder in each graph."""

    old: Ladder
    new: Ladder

    def to_dict(self) -> dict[str, Any]:
        """Return the two ladders as lists of words."""
        return {"old": list(self.old.words), "new": list(self.new.words)}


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
        old_counts, new_counts = self.distance_counts
        data = {
            "length": self.length,
            "gained": self.gained,
            "lost": self.lost,
            "shared": self.shared,
            "pairs": self.pairs._asdict(),
            "headlines": self.headlines(),
            "distance_counts": {"old": old_counts, "new": new_counts},
            "carriers": [carrier._asdict() for carrier in self.carriers],
            "shortened": self.shortened,
            "lengthened": self.lengthened,
        }
        return dict(plain(data))

    def _repr_html_(self) -> str:
        from doublets import notebook

        words = {"gained": len(self.gained), "lost": len(self.lost), "shared": self.shared}
        return (
            notebook.table("Words", words.items())
            + notebook.table("Old and new", self.headlines())
            + notebook.histogram("Pairs of shared words", self.pairs._asdict())
        )


@dataclass(frozen=True)
class DictionaryComparison:
    """Two dictionaries, with the comparison of each of their graphs."""

    old: Dictionary
    new: Dictionary
    allow: Sequence[str]
    graphs: Sequence[Comparison]
    file: str | None = None  # the article, if one was written

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `compare --json` prints."""
        data: dict[str, Any] = {
            "old": self.old.to_dict(),
            "new": self.new.to_dict(),
            "allow": list(rule_for(self.allow).allow),
        }
        if self.file:
            data["file"] = self.file
        data["graphs"] = [graph.to_dict() for graph in self.graphs]
        return data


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
    refuse_sounds(old)
    refuse_sounds(new)
    before, after = numbered(old), numbered(new)
    if old.length and new.length and old.length != new.length:
        raise InputError("compared_lengths", old=old.length, new=new.length)
    shared = [word for word in old.words if word in after.numbers]
    gained = tuple(word for word in new.words if word not in before.numbers)
    lost = tuple(word for word in old.words if word not in after.numbers)

    finds_carriers = bool(carriers and gained)
    old_progress, new_progress, shifts_progress, carriers_progress = stages(
        checked_progress(progress), *_stage_sweeps(finds_carriers)
    )
    old_figures = analyze(old, threads=threads, progress=old_progress) if old else None
    new_figures = analyze(new, threads=threads, progress=new_progress) if new else None

    old_side, new_side, in_both = kernels.shifts(
        before.groups,
        [before.numbers[word] for word in shared],
        after.groups,
        [after.numbers[word] for word in shared],
        cores(threads),
        shifts_progress,
    )
    # The pairs that are farther apart in the old graph are those that have become shorter.
    old_pairs_at, shorter, greatest_falls = old_side
    new_pairs_at, longer, greatest_rises = new_side
    shortened = _most_stretched(after, before, shared, greatest_falls)
    lengthened = _most_stretched(before, after, shared, greatest_rises)

    mixes_lengths = old.rule.resizes or new.rule.resizes
    return Comparison(
        length=None if mixes_lengths else (old.length or new.length),
        gained=gained,
        lost=lost,
        shared=len(shared),
        old=old_figures,
        new=new_figures,
        pairs=PairCounts(
            shorter=shorter,
            longer=longer,
            same=in_both - shorter - longer,
            joined=sum(new_pairs_at) - in_both,
            parted=sum(old_pairs_at) - in_both,
        ),
        distance_counts=(histogram(old_pairs_at), histogram(new_pairs_at)),
        carriers=_carriers(after, gained, threads, carriers_progress) if finds_carriers else (),
        shortened=tuple(_shift(old, new, *pair) for pair in shortened),
        lengthened=tuple(_shift(old, new, *pair) for pair in lengthened),
    )


def comparison_sweeps(old: WordGraph, new: WordGraph, *, carriers: bool) -> int:
    """Return about how long `compare` will take, as a number of sweeps."""
    finds_carriers = carriers and not set(old).issuperset(new)
    return sum(_stage_sweeps(finds_carriers))


def _stage_sweeps(finds_carriers: bool) -> tuple[int, ...]:
    """Return the sweeps to analyze each graph, to compare the pairs, and to find the carriers."""
    return 1, 1, SHIFTS_SWEEPS, BETWEENNESS_SWEEPS if finds_carriers else 0


def _shift(old: WordGraph, new: WordGraph, start: str, end: str) -> Shift:
    old_ladder, new_ladder = solve(old, start, end), solve(new, start, end)
    assert old_ladder is not None and new_ladder is not None
    return Shift(old_ladder, new_ladder)


def _carriers(
    graph: Numbered, gained: Sequence[str], threads: int | None, progress: Progress | None
) -> tuple[Carrier, ...]:
    """Return the gained words that have the greatest betweenness."""
    numbers = [graph.numbers[word] for word in gained]
    # A carrier is in at least two groups: a shortest ladder enters by one and leaves by another.
    possible = {number for number in numbers if len(graph.groups.of(number)) > 1}
    components = [members for members in graph.components if not possible.isdisjoint(members)]
    between = betweenness(graph, components, threads, progress)
    leaders = nlargest(_CARRIERS_LISTED, numbers, key=between.__getitem__)
    return tuple(Carrier(graph.words[word], between[word]) for word in leaders if between[word])


def _most_stretched(
    near: Numbered, far: Numbered, shared: Sequence[str], greatest_stretch: Sequence[int]
) -> list[tuple[str, str]]:
    """Return the pairs with the greatest stretch. Of equals, the first alphabetically come first.

    A pair's stretch is how many more moves it takes in `far` than in `near`. `greatest_stretch`
    has, for each shared word, the greatest of any pair that it is in.

    Only the leading words are searched from. There are two of them for each place on the list, so
    their own pairs fill it, and no pair of two other words can be on it.
    """
    leaders = nlargest(2 * _SHIFTS_LISTED, range(len(shared)), key=greatest_stretch.__getitem__)
    least = 1  # the least stretch that can be on the list
    if len(leaders) < len(shared):
        least = max(1, greatest_stretch[leaders[-1]])
    starts = [shared[place] for place in leaders if greatest_stretch[place]]
    ends = [
        (word, near.numbers[word], far.numbers[word])
        for word, stretch in zip(shared, greatest_stretch, strict=True)
        if stretch >= least
    ]
    ranked: set[tuple[int, str, str]] = set()
    for start in starts:
        near_moves, far_moves = near.moves_from(start), far.moves_from(start)
        for end, in_near, in_far in ends:
            stretch = far_moves[in_far] - near_moves[in_near]
            # A pair with no ladder has -1 moves, and is not listed.
            if stretch >= least and near_moves[in_near] > 0:
                ranked.add((-stretch, min(start, end), max(start, end)))
    return [(start, end) for _, start, end in nsmallest(_SHIFTS_LISTED, ranked)]
