"""Several ladders of one length: `solve --moves N --limit K`."""

import json
import random

import networkx as nx
from support import peer_of, run, strings

from doublets import WordGraph
from doublets.ladders.beam import ladders_to_order
from doublets.ladders.order import Order


def test_the_ladders_are_the_best_of_all_that_there_are():
    chance = random.Random(5)
    with_a_choice = 0
    for _ in range(40):
        words = chance.sample(strings("abc", 3), 14)
        graph, peer = WordGraph(words), peer_of(words)
        paths = nx.all_simple_paths(peer, *words[:2], cutoff=5)
        needless = {
            tuple(path): sum(peer.has_edge(*pair) for pair in zip(path, path[2:], strict=False))
            for path in paths
            if len(path) == 6
        }
        with_a_choice += len(needless) > 4
        for limit in (4, 10_000):
            found = [
                each.words for each in ladders_to_order(graph, words[:2], Order(moves=5), limit)
            ]
            assert len(set(found)) == len(found)
            assert [needless[ladder] for ladder in found] == sorted(needless.values())[:limit]
    assert with_a_choice > 10


def test_the_command_lists_them_with_the_rest_of_the_order():
    question = "solve", "cold", "warm", "--moves", 8, "--limit", 5, "--via", "bolt"
    found = json.loads(run(*question, "--json").stdout)
    ladders = found["ladders"]
    assert len(set(map(tuple, ladders))) == 5 and ladders[0] == found["ladder"]
    assert all(len(set(ladder)) == 9 and "bolt" in ladder for ladder in ladders)
    text = run(*question).stdout
    assert text.count("BOLT →") == 5 and "more" not in text


def test_no_ladder_is_an_empty_list_and_no_moves_is_refused():
    done = run("solve", "cold", "warm", "--moves", 2, "--limit", 5, "--json")
    assert done.exit_code == 1 and json.loads(done.stdout)["ladders"] == []
    assert (
        "give --moves and --limit"
        in run("solve", "cold", "warm", "--via", "bolt", "--limit", 5).stderr
    )
