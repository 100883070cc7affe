"""Every kind of ladder question against brute force."""

import random
from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import chain, diamonds, peer_of, rule_between, ruled_lists, strings, word_lists

import doublets
from doublets import WordGraph
from doublets.graph import rated_graph
from doublets.ladders.strategies import STRATEGIES
from doublets.ratings import Ratings, Scale
from doublets.rules import rule_for

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog"]


@st.composite
def questions(draw, most):
    """Draw a scored graph, the same graph in NetworkX, a start that may be unlisted, and an end."""
    words, allow = draw(ruled_lists(most))
    chance = draw(st.randoms(use_true_random=True))
    start, end = chance.choice(words), chance.choice(words)
    peer = peer_of(words, allow)
    if start != end and chance.random() < 0.3:
        words = [word for word in words if word != start]
    scores = {word: chance.choice([1, 5, 9, 9]) for word in words}
    ratings = Ratings(scores.get, Scale(9, 1), [w for w in words if chance.random() < 0.1])
    return rated_graph(words, rule_for(allow), ratings), peer, start, end


def ranking(graph, familiar=False):
    """Return a key that sorts paths as `solve` prefers them."""

    def key(path):
        offence = sum(map(graph.ratings.offence, path[1:]))
        rarity = sum(map(graph.ratings.rarity, path[1:]))
        if familiar:
            return rarity, len(path), offence, path
        return len(path), offence, rarity, path

    return key


def words_of(ladder):
    return None if ladder is None else list(ladder.words)


@settings(max_examples=300)
@given(questions(40), st.data())
def test_shortest_ladders(question, data):
    graph, peer, start, end = question
    avoid = data.draw(st.sets(st.sampled_from(graph.words), max_size=2)) - {start, end}
    peer.remove_nodes_from(avoid)
    paths = nx.all_shortest_paths(peer, start, end) if nx.has_path(peer, start, end) else []
    expected = sorted(paths, key=ranking(graph))
    asked = graph, start.upper(), end
    assert list(map(words_of, doublets.all_ladders(*asked, avoid=avoid))) == expected
    assert doublets.count_ladders(*asked, avoid=avoid) == len(expected)
    assert words_of(doublets.solve(*asked, avoid=avoid)) == next(iter(expected), None)
    if not avoid:
        moves = len(expected[0]) - 1 if expected else None
        assert doublets.distances(graph, [asked[1:]]) == [moves]


@settings(max_examples=600)
@given(questions(11), st.booleans(), st.data())
def test_via_and_familiar(question, familiar, data):
    graph, peer, start, end = question
    via = data.draw(st.lists(st.sampled_from(graph.words), max_size=3, unique=True))
    paths = nx.all_simple_paths(peer, start, end)
    through = [path for path in paths if [word for word in path if word in via] == via]
    found = doublets.solve(graph, start, end, via=via, familiar=familiar)
    assert words_of(found) == min(through, key=ranking(graph, familiar), default=None)
    assert found is None or found.proven


def test_a_spent_budget_never_claims_too_much():
    chance = random.Random(5)
    outcomes = set()
    for _ in range(600):
        words = chance.sample(strings("abc", 4), 36)
        graph = WordGraph(words)
        start, end, *via = words[:5]
        exact = doublets.solve(graph, start, end, via=via)
        try:
            hurried = doublets.solve(graph, start, end, via=via, budget=1)
        except doublets.BudgetError:
            outcomes.add("none found")
            continue
        if hurried is None:
            assert exact is None
            continue
        outcomes.add(hurried.proven)
        assert hurried.moves >= exact.moves
        if hurried.proven:
            assert hurried.moves == exact.moves
        assert len(set(hurried)) == len(hurried.words)
        assert [word for word in hurried if word in via] == via
        assert doublets.check(graph, hurried).valid
    assert outcomes == {"none found", True, False}


@given(word_lists(most=12), st.sampled_from(list(STRATEGIES)), st.data())
def test_strategies(words, strategy, data):
    start, end = data.draw(st.tuples(*[st.sampled_from(words)] * 2))
    peer = peer_of(words)
    if start != end and data.draw(st.booleans()):
        words = [word for word in words if word != start]
    run = doublets.explain(WordGraph(words), start, end, strategy)
    assert run.moves == nx.shortest_path_length(peer, start).get(end)
    assert not run.ladder or (run.ladder[0], run.ladder[-1]) == (start, end)
    assert all(peer.has_edge(*move) for move in pairwise(run.ladder))


@given(ruled_lists(), st.data())
def test_check_names_just_the_faulty_moves(case, data):
    words, allow = case
    ladder = data.draw(st.lists(st.sampled_from(words), min_size=2, max_size=5))
    known = set(words) - {data.draw(st.sampled_from(words))}
    verdict = doublets.check(WordGraph(known, allow), ladder)
    faulty = [
        move
        for move, (a, b) in enumerate(pairwise(ladder), 1)
        if b not in known or rule_between(a, b) not in ("change", *allow)
    ]
    assert ([fault.move for fault in verdict.faults], bool(verdict)) == (faulty, not faulty)


@pytest.mark.parametrize(
    "typed",
    [
        "hit hot dot",
        "HIT,HOT, DOT.",
        "hit->hot=>dot",
        "Hit → Hot ➡️ Dot",
        "1. hit\n2. hot\n3) dot",
        "hit — hot – dot",
        "['hit', 'hot', 'dot']",
    ],
)
def test_check_takes_a_ladder_however_it_is_typed(typed):
    assert doublets.check(WordGraph(CLASSIC), typed).ladder == ("hit", "hot", "dot")


@pytest.mark.parametrize(
    ("start", "end", "words", "length"),
    [
        ("hit", "cog", CLASSIC, 5),
        ("hit", "cog", CLASSIC[:-1], 0),
        ("a", "c", ["a", "b", "c"], 2),
        ("hit", "cog", [*CLASSIC, "", "other"], 5),
        ("hit", "cogs", ["cogs"], 0),
        ("hit", "hit", ["hit"], 1),
        ("hit", "cog", [], 0),
    ],
)
def test_the_classic_exercise(start, end, words, length):
    assert doublets.ladder_length(start, end, iter(words)) == length


def test_countless_ladders_are_counted_and_listed_lazily():
    words = diamonds(70)
    asked = WordGraph(words), words[0], words[-1]
    assert doublets.count_ladders(*asked) == 2**70
    first = [ladder.words for ladder in islice(doublets.all_ladders(*asked), 5)]
    assert first == sorted(set(first)) and len(first) == 5


def test_a_long_chain_overflows_nothing():
    words = chain(3000)
    asked = WordGraph(words), words[0], words[-1]
    for ladder in (
        doublets.solve(*asked),
        doublets.solve(*asked, familiar=True),
        *doublets.all_ladders(*asked),
    ):
        assert list(ladder) == words


def test_ties_avoid_blocked_words_before_sensitive_ones():
    graph = WordGraph(["shin", "shit", "spin", "spit"])
    assert "shit" not in doublets.solve(graph, "shin", "spit")
    marked = rated_graph(graph.words, graph.rule, Ratings(sensitive=["spin"]))
    assert "spin" in doublets.solve(marked, "shin", "spit")
    assert doublets.count_ladders(graph, "shin", "spit") == 2


@pytest.mark.parametrize(
    "ask",
    [
        lambda graph: doublets.solve(graph, "hot", "cold"),
        lambda graph: doublets.solve(graph, "warm", "cold"),
        lambda graph: doublets.solve(graph, "", ""),
        lambda graph: doublets.solve(graph, "hot", "cog", avoid=["cog"]),
        lambda graph: doublets.solve(graph, "hot", "cog", via=["dot"], avoid=["dot"]),
        lambda graph: doublets.solve(graph, "hot", "cog", via="dot"),
        lambda graph: doublets.solve(doublets.load(), "hot", "cog"),
        lambda graph: doublets.analyze(CLASSIC),
        lambda graph: doublets.load().graph("4"),
        lambda graph: doublets.why_no_ladder(doublets.load(), graph, "hot", "cog"),
        lambda graph: WordGraph(["hot", "cold"]),
        lambda graph: WordGraph(["hot"], allow=["teleport"]),
        lambda graph: WordGraph(["a" * 101]),
    ],
)
def test_bad_questions_are_refused(ask):
    with pytest.raises(doublets.DoubletsError):
        ask(WordGraph(CLASSIC))


def test_a_ladder_shows_in_a_notebook_as_text():
    html = doublets.solve(WordGraph(["<b", "<i"]), "<b", "<i")._repr_html_()
    assert html.count("&lt;") == 2 and html.count("font-weight:bold") == 1
