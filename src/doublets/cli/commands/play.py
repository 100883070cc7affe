"""`doublets play`."""

import datetime
import sys
from contextlib import redirect_stdout
from typing import Any

import click

from doublets.cli.choices import house
from doublets.cli.display.output import note, say_json
from doublets.cli.display.voice import VOICE
from doublets.cli.options import command, file_option, flag_option
from doublets.cli.puzzle_options import (
    DATE,
    accept_option,
    choices_for_schedule,
    difficulty_option,
    generated,
    length_option,
    load_puzzle_words,
    moves_option,
    new_words_option,
    related_option,
    seed_option,
    theme_option,
)
from doublets.dictionary.choice import CHILD, WordChoice
from doublets.errors import UnsatisfiableError
from doublets.messages.reasons import Reason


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
@new_words_option
@flag_option("--practice", help="A new puzzle. The next six options imply this.")
@length_option
@moves_option()
@difficulty_option
@related_option
@theme_option
@seed_option
@accept_option
def play(
    choices: WordChoice,
    ends: tuple[str, ...],
    date: datetime.date | None,
    schedule: str | None,
    practice: bool,
    new_words: bool,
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

    has_wishes = any(value not in (None, False) for value in wishes.values())
    practice = practice or has_wishes
    wants_day = bool(date or schedule)
    _check_one_game(ends, allow, practice=practice, wants_day=wants_day)
    if sys.stdin is None or "-" in (*choices.files(), wishes["theme"]):
        raise _usage_error(Reason("play_needs_input"))
    schedule = house().schedule if schedule is None else schedule
    has_own_list = choices.path is not None
    has_calendar = not has_own_list and choices.tier != CHILD
    has_no_days = allow or not (schedule or has_calendar)
    caption = None
    if practice or (has_no_days and not ends and not wants_day):
        # A player's own list may have no good puzzle, so a lesser one will do.
        wishes |= {"allow": allow, "count": 1, "or_lesser": has_own_list}
        puzzles = generated(choices, **wishes)
        puzzle = puzzles[0]
        caption = puzzle.caption
        game = Game(puzzles.words, puzzle.start, puzzle.end, allow=allow)
        title = text("terminal.practice", difficulty=text(f"difficulty.{puzzle.difficulty}"))
    elif ends:
        game = Game(load_puzzle_words(choices), *ends, allow=allow)
        title = text("terminal.your_pair")
        if not game.board.everyday(game.start, game.end):
            note(text("terminal.not_fair"))
    else:
        words = load_puzzle_words(choices_for_schedule(choices, schedule, new_words=new_words))
        days = None if schedule is None else read_schedule(schedule, words, new_words=new_words)
        try:
            game = DailyGame(words, days, date)
        except UnsatisfiableError as error:
            raise UnsatisfiableError("or_practice", cause=error.reason) from None
        note(*game.notes)
        title = text("terminal.daily", number=game.number, date=game.date)
        caption = game.caption
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        run(game, title, caption)
    if as_json:
        say_json(game)


def _check_one_game(
    ends: tuple[str, ...], allow: tuple[str, ...], *, practice: bool, wants_day: bool
) -> None:
    """Refuse options that do not describe one game."""
    if len(ends) not in (0, 2):
        raise _usage_error(Reason("play_needs_two_words"))
    kinds_of_game = [bool(ends), practice, wants_day]
    if kinds_of_game.count(True) > 1:
        raise _usage_error(Reason("play_one_game"))
    if allow and wants_day:
        raise _usage_error(Reason("play_day_has_one_rule"))


def _usage_error(reason: Reason) -> click.UsageError:
    return click.UsageError(VOICE.said(reason))
