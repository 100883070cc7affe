"""`doublets puzzle`."""

from typing import Any

import click

from doublets.cli.options import POSITIVE, command
from doublets.cli.output import note, say, say_json, styled
from doublets.cli.puzzle_options import generated, wish_options
from doublets.cli.rungs import in_line, is_rare
from doublets.letters import capitals


@command(
    "--count 5 --difficulty easy",
    "--length 5 --moves 6 --unique --seed 1",
    "--start cold --count 3 --no-solutions",
    "--endpoints winter.txt",
    "--words my-list.txt --accept scrabble.txt --json",
    rules=False,
    loads=False,
)
@click.option(
    "--count", type=POSITIVE, metavar="N", help="How many.  [default: 1, or 1 for each theme word]"
)
@wish_options()
@click.option("--no-solutions", is_flag=True, help="Print only the pairs.")
def puzzle(
    choices: dict[str, Any], accept: str | None, no_solutions: bool, as_json: bool, **wishes: Any
) -> None:
    """Make fair puzzles.

    A fair puzzle's par is reached in answer words, and no accepted word beats it.
    """
    words, puzzles = generated(choices, accept, **wishes)
    if as_json:
        hidden = "solution" if no_solutions else None
        lists = words.lists.items()
        say_json(
            {
                **{key: {"name": each.name, "sha256": each.sha256} for key, each in lists},
                "seed": puzzles.seed,
                "left_out": dict(sorted(puzzles.left_out.items())),
                "puzzles": [{k: v for k, v in vars(p).items() if k != hidden} for p in puzzles],
            }
        )
        return
    pairs = [f"{capitals(each.start)} to {capitals(each.end)}" for each in puzzles]
    width, digits = max(map(len, pairs)), max(len(str(each.par)) for each in puzzles)
    for pair, each in zip(pairs, puzzles, strict=True):
        solution = "" if no_solutions else in_line(words.answers, each.solution)
        head = styled(pair.ljust(width), bold=True)
        say(f"{head}  par {each.par:<{digits}}  {each.difficulty:6}  {solution}".rstrip())
    if not no_solutions and any(is_rare(words.answers, w) for p in puzzles for w in p.solution):
        note("* marks a rare word.")
