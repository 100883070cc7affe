"""A ladder through a theme's words."""

import random
from itertools import combinations

import networkx as nx
import pytest
from sheet_support import printed, saved
from support import peer_of, rule_between, run, strings

from doublets import UnsatisfiableError, load
from doublets.publish.worksheet import themed_ladder

WEATHER = "wind snow hail fog mist storm cloud hot cold wet dry ice warm gale heat"


def test_it_has_as_many_of_the_themes_words_as_any_ladder_with_no_padding():
    chance = random.Random(4)
    compared = 0
    for _ in range(40):
        words = chance.sample(strings("bdfg", 3), 22)
        start, end, *theme = words[:7]
        peer = peer_of(words)
        unpadded = [
            path
            for path in nx.all_simple_paths(peer, start, end, cutoff=5)
            if len(path) == 6 and peer.subgraph(path).number_of_edges() == 5
        ]
        if unpadded:
            compared += 1
            (made,) = themed_ladder(start, end, theme, load(words), moves=5, allow=())
            assert list(made.solution) in unpadded
            most = max(len(set(theme).intersection(path)) for path in unpadded)
            assert len(set(theme).intersection(made.solution)) == most
    assert compared > 15


def test_the_command_prints_rain_to_sun(tmp_path):
    theme = saved(tmp_path, "weather.txt", "\n".join(WEATHER.split()))
    options = "--start", "rain", "--end", "sun", "--moves", 10, "--theme", theme
    made, notes, (sheet, key) = printed(tmp_path, *options)
    (ladder,) = [each["solution"] for each in made["puzzles"]]
    assert (ladder[0], ladder[-1], len(ladder)) == ("rain", "sun", 11)
    assert len(set(ladder) & set(WEATHER.split())) >= 2 and "goes through" in notes
    for upper, lower in combinations(range(len(ladder)), 2):
        assert bool(rule_between(ladder[upper], ladder[lower])) == (lower == upper + 1)
    assert " → ".join(ladder).upper() in key and "Change the" in sheet


def test_the_moves_give_way_a_little_and_no_more():
    words = load(["cat", "cot", "dot", "dog", "emu"])
    made = themed_ladder("cat", "dog", ["cot"], words, moves=5)
    assert made[0].moves == 3 and made.notes[-1].code == "themed_other_moves"
    with pytest.raises(UnsatisfiableError, match="shortest takes 3"):
        themed_ladder("cat", "dog", ["cot"], words, moves=6)
    with pytest.raises(UnsatisfiableError, match="No ladder joins"):
        themed_ladder("cat", "emu", ["cot"], words)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "one --start and one --end"),
        (["--end", "sun", "--count", "2"], "does not go with a themed ladder"),
        (["--end", "sun", "--moves", "99"], "at most 30 moves"),
        (["--end", "sun", "--changes-only"], "letters"),
    ],
)
def test_what_makes_no_themed_ladder_is_refused(tmp_path, options, message):
    theme = saved(tmp_path, "weather.txt", "fog\nhail\n")
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--start", "rain", "--theme", theme, *options)
    assert done.exit_code == 2 and message in done.stderr
