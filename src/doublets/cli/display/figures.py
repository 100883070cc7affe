"""An analysis in the terminal."""

from collections.abc import Sequence
from operator import attrgetter

from doublets.analysis.figures import Analysis, Largest
from doublets.cli.display.output import say, say_csv
from doublets.cli.display.tables import bars, graph_heading, heading, show, some, table
from doublets.cli.display.voice import shown
from doublets.text import counted, share

_ROWS = 40  # a longer histogram is seen in ranges


def show_summary(analyses: Sequence[Analysis]) -> None:
    """Print a row for each length."""
    say()
    header = ("length", "words", "links", "isolated", "components", "largest", "mean", "diameter")
    rows = [
        (
            *(a.length, a.words, a.links, a.isolated, a.components),
            *(share(a.largest.words, a.words), a.largest.mean_distance, a.largest.diameter),
        )
        for a in analyses
    ]
    table(rows, "r" * len(header), header)
    say()
    show("The last three are the largest component's share of the words, and its moves.")


def say_rows(analyses: Sequence[Analysis]) -> None:
    """Print each graph's single figures as a row, with an empty cell for one that it lacks."""
    own = ("length", "words", "links", "components", "isolated")
    shared = ("words", "links", "pairs", "mean_distance", "median_distance", "diameter", "radius")
    figures = attrgetter(*own, "longest.moves", *(f"largest.{name}" for name in shared))
    say_csv([*own, "longest", *(f"largest_{name}" for name in shared)], map(figures, analyses))


def show_analysis(analysis: Analysis) -> None:
    """Print every figure of one graph."""
    largest, words = analysis.largest, analysis.words
    graph_heading(analysis.length)
    islands = sum(map(len, analysis.islands))
    rows = [
        ("words", words, ""),
        ("links", analysis.links, f"{2 * analysis.links / words:.2f} for the mean word"),
        ("components", analysis.components, ""),
        ("in the largest", largest.words, share(largest.words, words)),
        (f"on {counted(len(analysis.islands), 'island')}", islands, share(islands, words)),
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
        _show_distances(largest)
        heading("Landmarks")
        table(_landmarks(analysis), "ll")


def _show_distances(largest: Largest) -> None:
    heading(f"Distances, over the {counted(largest.pairs, 'pair')} in the largest component")
    step, counts = -(-largest.diameter // _ROWS), largest.distance_counts
    spans = [range(d, min(d + step, largest.diameter + 1)) for d in range(1, len(counts) + 1, step)]
    rows = {
        f"{s[0]}–{s[-1]}" if len(s) > 1 else str(s[0]): sum(counts[d] for d in s) for s in spans
    }
    bars(rows, ("moves", "pairs"))
    show(f"mean {largest.mean_distance:.2f}, median {largest.median_distance}", indent=2)
    if largest.detour_counts:
        heading("Detours: moves beyond the number of letters that differ")
        bars(largest.detour_counts, ("detour", "pairs"))


def _landmarks(analysis: Analysis) -> list[tuple[str, str]]:
    largest, longest = analysis.largest, analysis.longest
    pairs = ", ".join(some(pair, joint="–") for pair in largest.diameter_pairs[:6])
    more = ", …" if largest.diameter_pair_count > 6 else ""
    rows = [
        (
            "diameter",
            f"{counted(largest.diameter, 'move')}, for "
            f"{counted(largest.diameter_pair_count, 'pair')}: {pairs}{more}",
        ),
        ("radius", counted(largest.radius, "move")),
        ("centre", some(largest.centre, 8)),
        ("hubs", _with_numbers(analysis.hubs)),
        ("bridge words", f"{len(largest.bridge_words):,}"),
    ]
    if largest.bridge_cuts:
        rows.append(("cutting off most", _with_numbers(largest.bridge_cuts)))
    if analysis.islands:
        seen = "; ".join(some(island, 5, " ") for island in analysis.islands[:5])
        rows.append(("islands", seen + ("; …" if len(analysis.islands) > 5 else "")))
    if longest.pair and longest.moves > largest.diameter:
        pair = some(longest.pair, joint="–")
        rows.append(("longest ladder", f"{counted(longest.moves, 'move')}, on an island: {pair}"))
    return rows


def _with_numbers(words: Sequence[tuple[str, int]]) -> str:
    return ", ".join(f"{shown(word)} ({number:,})" for word, number in words)
