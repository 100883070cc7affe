"""Reading a week's words and a term's, and the booklet."""

import io

import pytest
from sheet_support import PASTES, as_read, printed, saved, sheet_of
from support import run

from doublets import InputError
from doublets.publish.worksheet import guided_ladders
from doublets.publish.worksheet.stock import guiding_words
from doublets.publish.worksheet.weeks import read_week

WORDS = guiding_words(None)
TERM = [
    ["", "Week 1", "Week 2: sh", "Half term", "Week 3"],
    ["1", "cat", "ship", "", "because"],
    ["2", "hat", "shop: It sells things.", "", "can't"],
    ["3", "bat", "", "", "catalyst"],
]


@pytest.mark.parametrize("paste", PASTES, ids=range(len(PASTES)))
def test_pastes_are_read_as_the_table_says(paste):
    file = io.BytesIO(paste["text"].encode())
    if paste["read"]:
        assert sorted(as_read(read_week(file, WORDS, {}).entries.items())) == sorted(paste["read"])
    else:
        with pytest.raises(InputError, match="No words were found"):
            read_week(file, WORDS, {})


@pytest.mark.parametrize("paste", [paste for paste in PASTES if "skipped" in paste])
def test_the_teacher_is_told_what_was_skipped(paste):
    _, *notes = read_week(io.StringIO(paste["text"]), WORDS, {}).notes
    told = [piece.strip("“”") for note in notes for piece in note.fields["pieces"]]
    assert told == paste["skipped"]


def test_a_table_keeps_its_contractions_even_from_a_pipe():
    made = guided_ladders(io.StringIO("word,clue\nrain,wet weather\ncan't,is not able\n"), WORDS)
    assert made.week == {"rain", "can't"} and made.clues["rain"] == "wet weather"
    assert "skipped" not in made.notes[0]


def test_a_text_with_several_weeks_asks_which(tmp_path):
    weeks = saved(tmp_path, "weeks.txt", "Week 1\tWeek 2\ncat\tship\nhat\tshop\n")
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--blanks", weeks)
    assert done.exit_code == 2 and "Week 2" in done.stderr
    assert guided_ladders(f"{weeks}::Week 2", WORDS).week == {"ship", "shop"}


def term_file(folder, name):
    if name.endswith(".xlsx"):
        from openpyxl import Workbook

        book = Workbook()
        for row in [["Autumn term"], *TERM]:
            book.active.append(row)
        book.save(folder / name)
        return folder / name
    separator = "," if name.endswith(".csv") else "\t"
    return saved(folder, name, "\n".join(map(separator.join, TERM)))


@pytest.mark.parametrize("name", ["term.csv", "term.txt", "term.xlsx"])
def test_a_booklet_has_each_week_under_its_heading_and_the_keys_at_the_back(tmp_path, name):
    options = "--blanks", term_file(tmp_path, name), "--booklet", "--title", "Owls"
    made, notes, (*sheets, key) = printed(tmp_path, *options)
    headings = ["Week 1", "Week 2: sh", "Week 3"]
    assert [week["heading"] for week in made["weeks"]] == headings
    for heading, sheet in zip(headings, sheets, strict=True):
        assert sheet.startswith(f"Owls: {heading} Name") and heading in key and "→" not in sheet
    alone = guided_ladders(["cat", "hat", "bat"], WORDS)
    assert made["weeks"][0]["puzzles"][0]["solution"] == list(alone[0].solution)
    assert all(" → ".join(each["solution"]).upper() in key for each in made["puzzles"])
    assert made["spellings"] == ["can't", "because", "catalyst"]
    assert "It sells things." in sheets[1] and "Week 3: CATALYST has no clue" in notes


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ("cat,ship\nhat,shop", [], "under a heading"),
        ("Week 1,\ncat,ship\nhat,shop", [], "under a heading"),
        ("", [], "under a heading"),
        ("Week 1,Week 2\ncat,猫", [], "Week 2: The worksheet's font"),
        ("Week 1,Week 2\ncat,ship", ["--column", "1"], "does not go with --booklet"),
        ("Week 1,Week 2\ncat,ship", ["--count", "1"], "does not go with --booklet"),
        ("Week 1,Week 2\ncat,ship", ["--form", "newspaper"], "does not go with"),
    ],
)
def test_a_booklet_that_cannot_be_made_is_refused(tmp_path, rows, options, message):
    table = saved(tmp_path, "term.csv", rows)
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--blanks", table, "--booklet", *options)
    assert done.exit_code == 2 and message in done.stderr and not (tmp_path / "a.pdf").exists()


def test_a_booklet_needs_a_table(tmp_path):
    assert "needs --blanks" in run("worksheet", "-o", tmp_path / "a.pdf", "--booklet").stderr


@pytest.mark.parametrize(
    "line", ["drop final letter", "pattern: long a rain day play stay tray paint"]
)
def test_a_line_that_may_be_words_is_refused_with_the_way_out(line):
    with pytest.raises(InputError, match=rf"MAKE, TAKE, BAKE and LAKE.*{line}.*commas"):
        guided_ladders(io.StringIO(f"{line}\nmake\ntake\nbake\nlake\n"), WORDS)
    numbered = io.StringIO(f"{line}\n1. make\n2. take\n")
    assert guided_ladders(numbered, WORDS).week == {"make", "take"}


def test_august_is_a_month():
    sheet = sheet_of(guided_ladders(["August", "April"], WORDS))
    assert "the month after July" in [row.clue for card in sheet.all_cards for row in card.rows]


def test_printed_letters_never_spell_a_labelled_word():
    sheet = sheet_of(guided_ladders(["thirty", "arrested", "assist", "because"], WORDS))
    rows = [row for card in sheet.all_cards for row in card.rows]
    shown = {row.word: "".join(row.word[at] for at in sorted(row.given)) for row in rows}
    assert shown == {"THIRTY": "TI", "ARRESTED": "AR", "ASSIST": "AS", "BECAUSE": "BCU"}
