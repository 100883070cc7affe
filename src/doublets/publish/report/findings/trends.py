"""Findings that compare graphs: across word lengths, and across vocabularies."""

from collections.abc import Callable, Sequence

from doublets.analysis.figures import Analysis
from doublets.analysis.vocabulary import VocabularyStep
from doublets.publish.report.parts import Bar, Columns, Figure, Finding, Point, Table, Trend
from doublets.publish.report.prose import finding
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import count_columns, leaders
from doublets.text import cell, share

_ENOUGH_FOR_A_SHARE = 50  # words
_HEADER = ("Words", "Links", "Isolated", "Largest", "Share", "Mean", "Diameter")
_ALIGN = "l" + "r" * len(_HEADER)
_NOTE = (
    "Largest is the number of words in the largest component. The share, the mean distance and "
    "the diameter are of that component."
)


def across_lengths(graphs: Sequence[Analysis], told: int) -> Finding:
    """The figures of each length, of which `told` have a chapter."""
    by_length = {graph.length or 0: graph for graph in graphs}
    charts = _length_charts(by_length) if any(graph.links for graph in graphs) else []
    rows = [(length, *_row(graph)) for length, graph in by_length.items()]
    table = Table("The graph of each length", ("Letters", *_HEADER), _ALIGN, rows)
    return finding(
        "lengths",
        Figure(charts, [table], _NOTE),
        graphs=by_length,
        told=told,
        richest=leaders({length: graph.links for length, graph in by_length.items()}),
        widest=leaders({length: graph.largest.diameter for length, graph in by_length.items()}),
        whole=[n for n, g in by_length.items() if g.links and 2 * g.largest.words > g.words],
    )


def _length_charts(by_length: dict[int, Analysis]) -> list[Columns]:
    def counts(title: str, figure: Callable[[Analysis], int]) -> Columns:
        return count_columns(title, "Letters", {str(n): figure(g) for n, g in by_length.items()})

    held = counts("Words in the largest component", lambda graph: graph.largest.words)
    # The share of a handful of long words would tower over the lengths that matter.
    if all(graph.words >= _ENOUGH_FOR_A_SHARE for graph in by_length.values()):
        bars = [Bar(str(length), _percent(g), _share(g)) for length, g in by_length.items()]
        held = Columns("Share in the largest component", "Letters", bars, "%")
    diameters = counts("Diameter, in moves", lambda graph: graph.largest.diameter)
    return [counts("Links", lambda graph: graph.links), held, diameters]


def across_vocabularies(study: Study, steps: Sequence[VocabularyStep]) -> Finding:
    """How the figures move from the commonest words up to all."""
    graphs = [step.figures for step in steps]

    def trend(title: str, figure: Callable[[Analysis], float | None], unit: str = "") -> Trend:
        values = [(graph, y) for graph in graphs if (y := figure(graph)) is not None]
        points = [Point(g.words, y, _share(g) if unit else cell(y)) for g, y in values]
        return Trend(title, "Words, commonest first", points, unit)

    charts = [
        trend("Share in the largest component", _percent, "%"),
        trend("Mean distance, in moves", lambda graph: graph.largest.mean_distance),
        trend("Diameter, in moves", lambda graph: graph.largest.diameter),
    ]
    scale = study.graph.ratings.scale
    rising = scale is not None and scale.best < scale.worst
    measure = "Rank" if rising else "Score"
    if study.dictionary.tier or study.dictionary.everyday:  # rated by the bundled sizes
        measure = "SCOWL size" if study.dictionary.is_english else "Size"
    rows = [(_cutoff(step.cutoff, rising), *_row(step.figures)) for step in steps]
    table = Table("The graph of each vocabulary", (measure, *_HEADER), _ALIGN, rows)
    figure = Figure(charts, [table], f"Each row holds the words of those above it. {_NOTE}")
    return finding("vocabulary", figure, first=graphs[0], last=graphs[-1])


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
