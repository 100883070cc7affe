import networkx as nx
import pytest
from support import peer_of

import doublets
from doublets.analysis.vocabulary import MOST_STEPS, vocabulary_steps


def graph_of(tmp_path, rows, header="word,count"):
    path = tmp_path / "list.csv"
    path.write_text("\n".join([header, *(f"{w},{s}" for w, s in rows)]), encoding="utf-8")
    return doublets.load(path).graph(len(rows[0][0]))


def sizes(steps):
    return [step.figures.words for step in steps]


def test_each_step_agrees_with_networkx():
    graph = doublets.load(tier="common").graph(3)
    steps = vocabulary_steps(graph)
    assert [step.cutoff for step in steps] == [10, 20, 35]
    for cutoff, figures in steps:
        words = [word for word in graph if graph.ratings.familiarity(word) <= cutoff]
        peer = peer_of(words)
        largest = peer.subgraph(max(nx.connected_components(peer), key=len)).copy()
        assert (figures.words, figures.largest.words) == (len(peer), len(largest))
        assert figures.largest.diameter == nx.diameter(largest)
        assert figures.largest.mean_distance == pytest.approx(
            nx.average_shortest_path_length(largest)
        )


def test_words_that_share_a_score_come_in_together(tmp_path):
    rows = [("cat", 5), ("cot", 900), ("dot", 5), ("dog", 5), ("zoo", 900)]
    steps = vocabulary_steps(graph_of(tmp_path, rows))
    assert [(step.cutoff, step.figures.words) for step in steps] == [(900, 2), (5, 5)]


def test_a_low_rank_is_common(tmp_path):
    rows = [("cat", 3), ("cot", 1), ("dot", 2)]
    steps = vocabulary_steps(graph_of(tmp_path, rows, "word,rank"))
    assert [step.cutoff for step in steps] == [1, 2, 3]


def test_words_with_no_score_come_last(tmp_path):
    rows = [("cat", 30), ("cot", 20), ("dot", ""), ("dog", 20), ("cog", 30)]
    steps = vocabulary_steps(graph_of(tmp_path, rows))
    assert [(step.cutoff, step.figures.words) for step in steps] == [(30, 2), (20, 4), (None, 5)]


def test_no_steps_unless_familiarity_varies(tmp_path):
    assert vocabulary_steps(doublets.WordGraph(["cat", "cot"])) == ()
    assert vocabulary_steps(graph_of(tmp_path, [("cat", 50), ("cot", 50)])) == ()


def test_many_scores_give_equal_steps(tmp_path):
    words = doublets.load().words(3)[:400]
    steps = vocabulary_steps(graph_of(tmp_path, [(w, 1000 + n) for n, w in enumerate(words)]))
    assert sizes(steps) == list(range(50, 401, 50))


def test_a_long_tail_of_rare_words_does_not_swallow_the_steps(tmp_path):
    words = doublets.load().words(3)[:400]
    rows = [(word, max(1, 71 - n)) for n, word in enumerate(words)]
    steps = vocabulary_steps(graph_of(tmp_path, rows))
    assert sizes(steps) == [*range(10, 71, 10), 400]
    assert len(steps) == MOST_STEPS
