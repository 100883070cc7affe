"""Findings on a graph's shape: its components, its kinds of link, its degrees and its islands."""

from collections import Counter
from math import comb

from doublets.graph import numbered
from doublets.publish.report.parts import Bars, Columns, Figure, Finding, Table
from doublets.publish.report.prose import MOVES, finding, opening
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import leaders, share_table, shares, sole_leader
from doublets.rules import rule_for

_ISLANDS_LISTED = 8
_ISLAND_WORDS = 10
_ISLAND_SIZES = {"2": 2, "3": 3, "4": 4, "5–9": 9, "10–99": 99, "100+": float("inf")}


def components(study: Study) -> Finding:
    """How much of the graph hangs together."""
    figures = study.figures
    words, largest = figures.words, figures.largest.words
    if not figures.links or largest == words:
        return finding("components", figures=figures)
    places = {
        "In the largest component": largest,
        "On islands": words - largest - figures.isolated,
        "Isolated": figures.isolated,
    }
    chart = Bars("Where the words are", shares(places), "In the largest component")
    figure = Figure([chart], [share_table("Words by component", ("Place", "Words"), places)])
    joined = sum(comb(size, 2) for size in (largest, *map(len, figures.islands)))
    return finding("components", figure, figures=figures, joined=joined, pairs=comb(words, 2))


def links_by_position(study: Study) -> Finding:
    """Which letters the links change."""
    links, counts = study.figures.links, dict(enumerate(study.figures.links_by_position or ()))
    most, fewest = leaders(counts), leaders({p: -count for p, count in counts.items()})
    named = {str(position + 1): count for position, count in counts.items()}
    chart = Columns(
        "Share of links", "Position that changes", shares(named), "%", sole_leader(named)
    )
    figure = Figure([chart], [share_table("Links by position", ("Position", "Links"), named)])
    return finding("positions", figure, links=links, counts=counts, most=most, fewest=fewest)


def links_by_rule(study: Study) -> Finding:
    """Which kinds of move the links are, where there is more than one kind."""
    graph, links = study.graph, study.figures.links
    extra = {
        rule: sum(comb(len(group), 2) for group in rule_for(rule).further_groups(numbered(graph)))
        for rule in graph.allow
    }
    changes = links - sum(extra.values())
    named = {opening(MOVES[rule]): n for rule, n in {"change": changes, **extra}.items()}
    chart = Bars("Share of links", shares(named), sole_leader(named))
    figure = Figure([chart], [share_table("Links by kind of move", ("Move", "Links"), named)])
    return finding("moves", figure, links=links, changes=changes, extra=extra)


def degree_bands(study: Study) -> Finding:
    """How many links the words have."""
    bands = study.figures.degree_bands
    chart = Columns("Share of words", "Links", shares(bands), "%", sole_leader(bands))
    figure = Figure([chart], [share_table("Words by degree", ("Links", "Words"), bands)])
    return finding("degrees", figure, figures=study.figures)


def islands(study: Study) -> Finding:
    """The words outside the largest component."""
    found, isolated = study.figures.islands, study.figures.isolated
    exhibits = [_island_sizes(study)] if len(found) > _ISLANDS_LISTED else []
    if rows := [
        (study.names(words, _ISLAND_WORDS), len(words)) for words in found[:_ISLANDS_LISTED]
    ]:
        caption = f"The {len(rows)} biggest islands" if exhibits else "Every island"
        exhibits.append(Figure([], [Table(caption, ("Island", "Words"), "lr", rows)]))
    examples = [
        *map(study.name, study.examples((w for w in study.graph if not study.degree(w)), 8))
    ]
    return finding("islands", *exhibits, islands=found, isolated=isolated, examples=examples)


def _island_sizes(study: Study) -> Figure:
    sizes = Counter(
        next(band for band, most in _ISLAND_SIZES.items() if len(island) <= most)
        for island in study.figures.islands
    )
    bands = list(_ISLAND_SIZES)
    counts = {band: sizes[band] for band in bands[: max(map(bands.index, sizes)) + 1]}
    chart = Columns("Share of islands", "Words on the island", shares(counts), "%")
    return Figure([chart], [share_table("Islands by size", ("Words", "Islands"), counts)])
