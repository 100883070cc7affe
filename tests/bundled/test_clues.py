"""The written clues."""

import re
from pathlib import Path

import pytest

import doublets.bundled
from doublets.bundled.definitions import base_of, clue, define
from doublets.bundled.labels import labels_of
from doublets.bundled.languages import word_set
from doublets.bundled.words import SPELLINGS, lengths, sizes

# The words of nine letters or more in England's statutory lists for years 3 to 6.
SCHOOL_WORDS = """
accidentally accommodate accompany according aggressive appreciate available committee communicate
community competition conscience conscious controversy convenience correspond criticise curiosity
desperate determined dictionary different difficult disappear disastrous embarrass environment
equipment especially exaggerate excellent existence experience experiment explanation favourite
frequently government guarantee hindrance immediate immediately important individual interfere
interrupt knowledge lightning marvellous mischievous necessary neighbour occasionally opportunity
parliament particular possession prejudice privilege profession programme pronunciation recognise
recommend restaurant sacrifice secretary signature sincerely sufficient temperature therefore
vegetable
"""


def tier(name, spelling):
    return {word for length in lengths() for word in sizes(length, name, spelling)}


def words_in(text):
    return re.findall("[a-z]+", text.lower())


def roots(word):
    """Return a word, its base, and what is left of either without a common ending."""
    found = {word, base_of(word) or word}
    for whole in list(found):
        if match := re.fullmatch("(.{3,}?)(s|e?d|er|or|ing|y|ly|ful|ness)", whole):
            found |= {match[1], match[1] + "e", re.sub(r"(.)\1$", r"\1", match[1])}
    return found


@pytest.fixture(scope="module")
def common():
    return (
        (tier("common", "us") | tier("common", "uk"))
        - labels_of("en").blocked
        - labels_of("en").sensitive
    )


@pytest.fixture(scope="module")
def clues(common):
    return {word: text for word in common if (text := clue(word))}


def test_every_short_common_word_has_a_clue(common, clues):
    assert {word for word in common if len(word) <= 5} <= clues.keys()


def test_every_common_base_word_of_up_to_eight_letters_has_a_clue(common, clues):
    assert {word for word in common if len(word) <= 8 and not base_of(word)} <= clues.keys()


def test_the_long_words_of_englands_spelling_lists_have_clues(clues):
    assert set(SCHOOL_WORDS.split()) <= clues.keys()


def test_every_word_of_the_child_tier_has_a_clue(clues):
    path = Path(doublets.bundled.__file__).parent / "data" / "en" / "child.txt"
    assert set(path.read_text(encoding="utf-8").split()) <= clues.keys()


def test_a_clue_is_the_definition(clues):
    assert all(define(word) == text for word, text in clues.items())


def test_other_words_have_a_definition_but_no_clue():
    for word in ("catapults", "kumquat", "abbeys", "chink"):
        assert define(word) and clue(word) is None


def test_clues_are_short(clues):
    assert {word for word, text in clues.items() if len(text) > 50} == set()


def test_no_clue_holds_its_word_or_its_root(clues):
    for word, text in clues.items():
        for used in words_in(text):
            assert roots(word).isdisjoint({used, base_of(used)}), (word, text)
            assert len(word) < 3 or word not in used, (word, text)


def test_no_clue_holds_a_labelled_word(clues):
    assert set(words_in(" ".join(clues.values()))).isdisjoint(
        labels_of("en").blocked | labels_of("en").sensitive
    )


def test_only_the_clue_of_a_grim_word_holds_a_grim_word(clues):
    grim = word_set("en", "grim")
    assert {word for word, text in clues.items() if grim.intersection(words_in(text))} <= grim


def test_clues_are_spelled_rightly_for_both_countries(clues):
    # Names, and letters in quotation marks, are not in the word lists.
    text = re.sub(r"\b[A-Z]\w*|(?<!\w)'[a-z]{1,2}'|\w*'\w+|\d+s", " ", " ".join(clues.values()))
    for spelling in SPELLINGS:
        assert set(words_in(text)) - tier("standard", spelling) == set()


def test_inflections_agree():
    assert [clue(word) for word in ("cat", "cats", "bake", "baked", "baking")] == [
        "a pet that purrs",
        "pets that purr",
        "to cook in an oven",
        "cooked in an oven",
        "cooking in an oven",
    ]


def test_no_clue_is_a_note_on_grammar(clues):
    assert not re.search("plural of|tense of|participle|comparative", "\n".join(clues.values()))
