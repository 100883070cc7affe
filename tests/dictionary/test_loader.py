"""`load` and its options."""

import hashlib

import pytest
from support import run

import doublets
from doublets.ratings import PLAINEST, RAREST


def test_tiers_nest():
    common, standard, large = (
        set(doublets.load(tier=t).words(4)) for t in ("common", "standard", "large")
    )
    assert common < standard < large
    assert [doublets.load().tier_of(w) for w in ("COLD", "wold", "grey", "xqzt")] == [
        "common",
        "standard",
        "large",
        None,
    ]
    assert "grey" in doublets.load(spelling="uk")


def test_the_digest_is_of_what_words_prints(listed):
    option, path = listed("Été cat DOG a cat")
    printed = run("words", option, path).stdout
    assert printed == "a\ncat\ndog\nété\n"
    assert doublets.load(path).sha256 == hashlib.sha256(printed.encode()).hexdigest()


def test_house_changes_on_the_bundled_words(listed):
    add, remove = listed("zold grey cord", "add.txt")[1], listed("cord card", "remove.txt")[1]
    dictionary = doublets.load(tier="common", add=add, remove=[remove])
    assert set(dictionary.words()) ^ set(doublets.load(tier="common").words()) == {
        "zold",
        "grey",
        "cord",
        "card",
    }
    assert "card" not in dictionary.larger_tiers()[-1]


def test_house_changes_on_a_scored_list(listed):
    path = listed("cat;60 cot;50 dot;10")[1]
    dictionary = doublets.load(
        path, add=listed("dog", "a.txt")[1], remove=listed("cat", "r.txt")[1]
    )
    assert dictionary.words() == ["cot", "dog", "dot"]
    assert dictionary.ratings.familiarity("dog") == 50


@pytest.mark.parametrize(
    ("lines", "options", "kept"),
    [
        ("cat;10 cot;60 dot;50", {"top": 2}, ["cot", "dot"]),
        ("cat;10 cot;60 dot;50", {"min_score": 50}, ["cot", "dot"]),
        ("rank,word 3,cat 1,dot 2,cot", {"top": 1}, ["dot"]),
    ],
)
def test_cutting_a_list(listed, lines, options, kept):
    assert doublets.load(listed(lines)[1], **options).words() == kept


@pytest.mark.parametrize(
    ("lines", "options", "cause"),
    [
        ("cat cot", {"top": 1}, "no scores"),
        ("rank,word 3,cat 1,dot 2,cot", {"min_score": 2}, "ranks"),
        ("cat;10 cot;60", {"min_score": 99}, "no words"),
        ("cat cot", {"tier": "common"}, "bundled"),
        (None, {"top": 5}, "`path`"),
        (None, {"tier": "huge"}, "no tier"),
    ],
)
def test_options_that_cannot_apply_are_refused(listed, lines, options, cause):
    with pytest.raises(doublets.InputError, match=cause):
        doublets.load(lines and listed(lines)[1], **options)


@pytest.mark.parametrize(
    "scores", [(60, 50, 25), (9_000_000, 4_000, 1), (-1.5, -4, -9), (9000, 50, 0)]
)
def test_rarity_rises_as_familiarity_falls(listed, scores):
    words = ["cat", "cot", "cut"]
    lines = ["word,score", *map("{},{}".format, words, scores)]
    first, middle, last = map(doublets.load(listed(lines)[1]).ratings.rarity, words)
    assert PLAINEST == first < middle < last == RAREST


def test_english_definitions_stay_out_of_other_languages(listed):
    assert doublets.load(listed("chat chien fenêtre été")[1]).definition("chat") is None
    assert "talk" in doublets.load(listed("chat dog window")[1]).definition("CHAT")
    own = listed(["word\tmeaning", "chat\tun animal", "dog\tun chien"])[1]
    assert doublets.load(own).definition("chat") == "un animal"
