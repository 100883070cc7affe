"""The options that the puzzle commands share.

Such a command is made with `@command(..., rules=False, loads=False)` and `@accept_option`, and
hands its `choices` and `accept` to `load_puzzle_words`.
"""

import datetime
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from doublets.cli.options import FILE, LENGTH, load_dictionary
from doublets.cli.output import note
from doublets.errors import InputError
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.words import PuzzleWords
from doublets.text import capitals, counted, listed

if TYPE_CHECKING:
    from doublets.puzzles.generating import PuzzleSet

Function = TypeVar("Function", bound=Callable[..., Any])


def load_puzzle_words(choices: dict[str, Any], accept: str | None) -> PuzzleWords:
    """Load the answers (`common` unless chosen) and the accepted words, and say which they are."""
    if accept == "-" and choices.get("path") == "-":
        raise InputError("Only one of --words and --accept can be standard input.")
    answers = load_dictionary(choices if "path" in choices else {"tier": "common", **choices})
    words = PuzzleWords(answers, None if accept is None else load_dictionary({"path": accept}))
    if accept is not None or not answers.tier:
        note(words.reason)
    return words


def generated(words: PuzzleWords, endpoints: str | None = None, **wishes: Any) -> "PuzzleSet":
    """Return the puzzles that the options ask for, and note what the user should know of them."""
    from doublets.puzzles.generating import generate

    theme = None
    if endpoints is not None:
        from doublets.wordlists import read_word_list

        found = read_word_list(endpoints)
        note("\n".join(found.notes))
        theme = found.words
    puzzles = generate(words, endpoints=theme, **wishes)
    for why in sorted(set(puzzles.left_out.values())):
        names = sorted(word for word, reason in puzzles.left_out.items() if reason == why)
        each = "each of which" if names[1:] else "which"
        note(f"Left out {listed(map(capitals, names))}, {each} {why}.")
    if puzzles.lesser:
        note(
            f"Familiar base words ran out, so {counted(puzzles.lesser, 'puzzle')} had to begin or "
            "end on a plainer choice."
        )
    if wishes.get("seed") is None:
        note(f"Seed: {puzzles.seed}. Give it as --seed to get the same again.")
    return puzzles


class _Date(click.ParamType):  # type: ignore[type-arg]
    name = "date"

    def convert(self, value: Any, param: Any, ctx: Any) -> datetime.date:
        from doublets.puzzles.schedule_file import parsed_date

        try:
            return datetime.date.today() if value == "today" else parsed_date(str(value))
        except InputError as error:
            self.fail(f"{error}.", param, ctx)


class _Moves(click.ParamType):  # type: ignore[type-arg]
    name = "moves"

    def convert(self, value: Any, param: Any, ctx: Any) -> range:
        span = re.fullmatch(r"(\d{1,9})(?:\s*(?:-|–|\.\.)\s*(\d{1,9}))?", value.strip())
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]):
            self.fail("give a number from 1 up, or a range such as 4-6.", param, ctx)
        return range(int(span[1]), int(span[2] or span[1]) + 1)


DATE = _Date()

accept_option = click.option(
    "--accept",
    type=FILE,
    metavar="FILE",
    help="What players may use beside the answer words, which here are the common tier unless "
    "you choose.  [default: the large tier, if the answers are English]",
)
length_option = click.option(
    "--length", type=LENGTH, metavar="N", help="Words of N letters.  [default: 4]"
)
seed_option = click.option("--seed", metavar="S", help="Any text. It gives the same puzzles again.")
moves_option = click.option(
    "--moves",
    type=_Moves(),
    metavar="N|N-M",
    help="Par, or a range of it.  [default: 4-8; on a worksheet, 3-6]",
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help="By a measure that is not calibrated on players.",
)


def wish_options(function: Function) -> Function:
    """Add the options that `generated` takes, but for the count."""
    options = [
        length_option,
        moves_option,
        difficulty_option,
        click.option("--start", metavar="WORD", help="Begin on WORD."),
        click.option("--end", metavar="WORD", help="End on WORD."),
        click.option(
            "--endpoints", type=FILE, metavar="FILE", help="Begin or end on a theme's words."
        ),
        click.option("--unique", is_flag=True, help="Only one shortest ladder in accepted words."),
        seed_option,
        accept_option,
    ]
    for option in reversed(options):
        function = option(function)
    return function
