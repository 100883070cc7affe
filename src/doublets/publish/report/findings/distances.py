"""Findings on the distances within the largest component, which has at least two words."""

from collections import Counter
from dataclasses import replace
from math import comb

from doublets.graph import numbered
from doublets.publish.report.parts import Bars, Columns, Figure, Finding, Table
from doublets.publish.report.prose import finding
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import in_ranges, range_of, share_table, shares, sole_leader
from doublets.text import counted

_PAIRS_LISTED = 20
_CENTRE_LISTED = 30
_DETOURS = {"0": "None", "1": "1 extra move", "2": "2 extra moves", "3+": "3 or more"}


def histogram(study: Study) -> Finding:
    """How far apart the pairs are."""
    largest = study.figures.largest
    median = largest.median_distance or 0
    counts = in_ranges(largest.distance_counts)
    marked = range_of(median, largest.diameter)
    chart = Columns(
        "Share of pairs", "Moves apart", shares(counts), "%", marked=marked, remark="median"
    )
    figure = Figure([chart], [share_table("Pairs by distance", ("Moves", "Pairs"), counts)])
    within = sum(count for moves, count in largest.distance_counts.items() if moves <= median)
    others = comb(study.figures.words, 2) - largest.pairs
    return finding("distances", figure, largest=largest, within=within, others=others)


def detours(study: Study) -> Finding:
    """How many pairs need more moves than they have differing letters."""
    counts = study.figures.largest.detour_counts or {}
    named = {_DETOURS[detour]: count for detour, count in counts.items()}
    chart = Bars("Share of pairs, by detour", shares(named), sole_leader(named))
    figure = Figure([chart], [share_table("Pairs by detour", ("Detour", "Pairs"), named)])
    return finding("detours", figure, counts=counts, pairs=study.figures.largest.pairs)


def diameter(study: Study) -> Finding:
    """The farthest pairs, and a ladder between one of them."""
    largest = study.figures.largest
    rows = [(study.name(a), study.name(b)) for a, b in largest.diameter_pairs[:_PAIRS_LISTED]]
    count = largest.diameter_pair_count
    which = "Every pair" if len(rows) == count else f"The first {len(rows)} of the {count:,} pairs"
    table = Table(f"{which} {counted(largest.diameter, 'move')} apart", ("From", "To"), "ll", rows)

    ladder = study.farthest_ladder
    ends = f"{study.name(ladder[0])} to {study.name(ladder[-1])}"
    first, *others = study.written(f"A shortest ladder from {ends}", ladder)
    return finding(
        "diameter",
        replace(first, tables=[table]),
        *others,
        study=study,
        ladder=ladder,
        unmasked=study.unmasked(ladder),
    )


def centre(study: Study) -> Finding:
    """The words nearest to all others, and the bound that they give."""
    largest = study.figures.largest
    word = min(largest.centre, key=study.example_rank)
    name = "a central word" if study.offence(word) else study.name(word)
    distances = numbered(study.graph).moves_from(word)
    counts = in_ranges(Counter(moves for moves in distances if moves > 0))
    title = "Share of the component’s other words"
    chart = Columns(title, "Moves from the centre", shares(counts), "%")
    table = share_table(f"Words by distance from {name}", ("Moves", "Words"), counts)
    note = f"The centre: {study.names(largest.centre, _CENTRE_LISTED)}."
    return finding("centre", Figure([chart], [table], note), largest=largest, name=name)
