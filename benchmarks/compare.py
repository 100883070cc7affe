"""Time doublets beside the graph libraries. No time is printed until the answers agree."""

import os
import random
import statistics
import subprocess
import sys

import click
import networkx
import peers
from timing import DOUBLETS, agree, analyzed, best_time, finished, header, row, shown

import doublets
from doublets.graph import numbered
from doublets.kernels import COMPILED, cores, kernels

_PYTHON_ANALYSIS = """
import sys, timeit, doublets
graph = doublets.WordGraph(sys.stdin.buffer.read().decode().split())
print(min(timeit.repeat(lambda: doublets.analyze(graph), number=1, repeat=3)))
print(*doublets.analyze(graph).largest.distance_counts.values())
"""


def versus(work: str, ours: float, peer: str, theirs: float) -> None:
    row(work, shown(ours), peer, shown(theirs), f"{theirs / ours:.3g}×")


def all_pairs(graph: doublets.WordGraph, component: peers.Component) -> dict[str, float]:
    expected = doublets.analyze(graph).largest.distance_counts
    header("All pairs", "Time")
    times = {}
    for name, prepare in peers.ALL_PAIRS.items():
        peer = prepare(component)
        times[name], result = best_time(peer.run)
        agree(name, expected, peer.histogram(result))
        row(name, shown(times[name]))
    return times


def analysis(graph: doublets.WordGraph, times: dict[str, float]) -> None:
    fastest = min(times, key=times.__getitem__)
    largest = kernels.components(numbered(graph).groups)[:1]
    whole, figures = best_time(lambda: doublets.analyze(graph))
    expected = [0, *figures.largest.distance_counts.values()]
    sweep, found = best_time(
        lambda: kernels.sweep(numbered(graph).groups, largest, None, cores(), None)
    )
    agree("the sweep", found[0], expected)
    versus("The sweep alone", sweep, f"{fastest}, all pairs", times[fastest])
    versus("`analyze`, every figure", whole, f"{fastest}, all pairs", times[fastest])
    seconds, *counts = subprocess.check_output(
        [sys.executable, "-c", _PYTHON_ANALYSIS],
        input=" ".join(graph).encode(),
        env=os.environ | {"DOUBLETS_KERNELS": "python"},
    ).split()
    agree("the Python kernels", [0, *map(int, counts)], expected)
    versus("`analyze`, Python kernels", float(seconds), "igraph, all pairs", times["igraph"])


def searches(graph: doublets.WordGraph, component: peers.Component) -> None:
    chance = random.Random(1)
    numbers = [
        (a, b) for a, b in (chance.sample(range(len(component.words)), 2) for _ in range(100_000))
    ]
    pairs = [(component.words[a], component.words[b]) for a, b in numbers]
    few, peer = pairs[:2000], peers.as_networkx(component)
    ours, ladders = best_time(lambda: [doublets.solve(graph, a, b) for a, b in few])
    theirs, paths = best_time(
        lambda: [networkx.bidirectional_shortest_path(peer, a, b) for a, b in few]
    )
    agree("solve", [ladder and len(ladder.words) for ladder in ladders], list(map(len, paths)))
    versus("`solve`, a pair", ours / len(few), "NetworkX, bidirectional", theirs / len(few))
    peer = peers.as_networkit(component)
    ours, moves = best_time(lambda: doublets.distances(graph, pairs))
    theirs, expected = best_time(lambda: peers.networkit_distances(peer, numbers))
    agree("distances", moves, expected)
    versus("`distances`, 100,000 pairs", ours, "NetworKit, bidirectional", theirs)


def start_up() -> None:
    commands = [DOUBLETS, "solve", "cold", "warm"], [sys.executable, "-c", "import click"]
    runs = [[finished(command) for command in commands] for _ in range(60)]
    moves = networkx.shortest_path_length(
        peers.as_networkx(peers.largest_component(doublets.load().words(4))), "cold", "warm"
    )
    agree("the command", f"{moves} moves".encode() in runs[0][0].output, True)
    ours, theirs = (statistics.median(pair[side].seconds for pair in runs) for side in (0, 1))
    versus("`doublets solve cold warm`", ours, '`python -c "import click"`', theirs)


def whole_list(path: str, length: int) -> None:
    run, graphs = analyzed("--words", path)
    peer = peers.igraph_all_pairs(peers.largest_component(doublets.load(path).words(length)))
    theirs, result = best_time(peer.run)
    counts = next(g for g in graphs if g["length"] == length)["largest"]["distance_counts"]
    agree(path, {int(d): count for d, count in counts.items()}, peer.histogram(result))
    words = sum(graph["words"] for graph in graphs)
    work = f"`doublets analyze`, {words:,} words, in {run.mebibytes:,.0f} MiB"
    versus(work, run.seconds, f"igraph, length {length} alone", theirs)


@click.command(help=__doc__)
@click.option("--words", metavar="FILE", help="The list to use.  [default: the bundled large tier]")
@click.option("--length", default=5, show_default=True)
@click.option("--whole", metavar="FILE", help="Also analyze every length of a large list.")
def main(words: str | None, length: int, whole: str | None) -> None:
    dictionary = doublets.load(words) if words else doublets.load(tier="large")
    graph = dictionary.graph(length)
    component = peers.largest_component(graph.words)
    print(f"{dictionary.name}: {len(graph):,} words, {len(component.words):,} in one component")
    print(f"{cores()} cores, {'compiled' if COMPILED else 'Python'} kernels")
    times = all_pairs(graph, component)
    header("Work", "Doublets", "Peer", "Peer's time", "Speed-up")
    analysis(graph, times)
    searches(graph, component)
    start_up()
    if whole:
        whole_list(whole, length)


if __name__ == "__main__":
    main()
