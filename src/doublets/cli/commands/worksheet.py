"""`doublets worksheet`."""

from typing import Any

import click

from doublets.cli.options import FILE, command
from doublets.cli.output import note, say, say_json, styled
from doublets.cli.puzzle_options import generated, wish_options
from doublets.errors import InputError
from doublets.publish import worksheet as sheets
from doublets.puzzles.shortfall import theme_advice
from doublets.text import counted

_COUNT = 6
_USUAL_MOVES = range(3, 7)


@command(
    "-o ladders.pdf",
    "-o ladders.pdf --difficulty easy --clues --paper letter",
    "-o ladders.pdf --length 3 --moves 3 --count 9 --mark-changes",
    '-o week-12.pdf --endpoints spelling.txt --title "Week 12"',
    rules=False,
    loads=False,
)
@click.option("-o", "--output", type=FILE, metavar="FILE.pdf", required=True, help="The sheet.")
@click.option(
    "--count",
    type=click.IntRange(1, sheets.MAX_PUZZLES),
    metavar="N",
    help=f"How many puzzles.  [default: {_COUNT}, or 1 for each theme word]",
)
@click.option(
    "--paper",
    type=click.Choice(list(sheets.PAPERS), case_sensitive=False),
    default="a4",
    help="The size of the page.  [default: a4]",
)
@click.option("--title", default=sheets.TITLE, help="The heading of each page.")
@click.option("--instructions", default=sheets.INSTRUCTIONS, help="What pupils are told to do.")
@click.option("--clues", is_flag=True, help="Define each missing word.")
@click.option(
    "--reveal",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Print N letters of each missing word, but never its new one.",
)
@click.option("--mark-changes", is_flag=True, help="Shade the box of the letter that changes.")
@wish_options(_USUAL_MOVES)
def worksheet(
    choices: dict[str, Any], output: str, accept: str | None, as_json: bool, **wishes: Any
) -> None:
    """Print puzzles as a PDF, with a key on its own page."""
    from doublets.files import write_file

    if not output.lower().endswith(".pdf"):
        raise InputError(f"A worksheet is a PDF, so its name must end in .pdf, unlike {output}.")
    names = ("paper", "title", "instructions", "clues", "reveal", "mark_changes")
    design = {name: wishes.pop(name) for name in names}
    if wishes["count"] is None and wishes["endpoints"] is None:
        wishes |= {"count": _COUNT, "or_fewer": True}
    words, puzzles = generated(choices, accept, usual_moves=_USUAL_MOVES, **wishes)
    if wishes.get("or_fewer") and len(puzzles) < _COUNT:
        note(f"There are no more than these.{theme_advice(words)}")
    write_file(output, sheets.worksheet(puzzles, words, **design))
    if not (words.answers.is_english or words.answers.house.sensitive):
        note("Only English words are screened for offence. Read the key, and see --sensitive.")
    if as_json:
        made = {"seed": puzzles.seed, "left_out": dict(sorted(puzzles.left_out.items()))}
        say_json({"file": output, **made, "puzzles": sheets.in_sheet_order(puzzles)})
    else:
        say(styled(f"Wrote {counted(len(puzzles), 'puzzle')} and the key to {output}."))
