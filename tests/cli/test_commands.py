"""The ladder and dictionary commands, as a user runs them."""

import csv
import json

import pytest
from support import run

from doublets.cli import SECTIONS

SMALL = "cold cord corm worm warm card ward word wold ache acre evil"


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("solve cold warm", 0, ["4 moves", "6 shortest", "CORD  ··R·"]),
        ("solve bold warm", 0, ["(not listed)"]),
        ("solve cold warm --all --limit 2", 0, ["COLD → CORD → CARD", "4 more"]),
        ("solve cold wram", 1, ["Did you mean WARM?"]),
        ("solve cold evil", 1, ["EVIL is isolated"]),
        ("solve cold ache", 1, ["9 words", "2 words"]),
        ("solve cold warm --avoid cord --avoid wold", 1, ["uses CORD or WOLD"]),
        ("solve cold warm --via ache", 1, ["ACHE cannot be reached"]),
        ("solve cold warm --via warm --via cord", 1, ["twice"]),
        ("solve cold cat", 2, ["length", "--allow resize"]),
        ("solve cold", 2, ["two words"]),
        ("check cold -> cord -> word -> worm", 0, ["Valid: 3 moves, and no ladder is shorter"]),
        ("check cold wold word cord", 0, ["The shortest takes 1 move"]),
        ("check cold card cart", 1, ["Move 1: COLD to CARD changes 2", "Move 2: CART is not"]),
        ("check 1. cold 2. cord* 3. card!", 0, ["Valid: 2 moves"]),
        ("check cold 1234 cord", 1, ["Move 1"]),
        ("check cold cord -j", 2, ["-j"]),
        ("solve cold warm --avoid cord,card", 2, ["not one plain word"]),
        ("solve cold warm --avoid crod", 0, ["CROD is not listed"]),
        ("solve \x1b[2J warm", 2, ["\\x1b[2j"]),
        ("solve zzzz warm", 1, ["ZZZZ is not listed"]),
        ("solve cold warm --pairs=", 2, ["--pairs"]),
        ("analyze --check=", 2, ["Cannot read"]),
        ("analyse", 2, ["Did you mean 'analyze'"]),
        ("word zzzz --json", 1, ['"message": "ZZZZ']),
        ("check cold cord --jsn", 2, ["--jsn"]),
        ("word cord", 0, ["4 neighbours", "C_RD", "the largest, of 9 words"]),
        ("word zzzz", 1, ["ZZZZ is not in list.txt"]),
        ("explain cold warm", 0, ["backtrack", "scan", "substitute", "two-way"]),
        ("explain cold warm --strategy scan", 0, ["COLD", "CORD WOLD", "comparisons"]),
        ("explain cold warm --strategy backtrack --budget 20", 3, ["proven nothing"]),
        ("explain cold warm --allow resize", 2, ["--allow"]),
        ("analyze", 0, ["Links by position", "Detours", "diameter", "ACHE ACRE"]),
        ("analyze --length 9", 2, ["no words of 9 letters"]),
    ],
)
def test_answers(listed, arguments, status, said):
    done = run(*arguments.split(), *listed(SMALL))
    assert done.exit_code == status
    assert [text for text in said if text not in done.output] == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("solve cold grey", "--tier large"),
        ("solve wold warm", "(rare)"),
        ("solve ape man --familiar", "2 more than the shortest"),
        ("solve cold cord --define", "string"),
        ("solve cat coat --allow resize", "+O"),
    ],
)
def test_bundled_answers(arguments, said):
    assert said in run(*arguments.split()).stdout


@pytest.mark.parametrize(
    ("strategy", "totals"),
    [
        ("backtrack", "8 words and made 48 comparisons"),
        ("scan", "5 words and made 30 comparisons"),
        ("substitute", "5 words and made 105 look-ups"),
        ("two-way", "4 words and made 12 look-ups"),
    ],
)
def test_each_strategy_on_the_classic_exercise(listed, strategy, totals):
    words = listed("hot dot dog lot log cog")
    said = run("explain", "hit", "cog", "--strategy", strategy, *words).stdout
    assert f"{strategy} visited {totals}." in said
    assert "4 moves: HIT → HOT → DOT → DOG → COG" in said


def test_a_spent_budget_is_not_a_no(listed):
    # The first leg and the last must cross, and a plane has no room for that.
    grid = [a + b for a in ("aa", "ba", "bb", "cb", "cc") for b in ("aa", "ba", "bb", "cb", "cc")]
    asked = ["solve", "aaaa", "ccaa", "--via", "cccc", "--via", "aacc", "--json", *listed(grid)]
    hurried, patient = run(*asked, "--budget", 1), run(*asked)
    assert (hurried.exit_code, json.loads(hurried.stdout)["reason"]) == (3, "budget_exhausted")
    assert json.loads(hurried.stdout)["proven"] is False
    assert (patient.exit_code, json.loads(patient.stdout)["reason"]) == (1, "no_route_via")


def test_pairs_report_a_bad_row_in_its_place(listed):
    pairs = listed(["start,end", "cold,warm", "cold,cat", "=cmd,warm", "cold,evil"], "pairs.csv")[1]
    asked = ["solve", "--pairs", pairs, *listed(SMALL)]
    lines = [json.loads(line) for line in run(*asked, "--json").stdout.splitlines()]
    assert [(row["line"], row["moves"], bool(row["error"])) for row in lines] == [
        (2, 4, False),
        (3, None, True),
        (4, None, True),
        (5, None, False),
    ]
    done = run(*asked)
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [row["moves"] for row in rows] == ["4", "", "", ""]
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    assert done.exit_code == 2


def test_a_table_for_each_length(listed):
    rows = list(csv.DictReader(run("analyze", "--csv", *listed("ox " + SMALL)).stdout.splitlines()))
    assert [(row["length"], row["words"], row["largest_diameter"]) for row in rows] == [
        ("2", "1", "0"),
        ("4", "12", "4"),
    ]


def test_a_definition_stays_text(listed):
    words = listed(["word\tmeaning", "cat\t[bold]a pet\x9b2J", "cot\ta bed"])
    for arguments in (["word", "cat"], ["solve", "cat", "cot", "--define"]):
        said = run(*arguments, *words).stdout
        assert "[bold]a pet" in said and "\x9b" not in said


@pytest.mark.parametrize("name", [name for names in SECTIONS.values() for name in names])
def test_every_help_has_an_example(name):
    assert f"  doublets {name}" in run(name, "--help").stdout.partition("Examples:")[2]
