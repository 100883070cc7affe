"""The game at a prompt. Every rule is the Game's own; this only reads lines and prints."""

import io
import sys
from contextlib import suppress
from importlib import import_module
from itertools import zip_longest

from doublets.cli.display.ladders import say_ladder
from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.letters import fold
from doublets.messages.catalogue import catalogue
from doublets.puzzles.game import Game, Hint, ReviewedMove, way_on

_COMMANDS = {
    **dict.fromkeys(("?", "hint"), "hint"),
    **dict.fromkeys(("-", "undo", "back"), "undo"),
    **dict.fromkeys(("giveup", "give up", "give-up"), "give up"),
    **dict.fromkeys(("quit", "exit", "q"), "quit"),
    "help": "help",
}

text = catalogue().say


def run(game: Game, title: str, caption: str | None = None) -> None:
    """Play until the game is over or the player leaves. Leaving gives nothing away."""
    _prepare_input()
    pair = styled(text("terminal.pair", start=shown(game.start), end=shown(game.end)), bold=True)
    say(text("terminal.opening", title=styled(title), pair=pair, par=game.par))
    if caption:
        say(styled(VOICE.text(caption), "cyan"))
    if (everyday := game.board.everyday(game.start, game.end) or 0) > game.par:
        say(_both_figures(game, everyday))
    say(" ".join(text(f"rule.{name}") for name in ("change", *game.board.rule.allow)))
    say(styled(text("terminal.help"), dim=True))
    _say_place(game)
    while game.state == "playing":
        try:
            line = input("> ")
        except EOFError:
            line = "/quit"
            say()
        if not _take_turn(game, line.strip()):
            say(text("terminal.left"))
            return
    _say_ending(game)


def _both_figures(game: Game, everyday: int) -> str:
    is_rare = len(way_on(game.board, [game.start], game.end)) - 1 == game.par
    code = "everyday.figure" if is_rare else "everyday.labelled"
    return text("terminal.figures", figures=text(code, everyday=everyday, par=game.par))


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
    VOICE.hear(line)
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
                say("  " + text("terminal.nothing_to_undo"))
        case "give up":
            game.give_up()
        case "quit":
            return False
        case command if command or line[0] in "/:":
            say("  " + text("terminal.help"))
        case _:
            say("  " + styled(refusal.message, "yellow"))
    return True


def _worded(hint: Hint, here: str) -> str:
    if hint.kind == "undo":
        return text("hint.undo")
    if hint.word:
        return text("hint.word", word=shown(hint.word))
    place = hint.position or 0
    step = text(f"hint.{hint.move}", position=place + 1, letter=shown(here)[place : place + 1])
    return f"{text(f'hint.{hint.caveat}')} {step}" if hint.caveat else step


def _say_place(game: Game) -> None:
    """Print the ladder so far, with the letters that already match the end in green."""
    *earlier, here = map(shown, game.ladder)
    end = shown(game.end)
    letters = (
        styled(a, "green" if a == b else None, bold=True)
        for a, b in zip_longest(here, end[: len(here)])
    )
    ahead = [] if game.state == "won" else ["…", styled(end)]
    ladder = " → ".join([*map(styled, earlier), "".join(letters), *ahead])
    say(f"\n  {ladder}   {styled(text('moves', count=game.moves), dim=True)}")


def _say_ending(game: Game) -> None:
    effort, everyday = text("moves", count=game.moves), game.board.solution(game.start, game.end)
    if game.hints:
        effort = text("terminal.with_hints", moves=effort, count=game.hints)
    if game.state == "won":
        over = game.moves - game.par
        code = "terminal.over_par" if over else "terminal.on_par"
        if over and game.moves < len(everyday):
            code = "terminal.on_everyday"
        say("\n" + styled(text(code, effort=effort, over=over, par=game.par), bold=True))
    else:
        say(text("terminal.gave_up", effort=effort))
    if game.moves:
        _say_review(game)
    solution, accepted = game.solution(), game.words.accepted
    longer = len(solution) - 1 > game.par
    ladders = {solution: "terminal.good_ladder" if longer else "terminal.best_ladder"}
    if len(everyday) - 1 > game.par:
        ladders.setdefault(everyday, "terminal.everyday_ladder")
    for ladder, heading in ladders.items():
        say("\n" + text(heading))
        say_ladder(accepted, ladder, define=any(map(accepted.definition, ladder)))


def _say_review(game: Game) -> None:
    def marked(*words: str) -> str:
        rare.update(filter(game.board.is_rare, words))
        return " → ".join(shown(word) + "*" * (word in rare) for word in words)

    def judged(move: ReviewedMove) -> str:
        if move.lost == 0:
            return styled(text("review.on_course"), "green")
        if not move.best:
            return styled(text("review.still_dead_end"), "yellow")
        loss = text("review.dead_end" if move.lost is None else "review.lost", count=move.lost)
        way = "review.best" if len(move.best) - 1 == move.fewest else "review.good"
        return styled(loss, "yellow") + styled("; " + text(way, ladder=marked(*move.best)))

    rare: set[str] = set()
    say("\n" + text("terminal.your_moves"))
    review = game.review()
    steps = [marked(move.before, move.after) for move in review]
    for number, (step, move) in enumerate(zip(steps, review, strict=True), 1):
        padded = step.ljust(max(map(len, steps)))
        say(f"  {number:>{len(str(game.moves))}}  {styled(padded)}  {judged(move)}")
    if game.state == "given_up" and game.rest():
        say("  " + styled(text("terminal.way_on", ladder=marked(*game.rest()))))
    if rare:
        say("  * " + text("review.rare"))
