"""Findings on single words: one word's neighbourhood, and the hubs and bridge words."""

from collections.abc import Mapping, Sequence

from doublets.analysis.profiles import Profile, profile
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
from doublets.publish.report.phrases import MOVES, agreeing, leaders, letter_at, opening
from doublets.publish.report.study import Study
from doublets.text import counted, listed

_Row = tuple[str, int, int]  # a word, its links, and the words that it cuts off

_TOPIC = "Hubs and bridges"
_LISTED = 60  # neighbours in one cell
_BADGES = {"anagram": "↔", "resize": "±"}


def neighbourhood(study: Study) -> Finding:
    """One word's links, by the position that changes."""
    word, name = study.featured, study.name(study.featured)
    found = profile(study.graph, word)
    subject = name if study.asked or not study.offence(word) else "This word"
    if not found.degree:
        text = f"No word is one move from {name}."
        return Finding("Neighbourhood", f"{subject} has no neighbour", [text])
    sentences = [
        _richest_position(found.neighbours_by_position),
        *(
            f"{opening(MOVES[rule])} gives {agreeing(len(words), 'word', 'words')}."
            for rule, words in found.neighbours_by_rule.items()
        ),
        f"Move by move, {name} can reach {counted(found.component_words - 1, 'other word')}, "
        f"and the farthest is {counted(found.eccentricity, 'move')} away.",
    ]
    headline = f"{subject} is one move from {counted(found.degree, 'word')}"
    return Finding("Neighbourhood", headline, [" ".join(sentences), _wheel(study, found)])


def _richest_position(neighbours: Sequence[Sequence[str]]) -> str:
    best = leaders(dict(enumerate(map(len, neighbours))))
    most = counted(len(neighbours[best[0]]), "word")
    if not neighbours[best[0]]:
        return "Changing one letter gives no word."
    if len(best) > 1:
        return f"No position gives more than {most}, and {len(best)} of them give that many."
    return f"Changing {letter_at(best[0], len(neighbours))} gives the most: {most}."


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
    """The words with the most links, against those that the most words depend on."""
    hubs, bridges = _leading_words(study)
    hub = _example(study, {word: links for word, links, _ in hubs})
    most = hubs[0][1]
    text = "A hub has many links. " + (
        f"{study.name(hub)} has {most:,}, and no word has more."
        if hub
        else f"The most that any word has is {most:,}."
    )
    count = len(study.figures.largest.bridge_words)
    text += (
        " A bridge word is one whose removal would split its component, and the largest "
        f"component has {f'{count:,}' if count else 'none'}."
    )
    tables = [_table(study, "The leading hubs", hubs)]
    if not bridges:
        headline = "No one word holds the largest component together"
        return Finding(_TOPIC, headline, [text, Figure([], tables)])
    bridge = _example(study, {word: cut for word, _, cut in bridges})
    lost = counted(bridges[0][2], "word")
    headline = f"Losing one bridge word can cut off {lost}"
    if bridge:
        headline = f"Without {study.name(bridge)}, {lost} would be cut off"
        text += _dependants(study, bridge)
    both = sum(1 for _, _, cut in hubs if cut)
    overlap = f"{both} are bridge words" if both > 1 else f"{both or 'none'} is a bridge word"
    text += f" Of the {len(hubs)} leading hubs, {overlap}."
    chart = Scatter(
        "Words cut off by losing a hub (ring) or a bridge word (dot)",
        "Links",
        _points(study, hubs, hub),
        _points(study, bridges, bridge),
    )
    tables.append(_table(study, "The leading bridge words", bridges))
    note = "A word cuts off all but the largest of the pieces that its removal leaves."
    return Finding(_TOPIC, headline, [text, Figure([chart], tables, note)])


def _leading_words(study: Study) -> tuple[list[_Row], list[_Row]]:
    """Return the rows of the hubs, which may be on islands, and of the bridge words."""
    graph, figures = study.graph, study.figures
    roots = [component[0] for component in kernels.components(graph.groups)]
    cuts = dict(kernels.bridge_cuts(graph.groups, roots))
    return (
        [(w, links, cuts.get(graph.numbers[w], 0)) for w, links in figures.hubs if links],
        [(w, study.degree(w), cut) for w, cut in figures.largest.bridge_cuts],
    )


def _example(study: Study, counts: Mapping[str, int]) -> str | None:
    """Return a word that holds first place and is fit to feature."""
    return next(iter(study.examples(leaders(counts), 1)), None)


def _dependants(study: Study, bridge: str) -> str:
    text = f" {study.name(bridge)} has {counted(study.degree(bridge), 'link')}"
    examples = listed(map(study.name, study.examples(profile(study.graph, bridge).cuts_off, 3)))
    return f"{text}, and is the only way from the rest to {examples}." if examples else f"{text}."


def _table(study: Study, caption: str, rows: Sequence[_Row]) -> Table:
    named = [(study.name(word), links, cut) for word, links, cut in rows]
    return Table(caption, ("Word", "Links", "Cuts off"), "lrr", named)


def _points(study: Study, rows: Sequence[_Row], named: str | None) -> list[Point]:
    return [Point(links, cut, study.spelling(w) if w == named else "") for w, links, cut in rows]
