"""The bundled pronunciations."""

from doublets.bundled import words
from doublets.bundled.pronunciations import pronunciations


def test_a_word_has_all_its_pronunciations_with_their_stress():
    assert pronunciations("knight") == pronunciations("night") == [("N", "AY1", "T")]
    assert pronunciations("wind") == [("W", "AY1", "N", "D"), ("W", "IH1", "N", "D")]
    assert pronunciations("aalto") == [("AA1", "L", "T", "OW2")]  # its line has a comment
    assert pronunciations("") == pronunciations("x" * 64) == []


def test_short_common_words_are_said_in_the_39_sounds_of_arpabet():
    common = [word for length in (3, 4, 5, 6) for word in words.sizes(length, "common", "us")]
    said = [ways for ways in map(pronunciations, common) if ways]
    assert len(said) > 0.9 * len(common)
    assert len({sound.rstrip("012") for ways in said for way in ways for sound in way}) == 39
