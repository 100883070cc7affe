"""Chains that are made, and chains that are judged."""

import json
from itertools import pairwise

import pytest
from pypdf import PdfReader
from rapidfuzz.distance import Levenshtein
from support import run

from doublets import (
    InputError,
    UnsatisfiableError,
    check_chain,
    load,
    make_chains,
    teaching_order,
    write_chains,
)
from doublets.messages.catalogue import catalogue
from doublets.phonics.lessons import has_blend, typed_lessons
from doublets.phonics.ready import ready_chains
from doublets.phonics.script import script_of

ALPHABET = "a b c d e f g h i j k l m n o p qu r s t u v w x y z"


def words_of(made):
    return [word for chain in made.chains for word in chain.words]


@pytest.mark.parametrize("order", ["england", "us"])
def test_every_lessons_chains_keep_the_rules(order):
    ready = ready_chains(order, load())
    assert len(ready) > 0.9 * len(teaching_order(order))
    taught = set()
    for lesson in teaching_order(order):
        taught |= lesson.units
        for chain in (chain for chains in ready.get(lesson, []) for chain in chains):
            assert {unit for reading in chain.readings for unit in reading} <= taught
            assert len(set(map(tuple, chain.sounds))) == len(chain.words)
            for parts in (chain.readings, chain.sounds):
                assert {Levenshtein.distance(a, b) for a, b in pairwise(parts)} == {1}, chain.words
            new = sum(map(lesson.is_in, chain.readings))
            assert 2 * new > len(chain.words) or (new, len(chain.words)) == (1, 2), chain.words


def test_a_full_chain_changes_each_part_and_has_base_words():
    made = make_chains(order="england", focus="sh", seed=1)
    assert [len(chain.words) for chain in made.chains] == [10, 10]
    assert not any(word.endswith("s") for word in words_of(made))
    for chain in made.chains:
        places = {Levenshtein.editops(a, b)[0].src_pos for a, b in pairwise(chain.units)}
        assert places >= {0, 1, 2}
        assert max(map(len, chain.units)) == 3  # blends come in Phase 4


def test_a_seed_gives_the_chains_that_the_site_has():
    made = make_chains(order="us", focus="ch", seed=2)
    (sets,) = (sets for lesson, sets in ready_chains("us", load()).items() if lesson.name == "ch")
    assert list(made.chains) == sets[1] != sets[0]


def test_only_the_taught_sound_of_a_spelling_is_used():
    words = set(words_of(make_chains(taught="s, a, t, p, i, n", count=6, seed=1)))
    assert {"sat", "pin"} <= words
    assert set("".join(words)) <= set("satpin")
    assert words.isdisjoint(["is", "as", "pins", "pans", "pint"])


def test_a_list_has_only_the_blends_that_it_names():
    def blended(taught):
        made = make_chains(taught=f"s a t p i n m d {taught}", count=8, seed=1)
        words = [pair for c in made.chains for pair in zip(c.words, c.readings, strict=True)]
        return {word for word, reading in words if has_blend(reading)}

    assert not blended("")
    assert {word[:2] for word in blended("sp")} == {"sp"}
    assert len({word[:2] for word in blended("blends")}) > 2


def test_a_list_adds_to_an_order():
    made = make_chains(order="england", taught="nk", focus="ng nk", seed=1)
    spellings = {unit for chain in made.chains for word in chain.units for unit in word}
    assert made.accent == "england" and "nk" in spellings
    assert spellings.isdisjoint(["ai", "ee", "oa", "ar"])


@pytest.mark.parametrize(
    ("keywords", "codes"),
    [
        ({"taught": ALPHABET, "focus": "g"}, ["whole_list_is_taught", "no_blends_yet"]),
        ({"taught": f"{ALPHABET} blends ire ow ow"}, ["only_in_longer_words"]),
        ({"taught": f"{ALPHABET} blends ow"}, ["one_sound_of_ow"]),
        ({"order": "england", "taught": "nk", "focus": "nk"}, ["whole_order_is_taught"]),
    ],
)
def test_the_teacher_is_told_what_was_taken_as_taught(keywords, codes):
    assert [note.code for note in make_chains(**keywords, moves=2, seed=1).notes] == codes


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("--taught satpin", "American. For England's, with A4 paper, add --spelling uk."),
        ("--taught satpin --spelling uk", "England's."),
        ("cat cot --order us", "American.\n"),
    ],
)
def test_each_run_names_its_accent(arguments, told):
    assert f"The accent is {told}" in run("chain", *arguments.split()).stderr


def test_a_thin_spelling_gets_several_short_chains():
    made = make_chains(order="england", focus="ir", seed=1)
    assert len(made.chains) > 2
    assert [note.code for note in made.notes] == ["chains_are_short"]


def test_a_count_is_met_with_no_move_made_twice():
    made = make_chains(taught=ALPHABET, focus="x", count=5, moves=4, seed=1)
    moves = [frozenset(pair) for chain in made.chains for pair in pairwise(chain.words)]
    assert len(made.chains) == 5
    assert len(moves) == len(set(moves))


def test_a_list_of_ones_own_is_the_stock():
    made = make_chains(load(["ship", "chip", "chop", "gun"]), taught=f"{ALPHABET} sh ch", seed=1)
    assert sorted(words_of(made)) == ["chip", "chop", "ship"]


def test_the_sites_chains_follow_the_house():
    def sh_words(dictionary):
        ready = ready_chains("england", dictionary)
        (sets,) = (sets for lesson, sets in ready.items() if lesson.name == "sh")
        return {word for chains in sets for chain in chains for word in chain.words}

    assert {"shop", "dish"} <= sh_words(load())
    changed = sh_words(load(remove=["shop"], sensitive=["dish"]))
    assert len(changed) > 15
    assert changed.isdisjoint(["shop", "dish"])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("s a t p i n", "s a t p i n"),
        ("Set 1: S, A, T; Set 2: p and i", "s a t p i"),
        ("SATPIN", "s a t p i n"),
        ("s-a-e-t", "s a e t"),
        ("a-e, i_e o–e u - e", "a_e i_e o_e u_e(cube,rule)"),
        ("/sh/ q -ck", "sh qu ck"),
        ("oo/oo th", "oo(moon,book) th(thin,this)"),
        ("long oo, oo (short), short a", "oo(moon) oo(book) a"),
        ("ow, ow as in snow, ea (as in head)", "ow(cow) ow(snow) ea(head)"),
        ("st soft c", "st c(ice)"),
        ("c /k/, s /s/, s /z/, g = /j/, c: /s/", "c s s(has) g(gem) c(ice)"),
        ("/c/ /k/ /s/ /z/ c/k", "c k s z"),
        ("ă, i /ĭ/", "a i"),
        ("Aa Ss Tt Qq Sh ss LL", "a s t qu sh ss ll"),
        ("ow oo oo ire ow tion", "ow(cow) oo(moon,book) ire tion ow(snow)"),
    ],
)
def test_spellings_are_taken_as_teachers_type_them(typed, names):
    assert [lesson.name for lesson in typed_lessons(typed, "england")] == names.split()


def test_an_example_chooses_a_sound():
    def vowels(focus):
        made = make_chains(taught=ALPHABET, focus=focus, count=4, seed=1)
        units = {unit for chain in made.chains for reading in chain.readings for unit in reading}
        return {unit.sound for unit in units if unit.spelling == "oo"}

    assert (vowels("oo"), vowels("oo(book)")) == ({"oo", "uu"}, {"uu"})


@pytest.mark.parametrize(
    ("keywords", "code"),
    [
        ({}, "nothing_taught"),
        ({"focus": "sh"}, "nothing_taught"),
        ({"taught": "s", "order": "england", "focus": "nk"}, "not_in_order"),
        ({"order": "england", "focus": "ire"}, "only_in_longer_words"),
        ({"taught": " , "}, "no_spellings"),
        ({"taught": "s a zq"}, "unknown_spelling"),
        ({"taught": "ow(cat)"}, "poor_example"),
        ({"taught": "s " * 5000}, "spellings_too_long"),
        ({"taught": 5}, "wrong_argument"),
        ({"order": "france"}, "wrong_choice"),
        ({"order": "england", "focus": "eigh"}, "not_in_order"),
        ({"order": "us", "count": 500}, "chains_too_large"),
    ],
)
def test_a_wrong_request_is_refused(keywords, code):
    with pytest.raises(InputError) as raised:
        make_chains(**keywords)
    assert raised.value.code == code


def test_a_lesson_with_no_words_says_so():
    with pytest.raises(UnsatisfiableError, match="no word with s can be read"):
        make_chains(order="england", focus="s")


@pytest.mark.parametrize(
    ("chain", "faults", "remarks"),
    [
        ("chip ship dip dish", [], []),
        ("cap -> cape -> ape", [], []),
        ("sat Sam Pam", [], []),
        ("fire hire", [], []),
        ("like lick", [], ["respells"]),
        ("fox socks", [], ["respells_others"]),
        ("bed read head", [], ["respells"]),
        ("seed read bead", [], ["respells"]),
        ("bed read seed", [(2, "changes_several_sounds")], ["respells"]),
        ("wash dash", [(1, "changes_several_sounds")], []),
        ("pushed rushed", [(1, "changes_several_sounds")], []),
        ("cell sell", [(1, "changes_no_sound")], []),
        ("tax tacks", [(1, "changes_no_sound")], []),
        ("cat zat bat", [(1, "not_listed")], []),
        ("zat cat", [(0, "no_pronunciation_known")], []),
    ],
)
def test_a_chain_is_judged_by_sound(chain, faults, remarks):
    verdict = check_chain(chain)
    assert verdict.valid == (not faults)
    assert [(fault.move, *fault.codes) for fault in verdict.faults] == faults
    assert [remark.code for remark in verdict.remarks] == remarks


def test_the_accent_follows_the_order_or_the_spelling():
    assert check_chain("saw sore").valid
    assert not check_chain("saw sore", load(spelling="uk")).valid
    assert not check_chain("saw sore", order="england").valid


def test_a_word_that_is_not_taught_yet_is_remarked_on():
    verdict = check_chain("ship sip slip", order="england", focus="ch")
    assert verdict.valid
    assert [remark.code for remark in verdict.remarks] == ["not_taught_yet", "blend_not_taught_yet"]


def test_the_script_says_which_sound_and_where():
    chain = check_chain("pop top stop slop lop lops", order="england").chain
    assert [line.partition(".")[0] for line in script_of(chain, catalogue("en"))[1:]] == [
        "Change the first /p/ to /t/",
        "Add /s/ at the start",
        "Change /t/ to /l/",
        "Take away /s/",
        "Add /s/ at the end",
    ]


def test_the_pdf_has_a_script_and_a_page_that_gives_no_answer(tmp_path):
    path = tmp_path / "chain.pdf"
    assert run("chain", "ship", "chip", "chap", "-o", path, "--title", "Week <3>").exit_code == 0
    script, pupil = (page.extract_text() for page in PdfReader(path).pages)
    assert "Change /sh/ to /ch/. What is the word?" in script
    assert "Week <3>" in pupil
    assert "sh" in pupil.split()
    assert {"ch", "chip", "chap"}.isdisjoint(pupil.split())
    assert PdfReader(path).pages[1].get_contents().get_data().count(b" re ") == 9  # the boxes


def test_a_name_keeps_its_capital(tmp_path):
    path = tmp_path / "chain.pdf"
    shown = run("chain", "Sam", "Sat", "pat", "Pam", "-o", path).stdout
    script, pupil = (page.extract_text() for page in PdfReader(path).pages)
    for text in (shown, script):
        assert {"Sam", "sat", "Pam"} <= set(text.split())
    assert "S" in pupil.split()


def test_a_usual_lesson_fits_two_pages_of_its_countrys_paper(tmp_path):
    path = tmp_path / "chains.pdf"
    for order, width in (("england", 595), ("us", 612)):
        write_chains(make_chains(order=order, focus="i-e", seed=1), path)
        assert [round(page.mediabox.width) for page in PdfReader(path).pages] == [width, width]


def test_a_faulty_chain_is_not_printed(tmp_path):
    result = run("chain", "wash", "dash", "-o", tmp_path / "chain.pdf")
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    with pytest.raises(InputError, match="Only a valid chain"):
        write_chains(check_chain("wash dash"), tmp_path / "chain.pdf")


def test_the_command_gives_each_words_units():
    result = run("chain", "--taught", "sh p t c a-e", "--count", 1, "--seed", 1, "--json")
    (chain,) = json.loads(result.stdout)["chains"]
    assert chain["units"][chain["words"].index("shape")] == ["sh", "a_e", "p"]


@pytest.mark.parametrize(
    "arguments",
    [
        "cat cot --count 2",
        "--order us --paper a4",
        "--order us --tier large",
        "--order us --language fr",
        "--order us --by-sound",
        "--list",
        "cat",
    ],
)
def test_the_command_refuses_what_it_would_ignore(arguments):
    assert run("chain", *arguments.split()).exit_code == 2
