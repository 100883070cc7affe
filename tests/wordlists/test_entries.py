"""Scores, definitions, case rules, and the note on what was read."""

import itertools

import pytest

import doublets
from doublets import arguments
from doublets.errors import InputError
from doublets.letters import fold
from doublets.wordlists import read_entries, reader, word_list_of


@pytest.mark.parametrize(
    ("text", "cold", "warm"),
    [
        ("cold 1,234,567\nwarm 89", 1234567, 89),
        ("cold 1\u202f234\nwarm 89", 1234, 89),
        ("word,count\ncold,1,234\nwarm,890", 1234, 890),
        ("cold;1.234\nwarm;890", 1234, 890),
        ("cold;1.234,5\nwarm;0,5", 1234.5, 0.5),
        ("cold\t4.123\nwarm\t3.500", 4.123, 3.5),
        ("cold 1e-05\nwarm −2.5", 1e-05, -2.5),
        ("cold 12%\nwarm 7.5%", 12, 7.5),
        ("  900 cold\n   25 warm", 900, 25),
        ("1 cold 50\n2 warm 70", 50, 70),
        ("COLD;41;icy\nWARM;42", 41, 42),
        ("Word,Phonemes,FREQcount\ncold,4,50\nwarm,3,70", 50, 70),
        ("rank,word,freq_lemma,freq\n1,cold,8,5\n2,warm,7,9", 5, 9),
        ("cold 5\nwarm 7\nCOLD 9\ncold 2\nox n/a", 9, 7),
        ('{"cold": 1.234, "warm": 500, "cold": 1}', 1.234, 500),
        ("Word,Count\ncold,5\nWord,Count\nwarm,7", 5, 7),
    ],
)
def test_scores(read, text, cold, warm):
    found = read(text)
    assert (repr(found.scores), found.ranked) == (repr({"cold": cold, "warm": warm}), False)


def test_knuths_classes(read):
    found = read("* A file\naargh\nabaci+1\naback*2,2,3\nzowie 4\n* End")
    assert found.scores == {"aargh": 1, "abaci": 2, "aback": 3, "zowie": 1}


@pytest.mark.parametrize("header", ["rank,word", "# rank,word", "Frequency Rank,Word"])
def test_a_rank_runs_the_other_way(read, header):
    found = read(f"{header}\n1,cold\n2,warm\n3,cold\n")
    assert (found.scores, found.ranked) == ({"cold": 1, "warm": 2}, True)


@pytest.mark.parametrize(
    "text",
    [
        "2 warm\n1 cold\n3 card",
        "cold,1.0\nwarm,2.0",
        "11116\tcold\n11121\twarm\n66666\tcard",
        "cat 3\nhorse 5",
        "cold;50\nwarm;50",
        "cold\t5\t0.1\nwarm\t70\t0.3",
        "Word,Sense\ncold,1\nwarm,7",
        "word,valence score,syllable count\ncold,2.5,1\nwarm,7.1,4",
    ],
)
def test_numbers_that_are_no_score(read, text):
    assert read(text).scores == {}


def test_the_user_chooses_the_score(read):
    text = "word,valence,kind\ncold,2.5,adj\nwarm,7.1,adj"
    assert 'score="valence"' in read(text).notes[1]
    assert read(text, score="Valence").scores == read(text, score=2).scores
    assert read(text, score=2).scores == {"cold": 2.5, "warm": 7.1}
    assert read("cold 5\nwarm 70", score="none").scores == {}
    for content, score in [(text, "kind"), (text, "nope"), ("cold\nwarm", 2)]:
        with pytest.raises(InputError, match="score"):
            read(content, score=score)


def test_unclear_numbers_are_left_out_with_a_note(read):
    found = read("cold;5\nwarm;1.234\nworm;7")
    assert (found.scores, found.notes[1].code) == ({}, "list_unclear_numbers")


def test_definitions_are_kept_whatever_their_order(read):
    rows = ["COLD not warm, Icy", "COLD an illness", "WARM not cold\x1b[2J"]
    expected = {"cold": "an illness; not warm, Icy", "warm": "not cold\\x1b[2J"}
    for order in (rows, rows[::-1]):
        assert read("\n".join(order), encoding="utf-8").definitions == expected
    assert read("word,clue\ncold,icy, or not warm").definitions == {"cold": "icy, or not warm"}


def test_capitalised_entries(read):
    text = "Aachen\nNASA\nPolish\ncold\npolish\nwarm\ncan't\n"
    assert "capitalized=False" in read(text).notes[0]
    assert read(text, capitalized=False).words == ["cold", "polish", "warm"]
    assert read("COLD\nWARM\nParis\n", capitalized=False).words == ["cold", "warm"]
    assert read("Bill 90\nbill 5\ncat 7\n", capitalized=False).scores == {"bill": 5, "cat": 7}


def test_the_note_says_what_was_read_and_skipped(read):
    assert read("Club list\n\ncold\ncan't\nwarm\n3rd\ncold\n").notes == (
        (
            'Read 2 words from list.txt; skipped the title "Club list", '
            '2 entries that are not plain words ("can\'t", "3rd") and 1 duplicate.'
        ),
    )
    [note] = read("word,count\ncold,5\n,6\nwarm,7\nox,about 3\ntotal,12").notes
    assert all(part in note for part in ("header", "on line 3", "totals", '"about 3"'))


def test_a_language_chooses_how_entries_fold(read):
    seen = []

    def turkish(text):
        return fold(text.replace("I", "ı"))

    found = read(
        "word,count,meaning\nKADIN,5,I am\nkadın,9,\nEV,7,",
        fold=lambda entries: seen.append(entries) or turkish,
    )
    assert seen == ["KADIN\nkadın\nEV"]
    assert (found.scores, found.definitions) == ({"kadın": 9, "ev": 7}, {"kadın": "I am"})
    assert found.fold is turkish


def test_entries_in_the_order_given(file):
    text = "item,word\n1,Warm\n2,can't\n3,cold\n4,Warm"
    assert read_entries(file(text)) == ["Warm", "can't", "cold", "Warm"]


def test_a_programs_own_words():
    assert word_list_of(["Word", "a\nb", "cat ", "cat"]).words == ["cat", "word"]
    assert word_list_of({"cat": 9, "Cat": 12, "ox": 1}).scores == {"cat": 12, "ox": 1}
    for entries in ([], ["cat", 3], {"cat": "9"}, {"cat": float("nan")}, {"cat": 10**5000}):
        with pytest.raises(InputError):
            word_list_of(entries)


@pytest.mark.parametrize("least", ["-1e308", "1e-308"])
def test_scores_as_far_apart_as_floats_allow(file, least):
    words = doublets.load(file(f"cat 1e308\ncot 1e308\ncog {least}\ndot 1e308\ndog 5"))
    assert [words.ratings.place(word) for word in ("cat", "cog")] == [0, 1]
    assert words.ratings.rarity("cot") < words.ratings.rarity("dog") < words.ratings.rarity("cog")
    assert doublets.stimuli(words, ["cut"])[0].neighbour_familiarity == 1e308


def test_a_score_too_large_for_a_float_is_refused():
    with pytest.raises(InputError, match='the score of "cat" is too large'):
        doublets.load({"cat": 10**400, "cot": 1})


def test_endless_words_are_refused(monkeypatch):
    monkeypatch.setattr(arguments, "MAX_ITEMS", 100)
    monkeypatch.setattr(reader, "MAX_WORDS", 100)
    for take in (word_list_of, doublets.load, lambda words: doublets.load(["ox"], add=words)):
        with pytest.raises(InputError, match="the limit is 100"):
            take(itertools.repeat("cat"))
