"""Findings that compare graphs: across word lengths, and across vocabularies."""

from collections.abc import Callable, Sequence

from doublets.analysis.figures import Analysis
from doublets.analysis.vocabulary import Step
from doublets.publish.report.parts import Bar, Columns, Figure, Finding, Point, Table, Trend, cell
from doublets.publish.report.phrases import (
    agreeing,
    leaders,
    lengths_named,
    of_length,
    opening,
    sole_leader,
)
from doublets.publish.report.study import Study
from doublets.text import counted, share

_ENOUGH_FOR_A_SHARE = 50  # words
_HEADER = ("Words", "Links", "Isolated", "Largest", "Share", "Mean", "Diameter")
_NOTE = (
    "Largest is the number of words in the largest component. The share, the mean distance and "
    "the diameter are of that component."
)


def across_lengths(graphs: Sequence[Analysis], told: int) -> Finding:
    """The figures of each length, of which `told` have a chapter."""
    by_length = {graph.length or 0: graph for graph in graphs}
    most = leaders({length: graph.links for length, graph in by_length.items()})
    links = by_length[most[0]].links
    text = "No move changes a word’s length, so each length has a graph of its own."
    if not links:
        headline = "No length has a link"
    else:
        headline = f"{opening(of_length(most[0]))} words have the most links"
        if len(most) > 1:
            headline = f"Words of {lengths_named(most)} tie for the most links"
        text += _extremes(by_length)
    if told < len(graphs):
        text += f" Of the {len(graphs)} lengths, {agreeing(told, 'is', 'are')} told in full below."
    charts = _length_charts(by_length) if links else []
    rows = [(length, *_row(graph)) for length, graph in by_length.items()]
    table = Table("The graph of each length", ("Letters", *_HEADER), "l" + "r" * len(_HEADER), rows)
    return Finding("Lengths", headline, [text, Figure(charts, [table], _NOTE)])


def _length_charts(by_length: dict[int, Analysis]) -> list[Columns]:
    def counts(title: str, figure: Callable[[Analysis], int]) -> Columns:
        values = {str(length): figure(graph) for length, graph in by_length.items()}
        bars = [Bar(length, value, cell(value)) for length, value in values.items()]
        return Columns(title, "Letters", bars, marked=sole_leader(values))

    held = counts("Words in the largest component", lambda graph: graph.largest.words)
    # The share of a handful of long words would tower over the lengths that matter.
    if all(graph.words >= _ENOUGH_FOR_A_SHARE for graph in by_length.values()):
        bars = [Bar(str(length), _percent(g), _share(g)) for length, g in by_length.items()]
        held = Columns("Share in the largest component", "Letters", bars, "%")
    diameters = counts("Diameter, in moves", lambda graph: graph.largest.diameter)
    return [counts("Links", lambda graph: graph.links), held, diameters]


def _extremes(by_length: dict[int, Analysis]) -> str:
    whole = [n for n, g in by_length.items() if g.links and 2 * g.largest.words > g.words]
    widest = leaders({length: graph.largest.diameter for length, graph in by_length.items()})
    moves = counted(by_length[widest[0]].largest.diameter, "move")
    where = f"at {lengths_named(whole)}" if whole else "at no length"
    return (
        f" Ladders join more than half of the words into one component {where}. "
        f"The greatest diameter is {moves}, at {lengths_named(widest)}."
    )


def across_vocabularies(study: Study, steps: Sequence[Step]) -> Finding:
    """How the figures move from the commonest words up to all."""
    graphs = [step.figures for step in steps]
    first, last = graphs[0], graphs[-1]
    headline = f"Rarer words take the largest component from {_share(first)} to {_share(last)}"
    if _share(first) == _share(last):
        headline = f"The largest component holds {_share(last)} of the commonest words, and of all"
    commonest = "word" if first.words == 1 else f"{first.words:,} words"
    text = (
        "Every figure depends on which words count. A new word may be a short cut, or may bring "
        f"distant words within reach. Keep only the commonest {commonest}, and {_reach(first)}. "
        f"With all {last.words:,}, {_reach(last)}."
    )

    def trend(title: str, values: list[tuple[float | None, str]], unit: str = "") -> Trend:
        pairs = zip(graphs, values, strict=True)
        points = [Point(g.words, y, label) for g, (y, label) in pairs if y is not None]
        return Trend(title, "Words, commonest first", points, unit)

    means, diameters = (
        [g.largest.mean_distance for g in graphs],
        [g.largest.diameter for g in graphs],
    )
    charts = [
        trend("Share in the largest component", [(_percent(g), _share(g)) for g in graphs], "%"),
        trend("Mean distance, in moves", [(mean, cell(mean)) for mean in means]),
        trend("Diameter, in moves", [(moves, cell(moves)) for moves in diameters]),
    ]
    scale = study.graph.ratings.scale
    rising = scale is not None and scale.best < scale.worst
    measure = "SCOWL size" if study.dictionary.tier else "Rank" if rising else "Score"
    rows = [(_cutoff(step.cutoff, rising), *_row(step.figures)) for step in steps]
    table = Table(
        "The graph of each vocabulary", (measure, *_HEADER), "l" + "r" * len(_HEADER), rows
    )
    note = f"Each row holds the words of those above it. {_NOTE}"
    return Finding("Vocabulary", headline, [text, Figure(charts, [table], note)])


def _reach(graph: Analysis) -> str:
    if not graph.links:
        return "there is no link"
    mean, diameter = cell(graph.largest.mean_distance), cell(graph.largest.diameter)
    return f"the mean distance is {mean} moves and the diameter is {diameter}"


def _cutoff(score: float | None, rising: bool) -> str:
    if score is None:
        return "Any or none"
    return f"{'≤' if rising else '≥'}\u00a0{score:,}".removesuffix(".0")


def _row(graph: Analysis) -> tuple[str | float | None, ...]:
    largest = graph.largest
    reach = _share(graph), largest.mean_distance, largest.diameter
    return graph.words, graph.links, graph.isolated, largest.words, *reach


def _share(graph: Analysis) -> str:
    return share(graph.largest.words, graph.words)


def _percent(graph: Analysis) -> float:
    return 100 * graph.largest.words / graph.words
