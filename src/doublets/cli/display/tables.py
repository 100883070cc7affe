"""Tables and bars in the terminal. No cell is read as markup."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console, JustifyMethod, RenderableType
from rich.table import Table
from rich.text import Text

from doublets.cli.display.output import has_colour, say, styled
from doublets.cli.display.voice import shown
from doublets.text import cell, counted, listed, printable, share

# Widths, in characters.
_LONGEST_BAR = 32
_SHORTEST_BAR = 4
_BESIDE_A_BAR = 24  # a row's label, its share and the gaps between its columns
_NARROWEST_TEXT = 12  # a column of text is never wrapped to less
_COLUMN_GAP = 2


def show(renderable: RenderableType, indent: int = 0, least_width: int = 20) -> None:
    """Print a table or some text, wrapped to the terminal unless that is under `least_width`."""
    console = _console()
    options = console.options.update_width(max(console.width - indent, least_width))
    for segments in console.render_lines(renderable, options, pad=False):
        parts = [(segment.text, segment.style or "") for segment in segments]
        line = Text.assemble(" " * indent, *parts)
        line.rstrip()
        if has_colour(sys.stdout):
            console.print(line, soft_wrap=True)
        else:
            say(line.plain)


def _console() -> Console:
    width = None if sys.stdout.isatty() else 100
    return Console(markup=False, highlight=False, emoji=False, width=width)


def say_title(title: str, allow: Iterable[str]) -> None:
    """Print what has been measured, and under which rules."""
    line = styled(title, bold=True)
    if allow:
        line += f", with {listed(sorted(set(allow)))}"
    say(line)


def heading(title: str) -> None:
    """Print a blank line and a title."""
    say()
    show(Text(printable(title), style="bold"))


def graph_heading(length: int | None, unit: str = "letter") -> None:
    """Print the title of one graph's figures."""
    heading(f"Words of {counted(length, unit)}" if length else "All lengths")


def table(rows: Iterable[Sequence[object]], align: str, header: Sequence[str] = ()) -> None:
    """Print rows under an optional header. `align` has an l or an r for each column."""
    grid = Table(box=None, show_header=bool(header), pad_edge=False, header_style="dim")
    cells = [list(map(_cell, row)) for row in rows]
    titles = header or [""] * len(align)
    least_width = 0
    for column, (side, title) in enumerate(zip(align, titles, strict=True)):
        width = max([len(title), *(row[column].cell_len for row in cells)])
        can_wrap = side == "l" and width > _NARROWEST_TEXT  # a number is never broken
        least_width += (_NARROWEST_TEXT if can_wrap else width) + _COLUMN_GAP
        justify: JustifyMethod = "left" if side == "l" else "right"
        grid.add_column(title, justify=justify, overflow="fold", no_wrap=not can_wrap)
    for row in cells:
        grid.add_row(*row)
    show(grid, indent=2, least_width=least_width)


def bars(counts: Mapping[str, int], header: tuple[str, str]) -> None:
    """Print each count with its share of the whole, and a bar."""
    total = sum(counts.values())
    greatest = max(counts.values(), default=0)
    room = _console().width - len(f"{greatest:>5,}") - _BESIDE_A_BAR
    longest_bar = max(_SHORTEST_BAR, min(_LONGEST_BAR, room))
    rows = []
    for label, count in counts.items():
        length = longest_bar * count / greatest if greatest else 0
        rows.append((label, count, share(count, total), _bar(length)))
    table(rows, "rrrl", (*header, "share", ""))


def _bar(length: float) -> Text:
    """Return a bar of so many characters, to the nearest half."""
    halves = round(2 * length)
    bar = "█" * (halves // 2)
    if halves % 2:
        bar += "▌"
    return Text(bar, "cyan")


def some(words: Sequence[str], most: int = 12, joint: str = ", ") -> str:
    """Return the first few words as they are displayed, and how many more there are."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return joint.join(map(shown, words[:most])) + more


def _cell(value: object) -> Text:
    return value if isinstance(value, Text) else Text(printable(cell(value)))
