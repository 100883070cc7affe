"""No sheet has a grim word that its user did not type, however the word would get there."""

import re
from itertools import pairwise

import networkx as nx
import pytest
from puzzle_support import bundled_networks, moves
from sheet_support import printed, saved, texts
from support import run

from doublets import PuzzleWords, UnsatisfiableError, generate, load
from doublets.bundled.languages import word_set
from doublets.publish.worksheet import chosen_pairs, own_ladders, worksheet
from doublets.puzzles.clues import clue_for
from doublets.puzzles.related import bank_of

GRIM = word_set("en", "grim")
WORDS = PuzzleWords()


def grim_in(*pages):
    return GRIM.intersection(re.findall("[a-z]+", " ".join(pages).lower()))


def without_grim_rungs(start, end):
    answers, _ = bundled_networks(len(start))
    return answers.subgraph(set(answers) - (GRIM - {start, end}))


@pytest.mark.parametrize("source", ["--pairs", "--schedule"])
def test_a_longer_ladder_is_printed_and_the_key_gives_the_true_par(tmp_path, source):
    if source == "--pairs":
        path = saved(tmp_path, "pairs.csv", "shave,slate\n")
    else:
        path = tmp_path / "daily.json"
        run("schedule", path, "--put", "2031-03-01", "shave", "slate")
    made, notes, (sheet, key) = printed(tmp_path, source, path, "--clues")
    (puzzle,) = made["puzzles"]
    allowed = without_grim_rungs("shave", "slate")
    fewest = moves(allowed, "shave", "slate")
    assert nx.is_simple_path(allowed, puzzle["solution"])
    assert len(puzzle["solution"]) - 1 == fewest
    assert (puzzle["par"], puzzle["difficulty"]) == (2, None)
    assert not grim_in(sheet, key)
    assert f"{fewest} moves" in sheet
    assert "A shorter ladder takes 2 moves" in key and "shortest" not in key
    assert "SLAVE" in notes


@pytest.mark.parametrize("source", ["--pairs", "--schedule"])
def test_a_pair_with_no_way_round_is_refused_and_the_word_is_named(tmp_path, source):
    assert not nx.has_path(without_grim_rungs("dancer", "cancel"), "dancer", "cancel")
    if source == "--pairs":
        path = saved(tmp_path, "pairs.csv", "dancer,cancel\n")
    else:
        path = tmp_path / "daily.json"
        run("schedule", path, "--put", "2031-03-01", "dancer", "cancel")
    done = run("worksheet", "-o", tmp_path / "a.pdf", source, path)
    assert done.exit_code == 1 and "CANCER" in done.stderr
    assert not (tmp_path / "a.pdf").exists()


def test_the_neighbours_of_each_grim_word_are_joined_by_the_fewest_other_words():
    answers, _ = bundled_networks(4)
    longer = 0
    for word in sorted(GRIM.intersection(answers)):
        for start, end in pairwise(sorted(answers[word])[::3]):
            allowed = without_grim_rungs(start, end)
            if not nx.has_path(allowed, start, end):
                with pytest.raises(UnsatisfiableError, match="grim"):
                    chosen_pairs([(start, end)], WORDS)
                continue
            (exercise,) = chosen_pairs([(start, end)], WORDS)
            assert nx.is_simple_path(allowed, list(exercise.solution))
            assert exercise.moves == moves(allowed, start, end)
            is_longer = exercise.moves > moves(answers, start, end)
            assert exercise.avoids_grim_words == is_longer
            longer += is_longer
    assert longer > 5


def test_a_generated_puzzle_between_typed_ends_is_refused(tmp_path):
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--start", "shave", "--end", "slate")
    assert done.exit_code == 1 and "SLAVE" in done.stderr
    with pytest.raises(UnsatisfiableError, match="SLAVE"):
        worksheet(list(generate(WORDS, start="shave", end="slate")), WORDS)


def test_a_word_that_was_typed_or_added_is_printed():
    assert chosen_pairs([("shave", "slave")], WORDS)[0].solution == ("shave", "slave")
    assert "SLAVE" in texts(worksheet(own_ladders(["shave slave slate"])))[-1]
    added = load(tier="common", add=["cancer"])
    assert chosen_pairs([("dancer", "cancel")], added)[0].solution[1] == "cancer"
    sheet = texts(worksheet(own_ladders(["hear heart"]), clues={"heart": "It pumps blood"}))[0]
    assert "It pumps blood" in sheet


def test_no_built_in_clue_or_caption_has_a_grim_word():
    clues = [clue_for(WORDS, word) or "" for word in WORDS.answers.words(3, 4, 5, 6)]
    assert not grim_in(*clues)
    assert not grim_in(*(related.caption for related in bank_of("en").values()))
