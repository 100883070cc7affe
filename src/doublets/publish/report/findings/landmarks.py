"""Findings on single words: one word's neighbourhood, and the hubs and bridge words."""

from collections.abc import Mapping, Sequence

from doublets.analysis.profiles import profile
from doublets.kernels import kernels
from doublets.publish.report.parts import (
    Figure,
    Finding,
    Point,
    Scatter,
    Spoke,
    Table,
    Wheel,
    as_word,
)
from doublets.publish.report.phrases import MOVES, leaders, letter_at, opening
from doublets.publish.report.study import Study
from doublets.text import counted

_NEIGHBOURS_LISTED = 60
_BADGES = {"anagram": "↔", "resize": "±"}


def neighbourhood(study: Study) -> Finding:
    """One word's links, by the position that changes."""
    word, name = study.featured, study.name(study.featured)
    found = profile(study.graph, word)
    subject = name if study.asked or not study.offence(word) else "This word"
    if not found.degree:
        text = f"No word is one move from {name}."
        return Finding("Neighbourhood", f"{subject} has no neighbour", [text])
    spelling, by_position = study.spelling(word), dict(enumerate(found.neighbours_by_position))
    ways = [
        (str(p + 1), p, as_word(f"{spelling[:p]}_{spelling[p + 1 :]}"), words)
        for p, words in by_position.items()
    ]
    spokes, rows = [], []
    for badge, position, label, words in [
        *ways,
        *((_BADGES[r], None, r.capitalize(), near) for r, near in found.neighbours_by_rule.items()),
    ]:
        fit = [study.spelling(w) for w in words if not study.offence(w)]
        spokes += [Spoke(badge, position, fit, len(words))] if words else []
        rows.append((badge, label, study.names(words, _NEIGHBOURS_LISTED), len(words)))
    text = f"{_richest_position(by_position)} " + "".join(
        f"{opening(MOVES[rule])} gives {counted(len(words), 'word')}. "
        for rule, words in found.neighbours_by_rule.items()
    )
    text += (
        f"Move by move, {name} can reach {counted(found.component_words - 1, 'other word')}, "
        f"none more than {counted(found.eccentricity, 'move')} away."
    )
    figure = Figure(
        [Wheel("Neighbours, grouped by the position that changes", spelling, spokes)],
        [
            Table(
                f"The neighbours of {name}", ("Position", "Pattern", "Words", "Links"), "lllr", rows
            )
        ],
    )
    headline = f"{subject} is one move from {counted(found.degree, 'word')}"
    return Finding("Neighbourhood", headline, [text, figure])


def _richest_position(neighbours: Mapping[int, Sequence[str]]) -> str:
    best = leaders({position: len(words) for position, words in neighbours.items()})
    most = counted(len(neighbours[best[0]]), "word")
    if not neighbours[best[0]]:
        return "Changing one letter gives no word."
    if len(best) > 1:
        return f"No position gives more than {most}, and {len(best)} of them give that many."
    return f"Changing {letter_at(best[0], len(neighbours))} gives the most: {most}."


def hubs_and_bridges(study: Study) -> Finding:
    """The words with the most links, against those that the most words depend on."""
    graph, largest = study.graph, study.figures.largest
    hubs = [(word, links) for word, links in study.figures.hubs if links]
    roots = [component[0] for component in kernels.components(graph.groups)]
    cuts = {graph.words[w]: cut for w, cut in kernels.bridge_cuts(graph.groups, roots)}
    hub_rows = [(word, links, cuts.get(word, 0)) for word, links in hubs]
    bridge_rows = [(word, study.degree(word), cut) for word, cut in largest.bridge_cuts]

    def table(caption: str, rows: list[tuple[str, int, int]]) -> Table:
        named = [(study.name(word), links, cut) for word, links, cut in rows]
        return Table(caption, ("Word", "Links", "Cuts off"), "lrr", named)

    hub = _example(study, hubs)
    text = "A hub has many links. " + (
        f"{study.name(hub)} has {hubs[0][1]:,}, and no word has more."
        if hub
        else f"The most that any word has is {hubs[0][1]:,}."
    )
    text += " A bridge word is one whose removal would split its component"
    if not bridge_rows:
        text += ", and the largest component has none."
        blocks = text, Figure([], [table("The leading hubs", hub_rows)])
        return Finding(
            "Hubs and bridges", "No one word holds the largest component together", blocks
        )
    bridge, most = _example(study, largest.bridge_cuts), largest.bridge_cuts[0][1]
    text += f", and the largest component has {len(largest.bridge_words):,}."
    headline = f"Losing one bridge word can cut off {counted(most, 'word')}"
    if bridge:
        headline = f"Without {study.name(bridge)}, {counted(most, 'word')} would be cut off"
        text += _dependants(study, bridge)
    both = sum(1 for _, _, cut in hub_rows if cut)
    overlap = f"{both} are bridge words" if both > 1 else f"{both or 'none'} is a bridge word"
    text += f" Of the {len(hubs)} leading hubs, {overlap}."

    def points(rows: list[tuple[str, int, int]], named: str | None) -> list[Point]:
        return [Point(x, y, study.spelling(w) if w == named else "") for w, x, y in rows]

    chart = Scatter(
        "Words cut off by losing a hub (ring) or a bridge word (dot)",
        "Links",
        points(hub_rows, hub if hub != bridge else None),
        points(bridge_rows, bridge),
    )
    tables = [table("The leading hubs", hub_rows), table("The leading bridge words", bridge_rows)]
    note = "A word cuts off all but the largest of the pieces that its removal leaves."
    return Finding("Hubs and bridges", headline, [text, Figure([chart], tables, note)])


def _example(study: Study, ranked: Sequence[tuple[str, int]]) -> str | None:
    """Return a word that holds first place and is fit to feature."""
    return next(iter(study.examples(leaders(dict(ranked)), 1)), None)


def _dependants(study: Study, bridge: str) -> str:
    lost = profile(study.graph, bridge).cuts_off
    examples = study.such_as(lost, 3)
    links = counted(study.degree(bridge), "link")
    if not examples:
        return f" {study.name(bridge)} has {links}."
    return f" {study.name(bridge)} has {links}, and is the only way to {examples} from the rest."
