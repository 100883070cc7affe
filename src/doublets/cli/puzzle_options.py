"""The options that the puzzle commands share.

Such a command is made with `@command(..., loads=False)` and `@accept_option`. It hands its
`choices` to `load_puzzle_words` or, if it takes a theme, to `generated`.
"""

import datetime
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from doublets.cli.choices import load_dictionary, speak_for
from doublets.cli.display.output import note
from doublets.cli.options import (
    LENGTH,
    Callback,
    Decorator,
    choice,
    file_option,
    flag_option,
    number_option,
)
from doublets.dictionary.choice import COLUMN_MARK, READING_OPTIONS, WordChoice
from doublets.dictionary.loader import further_dictionary
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.generator import PuzzleSet, generate
from doublets.puzzles.supply import BUDGET
from doublets.puzzles.wish import USUAL_MOVES


def choices_for_schedule(choices: WordChoice, path: str | None, *, new_words: bool) -> WordChoice:
    """Add the language and accents that a schedule's file remembers."""
    if path is None:
        return choices
    from doublets.puzzles.schedules.document import read_citation, stored_document

    return read_citation(stored_document(path), path).completed(choices, new_words=new_words)


def load_puzzle_words(choices: WordChoice) -> PuzzleWords:
    """Load the answers and the accepted words. If either is the user's own, say which they are."""
    words = PuzzleWords.of(choices)
    speak_for(words.dictionary)
    note(*words.notes)
    if choices.accept is not None or choices.path is not None:
        note(words.reason)
    return words


def load_themed_words(
    choices: WordChoice, theme: str | None
) -> tuple[PuzzleWords, list[str] | None]:
    """Load the two lists, and the words of a theme's file if one is given."""
    if theme is None:
        return load_puzzle_words(choices), None
    if choices.path is None and COLUMN_MARK not in theme:
        # The theme is the user's only list, so the options for reading a list can only mean it.
        reading = choices.only("encoding", "language", "ignore_accents", *READING_OPTIONS)
        listed = load_dictionary(replace(reading, path=theme))
        return load_puzzle_words(choices.without(*READING_OPTIONS)), listed.words()
    words = load_puzzle_words(choices)
    listed = further_dictionary(theme, words.answers, choices.encoding)
    note(*listed.notes)
    return words, listed.words()


def generated(
    choices: WordChoice,
    endpoints: str | None = None,
    make: Callable[..., PuzzleSet] = generate,
    theme: str | None = None,
    **wishes: Any,
) -> PuzzleSet:
    """Return the puzzles that the options ask for, and note what the user should know of them."""
    if endpoints is not None and theme is not None:
        raise InputError("theme_and_ends")
    # Click gives () for a repeatable option that was left out.
    wishes = {name: value for name, value in wishes.items() if value != ()}
    if theme is None:
        words, wishes["endpoints"] = load_themed_words(choices, endpoints)
    else:
        words, wishes["theme"] = load_themed_words(choices, theme)
    puzzles = make(words, **wishes)
    note(*puzzles.notes)
    if wishes.get("seed") is None:
        note(Reason("seed_drawn", seed=puzzles.seed))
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
        moves = range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)
        if not moves or moves.start < 1:
            self.fail(Reason("typed_not_moves"), param, ctx)
        return moves


DATE = _Date()

accept_option = file_option(
    "--accept",
    help="What players may use beside the answer words, which here are the common tier unless "
    "you choose.  [default: the large tier, if the answers are English]",
)
new_words_option = flag_option(
    "--new-words", help="Go on without a file or option that the schedule was made with."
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
