"""Findings on single words: one word's neighbourhood, and the hubs and bridge words."""

from collections.abc import Sequence
from typing import NamedTuple

from doublets.analysis.profiles import Profile, profile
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
from doublets.publish.report.prose import finding
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import leaders

_LISTED = 60  # neighbours in one cell
_BADGES = {"anagram": "↔", "resize": "±"}


class _Landmark(NamedTuple):
    word: str
    links: int
    cuts_off: int


def neighbourhood(study: Study) -> Finding:
    """One word's links, by the position that changes."""
    word = profile(study.graph, study.featured)
    richest = leaders(dict(enumerate(map(len, word.neighbours_by_position))))
    wheel = [_wheel(study, word)] if word.degree else []
    return finding("neighbourhood", *wheel, study=study, word=word, richest=richest)


def _wheel(study: Study, found: Profile) -> Figure:
    spelling, spokes, rows = study.spelling(found.word), [], []
    ways: list[tuple[str, int | None, str, Sequence[str]]] = [
        (str(p + 1), p, as_word(f"{spelling[:p]}_{spelling[p + 1 :]}"), words)
        for p, words in enumerate(found.neighbours_by_position)
    ]
    ways += [(_BADGES[rule], None, rule, words) for rule, words in found.neighbours_by_rule.items()]
    for badge, position, label, words in ways:
        if words:
            fit = [study.spelling(word) for word in words if not study.offence(word)]
            spokes.append(Spoke(badge, position, fit, len(words)))
            rows.append((f"{badge}\u00a0\u00a0{label}", study.names(words, _LISTED), len(words)))
    caption = f"The neighbours of {study.name(found.word)}"
    return Figure(
        [Wheel("Neighbours, grouped by the position that changes", spelling, spokes)],
        [Table(caption, ("Position", "Words", "Links"), "llr", rows)],
    )


def hubs_and_bridges(study: Study) -> Finding:
    """The words with the most links, which may be on islands, against those that most depend on."""
    graph, figures = study.graph, study.figures
    hubs = [_Landmark(w, links, study.cuts_off(w)) for w, links in figures.hubs if links]
    bridges = [_Landmark(w, study.degree(w), cut) for w, cut in figures.largest.bridge_cuts]
    hub = study.example(w for w, links, _ in hubs if links == hubs[0].links)
    bridge = study.example(w for w, _, cut in bridges if cut == bridges[0].cuts_off)
    figure = Figure([], [_table(study, "The leading hubs", hubs)])
    if bridges:
        title = "Words cut off by losing a hub (ring) or a bridge word (dot)"
        figure = Figure(
            [Scatter(title, "Links", _points(study, hubs, hub), _points(study, bridges, bridge))],
            [*figure.tables, _table(study, "The leading bridge words", bridges)],
            "A word cuts off all but the largest of the pieces that its removal leaves.",
        )
    dependants = study.examples(profile(graph, bridge).cuts_off, 3) if bridge else []
    named = {"hub": hub, "bridge": bridge, "dependants": [*map(study.name, dependants)]}
    return finding("hubs", figure, study=study, hubs=hubs, bridges=bridges, **named)


def _table(study: Study, caption: str, rows: Sequence[_Landmark]) -> Table:
    named = [(study.name(word), links, cut) for word, links, cut in rows]
    return Table(caption, ("Word", "Links", "Cuts off"), "lrr", named)


def _points(study: Study, rows: Sequence[_Landmark], named: str | None) -> list[Point]:
    return [Point(links, cut, study.spelling(w) if w == named else "") for w, links, cut in rows]
