import csv
import json
import os
import subprocess
import sys
import tracemalloc

import igraph
import networkx as nx
import pytest
from support import peer_of, rule_between, run

import doublets
from doublets.publish.exports import write_export

WORDS = ["cat", "cot", "cut", "dot", "dog", "act", "at", "elf", "elk", "émé", "zoo"]


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text("\n".join(WORDS), encoding="utf-8")
    return path


@pytest.mark.parametrize("allow", [(), ("anagram",), ("anagram", "resize")])
def test_graphml_loads_in_networkx_and_igraph(words, tmp_path, allow):
    path, peer = tmp_path / "graph.graphml", peer_of(WORDS, allow)
    result = run(
        "export", "--words", words, "-o", path, "--json", *(f"--allow={rule}" for rule in allow)
    )
    assert json.loads(result.stdout) == {"file": str(path), "words": 11, "links": peer.size()}
    links = sorted(map(sorted, peer.edges))

    loaded = nx.read_graphml(path)
    assert type(loaded) is nx.Graph
    assert (sorted(loaded), sorted(map(sorted, loaded.edges))) == (sorted(WORDS), links)
    assert dict(loaded.nodes(data="degree")) == dict(peer.degree)
    assert all(rule == rule_between(a, b) for a, b, rule in loaded.edges(data="rule"))
    assert loaded.edges["cat", "cot"]["position"] == 2
    assert loaded.nodes["dot"]["bridge_word"] is True

    other = igraph.Graph.Read_GraphML(str(path))
    assert not other.is_directed()
    assert sorted(sorted(other.vs[edge]["id"]) for edge in other.get_edgelist()) == links
    assert other.vs["label"] == other.vs["id"]


def test_csv_agrees_with_networkx(tmp_path):
    dictionary, path = doublets.load(tier="common"), tmp_path / "three.csv"
    assert run("export", "--tier", "common", "--length", 3, "-o", path).exit_code == 0
    peer, rows = peer_of(dictionary.words(3)), rows_of(path)
    bridges = set(nx.articulation_points(peer))
    assert [row["word"] for row in rows] == dictionary.words(3)
    assert len({row["component"] for row in rows}) == nx.number_connected_components(peer)
    for row in rows:
        word = row["word"]
        moves = nx.single_source_shortest_path_length(peer, word).values()
        assert int(row["familiarity"]) == dictionary.ratings.familiarity(word)
        assert int(row["degree"]) == peer.degree[word]
        for p in range(3):
            assert int(row[f"degree_{p + 1}"]) == sum(w[p] != word[p] for w in peer[word])
        assert (int(row["component_words"]), int(row["eccentricity"])) == (len(moves), max(moves))
        assert row["bridge_word"] == str(word in bridges).upper()  # as R spells them
        if len(moves) == 1:
            assert row["mean_distance"] == ""
        else:
            mean = sum(moves) / (len(moves) - 1)
            assert float(row["mean_distance"]) == pytest.approx(mean, abs=1e-6)


def test_csv_is_marked_as_utf8_only_when_it_matters(words, tmp_path):
    path = tmp_path / "out.csv"
    run("export", "--words", words, "--length", 2, "-o", path)
    assert path.read_bytes().startswith(b"word,")
    run("export", "--words", words, "-o", path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfword,")
    assert [(row["word"], row["degree_3"]) for row in rows_of(path)][:2] == [
        ("at", ""),
        ("act", "0"),
    ]


def test_any_string_stays_text(tmp_path):
    graph = doublets.WordGraph(["=1+1", "@1+1", '<a&"', "a,\x01b"])
    write_export(graph, tmp_path / "out.csv")
    write_export(graph, tmp_path / "out.graphml")
    cells = [row["word"] for row in rows_of(tmp_path / "out.csv")]
    assert cells == ['<a&"', "'=1+1", "'@1+1", r"a,\x01b"]
    assert list(nx.read_graphml(tmp_path / "out.graphml")) == ['<a&"', "=1+1", "@1+1", r"a,\x01b"]


def test_links_are_not_held_in_memory(tmp_path):
    graph, path = doublets.WordGraph(chr(0x4E00 + n) for n in range(500)), tmp_path / "big.graphml"
    tracemalloc.start()
    exported = write_export(graph, path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert exported.links == path.read_bytes().count(b"<edge ") == 500 * 499 // 2
    assert peak < path.stat().st_size / 10


@pytest.mark.parametrize("name", ["out.xlsx", "out", "missing/out.csv"])
def test_a_file_that_cannot_be_written_is_refused(words, tmp_path, name):
    result = run("export", "--words", words, "-o", tmp_path / name)
    assert result.exit_code == 2
    assert str(tmp_path / name) in result.stderr
    assert os.listdir(tmp_path) == ["words.csv"]


@pytest.mark.parametrize("option", ["--words", "--add", "--remove", "--sensitive"])
def test_a_list_that_is_read_is_never_overwritten(words, tmp_path, option):
    before = words.read_bytes()
    result = run("export", option, words, "-o", tmp_path / ".." / tmp_path.name / words.name)
    assert (result.exit_code, words.read_bytes()) == (2, before)
    assert "would be lost" in result.stderr


def test_a_list_on_standard_input_is_never_overwritten(words):
    before = words.read_bytes()
    with words.open() as stdin:
        command = [sys.executable, "-m", "doublets", "export", "--words", "-", "-o", words]
        status = subprocess.run(command, stdin=stdin, capture_output=True, check=False).returncode
    assert (status, words.read_bytes()) == (2, before)


def test_centrality_adds_three_columns(words, tmp_path):
    peer = peer_of(WORDS, ["resize"])
    options = "export", "--words", words, "--allow=resize", "--centrality", "-o"
    run(*options, tmp_path / "words.graphml")
    nodes = nx.read_graphml(tmp_path / "words.graphml").nodes
    for column, expected in (
        ("betweenness", nx.betweenness_centrality(peer, normalized=False)),
        ("closeness", nx.closeness_centrality(peer, wf_improved=False)),
        ("clustering", nx.clustering(peer)),
    ):
        assert dict(nodes(column, default=0)) == pytest.approx(expected, abs=1e-6)
    run(*options, tmp_path / "out.csv")
    rows = {row["word"]: list(row.items())[-3:] for row in rows_of(tmp_path / "out.csv")}
    assert rows["zoo"] == [("betweenness", "0.0"), ("closeness", ""), ("clustering", "0.0")]


def test_an_added_word_is_exported_with_no_score(tmp_path):
    write_export(doublets.load({"cat": 9, "cot": 4}, add=["cut"]).graph(3), tmp_path / "a.csv")
    assert [row["familiarity"] for row in rows_of(tmp_path / "a.csv")] == ["9", "4", ""]


@pytest.mark.parametrize("name", ["out.csv", "out.graphml"])
def test_graphs_that_cannot_share_a_file_are_refused(tmp_path, name):
    spelt = doublets.WordGraph(["cat", "cot"])
    spoken = doublets.load(["dog", "dig"], by_sound=True).graph(3)
    for other, message in ((doublets.WordGraph(["cot", "dot"]), "COT is in"), (spoken, "by sound")):
        with pytest.raises(doublets.InputError, match=message):
            write_export([spelt, other], tmp_path / name)
    assert not (tmp_path / name).exists()
