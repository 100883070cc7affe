"""`doublets puzzle`."""

from typing import Any

import click
from click.core import ParameterSource

from doublets.cli.display.output import note, say_json
from doublets.cli.display.puzzles import say_puzzles
from doublets.cli.options import command, flag_option, number_option
from doublets.cli.puzzle_options import generated, load_puzzle_words, wish_options
from doublets.dictionary.choice import WordChoice
from doublets.errors import InputError
from doublets.messages.reasons import Reason

_CLUED_OPTIONS = {"count", "length", "start", "end", "seed"}


@command(
    "--count 5 --difficulty easy",
    "--length 5 --moves 6 --unique --seed 1",
    "--start cold --count 3 --no-solutions",
    "--related --count 5",
    "--theme winter.txt",
    "--clued --count 3",
    "--words my-list.txt --accept scrabble.txt --json",
    loads=False,
)
@number_option("--count", help="How many.  [default: 1, or 1 for each word given]")
@wish_options()
@flag_option("--clued", help="Clued ladders: five clues in a row, and a caption for the two ends.")
@flag_option("--no-solutions", help="Print only the pairs, or with --clued only the clues.")
def puzzle(
    choices: WordChoice, clued: bool, no_solutions: bool, as_json: bool, **wishes: Any
) -> None:
    """Make fair puzzles.

    A fair puzzle's par is reached in answer words, and no accepted word beats it.
    """
    if clued:
        _say_clued(choices, wishes, solutions=not no_solutions, as_json=as_json)
        return
    puzzles = generated(choices, **wishes)
    if as_json:
        say_json(puzzles.to_dict(solutions=not no_solutions))
    else:
        say_puzzles(puzzles, solutions=not no_solutions)


def _say_clued(
    choices: WordChoice, wishes: dict[str, Any], *, solutions: bool, as_json: bool
) -> None:
    """Make and print clued ladders, having refused any option that they would ignore."""
    from doublets.cli.display.clued import say_clued_puzzles
    from doublets.puzzles.clued.generator import generate_clued

    context = click.get_current_context()
    given = {
        name: value
        for name, value in wishes.items()
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    }
    if ignored := sorted(given.keys() - _CLUED_OPTIONS):
        raise InputError("not_together", first="--clued", second=f"--{ignored[0]}")
    puzzles = generate_clued(load_puzzle_words(choices), **given)
    if "seed" not in given:
        note(Reason("seed_drawn", seed=puzzles.seed))
    if as_json:
        say_json(puzzles.to_dict(solutions=solutions))
    else:
        say_clued_puzzles(puzzles, solutions=solutions)
