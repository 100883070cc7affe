"""Bytes, encodings, workbooks, limits, and the promise that any form reads back the same."""

import csv
import gzip
import io
import json
import random
import sys
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH
from doublets.wordlists import limits, read_pairs, read_word_list

FRENCH = ["bête", "fête", "été"]


@pytest.fixture
def read(tmp_path):
    def read(data, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(data)
        return read_word_list(path, **options)

    return read


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def archive(name, data=b"cold\n"):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, data)
    return buffer.getvalue()


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_needs_no_note(read, codec):
    found = read("\r\n".join(FRENCH).encode(codec))
    assert (found.words, len(found.notes)) == (FRENCH, 1)


def test_a_late_accent_is_read_as_windows_1252_with_a_note(read):
    found = read(b"cold\n" * 50_000 + "été\n".encode("cp1252"))
    assert found.words == ["cold", "été"]
    assert all(part in found.notes[1] for part in ("Windows-1252", "été", "--encoding"))


def test_a_named_encoding(read):
    data = "кот\nкит\n".encode("cp1251")
    found = read(data, encoding="cp1251")
    assert (found.words, len(found.notes)) == (["кит", "кот"], 1)
    for encoding in ("utf-8", "klingon", "rot13", "a\0"):
        with pytest.raises(InputError, match="--encoding"):
            read(data, encoding=encoding)


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(b"cold\n"))))
    found = read_word_list("-")
    assert (found.name, found.words) == ("standard input", ["cold"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no words"),
        (b"# later\n\n", "no words"),
        (b"12\n3rd\n", "no words"),
        (b"word,count\n", "no words"),
        (b"[]", "no words"),
        (b"{}", "no words"),
        (b"2\ncard/SGD\ncold/RY\n", "unmunch"),
        (b"%PDF-1.4\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "picture"),
        (b"{\\rtf1\\ansi cold}", "RTF"),
        (b"<!DOCTYPE html>\n<p>\ncold\n", "HTML"),
        (b"cold\0warm\0", "NUL"),
        (b'["cold", "wa', "not valid JSON at line 1"),
        (b'{"word": "cold"}\n{"word": \n', "not valid JSON at line 2"),
        (b'{"cold": ' + b"9" * 5000 + b"}", "too large"),
        (gzip.compress(b"cold\n" * 99)[:-6], "cut short"),
        (workbook(Words=[["cold"]])[:900], "cut short"),
        (archive("xl/workbook.xml"), "damaged"),
        (archive("words.txt"), "zip archive"),
        (archive("word/document.xml"), "Word document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(read, data, cause):
    with pytest.raises(InputError, match=rf"list\.txt: .*{cause}"):
        read(data)


def test_a_folder_and_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="folder"):
        read_word_list(tmp_path)
    with pytest.raises(InputError, match="no such file"):
        read_word_list(tmp_path / "absent.txt")


def test_an_empty_file_may_be_allowed_but_not_an_unusable_one(read):
    assert read(b"# none yet\n", allow_empty=True).words == []
    assert read(b"word\n", "add.csv", allow_empty=True).words == []
    with pytest.raises(InputError, match="no words"):
        read(b"can't\n", allow_empty=True)


def test_a_sheet_with_a_title_an_offset_and_booleans(read):
    rows = [["Animals"], [], [None, "Word", "Score"], [None, True, 1.234], [None, False, 500]]
    assert read(workbook(Sheet=rows)).scores == {"true": 1.234, "false": 500}


def test_notes_and_hidden_sheets_are_not_the_list(read):
    notes = [["Notes"], ["Kept by the club."], ["Ask before editing"]]
    data = workbook(About=notes, Hidden=[["worm"]], Empty=[], Main=[["Word"], ["cold"], ["warm"]])
    assert read(data).words == ["cold", "warm"]


def test_two_sheets_of_words_are_two_readings(read):
    data = workbook(Easy=[["cat"], ["dog"]], Hard=[["gnu", "gnou"], ["yak", "yack"]])
    with pytest.raises(InputError, match="Hard:1"):
        read(data)
    assert read(data, column="easy").words == ["cat", "dog"]
    assert read(data, column="Hard:2").words == ["gnou", "yack"]
    assert len(read(data, column="all").words) == 6
    with pytest.raises(InputError, match=r'--column "Easy".*--column "Hard"'):
        read(workbook(Easy=[["cat"]], Hard=[["gnu"]]))


@pytest.mark.parametrize(
    ("limit", "value", "under", "over"),
    [
        ("MAX_BYTES", 100, b"a\n" * 50, b"a\n" * 50 + b"a"),
        ("MAX_BYTES", 100, gzip.compress(b"a\n" * 50), gzip.compress(b"a\n" * 50 + b"a")),
        ("MAX_WORDS", 3, b"a\nb\nc\n", b"a\nb\nc\nd"),
        ("MAX_WORDS", 3, b"ox up we", b"ox up we us"),
        ("MAX_WORDS", 3, b"ox,up,we", b"ox,up,we,us"),
        ("MAX_WORDS", 3, b'["a","b","c"]', b'["a","b","c","d"]'),
        ("MAX_WORDS", 3, workbook(S=[["a"]] * 3), workbook(S=[["a"]] * 4)),
        ("MAX_CELLS", 4, b"a,5\nb,7", b"a,5\nb,7,9"),
        ("MAX_CELLS", 4, workbook(S=[["a", 5]] * 2), workbook(S=[["a", 5], ["b", 7, 9]])),
        ("MAX_JSON_DEPTH", 3, b'{"x":{"y":["a","[["]}}', b'{"x":{"y":{"z":["a"]}}}'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_just_under_and_just_over_each_limit(read, monkeypatch, limit, value, under, over):
    monkeypatch.setattr(limits, limit, value)
    assert read(under).words
    with pytest.raises(InputError, match="the limit is"):
        read(over)


def test_a_workbook_is_measured_unpacked(read, monkeypatch):
    data = workbook(S=[["cold"]])
    size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    monkeypatch.setattr(limits, "MAX_BYTES", size)
    assert read(data).words == ["cold"]
    monkeypatch.setattr(limits, "MAX_BYTES", size - 1)
    with pytest.raises(InputError, match="the limit is"):
        read(data)


@pytest.mark.parametrize(
    ("unit", "cause"), [(b"a\n", "words or lines"), (b"a ", "cells"), (b"aa", "letters")]
)
def test_a_bomb_is_refused_before_its_end_is_reached(read, monkeypatch, unit, cause):
    monkeypatch.setattr(limits, "MAX_WORDS", 1000)
    monkeypatch.setattr(limits, "MAX_CELLS", 1000)
    with pytest.raises(InputError, match=cause):
        read(gzip.compress(unit * 2**20)[:-8])


@pytest.mark.parametrize(
    "text",
    [
        "bold card cold cord null\n" * 21_000,
        "word,a,b,c,d\n" + "cold,11,22,33,44\n" * 21_000,
        json.dumps([f"w{n}" for n in range(100_001)], separators=",:"),
        json.dumps([{"w": "ox"}] * 100_001),
    ],
    ids=["grid", "table", "array", "records"],
)
def test_too_much_is_refused_before_its_cells_are_made(read, monkeypatch, text):
    monkeypatch.setattr(limits, "MAX_WORDS", 100_000)
    monkeypatch.setattr(limits, "MAX_CELLS", 100_000 if text.startswith("word") else 300_000)
    data = text.encode()
    tracemalloc.start()
    with pytest.raises(InputError, match="the limit is"):
        read(data, encoding="utf-8")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 9 * len(data)


def test_commas_in_json_strings_are_no_values(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 2)
    assert read(b'{"cold": "icy, and, so, on", "warm": "not cold"}').words == ["cold", "warm"]


def test_a_far_off_cell_with_only_a_format_is_no_cell(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 100)
    book = openpyxl.Workbook()
    book.active.append(["cold"])
    book.active["XFD1"].number_format = "0.00"
    book.save(buffer := io.BytesIO())
    assert read(buffer.getvalue()).words == ["cold"]


def test_a_run_of_combining_marks_is_refused_before_it_is_normalised(tmp_path):
    (path := tmp_path / "list.txt").write_bytes(("cold a" + "\u0301\u0323" * 1000).encode())
    for reader in (read_word_list, read_pairs):
        with pytest.raises(InputError, match="too long"):
            reader(path)


def test_the_longest_word_and_the_deepest_json(read):
    assert read(b"a" * MAX_WORD_LENGTH).words == ["a" * MAX_WORD_LENGTH]
    with pytest.raises(InputError, match="too long"):
        read(b"cold\n" + b"a" * (MAX_WORD_LENGTH + 1))
    with pytest.raises(InputError, match="nested"):
        read(b"[" * 100_000)


def test_a_long_list_is_read_whole_though_only_sampled(read):
    words = sorted("".join("abcdefghij"[int(d)] for d in f"{n:06}") for n in range(160_000))
    assert read("\n".join(["Club list", "", "word", *words]).encode()).words == words


def written(rows, delimiter, quoting=csv.QUOTE_MINIMAL):
    csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    return text.getvalue()


def each(pattern):
    return lambda scores: "\n".join(
        pattern.format(w=w, W=w.upper(), s=s, n=n) for n, (w, s) in enumerate(scores.items(), 1)
    )


UNSCORED = [
    each("{w}"),
    each("{n}. {W}"),
    each("• {w}"),
    each("{W} a plain sense, or two"),
    each("{n}) {w} - a plain sense"),
    each("{w}\ta plain sense"),
    lambda scores: "Club list (2024)\n\n" + "\r\n".join(scores),
    lambda scores: ", ".join(scores),
    lambda scores: " ".join(scores),
    lambda scores: json.dumps({"title": "A list", "words": list(scores)}),
]
SCORED = [
    each("{W};{s}"),
    each("{w} {s}"),
    each("{s:9} {w}"),
    each("{n}\t{w}\t{s:,}"),
    each('{{"word": "{w}", "count": {s}}}'),
    json.dumps,
    lambda scores: written(scores.items(), "|"),
    lambda scores: written([("My list",), (), ("Word", "Count"), *scores.items()], ";"),
    lambda scores: written([("word", "count"), *scores.items()], ",", csv.QUOTE_ALL),
    lambda scores: workbook(Sheet=[("Word", "Count"), *scores.items()]),
]
WORD = st.text("abdeéknorw", min_size=1, max_size=7) | st.sampled_from(
    ["true", "null", "none", "rank", "count", "list", "name", "total", "the", "of", "кот", "काम"]
)


@settings(max_examples=300)
@given(
    # Scores are well apart, since a run of numbers may be read as line numbers.
    st.dictionaries(
        WORD.filter(lambda word: word != "word"),
        st.integers(2, 10**6).map(lambda n: n * n * 7),
        min_size=3,
    ),
    st.sampled_from(UNSCORED + SCORED),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
)
def test_any_list_in_any_form_reads_back_the_same(tmp_path_factory, scores, form, codec, packed):
    data = form(scores)
    data = data.encode(codec) if isinstance(data, str) else data
    path = tmp_path_factory.getbasetemp() / "any-list"
    path.write_bytes(gzip.compress(data) if packed else data)
    found = read_word_list(path)
    assert found.words == sorted(scores)
    assert found.scores == (scores if form in SCORED and len(set(scores.values())) > 1 else {})


PIECES = [
    *("cold", "WARM", "Word", "count", "rank", "start", "end", "the", "été", "काम", "total"),
    *("1", "2.", "1,234", "0.5", "1e999", "²", "٣", "null", "true", '"word"', '"a"', "words"),
    *"\n\n\n\n\r   \t,,;|:-=#*/\"'[]{}()\0\x1a\xa0\u200b\u0301",
    *(" - ", "->", "---", "\n\n", '":', "\\ud800"),
]


def mangled(rng):
    """Return random pieces of lists, or a sound list with a few such pieces put in."""
    if rng.random() < 0.4:
        return "".join(rng.choices(PIECES, k=rng.randrange(30))).encode()
    data = rng.choice(UNSCORED + SCORED[:-1])({"cold": 5, "warm": 70, "word": 900})
    for _ in range(rng.randrange(4)):
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.choice(PIECES) + data[at + rng.randrange(4) :]
    return data.encode()


def test_mangled_files_give_words_or_a_refusal(tmp_path):
    rng = random.Random(1)
    for _ in range(600):
        path = tmp_path / rng.choice(["list.txt", "list.csv"])
        path.write_bytes(mangled(rng))
        column = rng.choice([None, None, None, "1", "2", "all", "lines", "word"])
        try:
            found = read_word_list(path, encoding="utf-8", column=column)
            assert found.words == sorted(set(found.words))
            assert {*found.scores, *found.definitions} <= set(found.words)
            assert "\n" not in found.notes[0]
            assert all(row.error or (row.start and row.end) for row in read_pairs(path))
        except InputError as error:
            assert path.name in str(error)
