"""The bundled definitions."""

import re
from pathlib import Path

import pytest

from doublets.bundled import ENGLISH
from doublets.bundled.definitions import base_of, clue, define, is_suffixed
from doublets.bundled.labels import labels_of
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
        ("the", "before a noun"),
        ("and", "joining word"),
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
        ("he", "man or boy"),  # not helium
        ("are", "you ... here"),  # not the unit of area
        ("in", "opposite of out"),  # not the inch
        ("or", "choices"),  # not Oregon
        ("begin", "to start"),  # not the statesman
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
    "pair",
    [
        "cards:card",
        "mice:mouse",
        "went:go",
        "was:be",
        "baked:bake",
        "taken:take",
        "hoping:hope",
        "hopping:hop",
        "tries:try",
        "bigger:big",
        "oldest:old",
        "cows:cow",
        "oxen:ox",
        "halves:half",
    ],
)
def test_an_inflection_is_traced_to_its_base(pair):
    word, base = pair.split(":")
    assert base_of(word) == base


@pytest.mark.parametrize(
    ("word", "kind", "base"),
    [
        ("abbeys", "plural", "abbey"),
        ("abhorred", "past tense", "abhor"),
        ("gnawing", "present participle", "gnaw"),
        ("denies", "present tense", "deny"),
        ("bleakest", "superlative", "bleak"),
        ("catalysts", "plural", "catalyst"),
    ],
)
def test_an_inflection_with_no_clue_borrows_from_its_base(word, kind, base):
    assert define(word) == f"{kind} of {base}: {define(base)}"


def test_an_inflection_takes_the_sense_of_its_own_part_of_speech():
    assert define("kayaks") == f"plural of kayak: {define('kayak')}"
    assert define("kayaked").startswith("past tense of kayak: travel")


def test_a_plural_borrows_a_noun_clue_that_has_no_article():
    assert define("weights") == "plural of weight: how heavy something is"


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("pyramid", "pharaoh"),
        ("oxbow", "bend in a river"),
        ("agar", "seaweed"),
        ("chits", "short note"),
        ("lynx", "wild cat"),
        ("bombed", "explosives"),
        ("taha", "weaverbird"),
        ("keeked", "to peep (Scottish)"),
    ],
)
def test_our_own_sense_stands_in_for_a_poor_or_missing_one(word, phrase):
    assert phrase in define(word)


def test_no_definition_uses_the_word_that_it_defines(definitions):
    for word, text in definitions.items():
        if not clue(word) and not base_of(word):
            # An aside may quote the phrase that the word is known from: HOC, in "ad hoc".
            meaning = re.sub(r"\(.*\)", "", text.lower())
            assert word not in re.findall("[a-z]+", meaning), (word, text)


def test_no_definition_is_a_slight(definitions):
    slight = re.compile(
        "dismissive term|contemptuous term|mentally irregular|uncivilized people|against infidels"
        "|(seductive|immoral|malicious|scolding|unpleasant) (old )?woman"
    )
    assert [word for word, text in definitions.items() if slight.search(text)] == []


def test_words_that_players_met_and_wordnet_lacks_are_defined():
    assert all(map(define, ["selfie", "selfies", "smartphone", "limmer", "linter"]))


def test_nearly_every_short_word_is_defined(definitions):
    short = [word for length in range(1, 6) for word in sizes(length, "large", "us")]
    assert sum(word in definitions for word in short) > 0.985 * len(short)


@pytest.mark.parametrize(
    "word", ["baker", "bulked", "cats", "baking", "bigger", "tired", "goods", "dying", "wives"]
)
def test_a_word_with_a_suffix(word):
    assert is_suffixed(word)


@pytest.mark.parametrize(
    "word", ["water", "news", "king", "corner", "butter", "seed", "feed", "fed", "was", "went"]
)
def test_a_word_that_only_looks_suffixed_or_is_irregular(word):
    assert not is_suffixed(word)


@pytest.mark.parametrize(
    "word",
    ["news", "seed", "ring", "bus", "bed", "thing", "his", "owner", "modest", "evening", "lens"],
)
def test_a_base_word_that_looks_inflected(word):
    assert base_of(word) is None
    assert not re.match(r"(plural|past \w+|present \w+|comparative|superlative) of", define(word))


@pytest.mark.parametrize("word", ["", "zzzz", "x" * 500, "été", "a\tb", "../4"])
def test_an_unknown_word(word):
    assert (define(word), clue(word), base_of(word), is_suffixed(word)) == (None, None, None, False)


def test_case_does_not_matter():
    assert (define("CARDS"), base_of("Cards")) == (define("cards"), "card")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_short_common_word_is_defined(spelling):
    words = (word for length in range(1, 6) for word in sizes(length, "common", spelling))
    assert [word for word in words if not define(word)] == []


def test_no_gloss_is_cut_off(definitions):
    for word, text in definitions.items():
        if text.endswith(f" of {base_of(word)}"):
            continue  # an inflection that borrows no gloss
        assert not re.search(r"(\.\.\.|…|[,;:(]| (and|or|whose|such|e\.g\.))$", text), word
        assert text.count("(") == text.count(")"), word


def test_a_long_gloss_is_kept_whole():
    assert define("ballistic").endswith("under their own momentum and the force of gravity")


def test_definitions_are_lines_without_examples(definitions):
    for word, text in definitions.items():
        assert text.isprintable() and text == text.strip() and '"' not in text, word


def test_nothing_offensive_is_defined_or_used(definitions):
    assert not any(define(word) for word in labels_of("en").blocked)
    text = " ".join(definitions.values()).lower()
    assert labels_of("en").blocked.isdisjoint(re.findall("[a-z]+", text))
    assert not re.search("ethnic slur|offensive term|obscene term|disparaging term", text)


def test_an_inflection_of_a_sensitive_word_is_sensitive(definitions):
    assert {
        word for word in definitions if base_of(word) in labels_of("en").sensitive
    } <= labels_of("en").sensitive


def test_packed_size():
    assert sum(path.stat().st_size for path in Path(ENGLISH, "definitions").iterdir()) < 3_000_000
