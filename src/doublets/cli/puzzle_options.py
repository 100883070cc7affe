"""The options that the puzzle commands share.

Such a command is made with `@command(..., loads=False)` and `@accept_option`, and
hands its `choices` and `accept` to `load_puzzle_words`, or if it takes a theme to `generated`.
"""

import datetime
import re
from collections.abc import Callable
from typing import Any, cast

import click

from doublets.cli.display.output import note
from doublets.cli.options import (
    LENGTH,
    Callback,
    Choices,
    Decorator,
    choice,
    file_option,
    flag_option,
    load_dictionary,
    number_option,
)
from doublets.dictionary import Dictionary
from doublets.dictionary.loader import COLUMN_MARK, further_dictionary
from doublets.errors import InputError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.supply import BUDGET
from doublets.puzzles.wish import USUAL_MOVES

_WRITING, _READING = {"encoding", "language", "ignore_accents"}, {"column", "score", "capitalized"}


def remembered(choices: Choices, schedule: str | None) -> Choices:
    """Add the language and accents that a schedule's file remembers, and refuse any others."""
    if schedule is None:
        return choices
    from doublets.puzzles.schedules.document import about, stored_document

    made = about(stored_document(schedule), schedule)
    made.refuse_other_writing(
        {k: v.lower() if isinstance(v, str) else v for k, v in choices.items()}
    )
    return cast(Choices, {name: value for name, value in made.writing.items() if value} | choices)


def load_puzzle_words(
    choices: Choices, accept: str | None, schedule: str | None = None
) -> PuzzleWords:
    """Load the answers (`common` unless chosen) and the accepted words, and say which they are.

    They are in the language of the file `schedule`, if one is given.
    """
    choices = remembered(choices, schedule)
    answers = load_dictionary(choices if "path" in choices else {"tier": "common", **choices})
    words = PuzzleWords(
        answers, None if accept is None else further_words(accept, answers, choices)
    )
    if accept is not None or "path" in choices:
        note(words.reason)
    return words


def further_words(path: str, like: Dictionary, choices: Choices) -> Dictionary:
    """Load a list other than the dictionary, and say how it was read."""
    found = further_dictionary(path, like, encoding=choices.get("encoding"))
    note(*found.notes)
    return found


def load_themed_words(
    choices: Choices, accept: str | None, theme: str | None
) -> tuple[PuzzleWords, list[str] | None]:
    """Load the two lists, and the words of a theme's file if one is given."""
    listed, rest = None, dict(choices)
    if theme is not None and "path" not in rest and COLUMN_MARK not in theme:
        # The theme is the user's only list, so the options that shape a list can only mean it.
        shared = {name: rest[name] for name in rest.keys() & _WRITING}
        own = {name: rest.pop(name) for name in rest.keys() & _READING}
        listed = load_dictionary(cast(Choices, {"path": theme, **shared, **own})).words()
    words = load_puzzle_words(cast(Choices, rest), accept)
    if theme is not None and listed is None:
        listed = further_words(theme, words.answers, choices).words()
    return words, listed


def generated(
    choices: Choices,
    accept: str | None,
    endpoints: str | None = None,
    make: Callable[..., PuzzleSet] = generate,
    theme: str | None = None,
    **wishes: Any,
) -> PuzzleSet:
    """Return the puzzles that the options ask for, and note what the user should know of them."""
    if endpoints is not None and theme is not None:
        raise InputError("theme_and_ends")
    words, listed = load_themed_words(choices, accept, theme if endpoints is None else endpoints)
    # Click gives () for a repeatable option that was left out.
    wishes = {name: value for name, value in wishes.items() if value != ()}
    puzzles = make(words, **{"endpoints" if theme is None else "theme": listed}, **wishes)
    note(*puzzles.notes)
    if wishes.get("seed") is None:
        note(f"Seed: {puzzles.seed}. Give it as --seed to get the same again.")
    return puzzles


class _Date(click.ParamType):  # type: ignore[type-arg]
    name = "date"

    def convert(self, value: Any, param: Any, ctx: Any) -> datetime.date:
        from doublets.puzzles.schedules.document import parsed_date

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

accept_option = file_option(
    "--accept",
    help="What players may use beside the answer words, which here are the common tier unless "
    "you choose.  [default: the large tier, if the answers are English]",
)
length_option = number_option("--length", type=LENGTH, help="Words of N letters.  [default: 4]")
seed_option = click.option("--seed", metavar="S", help="Any text. It gives the same puzzles again.")
related_option = flag_option(
    "--related", help="Related pairs from the bank, such as ARM to LEG, with captions."
)
theme_option = file_option("--theme", help="Put both ends on a theme's words where possible.")
difficulty_option = click.option(
    "--difficulty",
    type=choice(DIFFICULTIES),
    help="By a measure that is not calibrated on players.",
)


def moves_option(usual: range = USUAL_MOVES) -> Decorator:
    """Return --moves, for a command whose puzzles otherwise have the `usual` number."""
    description = f"Par, or a range of it.  [default: {usual[0]}-{usual[-1]}]"
    return click.option("--moves", type=_Moves(), metavar="N|N-M", help=description)


def wish_options(usual_moves: range = USUAL_MOVES) -> Decorator:
    """Return the options that `generated` takes, but for the count."""
    return together(
        length_option,
        moves_option(usual_moves),
        difficulty_option,
        click.option("--start", metavar="WORD", multiple=True, help="Begin on WORD. Repeatable."),
        click.option("--end", metavar="WORD", multiple=True, help="End on WORD. Repeatable."),
        file_option("--endpoints", help="Begin or end on each of these words."),
        theme_option,
        related_option,
        flag_option("--unique", help="Only one shortest ladder in accepted words."),
        seed_option,
        number_option(
            "--budget",
            default=BUDGET,
            help=f"Give up after visiting N words with no puzzle found.  [default: {BUDGET}]",
        ),
        accept_option,
    )


def together(*options: Decorator) -> Decorator:
    """Return one decorator that adds the options, in this order."""

    def decorate(function: Callback) -> Callback:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate
