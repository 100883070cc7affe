"""An analysis in the terminal."""

from collections.abc import Sequence
from math import ceil
from operator import attrgetter

from doublets.analysis.baseline import NETWORK_FIGURES
from doublets.analysis.figures import Analysis, Baseline, Largest, Network
from doublets.analysis.headlines import HEADLINES, figure_at
from doublets.cli.display.output import say, say_csv
from doublets.cli.display.tables import bars, graph_heading, heading, say_title, show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.messages.reasons import Reason
from doublets.rules import Rule
from doublets.text import counted, printable, share

_ROWS = 40  # a longer histogram is shown in ranges
_PAIRS_SHOWN = 6
_ISLANDS_SHOWN = 5

# Each column of the CSV, and the attribute of an analysis that fills it.
_CSV_COLUMNS = {
    "length": "length",
    "words": "words",
    "links": "links",
    "components": "components",
    "isolated": "isolated",
    "longest": "longest.moves",
    "largest_words": "largest.words",
    "largest_links": "largest.links",
    "largest_pairs": "largest.pairs",
    "largest_mean_distance": "largest.mean_distance",
    "largest_median_distance": "largest.median_distance",
    "largest_diameter": "largest.diameter",
    "largest_radius": "largest.radius",
}


def show_analyses(name: str, analyses: Sequence[Analysis], rule: Rule, *, in_full: bool) -> None:
    """Print the figures of a named dictionary. Several lengths have a row each in a table."""
    say_title(name, rule.allow)
    if in_full or len(analyses) == 1:
        for analysis in analyses:
            _show_analysis(analysis, rule.unit)
    else:
        for analysis in analyses:
            if analysis.baseline:
                graph_heading(analysis.length, rule.unit)
                _show_baseline(analysis.baseline)
    if len(analyses) > 1:
        _show_summary(analyses)
        _show_networks([(graph.length, graph.network) for graph in analyses], "length")


def _show_summary(analyses: Sequence[Analysis]) -> None:
    """Print a row for each length."""
    say()
    header = ("length", "words", "links", "isolated", "components", "largest", "mean", "diameter")
    rows = [
        (
            graph.length,
            graph.words,
            graph.links,
            graph.isolated,
            graph.components,
            share(graph.largest.words, graph.words),
            graph.largest.mean_distance,
            graph.largest.diameter,
        )
        for graph in analyses
    ]
    table(rows, "r" * len(header), header)
    say()
    show(VOICE.said(Reason("analyze_summary_key")))


def say_rows(analyses: Sequence[Analysis]) -> None:
    """Print a row of CSV for each graph, with an empty cell for a figure that it lacks."""
    rows = list(map(_csv_cells, analyses))
    say_csv(rows[0], (row.values() for row in rows))


def _csv_cells(analysis: Analysis) -> dict[str, object]:
    cells = {column: attrgetter(place)(analysis) for column, place in _CSV_COLUMNS.items()}
    if analysis.network:
        for place in NETWORK_FIGURES:
            cells[_column(place)] = figure_at(analysis, place)
    if analysis.baseline:
        for place, spread in analysis.baseline.figures.items():
            figures = spread.to_dict()
            for name in ("mean", "sd", "at_least", "at_most"):
                cells[f"baseline_{_column(place)}_{name}"] = figures[name]
    return cells


def _column(place: str) -> str:
    """Return largest_transitivity for the figure at largest.network.transitivity."""
    return place.replace("network.", "").replace(".", "_")


def _show_analysis(analysis: Analysis, unit: str) -> None:
    """Print every figure of one graph."""
    graph_heading(analysis.length, unit)
    largest = analysis.largest
    words = analysis.words
    on_islands = sum(map(len, analysis.islands))
    rows = [
        ("words", words, ""),
        ("links", analysis.links, f"{2 * analysis.links / words:.2f} for the mean word"),
        ("components", analysis.components, ""),
        ("in the largest", largest.words, share(largest.words, words)),
        (f"on {counted(len(analysis.islands), 'island')}", on_islands, share(on_islands, words)),
        ("isolated", analysis.isolated, share(analysis.isolated, words)),
    ]
    table(rows, "lrl")
    if analysis.links_by_position is not None:
        heading("Links by position")
        positions = enumerate(analysis.links_by_position, 1)
        bars({str(position): count for position, count in positions}, ("position", "links"))
    heading("Degree bands")
    bars(analysis.degree_bands, ("links", "words"))
    if largest.pairs:
        _show_distances(largest, unit)
        heading("Landmarks")
        table(_landmarks(analysis), "ll")
    _show_networks([("the graph", analysis.network), ("its largest", largest.network)], "")
    if analysis.baseline:
        _show_baseline(analysis.baseline)


def _show_networks(networks: Sequence[tuple[object, Network | None]], title: str) -> None:
    """Print a row for each named network that was measured."""
    rows = [(name, *map(_figure, vars(each).values())) for name, each in networks if each]
    if rows:
        heading("Clustering and assortativity")
        table(rows, "rrrr", (title, "transitivity", "mean clustering", "assortativity"))


def _show_baseline(baseline: Baseline) -> None:
    heading(f"Beside {counted(baseline.lexicons, 'made-up lexicon')}")
    names = HEADLINES | NETWORK_FIGURES
    rows = [
        (names[place], *map(_figure, vars(spread).values()))
        for place, spread in baseline.figures.items()
    ]
    table(rows, "lrrrrrrr", ("", "real", "mean", "sd", "least", "most", "at least", "at most"))
    show(printable(VOICE.said(Reason("baseline_key", seed=baseline.seed))), indent=2)


def _figure(value: float | None) -> object:
    """Return a fraction to three places, or to one if it is large."""
    if not isinstance(value, float):
        return value
    return f"{value:,.1f}" if abs(value) >= 100 else f"{value:.3f}"


def _show_distances(largest: Largest, unit: str) -> None:
    heading(f"Distances, over the {counted(largest.pairs, 'pair')} in the largest component")
    distances_a_row = ceil(largest.diameter / _ROWS)
    rows = {}
    for first in range(1, largest.diameter + 1, distances_a_row):
        last = min(first + distances_a_row - 1, largest.diameter)
        label = f"{first}–{last}" if last > first else str(first)
        rows[label] = sum(largest.distance_counts[moves] for moves in range(first, last + 1))
    bars(rows, ("moves", "pairs"))
    show(f"mean {largest.mean_distance:.2f}, median {largest.median_distance}", indent=2)
    if largest.detour_counts:
        heading(f"Detours: moves beyond the number of {unit}s that differ")
        bars(largest.detour_counts, ("detour", "pairs"))


def _landmarks(analysis: Analysis) -> list[tuple[str, str]]:
    largest = analysis.largest
    longest = analysis.longest
    rows = [
        ("diameter", _diameter(largest)),
        ("radius", counted(largest.radius, "move")),
        ("centre", some(largest.centre, 8)),
        ("hubs", _with_numbers(analysis.hubs)),
        ("bridge words", f"{len(largest.bridge_words):,}"),
    ]
    if largest.bridge_cuts:
        rows.append(("cutting off most", _with_numbers(largest.bridge_cuts)))
    if analysis.islands:
        islands = [some(island, 5, " ") for island in analysis.islands[:_ISLANDS_SHOWN]]
        if len(analysis.islands) > _ISLANDS_SHOWN:
            islands.append("…")
        rows.append(("islands", "; ".join(islands)))
    if longest.pair and longest.moves > largest.diameter:
        pair = some(longest.pair, joint="–")
        rows.append(("longest ladder", f"{counted(longest.moves, 'move')}, on an island: {pair}"))
    return rows


def _diameter(largest: Largest) -> str:
    pairs = [some(pair, joint="–") for pair in largest.diameter_pairs[:_PAIRS_SHOWN]]
    if largest.diameter_pair_count > _PAIRS_SHOWN:
        pairs.append("…")
    moves = counted(largest.diameter, "move")
    return f"{moves}, for {counted(largest.diameter_pair_count, 'pair')}: {', '.join(pairs)}"


def _with_numbers(words: Sequence[tuple[str, int]]) -> str:
    return ", ".join(f"{shown(word)} ({number:,})" for word, number in words)
