"""A language's case rules, labels and words, as `load` and the command apply them."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import run

import doublets
from doublets.bundled.languages import codes, language_of
from doublets.letters import DOTLESS, LETTERS

TURKISH = ["kadın", "kalın", "kirli", "kırık", "sinir", "sınır"]
CAPITALS = ["KADIN", "KALIN", "KİRLİ", "KIRIK", "SİNİR", "SINIR"]


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("accents", [True, False])
def test_capitals_keep_a_words_length_and_fold_back(code, accents):
    language = language_of(code)
    letters = language.letters(accents)
    word = letters.fold(language.alphabet)
    assert letters.fold(word) == word == letters.fold(letters.capitals(word))
    assert len(letters.capitals(word)) == len(word)


@given(st.text("iıIİσςΣΐßẞéÉǆ", min_size=1, max_size=5), st.sampled_from([LETTERS, DOTLESS]))
def test_any_way_of_typing_a_word_gives_one_word(text, letters):
    word = letters.fold(text)
    assert letters.fold(unicodedata.normalize("NFD", text)) == word
    assert letters.fold(letters.capitals(word)) == word and len(word) == len(text)


@pytest.mark.parametrize("code", ["tr", "az", "TR"])
def test_turkish_capitals(code):
    assert doublets.load(CAPITALS, language=code).words() == TURKISH


def test_a_plainly_turkish_list_is_read_so_or_refused():
    words = doublets.load(TURKISH, remove=["KIRIK"])
    assert "KADIN" in words and "kırık" not in words
    assert str(doublets.solve(words.graph(5), "KADIN", "KALIN")) == "KADIN → KALIN"
    assert str(doublets.solve(words.graph(5), "SİNİR", "sinir")) == "SİNİR"
    with pytest.raises(doublets.InputError, match='language="tr"'):
        doublets.load(CAPITALS)


def test_a_turkish_name_does_not_make_a_list_turkish():
    english = [word.upper() for word in doublets.load(tier="common").words(3)]
    assert {"ink", "izmir"} <= set(doublets.load([*english, "İZMİR", "Diyarbakır"]))


def test_every_command_folds_and_shows_words_by_the_language(listed):
    words = (*listed([*CAPITALS, "KALIP", "SALIN"]), "--language", "tr")
    pairs = listed(["KADIN,KALIP"], "pairs.csv")[1]
    for arguments, said in [
        ("solve KADIN KALIP --via KALIN", "KALIP  ····P"),
        ("solve KADIN KALIP --rung 1=KALI?", "2 moves"),
        ("check KADIN KALIN --end KALIN", "Valid"),
        ("word SİNİR", "SİNİR"),
        ("words --pattern KA?IN", "kadın\nkalın"),
        ("explain KADIN KALIP", "KADIN → KALIN → KALIP"),
        ("audit KADIN KALIP", "fair, with par 2"),
        ("puzzle --start KADIN --end KALIP", "KADIN → KALIN → KALIP"),
        ("play KADIN KALIP", "Solved in 2 moves"),
        (f"solve --pairs {pairs}", "kadın kalın kalıp"),
    ]:
        assert said in run(*arguments.split(), *words, input="KALIN\nKALIP\n").stdout, arguments


@pytest.mark.parametrize(
    ("language", "given", "read"),
    [
        (None, "pâte PÂTÉ fuß cœur año ταΐζω мой काम", "ano coeur fuss pate ταιζω мой काम"),
        ("es", "año más pingüino", "año mas pinguino"),
        ("de", "Größe Fuß", "fuss groesse"),
        ("sv", "spår idé", "ide spår"),
    ],
)
def test_ignoring_accents(language, given, read):
    words = doublets.load(given.split(), language=language, ignore_accents=True)
    assert words.words() == read.split()
    assert all(word in words for word in given.split())


@pytest.mark.parametrize(("code", "word"), [("sv", "slut"), ("fr", "retard"), ("de", "dick")])
def test_a_language_is_screened_by_its_own_labels_or_else_by_all(code, word):
    foreign = [word, "pédé", "pede", "zzzq", "zzzx"]
    assert doublets.load(foreign, language=code).ratings.label(word) is None
    assert all(map(doublets.load(foreign).ratings.label, [word, "pédé", "pede"]))


def test_an_english_list_is_screened_by_english_labels_alone():
    assert doublets.load(["bite", "kite", "site"]).ratings.label("bite") is None
    assert doublets.load(["bite", "kite", "site"], language="fr").ratings.label("bite")


def test_labels_change_no_figure():
    words = ["pédé", "cédé", "cède", "mède"]
    figures = [
        doublets.analyze(doublets.load(words, language=c).graph(4)) for c in (None, "fr", "sv")
    ]
    assert figures[0] == figures[1] == figures[2]


@pytest.mark.parametrize(("code", "word", "plain"), [("fr", "été", "ete"), ("es", "más", "mas")])
def test_bundled_words(code, word, plain):
    assert doublets.load(language=code).tier_of(word) == "common"
    unaccented = doublets.load(language=code, ignore_accents=True)
    assert plain in unaccented.words(3) and word not in unaccented.words(3)
    assert unaccented.ratings.labels.blocked.isdisjoint(
        doublets.load(language=code, tier="large", ignore_accents=True)
    )
    assert doublets.load(language=code).definition("pan") is None


def test_a_language_rates_a_list_that_has_no_scores():
    words = doublets.PuzzleWords(doublets.load(["parle", "parlât", "dire", "havât"], language="fr"))
    assert words.answers.words() == ["dire", "parle"]
    assert words.accepted.words() == ["dire", "havât", "parle", "parlât"]
    scored = doublets.PuzzleWords(doublets.load({"dire": 1, "havât": 9}, language="fr"))
    assert scored.answers.words() == ["dire", "havât"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--language de", "No German words are bundled. Give a list of your own as --words"),
        ("--language french", "two-letter code"),
        ("--language ../en", "two-letter code"),
        ("--language fr --spelling uk", "--spelling uk applies only"),
        ("--language fr --tier child", "--tier child applies only"),
    ],
)
def test_what_a_language_lacks_is_refused(arguments, said):
    done = run("words", *arguments.split())
    assert done.exit_code == 2 and said in done.stderr


NONSENSE = "zaaa zaab zabb zbbb qbbb qcbb qccb qccc"


@pytest.mark.parametrize(
    "command",
    [
        "puzzle",
        "schedule {folder}/daily.json --days 1",
        "schedule {folder}/daily.json --put 2099-01-01 zaaa qbbb",
        "worksheet --count 1 -o {folder}/sheet.svg",
        "site {folder}/site",
    ],
)
@pytest.mark.parametrize(
    ("language", "said"),
    [("--language ro", "No words of this language"), ("", "may be one with no labels")],
)
def test_a_language_with_no_labels_says_so(listed, tmp_path, command, language, said):
    arguments = [word.format(folder=tmp_path) for word in command.split()]
    done = run(*arguments, *listed(NONSENSE), *language.split())
    assert done.exit_code == 0 and " ".join(done.stderr.split()).count(said) == 1


@pytest.mark.parametrize(
    ("words", "language", "notes"),
    [
        (NONSENSE, "pl", []),
        (NONSENSE, "nb", []),
        (NONSENSE, "ru", ["short_labels"]),
        (NONSENSE, "ro", ["no_labels"]),
        ("cold cord card zzzq", None, []),
        ("cold cord zzzx zzzq", None, ["labels_unsure"]),
    ],
)
def test_the_warning_about_labels_goes_by_the_language_alone(words, language, notes):
    marked = doublets.load(words.split(), language=language, sensitive=["zzzq"])
    assert [note.code for note in doublets.PuzzleWords(marked).label_notes] == notes


def test_a_record_remembers_both_options(listed, tmp_path):
    words, record = listed("año ano más mas"), tmp_path / "record.json"
    made = run("analyze", *words, "--language", "es", "--ignore-accents", "--json").stdout
    assert json.loads(made)["graphs"][0]["words"] == 3
    record.write_text(made, encoding="utf-8")
    assert run("analyze", "--check", record, *words).exit_code == 0


def test_the_child_tier_is_a_part_of_common():
    child = doublets.load(tier="child", add=["yeet"])
    assert {"snail", "yeet"} < set(child) < {*doublets.load(tier="common"), "yeet"}
    assert "goad" not in child and child.tier_of("snail") == "common"
    assert "add --tier common" in run("solve", "goat", "goad", "--tier", "child").stdout


def test_short_french_words_are_screened_though_half_of_them_are_english_too():
    french = doublets.load(language="fr", tier="common", ignore_accents=True).words(4)
    english = doublets.load(tier="large")
    assert sum(word in english for word in french) > len(french) / 2
    assert doublets.load([*french, "pute"]).ratings.label("pute")
