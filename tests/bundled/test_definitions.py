"""The bundled definitions."""

import re
from pathlib import Path

import pytest

from doublets.bundled import DATA
from doublets.bundled.definitions import base_of, define
from doublets.bundled.labels import blocked, sensitive
from doublets.bundled.words import SPELLINGS, lengths, sizes


@pytest.fixture(scope="module")
def definitions():
    words = (word for length in lengths() for word in sizes(length, "large", "us"))
    return {word: text for word in words if (text := define(word)) is not None}


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("that", "the one over there"),
        ("with", "in the company of"),
        ("from", "starting at"),
        ("the", "definite article"),
        ("and", "together with"),
        ("they", "people or things"),
        ("would", "was going to"),
        ("because", "for the reason that"),
    ],
)
def test_function_words(word, phrase):
    assert phrase in define(word)


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("who", "which person"),  # not the agency
        ("he", "man, boy or male"),  # not helium
        ("are", "present tense of be"),  # not the unit of area
        ("in", "inside"),  # not the inch
        ("or", "alternatives"),  # not Oregon
        ("begin", "first step"),  # not the statesman
    ],
)
def test_names_and_abbreviations_are_skipped(word, phrase):
    assert phrase in define(word)


@pytest.mark.parametrize(
    ("word", "phrase"),
    [("chink", "narrow opening"), ("dyke", "barrier"), ("faggot", "sticks"), ("coon", "raccoon")],
)
def test_a_sensitive_word_gets_its_innocent_sense(word, phrase):
    assert phrase in define(word)


@pytest.mark.parametrize(
    ("word", "kind", "base"),
    [
        ("cards", "plural", "card"),
        ("mice", "plural", "mouse"),
        ("went", "past tense", "go"),
        ("was", "past tense", "be"),
        ("baked", "past tense", "bake"),
        ("taken", "past participle", "take"),
        ("hoping", "present participle", "hope"),
        ("hopping", "present participle", "hop"),
        ("tries", "present tense", "try"),
        ("bigger", "comparative", "big"),
        ("oldest", "superlative", "old"),
    ],
)
def test_an_inflection_is_traced_to_its_base(word, kind, base):
    assert base_of(word) == base
    assert define(word).startswith(f"{kind} of {base}: ")


def test_an_inflection_takes_the_sense_of_its_own_part_of_speech():
    assert define("cards") == f"plural of card: {define('card')}"
    assert "bicycle" in define("biked")
    assert define("biked") != f"past tense of bike: {define('bike')}"


def test_a_word_that_is_also_an_inflection_says_both():
    assert re.search("flower.*past tense of rise", define("rose"))
    assert "rise" not in define("roses")


@pytest.mark.parametrize(
    "word",
    ["news", "seed", "ring", "bus", "bed", "thing", "his", "owner", "modest", "evening", "lens"],
)
def test_a_base_word_that_looks_inflected(word):
    assert base_of(word) is None
    assert not re.match(r"(plural|past \w+|present \w+|comparative|superlative) of", define(word))


@pytest.mark.parametrize("word", ["", "zzzz", "x" * 500, "été", "a\tb", "../4"])
def test_an_unknown_word(word):
    assert (define(word), base_of(word)) == (None, None)


def test_case_does_not_matter():
    assert (define("CARDS"), base_of("Cards")) == (define("cards"), "card")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_short_common_word_is_defined(spelling):
    words = (word for length in range(1, 6) for word in sizes(length, "common", spelling))
    assert [word for word in words if not define(word)] == []


def test_definitions_are_short_lines_without_examples(definitions):
    for word, text in definitions.items():
        gloss = text.partition(": ")[2] if base_of(word) else text
        assert len(gloss) <= 100, word
        assert text.isprintable() and text == text.strip() and '"' not in text, word


def test_nothing_offensive_is_defined_or_used(definitions):
    assert not any(define(word) for word in blocked())
    text = " ".join(definitions.values()).lower()
    assert blocked().isdisjoint(re.findall("[a-z]+", text))
    assert not re.search("ethnic slur|offensive term|obscene term|disparaging term", text)


def test_an_inflection_of_a_sensitive_word_is_sensitive(definitions):
    assert {word for word in definitions if base_of(word) in sensitive()} <= sensitive()


def test_packed_size():
    assert sum(path.stat().st_size for path in Path(DATA, "definitions").iterdir()) < 3_000_000
