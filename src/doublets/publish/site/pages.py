"""The site's pages, and the templates that make them. All text is escaped here."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from urllib.parse import urlsplit

from babel.lists import format_list
from babel.numbers import format_decimal
from jinja2 import Environment
from markupsafe import Markup, escape

from doublets.letters import Letters
from doublets.messages.catalogue import Catalogue, catalogue
from doublets.publish.site.assets import Files, modules_for
from doublets.publish.site.layout import Layout, Page
from doublets.publish.templates import templates

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)


def page_files(
    code_files: Files, language: str | None, letters: Letters, layout: Layout, **context: object
) -> dict[str, bytes]:
    """Return every page of a layout."""
    files = {}
    for page in layout.pages:
        modules: list[str] = []
        scripts = b""
        if page.module in code_files:
            modules = modules_for(page.module, code_files)
            every_module = modules_for(page.module, code_files, later=True)
            scripts = b"".join(code_files[name] for name in every_module)
        texts = _texts(catalogue(language), page, scripts.decode())
        template = _environment(language, letters).get_template(f"{page.template}.html")
        html = template.render(
            context, page=page, menu=layout.menu, modules=modules, texts=texts, policy=POLICY
        )
        files[page.file] = html.lstrip().encode(errors="replace")
    return files


def load_templates(language: str | None, letters: Letters) -> None:
    """Compile every template now, so that `page_files` need not."""
    environment = _environment(language, letters)
    for name in environment.list_templates():
        environment.get_template(name)


def _texts(text: Catalogue, page: Page, scripts: str) -> object:
    """Return the part of the catalogue that a page's `scripts` may say, for static/say.js.

    That is game.po, the .po file of the page's kind, and some of site.po. A code's
    family is its first part, such as "board" in "board.goal". A family of "site" is taken if a
    string in the scripts begins with it, and is not a page's name.
    """
    families = set(re.findall(r'["`](\w+)(?!\.html)[."]', scripts))
    entries = {
        code: forms for code, forms in text.files["site"].items() if code.split(".")[0] in families
    }
    whole_files = ["game", page.kind]
    if page.kind == "sheetmaker":
        whole_files.append("sheet")
    for name in whole_files:
        entries |= text.files.get(name, {})
    return {
        "locale": text.locale.replace("_", "-"),
        # The plural form of each count below 200. Larger counts repeat the second hundred.
        "plurals": "".join(str(text.plural(count)) for count in range(200)),
        "entries": entries,
        "untranslated": sorted(text.untranslated.intersection(entries)),
    }


def _as_html(text: Catalogue) -> Catalogue:
    """Return a catalogue whose sentences are HTML. They escape each field that is not `Markup`."""
    files = {
        name: {code: list(map(escape, forms)) for code, forms in entries.items()}
        for name, entries in text.files.items()
    }
    return replace(text, files=files)


def _host(address: str) -> str:
    """Return the name by which readers know a site."""
    return (urlsplit(address).hostname or address).removeprefix("www.")


@cache
def _environment(language: str | None, letters: Letters) -> Environment:
    """Return the site's templates, with the filters and names that they use."""
    text = catalogue(language)

    def face(letter: str) -> str:
        """Return what a letter's tile shows. A combining mark needs a circle to sit on."""
        capital = letters.capitals(letter)
        is_mark = unicodedata.category(letter).startswith("M")
        return f"◌{capital}" if is_mark else capital

    def listed(items: Iterable[object], last: str = "and") -> Markup:
        """Return items as a sentence lists them, with "and" or "or" before the last."""
        escaped = [escape(item) for item in items]
        return Markup(format_list(escaped, "or" if last == "or" else "standard", text.locale))

    # The words' language may have no catalogue. A list that names no language has capitals of its
    # own only if it looks Turkish.
    words_language = language or ""
    if not language and letters.capital_of:
        words_language = "tr"

    environment = templates("site/templates", autoescape=True, extensions=["jinja2.ext.do"])
    # Jinja's own setting sorts the keys of JSON, but their order has meaning here.
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters["capitals"] = letters.capitals
    environment.filters["face"] = face
    environment.filters["figure"] = partial(format_decimal, locale=text.locale)
    environment.filters["host"] = _host
    environment.filters["listed"] = listed
    environment.globals |= {
        "say": _as_html(text).say,
        "language": text.language,
        "locale": text.locale,
        "words_language": words_language,
    }
    return environment
