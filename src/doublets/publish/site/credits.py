"""The notices of the bundled words, as HTML for the site's page of credits."""

from collections.abc import Iterable, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from doublets.messages.catalogue import Catalogue

_FOLDED = Markup("<details><summary>{}</summary><pre>{}</pre></details>")
_LABEL = Markup('<span lang="{}">{}</span>')


def credits_html(notices: str, text: Catalogue) -> Markup:
    """Return the sections of NOTICES.md. Each licence is folded, under a label from `text`."""
    label = _LABEL.format(text.language, text.say("credits.licence"))

    def folded(_renderer: RendererHTML, tokens: Sequence[Token], at: int, *_rest: object) -> str:
        return str(_FOLDED.format(label, tokens[at].content))

    markdown = MarkdownIt("commonmark", {"html": False})
    markdown.add_render_rule("fence", folded)
    # What comes before the first section is about the package, and not about the site.
    sections = notices[notices.index("\n## ") :]
    tokens = markdown.parse(sections)
    for block in tokens:
        block.children = list(_without_links(block.children or ()))
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))


def _without_links(tokens: Iterable[Token]) -> Iterator[Token]:
    """Yield tokens with each link as plain text, since a site links only to its own files.

    A web address follows its link's text, in brackets.
    """
    address = ""
    for token in tokens:
        if token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type != "link_close":
            yield token
        elif address.startswith("http") and token.markup != "autolink":
            yield Token("text", "", 0, content=f" ({address})")
