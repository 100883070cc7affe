"""Hebrew's final letters are one with their usual forms."""

import json
from itertools import product

import pytest
from support import run

import doublets
from doublets.letters import fold

KAF, FINAL_KAF, MEM, FINAL_MEM = "\u05db", "\u05da", "\u05de", "\u05dd"


@pytest.mark.parametrize("word", ["מלך", "שלום", "גן", "כסף", "עץ", "מַלְכָּה", "מֶלֶךְ", "קאָפּ"])
def test_a_word_is_kept_as_it_is_rightly_spelt(word):
    without_finals = word.translate(str.maketrans("ךםןףץ", "כמנפצ"))
    assert fold(without_finals) == fold(word)
    assert sorted(fold(word)) == sorted(word)  # NFC may put the points in another order


def test_links_are_those_of_any_other_two_letters():
    def hebrew(word):
        text = word.replace("a", KAF).replace("b", MEM)
        final = {KAF: FINAL_KAF, MEM: FINAL_MEM}[text[-1]]
        return text[:-1] + final if len(text) > 1 else text

    words = ["".join(letters) for n in (1, 2, 3, 4) for letters in product("ab", repeat=n)]
    rules = ["resize", "anagram"]
    latin = doublets.WordGraph(words, allow=rules)
    graph = doublets.WordGraph(map(hebrew, words), allow=rules)
    for word in words:
        assert set(graph[hebrew(word)]) == set(map(hebrew, latin[word]))


def test_a_schedule_opens_though_its_words_have_become_one(tmp_path, listed):
    days = {
        "2127-01-01": {"start": "טיפ", "end": "סיפ", "par": 1},
        "2127-01-02": {"start": "טיפ", "end": "טיף", "par": 1},
    }
    path = tmp_path / "days.json"
    path.write_text(json.dumps({"format": 1, "days": days}))
    assert [day.end for day in doublets.read_schedule(path).days.values()] == ["סיף", "טיף"]
    done = run("schedule", path, "--check", "--json", *listed("טיפ טיף סיפ"))
    assert [(f["date"], f["code"]) for f in json.loads(done.stdout)["faults"]] == [
        ("2127-01-02", "unsolvable")
    ]
