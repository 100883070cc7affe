"""Clustering and assortativity against NetworkX, and the baseline of made-up lexicons."""

import csv
import io
import json
import statistics
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from support import peer_of, rule_between, ruled_lists, run, strings

from doublets import InputError, WordGraph, analyze, load
from doublets.analysis.baseline import made_up_keys

THREE = ("analyze", "--length", 3, "--tier", "child")


def expected_network(peer):
    ends = [(peer.degree[a], peer.degree[b]) for a in peer for b in peer[a]]
    assortativity = None
    if len({degree for degree, _ in ends}) > 1:
        assortativity = pytest.approx(statistics.correlation(*zip(*ends, strict=True)), abs=1e-9)
    return {
        "transitivity": pytest.approx(nx.transitivity(peer)),
        "mean_clustering": pytest.approx(nx.average_clustering(peer)),
        "assortativity": assortativity,
    }


def placed_units(keys):
    return Counter((len(key), *placed) for key in keys for placed in enumerate(key))


@settings(max_examples=100)
@given(ruled_lists())
def test_network(case):
    peer = peer_of(*case)
    largest = min(nx.connected_components(peer), key=lambda words: (-len(words), min(words)))
    found = analyze(WordGraph(*case), network=True)
    assert vars(found.network) == expected_network(peer)
    assert vars(found.largest.network) == expected_network(peer.subgraph(largest))


def test_a_made_up_lexicon_keeps_lengths_and_units_and_has_no_more_repeats():
    real = load(tier="common").words(3, 4)
    made_up = made_up_keys(real, "a")
    assert placed_units(made_up) == placed_units(real)
    assert len(set(made_up)) == len(real) and len(set(made_up) & set(real)) < len(real) / 2
    assert made_up == made_up_keys(real[::-1], "a") != made_up_keys(real, "b")
    full = strings("ab", 4)
    assert placed_units(made_up_keys(full, "a")) == placed_units(full)


def test_a_seed_gives_the_same_lexicon_everywhere():
    assert made_up_keys(["cat", "dog", "pin", "bus"], "1 0") == ["bon", "cas", "dut", "pig"]


@pytest.mark.parametrize("allow", [(), ("resize",)])
def test_the_baseline_sums_up_its_lexicons(allow):
    real = strings("abc", 4)[::3] + (strings("abc", 3)[::4] if allow else [])
    found = analyze(WordGraph(real, allow), baseline=5, seed=7)
    links = [
        sum(rule_between(*pair) in ("change", *allow) for pair in combinations(keys, 2))
        for keys in (made_up_keys(real, f"7 {n}") for n in range(5))
    ]
    assert vars(found.baseline.figures["links"]) == {
        "real": found.links,
        "mean": statistics.mean(links),
        "sd": statistics.stdev(links),
        "least": min(links),
        "most": max(links),
        "at_least": sum(each >= found.links for each in links),
        "at_most": sum(each <= found.links for each in links),
    }


def test_a_baseline_of_a_graph_with_no_links():
    figures = analyze(WordGraph(["cat"]), network=True, baseline=1).baseline.figures
    assert figures["network.assortativity"].mean is None and figures["words"].sd is None


@pytest.mark.parametrize("extras", [(), ("--network",), ("--baseline", 3, "--seed", "x")], ids=str)
def test_a_record_is_checked_for_just_the_figures_that_it_has(extras, tmp_path):
    record = json.loads(run(*THREE, *extras, "--json").stdout)
    (graph,) = record["graphs"]
    assert ("network" in graph) == ("network" in graph["largest"]) == ("--network" in extras)
    assert ("baseline" in graph) == ("--baseline" in extras)

    def status(*more):
        (tmp_path / "record.json").write_text(json.dumps(record))
        return run("analyze", "--check", tmp_path / "record.json", *more).exit_code

    assert status() == status("--network") == 0 and status("--baseline", 4) == 2
    if "network" in graph:
        graph["network"]["transitivity"] = 0.5
        assert status() == 1
    if "baseline" in graph:
        graph["baseline"]["seed"] = "y"
        assert status() == 1
        graph["baseline"]["lexicons"] = "many"
        assert status() == 2


def test_text_and_csv_have_the_same_figures():
    ask = (*THREE, "--length", 2, "--network", "--baseline", 2)
    graphs = json.loads(run(*ask, "--json").stdout)["graphs"]
    text = run(*ask).stdout
    for row, graph in zip(
        csv.DictReader(io.StringIO(run(*ask, "--csv").stdout)), graphs, strict=True
    ):
        transitivity = graph["largest"]["network"]["transitivity"]
        assert float(row["largest_transitivity"]) == transitivity and f"{transitivity:.3f}" in text
        links = graph["baseline"]["figures"]["links"]
        for name in ("mean", "at_least", "at_most"):
            assert float(row[f"baseline_links_{name}"]) == links[name]


@pytest.mark.parametrize(
    "wrong", [{"baseline": -1}, {"baseline": 10**6}, {"seed": 1.5}, {"network": "no"}]
)
def test_wrong_arguments(wrong):
    with pytest.raises(InputError):
        analyze(WordGraph(["cat"]), **wrong)
