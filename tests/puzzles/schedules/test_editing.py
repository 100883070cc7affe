"""At the command line, an editor loses no day and gets what was asked for."""

import datetime
import json
import os
from itertools import pairwise

import networkx as nx
import pytest
from puzzle_judges import network
from support import run, strings

from doublets import load

TODAY = datetime.date.today()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "daily.json"


def days_in(path):
    return json.loads(path.read_text("utf-8"))["days"]


def printed(*arguments, **settings):
    done = run(*arguments, "--json", **settings)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def test_mending_with_the_list_forgotten_changes_nothing_unless_told_to(path, listed):
    house = listed(load(tier="standard").words(4), "house.txt")
    printed("schedule", path, "--days", 30, *house)
    before = path.read_bytes()
    done = run("schedule", path, "--mend")
    assert done.exit_code == 2 and "house.txt" in done.stderr and "--new-words" in done.stderr
    assert path.read_bytes() == before
    assert printed("schedule", path, "--mend", "--new-words")["faults"] == []
    assert "SCOWL common" in json.loads(path.read_text())["answers"]["name"]


@pytest.mark.parametrize("own_list", [False, True])
def test_mending_with_a_removal_forgotten_changes_nothing(path, listed, own_list):
    common = load(tier="common").words(4)
    house = listed(common, "house.txt") if own_list else ()
    printed("schedule", path, "--days", 60, *house, "--remove", listed(common[::9])[1])
    before = path.read_bytes()
    done = run("schedule", path, "--mend", *house)
    assert done.exit_code == 2 and "--new-words" in done.stderr
    assert path.read_bytes() == before


def test_a_mended_days_keys_are_neither_lost_nor_passed_to_the_new_pair(path):
    old = {"start": "head", "end": "tail", "clue": "for this pair"}
    path.write_text(json.dumps({"format": 1, "days": {"2127-01-01": old}}))
    assert '"clue"' in run("schedule", path, "--mend").stderr
    (new,) = days_in(path).values()
    assert "clue" not in new and new["replaced"] == old


def test_a_special_day_does_not_set_the_length_of_the_rest(path):
    printed("schedule", path, "--put", "2127-06-21", "cat", "dog")
    added = printed("schedule", path, "--days", 20)["added"]
    assert {len(day["start"]) for day in added.values()} == {4}


def test_a_schedule_that_has_run_out_goes_on_from_today(path):
    printed("schedule", path, "--from", TODAY - datetime.timedelta(20), "--days", 5)
    assert min(printed("schedule", path, "--days", 5)["added"]) == str(TODAY)


def test_a_read_only_schedule_is_not_replaced(path):
    printed("schedule", path, "--days", 2)
    before = path.read_bytes()
    path.chmod(0o444)
    done = run("schedule", path, "--days", 2)
    assert done.exit_code == 2 and "read-only" in done.stderr
    assert path.read_bytes() == before and os.listdir(path.parent) == [path.name]


def test_an_unlikely_year_is_refused(path):
    done = run("schedule", path, "--put", "0027-06-21", "cold", "warm")
    assert done.exit_code == 2 and "Check its year" in done.stderr and not path.exists()


@pytest.mark.parametrize("cut", [("--top", 170), ("--min-score", 50)])
def test_words_that_were_cut_stay_accepted_so_that_par_holds(listed, cut):
    words = strings("бвгдж", 4)[::2]
    scored = listed([f"{word};{10 if n % 2 else 90}" for n, word in enumerate(words)])
    whole = network(words)
    puzzles = printed("puzzle", *scored, *cut, "--count", 100, "--seed", 1)["puzzles"]
    assert all(p["par"] == nx.shortest_path_length(whole, p["start"], p["end"]) for p in puzzles)
    start, end = puzzles[0]["start"], puzzles[0]["end"]
    rare = next(word for word in whole[start] if word in words[41::2])
    assert printed("play", start, end, *scored, *cut, input=rare)["ladder"] == [start, rare]


@pytest.mark.parametrize("side", ["start", "end"])
def test_each_repeated_end_gets_a_puzzle(side):
    puzzles = printed("puzzle", f"--{side}", "cold", f"--{side}", "cat")["puzzles"]
    assert sorted(puzzle[side] for puzzle in puzzles) == ["cat", "cold"]


def test_ten_thousand_puzzles_of_five_letters():
    puzzles = printed("puzzle", "--length", 5, "--count", 10_000, "--seed", 1)["puzzles"]
    assert len({frozenset((each["start"], each["end"])) for each in puzzles}) == 10_000


def test_a_week_on_a_list_in_which_every_string_is_a_word(path, listed):
    added = printed("schedule", path, "--days", 7, *listed(strings("bcdfghjklm", 4)))["added"]
    assert len(added) == 7
    assert all(d["par"] == sum(map(str.__ne__, d["start"], d["end"])) for d in added.values())


@pytest.mark.parametrize("allow", [["resize"], ["anagram"], ["resize", "anagram"]], ids="+".join)
def test_puzzles_audits_and_games_are_fair_under_other_rules(listed, allow):
    answers, others = (
        [word for word in load(tier=tier).words(3, 4) if set(word) <= set("aeolmnprt")]
        for tier in ("common", "large")
    )
    answers = [word for word in answers if not load().ratings.label(word)]
    inner, outer = network(answers, allow), network(others, allow)
    ask = [*listed(answers), "--accept", listed(others, "others.txt")[1]]
    ask += [f"--allow={rule}" for rule in allow]
    puzzles = printed("puzzle", *ask, "--count", 40, "--seed", 1)["puzzles"]
    for each in puzzles:
        assert nx.is_path(inner, each["solution"])
        par = nx.shortest_path_length(outer, each["start"], each["end"])
        assert each["par"] == par == len(each["solution"]) - 1
    plain = network(answers)
    steps = next(p["solution"] for p in puzzles if not nx.is_path(plain, p["solution"]))
    game = printed("play", steps[0], steps[-1], *ask, input="\n".join(steps[1:]))
    assert (game["outcome"], game["moves"]) == ("won", game["par"])
    verdicts = set()
    for pair in pairwise(sorted(w for w in max(nx.connected_components(inner), key=len))[::3]):
        par, moves = (nx.shortest_path_length(graph, *pair) for graph in (outer, inner))
        found = printed("audit", *pair, *ask)
        assert (found["par"], found["fair"]) == (par, par == moves)
        verdicts.add(found["fair"])
    assert verdicts == {True, False}
