"""Transcriptions as researchers keep them."""

import gzip
import json

import openpyxl
import pytest

from doublets import InputError, load

ARPABET = {"cat": "K AE T", "read": "R EH D", "ship": "SH IH P"}
CMUDICT = "cat K AE1 T\nread(2) R IY1 D\nread R EH1 D # past\nship SH IH1 P\nship's SH IH1 P S\n"
TABLE = "word,phon\ncat,K AE1 T\nread,R EH1 D\nship,SH IH1 P\n"
ROWS = [line.split(",") for line in TABLE.splitlines()]


def said(tmp_path, name, content, **options):
    path = tmp_path / name
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    words = load(path, by_sound=True, **options)
    return {word: " ".join(words.sounds_of(word)) for word in words}


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("cmudict.dict", CMUDICT, {}),
        ("cmudict.dict", CMUDICT, {"sounds": 2}),
        ("cmudict.gz", gzip.compress(CMUDICT.encode(), mtime=0), {}),
        ("cmudict-0.7b", ";;; # CMUdict\r\n" + CMUDICT.upper().replace("\n", "\r\n"), {}),
        ("a.txt", TABLE.replace(",", " "), {"sounds": "phon"}),
        ("a.txt", TABLE.replace(",", "\t"), {"sounds": "phon"}),
        ("a.txt", TABLE, {"sounds": "phon"}),
        ("a.tsv", TABLE.replace(",", "\t").partition("\n")[2], {"sounds": 2}),
        ("a.csv", TABLE.partition("\n")[2], {"sounds": 2}),
        ("a.csv", TABLE.encode("utf-16"), {"sounds": "PHON"}),
        ("a.csv", "\ufeffMy lexicon;\n" + TABLE.replace(",", ";"), {"sounds": "phon"}),
        ("a.csv", "\n".join(f'"{b} ",{a}' for a, b in ROWS), {"sounds": "phon"}),
        ("a.csv", TABLE.replace("word", "Graphie") + "zed,NA\nzip,\n", {"sounds": "phon"}),
        ("a.json", json.dumps([{"word": a, "phon": b} for a, b in ROWS[1:]]), {"sounds": "phon"}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_forms_of_one_list(tmp_path, name, content, options):
    # SHIP is changed in a text, so that the bundled ones cannot pass.
    if isinstance(content, str):
        found = said(tmp_path, name, content.replace("SH IH", "ZH IH"), **options)
        assert found == ARPABET | {"ship": "ZH IH P"}
    else:
        assert said(tmp_path, name, content, **options) == ARPABET


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert said(tmp_path, "a.xlsx", None, sounds="phon") == ARPABET


@pytest.mark.parametrize(
    ("written", "sounds"),
    [
        ("SIp", "S I p"),
        ("k@t|^", "k @ t | ^"),
        ("f1s", "f 1 s"),
        ("/ˈt͡ʃiːˌp/", "t͡ʃ iː p"),
        ("[bʌtn̩]", "b ʌ t n̩"),
        ("/ab/, /cd/", "a b"),
        ("si:t", "s i: t"),
        ("sa\u0303", "s ã"),
        ("ˈtʃ.aɪ.l", "tʃ aɪ l"),
        ("ˈ tʃ  aɪ", "tʃ aɪ"),
        ("M A1 ER0", "M A1 ER"),
    ],
)
def test_how_a_transcription_is_parted(tmp_path, written, sounds):
    assert said(tmp_path, "a.tsv", f"word\tipa\ncat\t{written}", sounds="ipa") == {"cat": sounds}


def test_one_spaced_transcription_settles_the_whole_list(tmp_path):
    found = said(tmp_path, "a.csv", "word,ipa\neye,aɪ\ntie,t aɪ", sounds="ipa")
    assert found == {"eye": "aɪ", "tie": "t aɪ"}


@pytest.mark.parametrize(
    "text",
    [
        "ship,SIp\nsip,sIp",
        "ship SIp\nsip sIp",
        "ship S I p\nsip s I p\n'a a",
        "ship SIp 9\nsip sIp 5",
    ],
)
def test_a_list_with_no_header(tmp_path, text):
    assert said(tmp_path, "a.txt", text, sounds=2) == {"ship": "S I p", "sip": "s I p"}


@pytest.mark.parametrize("step", [1, -1])
def test_a_word_listed_twice_has_its_commoner_sounds_in_either_order(tmp_path, step):
    rows = ["wind,wYnd,5", "wind,wind,90", "bow,bo,7", "bow,bW,7"][::step]
    found = said(tmp_path, "a.csv", "\n".join(["word,phon,count", *rows]), sounds="phon")
    assert found == {"bow": "b W", "wind": "w i n d"}


def test_a_plain_english_list_has_the_bundled_sounds(tmp_path):
    assert said(tmp_path, "a.txt", "cat\nread\nship\nvitamin B\nzzxq") == ARPABET


def test_a_list_may_have_more_sounds_than_ascii_has_characters(tmp_path):
    rows = [f"{chr(0x4E00 + n)},p{n} a" for n in range(300)]
    (tmp_path / "a.csv").write_text("\n".join(["word,phon", *rows]), encoding="utf-8")
    graph = load(tmp_path / "a.csv", by_sound=True, sounds="phon").graph(2)
    assert len(graph["一"]) == 299 and graph.rule.move("一", chr(0x4E00 + 99)).position == 0


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("word,phon\ncat,\ndog,", {}, "No word of a.txt has sounds"),
        ("word,phon\ncat,ˈ", {}, "No word of a.txt has sounds"),
        ("word,phon\ncat," + "k" * 101, {}, "1 to 100 sounds"),
        ("word,phon\ncasa,/ˈka.sa/\nsol,/sol/", {}, "'ka', in CASA, is a syllable"),
        ("word,phon\nbat,bæt\nboa,o.a", {}, "'bæt', in BAT, is a syllable"),
        ("word,phon\nbat,'b{t", {}, "is not a sound"),
        ("word,phon\ncombat,kQm-b{t", {}, "'-', in COMBAT, is not a sound"),
        ("word\tphon\nread\tɹɛd, ɹid", {}, "is not a sound"),
        ("word,IPA\nbat,bæt", {"sounds": None}, 'Give sounds="IPA" to use them'),
        ("word,PhonDISC\nbat,b{t", {"sounds": None}, 'sounds="PhonDISC"'),
        ("bat /bæt/\ncat /kæt/", {"sounds": None}, "sounds=2"),
        (TABLE, {"column": "all"}, "must name one column"),
        ("ship S I p\nsip s I p", {"sounds": 2}, "where the sounds end"),
        ("ship S I p 9\nsee s i 5", {"sounds": 2}, "where the sounds end"),
    ],
)
def test_refusals(tmp_path, text, options, message):
    with pytest.raises(InputError, match=message):
        said(tmp_path, "a.txt", text, **{"sounds": "phon"} | options)


def test_the_bundled_sounds_are_used_beside_a_count_of_phonemes_or_when_asked_for(tmp_path):
    assert said(tmp_path, "a.csv", "word,phonemes\ncat,3") == {"cat": "K AE T"}
    assert said(tmp_path, "a.csv", "word,ipa\ncat,kæt", sounds="none") == {"cat": "K AE T"}


@pytest.mark.parametrize("written", ["K.AE1.T", "tʃ.ju.aɪ", "t'.ã.kʰ", "ka sa"])
def test_units_of_several_letters_that_are_not_refused(tmp_path, written):
    found = said(tmp_path, "a.csv", f"word,ipa\ncat,{written}", sounds="ipa")
    assert found == {"cat": written.replace(".", " ").replace("1", "")}


def test_a_second_pronunciation_in_a_cell_is_noted(read):
    found = read("word\tipa\nread\t/ˈɹɛd/, /ˈɹid/\nbed\t/bɛd/", by_sound=True, sounds="ipa")
    assert found.notes[1] == "1 word has further pronunciations, which are not used."
