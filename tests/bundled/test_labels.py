"""A label is a root with its forms, and catches no other word."""

import pytest

import doublets
from doublets.bundled.forms import named_sets, spelt_out
from doublets.bundled.labels import labels_of
from doublets.bundled.languages import codes, language_of, word_set

# The languages that have a word list in Debian.
FULL = "bg ca da de en eo es fo fr ga gd gl gv it nl no pl pt sv uk"


def labelled(code):
    return labels_of(code).blocked | labels_of(code).sensitive


def test_a_pattern_spells_every_combination_of_its_choices():
    sets = named_sets("# Endings\nS = {,s}\n\nVERB = {S} ed  # with the plural's\n")
    assert sets == {"S": ["", "s"], "VERB": ["", "s", "ed"]}
    assert spelt_out("cat # dog\n{,re}w{a,o}rk{VERB,er}", sets) == [
        "cat",
        *(
            prefix + root + ending
            for prefix in ("", "re")
            for root in ("wark", "work")
            for ending in ("", "s", "ed", "er")
        ),
    ]


def test_a_misspelt_name_is_an_error():
    with pytest.raises(KeyError, match="VREB"):
        spelt_out("work{VREB}", {"VERB": ["ed"]})


@pytest.mark.parametrize(
    ("code", "offensive", "innocent"),
    [
        ("uk", "курвою мудаками кацапів дрочив сраці гівном", "рахуй місця дупло вижидав сучок"),
        ("pl", "kurwom zajebią chujem dupie srał cipką", "rachuj duplikat oporny pyta żółtko"),
        ("bg", "курвата лайната пикал негърът", "хлебар бебе пикник онлайн"),
        ("sv", "knullade horor fittan skiter", "erövra sexa sporra"),
        ("da", "kneppede fissen luderen lorte", "pistol vrøvl fissur"),
        ("no", "knullet fitta horene dritt", "spiss pult negere"),
        ("fo", "moggaði kuntuna horur", "fiskur kynda"),
        ("ca", "putes cagava cagueu merdes", "conyac foto sextet"),
        ("gl", "fodía cagou merdas carallo", "mexer sexta falo"),
        ("eo", "fikis fekaj putinon", "fiksi pugno pisti"),
        ("ga", "striapach chac mbod", "bodach cách"),
        ("gd", "siùrsach chac bhod", "bodach tonn"),
        ("gv", "streebagh keck vooin", "check moddey"),
        ("de", "geilste wichsers huren", "marsch sporn"),
        ("nl", "lulde gekakt hoertjes", "hoera kakel episch"),
        ("it", "caghiamo inculò fottono", "cacao scopa"),
        ("pt", "foderam cagara mijais", "sexta computa"),
    ],
)
def test_forms_are_caught_and_words_that_only_share_letters_are_not(code, offensive, innocent):
    assert set(offensive.split()) <= labelled(code)
    assert labelled(code).isdisjoint(innocent.split())


@pytest.mark.parametrize("code", FULL.split())
def test_a_language_with_a_debian_list_has_every_kind_of_label(code):
    assert all(labels_of(code)) and word_set(code, "grim")
    assert not language_of(code).short_labels


def test_any_other_language_with_labels_says_that_they_are_short():
    others = [code for code in codes() if code not in FULL.split() and labelled(code)]
    assert others and all(language_of(code).short_labels for code in others)


@pytest.mark.parametrize("code", ["bg", "pl", "uk"])
def test_no_label_has_a_letter_that_only_looks_like_one_of_the_alphabet(code):
    assert set("".join(labelled(code) | word_set(code, "grim"))) <= set(language_of(code).alphabet)


@pytest.mark.parametrize("code", ["nb", "nn"])
def test_either_standard_of_norwegian_has_its_labels(code):
    assert doublets.load(["fitta"], language=code).ratings.label("fitta") == "blocked"


def test_other_languages_label_few_ordinary_words_of_a_list_that_names_none():
    for code in ("en", "es", "fr"):
        ordinary = word_set(code, "rungs")
        assert len(ordinary & labelled(None)) < len(ordinary) / 100


def test_no_puzzle_passes_through_a_labelled_form():
    words = doublets.load(["kupie", "dupie", "dusie", "kusie"], language="pl")
    board = doublets.PuzzleWords(words).board(5)
    assert board.solution("kupie", "dusie") == ("kupie", "kusie", "dusie")
    assert "dupie" in board.accepted.words and "dupie" not in board.answers.words
