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

_NEIGHBOURS_LISTED = 60  # in one cell
_DEPENDANTS_LISTED = 3  # of the words that the leading bridge word cuts off
_BADGES = {"anagram": "↔", "resize": "±"}


class _Landmark(NamedTuple):
    word: str
    links: int
    cuts_off: int


def neighbourhood(study: Study) -> Finding:
    """One word's links, by the position that changes."""
    found = profile(study.graph, study.featured)
    links_at = {position: len(words) for position, words in enumerate(found.neighbours_by_position)}
    exhibits = [_wheel(study, found)] if found.degree else []
    return finding("neighbourhood", *exhibits, study=study, word=found, richest=leaders(links_at))


def _wheel(study: Study, found: Profile) -> Figure:
    spelling = study.spelling(found.word)
    spokes = []
    rows = []

    def add_spoke(badge: str, label: str, position: int | None, words: Sequence[str]) -> None:
        fit = [study.spelling(word) for word in words if not study.offence(word)]
        spokes.append(Spoke(badge, position, fit, len(words)))
        names = study.names(words, _NEIGHBOURS_LISTED)
        rows.append((f"{badge}\N{NO-BREAK SPACE}\N{NO-BREAK SPACE}{label}", names, len(words)))

    for position, words in enumerate(found.neighbours_by_position):
        if words:
            pattern = as_word(f"{spelling[:position]}_{spelling[position + 1 :]}")
            add_spoke(str(position + 1), pattern, position, words)
    for rule, words in found.neighbours_by_rule.items():
        if words:
            add_spoke(_BADGES[rule], rule, None, words)
    caption = f"The neighbours of {study.name(found.word)}"
    return Figure(
        [Wheel("Neighbours, grouped by the position that changes", spelling, spokes)],
        [Table(caption, ("Position", "Words", "Links"), "llr", rows)],
    )


def hubs_and_bridges(study: Study) -> Finding:
    """The words with the most links, which may be on islands, and those that cut off the most."""
    hubs = [
        _Landmark(word, links, study.cuts_off(word)) for word, links in study.figures.hubs if links
    ]
    bridges = [
        _Landmark(word, study.degree(word), cuts_off)
        for word, cuts_off in study.figures.largest.bridge_cuts
    ]
    # The text names one of the words that tie for first place, if any is fit to feature.
    hub = study.example(each.word for each in hubs if each.links == hubs[0].links)
    bridge = study.example(each.word for each in bridges if each.cuts_off == bridges[0].cuts_off)

    hub_table = _table(study, "The leading hubs", hubs)
    if bridges:
        chart = Scatter(
            "Words cut off by losing a hub (ring) or a bridge word (dot)",
            "Links",
            rings=_points(study, hubs, hub),
            dots=_points(study, bridges, bridge),
        )
        note = "A word cuts off all but the largest of the pieces that its removal leaves."
        bridge_table = _table(study, "The leading bridge words", bridges)
        figure = Figure([chart], [hub_table, bridge_table], note)
    else:
        figure = Figure([], [hub_table])

    dependants = []
    if bridge:
        dependants = study.examples(profile(study.graph, bridge).cuts_off, _DEPENDANTS_LISTED)
    return finding(
        "hubs",
        figure,
        study=study,
        hubs=hubs,
        bridges=bridges,
        hub=hub,
        bridge=bridge,
        dependants=list(map(study.name, dependants)),
    )


def _table(study: Study, caption: str, rows: Sequence[_Landmark]) -> Table:
    named = [(study.name(word), links, cut) for word, links, cut in rows]
    return Table(caption, ("Word", "Links", "Cuts off"), "lrr", named)


def _points(study: Study, rows: Sequence[_Landmark], named: str | None) -> list[Point]:
    return [
        Point(links, cuts_off, study.spelling(word) if word == named else "")
        for word, links, cuts_off in rows
    ]
