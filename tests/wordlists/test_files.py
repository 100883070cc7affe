"""Sources, encodings, workbooks, limits and damaged files."""

import gzip
import io
import random
import sys
import zipfile
from pathlib import Path

import pytest

from doublets.errors import InputError
from doublets.wordlists import (
    documents,
    read_pairs,
    read_table,
    read_word_list,
    reader,
    source,
    tables,
)

FRENCH = ["bête", "fête", "été"]


def archive(members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        for name, text in members.items():
            file.writestr(name, text)
    return packed.getvalue()


def ods(rows):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    content = (
        "<office:document-content><office:body><office:spreadsheet>"
        f'<table:table table:name="Words">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return archive({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def ods_row(word, down=1, across=1):
    value = f'office:value-type="string"><text:p>{word}</text:p>' if word else ">"
    return (
        f'<table:table-row table:number-rows-repeated="{down}"><table:table-cell '
        f'table:number-columns-repeated="{across}" {value}</table:table-cell></table:table-row>'
    )


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_needs_no_note_and_outranks_a_code_page(read, codec):
    for encoding in (None, "cp1251"):
        found = read("\r\n".join(FRENCH).encode(codec), encoding=encoding)
        assert (found.words, len(found.notes)) == (FRENCH, 1)


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (1250, "część dziękuję gęś książka łóżko pieniądze słońce żółty"),
        (1251, "день земля мова ніч річка серце слово хата"),
        (1252, "château déjà être fenêtre forêt garçon leçon très"),
        (1253, "άνθρωπος βιβλίο δρόμος ήλιος θάλασσα νερό σπίτι ψωμί"),
        (1254, "ağaç çocuk değil güneş ışık kadın öğretmen şehir"),
    ],
)
def test_a_code_page_is_found_and_named(read, page, words):
    data = words.replace(" ", "\n").encode(f"cp{page}")
    found = read(data)
    assert found.words == sorted(words.split()) == read(data, encoding=f"cp{page}").words
    assert f"Windows-{page}" in found.notes[1]


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "rot13", "a\0"])
def test_a_wrong_encoding(read, encoding):
    with pytest.raises(InputError, match="encoding"):
        read("кот\nкит\n".encode("cp1251"), encoding=encoding)


def test_paths_open_files_and_standard_input(tmp_path, monkeypatch):
    (path := tmp_path / "list.csv").write_text("word\nété\n", encoding="utf-8")
    with path.open(encoding="utf-8") as text, path.open("rb") as binary:
        for given in (path, str(path), text, binary):
            found = read_word_list(given)
            assert (found.name, found.words) == ("list.csv", ["été"])
    with path.open(encoding="ascii") as wrong:
        for given, cause in [(text, "closed"), (wrong, "binary mode"), (tmp_path, "folder")]:
            with pytest.raises(InputError, match=cause):
                read_word_list(given)
    with pytest.raises(InputError, match="no such file"):
        read_word_list(tmp_path / "absent")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(b"cold\n"))))
    assert read_word_list("-").notes == ("Read 1 word from standard input.",)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "list_no_words"),
        (b"12\n3rd\n", "list_no_words"),
        (b"word,count\n", "list_no_words"),
        (b"{}", "list_no_words"),
        (b"2\ncard/SGD\ncold/RY\n", "list_is_hunspell"),
        (b"%PDF-1.4\n", "file_is_document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "file_is_document"),
        (b"<!DOCTYPE html>\n<p>\ncold\n", "file_is_document"),
        (b"- word: cold\n  count: 5\n", "file_is_document"),
        (b"cold\0warm\0", "file_is_binary"),
        (b'["cold", "wa', "list_bad_json"),
        (b'{"word": "cold"}\n{"word": \n', "list_bad_json"),
        (b'words = ["cold", "warm"', "list_array_unclosed"),
        (b"[" * 100_000, "file_too_deep"),
        (b"cold\n" + b"a" * 101, "list_word_too_long"),
        (("a" + "\u0301\u0323" * 1000).encode(), "list_word_too_long"),
        (gzip.compress(b"cold\n" * 99)[:-6], "file_damaged"),
        (ods(ods_row("cold"))[:300], "file_damaged"),
        (archive({"xl/workbook.xml": "cold"}), "file_not_workbook"),
        (archive({"words.txt": "cold"}), "file_is_packed"),
        (archive({"word/document.xml": "cold"}), "file_is_document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "file_not_workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(read, data, code):
    with pytest.raises(InputError) as refusal:
        read(data)
    error = refusal.value
    assert (error.code, error.fields["name"]) == ("unreadable", "list.txt")
    assert error.fields["cause"].code == code


def test_an_empty_file_may_be_allowed_but_not_an_unusable_one(read):
    assert read("# none yet\n", allow_empty=True).words == []
    assert read("word\n", "add.csv", allow_empty=True).words == []
    with pytest.raises(InputError, match="no words"):
        read("can't\n", allow_empty=True)


def test_a_sheet_with_a_title_an_offset_booleans_and_escapes(read, workbook):
    rows = [["Week 3 words"], [], ["Word", "Score"], [True, 1.234], ["cold_x000D_", 500]]
    assert read(workbook(S=[[None, *row] for row in rows])).scores == {"true": 1.234, "cold": 500}


def test_text_pasted_into_one_column(read, workbook):
    assert read(workbook(S=[["COLD;50"], ["WARM;40"]])).scores == {"cold": 50, "warm": 40}


def test_notes_and_hidden_sheets_are_not_the_list(read, workbook):
    data = workbook(About=[["Notes"]], Hidden=[["worm"]], Empty=[], Main=[["Word"], ["cold"]])
    assert read(data).words == ["cold"]


def test_two_sheets_of_words_are_two_readings(read, workbook):
    data = workbook(Easy=[["cat"], ["dog"]], Hard=[["gnu", "gnou"], ["yak", "yack"]])
    with pytest.raises(InputError, match=r'column="Easy" \("cat, dog"\), column="Hard:1"'):
        read(data)
    with pytest.raises(InputError, match='column="Hard:2"'):
        read(data, column="Hard")
    assert read(data, column="easy").words == ["cat", "dog"]
    assert read(data, column="Hard:2").words == ["gnou", "yack"]
    assert len(read(data, column="all").words) == 6


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ([["word", "freq"], ["=B1", 5], ["cat", 7]], {}),
        ([["cat"], ["=A1"]], {}),
        ([["cat", "cot", "cut"], ["=A1", "bat", "bit"]], {}),
        ([["word", "other"], ["=A1", "dog"]], {"column": "all"}),
        ([[None, 5], ["=B1", 7]], {"allow_empty": True}),
    ],
)
def test_a_word_is_not_lost_for_want_of_a_saved_value(read, workbook, rows, options):
    with pytest.raises(InputError, match="no saved value, the first in cell A2"):
        read(workbook(Notes=[[1]], **{"Q&A": rows}), **options)


def test_a_formula_in_another_column_or_sheet_stops_nothing(read, workbook):
    data = workbook(Notes=[["=1+1"]], S=[["cat", "=LEN(A1)"], ["dog", "=LEN(A2)"]])
    assert read(data).words == ["cat", "dog"]


def test_a_formula_with_no_saved_value_is_mentioned(read, file, workbook):
    data = workbook(S=[["cold", "warm"], ['=A1&"s"']])
    assert "cell A2" in read(data, column=2).notes[-1]
    with pytest.raises(InputError, match="cell A2"):
        read_pairs(file(data))


def test_an_opendocument_sheet(read):
    padding = ods_row("", down=1_000_000, across=1024)
    assert read(ods(ods_row("cold") + ods_row("warm") + padding)).words == ["cold", "warm"]


def test_an_excel_97_workbook(read, monkeypatch):
    data = (
        Path(__file__).with_name("club.xls").read_bytes()
    )  # Written by xlwt, with a hidden sheet.
    assert read(data, "club.xls").scores == {"cold": 900, "été": 1.234, "true": 50}
    with pytest.raises(InputError, match="does not open"):
        read(data[:1500], "club.xls")
    monkeypatch.setattr(tables, "MAX_CELLS", 11)
    with pytest.raises(InputError, match="too large"):
        read(data, "club.xls")


def test_a_far_off_cell_is_refused_before_the_sheet_is_held(read, workbook):
    assert read(workbook(S={"A1": "cold", "XFD1000000": None})).words == ["cold"]
    for data in (workbook(S={"A1": "cold", "XFD1000000": "x"}), ods(ods_row("x", 10**6, 1024))):
        with pytest.raises(InputError, match="far-off"):
            read(data)


@pytest.mark.parametrize(
    ("module", "limit", "under", "over"),
    [
        (source, "MAX_BYTES", b"a\nb\n", b"a\nb\nc"),
        (documents, "MAX_LINES", b"1\n2\n3\nd\n", b"1\n2\n3\nd\ne"),
        (tables, "MAX_CELLS", b"a,5\nb,7", b"a,5\nb,7,8"),
        (reader, "MAX_WORDS", b"a b c d", b"a b c d e"),
    ],
)
def test_just_under_and_just_over_each_limit(read, monkeypatch, module, limit, under, over):
    monkeypatch.setattr(module, limit, 4)
    assert read(under).words
    with pytest.raises(InputError, match="the limit is"):
        read(over)


def test_packed_files_are_measured_unpacked(read, monkeypatch, workbook):
    monkeypatch.setattr(source, "MAX_BYTES", 10_000)
    for data in (gzip.compress(b"a\n" * 5001), workbook(S=[["cold"]])):
        assert len(data) < 10_000
        with pytest.raises(InputError, match="unpacked"):
            read(data)


PIECES = [
    *("cold", "WARM", "Word", "count", "rank", "start", "end", "date", "été", "काम", "total"),
    *("1", "2.", "1,234", "0.5", "1e999", "²", "٣", "null", '"word"', '"a"', "words", "Big list"),
    *"\n\n\n\n\r   \t,,;|:-=#*/\"'[]{}()\0\xa0\u200b\u0301",
    *(" - ", "->", "---", "|-|", "\n\n", '":', "\\ud800", '= ["', "Week 1"),
]
SOUND = [
    "word,count\ncold,5\nwarm,70\n",
    "start,end\ncold,warm\n",
    "COLD not warm\nWARM not cold\n",
    '{"words": [{"word": "cold", "count": 5}], "b": {"start": "ox", "end": "ax"}}',
    'words = [("cold", 5), {a: "warm"}]',
]


def test_mangled_files_give_rows_or_a_refusal(read, file):
    rng = random.Random(1)
    for _ in range(1500):
        text = rng.choice([*SOUND, "", "", ""])
        for _ in range(rng.randrange(4 if text else 25)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 3]) :]
        column = rng.choice([None, None, None, "1", "2", "all", "lines", "word", "keys"])
        try:
            if rng.random() < 0.6:
                found = read_word_list(io.StringIO(text), column=column)
                assert found.words == sorted(set(found.words))
                assert {*found.scores, *found.definitions} <= set(found.words)
                assert all(note.isprintable() for note in found.notes)
            else:
                columns = rng.choice([["start", "end"], ["date", "start", "end"], ["word", "clue"]])
                rows = read_table(io.StringIO(text), columns, optional=["caption"])
                assert all(row.error or all(map(row.cells.get, columns)) for row in rows)
        except InputError as error:
            assert error.code == "unreadable"
            for choice in error.fields["cause"].fields.get("choices", []):
                assert read_word_list(io.StringIO(text), column=choice.fields["column"]).words
