"""Findings on a graph's shape: its components, its kinds of link, its degrees and its islands."""

from collections import Counter
from math import comb

from doublets.graph import numbered
from doublets.kernels import kernels
from doublets.publish.report.parts import Bars, Columns, Figure, Finding, Table
from doublets.publish.report.prose import MOVES, capital_first, finding
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import leaders, share_table, shares, sole_leader
from doublets.rules import CHANGE, rule_for

_ISLANDS_LISTED = 8
_ISLAND_WORDS = 10  # the most that are listed of one island
_ISOLATED_LISTED = 8
# Each band's name, and the most words that an island in it has.
_ISLAND_SIZES = {"2": 2, "3": 3, "4": 4, "5–9": 9, "10–99": 99, "100+": float("inf")}


def components(study: Study) -> Finding:
    """How much of the graph hangs together."""
    figures = study.figures
    words = figures.words
    largest = figures.largest.words
    if not figures.links or largest == words:
        return finding("components", figures=figures)
    places = {
        "In the largest component": largest,
        "On islands": words - largest - figures.isolated,
        "Isolated": figures.isolated,
    }
    chart = Bars("Where the words are", shares(places), "In the largest component")
    figure = Figure([chart], [share_table("Words by component", ("Place", "Words"), places)])
    joined = figures.largest.pairs + sum(comb(len(island), 2) for island in figures.islands)
    return finding("components", figure, figures=figures, joined=joined, pairs=comb(words, 2))


def links_by_position(study: Study) -> Finding:
    """Which letters the links change."""
    links = study.figures.links
    counts = dict(enumerate(study.figures.links_by_position or ()))
    most = leaders(counts)
    least = min(counts.values())
    fewest = [position for position, count in counts.items() if count == least]
    named = {str(position + 1): count for position, count in counts.items()}
    chart = Columns(
        "Share of links", "Position that changes", shares(named), "%", sole_leader(named)
    )
    figure = Figure([chart], [share_table("Links by position", ("Position", "Links"), named)])
    return finding("positions", figure, links=links, counts=counts, most=most, fewest=fewest)


def _count_links(groups: kernels.Groups) -> int:
    return sum(kernels.degrees(groups)) // 2


def links_by_rule(study: Study) -> Finding:
    """Which kinds of move the links are, where there is more than one kind."""
    links = study.figures.links
    words = numbered(study.graph)
    changes = _count_links(CHANGE.groups(words))
    extra = {
        rule: _count_links(rule_for(rule).groups(words)) - changes for rule in study.graph.allow
    }
    by_rule = {"change": changes, **extra}
    named = {capital_first(MOVES[rule]): count for rule, count in by_rule.items()}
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
    found = study.figures.islands
    exhibits = []
    if len(found) > _ISLANDS_LISTED:
        exhibits.append(_island_sizes(study))
        caption = f"The {_ISLANDS_LISTED} biggest islands"
    else:
        caption = "Every island"
    if found:
        rows = [
            (study.names(words, _ISLAND_WORDS), len(words)) for words in found[:_ISLANDS_LISTED]
        ]
        exhibits.append(Figure([], [Table(caption, ("Island", "Words"), "lr", rows)]))
    isolated = [word for word in study.graph if study.degree(word) == 0]
    examples = [study.name(word) for word in study.examples(isolated, _ISOLATED_LISTED)]
    return finding("islands", *exhibits, islands=found, isolated=len(isolated), examples=examples)


def _island_sizes(study: Study) -> Figure:
    found = study.figures.islands
    in_band = Counter(_size_band(len(island)) for island in found)
    # The bands run up to that of the biggest island, and include any empty ones on the way.
    bands = list(_ISLAND_SIZES)
    last = bands.index(_size_band(len(found[0])))
    counts = {band: in_band[band] for band in bands[: last + 1]}
    chart = Columns("Share of islands", "Words on the island", shares(counts), "%")
    return Figure([chart], [share_table("Islands by size", ("Words", "Islands"), counts)])


def _size_band(words: int) -> str:
    return next(band for band, most in _ISLAND_SIZES.items() if words <= most)
