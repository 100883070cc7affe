"""Findings on what a change of dictionary does to one graph."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import comb

from doublets.analysis.comparison import Comparison, Shift
from doublets.publish.report.parts import Bar, Bars, Columns, Figure, Finding, Table, Terms
from doublets.publish.report.prose import finding, opening
from doublets.publish.report.speller import Speller
from doublets.publish.report.tallies import in_ranges, share_table, shares, sole_leader
from doublets.text import cell

_WORDS_LISTED = 40


def words(change: Comparison, old: Speller, new: Speller) -> Finding:
    """The words gained and lost, and the headline figures side by side."""
    kinds = {"gained": (new, change.gained), "lost": (old, change.lost)}
    counts = {"In both": change.shared, "Gained": len(change.gained), "Lost": len(change.lost)}
    headlines = [(opening(figure), before, after) for figure, before, after in change.headlines()]
    table = Table("The graph before and after", ("Figure", "Old", "New"), "lrr", headlines)
    chart = Bars("Share of the words in either dictionary", shares(counts))
    note = "The distances, diameter, radius and bridge words are those of the largest component."
    listed = [(f"{len(w):,} {k}", by.names(w, _WORDS_LISTED)) for k, (by, w) in kinds.items() if w]
    lists = [Terms("What changed", listed)] if listed else []
    return finding("comparison/words", Figure([chart], [table], note), *lists, change=change)


def pairs(change: Comparison) -> Finding:
    """How many pairs of shared words became shorter, longer, joined or parted."""
    counts = {kind.title(): count for kind, count in change.pairs._asdict().items()}
    chart = Bars("Share of pairs", shares(counts), sole_leader({**counts, "Same": 0}))
    figure = Figure([chart], [share_table("Pairs by change", ("Change", "Pairs"), counts)])
    apart = comb(change.shared, 2) - sum(change.pairs)
    return finding("comparison/pairs", figure, pairs=change.pairs, apart=apart)


def distances(change: Comparison) -> Finding:
    """The shared words' distances, before and after. Both dictionaries join some pair."""
    every = dict.fromkeys(range(1, max(map(max, change.distance_counts)) + 1), 0)
    old, new = (in_ranges({**every, **counts}) for counts in change.distance_counts)
    title = "Share of pairs, before (outlined) and after (filled)"
    chart = Columns(title, "Moves apart", shares(new), "%", before=shares(old))
    rows = [(moves, old[moves], new[moves]) for moves in new]
    table = Table("Pairs by distance", ("Moves", "Old", "New"), "lrr", rows)
    before, after = map(_mean, change.distance_counts)
    figure = Figure([chart], [table])
    return finding("comparison/distances", figure, old=before, new=after, pairs=change.pairs)


def carriers(change: Comparison, new: Speller) -> Finding:
    """The gained words that the most ladders pass through."""
    first, most = change.carriers[0]
    bars = [Bar(new.spelling(w), 100 * n / most, cell(round(n))) for w, n in change.carriers[:5]]
    rows = [(new.name(w), n, len(new.graph.neighbours(w))) for w, n in change.carriers]
    table = Table("The leading new carriers", ("Word", "Betweenness", "Links"), "lrr", rows)
    figure = Figure([Bars("Betweenness", bars, bars[0].label)], [table])
    return finding("comparison/carriers", figure, study=new, first=first)


def shifts(moved: Sequence[Shift], old: Speller, new: Speller) -> Finding:
    """The pairs that moved most in one direction, with both ladders of one that leads."""
    rows = [(new.name(a.words[0]), new.name(a.words[-1]), a.moves, b.moves) for a, b in moved]
    table = Table("The pairs that moved most", ("From", "To", "Old", "New"), "llrr", rows)

    def offence(shift: Shift) -> int:
        return sum(map(new.offence, (*shift.old.words, *shift.new.words)))

    most = moved[0].old.moves - moved[0].new.moves
    first = min(
        (shift for shift in moved if shift.old.moves - shift.new.moves == most), key=offence
    )
    ladders = (
        old.written("In the old dictionary", first.old.words),
        new.written("In the new dictionary", first.new.words),
    )
    # The longer ladder has a column to itself, and the shorter shares one with the table.
    (longer, *rest), beside = sorted(ladders, key=lambda written: -len(written[0].rungs))
    example = replace(longer, beside=beside, tables=[table])
    return finding("comparison/shifts", example, *rest, study=new, first=first)


def _mean(counts: Mapping[int, int]) -> float:
    return sum(moves * count for moves, count in counts.items()) / sum(counts.values())
