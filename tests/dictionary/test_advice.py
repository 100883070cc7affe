"""What is said of a word that is not listed."""

import pytest
from support import run

import doublets


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("word ete --language fr", "Did you mean ÉTÉ?"),
        ("word phœnix", "Did you mean PHOENIX?"),
        ("word café", "Did you mean CAFE?"),
        ("solve pate cote --language fr", "PATE is not listed. Did you mean PÂTE or PÂTÉ?"),
        ("check fête tete --language fr", "TETE is not listed. Did you mean TÊTE"),
        ("word ordinateur --language fr", "the shortest has 3, and the longest 7"),
        ("words --length 9 --language fr", "No listed word has 9 letters"),
        ("words --pattern ?? --language es", "No listed word has 2 letters"),
    ],
)
def test_the_command_says_why(arguments, said):
    assert said in run(*arguments.split()).output


@pytest.mark.parametrize(("typed", "meant"), [("FUSS", "FUß"), ("Baer", "BÄR"), ("Bar", "BÄR")])
def test_german_is_offered_however_it_was_typed(typed, meant):
    words = doublets.load(["Fuß", "Bär", "muss"], language="de")
    assert doublets.answer(words, "x" * len(typed), typed).message.endswith(f"mean {meant}?")


def test_a_stroke_counts_as_an_accent():
    assert doublets.answer(doublets.load(["żółw"]), "żółw", "zolw").message.endswith("mean ŻÓŁW?")
