"""The bank of related pairs keeps its promises. Every ladder here is found by NetworkX."""

import math
import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest

import doublets
from doublets import bundled
from doublets.bundled.definitions import base_of

FOLDER = Path(bundled.__file__).parent / "data" / "en"
ROWS = [row.split("\t") for row in (FOLDER / "related.tsv").read_text("utf-8").splitlines()]
PAIRS = [(start, end) for start, end, *_ in ROWS]
GRIM, RUNGS, ENDS = (
    frozenset((FOLDER / f"{name}.txt").read_text("utf-8").split())
    for name in ("grim", "rungs", "ends")
)
SPELLINGS = ("us", "uk")


@cache
def unlabelled(spelling):
    common = doublets.load(tier="common", spelling=spelling)
    words = common.words(*common.lengths())
    return frozenset(word for word in words if not common.ratings.label(word))


@cache
def accepted(spelling):
    """Return the graph of every word that a player may use."""
    groups = defaultdict(list)
    for word in doublets.load(tier="large", spelling=spelling).words(3, 4, 5):
        for i in range(len(word)):
            groups[word[:i], word[i + 1 :]].append(word)
    return nx.Graph(link for group in groups.values() for link in combinations(group, 2))


@cache
def answers(spelling):
    return accepted(spelling).subgraph(unlabelled(spelling)).copy()


def shortest_ladders(graph, start, end):
    """Return a pair's shortest ladders, searching no farther than they reach."""
    moves = nx.shortest_path_length(graph, start, end)
    near = set(nx.single_source_shortest_path_length(graph, start, moves // 2))
    near.update(nx.single_source_shortest_path_length(graph, end, (moves - 1) // 2))
    return set(map(tuple, nx.all_shortest_paths(graph.subgraph(near), start, end)))


def is_form(word):
    """Say whether a word is an inflection in -s, -ed, -er or -ing."""
    return word.endswith(("s", "ed", "er", "ing")) and base_of(word) is not None


def is_good(ladder):
    return RUNGS.issuperset(ladder) and 3 * sum(map(is_form, ladder)) <= len(ladder)


def with_bases(words):
    return {*words, *filter(None, map(base_of, words))}


@cache
def inflections():
    """Return the accepted words of three to five letters that come from each base."""
    found = defaultdict(set)
    for word in {*accepted("us"), *accepted("uk")}:
        found[base_of(word)].add(word)
    return found


def forms_of(words):
    """Return the words, their bases, and every short inflection of those."""
    bases = with_bases(words)
    return bases.union(*(inflections()[base] for base in bases))


def moves(graph, start, end):
    try:
        return nx.shortest_path_length(graph, start, end)
    except nx.NetworkXNoPath:
        return math.inf


def test_featured_words_are_answers_and_never_grim():
    assert ENDS < RUNGS <= (unlabelled("us") | unlabelled("uk")) - GRIM


def test_featured_words_are_sorted_as_an_editor_would():
    assert {"cancer", "noose", "nooses", "slave", "slaves", "groin"} <= GRIM
    assert RUNGS.isdisjoint({"weer", "sicked", "mans", "geld"})
    assert {"cats", "than", "went"} <= RUNGS - ENDS
    assert {"lamb", "kitten", "color", "colour"} <= ENDS


def test_the_bank_has_enough_pairs_and_none_twice():
    assert len(set(map(frozenset, PAIRS))) == len(PAIRS) >= 1100


def test_each_end_is_a_featured_word_of_three_to_five_letters():
    assert [pair for pair in PAIRS if set(map(len, pair)) not in ({3}, {4}, {5})] == []
    assert {word for pair in PAIRS for word in pair} <= RUNGS


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_pair_is_fair_in_four_to_nine_moves(spelling):
    for start, end in PAIRS:
        par = nx.shortest_path_length(accepted(spelling), start, end)
        assert 4 <= par == nx.shortest_path_length(answers(spelling), start, end) <= 9, (start, end)


def test_each_pair_has_a_good_solution_that_both_spellings_share():
    for pair in PAIRS:
        us, uk = (shortest_ladders(answers(spelling), *pair) for spelling in SPELLINGS)
        assert any(map(is_good, us & uk)), pair


def test_each_caption_is_a_short_line_that_names_its_ends_in_order():
    for start, end, caption, *_ in ROWS:
        assert re.findall(r"\b[A-Z]{2,}\b", caption) == [start.upper(), end.upper()]
        assert caption == caption.strip() and caption.isprintable() and len(caption) <= 60


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_no_caption_holds_a_rung_of_any_par_ladder_or_a_grim_word(spelling):
    graph = accepted(spelling)
    for start, end, caption, *_ in ROWS:
        said = set(re.findall("[a-z]+", caption.lower())) - {start, end}
        par = nx.shortest_path_length(graph, start, end)
        for word in forms_of(said).intersection(graph):
            if len(word) == len(start) and word not in (start, end):
                assert moves(graph, start, word) + moves(graph, word, end) > par, (caption, word)
        assert not said & GRIM, caption


def test_each_holiday_has_pairs_for_four_years():
    holidays = Counter(holiday for row in ROWS for holiday in row[3:])
    assert {"new-year", "valentine", "easter", "halloween", "christmas"} <= holidays.keys()
    assert min(holidays.values()) >= 4
