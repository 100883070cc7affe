"""All of CMUdict as one network, from the file to every figure, beside RapidFuzz and igraph.

Usage: python benchmarks/sounds.py [--words FILE] [--full]

Each side has one core, and is timed in CPU seconds. igraph needs many minutes for every distance.
So unless --full is given, it searches from a random sample of words, and that time is scaled up.
"""

import argparse
import random
import re
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import igraph
import numpy
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from timing import agree, analyzed, header, row, shown

import doublets

SAMPLE = 1500  # the words that igraph searches from
CHECKED = 100  # the words of the sample whose mean distances are checked too
ROWS = 2000  # of RapidFuzz's matrix at a time, so that it fits in memory

ENTRY = re.compile(r"^([a-z]+) ([A-Z012 ]+)", re.MULTILINE)  # a plain word's first pronunciation


class Peer(NamedTuple):
    """What the peer has found before it measures distances."""

    largest: Any  # the component, as an igraph.Graph
    figures: dict[str, Any]


def keys_in(path: Path) -> dict[str, str]:
    """Return each word with a character for each of its sounds, read without doublets."""
    codes: dict[str, str] = {}
    keys = {}
    for word, text in ENTRY.findall(path.read_text(encoding="utf-8")):
        sounds = (sound.rstrip("012") for sound in text.split())
        keys[word] = "".join(codes.setdefault(sound, chr(65 + len(codes))) for sound in sounds)
    return keys


def links_among(keys: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the pairs one edit apart. A word is compared only with those that could be."""
    by_length = defaultdict(list)
    for number, key in enumerate(keys):
        by_length[len(key)].append(number)
    for length, numbers in by_length.items():
        for first in range(0, len(numbers), ROWS):
            rows = numbers[first : first + ROWS]
            columns = numbers[first:] + by_length.get(length + 1, [])
            edits = cdist(
                [keys[number] for number in rows],
                [keys[number] for number in columns],
                scorer=Levenshtein.distance,
                score_cutoff=1,
                dtype=numpy.uint8,
            )
            for place in numpy.flatnonzero(edits == 1).tolist():
                down, across = divmod(place, len(columns))
                if down < across:
                    yield rows[down], columns[across]


def network_of(graph: Any) -> dict[str, float]:
    return {
        "transitivity": round(graph.transitivity_undirected(), 6),
        "mean_clustering": round(graph.transitivity_avglocal_undirected(mode="zero"), 6),
        "assortativity": round(graph.assortativity_degree(directed=False), 6),
    }


def peer_figures(path: Path) -> Peer:
    """Return every figure but the distances."""
    keys = keys_in(path)
    links = list(links_among(list(keys.values())))
    graph = igraph.Graph(len(keys), links, vertex_attrs={"name": list(keys)})
    components = graph.connected_components()
    largest = components.giant()
    figures = {
        "words": graph.vcount(),
        "links": graph.ecount(),
        "components": len(components),
        "degree_counts": Counter(map(str, graph.degree())),
        "network": network_of(graph),
        "largest": {
            "words": largest.vcount(),
            "links": largest.ecount(),
            "bridge_words": sorted(largest.vs[largest.articulation_points()]["name"]),
            "network": network_of(largest),
        },
    }
    return Peer(largest, figures)


def check_figures(ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    for name, figure in theirs.items():
        if name == "largest":
            check_figures(ours[name], figure)
        else:
            agree(name, ours[name], figure)


def every_distance(largest: Any, ours: dict[str, Any]) -> float:
    """Return igraph's time for the pairs at each distance, having checked them."""
    began = time.process_time()
    found = largest.path_length_hist(directed=False)
    seconds = time.process_time() - began
    counts = {str(int(low)): count for low, _, count in found.bins()}
    agree("distances", ours["largest"]["distance_counts"], counts)
    return seconds


def sampled_distances(largest: Any, path: Path) -> float:
    """Return igraph's time for one search from every word, scaled from a sample that is checked."""
    sample = random.Random(1).sample(range(largest.vcount()), min(SAMPLE, largest.vcount()))
    began = time.process_time()
    eccentricities = largest.eccentricity(sample)
    seconds = time.process_time() - began

    graph = doublets.load(path, by_sound=True).graph(allow=["resize"])
    figures = {each.word: each for each in doublets.word_figures(graph)}
    ours = [figures[word] for word in largest.vs[sample]["name"]]
    agree("eccentricities", [each.eccentricity for each in ours], eccentricities)
    for each, moves in zip(ours, largest.distances(sample[:CHECKED]), strict=False):
        agree("mean distances", each.mean_distance, mean(filter(None, moves)))
    return float(seconds * largest.vcount() / len(sample))


def seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, help="default: the installed cmudict.dict")
    parser.add_argument("--full", action="store_true", help="let igraph measure every distance")
    options = parser.parse_args()
    # Only the package's data is used. Its code is under the GPL, and is never imported.
    path = options.words or Path(
        str(distribution("cmudict").locate_file("cmudict/data/cmudict.dict"))
    )

    before = seconds_of_children()
    by_sound = ("--by-sound", "--allow", "resize", "--network", "--threads", "1", "--no-config")
    _, (ours,) = analyzed("--words", str(path), *by_sound)
    our_seconds = seconds_of_children() - before

    began = time.process_time()
    peer = peer_figures(path)
    building = time.process_time() - began
    check_figures(ours, peer.figures)
    if options.full:
        searching = every_distance(peer.largest, ours)
        method = "all measured"
    else:
        searching = sampled_distances(peer.largest, path)
        method = f"scaled from {SAMPLE:,} of {peer.largest.vcount():,} searches"

    header(f"{ours['words']:,} words by sound, {ours['links']:,} links", "CPU time")
    row("`doublets analyze`, the whole command", shown(our_seconds))
    row("RapidFuzz and igraph: the links, and all figures but distances", shown(building))
    row(f"igraph: distances, {method}", shown(searching))
    row("Times as fast", f"{(building + searching) / our_seconds:.0f}")


if __name__ == "__main__":
    main()
