import json
import re
from io import BytesIO
from itertools import pairwise

import networkx as nx
import pytest
from puzzle_support import bundled_networks, own_words
from pypdf import PdfReader
from sheet_support import boxed, sheet_of, texts
from support import rule_between, run

from doublets import load
from doublets.bundled.definitions import base_of
from doublets.errors import InputError
from doublets.publish.worksheet import in_sheet_order, own_ladders, worksheet
from doublets.publish.worksheet.layout import pages_of
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clues import clue_for
from doublets.puzzles.generator import generate

WORDS = PuzzleWords()
PUZZLES = generate(WORDS, count=6, moves=4, seed=1)


def test_the_sheet_shows_the_ends_and_only_the_key_shows_the_rungs():
    sheet, key = texts(worksheet(PUZZLES, WORDS))
    ends = [word.upper() for p in in_sheet_order(PUZZLES) for word in (p.start, p.end)]
    assert boxed(pages_of(sheet_of(PUZZLES))[0]) == ends
    assert all(" → ".join(puzzle.solution).upper() in key for puzzle in PUZZLES)
    assert "→" not in sheet


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_paper_and_embedded_fonts(paper, size):
    for page in PdfReader(BytesIO(worksheet(PUZZLES, WORDS, paper=paper))).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert all(
            "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
        )


def test_no_clue_contains_its_answer():
    words = WORDS.answers.words(3, 4, 5, 6)
    clues = {word: clue for word in words if (clue := clue_for(WORDS, word))}
    assert len(clues) > 0.9 * len(words)
    for word, clue in clues.items():
        assert word not in clue.lower()
        assert base_of(word) not in re.findall(r"[a-z]+", clue.lower())


def test_a_clue_blanks_its_own_word_and_no_other_rung(listed):
    rows = [
        "word\tmeaning",
        "aaa\tthe top",
        "aab\tnearly abb, or aabs",
        "abb\ta rung",
        "bbb\tan end",
    ]
    words = PuzzleWords(load(listed(rows)[1]))
    (card,) = sheet_of(generate(words, start="aaa", end="bbb"), clues=True).cards
    assert [rung.clue for rung in card.rows[1:-1]] == ["nearly abb, or ____", "a rung"]


def test_a_teachers_instructions_are_printed_as_they_are():
    sheet = texts(worksheet(PUZZLES, instructions="Change une lettre.", mark_changes=True))[0]
    assert "Change une lettre." in sheet and "shaded" not in sheet
    told = sheet_of(PUZZLES, instructions="Écris\xa0:\nvite\u202f!").instructions
    assert told == ["Écris\xa0:", "vite\u202f!"]
    assert "shaded" in texts(worksheet(PUZZLES, mark_changes=True))[0]


@pytest.mark.parametrize("reveal", [1, 2, 99])
def test_revealed_letters_leave_out_the_new_one(reveal):
    for card in sheet_of(PUZZLES, reveal=reveal, mark_changes=True).cards:
        for before, rung in pairwise(card.rows[:-1]):
            assert len(rung.given) == min(reveal, 3)
            assert (
                rung.shaded not in rung.given and before.word[rung.shaded] != rung.word[rung.shaded]
            )


def test_revealed_letters_spell_no_labelled_word():
    ladders = own_ladders(["mass pass past"])
    (card,) = sheet_of(ladders, reveal=3, form="puzzle").cards
    assert card.rows[1].given == {1, 2}


@pytest.mark.parametrize("ladder", ["fête tête tâte", "кот кит бит", "łza łba oba", "fuß faß maß"])
def test_other_alphabets(ladder):
    words = own_words(ladder)
    key = texts(worksheet(generate(words), words, title="<b>Échelles</b> (1)"))[-1]
    assert all(word in key.lower() for word in ladder.split())
    assert "<b>Échelles</b> (1)" in key


@pytest.mark.parametrize("ladder", ["काम नाम नाक", "一二三 一二四 一五四", "אבג אבד אגד"])
def test_a_script_that_cannot_be_drawn_is_refused(ladder):
    words = own_words(ladder)
    with pytest.raises(InputError, match="font cannot draw"):
        worksheet(generate(words), words)


def test_clues_need_definitions():
    words = own_words("fête tête tâte")
    with pytest.raises(InputError, match="no definitions"):
        worksheet(generate(words), words, clues=True)


def test_a_teacher_is_told_of_a_language_that_has_no_labels(tmp_path, listed):
    ask = ("worksheet", "-o", tmp_path / "a.pdf")
    assert "No words of this" in run(*ask, *listed("fête tête tâte"), "--language", "zu").stderr
    assert "No words of this" not in run(*ask).stderr


def test_help_gives_the_moves_of_its_own_command():
    assert "3-6" in run("worksheet", "--help").stdout
    assert "3-6" not in run("puzzle", "--help").stdout


def test_a_spelling_list_gives_the_same_bytes_from_the_same_seed(tmp_path, listed):
    _, spelling = listed("snow because whale")
    sheets = [tmp_path / "a.pdf", tmp_path / "b.pdf"]
    for sheet in sheets:
        options = ("--endpoints", spelling, "--seed", 1, "--clues", "--reveal", 1, "--json")
        done = run("worksheet", "-o", sheet, *options)
        assert "BECAUSE" in done.stderr and len(json.loads(done.stdout)["puzzles"]) == 2
    assert sheets[0].read_bytes() == sheets[1].read_bytes()
    assert run("worksheet", "-o", spelling).exit_code == 2
    assert spelling.read_text().startswith("snow")


def test_the_key_counts_the_shortest_ladders_and_claims_nothing_of_other_words():
    for card in sheet_of(PUZZLES).cards:
        ends = card.exercise.start, card.exercise.end
        count = len(list(nx.all_shortest_paths(bundled_networks(4)[1], *ends)))
        assert (f"one of {count} shortest" if count > 1 else "the only shortest") in card.remark
    assert "other ladders" not in texts(worksheet(generate(count=2, unique=True, seed=1)))[-1]
    strangers = list(generate(own_words("fête tête tâte")))
    assert "shortest" not in texts(worksheet(strangers))[-1]


@pytest.mark.parametrize(("rule", "told"), [("resize", "add or remove"), ("anagram", "rearrange")])
def test_the_other_moves_are_explained_and_only_a_new_letter_is_shaded(rule, told):
    sheet = sheet_of(generate(count=6, length=3, allow=[rule], seed=1), mark_changes=True)
    moves = [move for card in sheet.cards for move in pairwise(card.rows[:-1])]
    assert told in sheet.instructions[0]
    assert rule in {rule_between(a.word, b.word) for a, b in moves}
    for before, row in moves:
        if len(row.word) < len(before.word) or sorted(row.word) == sorted(before.word):
            assert row.shaded is None
        else:
            rest = row.word[: row.shaded] + row.word[row.shaded + 1 :]
            assert rest in (before.word, before.word[: row.shaded] + before.word[row.shaded + 1 :])


def test_a_definition_with_a_labelled_word_is_no_clue(listed):
    rows = ["word\tmeaning", "aaa\tthe top", "aab\ta sort of zorp", "abb\ta rung", "bbb\tan end"]
    words = PuzzleWords(load(listed(rows)[1], sensitive=["zorp"]))
    assert [clue_for(words, word) for word in ("aab", "abb")] == [None, "a rung"]
