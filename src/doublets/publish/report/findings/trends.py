"""Findings that compare graphs: across word lengths, and across vocabularies."""

from collections.abc import Sequence

from doublets.analysis.figures import Analysis
from doublets.analysis.vocabulary import VocabularyStep
from doublets.publish.report.parts import Bar, Columns, Figure, Finding, Point, Table, Trend
from doublets.publish.report.prose import finding
from doublets.publish.report.study import Study
from doublets.publish.report.tallies import count_columns, leaders
from doublets.text import cell, share

_ENOUGH_FOR_A_SHARE = 50  # the words that every length needs, for their shares to be charted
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
        mostly_joined=[length for length, graph in by_length.items() if _is_mostly_joined(graph)],
    )


def _is_mostly_joined(graph: Analysis) -> bool:
    return graph.links > 0 and 2 * graph.largest.words > graph.words


def _length_charts(by_length: dict[int, Analysis]) -> list[Columns]:
    graphs = {str(length): graph for length, graph in by_length.items()}
    # The share of a handful of long words would tower over the lengths that matter.
    if all(graph.words >= _ENOUGH_FOR_A_SHARE for graph in graphs.values()):
        bars = [Bar(length, _percent(graph), _share(graph)) for length, graph in graphs.items()]
        in_largest = Columns("Share in the largest component", "Letters", bars, "%")
    else:
        words = {length: graph.largest.words for length, graph in graphs.items()}
        in_largest = count_columns("Words in the largest component", "Letters", words)
    links = {length: graph.links for length, graph in graphs.items()}
    diameters = {length: graph.largest.diameter for length, graph in graphs.items()}
    return [
        count_columns("Links", "Letters", links),
        in_largest,
        count_columns("Diameter, in moves", "Letters", diameters),
    ]


def across_vocabularies(study: Study, steps: Sequence[VocabularyStep]) -> Finding:
    """How the figures move from the commonest words up to all."""
    graphs = [step.figures for step in steps]
    charts = _vocabulary_charts(graphs)
    scale = study.graph.ratings.scale
    rising = scale is not None and scale.best < scale.worst
    measure = study.dictionary.size_name or ("Rank" if rising else "Score")
    rows = [(_cutoff(step.cutoff, rising), *_row(step.figures)) for step in steps]
    table = Table("The graph of each vocabulary", (measure, *_HEADER), _ALIGN, rows)
    figure = Figure(charts, [table], f"Each row holds the words of those above it. {_NOTE}")
    return finding("vocabulary", figure, first=graphs[0], last=graphs[-1])


def _vocabulary_charts(graphs: Sequence[Analysis]) -> list[Trend]:
    shares = []
    means = []
    diameters = []
    for graph in graphs:
        largest = graph.largest
        shares.append(Point(graph.words, _percent(graph), _share(graph)))
        if largest.mean_distance is not None:
            means.append(Point(graph.words, largest.mean_distance, cell(largest.mean_distance)))
        diameters.append(Point(graph.words, largest.diameter, cell(largest.diameter)))
    axis = "Words, commonest first"
    return [
        Trend("Share in the largest component", axis, shares, "%"),
        Trend("Mean distance, in moves", axis, means),
        Trend("Diameter, in moves", axis, diameters),
    ]


def _cutoff(score: float | None, rising: bool) -> str:
    """Return the scores that a step takes. They are `rising` if a rarer word has a higher one."""
    if score is None:
        return "Any or none"
    sign = "≤" if rising else "≥"
    return f"{sign}\N{NO-BREAK SPACE}{score:,}".removesuffix(".0")


def _row(graph: Analysis) -> tuple[str | float | None, ...]:
    """Return the cells that go under `_HEADER`."""
    return (
        graph.words,
        graph.links,
        graph.isolated,
        graph.largest.words,
        _share(graph),
        graph.largest.mean_distance,
        graph.largest.diameter,
    )


def _share(graph: Analysis) -> str:
    return share(graph.largest.words, graph.words)


def _percent(graph: Analysis) -> float:
    return 100 * graph.largest.words / graph.words
