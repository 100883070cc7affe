"""What a report is made of, before it is HTML or Markdown.

Every string is plain text that a template escapes. Within one, `as_word` sets a word apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

# The marks that `as_word` puts round a word. No user's text holds them, since `printable` spells
# out control characters.
WORD_START, WORD_END = "\x02", "\x03"


def as_word(spelling: str) -> str:
    """Return a word as it is put into a sentence or a cell."""
    return f"{WORD_START}{spelling}{WORD_END}"


@dataclass(frozen=True)
class Table:
    """Exact figures. `align` has "l" for each column of text and "r" for each of numbers."""

    caption: str
    header: Sequence[str]
    align: str
    rows: Sequence[Sequence[str | float | None]]


class Bar(NamedTuple):
    """One value of a chart, with its label and the text that states it."""

    label: str
    value: float
    text: str = ""


@dataclass(frozen=True)
class Bars:
    """A few named values, each a horizontal bar. The `marked` label stands out."""

    title: str
    bars: Sequence[Bar]
    marked: str = ""


@dataclass(frozen=True)
class Columns:
    """Values along an ordered `axis`. The `marked` label stands out, under its `remark`."""

    title: str
    axis: str
    bars: Sequence[Bar]
    unit: str = ""
    marked: str = ""
    remark: str = ""
    before: Sequence[Bar] = ()  # earlier values, drawn in outline


class Point(NamedTuple):
    """A place on a chart, with any text to put by it."""

    x: float
    y: float
    text: str = ""


@dataclass(frozen=True)
class Trend:
    """Points joined by a line."""

    title: str
    axis: str
    points: Sequence[Point]
    unit: str = ""


@dataclass(frozen=True)
class Scatter:
    """Two kinds of point, drawn as rings and as dots."""

    title: str
    axis: str
    rings: Sequence[Point]
    dots: Sequence[Point]
    unit: str = ""


class Spoke(NamedTuple):
    """The neighbours that one position or rule gives a word."""

    badge: str  # the position's number, or the rule's sign
    position: int | None  # from 0; None for a rule
    words: Sequence[str]  # the neighbours that are fit to be named
    links: int  # the count of all the neighbours


@dataclass(frozen=True)
class Wheel:
    """A word amid its neighbours."""

    title: str
    word: str
    spokes: Sequence[Spoke]


class Place(NamedTuple):
    """A named word on a map, at a percentage of its width and height."""

    x: float
    y: float
    text: str
    kind: str  # its CSS classes
    drop: int  # pixels from the word down to its name


class Ground(NamedTuple):
    """Land as SVG paths: its links, and its words for each size of dot, the smallest first."""

    links: str
    dots: Sequence[str]


@dataclass(frozen=True)
class Map:
    """A whole graph. `name` is unique on its page."""

    title: str
    name: str
    size: tuple[int, int]
    mainland: Ground
    islands: Ground
    isolated: str
    ladder: Sequence[tuple[int, int]]
    places: Sequence[Place]


Picture = Bars | Columns | Trend | Scatter | Wheel | Map


@dataclass(frozen=True)
class Figure:
    """Pictures, and the tables that hold their exact figures."""

    pictures: Sequence[Picture]
    tables: Sequence[Table]
    note: str = ""


class Rung(NamedTuple):
    """A word of a ladder, with the position of the letter that its move put there."""

    word: str
    changed: int | None
    gloss: str
    everyday: bool  # an everyday word's gloss is hidden where there is little room


@dataclass(frozen=True)
class Example:
    """A ladder written out, with any others to set `beside` it, and any table that it is from."""

    title: str
    rungs: Sequence[Rung]
    tables: Sequence[Table] = ()
    beside: Sequence["Example"] = ()


@dataclass(frozen=True)
class Terms:
    """Names, each with its value or meaning."""

    title: str
    entries: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Command:
    """A command to copy."""

    title: str
    line: str


Block = str | Figure | Example | Terms | Command


@dataclass(frozen=True)
class Finding:
    """A section: a headline, and the paragraphs and figures that bear it out."""

    topic: str
    headline: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Chapter:
    """The findings on one graph. It has a `title` only in a report on several."""

    title: str
    key_figures: Sequence[tuple[str, str]]
    findings: Sequence[Finding]

    @classmethod
    def untitled(cls, findings: Sequence[Finding]) -> "Chapter":
        """Return findings that stand in the article with no heading over them."""
        return cls("", (), findings)


@dataclass(frozen=True)
class Report:
    """The whole article."""

    extension: str
    title: str
    source: str
    standfirst: str  # the paragraph under the title
    example: Example | None
    key_figures: Sequence[tuple[str, str]]
    chapters: Sequence[Chapter]
