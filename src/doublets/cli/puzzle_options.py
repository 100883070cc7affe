"""The options that the puzzle commands share.

Such a command is made with `@command(..., rules=False, loads=False)` and `@accept_option`, and
hands its `choices` and `accept` to `load_puzzle_words`, or if it takes a theme to `generated`.
"""

import datetime
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from doublets.cli.options import FILE, LENGTH, load_dictionary
from doublets.cli.output import note
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.letters import capitals
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.finder import USUAL_MOVES
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed

if TYPE_CHECKING:
    from doublets.puzzles.generating import PuzzleSet

_READING = ("column", "encoding", "capitalized")

Function = TypeVar("Function", bound=Callable[..., Any])


def load_puzzle_words(choices: dict[str, Any], accept: str | None) -> PuzzleWords:
    """Load the answers (`common` unless chosen) and the accepted words, and say which they are."""
    if accept == "-" == choices.get("path"):
        raise InputError("Only one of --words and --accept can be standard input.")
    answers = load_dictionary(choices if "path" in choices else {"tier": "common", **choices})
    words = PuzzleWords(answers, None if accept is None else _second_list("--accept", accept))
    if accept is not None or not answers.tier:
        note(words.reason)
    return words


def generated(
    choices: dict[str, Any], accept: str | None, endpoints: str | None = None, **wishes: Any
) -> "tuple[PuzzleWords, PuzzleSet]":
    """Return the words and puzzles that the options ask for, and note what the user should know."""
    from doublets.puzzles.generating import generate

    choices, theme = dict(choices), None
    if endpoints == "-" and "-" in (choices.get("path"), accept):
        raise InputError("Only one of --words, --accept and --endpoints can be standard input.")
    if endpoints is not None and "path" in choices:
        theme = _second_list("--endpoints", endpoints).words()
    elif endpoints is not None:  # the theme is the user's only list, so these can only mean it
        reading = {name: choices.pop(name) for name in _READING if name in choices}
        theme = load_dictionary({"path": endpoints, **reading}).words()
    words = load_puzzle_words(choices, accept)
    puzzles = generate(words, endpoints=theme, **wishes)
    if theme and words.answers.tier and 2 * sum(w in words.answers for w in theme) < len(theme):
        note("The rungs are English. For another language, give a list of its words as --words.")
    _note_shortcomings(puzzles)
    if wishes.get("seed") is None:
        note(f"Seed: {puzzles.seed}. Give it as --seed to get the same again.")
    return words, puzzles


def _second_list(option: str, path: str) -> Dictionary:
    """Load a list to which the options for reading --words do not apply."""
    try:
        return load_dictionary({"path": path})
    except InputError as error:
        if not re.search("--column|--encoding", str(error)):
            raise
        raise InputError(
            f"{error} For {option}, first give that option to `doublets words --words FILE`, "
            "and save what it prints."
        ) from None


def _note_shortcomings(puzzles: "PuzzleSet") -> None:
    for why in sorted(set(puzzles.left_out.values())):
        names = sorted(word for word, reason in puzzles.left_out.items() if reason == why)
        each = "each of which" if names[1:] else "which"
        note(f"Left out {listed(map(capitals, names))}, {each} {why}.")
    if puzzles.lesser:
        note(
            f"Familiar base words ran out, so {counted(puzzles.lesser, 'puzzle')} had to begin or "
            "end on an inflected or less familiar word."
        )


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
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help="By a measure that is not calibrated on players.",
)


def moves_option(usual: range = USUAL_MOVES) -> Callable[[Function], Function]:
    """Return --moves, for a command whose puzzles otherwise have the `usual` number."""
    description = f"Par, or a range of it.  [default: {usual[0]}-{usual[-1]}]"
    return click.option("--moves", type=_Moves(), metavar="N|N-M", help=description)


def wish_options(usual_moves: range = USUAL_MOVES) -> Callable[[Function], Function]:
    """Return the options that `generated` takes, but for the count."""
    return together(
        length_option,
        moves_option(usual_moves),
        difficulty_option,
        click.option("--start", metavar="WORD", help="Begin on WORD."),
        click.option("--end", metavar="WORD", help="End on WORD."),
        click.option(
            "--endpoints", type=FILE, metavar="FILE", help="Begin or end on a theme's words."
        ),
        click.option("--unique", is_flag=True, help="Only one shortest ladder in accepted words."),
        seed_option,
        accept_option,
    )


def together(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    """Return one decorator that adds the options, in this order."""

    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate
