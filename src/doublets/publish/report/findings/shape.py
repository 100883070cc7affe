"""Findings on a graph's shape: its components, its kinds of link, its degrees and its islands."""

from collections import Counter
from math import comb

from doublets.publish.report.parts import Bars, Columns, Figure, Finding, Table
from doublets.publish.report.phrases import (
    MOVES,
    agreeing,
    leaders,
    letter_at,
    opening,
    share_table,
    shares,
    sole_leader,
)
from doublets.publish.report.study import Study
from doublets.rules import RULES
from doublets.text import counted, listed, share

_ISLANDS_LISTED = 8
_ISLAND_WORDS = 10
_ISLAND_SIZES = {"2": 2, "3": 3, "4": 4, "5–9": 9, "10–99": 99, "100+": float("inf")}


def components(study: Study) -> Finding:
    """How much of the graph hangs together."""
    figures = study.figures
    words, largest = figures.words, figures.largest.words
    if not figures.links:
        headline = "No two words are linked" if words > 1 else "One word makes no ladder"
        text = "Without a link there are no distances to measure, and no hubs or bridge words."
        return Finding("Components", headline, [text])
    if largest == words:
        text = f"The graph is a single component: a ladder joins any two of its {words:,} words."
        return Finding("Components", "Every word can reach every other", [text])
    places = {
        "In the largest component": largest,
        "On islands": words - largest - figures.isolated,
        "Isolated": figures.isolated,
    }
    headline = (
        f"{share(largest, words)} of the words can all reach one another"
        if 2 * largest > words
        else f"No component holds more than {largest:,} of the {words:,} words"
    )
    joined = sum(comb(size, 2) for size in (largest, *map(len, figures.islands)))
    text = (
        f"Words that can reach each other make a component, and there are "
        f"{figures.components:,} of those, counting isolated words. The largest has {largest:,} "
        f"words. Of all the pairs in the graph, {share(joined, comb(words, 2))} have a ladder."
    )
    chart = Bars("Where the words are", shares(places), "In the largest component")
    table = share_table("Words by component", ("Place", "Words"), places)
    return Finding("Components", headline, [text, Figure([chart], [table])])


def links_by_position(study: Study) -> Finding:
    """Which letters the links change."""
    links, counts = study.figures.links, dict(enumerate(study.figures.links_by_position or ()))
    most, fewest = leaders(counts), leaders({p: -count for p, count in counts.items()})

    def account(positions: list[int]) -> str:
        named = listed(letter_at(position, len(counts)) for position in positions)
        subject = f"{len(positions)} positions" if len(positions) > 3 else named
        verb = "each account" if len(positions) > 1 else "accounts"
        made = counts[positions[0]]
        return f"{subject} {verb} for {counted(made, 'link') if made else 'none'}"

    top = counts[most[0]]
    part = "every link" if top == links else f"{share(top, links)} of the links"
    headline = f"{opening(letter_at(most[0], len(counts)))} makes {part}"
    if len(most) > 1:
        headline = f"{len(most)} positions tie for the most links"
    text = f"Each link changes the letter at one position. Here {account(most)}"
    text += "." if most == fewest else f", while {account(fewest)}."
    named = {str(position + 1): count for position, count in counts.items()}
    chart = Columns(
        "Share of links", "Position that changes", shares(named), "%", sole_leader(named)
    )
    table = share_table("Links by position", ("Position", "Links"), named)
    return Finding("Positions", headline, [text, Figure([chart], [table])])


def links_by_rule(study: Study) -> Finding:
    """Which kinds of move the links are, where there is more than one kind."""
    graph, links = study.graph, study.figures.links
    extra = {
        rule: sum(comb(len(group), 2) for group in RULES[rule](graph.words)) for rule in graph.allow
    }
    counts = {"change": links - sum(extra.values()), **extra}
    named = {opening(MOVES[rule]): count for rule, count in counts.items()}
    part = share(counts["change"], links) if counts["change"] else "none"
    headline = f"Changing one letter makes {part} of the links"
    text = " ".join(
        f"{opening(MOVES[rule])} makes {counted(count, 'link')}." for rule, count in extra.items()
    )
    text += " Positions and detours are not counted, since these moves leave them without meaning."
    chart = Bars("Share of links", shares(named), sole_leader(named))
    table = share_table("Links by kind of move", ("Move", "Links"), named)
    return Finding("Moves", headline, [text, Figure([chart], [table])])


def degree_bands(study: Study) -> Finding:
    """How many links the words have."""
    figures, bands = study.figures, study.figures.degree_bands
    headline = f"The average word has {2 * figures.links / figures.words:,.2f} links"
    many, one = bands["12+"], figures.degree_counts.get(1, 0)
    text = (
        f"A word’s degree is its number of links. Here {agreeing(many, 'word has', 'words have')} "
        f"12 or more, and {agreeing(one, 'word has', 'words have')} just one: a dead end."
    )
    chart = Columns("Share of words", "Links", shares(bands), "%", sole_leader(bands))
    table = share_table("Words by degree", ("Links", "Words"), bands)
    return Finding("Degree bands", headline, [text, Figure([chart], [table])])


def islands(study: Study) -> Finding:
    """The words outside the largest component."""
    figures, found = study.figures, study.figures.islands
    if not figures.isolated and not found:
        text = "There is no island, and no word is isolated."
        return Finding("Islands", "No word is stranded", [text])
    isolated = [word for word in study.graph if not study.degree(word)]
    examples = study.examples(isolated, 8)
    text = "Every word has at least one link."
    if isolated:
        text = "An isolated word has no neighbour, so no ladder starts or ends there."
    if examples:
        lead = "Here that means" if len(examples) == len(isolated) else "They include"
        text += f" {lead} {listed(map(study.name, examples))}."
    headline = opening(agreeing(figures.isolated, "word has", "words have")) + " no link at all"
    if not found:
        return Finding("Islands", headline, [text])
    stranded = sum(map(len, found))
    if not isolated:
        headline = f"{stranded:,} words are stranded on {counted(len(found), 'island')}"
    text += (
        f" An island’s words link only to each other. This graph has "
        f"{counted(len(found), 'island')}, holding {stranded:,} words"
        + (f", and the biggest has {len(found[0]):,}." if len(found) > 1 else ".")
    )
    sizes = [_island_sizes(study)] if len(found) > _ISLANDS_LISTED else []
    return Finding("Islands", headline, [text, *sizes, _biggest_islands(study)])


def _island_sizes(study: Study) -> Figure:
    sizes = Counter(
        next(band for band, most in _ISLAND_SIZES.items() if len(island) <= most)
        for island in study.figures.islands
    )
    bands = list(_ISLAND_SIZES)
    counts = {band: sizes[band] for band in bands[: max(map(bands.index, sizes)) + 1]}
    chart = Columns("Share of islands", "Words on the island", shares(counts), "%")
    return Figure([chart], [share_table("Islands by size", ("Words", "Islands"), counts)])


def _biggest_islands(study: Study) -> Figure:
    found = study.figures.islands
    rows = [(study.names(words, _ISLAND_WORDS), len(words)) for words in found[:_ISLANDS_LISTED]]
    caption = f"The {len(rows)} biggest islands" if len(found) > len(rows) else "Every island"
    return Figure([], [Table(caption, ("Island", "Words"), "lr", rows)])
