"""`doublets play`."""

import datetime
import sys
from contextlib import redirect_stdout
from typing import Any

import click

from doublets.cli.display.output import note, say_json
from doublets.cli.options import Choices, command, file_option, flag_option
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    difficulty_option,
    generated,
    length_option,
    load_puzzle_words,
    moves_option,
    related_option,
    seed_option,
    theme_option,
)
from doublets.dictionary.tiers import CHILD
from doublets.errors import UnsatisfiableError


@command(
    "",
    "--date 2026-12-25",
    "--practice --length 5 --difficulty hard",
    "--related",
    "cold warm",
    "--words my-list.txt --schedule daily.json",
    loads=False,
)
@click.argument("ends", nargs=-1, metavar="[START END]")
@click.option("--date", type=DATE, help="That day's puzzle.  [default: today]")
@file_option("--schedule", help="Take the day from your own schedule.")
@flag_option("--practice", help="A new puzzle. The next six options imply this.")
@length_option
@moves_option()
@difficulty_option
@related_option
@theme_option
@seed_option
@accept_option
def play(
    choices: Choices,
    ends: tuple[str, ...],
    date: datetime.date | None,
    schedule: str | None,
    practice: bool,
    accept: str | None,
    allow: tuple[str, ...],
    as_json: bool,
    **wishes: Any,
) -> None:
    """Play today's puzzle, or any other, in the terminal.

    A daily puzzle changes one letter a move, so --allow gives practice or your own pair. With
    --json the game is shown on standard error, and its result is printed at the end.
    """
    from doublets.cli.display.game import run, text
    from doublets.puzzles.game import Game
    from doublets.puzzles.schedules.calendars import DailyGame
    from doublets.puzzles.schedules.document import read_schedule

    practice = practice or any(value not in (None, False) for value in wishes.values())
    if len(ends) not in (0, 2):
        raise click.UsageError("Give two words, START and END, or none.")
    if bool(ends) + practice + bool(date or schedule) > 1:
        raise click.UsageError("Play a pair, a day or a practice puzzle, but one at a time.")
    if allow and (date or schedule):
        raise click.UsageError("A daily puzzle changes one letter a move, so it takes no --allow.")
    if sys.stdin is None or "-" in (choices.get("path"), accept, wishes["theme"]):
        raise click.UsageError("The game reads your moves from standard input, so keep that free.")
    has_no_days = allow or "path" in choices or choices.get("tier") == CHILD
    caption = None
    if practice or (has_no_days and not (ends or date or schedule)):
        # A player's own list may have no good puzzle, and is no less welcome for that.
        wishes |= {"allow": allow, "count": 1, "or_lesser": "path" in choices}
        (puzzle,) = puzzles = generated(choices, accept, **wishes)
        caption = puzzle.caption
        game = Game(puzzles.words, puzzle.start, puzzle.end, allow=allow)
        title = text("terminal.practice", difficulty=text(f"difficulty.{puzzle.difficulty}"))
    elif ends:
        game = Game(load_puzzle_words(choices, accept), *ends, allow=allow)
        title = text("terminal.your_pair")
        if not game.board.everyday(game.start, game.end):
            note(text("terminal.not_fair"))
    else:
        words = load_puzzle_words(choices, accept, schedule)
        try:
            game = DailyGame(
                words, None if schedule is None else read_schedule(schedule, words), date
            )
        except UnsatisfiableError as error:
            raise UnsatisfiableError("or_practice", cause=error.reason) from None
        title = text("terminal.daily", number=game.number, date=game.date)
        caption = game.caption
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        run(game, title, caption)
    if as_json:
        say_json(game)
