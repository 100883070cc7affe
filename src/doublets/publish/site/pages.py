"""The site's pages, and the templates that make them. All text is escaped here."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from babel.lists import format_list
from babel.numbers import format_decimal
from jinja2 import Environment
from markupsafe import Markup, escape

from doublets.letters import Letters
from doublets.messages.catalogue import Catalogue, catalogue
from doublets.publish.site.assets import Files, modules_for
from doublets.publish.templates import templates

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)


class Page(NamedTuple):
    """`template` also names its module, if any, and its texts. `kind` names its stylesheet."""

    file: str
    template: str
    kind: str = "game"

    @property
    def address(self) -> str:
        """The link to the page from any other."""
        return "./" if self.file == "index.html" else self.file


_DAILY, _PRACTICE = Page("index.html", "daily"), Page("practice.html", "practice")
_ARCHIVE = Page("archive.html", "archive", "records")
_OTHERS = [
    *(Page(f"{name}.html", name, "tools") for name in ("solver", "explorer", "guide")),
    Page("worksheets.html", "sheetmaker", "sheetmaker"),
    Page("report.html", "report", "report"),
]


def page_files(
    code_files: Files, language: str | None, letters: Letters, has_daily: bool, **context: object
) -> dict[str, bytes]:
    """Return every page. With no daily puzzle, the front page is practice too."""
    menu = [_DAILY, _PRACTICE, _ARCHIVE, *_OTHERS] if has_daily else [_PRACTICE, *_OTHERS]
    pages = menu if has_daily else [_PRACTICE._replace(file="index.html"), *menu]
    files = {}
    for page in (*pages, Page("history.html", "history", "records")):
        entry = f"pages/{page.template}.js"
        modules = modules_for(entry, code_files) if entry in code_files else []
        template = _environment(language, letters).get_template(f"{page.template}.html")
        every = modules and modules_for(entry, code_files, later=True)
        texts = _texts(catalogue(language), page, [code_files[name] for name in every])
        html = template.render(
            context, page=page, menu=menu, modules=modules, texts=texts, policy=POLICY
        )
        files[page.file] = html.lstrip().encode(errors="replace")
    return files


def _texts(text: Catalogue, page: Page, modules: list[bytes]) -> object:
    """Return what static/say.js needs to word a page, which has the catalogue's files for its kind.

    Of the site's own file it has only the families of codes, such as "board", that it quotes.
    """
    quoted = set(re.findall(r'["`](\w+)[."]', b"".join(modules).decode()))
    entries = {code: f for code, f in text.files["site"].items() if code.split(".")[0] in quoted}
    for name in ("game", page.kind, *["sheet"] * (page.kind == "sheetmaker")):
        entries |= text.files.get(name, {})
    return {
        "locale": text.locale.replace("_", "-"),
        "plurals": "".join(str(text.plural(count)) for count in range(200)),
        "entries": entries,
    }


def _as_html(text: Catalogue) -> Catalogue:
    """Return a catalogue that says HTML: its text is escaped, and so is any field but markup."""
    files = {
        name: {code: list(map(escape, forms)) for code, forms in entries.items()}
        for name, entries in text.files.items()
    }
    return replace(text, files=files)


@cache
def _environment(language: str | None, letters: Letters) -> Environment:
    environment = templates("site/templates", autoescape=True, extensions=["jinja2.ext.do"])
    # Keys keep their order, which has meaning.
    environment.policies["json.dumps_kwargs"] = {"separators": ",:", "ensure_ascii": False}
    environment.filters["capitals"] = letters.capitals
    # A combining mark needs something to sit on when it has a tile of its own.
    environment.filters["face"] = lambda letter: (
        "◌" * (unicodedata.category(letter)[0] == "M") + letters.capitals(letter)
    )
    text = catalogue(language)
    locale = text.locale
    environment.filters["figure"] = partial(format_decimal, locale=locale)
    environment.filters["listed"] = lambda items, last="and": Markup(
        format_list(list(map(escape, items)), "or" if last == "or" else "standard", locale)
    )
    environment.globals |= {"say": _as_html(text).say, "language": text.language, "locale": locale}
    # The words may be in a language that has no catalogue, or be plainly Turkish with none named.
    environment.globals["words_language"] = language or ("tr" if letters.capital_of else "")
    return environment
