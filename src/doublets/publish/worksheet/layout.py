"""Where a sheet's blocks go: on pages with a key after them, or down one column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from doublets.publish.worksheet.blocks import (
    BankBlock,
    LadderBlock,
    answer_lines,
    has_text,
    widest_box,
)
from doublets.publish.worksheet.cards import Card, Sheet
from doublets.publish.worksheet.design import PAPERS
from doublets.publish.worksheet.fonts import BOLD, width_of
from doublets.publish.worksheet.marks import (
    FAINT,
    SOFT,
    Box,
    Mark,
    Page,
    Paragraph,
    Text,
    height_of,
    stacked,
)

MARGIN = 42
_GUTTER, _BAND_GAP, _KEY_LINE = 22, 14, 16
_BOXES = (36, 33, 30, 28, 26, 24)  # 12.7 to 8.5 mm: room for a child's capitals
_COLUMN_MARGIN, _POINTS_IN_MM = 2, 72 / 25.4

Band = Sequence[LadderBlock]  # ladders side by side


def pages_of(sheet: Sheet) -> list[Page]:
    """Return the fewest pages that hold the ladders, in the largest boxes that do, and the key."""
    pager = _Pager(sheet)
    # Clues read best on long lines, and bare boxes look best side by side.
    columns = (1, 2, 3) if any(map(has_text, sheet.cards)) else (3,)
    best = min((pager.filled(box, most) for box, most in product(_BOXES, columns)), key=len)
    pages = [pager.page(bands, number, len(best)) for number, bands in enumerate(best, 1)]
    return pages + (list(pager.key()) if sheet.design.key in (None, True) else [])


def column_of(sheet: Sheet) -> Page:
    """Return one column that is as tall as the ladders need. It has no title unless given one."""
    width, left = sheet.design.width * _POINTS_IN_MM, _COLUMN_MARGIN
    room, is_several = width - 2 * left, len(sheet.cards) > 1
    heading = [Paragraph(sheet.title if sheet.design.title else "", 14, room, bold=True)]
    heading += [Paragraph(line or "\xa0", 9, room) for line in sheet.instructions]
    marks: list[Mark] = list(stacked(heading, left, left))
    top = left + height_of(heading) + 8 * bool(marks)
    for card in sheet.cards:
        block = _block(card, room, _BOXES[2], is_several)
        marks += block.marks(left, top)
        top += block.height + _BAND_GAP / 2
    bank = BankBlock(sheet.say("sheet.bank"), (r for c in sheet.cards for r in c.rows), room)
    marks += bank.marks(left, top)
    top += bank.height
    if sheet.design.key:
        marks.append(Text(left, top + 14, sheet.say("sheet.key"), 9.5, bold=True, grey=SOFT))
        top += 20
        for card in sheet.cards:
            for line in answer_lines(card, f"{card.number}." * is_several, room):
                marks += _moved(line, left, top)
                top += _KEY_LINE
    return Page(width, top + left, marks)


class _Pager:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.paper = sheet, PAPERS[sheet.design.paper.lower()]
        self.width, self.bottom = self.paper.width - 2 * MARGIN, self.paper.height - MARGIN - 4
        self.told = [Paragraph(line or "\xa0", 10.5, self.width) for line in sheet.instructions]
        self.top, self.bank_title = MARGIN + 82 + height_of(self.told), sheet.say("sheet.bank")

    def filled(self, box: float, columns: int) -> list[list[Band]]:
        """Return each page's bands."""
        pages: list[list[Band]] = [[]]
        for band in self._bands(box, columns):
            if pages[-1] and not self._fits([*pages[-1], band]):
                pages.append([])
            pages[-1].append(band)
        return pages

    def page(self, bands: Sequence[Band], number: int, pages: int) -> Page:
        """Return a page of ladders, with their word bank above them."""
        say, right, bank = self.sheet.say, MARGIN + self.width, self._bank(bands)
        marks: list[Mark] = [self._title(self.sheet.title)]
        for code, left, end in (("name", MARGIN, right - 190), ("date", right - 170, right)):
            label = say(f"sheet.{code}")
            start = left + width_of(label, 10.5) + 6
            marks.append(Text(left, MARGIN + 52, label, 10.5, grey=SOFT))
            marks.append(Box(start, MARGIN + 54, end - start, 0, grey=FAINT))
        marks += [*stacked(self.told, MARGIN, MARGIN + 68), *bank.marks(MARGIN, self.top)]
        top = self.top + bank.height + _BAND_GAP * bool(bank.height)
        for place, band in enumerate(bands):
            if place:
                marks.append(Box(MARGIN, top - _BAND_GAP / 2, self.width, 0, 0.4, FAINT))
            for column, block in enumerate(band):
                marks += block.marks(MARGIN + column * (block.width + _GUTTER), top)
            top += _height(band) + _BAND_GAP
        if pages > 1:
            footer, middle = say("sheet.page", page=number, pages=pages), self.paper.width / 2
            marks.append(Text(middle, self.bottom + 16, footer, 9, grey=SOFT, centred=True))
        return Page(*self.paper, marks)

    def key(self) -> Iterator[Page]:
        """Yield the key's pages. An answer is parted only if it is longer than a page."""
        sheet, first = self.sheet, MARGIN + 68
        title = sheet.say("sheet.titled_key" if sheet.title else "sheet.key", title=sheet.title)
        advice = Paragraph(sheet.advice, 10.5, self.width, grey=SOFT)
        heading: list[Mark] = [self._title(title), *advice.marks(MARGIN, MARGIN + 28)]
        heading.append(Box(MARGIN, first - 12, self.width, 0, grey=FAINT))
        marks, top = [*heading], first
        for card in sheet.cards:
            lines = answer_lines(card, f"{card.number}.", self.width)
            for place, line in enumerate(lines):
                if top > first and top + _KEY_LINE * (1 if place else len(lines)) > self.bottom:
                    yield Page(*self.paper, marks)
                    marks, top = [*heading], first
                marks += _moved(line, MARGIN, top)
                top += _KEY_LINE
            top += 12
        yield Page(*self.paper, marks)

    def _bands(self, box: float, most: int) -> Iterator[Band]:
        """Yield bands of as many ladders as fit, or of one ladder's parts."""
        cards, done = self.sheet.cards, 0
        aligned = box * max(card.letters for card in cards)
        while done < len(cards):
            for columns in range(most, 0, -1):
                width = (self.width - _GUTTER * (columns - 1)) / columns
                some = cards[done : done + columns]
                if columns > 1 and all(widest_box(card, width) >= box for card in some):
                    band = [_block(card, width, box) for card in some]
                    head = max(block.head for block in band)  # so that their boxes are level
                    band = [replace(block, least_head=head) for block in band]
                    if self._fits([band]):
                        yield band
                        break
            else:
                block = _block(cards[done], width, box)
                # Down a page of single ladders, the clues line up if they have the room.
                yield from self._parts(replace(block, least_across=min(aligned, width / 3)))
            done += columns

    def _parts(self, block: LadderBlock) -> Iterator[Band]:
        """Yield a ladder whole or, if it is taller than a page, a page of it at a time."""
        rows, first = block.rows, 0
        for last in range(1, len(rows)) if not self._fits([[block]]) else ():
            if not self._fits([[replace(block, rows=rows[first : last + 1])]]):
                yield [replace(block, rows=rows[first:last])]
                block = replace(block, label=self.sheet.say("sheet.continued"), caption="")
                first = last
        yield [replace(block, rows=rows[first:])]

    def _fits(self, bands: Sequence[Band]) -> bool:
        heights = list(filter(None, [self._bank(bands).height, *map(_height, bands)]))
        return self.top + sum(heights) + _BAND_GAP * (len(heights) - 1) <= self.bottom

    def _bank(self, bands: Sequence[Band]) -> BankBlock:
        rows = (row for band in bands for block in band for row in block.rows)
        return BankBlock(self.bank_title, rows, self.width)

    def _title(self, title: str) -> Text:
        size = min(22, self.width / (width_of(title, 1, BOLD) or 1))
        return Text(MARGIN, MARGIN + 20, title, size, bold=True)


def _block(card: Card, width: float, box: float, numbered: bool = True) -> LadderBlock:
    """Return a card's block, in boxes no larger than `box`."""
    widest = widest_box(card, width)
    is_narrow = has_text(card) and widest < _BOXES[-1]
    box = min(box, width / card.letters if is_narrow else widest)
    heading = f"{card.number}." * numbered, card.label, card.caption or ""
    return LadderBlock(card, card.rows, width, box, *heading, is_narrow=is_narrow)


def _height(band: Band) -> float:
    return max(block.height for block in band)


def _moved(line: Sequence[Text], left: float, top: float) -> list[Text]:
    return [text._replace(x=text.x + left, y=text.y + top) for text in line]
