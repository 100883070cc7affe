"""The site's pages, and the templates that make them. All text is escaped here."""

import unicodedata
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from doublets.letters import capitals
from doublets.publish.site.assets import Files, modules_for
from doublets.publish.site.guide import detour, vowels_gained
from doublets.rules import changed_positions
from doublets.text import counted, share

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)


class Page(NamedTuple):
    """`template` also names the page's module, if it has one."""

    file: str
    template: str
    label: str
    description: str

    @property
    def address(self) -> str:
        """The link to the page from any other."""
        return "./" if self.file == "index.html" else self.file


_DAILY = Page("index.html", "daily", "Daily", "A word ladder a day. Change one letter at a time.")
_ARCHIVE = Page("archive.html", "archive", "Archive", "Every daily word ladder so far.")
_PRACTICE = Page("practice.html", "practice", "Practice", "A word ladder. Can you make par?")
_OTHERS = [
    Page("solver.html", "solver", "Solver", "The shortest ladders between any two words."),
    Page("explorer.html", "explorer", "Explorer", "Walk from word to word, a letter at a time."),
    Page("guide.html", "guide", "Guide", "Five habits that shorten a word ladder."),
    Page("report.html", "report", "Report", "The exact figures of this site’s word graph."),
]


def page_files(code_files: Files, has_daily: bool, **context: object) -> dict[str, bytes]:
    """Return every page. With no daily puzzle, the front page is practice too."""
    menu = [_DAILY, _PRACTICE, _ARCHIVE, *_OTHERS] if has_daily else [_PRACTICE, *_OTHERS]
    pages = menu if has_daily else [_PRACTICE._replace(file="index.html"), *menu]
    files = {}
    for page in pages:
        entry = f"pages/{page.template}.js"
        modules = modules_for(entry, code_files) if entry in code_files else []
        template = _environment().get_template(f"{page.template}.html")
        html = template.render(context, page=page, menu=menu, modules=modules, policy=POLICY)
        files[page.file] = html.lstrip().encode(errors="replace")
    return files


def _face(letter: str) -> str:
    """Return what a letter shows on a tile of its own."""
    return "◌" * (unicodedata.category(letter)[0] == "M") + capitals(letter)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        extensions=["jinja2.ext.do"],
    )
    environment.policies["json.dumps_kwargs"] = {}  # keys keep their order, which has meaning
    environment.filters |= {"capitals": capitals, "counted": counted, "face": _face}
    for function in (changed_positions, detour, share, vowels_gained):
        environment.globals[function.__name__] = function
    return environment
