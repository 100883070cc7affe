"""Clued ladders, against brute force."""

import io
import json
import random
from itertools import product

import networkx as nx
import pytest
from clued_support import assert_sound, has_one_order
from puzzle_support import LABELLED
from support import peer_of, run

import doublets
from doublets import InputError, PuzzleWords, UnsatisfiableError, generate_clued, load
from doublets.bundled import data_text, definitions
from doublets.puzzles.clued import CluedLadder, flaws, given_away
from doublets.puzzles.clued.search import CluedSearch

WORDS = PuzzleWords()


def with_clues(clues):
    rows = "".join(f"{word},{clue}\n" for word, clue in clues.items())
    return PuzzleWords(load(io.StringIO("word,definition\n" + rows)))


@pytest.mark.parametrize("seed", range(12))
def test_the_search_finds_just_the_ladders_that_brute_force_does(seed):
    chance = random.Random(seed)
    listed = chance.sample(list(map("".join, product("qxz", repeat=4))), 40)
    # Some words have no clue, and some clues name another word.
    named = {word: chance.choice(listed) if chance.random() < 0.3 else "it" for word in listed}
    clues = {word: f"just like {named[word]}" if chance.random() < 0.9 else "" for word in listed}
    search = CluedSearch(with_clues(clues))
    peer = peer_of(listed)
    count = 0
    for _ in range(8):
        start, end, told = chance.sample(listed, 3)
        expected = {
            tuple(path)
            for path in nx.all_simple_paths(peer, start, end, cutoff=6)
            if len(path) == 7
            and has_one_order(path)
            and told not in path
            and all(clues[word] and named[word] not in path for word in path[1:-1])
        }
        found = [ladder.solution for ladder in search.ladders(start, end, f"Not {told}")]
        assert sorted(found) == sorted(expected)
        count += len(found)
    assert count > 0


def test_the_most_familiar_ladder_comes_first_and_used_rungs_are_avoided():
    search = CluedSearch(WORDS)
    ladders = list(search.ladders("cold", "feet", "Nerves"))
    costs = [sum(map(WORDS.answers.ratings.rarity, ladder.rungs)) for ladder in ladders]
    assert len(set(costs)) > 1 and costs == sorted(costs)
    used = dict.fromkeys(ladders[0].rungs, 9)
    assert search.best("cold", "feet", "Nerves", used) != ladders[0]


def test_bundled_puzzles_have_good_base_words_with_their_written_clues():
    puzzles = generate_clued(count=60, seed=1)
    good = set(data_text("en", "rungs.txt").split())
    assert len({puzzle.pair for puzzle in puzzles}) == 60
    for puzzle in puzzles:
        assert_sound(puzzle.solution, puzzle.clues, puzzle.caption)
        assert puzzle.caption.count("____") == 2 and not LABELLED & set(puzzle.solution)
        assert good.issuperset(puzzle.rungs) and not any(map(definitions.base_of, puzzle.rungs))
        assert puzzle.clues == tuple(map(definitions.clue, puzzle.rungs))
        assert sorted(puzzle.dealt) == [0, 1, 2, 3, 4]
        assert all(abs(puzzle.dealt[at] - puzzle.dealt[at + 1]) > 1 for at in range(4))
    assert generate_clued(count=3, seed=1) == puzzles[:3] != generate_clued(count=3, seed=2)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Two CATS' tails", ["cat"]),
        ("running, baking and drier", ["run", "bake", "dry"]),
        ("she ran", ["run"]),
        ("a hunter", ["hunt"]),
        ("a foot", ["feet"]),
        ("catch a card in the corner", []),
    ],
)
def test_a_plain_form_gives_a_word_away(text, told):
    secrets = ["cat", "car", "corn", "run", "bake", "dry", "hunt", "feet"]
    assert given_away(WORDS, text, secrets) == told


@pytest.mark.parametrize("change", ["remove", "sensitive"])
def test_house_changes_apply_to_rungs_clues_and_captions(change):
    (usual,) = generate_clued(start="cold", end="feet")
    in_a_clue = max(usual.clues[2].split(), key=len)
    for word in (usual.rungs[1], in_a_clue, "nerve"):
        house = PuzzleWords(load(tier="common", **{change: [word]}))
        (puzzle,) = generate_clued(house, start="cold", end="feet")
        assert word not in json.dumps(puzzle.to_dict())
        assert list(flaws(house, usual)) and not list(flaws(house, puzzle))


def test_each_flaw_is_named():
    def codes(solution, clue="a thing"):
        ladder = CluedLadder(tuple(solution.split()), (clue,) * 5, "Two words")
        return {flaw.code for flaw in flaws(WORDS, ladder)}

    assert codes("hay hat cat can fan fun sun") == set()
    assert codes("hay hat cat can fan fun sun", "lots of hats") == {"clued_gives_away"}
    assert codes("hay hat cat bat ban bun sun") == {"clued_extra_link"}
    assert codes("hay hat cat can fin fun sun") == {"clued_not_linked"}
    assert codes("hay hat cat can zan zun sun") == {"clued_unfit_word"}
    assert "clued_word_twice" in codes("hay hat cat hat fan fun sun")


def test_any_two_words_may_be_the_ends():
    (puzzle,) = generate_clued(start="WORM", end="cart")
    assert puzzle.caption == f"{definitions.clue('worm')} / {definitions.clue('cart')}"
    assert_sound(puzzle.solution, puzzle.clues, puzzle.caption)


@pytest.mark.parametrize(
    ("error", "arguments"),
    [
        (InputError, {"count": "2"}),
        (InputError, {"start": "cat", "end": "cold"}),
        (InputError, {"start": "cat", "length": 4}),
        (UnsatisfiableError, {"start": "cat", "end": "cot"}),
        (UnsatisfiableError, {"start": "cold", "end": "feet", "count": 2}),
        (UnsatisfiableError, {"length": 9}),
        (UnsatisfiableError, {"words": load(language="fr")}),
    ],
)
def test_what_cannot_be_made_is_refused(error, arguments):
    with pytest.raises(error):
        generate_clued(**arguments)


def test_the_command():
    ask = ("puzzle", "--clued", "--length", 3, "--count", 2, "--seed", 5)
    made = doublets.generate_clued(length=3, count=2, seed=5)
    assert json.loads(run(*ask, "--json").stdout) == made.to_dict()
    assert all(word.upper() in run(*ask).stdout for word in made[0].solution)
    unsolved = run(*ask, "--no-solutions").stdout
    assert made[0].clues[0] in unsolved and made[0].rungs[0].upper() not in unsolved
    assert "solution" not in run(*ask, "--no-solutions", "--json").stdout
    refused = run("puzzle", "--clued", "--moves", 4)
    assert refused.exit_code == 2 and "--moves" in refused.stderr
