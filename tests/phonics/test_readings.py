"""Words are divided into units that spell them, and that say what CMUdict says."""

import pytest

from doublets import load
from doublets.bundled.languages import word_set
from doublets.bundled.pronunciations import pronunciations
from doublets.phonics.readings import readings
from doublets.phonics.script import cells_of
from doublets.phonics.stock import checked_words, stock_of
from doublets.phonics.units import parsed, single_sounds

each_accent = pytest.mark.parametrize("accent", ["us", "england"])


@pytest.mark.parametrize(
    ("word", "accent", "units"),
    [
        ("shape", "us", "sh a_e p"),
        ("cakes", "us", "c a_e k s"),
        ("hopped", "us", "h o pp ed=t"),
        ("burned", "us", "b ur n ed"),
        ("mixed", "us", "m i x ed=t"),
        ("stained", "england", "s t ai n ed"),
        ("ball", "us", "b a=aw ll"),
        ("ball", "england", "b a=or ll"),
        ("search", "us", "s ear=ur ch"),
        ("need", "us", "n ee d"),
        ("dog", "us", "d o g"),
        ("quick", "us", "qu i ck"),
        ("chins", "us", "ch i n s=z"),  # CMUdict has only CHIN
        ("chair", "england", "ch air"),
        ("new", "us", "n ew"),
        ("new", "england", "n ew=y+oo"),
        ("calm", "england", "c al=ar m"),
    ],
)
def test_a_word_is_divided_as_it_is_taught(word, accent, units):
    assert list(readings(word, accent)) == [parsed(units, accent)]


@each_accent
def test_every_words_cells_spell_it_and_have_one_vowel(accent):
    assert len(checked_words(accent)) > 3000
    for word, reading in checked_words(accent).items():
        assert "".join(cell.letters for cell in cells_of(reading)) == word
        assert sum(unit.is_vowel for unit in reading) == 1, word


def test_american_words_have_as_many_sounds_as_in_cmudict():
    for word, reading in checked_words("us").items():
        sounds = single_sounds(reading)
        vowels_with_r = sum(sound in ("ar", "or", "air", "ear", "oor") for sound in sounds)
        assert len(sounds) + vowels_with_r in map(len, pronunciations(word)), word


@each_accent
def test_the_stock_is_of_child_words_that_are_said_one_way_and_are_not_grim(accent):
    stock = checked_words(accent).keys()
    assert stock <= word_set("en", "child") - word_set("en", "grim")
    assert stock.isdisjoint(["read", "live", "wind", "bow", "row", "tear", "use", "close"])
    assert stock >= {"it", "in", "can", "top", "get", "when"}  # CMUdict has their weak forms too


def test_words_that_americans_do_not_say_as_spelt_are_left_out_only_there():
    words = {"been", "was", "herb"}
    assert words <= checked_words("england").keys()
    assert words.isdisjoint(checked_words("us"))


def test_bath_words_are_left_out_only_in_england():
    bath = {"bath", "grass", "fast", "dance", "ask", "laugh"}
    assert bath <= checked_words("us").keys()
    assert bath.isdisjoint(checked_words("england"))


def test_house_changes_reach_the_stock():
    house = load(add=["shim", "zzq"], remove=["ship"], sensitive=["shop"])
    stock = stock_of(house, "us")
    assert [word for word in ("shim", "zzq", "ship", "shop") if word in stock] == ["shim"]
