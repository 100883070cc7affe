"""Stimuli against the definitions, worked out the slow way, and the command."""

import csv
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import differing, run

import doublets
from doublets import InputError, stimuli

texts = st.text("abé", min_size=1, max_size=7)


@cache
def edits(a, b):
    if not a or not b:
        return len(a + b)
    return min(edits(a[1:], b) + 1, edits(a, b[1:]) + 1, edits(a[1:], b[1:]) + (a[0] != b[0]))


@given(st.sets(texts, min_size=18, max_size=60), st.lists(texts, max_size=4))
def test_n_and_old20_agree_with_brute_force(words, strings):
    strings = [*strings, min(words)]
    for string, row in zip(strings, stimuli(doublets.load(words), strings), strict=True):
        near = sorted(w for w in words if len(w) == len(string) and differing(w, string) == 1)
        assert row[:3] == (string, string in words, len(near))
        assert row.neighbours == tuple(near)
        nearest = sorted(edits(string, word) for word in words - {string})[:20]
        assert row.old20 == (sum(nearest) / 20 if len(nearest) == 20 else None)


def test_no_string_joins_the_dictionary_and_scores_are_averaged():
    words = doublets.load({"cat": 900, "cot": 100, "dog": 7})
    cut, cit, cat = stimuli(words, ["CUT", "cit", "cat"])
    assert cut == ("cut", False, 2, None, None, 500, ("cat", "cot"))
    assert cit.neighbours == cut.neighbours
    assert (cat.familiarity, cat.neighbour_familiarity) == (900, 100)


@pytest.mark.parametrize("strings", ["cat", [""], [float("nan")], ["a" * 101]])
def test_wrong_strings_are_refused(strings):
    with pytest.raises(InputError):
        stimuli(doublets.load(["cat"]), strings)


def test_a_file_keeps_its_order_and_repeats(listed):
    items = listed(["prime,target", "dog,Cut", "elf,b4t", "fox,cat", "gnu,cut"], "items.csv")[1]
    options = "stimuli", "--file", f"{items}::target", *listed("cat cot bat")
    rows = list(csv.DictReader(run(*options, "--csv").stdout.splitlines()))
    assert [(row["word"], row["listed"], row["neighbours"]) for row in rows] == [
        ("cut", "FALSE", "cat cot"),
        ("b4t", "FALSE", "bat"),
        ("cat", "TRUE", "bat cot"),
        ("cut", "FALSE", "cat cot"),
    ]
    found = json.loads(run(*options, "--json").stdout)["stimuli"]
    assert [(row["n"], row["old20"]) for row in found] == [
        (2, None),
        (1, None),
        (2, None),
        (2, None),
    ]


def test_a_string_stays_text(listed):
    assert "'=1+1" in run("stimuli", "=1+1", "--csv", *listed("cat")).stdout
    text = run("stimuli", "cut", "\x1b[2J", *listed("cat cot")).stdout
    assert "CUT no 2 – CAT, COT" in " ".join(text.split()) and "\x1b" not in text


@pytest.mark.parametrize("options", [(), ("cat", "--file", "x"), ("cat", "--csv", "--json")])
def test_the_command_refuses_a_muddled_request(options):
    assert run("stimuli", *options).exit_code == 2


def test_a_bundled_list_of_short_words_gives_no_figure_that_other_lengths_could_change():
    french = doublets.load(language="fr")
    for word in ("ordinateur", "de"):
        with pytest.raises(InputError, match="only 3 to 7 letters"):
            stimuli(french, ["chat", word])
    chat, chapeau = stimuli(french, ["chat", "chapeau"])
    assert chat.old20 and chapeau.old20 is None and "chameau" in chapeau.neighbours
    assert "OLD20 is empty for 1 string" in run("stimuli", "chapeau", "--language", "fr").stderr
    assert not run("stimuli", "computer").stderr


@pytest.mark.parametrize("by_sound", [False, True])
def test_being_added_gives_a_word_no_familiarity(by_sound):
    words = doublets.load(
        {"cat": 100, "bat": 20, "hat": 3000}, add=["mat", "bat"], by_sound=by_sound
    )
    cat, mat, bat = stimuli(words, ["cat", "mat", "bat"])
    assert (cat.n, cat.neighbour_familiarity) == (3, 1510)
    assert (mat.listed, mat.familiarity, bat.familiarity) == (True, None, 20)


def test_being_added_to_the_bundled_words_changes_no_size():
    wold, zold = stimuli(doublets.load(add=["wold", "zold"]), ["wold", "zold"])
    assert wold.familiarity == doublets.load().ratings.familiarity("wold") > 35
    assert zold.listed and zold.familiarity is None


def test_a_header_is_no_stimulus_however_its_column_is_chosen(listed):
    items = listed(["prime,target,condition", "cold,card,low", "cord,ward,low"], "f.csv")[1]
    for column in ("2", "target"):
        done = run("stimuli", "--file", f"{items}::{column}", "--json", *listed("cat"))
        assert [row["word"] for row in json.loads(done.stdout)["stimuli"]] == ["card", "ward"]
        assert 'Read 2 entries from f.csv (column "target"); skipped the header' in done.stderr


def test_the_column_of_a_file_of_strings_follows_its_name(listed):
    done = run("stimuli", "--file", listed(["item,rt", "cat,5"], "st.csv")[1], "--column", "item")
    assert done.exit_code == 2 and "st.csv::item" in done.stderr


@pytest.mark.parametrize(
    ("name", "text", "column"),
    [
        ("s.csv", "item,cond\n{},dense\n{},sparse", ""),
        ("s.txt", "cond\titem\ndense\t{}\nsparse\t{}", ""),
        ("s.csv", "stimulus\n{}\n{}", ""),
        ("s.txt", "{}\n{}", ""),
        ("s.txt", "{}\n{}", "::1"),
        ("s.txt", "{},600\n{},700", ""),
        ("s.txt", "{} 600\n{} 700", "::1"),
        ("s.txt", "{},dense\n{},sparse", "::1"),
    ],
)
def test_a_transcription_in_a_file_is_one_entry(tmp_path, listed, name, text, column):
    said = ["/B L IH1 K/", "/F L ER P/"]
    (tmp_path / name).write_text(text.format(*said))
    ask = "stimuli", "--file", f"{tmp_path / name}{column}", "--json", *listed("black flirt")
    rows = json.loads(run(*ask, "--by-sound").stdout)["stimuli"]
    assert [(row["word"], row["n"]) for row in rows] == [(said[0], 1), (said[1], 1)]
    by_letter = run(*ask)
    assert by_letter.exit_code == 2 and "needs --by-sound" in by_letter.stderr


def test_transcriptions_beside_words_with_no_header_are_offered(listed):
    items = listed(["/B L IH K/,dense", "/F L ER P/,sparse"], "s.csv")[1]
    done = run("stimuli", "--file", items, "--by-sound")
    assert done.exit_code == 2 and 's.csv::1" ("/B L IH K/, /F L ER P/")' in done.stderr
