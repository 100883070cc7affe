"""From a report's parts to HTML or Markdown, through the templates. All text is escaped here."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from jinja2 import Environment
from markupsafe import Markup, escape

from doublets.publish.report import charts, wheel
from doublets.publish.report.parts import WORD_END, WORD_START, Report, as_word
from doublets.publish.templates import templates
from doublets.text import cell

# The characters that some Markdown reader would act on.
_MARKDOWN_SIGNS = re.compile(
    r"""
    [\\`*_{}\[\]#|~$@]  # markup, mathematics and mentions
    | :(?=\S)           # a link's scheme, or an emoji's name
    | (?<=www)\.        # a link with no scheme
    | -(?=-)            # hyphens that would become a dash
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LEFT_TO_RIGHT_MARK = "\u200e"


def page(report: Report) -> str:
    """Return the whole file."""
    if report.extension == ".md":
        return _environment().get_template("report.md.jinja").render(report=report)
    css = Markup(_stylesheet("theme.css") + article_css())
    return _environment().get_template("page.html.jinja").render(report=report, css=css)


def article(report: Report) -> str:
    """Return the <article> alone, for a site to put in a page of its own."""
    return _environment().get_template("article.html.jinja").render(report=report, in_site=True)


def article_css() -> str:
    """Return the styles that the article needs beside the theme."""
    return _stylesheet("report/templates/report.css")


def _stylesheet(name: str) -> str:
    css = files("doublets.publish").joinpath(name).read_text(encoding="utf-8")
    without_comments = re.sub(r"(?s)/\*.*?\*/", "", css)
    return re.sub(r"\n+", "\n", without_comments).lstrip()


@cache
def _environment() -> Environment:
    environment = templates("report/templates", autoescape=lambda name: ".md." not in name)
    environment.filters |= {
        "as_word": as_word,
        "cell": cell,
        "kind": _kind,
        "slug": _slug,
        "prose": _prose,
        "plain": _plain,
        "short": _short,
        "one_line": _one_line,
        "markdown": _markdown,
        "fenced": _fenced,
    }
    environment.globals |= {"charts": charts, "wheel_layout": wheel.layout}
    return environment


def _kind(part: object) -> str:
    """Return the name of the macro that draws a part, such as "columns" for `Columns`."""
    return type(part).__name__.lower()


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")


def _short(number: float) -> str:
    return f"{round(number, 2) + 0:g}"  # adding 0 turns -0.0 into 0.0


def _one_line(markup: str) -> Markup:
    return Markup(re.sub(r"\s*\n\s*", "", markup))


def _prose(text: str) -> Markup:
    """Return text as HTML, with each marked word set apart."""
    # <bdi> keeps a right-to-left word from dragging its neighbours and commas out of order.
    html = str(escape(text)).replace(WORD_START, '<bdi class="word">')
    return Markup(html.replace(WORD_END, "</bdi>"))


def _plain(text: str) -> str:
    """Return text without the marks round its words."""
    return text.replace(WORD_START, "").replace(WORD_END, "")


def _markdown(text: str) -> str:
    r"""Return text that Markdown shows as it is.

    >>> print(_markdown("<b>*a*</b> | [b](c)"))
    &lt;b&gt;\*a\*&lt;/b&gt; \| \[b\](c)
    """
    # Markdown has no <bdi>, so a left-to-right mark keeps right-to-left words in order.
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        text = text.replace(WORD_END, _LEFT_TO_RIGHT_MARK)
    text = _MARKDOWN_SIGNS.sub(r"\\\g<0>", _plain(text))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _fenced(line: str) -> str:
    """Return a command as a block of code, with a fence longer than any run of backticks in it."""
    longest_run = max(map(len, re.findall("`+", line)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}sh\n{line}\n{fence}"
