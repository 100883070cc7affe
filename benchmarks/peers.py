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

Betweenness = Callable[[], list[float]]

# NetworKit's searches take this as their fourth argument: whether to keep the path.
_WITH_PATH, _WITHOUT_PATH = True, False


class Component(NamedTuple):
    """Words and their links, found without doublets."""

    words: list[str]
    links: list[tuple[int, int]]


class AllPairs(NamedTuple):
    """Only `run` is timed. `histogram` turns its result into the pairs at each distance."""

    run: Callable[[], Any]
    histogram: Callable[[Any], dict[int, int]]


def whole_graph(words: Sequence[str]) -> Component:
    matches = defaultdict(list)
    for number, word in enumerate(words):
        for i in range(len(word)):
            matches[word[:i], word[i + 1 :]].append(number)
    links = [pair for members in matches.values() for pair in combinations(members, 2)]
    return Component(list(words), links)


def largest_component(words: Sequence[str]) -> Component:
    graph = igraph.Graph(len(words), whole_graph(words).links, vertex_attrs={"name": list(words)})
    largest = graph.connected_components().giant()
    return Component(largest.vs["name"], largest.get_edgelist())


def as_igraph(component: Component) -> Any:
    return igraph.Graph(len(component.words), component.links)


def as_rustworkx(component: Component) -> Any:
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(component.words)
    graph.extend_from_edge_list(component.links)
    return graph


def as_networkit(component: Component) -> Any:
    graph = networkit.Graph(len(component.words))
    for link in component.links:
        graph.addEdge(*link)
    return graph


def as_networkx(component: Component) -> Any:
    return networkx.Graph((component.words[a], component.words[b]) for a, b in component.links)


def igraph_all_pairs(component: Component) -> AllPairs:
    graph = as_igraph(component)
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
    graph = as_rustworkx(component)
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
    return [int(search(graph, a, b, _WITHOUT_PATH).run().getDistance()) for a, b in pairs]


def networkit_paths(graph: Any, pairs: Sequence[tuple[int, int]]) -> list[list[int]]:
    """Return the words between each pair's ends."""
    search = networkit.distance.BidirectionalBFS
    return [search(graph, a, b, _WITH_PATH).run().getPath() for a, b in pairs]


def rustworkx_betweenness(component: Component) -> Betweenness:
    graph = as_rustworkx(component)
    return lambda: list(rustworkx.betweenness_centrality(graph, normalized=False).values())


def igraph_betweenness(component: Component) -> Betweenness:
    graph = as_igraph(component)
    return lambda: graph.betweenness(directed=False)


def networkit_betweenness(component: Component) -> Betweenness:
    graph = as_networkit(component)
    # It counts each pair from both ends.
    return lambda: [n / 2 for n in networkit.centrality.Betweenness(graph).run().scores()]


def pair_counts(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """Return the shared pairs that are shorter, longer, same, joined and parted, from matrices."""
    shared = set(old) & set(new)

    def matrix(words: Sequence[str]) -> Any:
        places = [number for number, word in enumerate(words) if word in shared]
        distances = rustworkx.distance_matrix(as_rustworkx(whole_graph(words)))
        return distances.astype(numpy.int16)[numpy.ix_(places, places)]  # 0 for no ladder

    before, after = matrix(old), matrix(new)
    in_both = (before > 0) & (after > 0)
    shorter = in_both & (after < before)
    longer = in_both & (after > before)
    same = in_both & (after == before)
    joined = (after > 0) & ~in_both
    parted = (before > 0) & ~in_both
    # A matrix holds each pair twice.
    return [int(pairs.sum()) // 2 for pairs in (shorter, longer, same, joined, parted)]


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
SLOW = ("SciPy", "NetworkX")
BETWEENNESS = {
    "rustworkx": rustworkx_betweenness,
    "igraph": igraph_betweenness,
    "NetworKit": networkit_betweenness,
}
