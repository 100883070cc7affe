"""Reports as trees that a test can search."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from doublets.dictionary import Dictionary, Shelves
from doublets.publish.report import site_article, write_report
from doublets.ratings import Ratings, Scale


@dataclass
class Node:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def __str__(self):
        return "".join(map(str, self.children))

    @property
    def text(self):
        return str(self).strip()

    def all(self, *tags):
        for child in self.children:
            if isinstance(child, Node):
                if not tags or child.tag in tags:
                    yield child
                yield from child.all(*tags)

    def texts(self, *tags):
        return [node.text for node in self.all(*tags)]

    def of_class(self, name):
        return [node for node in self.all() if name in node.attributes.get("class", "").split()]

    def table(self, caption):
        """Return the rows of the first table after a caption, which Markdown has in bold."""
        nodes = list(self.all("caption", "strong", "tbody"))
        place = next(i for i, node in enumerate(nodes) if node.text.startswith(caption))
        return [row.texts("th", "td") for row in nodes[place + 1].all("tr")]


class Parser(HTMLParser):
    def handle_starttag(self, tag, attrs):
        node = Node(tag, dict(attrs))
        self.open[-1].children.append(node)
        if tag not in ("meta", "link"):  # these have no end tag
            self.open.append(node)

    def handle_endtag(self, tag):
        closed = self.open.pop()
        assert closed.tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parsed(html):
    parser = Parser()
    parser.open = [Node("", {})]
    parser.feed(html)
    (root,) = parser.open
    return root


def rows(table):
    return [row.texts("th", "td") for row in table.all("tr")][1:]


def number(text):
    assert re.fullmatch(r"\d{1,3}(,\d{3})*", text)
    return int(text.replace(",", ""))


def counts(table):
    return {label: number(count) for label, count, _ in table}


def dictionary_of(words, scores=None, name="list.txt", definitions=None):
    ratings = Ratings()
    if scores:
        ratings = Ratings(scores.get, Scale.of(scores.values(), ranked=False))
    return Dictionary(name, Shelves.of(sorted(words)), ratings, definitions=definitions or {})


def article_html(dictionary, *lengths, spoils=lambda ladder: False, **options):
    return site_article(dictionary, lengths, spoils, **options)


def article(dictionary, *lengths, **options):
    return parsed(article_html(dictionary, *lengths, **options))


def written(dictionary, path, **options):
    write_report(dictionary, path, **options)
    return read(path)


def read(path):
    text = path.read_text(encoding="utf-8")
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    return parsed(markdown.render(text) if path.suffix == ".md" else text)


def ladder_in(page, which=0):
    figure = page.of_class("with-ladder")[which]
    tiles = [node.attributes["aria-label"] for node in figure.of_class("tiles")]
    return [word.lower() for word in tiles or figure.of_class("run")[0].texts("bdi")]


def featured_text(page):
    ladders = [node.attributes["aria-label"] for node in page.of_class("tiles")]
    drawn = page.texts("h1", "h2", "h3", "text", "p")
    return set(re.findall(r"\w+", " ".join([*ladders, *drawn])))
