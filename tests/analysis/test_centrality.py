"""Centralities against NetworkX and closed forms."""

import random

import networkx as nx
import pytest
from hypothesis import given
from support import RULE_SETS, chain, diamonds, peer_of, ruled_lists, strings

import doublets
from doublets import InputError, WordGraph, centralities
from doublets.kernels import COMPILED


@given(ruled_lists())
def test_every_rule_agrees_with_networkx(ruled):
    rows, peer = centralities(WordGraph(*ruled)), peer_of(*ruled)
    between = nx.betweenness_centrality(peer, normalized=False)
    close = nx.closeness_centrality(peer, wf_improved=False)
    assert [row.word for row in rows] == list(peer)
    for word, *figures in rows:
        expected = [between[word], close[word] or None, nx.clustering(peer, word)]
        assert figures == pytest.approx(expected)


def test_a_chain_has_its_closed_form():
    words = chain(300)
    found = {row.word: row.betweenness for row in centralities(WordGraph(words))}
    assert [found[word] for word in words] == [i * (299 - i) for i in range(300)]


def test_more_ladders_than_64_bits_can_count():
    graph = WordGraph(diamonds(70))
    expected = nx.betweenness_centrality(graph.to_networkx(), normalized=False)
    assert {row.word: row.betweenness for row in centralities(graph)} == pytest.approx(expected)


@pytest.mark.skipif(not COMPILED, reason="needs the compiled kernels")
def test_more_ladders_than_a_float_can_count_are_refused():
    with pytest.raises(InputError) as raised:
        centralities(WordGraph(diamonds(1030)))
    assert raised.value.code == "too_many_ladders"


def test_the_thread_count_changes_nothing_and_progress_reaches_the_end():
    graph, shares = WordGraph(random.Random(1).sample(strings("abcd", 5), 300)), []
    assert centralities(graph, threads=1) == centralities(graph, threads=2, progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.parametrize("function", [centralities, doublets.word_figures])
def test_a_dictionary_is_refused_at_the_call(function):
    with pytest.raises(InputError):
        function(doublets.load(["cat"]))


def test_no_words_have_no_rows():
    assert centralities(WordGraph([])) == []


def test_progress_must_be_a_function():
    graph = WordGraph(["cat", "cot"])
    for function, *arguments in (
        (doublets.analyze, graph),
        (doublets.word_figures, graph),
        (centralities, graph),
        (doublets.compare, graph, graph),
        (doublets.stimuli, doublets.load(graph.words), ["cut"]),
    ):
        with pytest.raises(InputError, match="function"):
            function(*arguments, progress=3)


@pytest.mark.parametrize("seed", range(20))
def test_folding_the_fringe_keeps_every_betweenness(seed):
    chance = random.Random(seed)
    words = sorted(chance.sample(strings("abcd", 3, 4), chance.randint(20, 70)))
    allow = RULE_SETS[seed % 4]
    words = words if "resize" in allow else [word for word in words if len(word) == 4]
    expected = nx.betweenness_centrality(peer_of(words, allow), normalized=False)
    found = {row.word: row.betweenness for row in centralities(WordGraph(words, allow))}
    assert found == pytest.approx(expected)
