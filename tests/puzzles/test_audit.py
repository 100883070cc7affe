import json
from itertools import combinations

import networkx as nx
import pytest
from puzzle_support import bundled_networks, moves, own_words, random_lists
from support import peer_of, run

from doublets.puzzles.audit import audit
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.generator import generate

WORDS = PuzzleWords()


def left_by(ladders, revealed):
    """Return the ladders that agree with every revealed (rung, word)."""
    return [each for each in ladders if all(each[rung] == word for rung, word in revealed)]


def fewest_reveals(ladders, wanted):
    """Return the fewest rungs that single out one of the wanted ladders, by trying every set."""
    return min(
        size
        for ladder in wanted
        for size in range(len(ladder))
        for revealed in combinations(list(enumerate(ladder))[1:-1], size)
        if len(left_by(ladders, revealed)) == 1
    )


@pytest.mark.parametrize("seed", range(10))
def test_against_brute_force(seed):
    answers, accepted = random_lists(seed)
    words = own_words(answers, accepted)
    inner, outer = peer_of(answers), peer_of(accepted)
    for start, end in combinations(answers[:14], 2):
        found = audit(start, end, words)
        par = moves(outer, start, end)
        assert found.par == par
        assert found.fair == (par is not None and par == moves(inner, start, end))
        assert [tier.moves for tier in found.tiers] == [moves(inner, start, end), par]
        if par is None:
            continue
        ladders = list(nx.all_shortest_paths(outer, start, end))
        assert found.tiers[1].ladders == len(ladders)
        assert set(found.unavoidable) == set.intersection(*(set(each[1:-1]) for each in ladders))
        outsiders = {word for ladder in ladders for word in ladder} - set(answers)
        assert set(found.spoilers) == (set() if found.fair else outsiders)
        assert all(list(shortcut) in ladders for shortcut in found.shortcuts)
        wanted = ladders
        if found.fair:
            wanted = [each for each in ladders if outsiders.isdisjoint(each)]
        (left,) = left_by(ladders, found.reveal.items())
        assert left in wanted
        assert len(found.reveal) == fewest_reveals(ladders, wanted)


def test_every_par_ladder_needs_a_word_as_rare_as_the_rarest():
    _, large = bundled_networks(4)
    rarity = WORDS.accepted.ratings.rarity
    pairs = [("head", "tail"), *((p.start, p.end) for p in generate(WORDS, count=15, seed=1))]
    for pair in pairs:
        ladders = nx.all_shortest_paths(large, *pair)
        least = min(max(map(rarity, ladder[1:-1])) for ladder in ladders)
        assert rarity(audit(*pair, WORDS).rarest) == least


def test_a_pair_that_needs_a_sensitive_word_says_so():
    found = audit("aaa", "abb", own_words("aaa aab abb", sensitive=["aab"]))
    assert (found.par, found.fair, found.rarest) == (2, False, None)
    assert "AAB" in found.reason


def test_ladders_that_are_counted_but_not_usable_are_explained():
    found = audit("aaa", "abb", own_words("aaa aab aba abb", sensitive=["aab"]))
    assert (found.tiers[0].ladders, found.grade.ladders, found.passed_over) == (2, 1, ("aab",))
    assert "ladders through HELL" in run("audit", "head", "tail").stdout
    assert "Passed over" not in run("audit", "cold", "warm").stdout


def test_the_command():
    spoilt = json.loads(run("audit", "HEAD", "tail", "--json").stdout)
    assert (spoilt["par"], spoilt["fair"]) == (4, False)
    assert [tier["name"] for tier in spoilt["tiers"]] == ["common", "standard", "large"]
    assert "fair, with par 4" in run("audit", "cold", "warm").stdout
    assert run("audit", "cold", "zzzz").exit_code == 1
    assert run("audit", "cold", "warmer").exit_code == 2
