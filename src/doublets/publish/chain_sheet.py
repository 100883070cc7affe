"""Phonics chains as a PDF: the teacher's script, and then a pupil's page with a box for each sound.

Lengths are in points. static/phonics/sheet.js draws the same two pages on the site.
"""

from collections.abc import Iterator, Sequence

from doublets.arguments import checked_choice, checked_text, wrong_argument
from doublets.errors import InputError
from doublets.files import Target, extension_of, write_file
from doublets.messages.catalogue import Catalogue, catalogue
from doublets.messages.reasons import Reason
from doublets.phonics.chains import ChainSet
from doublets.phonics.readings import is_aligned
from doublets.phonics.script import Cell, cells_of, divided, script_of
from doublets.phonics.steps import Chain
from doublets.phonics.units import US
from doublets.phonics.verdicts import ChainVerdict
from doublets.publish.worksheet.design import PAPERS, Paper
from doublets.publish.worksheet.fonts import BOLD, drawable, width_of
from doublets.publish.worksheet.marks import FAINT, SOFT, Box, Mark, Page, Paragraph, Text
from doublets.publish.worksheet.pdf import pdf_of

_MOST_TITLE = 80  # characters
_MARGIN = 42
_SCRIPT_ROW = 23
_SCRIPT_HEADING = 32
_BOX_SIDES = (44, 40, 36, 32)  # a smaller box is used if it lets the chains fit on one page
_TAIL = 0.6  # the width of the line for a split digraph's E, as a share of a box's
_BOX_GAP = 11  # between two rows of boxes
_NUMBER = 22  # the room for a row's number
_CHAIN_HEADING = 24
_GUTTER = 24


def write_chains(
    chains: ChainSet | ChainVerdict,
    path: Target,
    *,
    paper: str | None = None,
    title: str | None = None,
) -> None:
    """Write a PDF of what `make_chains` returned, or of a chain that `check_chain` found valid.

    `paper` is "a4" or "letter". By default it is Letter for American chains.
    """
    extension_of(path, [".pdf"])
    text = catalogue("en")
    printed = _printable(chains)
    if paper is None:
        paper = "letter" if printed[0].accent == US else "a4"
    size = PAPERS[checked_choice(paper, "paper", PAPERS)]
    title = checked_text(title, "text")
    if len(title) > _MOST_TITLE:
        raise InputError("chain_title_too_long", most=_MOST_TITLE)
    focus = chains.focus if isinstance(chains, ChainSet) else ()
    title = drawable(title, Reason("chain_title")) or usual_title(focus, text)
    pages = [*_script_pages(printed, title, size, text), *_pupil_pages(printed, title, size, text)]
    write_file(path, pdf_of(pages, title, text.language))


def usual_title(focus: Sequence[str], text: Catalogue) -> str:
    """Return the title of a sheet on some spellings."""
    if not focus:
        return text.say("phonics.title")
    return text.say("phonics.title_with_focus", focus=", ".join(focus))


def _printable(chains: object) -> Sequence[Chain]:
    if isinstance(chains, ChainSet):
        return chains.chains
    if not isinstance(chains, ChainVerdict):
        raise wrong_argument("what make_chains or check_chain returns", chains)
    if not chains.valid:
        raise InputError("chain_not_printed", why=chains.faults[0].message)
    for word, reading in zip(chains.chain.words, chains.chain.readings, strict=True):
        if not is_aligned(reading):
            raise InputError("not_divided", word=word)
    return [chains.chain]


class _Columns:
    """Pages that are filled a column at a time. Each begins with the marks of its `head`."""

    def __init__(self, paper: Paper, head: list[Mark], top: float, columns: int) -> None:
        self.paper = paper
        self.head = head
        self.top = top
        self.bottom = paper.height - _MARGIN
        self.columns = columns
        self.width = (paper.width - 2 * _MARGIN - _GUTTER * (columns - 1)) / columns
        self.marks = [list(head)]  # each page's
        self.column = 0
        self.y = top

    @property
    def x(self) -> float:
        """The left edge of the column that is being filled."""
        return _MARGIN + self.column * (self.width + _GUTTER)

    def make_room(self, height: float) -> None:
        """Begin the next column, unless this one is empty or has room for a height."""
        if self.y > self.top and self.y + height > self.bottom:
            self.next_column()

    def next_column(self) -> None:
        """Begin the next column, which may be on a new page."""
        self.y = self.top
        self.column = (self.column + 1) % self.columns
        if self.column == 0:
            self.marks.append(list(self.head))

    def add(self, marks: Sequence[Mark], height: float) -> None:
        """Put marks on the page, and move down."""
        self.marks[-1] += marks
        self.y += height

    def pages(self) -> list[Page]:
        """Return the pages so far."""
        return [Page(*self.paper, marks) for marks in self.marks]


def _script_pages(chains: Sequence[Chain], title: str, paper: Paper, text: Catalogue) -> list[Page]:
    width = paper.width - 2 * _MARGIN
    heading = Paragraph(title, 20, width, bold=True)
    advice = Paragraph(text.say("phonics.advice"), 10, width, grey=SOFT)
    below_title = _MARGIN + heading.height
    head: list[Mark] = [
        *heading.marks(_MARGIN, _MARGIN),
        Text(_MARGIN, below_title + 15, text.say("phonics.script"), 12, bold=True, grey=SOFT),
        *advice.marks(_MARGIN, below_title + 22),
    ]
    sheet = _Columns(paper, head, below_title + 26 + advice.height, columns=1)
    for number, chain in enumerate(chains, 1):
        sheet.make_room(_SCRIPT_HEADING + _SCRIPT_ROW * len(chain.words))
        name = text.say("phonics.chain", number=number)
        sheet.add([Text(sheet.x, sheet.y + 24, name, 12, bold=True)], _SCRIPT_HEADING)
        for row, line in enumerate(script_of(chain, text)):
            sheet.make_room(_SCRIPT_ROW)
            sheet.add(_script_row(sheet, chain, row, line), _SCRIPT_ROW)
    return sheet.pages()


def _script_row(sheet: _Columns, chain: Chain, row: int, line: str) -> list[Mark]:
    """Return a row's number, what the teacher says, the word, and its spellings."""
    baseline = sheet.y + 15.5
    word_at = sheet.x + sheet.width - 185
    units_at = sheet.x + sheet.width - 110
    word = chain.written[row]
    units = divided(chain.readings[row])
    line_size = _fitted(line, 11, word_at - sheet.x - _NUMBER - 10)
    return [
        Box(sheet.x, sheet.y, sheet.width, 0, line=0.4, grey=FAINT),
        Text(sheet.x, baseline, str(row + 1), 10, grey=SOFT),
        Text(sheet.x + _NUMBER, baseline, line, line_size),
        Text(word_at, baseline, word, _fitted(word, 13, 70), bold=True),
        Text(units_at, baseline, units, _fitted(units, 11, 110), grey=SOFT),
    ]


def _fitted(text: str, size: float, width: float) -> float:
    """Return a size of type, or a smaller one if the text would not fit a width even in bold."""
    return min(size, width / width_of(text, 1, BOLD))


def _pupil_pages(chains: Sequence[Chain], title: str, paper: Paper, text: Catalogue) -> list[Page]:
    width = paper.width - 2 * _MARGIN
    heading = Paragraph(title, 20, width, bold=True)
    sentences = [text.say("phonics.told")]
    if any(unit.is_split for chain in chains for reading in chain.readings for unit in reading):
        sentences.append(text.say("phonics.told_split"))
    told = Paragraph(" ".join(sentences), 12, width)
    below_title = _MARGIN + heading.height
    head: list[Mark] = [
        *heading.marks(_MARGIN, _MARGIN),
        *_blank(text.say("sheet.name"), _MARGIN, below_title + 28, width * 0.62),
        *_blank(text.say("sheet.date"), _MARGIN + width * 0.66, below_title + 28, width * 0.34),
        *told.marks(_MARGIN, below_title + 42),
    ]
    top = below_title + 52 + told.height
    layouts = [
        _framed(chains, _Columns(paper, head, top, columns=2), side, text) for side in _BOX_SIDES
    ]
    return next((pages for pages in layouts if len(pages) == 1), layouts[0])


def _framed(chains: Sequence[Chain], sheet: _Columns, side: float, text: Catalogue) -> list[Page]:
    """Return pages of boxes, with a chain's first word filled in. A long word shrinks them all."""
    rows = [_rows_of_cells(chain) for chain in chains]
    widest = max(sum(map(_width_in_boxes, cells)) for chain in rows for cells in chain)
    side = min(side, (sheet.width - _NUMBER) / widest)
    for number, chain_rows in enumerate(rows, 1):
        is_past_half = 2 * sum(map(len, rows[: number - 1])) >= sum(map(len, rows))
        if is_past_half and sheet.column == 0 and len(sheet.marks) == 1:
            sheet.next_column()  # short chains would otherwise leave half of the page empty
        sheet.make_room(_CHAIN_HEADING + (side + _BOX_GAP) * len(chain_rows) - _BOX_GAP)
        name = text.say("phonics.chain", number=number)
        sheet.add([Text(sheet.x, sheet.y + 15, name, 12, bold=True)], _CHAIN_HEADING)
        for row, cells in enumerate(chain_rows):
            sheet.make_room(side)
            count = Text(sheet.x, sheet.y + side / 2 + 4, str(row + 1), 11, grey=SOFT)
            boxes = _boxes(cells, sheet.x + _NUMBER, sheet.y, side, is_filled=row == 0)
            sheet.add([count, *boxes], side + _BOX_GAP)
    return sheet.pages()


def _rows_of_cells(chain: Chain) -> list[list[Cell]]:
    """Return each word's cells. The first word is shown, so as a name it has its capital."""
    rows = [cells_of(reading) for reading in chain.readings]
    if chain.words[0] in chain.names:
        rows[0][0] = Cell(rows[0][0].letters.capitalize())
    return rows


def _blank(name: str, x: float, baseline: float, width: float) -> list[Mark]:
    """Return a word such as "Name", and a line to write on."""
    indent = width_of(name, 11) + 6
    line = Box(x + indent, baseline + 2, width - indent, 0, grey=FAINT)
    return [Text(x, baseline, name, 11, grey=SOFT), line]


def _width_in_boxes(cell: Cell) -> float:
    return _TAIL if cell.is_tail else 1


def _boxes(
    cells: Sequence[Cell], x: float, top: float, side: float, *, is_filled: bool
) -> Iterator[Mark]:
    """Yield a box for each sound. A split digraph's E has a line, tied to its vowel's box."""
    bottom = top + side
    for cell in cells:
        width = side * _width_in_boxes(cell)
        middle = x + width / 2
        if cell.is_tail:
            vowel = x - 1.5 * side
            yield Box(x + 4, bottom, width - 8, 0, line=0.9)
            yield Box(vowel, bottom + 5, middle - vowel, 0, grey=SOFT)
            yield Box(vowel, bottom, 0, 5, grey=SOFT)
            yield Box(middle, bottom, 0, 5, grey=SOFT)
        else:
            yield Box(x, top, side, side, line=0.9)
        if is_filled:
            size = _fitted(cell.letters, side * 0.52, side - 4)
            yield Text(middle, top + side * 0.68, cell.letters, size, centred=True)
        x += width
