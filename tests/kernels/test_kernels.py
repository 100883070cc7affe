"""Both sets of kernels against NetworkX, and against each other where NetworkX would be slow."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from itertools import combinations, product
from math import comb

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import chain, cut_off, differing, pairs_by_distance, peer_of, strings, word_lists

from doublets.kernels import plain
from doublets.kernels.plain.sea import Piece


@pytest.fixture(scope="module", params=["plain", "_native"])
def kernels(request):
    return pytest.importorskip(f"doublets.kernels.{request.param}")


@pytest.fixture(scope="module")
def native():
    return pytest.importorskip("doublets.kernels._native")


def numbered(words):
    return nx.relabel_nodes(peer_of(words), {word: n for n, word in enumerate(words)})


def swept(kernels, words, threads=2):
    groups, _ = kernels.pattern_groups(words)
    return kernels.sweep(groups, kernels.components(groups), words, threads, None)


@given(word_lists(["resize"]))
def test_patterns_link_words_that_differ_in_one_letter(kernels, words):
    groups, by_position = kernels.pattern_groups(words)
    peer = numbered(words)
    assert [groups.neighbours(n) for n in peer] == [sorted(peer[n]) for n in peer]
    assert kernels.degrees(groups) == [peer.degree(n) for n in peer]
    assert kernels.degree_counts(groups) == nx.degree_histogram(peer)
    assert kernels.hubs(groups, 3) == sorted(peer.degree, key=lambda hub: (-hub[1], hub[0]))[:3]
    changed = [
        [x != y for x, y in zip(words[a], words[b], strict=True)].index(True) for a, b in peer.edges
    ]
    assert by_position == [changed.count(p) for p in range(max(map(len, words)))]


@given(word_lists())
def test_components_and_bridge_words(kernels, words):
    groups, peer = kernels.pattern_groups(words)[0], numbered(words)
    expected = sorted(sorted(c) for c in nx.connected_components(peer) if len(c) > 1)
    assert kernels.components(groups) == sorted(expected, key=len, reverse=True)
    assert sorted(kernels.components(groups, least=4)) == [c for c in expected if len(c) >= 4]
    largest, *islands = sorted(expected, key=len, reverse=True) or [[]]
    spelt = tuple(tuple(words[n] for n in island) for island in islands)
    assert kernels.largest_and_islands(groups, tuple(words)) == (largest, spelt)
    cuts = [(word, cut_off(peer, word)) for word in sorted(nx.articulation_points(peer))]
    assert kernels.bridge_cuts(groups, [component[-1] for component in expected]) == cuts


@given(word_lists())
def test_sweep(kernels, words):
    pairs, detours, eccentricities, totals = swept(kernels, words)
    peer = peer_of(words)
    moves = pairs_by_distance(peer)
    assert {d: n for d, n in enumerate(pairs) if d} == Counter(moves.values())
    found = Counter(d - differing(*pair) for pair, d in moves.items())
    assert detours == [found[0], found[1], found[2]]
    rows = [nx.shortest_path_length(peer, word).values() for word in words]
    assert (eccentricities, totals) == (list(map(max, rows)), list(map(sum, rows)))


@given(word_lists(), st.data())
def test_searches(kernels, words, data):
    some = st.integers(0, len(words) - 1)
    starts, end, avoid = data.draw(
        st.tuples(st.lists(some, max_size=3), some, st.lists(some, max_size=2))
    )
    cost_of_each = st.lists(st.integers(0, 2), min_size=len(words), max_size=len(words))
    costs = [data.draw(cost_of_each), data.draw(cost_of_each)]
    groups, peer = kernels.pattern_groups(words)[0], numbered(words)
    peer.add_node("source")
    peer.add_edges_from(("source", start) for start in starts)
    peer.remove_nodes_from(avoid)
    moves = nx.shortest_path_length(peer, "source")
    assert kernels.distances_from(groups, starts, avoid) == [
        moves.get(n, 0) - 1 for n in range(len(words))
    ]
    paths = (
        [path[1:] for path in nx.all_shortest_paths(peer, "source", end)] if end in moves else []
    )
    layers = [sorted(set(rung)) for rung in zip(*paths, strict=True)]
    assert kernels.shortest_layers(groups, starts, end, avoid) == layers
    best = min(paths, key=lambda p: (*(sum(cost[n] for n in p) for cost in costs), p), default=[])
    assert kernels.best_ladder(groups, kernels.Costs(*costs), starts, end, avoid) == best


@given(word_lists(), st.data())
def test_the_solver_spells_the_first_shortest_ladder(kernels, words, data):
    start, end = data.draw(st.tuples(st.sampled_from(words), st.sampled_from(words)))
    groups, peer = kernels.pattern_groups(words)[0], peer_of(words)
    costs = kernels.Costs([0] * len(words), [0] * len(words))
    numbers = {word: number for number, word in enumerate(words)}
    solver = kernels.Solver(groups, costs, tuple(words), numbers)
    ladders = nx.all_shortest_paths(peer, start, end) if nx.has_path(peer, start, end) else [()]
    assert solver.ladder(start, end) == tuple(min(ladders))
    for unlisted in ("?", None, [start]):
        assert solver.ladder(unlisted, end) is solver.ladder(start, unlisted) is None


@given(word_lists(), st.data())
def test_words_that_a_larger_graph_brings_no_nearer(kernels, words, data):
    start = data.draw(st.sampled_from(words))
    some = sorted(data.draw(st.sets(st.sampled_from(words))))
    numbers = [words.index(word) for word in some]
    groups, larger = (kernels.pattern_groups(each)[0] for each in (some, words))
    subgraph = kernels.Subgraph(groups, tuple(some), larger, numbers)
    neighbours = [n for n, word in enumerate(some) if differing(word, start) == 1]
    own_start = ([some.index(start)], 0) if start in some else (neighbours, 1)
    in_larger = nx.shortest_path_length(peer_of(words), start)
    own = nx.shortest_path_length(peer_of(sorted({*some, start})), start)
    expected = [(word, moves) for word, moves in own.items() if 0 < moves == in_larger[word]]
    found = subgraph.equally_far(own_start, ([words.index(start)], 0))
    assert list(found.items()) == sorted(expected)


def test_searches_stay_right_when_the_twin_runs_out_of_marks(native):
    # Each search uses up a mark for each word, and there are 2**32 of them.
    groups = native.Groups(2**20, [[0, 1], [1, 2]])
    found = [native.shortest_layers(groups, [0], 2, ()) for _ in range(2**13)]
    assert found == [[[0], [1], [2]]] * 2**13


@given(word_lists())
def test_pair_distances(kernels, words):
    moves = dict(nx.all_pairs_shortest_path_length(numbered(words)))
    pairs = list(product(range(-1, len(words)), repeat=2))
    groups, numbers = kernels.pattern_groups(words)[0], {n: n for n in moves}
    found = kernels.pair_distances(groups, numbers, pairs, 2)
    assert found == [moves.get(a, {}).get(b, -1) for a, b in pairs]


@pytest.mark.parametrize("size", [2, 63, 64, 65, 300, 511, 512, 513, 1025])
def test_a_chain_has_its_closed_form(native, size):
    pairs, _, eccentricities, _ = swept(native, sorted(chain(size)))
    assert pairs == [0, *range(size - 1, 0, -1)]
    assert sorted(eccentricities) == sorted(max(i, size - 1 - i) for i in range(size))


@pytest.mark.parametrize(("alphabet", "length"), [("ab", 11), ("abcdefg", 5)])
def test_every_string_has_its_closed_form(native, alphabet, length):
    words = strings(alphabet, length)
    pairs, detours, _, _ = swept(native, words)
    each = [comb(length, d) * (len(alphabet) - 1) ** d for d in range(1, length + 1)]
    assert pairs == [0, *(len(words) * n // 2 for n in each)]
    assert detours == [comb(len(words), 2), 0, 0]


@pytest.mark.parametrize(("size", "threads"), [(511, 1), (513, 2), (1025, 3), (1700, 8), (4200, 2)])
def test_twins_agree_across_batches(native, size, threads):
    chance = random.Random(size)
    words = sorted(chance.sample(strings("abcd", 7), size))
    assert swept(native, words, threads) == swept(plain, words)
    pairs = [chance.choices(words, k=2) for _ in range(4 * size)]
    groups, numbers = plain.pattern_groups(words)[0], {word: n for n, word in enumerate(words)}
    found = native.pair_distances(native.pattern_groups(words)[0], numbers, pairs, threads)
    assert found[:300] == plain.pair_distances(groups, numbers, pairs[:300], 1)


def test_twins_agree_on_detours_of_long_words(native):
    chance = random.Random(1)
    walk = ["a" * 24]
    for step in range(300):
        at = step * 5 % 24 if step % 9 else chance.randrange(24)
        walk.append(walk[-1][:at] + chr(98 + step // 20) + walk[-1][at + 1 :])
    words = sorted(set(walk))
    assert swept(native, words) == swept(plain, words)


def test_the_python_sweep_across_batches(monkeypatch):
    words = sorted(random.Random(2).sample(strings("abc", 5), 90))
    whole = swept(plain, words)
    monkeypatch.setattr(import_module("doublets.kernels.plain.sweep"), "BATCH", 7)
    assert swept(plain, words) == whole


def test_progress_can_stop_a_sweep(kernels):
    def interrupt(share):
        raise KeyboardInterrupt

    groups, _ = kernels.pattern_groups(strings("abcd", 6))
    with pytest.raises(KeyboardInterrupt):
        kernels.sweep(groups, kernels.components(groups), None, 2, interrupt)


def test_threads_share_one_graph(native):
    words = sorted(random.Random(3).sample(strings("abcd", 6), 900))
    groups, costs = native.pattern_groups(words)[0], native.Costs([0] * 900, range(900))

    def ladders(start):
        return [native.best_ladder(groups, costs, [start], end, ()) for end in range(900)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ladders, range(12))) == list(map(ladders, range(12)))


def test_the_twins_refuse_a_word_that_is_not_there(native):
    groups = native.Groups(2, [[0, 1]])
    for call in (
        lambda: groups.of(2),
        lambda: groups.members(-1),
        lambda: native.Groups(2, [[0, 2]]),
        lambda: native.largest_and_islands(native.Groups(4, [[0, 1], [2, 3]]), ("a", "b")),
        lambda: native.shortest_layers(groups, [0], 2, []),
        lambda: native.sweep(groups, [[5]], None, 1, None),
        lambda: native.betweenness(groups, [[5]], 1, None),
        lambda: native.shifts(groups, [0], groups, [2], 1, None),
        lambda: native.pair_distances(groups, {"a": 2}, [("a", "a")], 1),
    ):
        with pytest.raises(IndexError):
            call()


@pytest.mark.parametrize(("words", "component"), [(["ab", "a"], [0, 1]), (["ab", "ac"], [0])])
def test_the_twin_refuses_detours_that_it_cannot_spell(native, words, component):
    with pytest.raises(ValueError, match="one length"):
        native.sweep(native.Groups(2, [[0, 1]]), [component], words, 1, None)


def thicket(seed, size):
    """Return the groups of a sparse graph with long arms, cycles, islands and some large groups."""
    chance = random.Random(seed)
    groups = []
    peer = nx.empty_graph(size)
    for word in range(1, size):
        near = range(max(0, word - chance.choice([1, 1, 1, 3, 12, 60])), word)
        wanted = chance.choices([0, 1, 2, 6], [1, 150, 8, 3])[0]
        new_groups = [[word, *chance.sample(near, min(wanted, len(near)))]]
        far = chance.randrange(word)
        if chance.random() < 0.01:
            new_groups.append([word, far])
        for members in new_groups:
            links = list(combinations(members, 2))
            if links and not any(peer.has_edge(*link) for link in links):
                groups.append(members)
                peer.add_edges_from(links)
    return groups


@pytest.mark.parametrize("seed", range(4))
def test_twins_agree_where_sources_arrive_far_apart(native, seed):
    size, chance = 1500, random.Random(seed)
    ours, theirs = (kind.Groups(size, thicket(seed, size)) for kind in (native, plain))
    components = plain.components(theirs)
    assert native.sweep(ours, components, None, 2, None) == plain.sweep(
        theirs, components, None, 1, None
    )
    starts = chance.sample(range(size), 12)
    pairs, numbers = list(product(starts, range(size))), {n: n for n in range(size)}
    expected = [moves for start in starts for moves in plain.distances_from(theirs, [start], ())]
    assert native.pair_distances(ours, numbers, pairs, 2) == expected


@given(word_lists())
def test_betweenness(kernels, words):
    groups, peer = kernels.pattern_groups(words)[0], numbered(words)
    expected = nx.betweenness_centrality(peer, normalized=False)
    found = kernels.betweenness(groups, kernels.components(groups), 2, None)
    assert found == pytest.approx([expected[n] for n in peer], abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_twins_agree_on_betweenness_and_triangles(native, seed):
    ours, theirs = (kind.Groups(350, thicket(seed, 350)) for kind in (native, plain))
    components = plain.components(theirs)
    first, *others = (native.betweenness(ours, components, n, None) for n in (1, 2, 5))
    assert others == [first, first]
    assert first == pytest.approx(plain.betweenness(theirs, components, 1, None), abs=1e-8)
    assert native.triangles(ours) == plain.triangles(theirs)
    assert native.neighbour_degrees(ours) == plain.neighbour_degrees(theirs)


@pytest.mark.parametrize(("size", "threads"), [(40, 1), (513, 2), (1300, 3)])
def test_twins_agree_on_shifts(native, size, threads, monkeypatch):
    monkeypatch.setattr(import_module("doublets.kernels.plain.shifts"), "BATCH", 700)
    chance = random.Random(size)
    groups = thicket(size, size)
    old = [members for members in groups if chance.random() < 0.99]
    new = [members for members in groups if chance.random() < 0.99]
    shared = sorted(chance.sample(range(size), size * 9 // 10))
    ours, theirs = (
        kind.shifts(kind.Groups(size, old), shared, kind.Groups(size, new), shared, threads, None)
        for kind in (native, plain)
    )
    assert ours == theirs


@pytest.mark.parametrize("kernel", ["betweenness", "shifts"])
def test_progress_can_stop_other_long_work(kernels, kernel):
    def interrupt(share):
        raise KeyboardInterrupt

    groups, _ = kernels.pattern_groups(strings("abcd", 5))
    words = range(groups.size)
    arguments = (groups, [words]) if kernel == "betweenness" else (groups, words, groups, words)
    with pytest.raises(KeyboardInterrupt):
        getattr(kernels, kernel)(*arguments, 2, interrupt)


@pytest.mark.parametrize("rule", ["resize", "anagram"])
@given(word_lists(["resize"]))
def test_further_moves_are_added_to_the_patterns(kernels, rule, words):
    add = {"resize": kernels.with_resizes, "anagram": kernels.with_anagrams}[rule]
    groups = add(kernels.pattern_groups(words)[0], words)
    peer = peer_of(words, [rule])
    found = [[words[other] for other in groups.neighbours(n)] for n in range(len(words))]
    assert found == [sorted(peer[word]) for word in words]


@pytest.mark.parametrize("size", [2, 3, 4, 7, 12, 24, 25, 150])
def test_the_twin_places_words_just_where_python_does(native, size):
    chance = random.Random(size)
    for extra in (0, 1, size):
        groups = [[chance.randrange(word), word] for word in range(1, size)]
        groups += [sorted(chance.sample(range(size), min(size, 3))) for _ in range(extra)]
        expected = plain.positions(plain.Groups(size, groups))
        assert native.positions(native.Groups(size, groups)) == expected


@pytest.mark.parametrize("radius", [1.0, 30.5])
def test_the_twin_scatters_land_just_where_python_does(native, radius):
    water = [(x, y) for x in range(-6, 7) for y in range(-6, 7)]
    island = Piece([(0, 0), (4, 0), (-2, 3)], [(0, 0), (4, 0)], water, copies=20)
    question = (radius, island, (4, 0), [island, Piece([(0, 0)], [(0, 0)], [(0, 0)], copies=300)])
    assert native.scatter(*question) == plain.scatter(*question)


@pytest.mark.parametrize(("size", "groups"), [(0, []), (3, [[0, 1]]), (2, [[0, 1], [1]])])
def test_the_twin_refuses_to_place_words_with_no_links(native, size, groups):
    with pytest.raises(ValueError, match="needs"):
        native.positions(native.Groups(size, groups))
