"""Every translation has all of the English catalogue's entries, with the same fields."""

import re
from gettext import c2py
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale
from babel.messages.pofile import read_po

import doublets.messages
from doublets.messages.catalogue import catalogue, read_catalogue, translations

FOLDER = Path(doublets.messages.__file__).parent
# The command speaks English whatever the words' language.
FILES = sorted({path.name for path in (FOLDER / "en").glob("*.po")} - {"terminal.po"})
LANGUAGES = [language for language in translations() if language != "en"]
each_language = pytest.mark.parametrize("language", LANGUAGES)
each_file = pytest.mark.parametrize("name", FILES)
each_po_file = pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.po")), ids=lambda path: f"{path.parent.name}/{path.name}"
)


def read(language, name):
    with (FOLDER / language / name).open("rb") as file:
        return read_po(file, abort_invalid=True)


def entries(language, name):
    return {entry.context: entry for entry in read(language, name) if entry.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def test_french_german_and_spanish_have_the_english_files():
    assert {"de", "es", "fr"} <= set(LANGUAGES)
    for language in LANGUAGES:
        assert sorted(path.name for path in (FOLDER / language).glob("*.po")) == FILES


@each_language
@each_file
def test_each_entry_translates_the_present_english(language, name):
    english, translated = entries("en", name), entries(language, name)
    assert {code: entry.id for code, entry in translated.items()} == {
        code: entry.id for code, entry in english.items()
    }
    unfinished = [code for code, e in translated.items() if e.fuzzy or not all(forms(e.string))]
    assert unfinished == []


@each_language
@each_file
def test_each_form_has_the_english_fields(language, name):
    for code, entry in entries(language, name).items():
        wanted = set().union(*map(fields, forms(entry.id)))
        *others, last = map(fields, forms(entry.string))
        assert last == wanted, code
        # A singular may spell its count out.
        assert all(wanted - {"count"} <= found <= wanted for found in others), code


def is_terse(entry):
    """Say whether an entry has two words or fewer, not counting its fields."""
    text = re.sub(r"{\w+}", "", forms(entry.id)[-1])
    return len(re.findall(r"[^\W\d][\w’'-]*", text)) <= 2


@each_po_file
def test_an_entry_is_flagged_if_it_has_fields(path):
    """The flag has a translator's tools check the fields."""
    # Babel adds the flag as it reads, so this looks at the text.
    flagged = re.findall(r'python-brace-format.*\nmsgctxt "(.*)"', path.read_text("utf-8"))
    found = entries(path.parent.name, path.name)
    assert flagged == [code for code, entry in found.items() if any(map(fields, forms(entry.id)))]


@each_po_file
def test_a_terse_entry_has_a_note_for_translators(path):
    found = entries(path.parent.name, path.name)
    assert [code for code, e in found.items() if is_terse(e) and not e.auto_comments] == []


@each_language
@each_file
def test_plural_forms_follow_the_unicode_rules(language, name):
    file = read(language, name)
    chosen, category = c2py(file.plural_expr), Locale.parse(language).plural_form
    pairs = {(chosen(count), category(count)) for count in range(200)}
    assert sorted(form for form, _ in pairs) == list(range(file.num_plurals))
    assert len({kind for _, kind in pairs}) == file.num_plurals
    assert all(len(entry.string) == file.num_plurals for entry in file if entry.pluralizable)


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("fr", ["0 coup", "1 coup", "2 coups"]),
        ("de", ["0 Züge", "1 Zug", "2 Züge"]),
        ("es", ["0 pasos", "1 paso", "2 pasos"]),
    ],
)
def test_counts_agree(language, said):
    assert [catalogue(language).say("moves", count=count) for count in range(3)] == said


def test_french_never_needs_to_elide_before_a_word():
    """A field may begin with a vowel, and "de ORGE" is wrong."""
    fields_of_words = "start|end|word|words|here|before|after|neighbour|letter|ladder"
    needs_elision = re.compile(rf"\b(de|que|le|la) {{({fields_of_words})}}", re.IGNORECASE)
    for name in ("game", "site", "tools", "clued", "embed", "sheetmaker"):
        for code, texts in catalogue("fr").files[name].items():
            assert not any(map(needs_elision.search, texts)), code


PARTLY_FRENCH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "moves"
msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "{count} coup"
msgstr[1] "{count} coups"
"""
ENGLISH_MOVES = ["0 moves", "1 move", "2 moves"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PARTLY_FRENCH, ["0 coup", "1 coup", "2 coups"]),
        (PARTLY_FRENCH.replace("msgctxt", "#, fuzzy\nmsgctxt"), ENGLISH_MOVES),
        (PARTLY_FRENCH.replace("{count} coups", ""), ENGLISH_MOVES),
        (PARTLY_FRENCH.partition("msgctxt")[0], ENGLISH_MOVES),
    ],
    ids=["translated", "fuzzy", "unfinished", "missing"],
)
def test_an_entry_with_no_sound_translation_is_english_with_english_plurals(tmp_path, text, said):
    folder = tmp_path / "fr"
    folder.mkdir()
    (folder / "game.po").write_text(text, encoding="utf-8")
    french = read_catalogue(folder)
    assert [french.say("moves", count=count) for count in range(3)] == said
    assert french.say("refusal.already_used", word="COLD") == "You have already used COLD."
