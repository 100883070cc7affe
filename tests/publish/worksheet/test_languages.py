"""A sheet is in the language of its words."""

import io
import re

import pytest
from sheet_support import boxed, printed, saved, sheet_of, texts

from doublets import PuzzleWords, generate, load
from doublets.letters import LETTERS
from doublets.messages.catalogue import catalogue
from doublets.publish.worksheet import guided_ladders, own_ladders, worksheet
from doublets.publish.worksheet.clues import own_clues
from doublets.publish.worksheet.layout import pages_of
from doublets.puzzles.clues import clue_for


def test_a_french_sheet_has_no_english_wording():
    words = load(language="fr", tier="common")
    week = guided_ladders(["pain", "main", "lapin", "chien", "train"], words)
    pages = texts(worksheet(week)) + texts(worksheet(generate(words, count=3, seed=1)))
    english, french = (catalogue(code).files["sheet"] for code in ("en", "fr"))
    for code, (text, *_) in english.items():
        if text != french[code][0]:
            assert not re.search(rf"\b{re.escape(text)}(?!\w)", " ".join(pages))
    assert french["sheet.title"][0] in pages[0] and french["sheet.bank"][0] in pages[0]


def test_a_french_clue_has_no_english_grammar(tmp_path):
    rows = "word\tdefinition\npaint\tcouleur\npains\tmiches du boulanger\nmains\tau bout des bras\n"
    words = ["--words", saved(tmp_path, "mots.tsv", rows), "--language", "fr"]
    made, _, _ = printed(tmp_path, *words, "--ladder", "paint pains mains")
    assert made["puzzles"][0]["clues"] == ["miches du boulanger", "au bout des bras"]


@pytest.mark.parametrize(
    ("language", "ladder", "capitals"),
    [
        ("tr", "sıra sır", "SIRA → SIR"),
        ("tr", "sinir sihir", "SİNİR → SİHİR"),
        ("el", "ταΐζω ταΐσω", "ΤΑΐΖΩ → ΤΑΐΣΩ"),
        ("de", "fuß faß", "FUẞ → FAẞ"),
    ],
)
def test_capitals_follow_the_language(language, ladder, capitals):
    ladders = own_ladders([ladder], load(ladder.split(), language=language))
    assert boxed(pages_of(sheet_of(ladders))[0])[0] == capitals.split()[0]
    assert capitals in texts(worksheet(ladders))[-1]


def test_a_word_with_combining_marks_is_blanked_in_its_clue_and_kept_out_of_others():
    rows = "word,definition\nकाम,यह काम है\nनाम,बुरा दाम\nदाम,कीमत\n"
    words = PuzzleWords(load(io.StringIO(rows), sensitive=["दाम"]))
    assert [clue_for(words, word) for word in ("काम", "नाम")] == ["यह ____ है", None]


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("λόγος", "Ποιος είναι ο {}?"),
        ("λόγος", "ο _{}_"),
        ("sun", "☀\ufe0f{} in the sky"),
        ("sun", "the {}\u200d"),
        ("کتاب", "{}\u200cها خوب"),
    ],
)
def test_a_word_is_blanked_or_masked_whatever_it_touches(word, clue):
    assert own_clues({word: clue.format(word)}, LETTERS) == {word: clue.format("____")}
    assert LETTERS.masked(clue.format(word), {word}) == clue.format("•" * len(word))
