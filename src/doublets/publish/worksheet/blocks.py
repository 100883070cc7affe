"""The blocks that fill a page: a ladder, a word bank and an answer. Each knows its own height.

Type never shrinks to fit, so a long clue makes its row taller.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from doublets.errors import InputError
from doublets.publish.worksheet.cards import AnyCard, Card, Row
from doublets.publish.worksheet.fonts import BOLD, REGULAR, width_of
from doublets.publish.worksheet.marks import (
    FAINT,
    LEADING,
    SHADE,
    SOFT,
    WHITE,
    Box,
    Mark,
    Paragraph,
    Text,
    height_of,
    stacked,
)

# Sizes of type, in points.
_CLUE_SIZE = 10
_LARGEST_CLUE_SIZE = 12
_NUMBER_SIZE = 12
_KEY_SIZE = 11
_REMARK_SIZE = 9

# Lengths, in points.
_WIDE_BLOCK = 400  # a block this wide may have larger clues
_CLUE_GAP = 9  # between the boxes and the text beside them
_LEAST_CLUE_WIDTH = 112
_SMALLEST_BOX = 11
_BANK_PADDING = 8
_KEY_INDENT = 30  # of an answer, to leave room for its number

_ROW_GAP = 0.16  # between rows, as a share of a box


def has_text(card: AnyCard) -> bool:
    """Say whether a card needs room beside its boxes."""
    return any(row.clue or row.instruction for row in card.rows)


def widest_box(card: AnyCard, width: float) -> float:
    """Return the largest box that leaves a card room for any text beside it."""
    if not has_text(card):
        return width / card.letters
    instructions = [width_of(row.instruction or "", _CLUE_SIZE, BOLD) for row in card.rows]
    text_width = max(_LEAST_CLUE_WIDTH, *instructions)
    return (width - (_CLUE_GAP + text_width)) / card.letters


@dataclass(frozen=True)
class LadderBlock:
    """Some of a card's rows, under a heading of its `number`, `label` and `caption`."""

    card: AnyCard
    rows: Sequence[Row]
    width: float
    box: float  # the side of one letter's box
    number: str
    label: str
    caption: str
    least_boxes_width: float = 0  # lines up the clues of ladders that stand one above another
    least_heading_height: float = 0  # lines up the boxes of ladders that stand side by side
    is_narrow: bool = False  # whether each clue stands above its boxes, having no room beside them

    def __post_init__(self) -> None:
        if self.box < _SMALLEST_BOX:
            if isinstance(self.card, Card):
                exercise = self.card.exercise
                raise InputError("ladder_too_wide", start=exercise.start, end=exercise.end)
            raise InputError("spelling_too_wide", letters=self.card.letters)

    @cached_property
    def height(self) -> float:
        """The room that it takes."""
        return self.heading_height + sum(map(self._row_height, self.rows))

    @cached_property
    def heading_height(self) -> float:
        """The room above the first row."""
        caption_height = self._caption.height + 3 if self.caption else 0
        return max(self.least_heading_height, self._label_height + caption_height + 2)

    def marks(self, left: float, top: float) -> Iterator[Mark]:
        """Yield its marks, from a top left corner."""
        left += self._indent
        yield Text(left, top + 11, self.number, _NUMBER_SIZE, bold=True)
        yield from self._label.marks(left + self._number_width, top + 2)
        yield from self._caption.marks(left, top + self._label_height)
        top += self.heading_height
        for row in self.rows:
            yield from self._row_marks(row, left, top)
            top += self._row_height(row)

    @cached_property
    def _label(self) -> Paragraph:
        room = self.width - self._indent - self._number_width
        if isinstance(self.card, Card):
            return Paragraph(self.label, 9.5, room, grey=SOFT)
        return Paragraph(self.label, 11, room, bold=True)  # it tells pupils what to do

    @cached_property
    def _caption(self) -> Paragraph:
        return Paragraph(self.caption, 10.5, self.width - self._indent, bold=True)

    @cached_property
    def _number_width(self) -> float:
        """The room for the number, with the space after it."""
        return width_of(self.number, _NUMBER_SIZE, BOLD) + 6 if self.number else 0

    @cached_property
    def _label_height(self) -> float:
        """The room for the number and the label beside it."""
        number_height = 15 if self.number else 0
        return max(self._label.height, number_height) + 1

    @cached_property
    def _boxes_width(self) -> float:
        """The room for the longest row of boxes."""
        width = self.box * self.card.letters
        return max(width, self.least_boxes_width) if has_text(self.card) else width

    @cached_property
    def _indent(self) -> float:
        """The space on the left. Boxes with no text, caption or date are centred."""
        is_dated = isinstance(self.card, Card) and self.card.exercise.date
        if has_text(self.card) or self.card.caption or is_dated:
            return 0
        return (self.width - self._boxes_width) / 2

    def _row_height(self, row: Row) -> float:
        text_height = height_of(self._text(row))
        gap = _ROW_GAP * self.box
        if self.is_narrow and text_height:
            return text_height + self.box + 2 * gap
        return max(self.box, text_height) + gap

    def _row_marks(self, row: Row, left: float, top: float) -> Iterator[Mark]:
        text = self._text(row)
        height = self._row_height(row)
        if self.is_narrow:
            gap = _ROW_GAP * self.box
            yield from stacked(text, left, top + gap)
            yield from self._boxes(row, left, top + height - self.box - gap / 2)
        else:
            yield from self._boxes(row, left, top + (height - self.box) / 2)
            text_left = left + self._text_indent(row)
            yield from stacked(text, text_left, top + (height - height_of(text)) / 2)

    def _text_indent(self, row: Row) -> float:
        """Return where a row's text begins. A ladder's lines up, and a spelling's stays near."""
        boxes_width = self._boxes_width if isinstance(self.card, Card) else self.box * len(row.word)
        return boxes_width + _CLUE_GAP

    def _text(self, row: Row) -> list[Paragraph]:
        """Return a row's instruction and its clue. Either may be empty."""
        room = self.width if self.is_narrow else self.width - self._text_indent(row)
        size: float = _CLUE_SIZE
        if self.width >= _WIDE_BLOCK:
            # The type grows until two lines of it are as tall as a box.
            size = max(_CLUE_SIZE, min(_LARGEST_CLUE_SIZE, self.box / 2 / LEADING))
        return [
            Paragraph(row.instruction or "", size, room, bold=True),
            Paragraph(row.clue or "", size, room),
        ]

    def _boxes(self, row: Row, left: float, top: float) -> Iterator[Mark]:
        """Yield a row's boxes, and then the letters that are printed in them."""
        box = self.box
        is_printed = not row.is_written
        line = 1.7 if is_printed else 0.6
        for position, letter in enumerate(row.word):
            if letter == " ":  # between the two words of ICE CREAM
                continue
            fill = SHADE if position == row.shaded else WHITE
            yield Box(left + position * box, top, box, box, line, fill=fill)
        if row.word.islower() or row.word[1:].islower():
            size = 0.62 * box
            baseline = top + 0.68 * box  # higher than for capitals, to leave room for tails
        else:
            size = 0.56 * box
            baseline = top + 0.705 * box
        for position in sorted(row.given):
            middle = left + (position + 0.5) * box
            yield Text(middle, baseline, row.word[position], size, bold=is_printed, centred=True)


class BankBlock:
    """The words among some rows that have no clue, in alphabetical order. It may be empty."""

    def __init__(self, title: str, rows: Iterable[Row], width: float) -> None:
        banked = {row.word for row in rows if row.is_banked}
        words = sorted(banked, key=lambda word: normalize("NFD", word.lower()))  # É sorts beside E
        room = width - 2 * _BANK_PADDING
        self.width = width
        self.title = Paragraph(title, 9.5, room, bold=True, grey=SOFT)
        self.words = Paragraph(",\xa0 ".join(words), 12, room)  # two spaces after each comma
        self.height = self.title.height + self.words.height + 2 * _BANK_PADDING + 3 if words else 0

    def marks(self, left: float, top: float) -> Iterator[Mark]:
        """Yield its marks, from a top left corner."""
        if not self.height:
            return
        yield Box(left, top, self.width, self.height, line=0.8, grey=FAINT, corner=6)
        left += _BANK_PADDING
        top += _BANK_PADDING
        yield from self.title.marks(left, top)
        yield from self.words.marks(left, top + self.title.height + 3)


def answer_lines(card: AnyCard, number: str, width: float) -> list[list[Text]]:
    """Return the lines of a card's entry in the key, each placed as if its top were at 0."""
    indent: float = _KEY_INDENT if number else 0
    baseline = _KEY_SIZE
    arrow = "→" if isinstance(card, Card) else "·"
    arrow_width = width_of(f" {arrow} ", _KEY_SIZE)
    space_width = width_of(" ", _KEY_SIZE)
    lines = [[Text(0, baseline, number, _KEY_SIZE, bold=True)]]
    x = indent
    for place, row in enumerate(card.rows, 1):
        word_width = width_of(row.word, _KEY_SIZE, BOLD if row.is_this_weeks else REGULAR)
        if x > indent and x + word_width + arrow_width > width:
            lines.append([])
            x = indent
        # A word that is wider than a whole line is set in smaller type.
        size = _KEY_SIZE * min(1, (width - indent - arrow_width) / word_width)
        lines[-1].append(Text(x, baseline, row.word, size, bold=row.is_this_weeks))
        x += word_width * size / _KEY_SIZE
        if place < len(card.rows):
            lines[-1].append(Text(x + space_width, baseline, arrow, _KEY_SIZE))
        x += arrow_width
    remark = Paragraph(card.remark, _REMARK_SIZE, width - indent)
    lines += [
        [Text(indent, _REMARK_SIZE * LEADING, line, _REMARK_SIZE, grey=SOFT)]
        for line in remark.lines
    ]
    return lines
