"""Files that say they are tables: CSV, workbooks and Anki's exports."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doublets.errors import InputError
from doublets.letters import capitals
from doublets.wordlists import read_entries, read_pairs, read_table
from doublets.wordlists.locales import _LOCALES

WORDS = ["cat", "horse", "mouse"]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def choices_in(refusal):
    return [choice.fields["column"] for choice in refusal.value.fields["cause"].fields["choices"]]


@pytest.mark.parametrize("name", ["a.csv", "A.TSV", "a.txt"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("first", ["Unnamed: 0", "No. (from 0)", "id - old", "[id]"])
def test_no_mark_in_a_header_changes_how_a_table_is_read(read, name, separator, first):
    rows = [[first, "word", "count"], [0, "cat", 9], [1, "horse", 5], [2, "mouse", 7]]
    assert read(as_csv(rows, separator), name).scores == {"cat": 9, "horse": 5, "mouse": 7}


@pytest.mark.parametrize(
    "clue", ['x = ["tom", "tib"]', "a pet: small", "a pet # furry", "a | b; c", "pet\t(small)"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_no_mark_in_a_cell_changes_how_a_table_is_read(read, separator, clue):
    rows = [["clue", "word"], *([clue, word] for word in WORDS)]
    found = read(as_csv(rows, separator), "a.csv")
    assert found.definitions == dict.fromkeys(WORDS, " ".join(clue.split()))


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\ncat;5\nhorse;7\nmouse;9",
        "0,5;cat\n1,5;horse\n2,5;mouse",
        "cat;a pet, small\nhorse;a steed, big\nmouse;a pest, small",
        "# from the club, 2024\n# word,count\ncat,5\nhorse,7\nmouse,9",
        "#1,cat\n#2,horse\n#3,mouse",
        "1. cat,5\n2. horse,7\n3. mouse,9",
        '"cat,5"\n"horse,7"\n"mouse,9"',
        "cat 5\nhorse 7\nmouse 9",
        "word\ncat\nNote: revise\nhorse\nmouse",
        "['cat', 'horse', 'mouse']",
        "Words\ncat, horse\nmouse",
        'Words\n"cat, horse"\nmouse',
    ],
)
def test_csv_files(read, text):
    assert read(text, "a.csv").words == WORDS


@pytest.mark.parametrize("between", [", ", ",", "; ", " / ", "|", "\n", ",\n", " ", " and "])
@pytest.mark.parametrize("header", [["Week", "Sound", "Words"], ["Set", "Focus", "Example words"]])
def test_a_cell_may_hold_several_words(read, workbook, between, header):
    last = f"rat, ox{between}mouse" if between == " and " else f"rat{between}ox{between}mouse"
    rows = [header, [1, "at", "cat, horse" if "and" in between else f"cat{between}horse"]]
    rows.append([2, "ou", last])
    expected = ["cat", "horse", "mouse", "ox", "rat"]
    assert read(as_csv(rows), "a.csv").words == expected
    assert read(as_csv(rows, ";"), "a.csv").words == expected
    assert read(workbook(S=rows)).words == expected


def test_the_words_of_a_cell_share_its_score_but_not_its_description(read):
    text = 'Words,Score,Description\n"cat, can\'t, hat",5,Short a\nox,7,A beast\n"Well, I never",1,'
    found = read(text, "a.csv")
    assert (found.scores, found.definitions) == ({"cat": 5, "hat": 5, "ox": 7}, {"ox": "A beast"})
    assert '"can\'t", "well, i never"' in found.notes[0]


def test_each_sheet_may_be_read_for_its_own_words(read, workbook):
    header = ["Word", "Kind"]
    data = workbook(One=[header, ["cat", "pet"]], Two=[header, ["horse, mouse", "wild"]])
    with pytest.raises(InputError) as refusal:
        read(data)
    assert choices_in(refusal) == ["One", "Two", "each"]
    assert read(data, column="each").words == WORDS


def test_a_column_with_a_colon_in_a_sheet(read, workbook):
    rows = [["Week 1: short a", "Week 2: short o"], ["cat", "dog"]]
    assert read(workbook(A=rows, B=[["ox"]]), column="A:Week 2: short o").words == ["dog"]
    assert read(workbook(**{"Week 1": rows}), column="Week 1: short a").words == ["cat"]


@pytest.mark.parametrize(
    "front",
    [
        "<b>{}</b>",
        "{}&nbsp;",
        "{}[sound:a b.mp3]",
        '<div><span style="color: rgb(0, 0, 0);">{}</span></div><img src="a.png">',
        "{}<br>\n<i>It is here.</i>",
        "<style>b {{ color: red }}</style>{{{{c1::{}::a hint}}}}",
    ],
)
@pytest.mark.parametrize(("name", "separator"), [("tab", "\t"), ("Comma", ","), (";", ";")])
def test_anki_cards_are_read_as_they_look(read, front, name, separator):
    top = f"#separator:{name}\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
    guids = ['a#=["b,c', "//x=[", "#q;|"]
    rows = [
        [guid, "Pets", front.format(word), "<i>fur</i> &amp; <br>legs", "easy"]
        for guid, word in zip(guids, WORDS, strict=True)
    ]
    text = as_csv(rows, separator).replace("#q;|" + separator, '"#q;|"' + separator)
    assert read(top + text).definitions == dict.fromkeys(WORDS, "fur & legs")


def test_anki_says_what_its_columns_are(read):
    text = "#separator:tab\t\t\n#html:false\n#columns:fr\ten\tnote\nchat\tcat\t<b>\n<b>x</b>\tox\t"
    assert (read(text).words, read(text).definitions) == (["chat"], {})
    assert read(text, column="en").words == ["cat", "ox"]
    with pytest.raises(InputError, match="give one of tab, comma"):
        read("#separator:dash\ncat-pet")


@pytest.mark.parametrize(
    ("text", "column", "clue"),
    [
        ("short a,short o,short u\ncat,dog,sun\nhat,log,bun", 1, None),
        ("short a,short o\ncat,dog\nhat,log", 1, None),
        ("cat,dog,sun\nhat,log,", 1, None),
        ("cat,dog\nhat,log", 1, None),
        ("cat dog sun\nhat log", 1, None),
        ("cat,a pet,The cat sat.\nhat,a cap,My hat fits.", None, None),
        ("cat,A1\nhat,B2", None, None),
        ("Word,Example\ncat,The cat sat.", None, None),
        ("#separator:tab\ncat\ta pet\tThe cat sat.", None, None),
        ("Word,Example,Clue\ncat,The cat sat.,pet", None, "pet"),
        ("cat,a pet\nhat,a cap", 1, "a pet"),
        ("cat,noun,5,a pet\nhat,noun,70,a cap", None, "a pet"),
        ("cat,a pet, with fur\nhat,a cap", None, "a pet, with fur"),
        ("cat - pet\nhat - cap", 1, "pet"),
        ("cat a furry pet\nhat a cap", 1, "a furry pet"),
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_where_a_clue_comes_from(read, name, text, column, clue):
    assert read(text, name, column=column).definitions.get("cat") == clue


HEADERS = [
    ("short a", "short o", "short u"),
    ("Week 1: short a", "Week 2: short o", "Week 3 (review)"),
    ("Level 1", "Level 2", "Level 3"),
    ("prime", "target", "relatedness"),
    ("Pets", "Farm", "Zoo"),
    ("list_a", "list_b", "list_c"),
    ("3-letter", "-at", "All"),
    None,
]
WORD = st.text("bkoré", min_size=3, max_size=6)


@st.composite
def tables(draw):
    """Draw a header or none, and columns of cells, each a list of words."""
    header = draw(st.sampled_from(HEADERS))
    height = draw(st.integers(2, 4))
    cell = st.lists(WORD, min_size=1, max_size=draw(st.sampled_from([1, 3])) if header else 1)
    column = st.lists(cell, min_size=height, max_size=height)
    return header, draw(st.lists(column, min_size=2, max_size=3))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(tables(), st.sampled_from([",", ";", "\t", "xlsx"]), st.booleans(), st.booleans())
def test_whatever_a_refusal_suggests_gives_the_right_words(
    read, workbook, table, kind, has_title, has_notes
):
    header, columns = table
    rows = [[", ".join(cell) for cell in row] for row in zip(*columns, strict=True)]
    names = [str(number) for number in range(1, len(columns) + 1)]
    if header:
        rows.insert(0, list(header[: len(columns)]))
        names = [number if name == "All" else name for name, number in zip(rows[0], names)]  # noqa: B905
        if has_notes:
            rows = [[*row, "easy" if index else "Notes"] for index, row in enumerate(rows)]
        if has_title:
            rows = [["Our spelling list"], [], *rows]
    data = workbook(S=rows) if kind == "xlsx" else as_csv(rows, kind)
    words = [sorted({word for cell in column for word in cell}) for column in columns]
    right = dict(zip(names, words, strict=True))
    every_word = sorted(set().union(*words))
    if not (header and has_notes):
        right["all"] = every_word

    for number, expected in enumerate(words, 1):
        assert read(data, "a.csv", column=number).words == expected
    if not header and len(set(map(len, every_word))) == 1:  # Such words may be read as a run.
        return
    with pytest.raises(InputError) as refusal:
        read(data, "a.csv")
    offered = {column: read(data, "a.csv", column=column).words for column in choices_in(refusal)}
    assert offered == right


def test_a_first_row_that_may_be_a_header_is_offered_both_ways(read):
    text = "banned,kept\ngaol,jail"
    with pytest.raises(InputError, match=r'row \("banned, kept"\) is a header, choose') as refusal:
        read(text, "a.csv")
    named = [choice.fields["column"] for choice in refusal.value.fields["cause"].fields["named"]]
    assert [read(text, "a.csv", column=name).words for name in named] == [["gaol"], ["jail"]]
    assert choices_in(refusal) == ["1", "2", "all"]


@pytest.mark.parametrize(
    "text",
    [
        "Week 1: cat, horse\nWeek 2: dog, mouse",
        "Words,\ncat,horse\ndog,mouse",
        "Unnamed: 0,Unnamed: 1\nWord,\ncat,horse\ndog,mouse",
    ],
)
def test_a_label_is_not_a_word_and_hides_none(read, text):
    with pytest.raises(InputError) as refusal:
        read(text, "a.csv")
    offered = [read(text, "a.csv", column=column).words for column in choices_in(refusal)]
    assert offered == [["cat", "dog"], ["horse", "mouse"], ["cat", "dog", "horse", "mouse"]]


def test_labelled_lines_of_different_lengths_are_all_words(read):
    assert read("Week 1: cat, horse\nWeek 2: ox, pig, rat", "a.csv").words == (
        ["cat", "horse", "ox", "pig", "rat"]
    )


def test_a_score_that_names_another_column_is_not_taken(read):
    text = "Cue,Target,FreqCue\nwax,badger,5\ncomb,soup,9"
    assert read(text, "a.csv", column="Cue").scores == {"wax": 5, "comb": 9}
    assert read(text, "a.csv", column="Target").scores == {}


def test_primes_and_targets_are_pairs(file):
    pairs = read_pairs(file("Prime,Cond,Target\ncold,easy,warm", "a.csv"))
    assert [(pair.start, pair.end, pair.error) for pair in pairs] == [("cold", "warm", None)]


def test_a_header_that_names_no_pair_is_refused_once(file):
    text = "phoneme,ipa,word\na,/æ/,cat\ne,/e/,bed"
    with pytest.raises(InputError, match=r'no start or end column\. Its first row is "phoneme"'):
        read_pairs(file(text, "a.csv"))


def test_entries_come_with_notes(file):
    notes = []
    source = file("prime,target\ncold,Fête\n".encode("cp1252"), "a.csv")
    assert read_entries(source, column=2, language="fr", notes=notes) == ["Fête"]
    assert (
        notes[0] == 'Read 1 entry from a.csv (column "target"); skipped the header "prime, target".'
    )
    assert "Windows-1252" in notes[1]


def test_pairs_in_a_csv_file_with_any_marks(file):
    text = 'Unnamed: 0,start,end,caption\n0,cold,warm,"Thaw: x = [""a""] # 1"'
    notes = []
    [row] = read_pairs(file(text, "a.csv"), notes=notes)
    assert row == (2, "cold", "warm", None, 'Thaw: x = ["a"] # 1')
    assert notes == ["Read 1 row from a.csv, beginning at line 2."]


@pytest.mark.parametrize("wrap", [json.dumps, lambda rows: json.dumps({"puzzles": rows})])
def test_unknown_keys_are_named_once(file, wrap):
    text = wrap([{"frm": "cold", "dst": "cord"}] * 3)
    with pytest.raises(InputError, match='found are "frm" and "dst", and those wanted are start'):
        read_pairs(file(text))


@pytest.mark.parametrize(
    "text", ["start,target,moves\ncold,warm,4", "no,start,end\n1,cold,warm", "cold warm\nox ax"]
)
def test_a_missing_column_is_named_once(file, text):
    with pytest.raises(InputError, match="it has no date"):
        read_table(file(text, "a.csv"), ["date", "start", "end"], optional=["caption"])


@pytest.mark.parametrize(
    ("language", "words"), [("fr", "faux vrai"), ("de", "falsch wahr"), ("ja", "false true")]
)
def test_a_boolean_cell_is_a_word_of_the_language(read, workbook, language, words):
    assert read(workbook(S=[[True], [False]]), language=language).words == words.split()


@pytest.mark.parametrize(
    ("language", "codec", "words"),
    [
        ("fr", "cp1252", "mêlant mêlent"),
        ("fr", "mac-roman", "bête déjà forêt garçon très"),
        ("de", "mac-roman", "fuß größe hören mädchen tür"),
        ("ru", "koi8-r", "вода дом земля книга стол"),
        ("ru", "cp1251", "вода дом земля книга стол"),
        ("pl", "iso-8859-2", "część gęś książka pieniądze źle"),
        ("he", "cp1255", "בית ילד מלך שלום"),
    ],
)
def test_the_language_chooses_the_code_pages(read, language, codec, words):
    for text in (words, capitals(words)):
        data = text.replace(" ", "\n").encode(codec)
        assert read(data, language=language).words == sorted(words.split())


def test_curly_quotes_are_not_taken_for_mac_letters(read):
    data = "cat – a pet\ndog – man’s “friend”\ncan’t".encode("cp1252")
    assert read(data, language="en").words == ["cat", "dog"]


def test_each_languages_code_pages_are_known(read):
    for languages in _LOCALES["code_pages"]:
        assert read(b"cat\ndog", language=languages.split()[0]).words == ["cat", "dog"]
