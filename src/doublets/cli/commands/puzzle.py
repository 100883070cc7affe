"""`doublets puzzle`."""

from typing import Any

from doublets.cli.display.ladders import in_line
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.voice import shown
from doublets.cli.options import Choices, command, flag_option, number_option
from doublets.cli.puzzle_options import generated, wish_options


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
def puzzle(
    choices: Choices, accept: str | None, no_solutions: bool, as_json: bool, **wishes: Any
) -> None:
    """Make fair puzzles.

    A fair puzzle's par is reached in answer words, and no accepted word beats it.
    """
    puzzles = generated(choices, accept, **wishes)
    if as_json:
        document = puzzles.to_dict()
        for each in document["puzzles"] if no_solutions else ():
            del each["solution"]
        return say_json(document)
    answers = puzzles.words.answers
    pairs = [f"{shown(each.start)} to {shown(each.end)}" for each in puzzles]
    width, digits = max(map(len, pairs)), max(len(str(each.par)) for each in puzzles)
    for pair, each in zip(pairs, puzzles, strict=True):
        solution = "" if no_solutions else in_line(answers, each.solution)
        head = styled(pair.ljust(width), bold=True)
        say(f"{head}  par {each.par:<{digits}}  {each.difficulty:6}  {solution}".rstrip())
        if each.caption:
            say("  " + styled(each.caption, dim=True))
    if not no_solutions and any(answers.rare_words(each.solution) for each in puzzles):
        note("* marks a rare word.")
    return None
