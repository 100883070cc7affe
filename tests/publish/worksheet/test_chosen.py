"""An editor's pairs and days."""

import json

import pytest
from puzzle_support import bundled_networks, moves
from sheet_support import printed, saved
from support import run

from doublets import InputError
from doublets.publish.worksheet import chosen_pairs, scheduled_days

PAIRS = 'start,end,caption\nhead,tail,Turn HEAD into TAIL\ncold,warm,"Thaw, slowly"\ncat,dog,\n'


def test_pairs_keep_their_order_and_captions_and_a_shortcut_is_owned_up_to(tmp_path):
    made, notes, (sheet, key) = printed(tmp_path, "--pairs", saved(tmp_path, "a.csv", PAIRS))
    head, cold, cat = made["puzzles"]
    everyday, par = (moves(graph, "head", "tail") for graph in bundled_networks(4))
    assert par < everyday
    assert (len(head["solution"]) - 1, head["everyday"], head["par"]) == (everyday, everyday, par)
    assert "everyday" not in cold
    assert (cold["caption"], cat["caption"]) == ("Thaw, slowly", None)
    assert "Turn HEAD into TAIL" in sheet and "Thaw, slowly" in sheet and "HEAD to TAIL" in notes
    first = key.split("2.")[0]
    assert f"With other words it takes {par} moves" in first and "shortest ladder" not in first


@pytest.mark.parametrize(
    ("rows", "status", "cause"),
    [("cold warm\nopal ugly\n", 1, "OPAL to UGLY"), ("cold warm\ncat 12\n", 2, "line 2")],
)
def test_a_bad_pair_is_named_and_nothing_is_written(tmp_path, rows, status, cause):
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--pairs", saved(tmp_path, "a.txt", rows))
    assert done.exit_code == status and cause in done.stderr and not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("pairs", [("cold", "warm"), [("cold",)], [("cold", 4)], 7])
def test_what_is_no_list_of_pairs_is_refused(pairs):
    with pytest.raises(InputError):
        chosen_pairs(pairs)


def test_days_are_chosen_by_date_and_private_keys_stay_private(tmp_path):
    path = tmp_path / "daily.json"
    run("schedule", path, "--from", "2031-03-01", "--days", 10, "--seed", 1)
    document = json.loads(path.read_text()) | {"format": 1}
    days = document["days"]
    for day in days.values() if isinstance(days, dict) else days:
        day |= {"caption": "secret one", "note": "secret two"}
    path.write_text(json.dumps(document))
    made, _, pages = printed(tmp_path, "--schedule", path, "--from", "2031-03-04", "--days", 2)
    assert [each["date"] for each in made["puzzles"]] == ["2031-03-04", "2031-03-05"]
    assert "4 March 2031" in pages[0] and "secret" not in f"{made} {pages}"
    assert len(printed(tmp_path, "--schedule", path)[0]["puzzles"]) == 7
    late = run("worksheet", "-o", tmp_path / "a.pdf", "--schedule", path, "--from", "2032-01-01")
    assert late.exit_code == 1 and "2032-01-01" in late.stderr


@pytest.mark.parametrize(
    "options",
    [
        ["--ladder", "cat cot", "--length", "3"],
        ["--ladder", "cat cot", "--pairs", "a.txt"],
        ["--ladder", "cat cot", "--changes-only", "--allow", "resize"],
        ["--from", "2027-03-01", "--allow", "resize"],
        ["--changes-only"],
        ["--width", "60"],
        ["--no-clues", "--clue-file", "a.txt"],
    ],
)
def test_an_option_that_would_do_nothing_is_refused(tmp_path, options):
    done = run("worksheet", "-o", tmp_path / "a.pdf", *options)
    assert done.exit_code == 2 and "does not go with" in done.stderr


@pytest.mark.parametrize("option", ["--blanks", "--pairs", "--schedule", "--clue-file", "--words"])
def test_an_input_is_never_overwritten(tmp_path, option):
    path = saved(tmp_path, "list.pdf", "cold warm\n")
    assert run("worksheet", "-o", path, option, path).exit_code == 2
    assert path.read_text() == "cold warm\n"


def test_related_pairs_and_themes_are_printed(tmp_path):
    made, _, pages = printed(tmp_path, "--related", "--seed", 1)
    assert all(each["caption"] in " ".join(pages) for each in made["puzzles"])
    theme = ["cat", "dog", "lamb", "goat", "pig", "cow"]
    made, _, _ = printed(
        tmp_path, "--theme", saved(tmp_path, "a.txt", "\n".join(theme)), "--seed", 1
    )
    assert any({each["start"], each["end"]} <= set(theme) for each in made["puzzles"])


def test_a_days_caption_shortcut_and_language_reach_the_sheet(tmp_path):
    path, put = tmp_path / "daily.json", ["--put", "2031-03-01"]
    run("schedule", path, *put, "head", "tail", "--caption", "Toss a coin", "--allow-shortcuts")
    made, _, (sheet, key) = printed(tmp_path, "--schedule", path)
    assert "Toss a coin" in sheet and "5 moves" in sheet and "it takes 4 moves" in key
    assert made["puzzles"][0]["par"] == 4
    run("schedule", tmp_path / "fr.json", "--language", "fr", "--from", put[1], "--days", 1)
    assert "1 mars 2031" in printed(tmp_path, "--schedule", tmp_path / "fr.json")[2][0]
    assert scheduled_days(tmp_path / "fr.json").words.answers.language == "fr"


def test_a_day_with_a_shortcut_has_both_figures_even_with_no_key(tmp_path):
    path, column = tmp_path / "daily.json", tmp_path / "day.svg"
    run("schedule", path, "--put", "2031-03-01", "head", "tail", "--allow-shortcuts")
    everyday, par = (moves(graph, "head", "tail") for graph in bundled_networks(4))
    both = f"{everyday} moves, or {par} with other words"
    assert both in printed(tmp_path, "--schedule", path, "--no-key")[2][0]
    assert run("worksheet", "-o", column, "--schedule", path, "--width", 120).exit_code == 0
    assert both in column.read_text(encoding="utf-8")


def test_the_built_in_calendar_is_printed_with_its_captions(tmp_path):
    made, _, pages = printed(tmp_path, "--from", "2027-03-01")
    days = json.loads(
        run("schedule", "--list", "--from", "2027-03-01", "--days", 7, "--json").stdout
    )
    assert [each["solution"] for each in made["puzzles"]] == [d["solution"] for d in days["days"]]
    assert all(day["caption"] in " ".join(pages) for day in days["days"])


def test_a_seed_is_welcome_and_a_misspelt_start_is_doubted(tmp_path):
    pairs = saved(tmp_path, "a.txt", "xold warm\n")
    assert "XOLD is not in the dictionary" in printed(tmp_path, "--pairs", pairs, "--seed", 1)[1]


def test_words_with_no_definitions_are_pointed_to_a_clue_file(tmp_path):
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--language", "fr", "--clues", "--count", 1)
    assert done.exit_code == 2 and "--clue-file" in done.stderr
