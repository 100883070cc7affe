"""Marks: all that the layout asks a backend to draw. Lengths are points, and `y` runs down.

Greys run from 0 for black to 1 for white, and are chosen to survive a photocopier.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from doublets.publish.worksheet.fonts import BOLD, REGULAR, wrapped

INK, SOFT, FAINT, SHADE, WHITE = 0.0, 0.33, 0.6, 0.88, 1.0
LEADING = 1.22  # from one line to the next, in type sizes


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
    """A rectangle from its top left corner. With no height it is a line."""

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
        """No lines at all, if there is no text."""
        font = BOLD if self.bold else REGULAR
        return wrapped(self.text, self.size, self.width, font) if self.text else ()

    @property
    def height(self) -> float:
        """The room that its lines take."""
        return len(self.lines) * self.size * LEADING

    def marks(self, x: float, top: float) -> Iterator[Text]:
        """Yield its lines, from a top left corner."""
        for number, line in enumerate(self.lines):
            y = top + self.size * (LEADING * number + 0.95)
            yield Text(x, y, line, self.size, self.bold, self.grey)


def stacked(paragraphs: Iterable[Paragraph], x: float, top: float) -> Iterator[Text]:
    """Yield the lines of paragraphs, each under the last."""
    for paragraph in paragraphs:
        yield from paragraph.marks(x, top)
        top += paragraph.height


def height_of(paragraphs: Iterable[Paragraph]) -> float:
    """Return the room that `stacked` paragraphs take."""
    return sum(paragraph.height for paragraph in paragraphs)
