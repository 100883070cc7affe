"""`doublets puzzle`."""

from typing import Any

from doublets.cli.display.output import say_json
from doublets.cli.display.puzzles import say_puzzles
from doublets.cli.options import command, flag_option, number_option
from doublets.cli.puzzle_options import generated, wish_options
from doublets.dictionary.choice import WordChoice


@command(
    "--count 5 --difficulty easy",
    "--length 5 --moves 6 --unique --seed 1",
    "--start cold --count 3 --no-solutions",
    "--related --count 5",
    "--theme winter.txt",
    "--words my-list.txt --accept scrabble.txt --json",
    loads=False,
)
@number_option("--count", help="How many.  [default: 1, or 1 for each word given]")
@wish_options()
@flag_option("--no-solutions", help="Print only the pairs.")
def puzzle(choices: WordChoice, no_solutions: bool, as_json: bool, **wishes: Any) -> None:
    """Make fair puzzles.

    A fair puzzle's par is reached in answer words, and no accepted word beats it.
    """
    puzzles = generated(choices, **wishes)
    if as_json:
        say_json(puzzles.to_dict(solutions=not no_solutions))
    else:
        say_puzzles(puzzles, solutions=not no_solutions)
