"""The game at a prompt. Every rule is the Game's own; this only reads lines and prints."""

import io
import sys
from contextlib import suppress
from importlib import import_module

from doublets.cli.output import say, styled
from doublets.cli.rungs import say_ladder
from doublets.ladders.ladder import Ladder
from doublets.letters import capitals, fold
from doublets.puzzles.game import Game, Hint, ReviewedMove
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted

_HELP = "Type a word, or ? for a hint, - to undo, /giveup to see the answer, /quit to leave."
_COMMANDS = {
    **dict.fromkeys(("?", "hint"), "hint"),
    **dict.fromkeys(("-", "undo", "back"), "undo"),
    **dict.fromkeys(("giveup", "give up", "give-up"), "give up"),
    **dict.fromkeys(("quit", "exit", "q"), "quit"),
    "help": "help",
}


def run(game: Game, words: PuzzleWords, title: str) -> None:
    """Play until the game is over or the player leaves. Leaving gives nothing away."""
    _prepare_input()
    pair = f"{capitals(game.start)} to {capitals(game.end)}"
    say(f"{styled(title)}: {styled(pair, bold=True)}, par {game.par}.")
    say("Change one letter at a time, making a word each time.")
    say(styled(_HELP, dim=True))
    _say_place(game)
    while game.state == "playing":
        try:
            line = input("> ")
        except EOFError:
            line = "/quit"
            say()
        if not _take_turn(game, line.strip()):
            say("You left the game unfinished.")
            return
    _say_ending(game, words)


def _prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):  # importing it gives `input` line editing; Windows has its own
            import_module("readline")


def _take_turn(game: Game, line: str) -> bool:
    """Act on a line, and say whether the player is staying.

    HINT, UNDO and QUIT are words too, so a bare command is a move wherever it can be one.
    """
    if not line:
        return True
    refusal = game.play(line)
    if refusal is None:
        _say_place(game)
        return True
    match _COMMANDS.get(fold(line).lstrip("/:")):
        case "hint":
            say("  " + styled(_worded(game.hint(), game.ladder[-1]), "cyan"))
        case "undo":
            if game.undo():
                _say_place(game)
            else:
                say("  There is nothing to undo.")
        case "give up":
            game.give_up()
        case "quit":
            return False
        case command if command or line[0] in "/:":
            say("  " + _HELP)
        case _:
            say("  " + styled(refusal.message, "yellow"))
    return True


def _worded(hint: Hint, here: str) -> str:
    if hint.position is None:
        return "There is no way on from here without using a word again. Type - to undo."
    if hint.word:
        return f"Try {capitals(hint.word)}."
    letter = capitals(here)[hint.position]
    return f"Change letter {hint.position + 1}, the {letter}. Ask again for the word."


def _say_place(game: Game) -> None:
    """Print the ladder so far, with the letters that already match the end in green."""
    *earlier, here = map(capitals, game.ladder)
    end = capitals(game.end)
    letters = (
        styled(a, "green" if a == b else None, bold=True) for a, b in zip(here, end, strict=True)
    )
    ahead = [] if game.state == "won" else ["…", styled(end)]
    ladder = " → ".join([*map(styled, earlier), "".join(letters), *ahead])
    say(f"\n  {ladder}   {styled(counted(game.moves, 'move'), dim=True)}")


def _say_ending(game: Game, words: PuzzleWords) -> None:
    hints = f", with {counted(game.hints, 'hint')}" if game.hints else ""
    if game.state == "won":
        over = game.moves - game.par
        verdict = f"{over} over par" if over else "par"
        say()
        say(styled(f"Solved in {counted(game.moves, 'move')}{hints}: {verdict}.", bold=True))
    else:
        say(f"You gave up after {counted(game.moves, 'move')}{hints}.")
    if game.moves:
        say("\nYour moves:")
        for number, move in enumerate(game.review(), 1):
            step = styled(f"{capitals(move.before)} → {capitals(move.after)}")
            say(f"  {number:>{len(str(game.moves))}}  {step}  {_judged(move)}")
        if game.state == "given_up" and game.rest():
            say(styled(f"  The best way on was {Ladder(game.rest())}."))
    solution = game.solution()
    longer = len(solution) - 1 > game.par
    say("\nThe best ladder without a sensitive word:" if longer else "\nA best ladder:")
    say_ladder(words.accepted, solution, define=any(map(words.accepted.definition, solution)))


def _judged(move: ReviewedMove) -> str:
    if move.lost == 0:
        return styled("on course", "green")
    if not move.best:
        return styled("still in the dead end", "yellow")
    loss = "led to a dead end" if move.lost is None else f"lost {counted(move.lost, 'move')}"
    return styled(loss, "yellow") + styled(f"; best was {Ladder(move.best)}")
