"""The graph libraries that we are timed against, each given a ready graph and its fastest call."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import igraph
import networkit
import networkx
import numpy
import rustworkx
import scipy.sparse


class Component(NamedTuple):
    """The largest component, found without doublets."""

    words: list[str]
    links: list[tuple[int, int]]


class AllPairs(NamedTuple):
    """Only `run` is timed. `histogram` turns its result into the pairs at each distance."""

    run: Callable[[], Any]
    histogram: Callable[[Any], dict[int, int]]


def largest_component(words: Sequence[str]) -> Component:
    matches = defaultdict(list)
    for number, word in enumerate(words):
        for i in range(len(word)):
            matches[word[:i], word[i + 1 :]].append(number)
    links = [pair for members in matches.values() for pair in combinations(members, 2)]
    graph = igraph.Graph(len(words), links, vertex_attrs={"name": list(words)})
    largest = graph.connected_components().giant()
    return Component(largest.vs["name"], largest.get_edgelist())


def as_networkit(component: Component) -> Any:
    graph = networkit.Graph(len(component.words))
    for link in component.links:
        graph.addEdge(*link)
    return graph


def as_networkx(component: Component) -> Any:
    return networkx.Graph((component.words[a], component.words[b]) for a, b in component.links)


def igraph_all_pairs(component: Component) -> AllPairs:
    graph = igraph.Graph(len(component.words), component.links)
    return AllPairs(
        lambda: graph.path_length_hist(directed=False),
        lambda found: {int(low): count for low, _, count in found.bins()},
    )


def networkit_all_pairs(component: Component) -> AllPairs:
    graph = as_networkit(component)
    return AllPairs(
        lambda: networkit.distance.APSP(graph).run(),
        lambda found: _of_matrix(found.getDistances(asarray=True)),
    )


def rustworkx_all_pairs(component: Component) -> AllPairs:
    graph = rustworkx.PyGraph()
    graph.extend_from_edge_list(component.links)
    return AllPairs(lambda: rustworkx.distance_matrix(graph), _of_matrix)


def scipy_all_pairs(component: Component) -> AllPairs:
    matrix = scipy.sparse.csr_matrix(
        networkx.to_scipy_sparse_array(as_networkx(component), dtype=float)
    )
    # The matrix is symmetric already, so saying that it is directed saves SciPy a transpose.
    search = scipy.sparse.csgraph.dijkstra
    return AllPairs(lambda: search(matrix, directed=True, unweighted=True), _of_matrix)


def networkx_all_pairs(component: Component) -> AllPairs:
    graph = as_networkx(component)

    def run() -> Counter[int]:
        counts: Counter[int] = Counter()
        for _, distances in networkx.all_pairs_shortest_path_length(graph):
            counts.update(distances.values())
        return counts

    return AllPairs(run, lambda counts: {d: count // 2 for d, count in counts.items() if d})


def networkit_distances(graph: Any, pairs: Sequence[tuple[int, int]]) -> list[int]:
    search = networkit.distance.BidirectionalBFS
    return [int(search(graph, start, end, False).run().getDistance()) for start, end in pairs]


def _of_matrix(distances: Any) -> dict[int, int]:
    counts = numpy.bincount(numpy.asarray(distances).astype(numpy.int32).ravel())
    return {d: int(count) // 2 for d, count in enumerate(counts) if d}


ALL_PAIRS = {
    "NetworKit": networkit_all_pairs,
    "rustworkx": rustworkx_all_pairs,
    "igraph": igraph_all_pairs,
    "SciPy": scipy_all_pairs,
    "NetworkX": networkx_all_pairs,
}
