"""Catalogue: what players and pupils read, shared by the terminal, the sheets and the site.

>>> say = catalogue("en").say
>>> say("moves", count=1), say("refusal.already_used", word="COLD")
('1 move', 'You have already used COLD.')

A language is a folder of gettext files. An entry's context is its code, and its fields stand in
braces. The field `count` chooses among plural forms. The English folder is the template, and
stands in for whatever another lacks.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from gettext import c2py
from pathlib import Path

_FOLDER = Path(__file__).parent

Forms = Sequence[str]


@dataclass(frozen=True)
class Catalogue:
    """`files` gives each file's entries by code. `plural` gives the form that a count takes."""

    language: str
    files: Mapping[str, Mapping[str, Forms]]
    plural: Callable[[int], int]

    @property
    def locale(self) -> str:
        """The locale of its dates and lists. The English is spelt as in Britain."""
        return "en_GB" if self.language == "en" else self.language

    def say(self, code: str, /, **fields: object) -> str:
        """Return the text for a code, with its fields filled in."""
        from babel.numbers import format_decimal

        forms = next(entries[code] for entries in self.files.values() if code in entries)
        if isinstance(count := fields.get("count"), int):
            forms = forms[min(self.plural(count), len(forms) - 1) :]
            fields["count"] = format_decimal(count, locale=self.language)
        return forms[0].format(**fields)


def translations() -> list[str]:
    """Return the languages that have a catalogue."""
    return sorted({path.parent.name for path in _FOLDER.glob("*/*.po")})


@cache
def catalogue(language: str | None = None) -> Catalogue:
    """Return a language's catalogue, or the English one if it has none."""
    from babel.messages.pofile import read_po

    language = language if language and language in translations() else "en"
    files = {} if language == "en" else dict(catalogue("en").files)
    for path in sorted((_FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            entries = read_po(file, abort_invalid=True)
        texts = {str(e.context): _forms(e.id if language == "en" else e.string) for e in entries}
        written = {code: forms for code, forms in texts.items() if all(forms) and code != "None"}
        files[path.stem] = {**files.get(path.stem, {}), **written}
    return Catalogue(language, files, c2py(entries.plural_expr))


def _forms(text: str | Sequence[str] | None) -> Forms:
    return [text or ""] if text is None or isinstance(text, str) else list(text)
