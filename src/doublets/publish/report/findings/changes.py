"""Findings on what a change of dictionary does to one graph."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import comb

from doublets.analysis.comparison import Comparison, Shift
from doublets.publish.report.parts import Bar, Bars, Block, Columns, Figure, Finding, Table, Terms
from doublets.publish.report.prose import capital_first, finding
from doublets.publish.report.speller import Speller
from doublets.publish.report.tallies import in_ranges, share_table, shares, sole_leader
from doublets.text import cell

_WORDS_LISTED = 40
_CARRIERS_DRAWN = 5


def words(change: Comparison, old: Speller, new: Speller) -> Finding:
    """The words gained and lost, and the headline figures side by side."""
    counts = {"In both": change.shared, "Gained": len(change.gained), "Lost": len(change.lost)}
    chart = Bars("Share of the words in either dictionary", shares(counts))
    rows = [(capital_first(name), before, after) for name, before, after in change.headlines()]
    table = Table("The graph before and after", ("Figure", "Old", "New"), "lrr", rows)
    note = "The distances, diameter, radius and bridge words are those of the largest component."
    exhibits: list[Block] = [Figure([chart], [table], note)]

    lists = []
    if change.gained:
        lists.append((f"{len(change.gained):,} gained", new.names(change.gained, _WORDS_LISTED)))
    if change.lost:
        lists.append((f"{len(change.lost):,} lost", old.names(change.lost, _WORDS_LISTED)))
    if lists:
        exhibits.append(Terms("What changed", lists))
    return finding("comparison/words", *exhibits, change=change)


def pairs(change: Comparison) -> Finding:
    """How many pairs of shared words became shorter, longer, joined or parted."""
    counts = {kind.title(): count for kind, count in change.pairs._asdict().items()}
    commonest_change = sole_leader(counts | {"Same": 0})
    chart = Bars("Share of pairs", shares(counts), marked=commonest_change)
    figure = Figure([chart], [share_table("Pairs by change", ("Change", "Pairs"), counts)])
    apart = comb(change.shared, 2) - sum(change.pairs)
    return finding("comparison/pairs", figure, pairs=change.pairs, apart=apart)


def distances(change: Comparison) -> Finding:
    """The shared words' distances, before and after. Both dictionaries join some pair."""
    old_counts, new_counts = change.distance_counts
    # Both histograms are padded with zeros to the same length, so that their ranges match.
    farthest = max(*old_counts, *new_counts)
    zeros = dict.fromkeys(range(1, farthest + 1), 0)
    old = in_ranges({**zeros, **old_counts})
    new = in_ranges({**zeros, **new_counts})
    title = "Share of pairs, before (outlined) and after (filled)"
    chart = Columns(title, "Moves apart", shares(new), "%", before=shares(old))
    rows = [(moves, old[moves], new[moves]) for moves in new]
    table = Table("Pairs by distance", ("Moves", "Old", "New"), "lrr", rows)
    return finding(
        "comparison/distances",
        Figure([chart], [table]),
        old=_mean(old_counts),
        new=_mean(new_counts),
        pairs=change.pairs,
    )


def carriers(change: Comparison, new: Speller) -> Finding:
    """The gained words that the most ladders pass through."""
    leader = change.carriers[0]
    bars = [
        Bar(new.spelling(word), 100 * betweenness / leader.betweenness, cell(round(betweenness)))
        for word, betweenness in change.carriers[:_CARRIERS_DRAWN]
    ]
    rows = [
        (new.name(word), betweenness, len(new.graph.neighbours(word)))
        for word, betweenness in change.carriers
    ]
    table = Table("The leading new carriers", ("Word", "Betweenness", "Links"), "lrr", rows)
    figure = Figure([Bars("Betweenness", bars, marked=bars[0].label)], [table])
    return finding("comparison/carriers", figure, study=new, first=leader.word)


def shifts(moved: Sequence[Shift], old: Speller, new: Speller) -> Finding:
    """The pairs that moved most in one direction, with both ladders of one that leads."""
    rows = [
        (new.name(before.words[0]), new.name(before.words[-1]), before.moves, after.moves)
        for before, after in moved
    ]
    table = Table("The pairs that moved most", ("From", "To", "Old", "New"), "llrr", rows)

    def difference(shift: Shift) -> int:
        return shift.new.moves - shift.old.moves

    def offence(shift: Shift) -> int:
        return sum(map(new.offence, (*shift.old.words, *shift.new.words)))

    leading = [shift for shift in moved if difference(shift) == difference(moved[0])]
    first = min(leading, key=offence)
    in_old = old.written("In the old dictionary", first.old.words)
    in_new = new.written("In the new dictionary", first.new.words)
    longer, shorter = (in_new, in_old) if difference(first) > 0 else (in_old, in_new)
    # The longer ladder has a column to itself, and the shorter shares one with the table.
    example = replace(longer[0], beside=shorter, tables=[table])
    return finding("comparison/shifts", example, *longer[1:], study=new, first=first)


def _mean(counts: Mapping[int, int]) -> float:
    return sum(moves * count for moves, count in counts.items()) / sum(counts.values())
