"""The blocks that fill a page: a ladder, a word bank and an answer. Each knows its own height.

Type never shrinks to fit, so a long clue makes its row taller.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from unicodedata import normalize

from doublets.errors import InputError
from doublets.publish.worksheet.cards import Card, Row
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

_CLUE_SIZE, _LARGE_SIZE, _WIDE_BLOCK = 10, 12, 400
_CLUE_GAP, _CLUE_WIDTH = 9, 112  # the least beside the boxes
_ROW_GAP = 0.16  # in boxes
_SMALLEST_BOX = 11
_PADDING = 8
_KEY_SIZE, _KEY_INDENT = 11, 30


def has_text(card: Card) -> bool:
    """Say whether a card needs room beside its boxes."""
    return any(row.clue or row.instruction for row in card.rows)


def widest_box(card: Card, width: float) -> float:
    """Return the largest box that leaves a card room for any text beside it."""
    told = (width_of(row.instruction or "", _CLUE_SIZE, BOLD) for row in card.rows)
    return (width - (_CLUE_GAP + max(_CLUE_WIDTH, *told)) * has_text(card)) / card.letters


@dataclass(frozen=True)
class LadderBlock:
    """Some of a card's rows, under its `number`, `label` and `caption`."""

    card: Card
    rows: Sequence[Row]
    width: float
    box: float
    number: str
    label: str
    caption: str
    least_across: float = 0  # the room to keep for boxes, before any clues
    least_head: float = 0
    is_narrow: bool = False  # whether each clue stands above its boxes, for want of room beside

    def __post_init__(self) -> None:
        if self.box < _SMALLEST_BOX:
            ends = self.card.exercise
            raise InputError("ladder_too_wide", start=ends.start, end=ends.end)

    @cached_property
    def height(self) -> float:
        """The room that it takes."""
        return self.head + sum(map(self.pitch, self.rows))

    @cached_property
    def head(self) -> float:
        """The room above the first row."""
        caption = self._heading[1].height + 3 * bool(self.caption)
        return max(self.least_head, self._first_line + caption + 2)

    def pitch(self, row: Row) -> float:
        """Return the room that a row takes."""
        text = height_of(self._text(row))
        if self.is_narrow and text:
            return text + self.box + 2 * _ROW_GAP * self.box
        return max(self.box, text) + _ROW_GAP * self.box

    def marks(self, left: float, top: float) -> Iterator[Mark]:
        """Yield its marks, from a top left corner."""
        left += self._indent
        label, caption = self._heading
        yield Text(left, top + 11, self.number, 12, bold=True)
        yield from label.marks(left + self._after_number, top + 2)
        yield from caption.marks(left, top + self._first_line)
        top, gap = top + self.head, _ROW_GAP * self.box
        for row in self.rows:
            text, pitch = self._text(row), self.pitch(row)
            if self.is_narrow:
                yield from stacked(text, left, top + gap)
                yield from self._boxes(row, left, top + pitch - self.box - gap / 2)
            else:
                yield from self._boxes(row, left, top + (pitch - self.box) / 2)
                x = left + self._across + _CLUE_GAP
                yield from stacked(text, x, top + (pitch - height_of(text)) / 2)
            top += pitch

    @cached_property
    def _first_line(self) -> float:
        return max(self._heading[0].height, 15 * bool(self.number)) + 1

    @cached_property
    def _across(self) -> float:
        return max(self.box * self.card.letters, self.least_across * has_text(self.card))

    @cached_property
    def _indent(self) -> float:
        """Bare boxes stand in the middle of their column."""
        card = self.card
        is_bare = not (has_text(card) or card.caption or card.exercise.date)
        return (self.width - self._across) / 2 if is_bare else 0

    @cached_property
    def _after_number(self) -> float:
        return width_of(self.number, 12, BOLD) + 6 * bool(self.number)

    @cached_property
    def _heading(self) -> tuple[Paragraph, Paragraph]:
        room = self.width - self._indent
        label = Paragraph(self.label, 9.5, room - self._after_number, grey=SOFT)
        return label, Paragraph(self.caption, 10.5, room, bold=True)

    def _text(self, row: Row) -> list[Paragraph]:
        room = self.width - (0 if self.is_narrow else self._across + _CLUE_GAP)
        # Across a whole page, the type grows until an instruction and a clue are as tall as a box.
        grown = min(_LARGE_SIZE, self.box / 2 / LEADING) * (self.width >= _WIDE_BLOCK)
        size = max(_CLUE_SIZE, grown)
        return [
            Paragraph(row.instruction or "", size, room, bold=True),
            Paragraph(row.clue or "", size, room),
        ]

    def _boxes(self, row: Row, left: float, top: float) -> Iterator[Mark]:
        box, is_printed = self.box, not row.is_written
        for position in range(len(row.word)):
            fill = SHADE if position == row.shaded else WHITE
            yield Box(left + position * box, top, box, box, 1.7 if is_printed else 0.6, fill=fill)
        # Small letters sit higher than capitals, to leave room for their tails.
        size, drop = (0.62 * box, 0.68) if row.word.islower() else (0.56 * box, 0.705)
        for position in sorted(row.given):
            x, letter = left + (position + 0.5) * box, row.word[position]
            yield Text(x, top + drop * box, letter, size, is_printed, centred=True)


class BankBlock:
    """The words among some rows that have no clue, in alphabetical order. It may be empty."""

    def __init__(self, title: str, rows: Iterable[Row], width: float) -> None:
        words = sorted({row.word for row in rows if row.is_banked}, key=partial(normalize, "NFD"))
        room = width - 2 * _PADDING
        self.width, self.title = width, Paragraph(title, 9.5, room, bold=True, grey=SOFT)
        self.words = Paragraph(",\xa0 ".join(words), 12, room)
        self.height = self.title.height + self.words.height + 2 * _PADDING + 3 if words else 0

    def marks(self, left: float, top: float) -> Iterator[Mark]:
        """Yield its marks, from a top left corner."""
        if self.height:
            yield Box(left, top, self.width, self.height, 0.8, FAINT, corner=6)
            yield from self.title.marks(left + _PADDING, top + _PADDING)
            yield from self.words.marks(left + _PADDING, top + _PADDING + self.title.height + 3)


def answer_lines(card: Card, number: str, width: float) -> list[list[Text]]:
    """Return the lines of a card's entry in the key, each placed as if its top were at 0."""
    indent = _KEY_INDENT * bool(number)
    lines, x = [[Text(0, _KEY_SIZE, number, _KEY_SIZE, bold=True)]], float(indent)
    arrow, space = width_of(" → ", _KEY_SIZE), width_of(" ", _KEY_SIZE)
    for place, row in enumerate(card.rows, 1 - len(card.rows)):
        across = width_of(row.word, _KEY_SIZE, BOLD if row.is_this_weeks else REGULAR)
        if x > indent and x + across + arrow > width:
            lines, x = [*lines, []], indent
        size = _KEY_SIZE * min(1, (width - indent - arrow) / across)  # only for an outsize word
        lines[-1].append(Text(x, _KEY_SIZE, row.word, size, row.is_this_weeks))
        x += across * size / _KEY_SIZE
        lines[-1] += [Text(x + space, _KEY_SIZE, "→", _KEY_SIZE)] * bool(place)
        x += arrow
    remark = Paragraph(card.remark, 9, width - indent, grey=SOFT)
    return lines + [[Text(indent, 9 * LEADING, line, 9, grey=SOFT)] for line in remark.lines]
