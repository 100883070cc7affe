"""Where a panel's parts go: a heading, the grid with its text, and the last solution at the foot.

The text stands beside the grid if there is room, and otherwise above it. All type is solid black,
since a newspaper's press prints grey as dots.
"""

from doublets.errors import InputError
from doublets.publish.newspaper.panel import Panel, Solution
from doublets.publish.worksheet.cards import Row
from doublets.publish.worksheet.fonts import BOLD, width_of
from doublets.publish.worksheet.marks import INK, SHADE, WHITE, Box, Mark, Page, Paragraph, Text
from doublets.puzzles.difficulty import DIFFICULTIES

# Sizes of type, in points.
_TITLE_SIZE = 14
_LEAST_TITLE_SIZE = 10
_NUMBER_SIZE = 9
_TEXT_SIZE = 8
_SMALL_SIZE = 7
_CAPTION_SIZES = (10, 9, 8)  # a caption has the largest that keeps it short

_SHORT_CAPTION = 2  # lines

# Lengths, in points.
_MARGIN = 1
_GAP = 6  # between one part and the next
_GUTTER = 10  # between the grid and the text beside it
_LEAST_TEXT_WIDTH = 78  # of text that stands beside the grid
_LARGEST_BOX = 24
_LEAST_BOX_FOR_HEIGHT = 17  # a long ladder's boxes shrink, but still take a pen
_SMALLEST_BOX = 11
_USUAL_GRID_HEIGHT = 8 * _LARGEST_BOX
_PIP = 5.5  # one of the dots that show the difficulty

_POINTS_IN_MM = 72 / 25.4


class _Column:
    """Marks that are set one under another. `top` is where the next will go."""

    def __init__(self, left: float, top: float, width: float) -> None:
        self.left = left
        self.top = top
        self.width = width
        self.marks: list[Mark] = []

    def write(self, text: str, size: float, *, bold: bool = False) -> None:
        """Add a paragraph."""
        paragraph = Paragraph(text, size, self.width, bold=bold)
        self.marks += paragraph.marks(self.left, self.top)
        self.top += paragraph.height

    def rule(self, thickness: float) -> None:
        """Add a line from side to side."""
        self.marks.append(Box(self.left, self.top + thickness / 2, self.width, 0, line=thickness))
        self.top += thickness

    def skip(self, height: float) -> None:
        """Leave some space."""
        self.top += height


def page_of(panel: Panel, width_in_mm: int) -> Page:
    """Return a page as wide as the column, and as tall as the panel needs."""
    width = width_in_mm * _POINTS_IN_MM
    column = _Column(_MARGIN, _MARGIN, width - 2 * _MARGIN)
    column.rule(2)
    column.skip(3)
    _add_heading(column, panel)
    column.skip(4)
    column.rule(0.4)
    column.skip(_GAP)
    _add_puzzle(column, panel)
    column.skip(_GAP)
    column.rule(0.4)
    if panel.solution:
        column.skip(3)
        _add_solution(column, panel.solution)
    return Page(width, column.top + _MARGIN, column.marks)


def _add_heading(column: _Column, panel: Panel) -> None:
    """Add the title and the date. The number ends the title's line if it fits there."""
    number_width = width_of(panel.number_text, _NUMBER_SIZE, BOLD)
    size = _title_size(panel.title, column.width - _GAP - number_width)
    if panel.title and size >= _LEAST_TITLE_SIZE:
        middle = column.left + column.width - number_width / 2
        baseline = column.top + 0.95 * size
        column.write(panel.title, size, bold=True)
        column.marks.append(
            Text(middle, baseline, panel.number_text, _NUMBER_SIZE, bold=True, centred=True)
        )
    else:
        size = max(_LEAST_TITLE_SIZE, _title_size(panel.title, column.width))
        column.write(panel.title, size, bold=True)
        column.write(panel.number_text, _NUMBER_SIZE, bold=True)

    whole_date = f"{panel.weekday} {panel.date}"
    fits = width_of(whole_date, _TEXT_SIZE) <= column.width
    column.write(whole_date if fits else panel.date, _TEXT_SIZE)


def _title_size(title: str, width: float) -> int:
    """Return the largest size, up to the usual one, at which a title fits in one line."""
    width_at_one_point = width_of(title, 1, BOLD) or 1  # an empty title has no width
    return min(_TITLE_SIZE, int(width / width_at_one_point))


def _add_puzzle(column: _Column, panel: Panel) -> None:
    """Add the grid, with the text beside it or above it."""
    letters = len(panel.rows[0].word)
    box_for_height = max(_LEAST_BOX_FOR_HEIGHT, _USUAL_GRID_HEIGHT / len(panel.rows))
    box = min(_LARGEST_BOX, box_for_height, column.width / letters)
    if box < _SMALLEST_BOX:
        raise InputError("column_too_narrow", start=panel.rows[0].word, end=panel.rows[-1].word)
    grid_width = box * letters
    grid_height = box * len(panel.rows)

    text_width = column.width - grid_width - _GUTTER
    if text_width >= _LEAST_TEXT_WIDTH:
        beside = _Column(column.left + grid_width + _GUTTER, column.top, text_width)
        _add_text(beside, panel)
        column.marks += beside.marks
        column.marks += _grid(panel, column.left, column.top, box)
        column.top = max(beside.top, column.top + grid_height)
    else:
        _add_text(column, panel)
        column.skip(_GAP)
        left = column.left + (column.width - grid_width) / 2
        column.marks += _grid(panel, left, column.top, box)
        column.skip(grid_height)


def _add_text(column: _Column, panel: Panel) -> None:
    """Add the caption, the difficulty, the moves and the instructions."""
    if panel.caption:
        column.write(panel.caption, _caption_size(panel.caption, column.width), bold=True)
        column.skip(_GAP)
    _add_difficulty(column, panel)
    column.write(panel.figures, _TEXT_SIZE)
    if panel.instructions:
        column.skip(_GAP)
    for line in panel.instructions:
        column.write(line or "\xa0", _TEXT_SIZE)  # a blank line keeps its height


def _caption_size(caption: str, width: float) -> float:
    for size in _CAPTION_SIZES:
        if len(Paragraph(caption, size, width, bold=True).lines) <= _SHORT_CAPTION:
            return size
    return _CAPTION_SIZES[-1]


def _add_difficulty(column: _Column, panel: Panel) -> None:
    """Add the difficulty as a row of dots, and then by name."""
    left = column.left + 0.3  # the edge of a dot is drawn half outside it
    for level in range(1, len(DIFFICULTIES) + 1):
        fill = INK if level <= panel.level else WHITE
        column.marks.append(Box(left, column.top + 2, _PIP, _PIP, fill=fill, corner=_PIP / 2))
        left += _PIP + 1.8
    name = Paragraph(panel.difficulty, _TEXT_SIZE, column.width, bold=True)
    column.marks += name.marks(left + 2, column.top)
    column.skip(name.height + 1)


def _grid(panel: Panel, left: float, top: float, box: float) -> list[Mark]:
    """Return the ladder's boxes and letters. The two ends have heavier edges, so they come last."""
    first, *rungs, last = panel.rows
    marks: list[Mark] = []
    for place, row in enumerate(rungs, 1):
        marks += _row(row, left, top + place * box, box)
    marks += _row(first, left, top, box)
    marks += _row(last, left, top + (len(rungs) + 1) * box, box)
    return marks


def _row(row: Row, left: float, top: float, box: float) -> list[Mark]:
    is_end = not row.is_written
    marks: list[Mark] = []
    for position in range(len(row.word)):
        fill = SHADE if position == row.shaded else WHITE
        marks.append(Box(left + position * box, top, box, box, 1.3 if is_end else 0.5, fill=fill))
    baseline = top + 0.72 * box
    for position in sorted(row.given):
        middle = left + (position + 0.5) * box
        letter = row.word[position]
        marks.append(Text(middle, baseline, letter, 0.58 * box, bold=is_end, centred=True))
    return marks


def _add_solution(column: _Column, solution: Solution) -> None:
    column.write(solution.heading, _SMALL_SIZE, bold=True)
    column.write(f"{solution.ladder}. {solution.remark}".strip(), _SMALL_SIZE)
