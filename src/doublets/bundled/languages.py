"""A language's name, letters and word files, read from its folder.

Adding a language needs no code.

>>> spanish = language_of("es")
>>> spanish.name, spanish.letters(accents=False).fold("AÑO MÁS")
('Spanish', 'año mas')
"""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from doublets.bundled import DATA, data_text
from doublets.bundled.forms import named_sets, spelt_out
from doublets.errors import InputError
from doublets.letters import LETTERS, Letters

# The two written standards of Norwegian have codes of their own, and share one folder.
_SHARED_FOLDER = {"nb": "no", "nn": "no"}


class Language(NamedTuple):
    """A language's `language.toml`, which tools/README.md describes."""

    code: str
    name: str
    alphabet: str = ""
    vowels: str = ""
    keys: Sequence[str] = ()
    own_letters: str = LETTERS.own
    plain: Mapping[str, str] = {}
    ligatures: str = ""
    capitals: Mapping[str, str] = {}
    source: str = ""
    licence: str = ""
    listed: bool = True  # False if its words are no dictionary, and serve only to rate a user's
    short_labels: bool = False  # True if its labels are little more than a few base forms

    def letters(self, accents: bool = True) -> Letters:
        """Return the language's rules of case, with its accents or without."""
        cases = tuple(self.capitals.items())
        if accents:
            return Letters(cases, ligatures=self.ligatures)
        return Letters(cases, accents=False, own=self.own_letters, plain=tuple(self.plain.items()))


def codes() -> list[str]:
    """Return the codes of the languages that have a folder."""
    return sorted(entry.name for entry in os.scandir(DATA) if entry.is_dir())


@cache
def language_of(code: str) -> Language:
    """Return a language by its ISO 639-1 code. One that has no folder has only its name."""
    code = _SHARED_FOLDER.get(code, code)
    if code in codes():
        import tomllib

        return Language(code, **tomllib.loads(data_text(code, "language.toml")))
    from babel import Locale

    name = Locale("en").languages.get(code)
    if len(code) != 2 or not name:
        raise InputError("no_such_language", given=code)
    return Language(code, name)


@cache
def word_set(code: str, name: str, letters: Letters = LETTERS) -> frozenset[str]:
    """Return the words of a language's file, such as "ends" or "grim": none if there is no file."""
    return frozenset(letters.fold(word_text(code, name)).split())


def word_text(code: str, name: str) -> str:
    """Return the words of a language's file as one text, with each root's forms spelt out."""
    text = data_text(code, f"{name}.txt")
    if "{" not in text and "#" not in text:
        return text
    return " ".join(spelt_out(text, named_sets(data_text(code, "forms.txt"))))
