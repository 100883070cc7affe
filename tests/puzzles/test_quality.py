"""What a puzzle features: good words, related pairs and themes."""

import json
import re
from itertools import combinations

import networkx as nx
import pytest
from puzzle_judges import ENDS, GRIM, RUNGS, is_good, networks_of
from puzzle_support import moves
from support import run

from doublets import Game, audit, generate, load, solve
from doublets.bundled import data_text
from doublets.errors import InputError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.store import extend_schedule

WORDS = PuzzleWords()
BANK = bank_of("en")
HALLOWEEN = ["bat", "web", "owl", "moon", "dark", "mask", "bone", "witch", "broom", "ghost"]


def codes(result):
    return [note.code for note in result.notes]


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_puzzles_are_good(length):
    puzzles = generate(WORDS, length=length, count=100, seed=1)
    assert all(p.pair <= ENDS and is_good(p.solution) for p in puzzles) and not puzzles.notes


def test_lesser_puzzles_come_last_with_a_note_and_are_never_grim():
    ask = {"length": 6, "moves": 4, "count": 400, "seed": 1}
    good = generate(WORDS, **ask, or_lesser=False, or_fewer=True)
    puzzles = generate(WORDS, **ask)
    verdicts = [p.pair <= ENDS and is_good(p.solution) for p in puzzles]
    assert len(verdicts) == 400
    assert all(verdicts[: len(good)])
    assert not any(verdicts[len(good) :])
    assert [note.fields for note in puzzles.notes] == [{"count": 400 - len(good)}]
    assert GRIM.isdisjoint(word for p in puzzles for word in p.solution)


def test_a_grim_word_is_featured_only_if_the_editor_names_it():
    ladder = ["goose", "moose", "noose", "nooks", "mouse", "house"]
    puzzles = generate(load(ladder), count=99, or_fewer=True)
    assert "noose" not in {word for p in puzzles for word in p.solution}
    assert generate(load(ladder), end="noose")[0].end == "noose"
    assert "noose" in {w for p in generate(load(ladder, add=["noose"]), count=5) for w in p.pair}


def test_a_solution_is_good_wherever_a_par_ladder_is_and_the_game_agrees():
    common, _ = networks_of(4)
    differs = 0  # the pairs whose solution is not the ladder that `solve` gives
    for pair in combinations(sorted(ENDS.intersection(common))[::45], 2):
        if not WORDS.board(4).is_fair(*pair):
            continue
        solution = audit(*pair, WORDS).solution
        assert is_good(solution) == any(map(is_good, nx.all_shortest_paths(common, *pair)))
        game = Game(WORDS, *pair)
        assert [game.hint().word for _ in range(2)] == [None, solution[1]]
        game.give_up()
        assert game.solution() == solution
        if solve(WORDS.answers.graph_for(pair[0]), *pair).words != solution:
            differs += 1
    assert differs


@pytest.mark.parametrize("own_list", [False, True])
def test_a_language_has_its_own_good_words(own_list):
    if own_list:
        french = load(load(tier="large", language="fr").words(5), language="fr")
    else:
        french = load(tier="common", language="fr")
    ends, rungs = (set(data_text("fr", f"{name}.txt").split()) for name in ("ends", "rungs"))
    for puzzle in generate(french, length=5, count=50, seed=1):
        assert puzzle.pair <= ends and rungs.issuperset(puzzle.solution)


def test_only_a_list_of_ones_own_gives_a_schedule_lesser_puzzles(tmp_path):
    obscure = load([word for word in load(tier="large").words(4) if word not in RUNGS])
    change = extend_schedule(tmp_path / "own.json", obscure, days=7, seed=1)
    assert len(change.new) == 7 and "lesser_puzzles" in codes(change)
    with pytest.raises(UnsatisfiableError, match="only good puzzles"):
        extend_schedule(tmp_path / "bundled.json", WORDS, length=9, seed=1)


def test_related_puzzles_are_the_banks_pairs_the_right_way_round():
    puzzles = generate(WORDS, related=True, count=300, seed=1)
    assert all(p.caption == BANK[p.start, p.end].caption for p in puzzles) and not puzzles.notes
    assert {len(p.start) for p in puzzles} == {3, 4, 5}
    assert {p.end for p in generate(WORDS, related=True, end="nest", count=3)} == {"nest"}
    assert generate(WORDS, seed=1)[0].to_dict()["caption"] is None
    (shown,) = json.loads(run("puzzle", "--related", "--start", "owl", "--json").stdout)["puzzles"]
    assert shown["caption"] in run("puzzle", "--related", "--start", "owl").stdout


def test_a_related_pair_is_used_only_if_it_is_fair_in_the_words_in_use():
    gone = set(WORDS.answers.words(3)[::7])
    common, large = (graph.subgraph(set(graph) - gone).copy() for graph in networks_of(3))
    bank = [pair for pair in BANK if len(pair[0]) == 3]
    joined = [pair for pair in bank if moves(common, *pair) is not None]
    fair = {pair for pair in joined if moves(common, *pair) == moves(large, *pair)}
    words = load(tier="common", remove=gone)
    found = generate(words, related=True, length=3, count=999, or_fewer=True)
    barred = {pair for pair in fair if gone & set(re.findall("[a-z]+", BANK[pair].caption.lower()))}
    assert {(p.start, p.end) for p in found} == fair - barred
    assert barred and fair < set(bank)
    with pytest.raises(InputError, match="Only English"):
        generate(load(tier="common", language="fr"), related=True)


def test_a_theme_has_both_ends_wherever_it_can():
    def is_fair(a, b):
        if len(a) != len(b):
            return False
        common, large = networks_of(len(a))
        everyday = moves(common, a, b)
        return everyday is not None and everyday > 1 and everyday == moves(large, a, b)

    both = {frozenset(pair) for pair in combinations(HALLOWEEN, 2) if is_fair(*pair)}
    counted = generate(WORDS, theme=HALLOWEEN, count=len(both) + 2, seed=1)
    assert {p.pair for p in counted[:-2]} == both and "half_on_theme" in codes(counted)
    puzzles = generate(WORDS, theme=HALLOWEEN, seed=1)
    assert {w for p in puzzles for w in p.pair} >= set(HALLOWEEN) - {"ghost"}
    assert {w for p in puzzles if p.pair in both for w in p.pair} == set().union(*both)
    assert list(puzzles.left_out) == ["ghost"]
    with pytest.raises(InputError, match="only one"):
        generate(WORDS, theme=HALLOWEEN, endpoints=HALLOWEEN)
