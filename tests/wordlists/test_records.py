"""Files of pairs, and other tables whose columns the caller names."""

import datetime
import json

import pytest

from doublets.errors import InputError
from doublets.wordlists import read_pairs, read_table
from doublets.wordlists.records import read_headed_table

PAIRS = [("cold", "warm"), ("head", "tail")]


@pytest.fixture
def pairs(file):
    def pairs(content):
        rows = list(read_pairs(file(content)))
        assert not any(row.error for row in rows)
        return [(row.start, row.end) for row in rows]

    return pairs


@pytest.mark.parametrize(
    "between", [*" ,\t;|/-=", "   ", ", ", " -> ", "->", " → ", "=>", " - ", " to ", " ... "]
)
def test_separators(pairs, between):
    assert pairs(f"COLD{between}Warm\r\n\r\n head{between}tail ") == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "from,goal\ncold,warm\nfrom,goal\nhead,tail",
        "-cold warm\n-head tail",
        "end,start\nwarm,cold\nstart,end\nhead,tail",
        "| Top | Bottom |\n|-|-|\n| cold | warm |\n| head | tail |",
        "START END\ncold warm\nhead tail",
        "Week three\n\nid,End word,Start word,note\n1,warm,cold,easy\n2,tail,head,\n",
        "level,start,end\neasy,cold,warm\nhard,head,tail",
        "Word ladders\n\ncold warm\nhead tail",
        '"cold","warm",4,"a note,\nin two lines"\n"head","tail",5,hard',
        "From COLD to WARM\nTurn HEAD into TAIL in 5 moves",
        "('cold', 'warm'),\n(head, tail)",
        "2027-01-01,cold,warm\n2,head,tail",
        "# pairs\n1. cold warm  # easy\n2. head tail 5",
        "| start | end |\n|---|---|\n| cold | warm |\n| head | tail |",
        json.dumps(PAIRS),
        json.dumps(dict(PAIRS)),
        json.dumps([("start", "end"), *PAIRS]),
        json.dumps({"start": ["cold", "head"], "end": ["warm", "tail"]}),
        json.dumps({"title": "Mine", "pairs": PAIRS}),
        json.dumps([{"par": 4, "end": end, "start": start} for start, end in PAIRS]),
        json.dumps(["cold warm", "head -> tail"]),
        '["cold", "warm"]\n{"From": "head", "To": "tail"}\n',
    ],
)
def test_forms(pairs, text):
    assert pairs(text) == PAIRS


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("from,into\ncold,warm", ("from", "into")),
        ("start end", ("start", "end")),
        ("START END\ncat coat", ("start", "end")),
        ("source target\ncold warm", ("source", "target")),
        ("cold,warm\nstart,end", ("cold", "warm")),
    ],
)
def test_pairs_that_look_like_headers(pairs, text, first):
    assert pairs(text)[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "easy,cold,warm\nhard,head,tail",
        "cold,cord,card,ward,warm",
        "cold -> cord -> card",
        "COLD → CORD → CARD → WARD",
        "cold to cord to card",
    ],
)
def test_three_words_a_row_need_a_header(file, text):
    with pytest.raises(InputError, match="header"):
        read_pairs(file(text), captions=True)


def test_a_bad_row_is_reported_in_its_place(file):
    text = "cold warm\n\ncold\ncan't warm\ncold cord card\n,warm\n" + "a" * 101 + " b\nox ax"
    assert [(row.line, row.error and row.error.code) for row in read_pairs(file(text))] == [
        (1, None),
        (3, "table_no_word"),
        (4, "table_not_word"),
        (5, "table_extra_words"),
        (6, "table_no_word"),
        (7, "list_word_too_long"),
        (8, None),
    ]
    rows = read_pairs(file('["cold", \n["cold", "warm"]\n{"a": 1}\n7\n["head", "tail"]'))
    assert [row.line for row in rows if row.error] == [1, 3, 4]


@pytest.mark.parametrize("text", ["", "start,end\n", "[]", b"%PDF-1.4\n"])
def test_a_file_with_no_pairs_is_refused(file, text):
    with pytest.raises(InputError, match=r"pairs\.txt"):
        read_pairs(file(text, "pairs.txt"))


def test_captions_and_case_rules(file):
    text = "cold,warm,Thaw\nhead -> tail: Heads, you win\nox,ax"
    captions = [row.caption for row in read_pairs(file(text), captions=True)]
    assert captions == ["Thaw", "Heads, you win", None]
    [row] = read_pairs(file("Caption,Start,End\nI am,KIZ,KAZ"), fold=lambda _: str.title)
    assert (row.start, row.end, row.caption) == ("Kiz", "Kaz", "I am")


@pytest.mark.parametrize(
    "text",
    [
        'date,start,end,caption\n2027-01-02,Cold,warm,"Thaw, at ""last"" #1"',
        'date,start,end,caption\n2027-01-02,Cold,warm,Thaw, at "last" #1',
        'Caption;To;From;Day\nThaw, at "last" #1;warm;Cold;2027-01-02',
        '\n2027-01-02\tCold\twarm\tThaw, at "last" #1',
        '\n2027-01-02 Cold warm Thaw, at "last" #1',
    ],
)
def test_an_editors_file(file, text):
    cells = {"date": "2027-01-02", "start": "Cold", "end": "warm", "caption": 'Thaw, at "last" #1'}
    rows = read_table(file(text), ["date", "start", "end"], optional=["caption"])
    assert rows == [(2, cells, None)]


def test_an_editors_workbook(file, workbook):
    day = datetime.datetime(2027, 1, 2)
    rows = [["Days"], [], ["Date", "Start", "End"], [day, True, "tree"], [None, "ox", "ax"]]
    data = workbook(Notes=[["Ask first"]], Days=rows)
    good, bad = read_table(file(data), ["date", "start", "end"], optional=["caption"])
    assert good == (4, {"date": "2027-01-02", "start": "true", "end": "tree", "caption": ""}, None)
    assert (bad.line, bad.error) == (5, "the date is missing")
    headed, _ = read_headed_table(file(data), ["date", "start", "end"])
    assert headed.headed == {"Date": "2027-01-02", "Start": "true", "End": "tree"}


@pytest.mark.parametrize("pattern", ["{},{}", "{}\t{}", "{} - {}", "{}: {}", "{} {}", "1. {} = {}"])
def test_a_teachers_clues(file, pattern):
    clues = [("cat", "A pet, with fur"), ("cot", "bed")]
    for header in ("", pattern.format("Word", "Clue") + "\n"):
        text = header + "\n".join(pattern.format(*clue) for clue in clues)
        rows = read_table(file(text), ["word", "clue"])
        assert [(row.cells["word"], row.cells["clue"]) for row in rows] == clues
