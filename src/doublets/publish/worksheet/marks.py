"""Marks: the text and boxes that a PDF or an SVG is drawn from.

Lengths are in points, and `y` runs down the page.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from doublets.publish.worksheet.fonts import BOLD, REGULAR, wrapped

# Greys, from black to white. They are chosen to survive a photocopier.
INK = 0.0
SOFT = 0.33
FAINT = 0.6
SHADE = 0.88
WHITE = 1.0

LEADING = 1.22  # the distance from one line to the next, as a multiple of the type's size
_FIRST_BASELINE = 0.95  # the distance from a paragraph's top to its first baseline, likewise


class Text(NamedTuple):
    """One line, whose baseline begins at (x, y) or is `centred` there."""

    x: float
    y: float
    text: str
    size: float
    bold: bool = False
    grey: float = INK
    centred: bool = False


class Box(NamedTuple):
    """A rectangle from its top left corner. With no height it is a line.

    `line` is the thickness of its edge, `grey` the edge's colour, and `corner` a corner's radius.
    """

    x: float
    y: float
    width: float
    height: float
    line: float = 0.6
    grey: float = INK
    fill: float = WHITE
    corner: float = 0


Mark = Text | Box


class Page(NamedTuple):
    """The marks in the order that they are drawn, which is the order in which they are read."""

    width: float
    height: float
    marks: Sequence[Mark]


class Paragraph(NamedTuple):
    """Text that takes as many lines as it needs."""

    text: str
    size: float
    width: float
    bold: bool = False
    grey: float = INK

    @property
    def lines(self) -> Sequence[str]:
        """Its lines, of which there are none if there is no text."""
        font = BOLD if self.bold else REGULAR
        return wrapped(self.text, self.size, self.width, font) if self.text else ()

    @property
    def height(self) -> float:
        """The room that its lines take."""
        return len(self.lines) * self.size * LEADING

    def marks(self, x: float, top: float) -> Iterator[Text]:
        """Yield its lines, from a top left corner."""
        for number, line in enumerate(self.lines):
            y = top + self.size * (LEADING * number + _FIRST_BASELINE)
            yield Text(x, y, line, self.size, self.bold, self.grey)


def stacked(paragraphs: Iterable[Paragraph], x: float, top: float) -> Iterator[Text]:
    """Yield the lines of paragraphs, each under the last."""
    for paragraph in paragraphs:
        yield from paragraph.marks(x, top)
        top += paragraph.height


def height_of(paragraphs: Iterable[Paragraph]) -> float:
    """Return the room that `stacked` paragraphs take."""
    return sum(paragraph.height for paragraph in paragraphs)
