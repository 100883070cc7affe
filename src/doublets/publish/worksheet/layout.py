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
from doublets.publish.worksheet.cards import AnyCard, Card, Sheet, SpellingCard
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

# Lengths, in points.
MARGIN = 42  # of a page
_COLUMN_MARGIN = 2
_GUTTER = 22  # between ladders that stand side by side
_BAND_GAP = 14  # between ladders that stand one above another
_KEY_LINE = 16  # the height of a line of the key
_BOX_SIZES = (36, 33, 30, 28, 26, 24)  # 12.7 to 8.5 mm: room for a child's capitals
_COLUMN_BOX_SIZE = 30
_SPELLING_BOX_SIZE = 30  # at most, since these words are long

_POINTS_IN_MM = 72 / 25.4

Band = Sequence[LadderBlock]  # ladders side by side


def pages_of(sheet: Sheet) -> list[Page]:
    """Return the fewest pages that hold the ladders, in the largest boxes that do, and the key."""
    return booklet_pages([sheet])


def booklet_pages(sheets: Sequence[Sheet]) -> list[Page]:
    """Return the pages of some sheets of one design, each on new paper, and then their keys."""
    pages = [page for sheet in sheets for page in _pupils_pages(sheet)]
    if sheets[0].design.has_key("pdf"):
        pages += _Pager(sheets[0]).key(sheets)
    return pages


def _pupils_pages(sheet: Sheet) -> list[Page]:
    pager = _Pager(sheet)
    # Clues read best on long lines, and bare boxes look best side by side.
    column_counts = (1, 2, 3) if any(map(has_text, sheet.all_cards)) else (3,)
    layouts = (pager.filled(box, columns) for box, columns in product(_BOX_SIZES, column_counts))
    best = min(layouts, key=len)  # of those that tie, the first has the largest boxes
    return [pager.page(bands, number, len(best)) for number, bands in enumerate(best, 1)]


def column_of(sheet: Sheet) -> Page:
    """Return one column that is as tall as the ladders need. It has no title unless given one."""
    width = sheet.design.width * _POINTS_IN_MM
    left = _COLUMN_MARGIN
    room = width - 2 * _COLUMN_MARGIN

    def number_of(card: AnyCard) -> str:
        return _number(card) if len(sheet.all_cards) > 1 else ""

    title = Paragraph(sheet.title if sheet.design.title else "", 14, room, bold=True)
    heading = [title, *_instructions(sheet, 9, room)]
    marks: list[Mark] = list(stacked(heading, left, _COLUMN_MARGIN))
    top = _COLUMN_MARGIN + height_of(heading)
    if marks:
        top += 8

    for card in sheet.all_cards:
        block = _block(card, room, _COLUMN_BOX_SIZE, number_of(card))
        marks += block.marks(left, top)
        top += block.height + _BAND_GAP / 2

    rows = [row for card in sheet.all_cards for row in card.rows]
    bank = BankBlock(sheet.say("sheet.bank"), rows, room)
    marks += bank.marks(left, top)
    top += bank.height

    if sheet.design.has_key("svg"):
        marks.append(Text(left, top + 14, sheet.say("sheet.key"), 9.5, bold=True, grey=SOFT))
        top += 20
        for card in sheet.all_cards:
            for line in answer_lines(card, number_of(card), room):
                marks += _moved(line, left, top)
                top += _KEY_LINE
    return Page(width, top + _COLUMN_MARGIN, marks)


class _Pager:
    """Lays out a sheet on its paper. The ladders have the room from `top` to `bottom`."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.paper = PAPERS[sheet.design.paper.lower()]
        self.width = self.paper.width - 2 * MARGIN
        self.instructions = _instructions(sheet, 10.5, self.width)
        self.top = MARGIN + 82 + height_of(self.instructions)
        self.bottom = self.paper.height - MARGIN - 4
        self.bank_title = sheet.say("sheet.bank")

    def filled(self, box: float, most_columns: int) -> list[list[Band]]:
        """Return each page's bands."""
        pages: list[list[Band]] = [[]]
        for band in self._bands(box, most_columns):
            if pages[-1] and not self._fits([*pages[-1], band]):
                pages.append([])
            pages[-1].append(band)
        for card in self.sheet.all_cards:
            if isinstance(card, SpellingCard):
                self._add_spellings(pages, card, box)
        return pages

    def _add_spellings(self, pages: list[list[Band]], card: SpellingCard, box: float) -> None:
        """Put as many spellings as fit on the last page, and the rest on new pages."""
        number = _number(card) if self.sheet.cards else ""
        block = _block(card, self.width, min(box, _SPELLING_BOX_SIZE), number)
        rows = card.rows
        while rows:
            count = 0
            while count < len(rows):
                if not self._fits([*pages[-1], [replace(block, rows=rows[: count + 1])]]):
                    break
                count += 1
            if not pages[-1]:
                count = max(count, 1)
            if count:
                pages[-1].append([replace(block, rows=rows[:count])])
            rows = rows[count:]
            if rows:
                pages.append([])

    def page(self, bands: Sequence[Band], number: int, page_count: int) -> Page:
        """Return a page of ladders, with their word bank above them."""
        right = MARGIN + self.width
        bank = self._bank(bands)
        marks: list[Mark] = [
            self._title(self.sheet.title),
            *_line_to_fill_in(self.sheet.say("sheet.name"), MARGIN, right - 190),
            *_line_to_fill_in(self.sheet.say("sheet.date"), right - 170, right),
            *stacked(self.instructions, MARGIN, MARGIN + 68),
            *bank.marks(MARGIN, self.top),
        ]
        top = self.top + bank.height + _BAND_GAP if bank.height else self.top
        for place, band in enumerate(bands):
            if place > 0:
                marks.append(Box(MARGIN, top - _BAND_GAP / 2, self.width, 0, line=0.4, grey=FAINT))
            for column, block in enumerate(band):
                marks += block.marks(MARGIN + column * (block.width + _GUTTER), top)
            top += _height(band) + _BAND_GAP
        if page_count > 1:
            footer = self.sheet.say("sheet.page", page=number, pages=page_count)
            middle = self.paper.width / 2
            marks.append(Text(middle, self.bottom + 16, footer, 9, grey=SOFT, centred=True))
        return Page(*self.paper, marks)

    def key(self, sheets: Sequence[Sheet]) -> Iterator[Page]:
        """Yield the key's pages. In a booklet, each sheet's title heads its answers."""
        first_top = MARGIN + 68
        is_titled = len(sheets) == 1 and self.sheet.title
        code = "sheet.titled_key" if is_titled else "sheet.key"
        advice = Paragraph(self.sheet.advice, 10.5, self.width, grey=SOFT)
        heading: list[Mark] = [
            self._title(self.sheet.say(code, title=self.sheet.title)),
            *advice.marks(MARGIN, MARGIN + 28),
            Box(MARGIN, first_top - 12, self.width, 0, grey=FAINT),
        ]
        marks = list(heading)
        top = first_top
        for lines in self._key_entries(sheets):
            for place, line in enumerate(lines):
                # An entry is split only if it is longer than a page.
                needed = _KEY_LINE * len(lines) if place == 0 else _KEY_LINE
                if top > first_top and top + needed > self.bottom:
                    yield Page(*self.paper, marks)
                    marks = list(heading)
                    top = first_top
                marks += _moved(line, MARGIN, top)
                top += _KEY_LINE
            top += 12
        yield Page(*self.paper, marks)

    def _key_entries(self, sheets: Sequence[Sheet]) -> Iterator[list[list[Text]]]:
        """Yield the lines of each entry of the key: a ladder, or in a booklet a whole sheet."""
        for sheet in sheets:
            answers = [answer_lines(card, _number(card), self.width) for card in sheet.all_cards]
            if len(sheets) == 1:
                yield from answers
            else:
                title = Paragraph(sheet.title, 13, self.width, bold=True)
                lines = [[Text(0, 11, line, 13, bold=True)] for line in title.lines]
                yield lines + [line for answer in answers for line in answer]

    def _bands(self, box: float, most_columns: int) -> Iterator[Band]:
        """Yield bands of as many ladders as fit, or of one ladder's parts."""
        cards = self.sheet.cards
        # Down a page of single ladders, the clues line up if they have the room.
        most_letters = max((card.letters for card in cards), default=0)
        boxes_width = min(box * most_letters, self.width / 3)
        while cards:
            band = self._side_by_side(cards, box, most_columns)
            if band:
                yield band
                cards = cards[len(band) :]
            else:
                block = _block(cards[0], self.width, box, _number(cards[0]))
                for part in self._parts(replace(block, least_boxes_width=boxes_width)):
                    yield [part]
                cards = cards[1:]

    def _side_by_side(self, cards: Sequence[Card], box: float, most_columns: int) -> Band | None:
        """Return the first cards in as many columns as fit, or None if not even two do."""
        for columns in range(most_columns, 1, -1):
            width = (self.width - _GUTTER * (columns - 1)) / columns
            chosen = cards[:columns]
            if any(widest_box(card, width) < box for card in chosen):
                continue
            blocks = [_block(card, width, box, _number(card)) for card in chosen]
            tallest = max(block.heading_height for block in blocks)
            band = [replace(block, least_heading_height=tallest) for block in blocks]
            if self._fits([band]):
                return band
        return None

    def _parts(self, block: LadderBlock) -> Iterator[LadderBlock]:
        """Yield a ladder whole or, if it is taller than a page, a page of it at a time."""
        if self._fits_alone(block):
            yield block
            return
        rows = block.rows
        first = 0
        for last in range(1, len(rows)):
            if not self._fits_alone(replace(block, rows=rows[first : last + 1])):
                yield replace(block, rows=rows[first:last])
                block = replace(block, label=self.sheet.say("sheet.continued"), caption="")
                first = last
        yield replace(block, rows=rows[first:])

    def _fits_alone(self, block: LadderBlock) -> bool:
        return self._fits([[block]])

    def _fits(self, bands: Sequence[Band]) -> bool:
        """Say whether one page can hold some bands and their word bank."""
        heights = [_height(band) for band in bands]
        bank = self._bank(bands)
        if bank.height:
            heights.insert(0, bank.height)
        return self.top + sum(heights) + _BAND_GAP * (len(heights) - 1) <= self.bottom

    def _bank(self, bands: Sequence[Band]) -> BankBlock:
        rows = (row for band in bands for block in band for row in block.rows)
        return BankBlock(self.bank_title, rows, self.width)

    def _title(self, title: str) -> Text:
        """Return a page's title, in smaller type if it would not fit on one line."""
        width_at_one_point = width_of(title, 1, BOLD) or 1  # an empty title has no width
        size = min(22, self.width / width_at_one_point)
        return Text(MARGIN, MARGIN + 20, title, size, bold=True)


def _block(card: AnyCard, width: float, largest_box: float, number: str) -> LadderBlock:
    """Return a card's block. Its text goes above the boxes if they would be too small beside it."""
    widest = widest_box(card, width)
    is_narrow = has_text(card) and widest < min(_BOX_SIZES)
    if is_narrow:
        widest = width / card.letters
    box = min(largest_box, widest)
    caption = card.caption or ""
    return LadderBlock(
        card, card.rows, width, box, number, card.label, caption, is_narrow=is_narrow
    )


def _number(card: AnyCard) -> str:
    return f"{card.number}."


def _instructions(sheet: Sheet, size: float, width: float) -> list[Paragraph]:
    """Return a sheet's instructions. A blank line gets a no-break space, to keep its height."""
    return [Paragraph(line or "\xa0", size, width) for line in sheet.instructions]


def _line_to_fill_in(label: str, left: float, right: float) -> list[Mark]:
    """Return a label at the head of a page, such as "Name", and the line after it."""
    start = left + width_of(label, 10.5) + 6
    return [
        Text(left, MARGIN + 52, label, 10.5, grey=SOFT),
        Box(start, MARGIN + 54, right - start, 0, grey=FAINT),
    ]


def _height(band: Band) -> float:
    return max(block.height for block in band)


def _moved(line: Sequence[Text], left: float, top: float) -> list[Text]:
    return [text._replace(x=text.x + left, y=text.y + top) for text in line]
