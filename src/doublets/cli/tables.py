"""Tables and bars in the terminal. No cell is read as markup."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from doublets.cli.output import has_colour, say
from doublets.text import capitals, printable, share

_BAR = 32


def show(renderable: RenderableType, indent: int = 0) -> None:
    """Print a table or some text, wrapped to the terminal."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not sys.stdout.isatty():
        console.width = 100
    for segments in console.render_lines(
        renderable, console.options.update_width(console.width - indent), pad=False
    ):
        line = Text.assemble(" " * indent, *((part.text, part.style or "") for part in segments))
        line.rstrip()
        if has_colour(sys.stdout):
            console.print(line, soft_wrap=True)
        else:
            say(line.plain)


def heading(title: str) -> None:
    """Print a blank line and a title."""
    say()
    show(Text(printable(title), style="bold"))


def table(rows: Iterable[Sequence[object]], align: str, header: Sequence[str] = ()) -> None:
    """Print rows under an optional header. `align` has an l or an r for each column."""
    grid = Table(box=None, show_header=bool(header), pad_edge=False, header_style="dim")
    for side, title in zip(align, header or [""] * len(align), strict=True):
        grid.add_column(title, justify="left" if side == "l" else "right", overflow="fold")
    for row in rows:
        grid.add_row(*map(_cell, row))
    show(grid, indent=2)


def bars(counts: Mapping[str, int], header: tuple[str, str]) -> None:
    """Print each count with its share of the whole, and a bar."""
    total, most = sum(counts.values()), max(counts.values(), default=0)
    rows = []
    for label, count in counts.items():
        full, half = divmod(round(2 * _BAR * count / most) if most else 0, 2)
        rows.append((label, count, share(count, total), Text("█" * full + "▌" * half, "cyan")))
    table(rows, "rrrl", (*header, "share", ""))


def some(words: Sequence[str], most: int = 12, joint: str = ", ") -> str:
    """Return the first few words in capitals, and how many more there are."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return joint.join(map(capitals, words[:most])) + more


def _cell(value: object) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, int):
        return Text(f"{value:,}")
    if isinstance(value, float):
        return Text(f"{value:.2f}")
    return Text("–" if value is None else printable(str(value)))
