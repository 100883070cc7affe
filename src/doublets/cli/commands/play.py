"""`doublets play`."""

import datetime
import sys
from contextlib import redirect_stdout
from typing import Any

import click

from doublets.cli.options import FILE, command
from doublets.cli.output import note, say_json
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    difficulty_option,
    generated,
    length_option,
    load_puzzle_words,
    moves_option,
    seed_option,
)
from doublets.errors import InputError, UnsatisfiableError
from doublets.puzzles.game import Game
from doublets.puzzles.words import PuzzleWords


@command(
    "",
    "--date 2026-12-25",
    "--practice --length 5 --difficulty hard",
    "cold warm",
    "--words my-list.txt --schedule daily.json",
    rules=False,
    loads=False,
)
@click.argument("ends", nargs=-1, metavar="[START END]")
@click.option("--date", type=DATE, metavar="DATE", help="That day's puzzle.  [default: today]")
@click.option("--schedule", type=FILE, metavar="FILE", help="Take the day from your own calendar.")
@click.option("--practice", is_flag=True, help="A new puzzle. The next four options imply this.")
@length_option
@moves_option()
@difficulty_option
@seed_option
@accept_option
def play(
    choices: dict[str, Any],
    ends: tuple[str, ...],
    date: datetime.date | None,
    schedule: str | None,
    practice: bool,
    accept: str | None,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Play today's puzzle, or any other, in the terminal.

    With --json the game is shown on standard error, and its result is printed at the end.
    """
    from doublets.cli.puzzle_terminal import run

    practice = practice or any(value is not None for value in wishes.values())
    if len(ends) not in (0, 2):
        raise click.UsageError("Give two words, START and END, or none.")
    if bool(ends) + practice + bool(date or schedule) > 1:
        raise click.UsageError("Play a pair, a day or a practice puzzle, but one at a time.")
    if sys.stdin is None or "-" in (choices.get("path"), accept):
        raise InputError("The game reads your moves from standard input, so that must be free.")
    if practice or ("path" in choices and not (ends or date or schedule)):
        words, (puzzle,) = generated(choices, accept, **wishes)
        title, game = f"Practice ({puzzle.difficulty})", Game(words, puzzle.start, puzzle.end)
    else:
        words = load_puzzle_words(choices, accept)
        title, game = _pair(words, *ends) if ends else _daily(words, schedule, date)
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        run(game, words, title)
    if as_json:
        say_json(_result(game))


def _pair(words: PuzzleWords, start: str, end: str) -> tuple[str, Game]:
    game = Game(words, start, end)
    if not game.board.is_fair(game.start, game.end):
        note("This pair is not fair: par needs a word that is not among the answers.")
    return "Your pair", game


def _daily(words: PuzzleWords, file: str | None, date: datetime.date | None) -> tuple[str, Game]:
    from doublets.puzzles.schedule import default_schedule
    from doublets.puzzles.schedule_file import read_schedule

    date = date or datetime.date.today()
    calendar = default_schedule(words) if file is None else read_schedule(file)
    if calendar is None:
        raise InputError("Your own list has no built-in calendar. Give one with --schedule.")
    try:
        day = calendar.verified(words, date)
    except UnsatisfiableError as error:
        raise UnsatisfiableError(f"{error} There is always --practice.") from None
    return f"Puzzle {calendar.number(date)}, {date}", Game(words, day.start, day.end)


def _result(game: Game) -> dict[str, object]:
    over = game.state != "playing"
    return {
        **{name: getattr(game, name) for name in ("start", "end", "par", "moves", "hints")},
        "outcome": game.state if over else "unfinished",
        "ladder": game.ladder,
        "solution": game.solution() if over else None,
        "review": game.review() if over else None,
    }
