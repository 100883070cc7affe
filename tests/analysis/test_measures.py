"""Every figure against NetworkX, and the bundled dictionary's own."""

import dataclasses
import statistics

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import chain, cut_off, differing, pairs_by_distance, peer_of, ruled_lists, tally

import doublets
from doublets import WordGraph


def expected_largest(peer, allow):
    moves = pairs_by_distance(peer)
    diameter = nx.diameter(peer)
    farthest = sorted(pair for pair, d in moves.items() if d == diameter)
    detours = [min(d - differing(*pair), 3) for pair, d in moves.items()]
    bridges = sorted(nx.articulation_points(peer))
    cuts = sorted(((word, cut_off(peer, word)) for word in bridges), key=lambda cut: -cut[1])
    return {
        "words": len(peer),
        "links": peer.size(),
        "pairs": len(moves),
        "distance_counts": tally(moves.values()),
        "mean_distance": pytest.approx(statistics.mean(moves.values())) if moves else None,
        "median_distance": statistics.median_low(moves.values()) if moves else None,
        "detour_counts": None
        if allow
        else {k: detours.count(int(k[0])) for k in ("0", "1", "2", "3+")},
        "diameter": diameter,
        "diameter_pair_count": len(farthest),
        "diameter_pairs": tuple(farthest[:100]),
        "radius": nx.radius(peer),
        "centre": tuple(sorted(nx.center(peer))),
        "bridge_words": tuple(bridges),
        "bridge_cuts": tuple(cuts[:10]),
    }


@settings(max_examples=300)
@given(ruled_lists())
def test_every_figure(case):
    words, allow = case
    peer = peer_of(words, allow)
    largest, *others = sorted(
        (tuple(sorted(c)) for c in nx.connected_components(peer)), key=lambda c: (-len(c), c)
    )
    pair, moves = min(
        pairs_by_distance(peer).items(), key=lambda p: (-p[1], p[0]), default=(None, 0)
    )
    assert dataclasses.asdict(doublets.analyze(WordGraph(words[::-1], allow))) == {
        "length": None if "resize" in allow else len(words[0]),
        "words": len(words),
        "links": peer.size(),
        "components": len(others) + 1,
        "isolated": nx.number_of_isolates(peer),
        "links_by_position": None
        if allow
        else tuple(sum(a[i] != b[i] for a, b in peer.edges) for i in range(len(words[0]))),
        "degree_counts": tally(degree for _, degree in peer.degree),
        "hubs": tuple(sorted(peer.degree, key=lambda hub: (-hub[1], hub[0]))[:10]),
        "islands": tuple(island for island in others if len(island) > 1),
        "longest": {"moves": moves, "pair": pair},
        "largest": expected_largest(peer.subgraph(largest).copy(), allow) | {"network": None},
        "network": None,
        "baseline": None,
    }


@given(ruled_lists(), st.data())
def test_one_word(case, data):
    words, allow = case
    word, peer = data.draw(st.sampled_from(words)), peer_of(words, allow)
    graph = WordGraph(words, allow)
    found = doublets.profile(graph, word)
    row = next(row for row in doublets.word_figures(graph) if row.word == word)
    moves = nx.shortest_path_length(peer, word)
    kinds = (*found.neighbours_by_position, *found.neighbours_by_rule.values())
    assert sorted(other for kind in kinds for other in kind) == sorted(peer[word])
    assert row.degree_by_position == tuple(map(len, found.neighbours_by_position))
    assert found.component_words == row.component_words == len(moves)
    assert found.eccentricity == row.eccentricity == max(moves.values())
    assert set(found.farthest) == {w for w in moves if moves[w] == found.eccentricity} - {word}
    assert len(found.cuts_off) == row.cuts_off == cut_off(peer, word)
    assert found.in_largest == (row.component == 1)


def test_a_chain_needs_no_recursion_and_no_small_numbers():
    words = chain(1200)
    largest = doublets.analyze(WordGraph(words)).largest
    assert (largest.diameter, largest.radius) == (1199, 600)
    assert largest.bridge_words == tuple(sorted(words[1:-1]))


def test_one_large_group_costs_no_links():
    figures = doublets.analyze(WordGraph(chr(0x4E00 + i) for i in range(5000)))
    assert figures.links == figures.largest.diameter_pair_count == 5000 * 4999 // 2
    assert len(figures.largest.diameter_pairs) == 100


def test_the_bundled_four_letter_words():
    graph = doublets.load().graph(4)
    figures = doublets.analyze(graph)
    assert (figures.words, figures.links, figures.components, figures.isolated) == (
        2563,
        11636,
        103,
        83,
    )
    assert (figures.largest.words, figures.largest.diameter, figures.largest.radius) == (
        2421,
        19,
        10,
    )
    assert sum(figures.degree_bands.values()) == figures.words
    assert list(map(len, doublets.profile(graph, "care").neighbours_by_position)) == [9, 2, 8, 4]
    assert "11,636" in figures._repr_html_()
