"""Where a worksheet's cards go. Lengths are in points, and `top` is measured down the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublets.errors import InputError
from doublets.publish.worksheet.cards import Card


class Paper(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": Paper(595.28, 841.89), "letter": Paper(612, 792)}
MARGIN, GUTTER, ROW_GAP = 42, 22, 20
CARD_HEAD = 24  # the room for a card's number and moves
PITCH = 1.16  # from one rung to the next, in boxes
CLUE_GAP = 8
_BOXES = (36, 33, 30, 28, 26, 24)  # 12.7 to 8.5 mm: room for a child's capitals
_SMALLEST_BOX = 11
_CLUE_WIDTH = 115


class Place(NamedTuple):
    card: Card
    left: float
    top: float
    width: float
    box: float


def pages_of(cards: Sequence[Card], paper: Paper, top: float) -> list[list[Place]]:
    """Return the fewest pages that hold the cards below `top`, with the largest boxes that do."""
    layouts = [_pages(cards, paper, top, box) for box in _BOXES]
    return min(layouts, key=len)


def _pages(cards: Sequence[Card], paper: Paper, top: float, box: float) -> list[list[Place]]:
    bottom = paper.height - MARGIN - 6
    pages: list[list[Place]] = [[]]
    level = top
    for row, width in _rows(cards, paper.width - 2 * MARGIN, box):
        size = min(_box_that_fits(card, width, bottom - top, box) for card in row)
        height = CARD_HEAD + size * (PITCH * max(card.puzzle.par for card in row) + 1)
        if level + height > bottom and pages[-1]:
            pages.append([])
            level = top
        for column, card in enumerate(row):
            pages[-1].append(Place(card, MARGIN + column * (width + GUTTER), level, width, size))
        level += height + ROW_GAP
    return pages


def _rows(cards: Sequence[Card], room: float, box: float) -> Iterator[tuple[Sequence[Card], float]]:
    """Yield rows of as many cards as fit, up to three, with the width of a column."""
    while cards:
        for columns in (3, 2, 1):
            width = (room - GUTTER * (columns - 1)) / columns
            if all(_width(card, box) <= width for card in cards[:columns]):
                break
        yield cards[:columns], width
        cards = cards[columns:]


def _width(card: Card, box: float) -> float:
    return box * card.letters + (CLUE_GAP + _CLUE_WIDTH) * card.has_clues


def _box_that_fits(card: Card, width: float, height: float, box: float) -> float:
    puzzle = card.puzzle
    across = (width - _width(card, 0)) / card.letters
    down = (height - CARD_HEAD) / (PITCH * puzzle.par + 1)
    if min(across, down) < _SMALLEST_BOX:
        code = "ladder_too_tall" if down < across else "ladder_too_wide"
        raise InputError(code, start=puzzle.start, end=puzzle.end)
    return min(box, across, down)
