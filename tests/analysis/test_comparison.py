"""Comparisons against every pair by NetworkX, and the command."""

import json
import random
from collections import Counter
from itertools import combinations, pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import pairs_by_distance, peer_of, ruled_lists, run, tally

import doublets
from doublets import InputError, WordGraph, compare

OLD = "cat cot dot dog dug bug bag ox ax"
NEW = "cat cot dot dog dug bug bag bat cold cord"


def fate(before, after):
    """Return what became of a pair, from its moves in each graph: None if it has no ladder."""
    if before is None and after is None:
        return None
    if before is None:
        return "joined"
    if after is None:
        return "parted"
    if after == before:
        return "same"
    return "shorter" if after < before else "longer"


@given(ruled_lists(most=50), st.integers(0, 1000))
def test_every_figure_agrees_with_brute_force(ruled, seed):
    words, allow = ruled
    chance = random.Random(seed)
    old = {word for word in words if chance.random() < 0.8}
    new = {word for word in words if chance.random() < 0.8}
    found = compare(WordGraph(old, allow), WordGraph(new, allow))
    assert (found.gained, found.lost) == (tuple(sorted(new - old)), tuple(sorted(old - new)))
    assert found.shared == len(old & new)

    peers = peer_of(old, allow), peer_of(new, allow)
    before, after = map(pairs_by_distance, peers)
    pairs = list(combinations(sorted(old & new), 2))
    fates = Counter(fate(before.get(pair), after.get(pair)) for pair in pairs)
    assert found.pairs._asdict() == {name: fates[name] for name in found.pairs._fields}
    assert found.distance_counts == tuple(
        tally(side[pair] for pair in pairs if pair in side) for side in (before, after)
    )

    for shifts, sign in ((found.shortened, 1), (found.lengthened, -1)):
        moved = sorted(
            (sign * (after[p] - before[p]), p) for p in pairs if p in before.keys() & after
        )
        expected = [(pair, before[pair], after[pair]) for change, pair in moved[:5] if change < 0]
        assert [((a[0], a[-1]), a.moves, b.moves) for a, b in shifts] == expected
        for shift in shifts:
            assert (shift.old[0], shift.old[-1]) == (shift.new[0], shift.new[-1])
            for ladder, peer in zip(shift, peers, strict=True):
                assert all(peer.has_edge(*move) for move in pairwise(ladder))

    between = nx.betweenness_centrality(peers[1], normalized=False)
    ranked = sorted((w for w in new - old if between[w]), key=lambda w: (-round(between[w], 6), w))
    assert list(found.carriers) == [(w, pytest.approx(between[w])) for w in ranked[:10]]


def test_a_rule_can_be_compared_with_another():
    words = ["act", "cat", "cot"]
    assert compare(WordGraph(words), WordGraph(words, ["anagram"])).pairs == (0, 0, 1, 2, 0)


def test_the_carriers_can_be_left_out():
    old, new = (doublets.load(words.split()).graph(3) for words in (OLD, NEW))
    whole, quick = compare(old, new), compare(old, new, carriers=False)
    assert [carrier.word for carrier in whole.carriers] == ["bat"]
    assert quick.to_dict() == whole.to_dict() | {"carriers": []}
    assert "<td>diameter</td><td>6</td><td>4</td>" in whole._repr_html_()


def test_graphs_of_two_lengths_are_refused():
    with pytest.raises(InputError, match="one length"):
        compare(WordGraph(["cat"]), WordGraph(["cold"]))


@pytest.fixture
def lists(listed):
    return listed(OLD, "old.txt")[1], listed(NEW, "new.txt")[1]


def test_json_has_every_length_that_either_list_has(lists):
    two, three, four = json.loads(run("compare", *lists, "--json").stdout)["graphs"]
    assert (two["length"], two["lost"], four["gained"]) == (2, ["ax", "ox"], ["cold", "cord"])
    assert three == compare(*(doublets.load(path).graph(3) for path in lists)).to_dict()
    assert three["pairs"] == {"shorter": 3, "longer": 0, "same": 18, "joined": 0, "parted": 0}
    assert two["headlines"][0] == {"figure": "words", "old": 2, "new": 0}


def test_text_tells_one_length_in_full_and_several_in_a_table(lists):
    text = " ".join(run("compare", *lists, "--length", 3).stdout.split())
    for part in ("gained 1 BAT", "diameter 6 4 -2", "BAG to CAT, from 6 to 2", "BAG → BAT → CAT"):
        assert part in text
    assert "3 1 0 3 0 18 0 0" in " ".join(run("compare", *lists).stdout.split())
    assert "the same 7 words" in run("compare", lists[0], lists[0], "--length", 3).stdout


def test_a_side_may_be_a_tier_or_a_column(listed):
    table = listed(["en,fr", "cat,chat", "qzx,chien"], "two.csv")[1]
    done = run("compare", "common", f"{table}::en", "--length", 3, "--no-capitalized", "--json")
    (found,) = json.loads(done.stdout)["graphs"]
    assert (found["gained"], found["shared"]) == (["qzx"], 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--length", 9], "Neither list"),
        (["--tier", "large"], "OLD and NEW"),
        (["--title", "News"], "-o FILE"),
        (["-o", "changes.pdf"], ".html"),
    ],
)
def test_refusals_name_the_cause(lists, options, cause):
    done = run("compare", *lists, *options)
    assert (done.exit_code, cause in done.stderr) == (2, True)
