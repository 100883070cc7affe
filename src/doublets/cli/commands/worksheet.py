"""`doublets worksheet`."""

from typing import Any

import click

from doublets.cli.display.output import say, say_json, styled
from doublets.cli.options import FILE, Choices, command
from doublets.cli.puzzle_options import generated, wish_options
from doublets.files import extension_of
from doublets.publish import worksheet as sheets
from doublets.text import counted


@command(
    "-o ladders.pdf",
    "-o ladders.pdf --difficulty easy --clues --paper letter",
    "-o ladders.pdf --length 3 --moves 3 --count 9 --mark-changes",
    '-o week-12.pdf --endpoints spelling.txt --title "Week 12"',
    loads=False,
)
@click.option("-o", "--output", type=FILE, metavar="FILE.pdf", required=True, help="The sheet.")
@click.option(
    "--count",
    type=click.IntRange(1, sheets.MAX_PUZZLES),
    metavar="N",
    help=f"How many puzzles.  [default: {sheets.COUNT}, or 1 for each word given]",
)
@click.option(
    "--paper",
    type=click.Choice(list(sheets.PAPERS), case_sensitive=False),
    default="a4",
    help="The size of the page.  [default: a4]",
)
@click.option("--title", help="The heading of each page.")
@click.option("--instructions", help="What pupils are told to do.")
@click.option("--clues", is_flag=True, help="Define each missing word.")
@click.option(
    "--reveal",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Print N letters of each missing word, but never its new one.",
)
@click.option("--mark-changes", is_flag=True, help="Shade the box of the letter that changes.")
@wish_options(sheets.USUAL_MOVES)
def worksheet(
    choices: Choices, output: str, accept: str | None, as_json: bool, **wishes: Any
) -> None:
    """Print puzzles as a PDF, with a key on its own page."""
    extension_of(output, [".pdf"])
    names = ("paper", "title", "instructions", "clues", "reveal", "mark_changes")
    design = {name: wishes.pop(name) for name in names}
    puzzles = generated(choices, accept, make=sheets.sheet_puzzles, **wishes)
    written = sheets.write_worksheet(puzzles, output, **design)
    if as_json:
        say_json(written)
    else:
        say(styled(f"Wrote {counted(len(puzzles), 'puzzle')} and the key to {output}."))
