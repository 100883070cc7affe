"""How files are saved in a language. The facts are in locales.toml."""

import tomllib
from pathlib import Path

_LOCALES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_PUNCTUATION = "‘’“”«»–—…•\xa0"
_SAMPLE = 200_000  # bytes


def code_pages(language: str, data: bytes) -> list[str]:
    """Return the code pages that a language's text may be in, if it is not Unicode.

    Where the language has signs, they leave only one. chardet cannot be left to choose, since it
    favours lower case: it takes every Russian list in capitals for KOI8-R.
    """
    pages = _listed("code_pages", language) or _LOCALES["usual_code_pages"].split()
    signs = _listed("signs", language)
    if not signs:
        return pages

    def count_signs(page: str) -> int:
        text = data[:_SAMPLE].decode(page, errors="replace").lower()
        return sum(map(text.count, [*signs, *_PUNCTUATION]))

    return [max(pages, key=count_signs)]


def _listed(table: str, language: str) -> list[str]:
    """Return a language's values in a table whose keys may each name several languages."""
    for languages, values in _LOCALES[table].items():
        if language in languages.split():
            return list(values.split())
    return []


def boolean_words(language: str) -> dict[bool, str]:
    """Return the words that a spreadsheet's boolean cells were typed as.

    >>> boolean_words("fr")[True], boolean_words("")[False]
    ('vrai', 'false')
    """
    booleans = _LOCALES["booleans"]
    true, false = booleans.get(language, booleans["en"]).split()
    return {True: true, False: false}
