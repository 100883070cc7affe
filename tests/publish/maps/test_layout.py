"""The map's dots and links, against NetworkX."""

import hashlib
import re
from itertools import combinations
from math import dist
from statistics import correlation

import networkx as nx
import pytest
from hypothesis import given, settings
from support import chain, peer_of, ruled_lists

import doublets
from doublets.publish.maps import word_map
from doublets.publish.maps.paths import dots_path, links_path


@pytest.fixture(scope="module")
def four():
    return doublets.load().graph(4)


def pieces(found):
    """Return the dots of each piece of land, and each isolated one."""
    drawn = nx.empty_graph(len(found.dots))
    drawn.add_edges_from(found.links)
    return list(nx.connected_components(drawn))


def strokes(path):
    """Yield the two ends of each line in a path of relative moves."""
    x = y = 0
    for command, text in re.findall(r"([mh])([^mh]+)", path):
        numbers = [int(number) for number in re.findall(r"-?\d+", text)]
        if command == "h":
            numbers.append(0)  # a level line has no step down
        for place, (dx, dy) in enumerate(zip(numbers[::2], numbers[1::2], strict=True)):
            if place or command == "h":
                yield (x, y), (x + dx, y + dy)
            x, y = x + dx, y + dy


@settings(max_examples=40)
@given(ruled_lists())
def test_each_word_has_its_own_spot_and_each_component_its_own_land(case):
    words, allow = case
    found, peer = word_map(doublets.WordGraph(words, allow)), peer_of(words, allow)
    word_at = dict(zip(found.dot_of, words, strict=True))
    assert len(set(found.dots)) == len(word_at) == len(words)
    assert all(peer.has_edge(word_at[a], word_at[b]) for a, b in found.links)
    lands = {frozenset(map(word_at.get, piece)) for piece in pieces(found)}
    assert lands == set(map(frozenset, nx.connected_components(peer)))
    assert {word_at[dot] for dot in range(found.land, len(words))} == set(nx.isolates(peer))
    assert found.mainland == (max(map(len, lands)) if peer.size() else 0)
    for x, y in found.dots:
        assert dist((2 * x / found.width, 2 * y / found.height), (1, 1)) < 1
    for one, other in combinations(pieces(found), 2):
        assert min(dist(found.dots[a], found.dots[b]) for a in one for b in other) > 5


def test_words_that_are_few_moves_apart_lie_near_each_other(four):
    found = word_map(four)
    spots = {
        w: found.dots[d] for w, d in zip(four, found.dot_of, strict=True) if d < found.mainland
    }
    pairs = list(combinations(list(spots)[::20], 2))
    on_paper = [dist(spots[a], spots[b]) for a, b in pairs]
    assert correlation(on_paper, doublets.distances(four, pairs)) > 0.6


def test_a_summary_keeps_each_kinds_share_and_the_mainland_whole(four):
    found, figures = word_map(four, most_words=1000), doublets.analyze(four)
    step = found.words_to_a_dot
    assert 400 < len(found.dots) <= 500
    assert abs(found.mainland - figures.largest.words / step) <= 1
    assert abs(len(found.dots) - found.land - figures.isolated / step) <= 1
    assert set(range(found.mainland)) in pieces(found)
    assert sum(0 <= dot < found.mainland for dot in found.dot_of) == figures.largest.words


def test_the_paths_draw_every_dot_and_link_once():
    found = word_map(doublets.load().graph(3))
    runs = strokes(dots_path(found.dots))
    assert sorted((x, y) for (a, y), (b, _) in runs for x in range(a, b, 4)) == sorted(found.dots)
    lines = sorted(map(sorted, strokes(links_path(found.dots, found.links))))
    assert lines == sorted(sorted((found.dots[a], found.dots[b])) for a, b in found.links)


def test_a_map_is_the_same_on_every_machine():
    # The forces are chaotic, so one bit rounded differently anywhere would move most of the dots.
    words = [
        f"{a}{b}{c}"
        for a in "abcdefg"
        for b in "abcdefg"
        for c in "abcdefg"
        if ord(a) * ord(b) * ord(c) % 11 < 4
    ]
    maps = [word_map(doublets.WordGraph(each)) for each in (words, chain(40))]
    assert hashlib.sha256(repr(maps).encode()).hexdigest()[:16] == "b7325da51bbf489f"
