"""Each rule's groups, neighbours, moves and bound agree with brute force."""

from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given
from support import peer_of, rule_between, ruled_lists

import doublets
from doublets.rules import ANY_MOVE, rule_for


@given(ruled_lists(most=25))
def test_a_rule_agrees_with_brute_force(case):
    words, allow = case
    rule, peer = rule_for(allow), peer_of(words, allow)
    apart = dict(nx.all_pairs_shortest_path_length(peer))
    for a, b in permutations(words, 2):
        move, bound = rule.move(a, b), rule.lower_bound(a, b)
        if peer.has_edge(a, b):
            assert move.rule == rule_between(a, b)
        else:
            assert move is None
        assert (bound == 1) == peer.has_edge(a, b)
        assert 1 <= bound <= apart[a].get(b, bound)
    unlisted, *rest = words
    assert doublets.WordGraph(rest, allow)[unlisted] == sorted(peer[unlisted])


@pytest.mark.parametrize(
    ("before", "after", "move"),
    [
        ("cold", "cord", ("change", 2)),
        ("rain", "train", ("add", 0)),
        ("paint", "pain", ("remove", 4)),
        ("nail", "lain", ("anagram", None)),
        ("φως", "φωσα", ("add", 3)),
        ("σας", "ασσ", ("anagram", None)),
    ],
)
def test_a_move_says_what_it_does_and_where(before, after, move):
    assert ANY_MOVE.move(before, after) == move


def test_the_sigmas_are_one_letter_under_every_rule():
    graph = doublets.WordGraph(["ΠΑΣ", "ΠΑΣΑ", "ΣΠΑ"], allow=["resize", "anagram"])
    assert graph["πασ"] == ["πασα", "σπα"]
    assert doublets.WordGraph(["πασα"], allow=["resize"])["ΠΑΣ"] == ["πασα"]
