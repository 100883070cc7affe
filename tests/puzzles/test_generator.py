import json
import os
import subprocess
from itertools import combinations, pairwise, permutations, product

import networkx as nx
import pytest
from puzzle_support import (
    COMMAND,
    LABELLED,
    bundled_networks,
    listing,
    moves,
    own_words,
    random_lists,
)
from support import peer_of, run

from doublets import load
from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import DIFFICULTIES, grade, moves_allowed
from doublets.puzzles.generator import generate
from doublets.puzzles.quality import GOOD

WORDS = PuzzleWords()


def assert_fair(puzzles, answers, accepted):
    for puzzle in puzzles:
        assert (puzzle.solution[0], puzzle.solution[-1]) == (puzzle.start, puzzle.end)
        assert all(answers.has_edge(*link) for link in pairwise(puzzle.solution))
        assert puzzle.par == len(puzzle.solution) - 1
        assert puzzle.par == moves(accepted, puzzle.start, puzzle.end)
    assert len({frozenset((p.start, p.end)) for p in puzzles}) == len(puzzles)


@pytest.mark.parametrize(("length", "count"), [(3, 500), (4, 2000), (5, 500), (6, 100)])
def test_thousands_of_puzzles_are_fair(length, count):
    puzzles = generate(WORDS, length=length, count=count, seed=length)
    assert len(puzzles) == count
    assert_fair(puzzles, *bundled_networks(length))
    assert all(4 <= puzzle.par <= 8 for puzzle in puzzles)


def test_a_small_set_has_pleasing_endpoints_and_none_twice():
    ends = [word for p in generate(WORDS, count=50, seed=1) for word in (p.start, p.end)]
    assert len(set(ends)) == 100
    assert all(WORDS.quality.of_end(word) == GOOD for word in ends)
    with_one_s = [word for word in ends if word.endswith("s") and not word.endswith("ss")]
    plurals = [word for word in with_one_s if word[:-1] in WORDS.answers]
    assert plurals == []


def test_unique_means_one_ladder_in_accepted_words():
    _, large = bundled_networks(4)
    for puzzle in generate(WORDS, count=40, unique=True, seed=2):
        ladders = list(nx.all_shortest_paths(large, puzzle.start, puzzle.end))
        assert ladders == [list(puzzle.solution)]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("difficulty", [None, *DIFFICULTIES])
def test_every_fair_pair_of_a_small_list_is_found_and_no_more(seed, difficulty):
    answers, accepted = random_lists(seed)
    words = own_words(answers, accepted, sensitive=answers[:2])
    inner, outer = peer_of(answers[2:]), peer_of(accepted)
    expected = {
        frozenset(pair)
        for pair in permutations(inner, 2)
        if (moves(inner, *pair) or 0) > 1
        and moves(inner, *pair) == moves(outer, *pair)
        and difficulty in (None, grade(words.board(4), *pair).difficulty)
    }
    wish = {"difficulty": difficulty, "seed": seed}
    if expected:
        puzzles = generate(words, count=len(expected), **wish)
        assert_fair(puzzles, inner, outer)
        assert {frozenset((p.start, p.end)) for p in puzzles} == expected
    with pytest.raises(UnsatisfiableError, match=f"only {len(expected)} " if expected else "no "):
        generate(words, count=len(expected) + 1, **wish)


@pytest.mark.parametrize("seed", range(12))
def test_the_longest_fair_pair_is_found_and_reported(seed):
    answers, accepted = random_lists(seed)
    inner, outer = peer_of(answers), peer_of(accepted)
    fair = [p for p in combinations(answers, 2) if moves(inner, *p) == moves(outer, *p)]
    longest = max(moves(inner, *pair) or 0 for pair in fair)
    words = own_words(answers, accepted)
    assert [p.par for p in generate(words, moves=longest)] == [longest]
    with pytest.raises(UnsatisfiableError, match=f"1 to {longest} moves"):
        generate(words, moves=longest + 1)


def test_a_sensitive_word_is_never_needed_but_is_still_a_shortcut():
    words = own_words("aaa aab abb caa cca ccb cbb", sensitive=["aab"])
    board = words.board(3)
    assert (board.par("aaa", "abb"), board.is_fair("aaa", "abb")) == (2, False)
    without = own_words("aaa aab abb caa cca ccb cbb", ["aab"], removed=["aab"])
    assert without.board(3).is_fair("aaa", "abb")


def test_which_words_are_accepted():
    english = PuzzleWords(listing("cold cord zzzq"))
    foreign = PuzzleWords(listing("zzzq zzzx cold"))
    assert "warm" in english.accepted and "zzzq" in english.accepted
    assert "large tier, which has most" in english.reason
    assert foreign.accepted.words() == ["cold", "zzzq", "zzzx"]
    assert "only list" in foreign.reason
    assert "warm" not in PuzzleWords(load(remove=["warm"])).accepted
    assert "warm" not in PuzzleWords(listing("cold cord", removed=["warm"])).accepted


def test_the_parts_of_the_difficulty():
    # AAC puts a letter of CCC in place and leads nowhere, so the first rung is a trap.
    found = grade(own_words("aaa aac baa bba cba cbc ccc").board(3), "aaa", "ccc")
    assert (found.moves, found.detour, found.ladders, found.traps) == (5, 2, 1, 1)
    assert (found.score, found.difficulty) == (2 * 5 + 2 * 2 + 4 + 2 * 1, "hard")


def test_fixed_ends():
    assert {p.start for p in generate(WORDS, start=" COLD", count=9)} == {"cold"}
    assert {p.end for p in generate(WORDS, end="warm", count=9)} == {"warm"}
    assert [p.par for p in generate(WORDS, start="cold", end="warm")] == [4]
    for wish in ({"start": "hell"}, {"end": "yule"}, {"start": "head", "end": "tail"}):
        with pytest.raises(UnsatisfiableError):
            generate(WORDS, **wish)


def test_each_of_several_ends_has_a_puzzle_or_is_named():
    made = generate(WORDS, start="head", end=["cold", "tail", "foot", "news"])
    assert {p.end for p in made} == {"cold", "foot", "news"} and list(made.left_out) == ["tail"]


def test_a_theme_gives_each_word_a_puzzle_or_names_it():
    puzzles = generate(WORDS, endpoints=["Snow", "yule", "cat", "school", "hell"], seed=1)
    assert puzzles.left_out == {"school": "has no ladder in common words", "hell": "is sensitive"}
    ends = {word for puzzle in puzzles for word in (puzzle.start, puzzle.end)}
    assert len(puzzles) == 3 and ends > {"snow", "yule", "cat"}
    for puzzle in puzzles:
        common, large = bundled_networks(len(puzzle.start))
        assert all(word in common for word in puzzle.solution[1:])
        assert moves(large, puzzle.start, puzzle.end) == puzzle.par
        assert not LABELLED.intersection(puzzle.solution)


@pytest.mark.parametrize(
    "wish",
    [
        {"count": 0},
        {"moves": 0},
        {"difficulty": "fiendish"},
        {"start": "cold", "length": 5},
        {"start": "cold", "end": "cold"},
        {"start": "cold", "endpoints": ["warm"]},
        {"endpoints": []},
    ],
)
def test_bad_wishes(wish):
    with pytest.raises(InputError):
        generate(WORDS, **wish)


def test_lists_that_do_not_suit_four_letters():
    assert len(generate(own_words("stone store shore share")).puzzles[0].start) == 5
    with pytest.raises(UnsatisfiableError, match="`endpoints`"):
        generate(own_words("because friend"))


def test_a_search_that_runs_out_claims_no_proof():
    with pytest.raises(BudgetError, match="ran out"):
        generate(WORDS, moves=10, seed=1, budget=20_000)


def test_a_list_too_dense_for_long_ladders_gives_short_ones():
    words = own_words(["".join(letters) for letters in product("bcdfghjk", repeat=3)])
    assert {puzzle.par for puzzle in generate(words, count=30, seed=1)} == {2, 3}


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_no_puzzle_has_moves_that_the_measure_rules_out(length):
    for par in range(1, 8):
        for puzzle in generate(WORDS, length=length, moves=par, count=60, or_fewer=True, seed=1):
            assert par in moves_allowed(puzzle.difficulty, length, unique=False)


@pytest.mark.parametrize(
    ("difficulty", "par", "needed"), [("hard", 3, "at least 5 moves"), ("easy", 6, "1 to 5 moves")]
)
def test_what_the_measure_rules_out_is_refused_with_no_search(difficulty, par, needed):
    with pytest.raises(UnsatisfiableError, match=f"To be {difficulty}, it needs {needed}"):
        generate(WORDS, difficulty=difficulty, moves=par, budget=1)


@pytest.mark.parametrize("scored", [False, True])
def test_solutions_from_a_large_list_keep_to_words_that_people_know(listed, scored):
    tier = "common" if scored else "standard"
    known = {word for each in ("us", "uk") for word in load(tier=tier, spelling=each).words(4)}
    rows = WORDS.accepted.words(4)
    if scored:
        rows = [f"{word};50" if word in known else f"{word};20" for word in rows]
    _, path = listed(rows)
    puzzles = generate(PuzzleWords(load(path)), count=100, seed=1)
    assert {word for puzzle in puzzles for word in puzzle.solution} <= known


def test_obscure_rungs_will_do_where_there_are_no_others(listed):
    # Every move changes the sum of the letters, so no two words that score well are linked.
    words = map("".join, product("bcdfg", repeat=4))
    scores = {word: 1 if sum(map("bcdfg".index, word)) % 5 else 50 for word in words}
    _, path = listed([f"{word};{score}" for word, score in scores.items()])
    assert len(generate(PuzzleWords(load(path)), moves=3, count=5, seed=1)) == 5


def test_rhymes_in_a_theme_get_different_partners():
    rhymes = {"eight", "light"}
    puzzles = generate(WORDS, endpoints=rhymes, usual_moves=range(3, 7), seed=1)
    assert len({word for p in puzzles for word in (p.start, p.end)} - rhymes) == 2


def test_the_options_for_reading_a_list_apply_to_a_lone_theme(listed):
    _, weeks = listed(["Week 1,Week 2", "snow,rain", "sled,wind"], "weeks.csv")
    ask = ("puzzle", "--endpoints", weeks, "--json")
    assert '--column "Week 2"' in run(*ask).stderr
    puzzles = json.loads(run(*ask, "--column", 2).stdout)["puzzles"]
    assert {"rain", "wind"} <= {p[end] for p in puzzles for end in ("start", "end")}
    assert "weeks.csv::Week 2" in run(*ask, *listed("rain pain paid")).stderr


def test_a_foreign_theme_is_told_that_its_rungs_are_english(listed):
    assert "rungs are English" in run("puzzle", "--endpoints", listed("mère père lune")[1]).stderr
    assert "rungs are English" not in run("puzzle", "--endpoints", listed("snow sled")[1]).stderr


def test_chance_is_splitmix64():
    chance = Chance(0)
    chance.state = 1234567
    assert [chance.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_a_seed_gives_the_same_puzzles_everywhere(listed):
    answers, _ = random_lists(1)
    outputs = []
    # The two runs differ in their kernels, their hashing and the order of the list.
    for kernels, hash_seed, reverse in [("python", "0", False), ("", "1", True)]:
        own = listed(sorted(answers, reverse=reverse))
        env = os.environ | {"DOUBLETS_KERNELS": kernels, "PYTHONHASHSEED": hash_seed}
        ask = (*COMMAND, "puzzle", "--count", "20", "--seed", "carroll", "--json")
        outputs.append([subprocess.check_output([*ask, *more], env=env) for more in ((), own)])
    assert outputs[0] == outputs[1]
    assert [len(json.loads(output)["puzzles"]) for output in outputs[0]] == [20, 20]


def test_the_command_reports_a_seed_that_repeats_it():
    first = json.loads(run("puzzle", "--count", 3, "--json").stdout)
    again = json.loads(run("puzzle", "--count", 3, "--json", "--seed", first["seed"]).stdout)
    assert first == again
    assert {"start", "end", "par", "solution", "difficulty"} <= first["puzzles"][0].keys()
    assert run("puzzle", "--length", 20).exit_code == 1
    assert run("puzzle", "--moves", "6-4").exit_code == 2


def test_solutions_can_be_left_out_of_the_json():
    ask = ("puzzle", "--seed", 1, "--json")
    (whole,) = json.loads(run(*ask).stdout)["puzzles"]
    (bare,) = json.loads(run(*ask, "--no-solutions").stdout)["puzzles"]
    del whole["solution"]
    assert bare == whole


@pytest.mark.parametrize(
    "wish", [{"seed": float("nan")}, {"unique": [1]}, {"related": "no"}, {"usual_moves": 4}]
)
def test_an_argument_of_the_wrong_kind_is_refused(wish):
    with pytest.raises(InputError):
        generate(WORDS, **wish)


def test_a_long_list_that_is_left_out_is_counted():
    long = WORDS.answers.words(14)[:40]
    made = generate(WORDS, endpoints=["cold", *long], length=4)
    assert list(made.left_out) == long and made.notes[0].startswith("Left out 40 words, such as")


def test_a_refusal_says_which_moves_were_tried():
    with pytest.raises(UnsatisfiableError, match="no fair puzzle of at least 2 moves"):
        generate(load(["cat", "cot"]), length=3)
    assert generate(load(["cat", "cot"]), length=3, moves=1)[0].par == 1
