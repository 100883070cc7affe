import pickle

import networkx as nx
from hypothesis import given
from support import peer_of, ruled_lists

import doublets


@given(ruled_lists())
def test_the_graph_is_the_one_that_brute_force_finds(case):
    words, allow = case
    graph, peer = doublets.WordGraph(words, allow), peer_of(words, allow)
    assert list(graph.links()) == sorted(tuple(sorted(link)) for link in peer.edges)
    components = (tuple(sorted(each)) for each in nx.connected_components(peer))
    assert graph.components() == sorted(components, key=lambda each: (-len(each), each))
    assert nx.utils.graphs_equal(graph.to_networkx(), peer)
    assert all(graph[word] == sorted(peer[word]) for word in words)


def test_a_graph_shows_nothing_of_the_kernels():
    graph = doublets.load().graph(3)
    doublets.solve(graph, "cat", "dog")
    assert {name for name in dir(graph) if name[0] != "_"} == {
        *("words", "length", "allow", "rule", "ratings", "letters"),
        *("neighbours", "links", "components", "to_networkx"),
    }


def test_a_graph_is_pickled_with_its_ratings_and_letters():
    for dictionary in (doublets.load(), doublets.load({"KIRIK": 9, "KISIK": 1}, language="tr")):
        graph = dictionary.graph(5)
        copy = pickle.loads(pickle.dumps(graph))
        assert (copy.words, copy.letters) == (graph.words, graph.letters)
        assert copy.ratings.costs(copy.words) == graph.ratings.costs(graph.words)
