"""Time doublets beside the graph libraries. No time is printed until the answers agree."""

import os
import random
import statistics
import subprocess
import sys
from math import isclose

import click
import networkx
import peers
from timing import DOUBLETS, agree, analyzed, best_time, disagree, finished, header, row, shown

import doublets
from doublets.graph import numbered
from doublets.kernels import COMPILED, cores, kernels

Times = dict[str, float]  # each peer's seconds

_PYTHON_ANALYSIS = """
import sys, timeit, doublets
graph = doublets.WordGraph(sys.stdin.buffer.read().decode().split())
print(min(timeit.repeat(lambda: doublets.analyze(graph), number=1, repeat=3)))
print(*doublets.analyze(graph).largest.distance_counts.values())
"""


def versus(work: str, ours: float, peer: str, theirs: float) -> None:
    row(work, shown(ours), peer, shown(theirs), f"{theirs / ours:.3g}×")


def all_pairs(graph: doublets.WordGraph, component: peers.Component, quick: bool) -> Times:
    expected = doublets.analyze(graph).largest.distance_counts
    times = {}
    for name, prepare in peers.ALL_PAIRS.items():
        if not (quick and name in peers.SLOW):
            peer = prepare(component)
            times[name], result = best_time(peer.run)
            agree(name, expected, peer.histogram(result))
    return times


def betweenness(graph: doublets.WordGraph, component: peers.Component) -> Times:
    ours = {row.word: row.betweenness for row in doublets.centralities(graph)}
    expected = [ours[word] for word in component.words]
    times = {}
    for name, prepare in peers.BETWEENNESS.items():
        times[name], found = best_time(prepare(component))
        if not all(isclose(a, b, abs_tol=1e-9) for a, b in zip(found, expected, strict=True)):
            disagree(name)
    return times


def fastest(times: Times) -> tuple[str, float]:
    return min(times.items(), key=lambda item: item[1])


def afresh(graph: doublets.WordGraph) -> doublets.WordGraph:
    """Return the graph without the components that it kept from the last run."""
    for kept in ("components", "largest_and_islands"):
        vars(numbered(graph)).pop(kept, None)
    return graph


def analysis(graph: doublets.WordGraph, times: Times) -> None:
    peer, theirs = fastest(times)
    groups = numbered(graph).groups
    largest = numbered(graph).components[:1]
    whole, figures = best_time(lambda: doublets.analyze(afresh(graph)))
    sweep, found = best_time(lambda: kernels.sweep(groups, largest, None, cores(), None))
    agree("the sweep", found[0], [0, *figures.largest.distance_counts.values()])
    versus("The sweep alone", sweep, f"{peer}, all pairs", theirs)
    versus("`analyze`, every figure", whole, f"{peer}, all pairs", theirs)


def python_analysis(graph: doublets.WordGraph, times: Times) -> None:
    seconds, *counts = subprocess.check_output(
        [sys.executable, "-c", _PYTHON_ANALYSIS],
        input=" ".join(graph).encode(),
        env=os.environ | {"DOUBLETS_KERNELS": "python"},
    ).split()
    expected = doublets.analyze(graph).largest.distance_counts.values()
    agree("the Python kernels", list(map(int, counts)), list(expected))
    versus("`analyze`, Python kernels", float(seconds), "igraph, all pairs", times["igraph"])


def centrality(graph: doublets.WordGraph, times: Times) -> None:
    peer, theirs = fastest(times)
    ours, _ = best_time(lambda: doublets.centralities(afresh(graph)))
    versus("`centralities`, all three", ours, f"{peer}, betweenness", theirs)


def comparison(new: doublets.WordGraph, pairs: Times, between: Times) -> None:
    """Compare a random nine tenths of the words with them all."""
    old = doublets.WordGraph(random.Random(1).sample(new.words, len(new) * 9 // 10))
    pairs_peer, new_pairs_time = fastest(pairs)
    between_peer, between_time = fastest(between)
    old_pairs = peers.ALL_PAIRS[pairs_peer](peers.largest_component(old.words))
    old_pairs_time, _ = best_time(old_pairs.run)
    pairs_time = old_pairs_time + new_pairs_time
    quick, found = best_time(lambda: doublets.compare(afresh(old), afresh(new), carriers=False))
    whole, _ = best_time(lambda: doublets.compare(afresh(old), afresh(new)))
    agree("compare", list(found.pairs), peers.pair_counts(old.words, new.words))
    versus("`compare`, without carriers", quick, f"{pairs_peer}, all pairs twice", pairs_time)
    versus("`compare`", whole, f"That, and {between_peer}'s betweenness", pairs_time + between_time)


def searches(graph: doublets.WordGraph, component: peers.Component) -> None:
    chance = random.Random(1)
    numbers = []
    for _ in range(100_000):
        start, end = chance.sample(range(len(component.words)), 2)
        numbers.append((start, end))
    # A caller's words come from a file. They equal the graph's strings, but are other objects.
    lines = [f"{component.words[a]} {component.words[b]}" for a, b in numbers]
    pairs = [(start, end) for start, end in map(str.split, lines)]
    few = pairs[:2000]
    peer = peers.as_networkit(component)
    ours, ladders = best_time(lambda: [doublets.solve(graph, a, b) for a, b in few])
    theirs, paths = best_time(lambda: peers.networkit_paths(peer, numbers[: len(few)]))
    words_between_ends = [len(ladder) - 2 if ladder else None for ladder in ladders]
    agree("solve", words_between_ends, list(map(len, paths)))
    versus("`solve`, a pair", ours / len(few), "NetworKit, bidirectional", theirs / len(few))
    ours, moves = best_time(lambda: doublets.distances(graph, pairs))
    theirs, expected = best_time(lambda: peers.networkit_distances(peer, numbers))
    agree("distances", moves, expected)
    versus("`distances`, 100,000 pairs", ours, "NetworKit, bidirectional", theirs)


def start_up() -> None:
    our_runs = []
    their_runs = []
    for _ in range(60):  # by turns, so that a busy moment slows both
        our_runs.append(finished([DOUBLETS, "solve", "cold", "warm"]))
        their_runs.append(finished([sys.executable, "-c", "import click"]))
    peer = peers.as_networkx(peers.largest_component(doublets.load().words(4)))
    moves = networkx.shortest_path_length(peer, "cold", "warm")
    if f"{moves} moves".encode() not in our_runs[0].output:
        disagree("the command")
    ours = statistics.median(run.seconds for run in our_runs)
    theirs = statistics.median(run.seconds for run in their_runs)
    versus("`doublets solve cold warm`", ours, '`python -c "import click"`', theirs)


def whole_list(path: str, length: int, baseline: str | None) -> None:
    runs = []
    earlier_runs = []
    for _ in range(3):  # by turns, as above
        run, graphs = analyzed("--words", path)
        runs.append(run)
        if baseline:
            earlier, expected = analyzed("--words", path, command=baseline)
            agree(path, graphs, expected)
            earlier_runs.append(earlier)
    ours = statistics.median(run.seconds for run in runs)
    memory = max(run.mebibytes for run in runs)
    words = sum(graph["words"] for graph in graphs)
    work = f"`doublets analyze`, {words:,} words, in {memory:,.0f} MiB"
    if baseline:
        versus(work, ours, "The baseline", statistics.median(run.seconds for run in earlier_runs))
        return
    peer = peers.igraph_all_pairs(peers.largest_component(doublets.load(path).words(length)))
    theirs, result = best_time(peer.run)
    graph = next(graph for graph in graphs if graph["length"] == length)
    counts = graph["largest"]["distance_counts"]
    agree(path, {int(d): count for d, count in counts.items()}, peer.histogram(result))
    versus(work, ours, f"igraph, length {length} alone", theirs)


@click.command(help=__doc__)
@click.option("--words", metavar="FILE", help="The list to use.  [default: the bundled large tier]")
@click.option("--length", default=5, show_default=True)
@click.option("--whole", metavar="FILE", help="Also analyze every length of a large list.")
@click.option(
    "--baseline", metavar="COMMAND", help="Time --whole beside another version, and not igraph."
)
@click.option("--quick", is_flag=True, help="Leave out SciPy and NetworkX, the slowest peers.")
def main(
    words: str | None, length: int, whole: str | None, baseline: str | None, quick: bool
) -> None:
    dictionary = doublets.load(words) if words else doublets.load(tier="large")
    graph = dictionary.graph(length)
    component = peers.largest_component(graph.words)
    print(f"{dictionary.name}: {len(graph):,} words, {len(component.words):,} in one component")
    print(f"{cores()} cores, {'compiled' if COMPILED else 'Python'} kernels")
    pairs = all_pairs(graph, component, quick)
    between = betweenness(graph, component)
    header("Peer", "All pairs", "Betweenness")
    for name, seconds in pairs.items():
        row(name, shown(seconds), shown(between[name]) if name in between else "")
    header("Work", "Doublets", "Peer", "Peer's time", "Speed-up")
    analysis(graph, pairs)
    python_analysis(graph, pairs)
    centrality(graph, between)
    comparison(graph, pairs, between)
    searches(graph, component)
    start_up()
    if whole:
        whole_list(whole, length, baseline)


if __name__ == "__main__":
    main()
