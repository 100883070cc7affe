"""Tables and bars in the terminal. No cell is read as markup."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console, JustifyMethod, RenderableType
from rich.table import Table
from rich.text import Text

from doublets.cli.display.output import has_colour, say, styled
from doublets.cli.display.voice import shown
from doublets.text import cell, counted, listed, printable, share

_BAR = 32


def show(renderable: RenderableType, indent: int = 0, least_width: int = 20) -> None:
    """Print a table or some text, wrapped to the terminal unless that is under `least_width`."""
    console = _console()
    options = console.options.update_width(max(console.width - indent, least_width))
    for segments in console.render_lines(renderable, options, pad=False):
        line = Text.assemble(" " * indent, *((part.text, part.style or "") for part in segments))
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
    say(styled(title, bold=True) + (f", with {listed(sorted(set(allow)))}" if allow else ""))


def heading(title: str) -> None:
    """Print a blank line and a title."""
    say()
    show(Text(printable(title), style="bold"))


def graph_heading(length: int | None) -> None:
    """Print the title of one graph's figures."""
    heading(f"Words of {counted(length, 'letter')}" if length else "All lengths")


def table(rows: Iterable[Sequence[object]], align: str, header: Sequence[str] = ()) -> None:
    """Print rows under an optional header. `align` has an l or an r for each column."""
    grid = Table(box=None, show_header=bool(header), pad_edge=False, header_style="dim")
    cells = [list(map(_cell, row)) for row in rows]
    least_width = 0
    for i, (side, title) in enumerate(zip(align, header or [""] * len(align), strict=True)):
        # Numbers are never broken, and words only between lines of a dozen letters.
        natural = max([len(title), *(row[i].cell_len for row in cells)])
        least = natural if side == "r" else min(natural, 12)
        least_width += least + 2
        justify: JustifyMethod = "left" if side == "l" else "right"
        grid.add_column(title, justify=justify, overflow="fold", no_wrap=least == natural)
    for row in cells:
        grid.add_row(*row)
    show(grid, 2, least_width)


def bars(counts: Mapping[str, int], header: tuple[str, str]) -> None:
    """Print each count with its share of the whole, and a bar."""
    total, most = sum(counts.values()), max(counts.values(), default=0)
    room = max(4, min(_BAR, _console().width - len(f"{most:>5,}") - 24))
    rows = []
    for label, count in counts.items():
        full, half = divmod(round(2 * room * count / most) if most else 0, 2)
        rows.append((label, count, share(count, total), Text("█" * full + "▌" * half, "cyan")))
    table(rows, "rrrl", (*header, "share", ""))


def some(words: Sequence[str], most: int = 12, joint: str = ", ") -> str:
    """Return the first few words in shown, and how many more there are."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return joint.join(map(shown, words[:most])) + more


def _cell(value: object) -> Text:
    return value if isinstance(value, Text) else Text(printable(cell(value)))
