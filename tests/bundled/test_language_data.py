"""The languages' folders hold together, and label and rate words as their speakers would."""

import tomllib
import unicodedata
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

import doublets
from doublets.bundled.languages import word_text
from doublets.bundled.words import SUPPLEMENT_SIZE

DATA = Path(doublets.__file__).parent / "bundled" / "data"
CODES = sorted(path.parent.name for path in DATA.glob("*/language.toml"))
RATED = ["de", "es", "fr"]
LABELS = ["blocked", "veiled", "sensitive"]


def settings(code):
    return tomllib.loads((DATA / code / "language.toml").read_text("utf-8"))


def words(code, *names):
    return {word for name in names for word in word_text(code, name).split()}


@cache
def sizes(code):
    found = {}
    for path in (DATA / code / "words").iterdir():
        for paragraph in path.read_text("utf-8").split("\n\n"):
            size, *listed = paragraph.split()
            assert {len(word) for word in listed} == {int(path.stem)}
            assert found.keys().isdisjoint(listed)
            found |= dict.fromkeys(listed, int(size))
    return found


def common(code):
    return {word for word, size in sizes(code).items() if size <= 35}


@pytest.mark.parametrize("code", CODES)
def test_vowels_and_keys_are_letters_of_the_alphabet(code):
    language = settings(code)
    alphabet, keys = language["alphabet"], "".join(language.get("keys", []))
    assert len(set(alphabet)) == len(alphabet) and len(set(keys)) == len(keys)
    assert set(language["vowels"] + keys) <= set(alphabet)
    assert set(language.get("capitals", {})) <= set(alphabet)


@pytest.mark.parametrize("code", CODES)
def test_a_keyboard_has_every_letter_without_an_accent(code):
    language = settings(code)
    bare = {letter for letter in language["alphabet"] if not unicodedata.decomposition(letter)}
    missing = bare - set("".join(language.get("keys", bare))) - set(language.get("plain", {}))
    assert missing == ({"ł"} if code == "pl" else set())  # Poles type on a plain QWERTY


@pytest.mark.parametrize("code", CODES)
def test_labels_are_disjoint_plain_words(code):
    for first, second in combinations(LABELS, 2):
        assert words(code, first).isdisjoint(words(code, second))
    for word in words(code, *LABELS):
        assert word == unicodedata.normalize("NFC", word.lower())
        assert all(unicodedata.category(letter)[0] in "LM" for letter in word)


@pytest.mark.parametrize(
    ("code", "offensive", "innocent"),
    [
        ("fr", "pédé pédés gouines chiait bites négro", "retard chat violon pelote bout dire"),
        ("es", "maricones putas jodió cagaba culos", "año maqueta mora mamá negro"),
        ("de", "neger negern fickt huren ärsche", "dick hart vögel kanal"),
        ("it", "froci cazzi stronza inculato", "ricchi pesce venire"),
        ("pt", "viados putas fodeu cagou", "cerveja comer frango"),
        ("nl", "hoeren geneukt flikkers kutten", "asbak delen schatje"),
        ("sv", "fitta", "slut sås hård"),
    ],
)
def test_labels_cover_inflections_and_spare_innocent_words(code, offensive, innocent):
    labelled = words(code, *LABELS)
    assert set(offensive.split()) <= labelled
    assert labelled.isdisjoint(innocent.split())


@pytest.mark.parametrize("code", RATED)
def test_featured_words_are_everyday_and_clean(code):
    assert {len(word) for word in sizes(code)} == {3, 4, 5, 6, 7}
    assert set("".join(sizes(code))) <= set(settings(code)["alphabet"])
    assert words(code, "blocked").isdisjoint(sizes(code))
    assert words(code, "ends") < words(code, "rungs") < common(code)
    assert words(code, "rungs").isdisjoint(words(code, "grim", *LABELS))


@pytest.mark.parametrize(
    ("code", "ends", "only_rungs", "not_everyday"),
    [
        ("fr", "chat pomme finir rouge coeur", "dans chats avait", "havât parla fîmes jack"),
        ("es", "gato árbol comer niño azul", "para gatos tiene", "ababol juan amaseis"),
        ("de", "haus straße laufen grün fuß", "aber häuser ging", "anna berlin gmbh strasse"),
    ],
)
def test_words_are_rated_as_a_speaker_would(code, ends, only_rungs, not_everyday):
    assert set(ends.split()) <= words(code, "ends")
    assert set(only_rungs.split()) <= words(code, "rungs") - words(code, "ends")
    assert set(not_everyday.split()) <= sizes(code).keys() - common(code)


def test_spanish_words_have_their_accents():
    assert {"aquí", "bebe", "bebé", "canción", "agüero", "comió", "reír"} <= sizes("es").keys()
    assert sizes("es").keys().isdisjoint({"aqui", "cancion", "aguero", "comio", "arbol"})


@pytest.mark.parametrize(
    ("code", "ordinary"),
    [
        ("fr", "info bio fan web appli cliquer envole gout maitre ognon"),
        ("es", "web chat kilo wifi dame hazlo irse dárselo gatito"),
    ],
)
def test_ordinary_words_that_the_source_lacks_are_supplementary(code, ordinary):
    assert {sizes(code).get(word) for word in ordinary.split()} == {SUPPLEMENT_SIZE}


def test_a_verb_keeps_its_label_when_it_takes_a_pronoun():
    assert {"jódete", "cágate"} <= words("es", "blocked")
    assert {"mearse", "cogerla"} <= words("es", "sensitive")
