"""What the commands pass to the reader, and what they say of a file."""

import json

import pytest
from support import run

import doublets


@pytest.fixture
def schedule(tmp_path):
    return tmp_path / "days.json"


def test_the_language_reaches_every_list(tmp_path, workbook):
    (main := tmp_path / "main.xlsx").write_bytes(workbook(S=[[True], ["frai"]]))
    (more := tmp_path / "more.txt").write_bytes("bête\nfête".encode("mac-roman"))
    words = doublets.load(main, language="fr", add=more).words()
    assert words == ["bête", "frai", "fête", "vrai"]
    (pairs := tmp_path / "pairs.txt").write_bytes("bête fête".encode("mac-roman"))
    done = run("solve", "--pairs", pairs, "--language", "fr", "--json")
    assert json.loads(done.stdout)["end"] == "fête"
    assert "Read 1 row from pairs.txt" in done.stderr and "MacRoman" in done.stderr
    done = run("puzzle", "--words", more, "--accept", main, "--language", "fr", "--moves", 1)
    assert "Read 2 words from main.xlsx" in done.stderr


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["start,target,moves", "cold,warm,4", "head,tail,5"], "no date column"),
        (["date,start,end", "46450,cold,warm", "46451,lead,gold"], "format the date cells"),
        (["date,start,end,caption", "2127-01-01,cold,warm,A thaw at long last\x1b"], "U+001B"),
    ],
)
def test_a_table_of_days_is_refused_for_one_cause(schedule, listed, rows, cause):
    done = run(
        "schedule", schedule, "--put-file", listed(rows, "days.csv")[1], "--encoding", "utf-8"
    )
    assert (done.exit_code, done.stderr.count(cause), schedule.exists()) == (2, 1, False)


def test_a_table_of_days_is_said_to_be_read(schedule, listed):
    table = listed(["date,start,end", "2127-01-01,cold,warm"], "days.csv")[1]
    done = run("schedule", schedule, "--put-file", table)
    assert "Read 1 row from days.csv, beginning at line 2." in done.stderr


def test_only_a_new_caption_is_refused_for_a_control_character(schedule):
    done = run("schedule", schedule, "--put", "2127-01-01", "cold", "warm", "--caption", "a\x07")
    assert done.exit_code == 2 and "control character" in done.stderr
    day = {"start": "cold", "end": "warm", "caption": "a\x07"}
    schedule.write_text(json.dumps({"format": 2, "days": {"2127-01-01": day}}))
    assert [day.caption for day in doublets.read_schedule(schedule).days.values()] == ["a\x07"]


def test_a_sheets_files_are_read_in_its_language(tmp_path):
    files = {"week": "bête\nfête", "pairs": "bête tête", "clues": "fête,On y danse"}
    for name, text in files.items():
        (tmp_path / f"{name}.csv").write_bytes(text.encode("mac-roman"))
    sheet = "worksheet", "--language", "fr", "-o", tmp_path / "sheet.svg"
    done = run(*sheet, "--pairs", tmp_path / "pairs.csv", "--clue-file", tmp_path / "clues.csv")
    for name in ("pairs", "clues"):
        assert f"Read 1 row from {name}.csv" in done.stderr
        assert f"{name}.csv is not Unicode, so it was read as MacRoman" in done.stderr
    assert (
        'MacRoman, giving "bête", "fête"' in run(*sheet, "--blanks", tmp_path / "week.csv").stderr
    )


def test_words_says_that_allow_changes_nothing(listed):
    assert "changes nothing here" in " ".join(run("words", "--help").stdout.split())
    assert run("words", "--allow", "resize", *listed("cat at")).stdout == "at\ncat\n"
