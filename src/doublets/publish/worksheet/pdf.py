"""Drawing a worksheet with ReportLab, in black and greys that survive a photocopier."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from doublets.errors import InputError
from doublets.letters import capitals
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.cards import Card, Rung
from doublets.publish.worksheet.fonts import BOLD, REGULAR, drawable, load_fonts, width_of, wrapped
from doublets.publish.worksheet.layout import (
    CARD_HEAD,
    CLUE_GAP,
    MARGIN,
    PITCH,
    Paper,
    Place,
    pages_of,
)

_INK, _SOFT, _RULE, _SHADE, _PAPER = 0.0, 0.35, 0.6, 0.88, 1.0  # greys
_MAX_TITLE, _MAX_INSTRUCTIONS = 80, 500  # characters

text = catalogue().say


def pdf_of(
    cards: Sequence[Card], paper: Paper, title: str | None, instructions: str | None
) -> bytes:
    """Return the puzzles' pages, and then the key's."""
    load_fonts()
    title = drawable(text("sheet.title") if title is None else title, Reason("the_title"))
    given = _instructions(cards) if instructions is None else instructions
    instructions = drawable(given, Reason("the_instructions"))
    if len(title) > _MAX_TITLE or len(instructions) > _MAX_INSTRUCTIONS:
        raise InputError("sheet_text_too_long", title=_MAX_TITLE, instructions=_MAX_INSTRUCTIONS)
    for card in cards:
        for word in card.puzzle.solution:
            drawable(capitals(word), Reason("the_word"), boxed=True)
    sheet = _Sheet(paper, title)
    lines = wrapped(instructions, 10.5, sheet.right - MARGIN)
    pages = pages_of(cards, paper, top=MARGIN + 84 + 15 * len(lines))
    for number, places in enumerate(pages, 1):
        sheet.heading(lines)
        for place in places:
            sheet.card(place)
        sheet.finish_page(text("sheet.page", page=number, pages=len(pages)) if pages[1:] else "")
    sheet.key(cards)
    return sheet.finished()


def _instructions(cards: Sequence[Card]) -> str:
    rules = sorted({f"rule.{name}" for card in cards for name in card.puzzle.allow})
    is_shaded = any(rung.shaded is not None for card in cards for rung in card.rungs)
    return " ".join(map(text, ["sheet.instructions", *rules, *["sheet.shading"] * is_shaded]))


class _Sheet:
    """A canvas on which every `y` is measured down from the top."""

    def __init__(self, paper: Paper, title: str) -> None:
        self.paper, self.title, self.right = paper, title, paper.width - MARGIN
        self.file = BytesIO()
        # `invariant` leaves out the time, and the font named here keeps Helvetica out of the file.
        font: dict[str, Any] = {"initialFontName": REGULAR}  # its published type is wrong
        self.canvas = Canvas(self.file, paper, invariant=True, **font)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Doublets")

    def heading(self, instructions: Iterable[str]) -> None:
        self._title(self.title)
        for label, left, right in (
            (text("sheet.name"), MARGIN, self.right - 190),
            (text("sheet.date"), self.right - 170, self.right),
        ):
            self._text(left, MARGIN + 52, label, 10.5, grey=_SOFT)
            self._rule(left + width_of(label, 10.5) + 6, right, MARGIN + 54)
        for number, line in enumerate(instructions):
            self._text(MARGIN, MARGIN + 78 + 15 * number, line, 10.5)

    def card(self, place: Place) -> None:
        card, left, top, width, box = place
        puzzle = card.puzzle
        across = box * card.letters
        left += 0 if card.has_clues else (width - across) / 2
        label = f"{card.number}."
        self._text(left, top + 15, label, 12, BOLD)
        moves = text("moves", count=puzzle.par)
        self._text(left + width_of(label, 12, BOLD) + 6, top + 15, moves, 9.5, grey=_SOFT)
        tops = [top + CARD_HEAD + PITCH * box * row for row in range(puzzle.par + 1)]
        self._endpoint(left, tops[0], box, puzzle.start)
        for rung, y in zip(card.rungs, tops[1:-1], strict=True):
            self._rung(left, y, box, rung)
            if rung.clue:
                clue = drawable(rung.clue, Reason("the_clue", word=rung.word))
                self._clue(left + across + CLUE_GAP, y, width - across - CLUE_GAP, box, clue)
        self._endpoint(left, tops[-1], box, puzzle.end)

    def key(self, cards: Sequence[Card]) -> None:
        y = self._key_heading()
        for card in cards:
            # A no-break space keeps each arrow with the word before it.
            ladder = "\xa0→ ".join(map(capitals, card.puzzle.solution))
            lines = wrapped(ladder, 11, self.right - MARGIN - 34)
            if y + 16 * len(lines) + 22 > self.paper.height - MARGIN:
                self.finish_page("")
                y = self._key_heading()
            self._text(MARGIN, y, f"{card.number}.", 11, BOLD)
            for line in lines:
                self._text(MARGIN + 34, y, line.replace("\xa0", " "), 11)
                y += 16
            difficulty = text(f"difficulty.{card.puzzle.difficulty}")
            remark = text("sheet.ladders", difficulty=difficulty.capitalize(), count=card.ladders)
            self._text(MARGIN + 34, y - 3, remark, 8.5, grey=_SOFT)
            y += 22
        self.finish_page("")

    def finish_page(self, footer: str) -> None:
        x = (self.paper.width - width_of(footer, 8.5)) / 2
        self._text(x, self.paper.height - MARGIN + 12, footer, 8.5, grey=_SOFT)
        self.canvas.showPage()

    def finished(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()

    def _key_heading(self) -> float:
        self._title(text("sheet.titled_key" if self.title else "sheet.key", title=self.title))
        self._text(MARGIN, MARGIN + 42, text("sheet.key_advice"), 10.5, grey=_SOFT)
        self._rule(MARGIN, self.right, MARGIN + 54)
        return MARGIN + 82

    def _title(self, title: str) -> None:
        size = min(22, (self.right - MARGIN) / (width_of(title, 1, BOLD) or 1))
        self._text(MARGIN, MARGIN + 20, title, size, BOLD)

    def _endpoint(self, left: float, top: float, box: float, word: str) -> None:
        for position, letter in enumerate(capitals(word)):
            self._box(left + position * box, top, box, _PAPER, line=1.7)
            self._letter(left + position * box, top, box, letter, BOLD)

    def _rung(self, left: float, top: float, box: float, rung: Rung) -> None:
        for position, letter in enumerate(capitals(rung.word)):
            fill = _SHADE if position == rung.shaded else _PAPER
            self._box(left + position * box, top, box, fill, line=0.6)
            if position in rung.given:
                self._letter(left + position * box, top, box, letter, REGULAR)

    def _clue(self, left: float, top: float, width: float, box: float, clue: str) -> None:
        """Set a clue beside its rung, in the largest type that fits, cut short if none does."""
        for size in (9.5, 8.5, 7.5):
            lines, most = wrapped(clue[:400], size, width), max(1, int(box * 1.05 / (size * 1.12)))
            if len(lines) <= most:
                break
        else:
            lines = [*lines[: most - 1], lines[most - 1].rsplit(" ", 1)[0] + "…"]
        first = top + box / 2 - size * 1.12 * (len(lines) - 1) / 2 + size * 0.34
        for number, line in enumerate(lines):
            self._text(left, first + number * size * 1.12, line, size)

    def _box(self, left: float, top: float, box: float, fill: float, line: float) -> None:
        self.canvas.setLineWidth(line)
        self.canvas.setStrokeGray(_INK)
        self.canvas.setFillGray(fill)
        self.canvas.rect(left, self.paper.height - top - box, box, box, fill=1)

    def _letter(self, left: float, top: float, box: float, letter: str, font: str) -> None:
        size = 0.56 * box
        x = left + (box - width_of(letter, size, font)) / 2
        self._text(x, top + box / 2 + 0.365 * size, letter, size, font)

    def _rule(self, left: float, right: float, y: float) -> None:
        self.canvas.setLineWidth(0.6)
        self.canvas.setStrokeGray(_RULE)
        self.canvas.line(left, self.paper.height - y, right, self.paper.height - y)

    def _text(
        self, x: float, y: float, line: str, size: float, font: str = REGULAR, grey: float = _INK
    ) -> None:
        self.canvas.setFont(font, size)
        self.canvas.setFillGray(grey)
        self.canvas.drawString(x, self.paper.height - y, line)
