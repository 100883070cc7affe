import json
import re
from io import BytesIO

import pytest
from puzzle_support import own_words
from pypdf import PdfReader
from support import run

from doublets import load
from doublets.bundled.definitions import base_of
from doublets.errors import InputError
from doublets.publish.worksheet import in_sheet_order, worksheet
from doublets.publish.worksheet.cards import cards_for, clue_for
from doublets.publish.worksheet.layout import CARD_HEAD, MARGIN, PAPERS, PITCH, pages_of
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.generator import generate

WORDS = PuzzleWords()
PUZZLES = generate(WORDS, count=6, moves=4, seed=1)


def texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


def boxed(text):
    return "".join(re.findall(r"(?<!\S)\w(?!\S)", re.sub(r"[a-z\d]", "", text)))


def test_the_sheet_shows_the_ends_and_only_the_key_shows_the_rungs():
    sheet, key = texts(worksheet(PUZZLES, WORDS))
    assert boxed(sheet).endswith("".join(p.start + p.end for p in in_sheet_order(PUZZLES)).upper())
    assert all(" → ".join(puzzle.solution).upper() in key for puzzle in PUZZLES)
    assert "→" not in sheet


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_paper_and_embedded_fonts(paper, size):
    for page in PdfReader(BytesIO(worksheet(PUZZLES, WORDS, paper=paper))).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert all(
            "/FontFile2" in f["/FontDescriptor"] for f in page["/Resources"]["/Font"].values()
        )


@pytest.mark.parametrize("clues", [False, True])
@pytest.mark.parametrize("paper", PAPERS.values())
def test_cards_stay_on_the_page_and_apart(paper, clues):
    puzzles = [p for n in (3, 4, 5, 8) for p in generate(WORDS, length=n, count=7, seed=n)]
    puzzles += generate(WORDS, length=5, moves=13, seed=1)
    pages = pages_of(cards_for(WORDS, puzzles, clues, 0, False), paper, 150)
    assert [place.card.puzzle for page in pages for place in page] == puzzles
    for page in pages:
        taken = []
        for card, left, top, width, box in page:
            bottom = top + CARD_HEAD + box * (PITCH * card.puzzle.par + 1)
            assert box * len(card.puzzle.start) <= width <= paper.width - MARGIN - left + 0.01
            assert bottom <= paper.height - MARGIN
            assert all(left > right or top > below for right, below in taken)
            taken.append((left + width, bottom))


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
    (card,) = cards_for(words, generate(words, start="aaa", end="bbb"), True, 0, False)
    assert [rung.clue for rung in card.rungs] == ["nearly abb, or ____", "a rung"]


def test_a_teachers_instructions_are_printed_as_they_are():
    sheet = texts(worksheet(PUZZLES, instructions="Change une lettre.", mark_changes=True))[0]
    assert "Change une lettre." in sheet and "shaded" not in sheet
    assert "shaded" in texts(worksheet(PUZZLES, mark_changes=True))[0]


@pytest.mark.parametrize("reveal", [1, 2, 99])
def test_revealed_letters_leave_out_the_new_one(reveal):
    for card in cards_for(WORDS, PUZZLES.puzzles, False, reveal, True):
        for before, rung in zip(card.puzzle.solution, card.rungs, strict=False):
            assert len(rung.given) == min(reveal, 3)
            assert rung.shaded not in rung.given and before[rung.shaded] != rung.word[rung.shaded]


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


def test_a_teacher_is_told_that_other_languages_are_not_screened(tmp_path, listed):
    ask = ("worksheet", "-o", tmp_path / "a.pdf")
    assert "Only English" in run(*ask, *listed("fête tête tâte")).stderr
    assert "Only English" not in run(*ask).stderr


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
