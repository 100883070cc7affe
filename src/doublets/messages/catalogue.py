"""Catalogue: what players and pupils read, shared by the terminal, the sheets and the site.

>>> say = catalogue("en").say
>>> say("moves", count=1), say("refusal.already_used", word="COLD")
('1 move', 'You have already used COLD.')

A language is a folder of gettext files. An entry's context is its code, and its fields stand in
braces. The field `count` chooses among plural forms. The English folder is the template. Where
a translation is missing, unfinished or marked fuzzy, the English is used, with English plurals.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from pathlib import Path

_FOLDER = Path(__file__).parent

Forms = Sequence[str]  # an entry's text, once for each plural form


@dataclass(frozen=True)
class Catalogue:
    """One language's texts. `files` gives each file's entries by code.

    `plural` gives the number of the form that a count takes in the language. `untranslated` has
    the codes whose text is English for want of a translation.
    """

    language: str
    files: Mapping[str, Mapping[str, Forms]]
    plural: Callable[[int], int]
    untranslated: frozenset[str] = frozenset()

    @property
    def locale(self) -> str:
        """The locale of its dates and lists. The English is spelt as in Britain."""
        return "en_GB" if self.language == "en" else self.language

    def say(self, code: str, /, **fields: object) -> str:
        """Return the text for a code, with its fields filled in."""
        from babel.numbers import format_decimal

        forms = next(entries[code] for entries in self.files.values() if code in entries)
        form = 0
        count = fields.get("count")
        if isinstance(count, int):
            plural = _english_plural if code in self.untranslated else self.plural
            form = min(plural(count), len(forms) - 1)  # an entry may have one form for every count
            fields["count"] = format_decimal(count, locale=self.language)
        return forms[form].format(**fields)


def translations() -> list[str]:
    """Return the languages that have a catalogue."""
    return sorted({path.parent.name for path in _FOLDER.glob("*/*.po")})


@cache
def catalogue(language: str | None = None) -> Catalogue:
    """Return a language's catalogue, or the English one if it has none."""
    if language is None or language not in translations():
        return catalogue("en")
    return read_catalogue(_FOLDER / language)


def read_catalogue(folder: Path) -> Catalogue:
    """Return the catalogue in a folder of gettext files that is named for its language."""
    from babel.messages.pofile import read_po

    is_template = folder.name == "en"
    english = {} if is_template else catalogue("en").files
    files = {name: dict(entries) for name, entries in english.items()}
    untranslated = {code for entries in english.values() for code in entries}
    plural: Callable[[int], int] = _english_plural
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            entries = read_po(file, abort_invalid=True)
        plural = c2py(entries.plural_expr)
        for entry in entries:
            code = entry.context  # the file's header has none
            forms = _forms(entry.id if is_template else entry.string)
            if code and all(forms) and not entry.fuzzy:
                files.setdefault(path.stem, {})[code] = forms
                untranslated.discard(code)
    return Catalogue(folder.name, files, plural, frozenset(untranslated))


def _english_plural(count: int) -> int:
    return 0 if count == 1 else 1


def _forms(text: str | Sequence[str] | None) -> Forms:
    """Return an entry's text as a list. Babel gives a sequence only if the entry has plurals."""
    if text is None:
        return [""]
    return [text] if isinstance(text, str) else list(text)
