"""Files of start and end words."""

import gzip
import json

import openpyxl
import pytest

from doublets.errors import InputError
from doublets.wordlists import read_pairs

PAIRS = [("cold", "warm"), ("head", "tail")]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "pairs.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return list(read_pairs(path))

    return read


def pairs(rows):
    assert not any(row.error for row in rows)
    return [(row.start, row.end) for row in rows]


@pytest.mark.parametrize(
    "between", [*" ,\t;|/-=", "   ", ", ", " -> ", "->", " → ", "=>", " - ", " to ", " ... "]
)
def test_separators(read, between):
    assert pairs(read(f"COLD{between}Warm\r\n\r\n head{between}tail ")) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "start,end\ncold,warm\nhead,tail",
        "From;To\ncold;warm\nhead;tail",
        "START END\ncold warm\nhead tail",
        "source\ttarget\ncold\twarm\nhead\ttail",
        "word1,word2\ncold,warm\nhead,tail",
        "Week three\n\nid,End word,Start word,note\n1,warm,cold,easy\n2,tail,head,\n",
        "Puzzles for week 3\n\ncold warm\nhead tail",
        '"cold","warm",4,"a note,\nin two lines"\n"head","tail",5,hard',
        "Word ladders\n\ncold warm\nhead tail",
        "My puzzles\nstart,end\ncold,warm\nhead,tail",
        "```csv\ncold,warm\nhead,tail\n```",
        "src,dst\ncold,warm\nhead,tail",
        "From COLD to WARM\nTurn HEAD into TAIL in 5 moves",
        "('cold', 'warm'),\n(head, tail)",
        "2027-01-01,cold,warm\n2027-01-02,head,tail",
        "cold,warm,easy\nhead,tail,hard",
        json.dumps({"start": ["cold", "head"], "end": ["warm", "tail"]}),
        "1,cold,warm\n2,head,tail",
        "# pairs\n1. cold warm  # easy\n2. head tail 5",
        "| start | end |\n|---|---|\n| cold | warm |\n| head | tail |",
        json.dumps(PAIRS),
        json.dumps([("start", "end"), *PAIRS]),
        json.dumps({"title": "Mine", "pairs": PAIRS}, indent=2),
        json.dumps([{"par": 4, "end": end, "start": start} for start, end in PAIRS]),
        json.dumps(["cold warm", "head -> tail"]),
        '["cold", "warm"]\n{"From": "head", "To": "tail"}\n',
        gzip.compress("cold warm\nhead tail".encode("utf-16")),
    ],
    ids=lambda text: text if isinstance(text, str) else "gzip",
)
def test_forms(read, text):
    assert pairs(read(text)) == PAIRS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("from,into\ncold,warm", ("from", "into")),
        ("start end", ("start", "end")),
        ("START END\ncat coat", ("start", "end")),
        ("source target\ncold warm", ("source", "target")),
        ("start,end\nstart,end", ("start", "end")),
        ("cold,warm\nstart,end", ("cold", "warm")),
        ("cold warm\nstart,end\nhead,tail", ("cold", "warm")),
    ],
)
def test_pairs_that_look_like_headers(read, text, first):
    assert pairs(read(text))[0] == first


def test_a_bad_row_is_reported_in_its_place(read):
    rows = read("cold warm\n\ncold\ncan't warm\ncold cord card\n,warm\n" + "a" * 101 + " b\nox ax")
    assert [row.line for row in rows] == [1, 3, 4, 5, 6, 7, 8]
    causes = ["end word is missing", "not a plain word", "3 words", "missing", "too long"]
    assert all(cause in row.error for cause, row in zip(causes, rows[1:-1], strict=True))
    assert pairs([rows[0], rows[-1]]) == [("cold", "warm"), ("ox", "ax")]


def test_a_whole_ladder_is_not_cut_to_its_first_move(read):
    [row] = read("cold,cord,card,ward,warm")
    assert "found 5 words" in row.error


def test_a_bad_json_line_is_reported_in_its_place(read):
    rows = read('["cold", \n["cold", "warm"]\n{"a": 1}\n["cold", \n7\n["head", "tail"]')
    assert [row.line for row in rows if row.error] == [1, 3, 4, 5]
    assert pairs([rows[1], rows[-1]]) == PAIRS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Puzzles"], [], ["Start", "End", "Par"], [True, "Tree", 1], ["cold"]]:
        book.active.append(row)
    book.create_sheet("Notes").append(["Kept by the club."])
    book.save(tmp_path / "pairs.xlsx")
    good, bad = read_pairs(tmp_path / "pairs.xlsx")
    assert (good.line, good.start, good.end, good.error) == (4, "true", "tree", None)
    assert (bad.line, bad.error) == (5, "the end word is missing")


@pytest.mark.parametrize("text", ["", "start,end\n", "[]", b"%PDF-1.4\n"])
def test_a_file_with_no_pairs_is_refused(read, text):
    with pytest.raises(InputError, match=r"pairs\.txt"):
        read(text)
