"""The game in a terminal. This reads lines and prints, and `Game` holds all the rules."""

import io
import sys
from contextlib import suppress
from importlib import import_module

from doublets.cli.display.ladders import definition, say_ladder
from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.letters import fold
from doublets.messages.catalogue import catalogue
from doublets.puzzles.game import Game, Hint, ReviewedMove, way_on

# What a player may type, and the command that it stands for.
_COMMANDS = {
    "?": "hint",
    "hint": "hint",
    "-": "undo",
    "undo": "undo",
    "back": "undo",
    "giveup": "give up",
    "give up": "give up",
    "give-up": "give up",
    "quit": "quit",
    "exit": "quit",
    "q": "quit",
    "help": "help",
}
_COMMAND_MARKS = "/:"  # either may come before a command

text = catalogue().say


def run(game: Game, title: str, caption: str | None = None) -> None:
    """Play until the game is over or the player leaves. Leaving does not show the solution."""
    _prepare_input()
    _say_opening(game, title, caption)
    while game.state == "playing":
        command = _play_line(game, _read_line())
        if command == "quit":
            say(text("terminal.left"))
            return
        if command is not None:
            _obey(game, command)
    _say_ending(game)


def _say_opening(game: Game, title: str, caption: str | None) -> None:
    pair = styled(text("terminal.pair", start=shown(game.start), end=shown(game.end)), bold=True)
    say(text("terminal.opening", title=styled(title), pair=pair, par=game.par))
    if caption:
        say(styled(VOICE.text(caption), "cyan"))
    everyday = game.board.everyday(game.start, game.end)
    if everyday is not None and everyday > game.par:
        say(_both_figures(game, everyday))
    say(" ".join(text(f"rule.{name}") for name in ("change", *game.board.rule.allow)))
    say(styled(text("terminal.help"), dim=True))
    _say_place(game)


def _both_figures(game: Game, everyday: int) -> str:
    """Return the sentence that gives the everyday figure and par, and says why they differ."""
    best_moves = len(way_on(game.board, [game.start], game.end)) - 1
    par_needs_labelled_word = best_moves > game.par
    code = "everyday.labelled" if par_needs_labelled_word else "everyday.figure"
    return text("terminal.figures", figures=text(code, everyday=everyday, par=game.par))


def _prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):  # importing it gives `input` line editing; Windows has its own
            import_module("readline")


def _read_line() -> str:
    try:
        return input("> ").strip()
    except EOFError:
        say()
        return "/quit"


def _play_line(game: Game, line: str) -> str | None:
    """Play a line as a move, or say why it is refused. If it is a command, return that instead.

    HINT, UNDO and QUIT are words too, so a bare command is a move wherever it can be one.
    """
    if not line:
        return None
    VOICE.hear(line)
    refusal = game.play(line)
    if refusal is None:
        _say_place(game)
        return None
    name = fold(line).lstrip(_COMMAND_MARKS)
    if name in _COMMANDS:
        return _COMMANDS[name]
    if line[0] in _COMMAND_MARKS:
        return "help"
    say("  " + styled(refusal.message, "yellow"))
    return None


def _obey(game: Game, command: str) -> None:
    match command:
        case "hint":
            hint = game.hint()
            say("  " + styled(_hint_text(hint, game.ladder[-1]), "cyan"))
        case "undo" if game.moves == 0:
            say("  " + text("terminal.nothing_to_undo"))
        case "undo":
            game.undo()
            _say_place(game)
        case "give up":
            game.give_up()
        case "help":
            say("  " + text("terminal.help"))


def _hint_text(hint: Hint, here: str) -> str:
    if hint.kind == "undo":
        return text("hint.undo")
    if hint.word:
        return text("hint.word", word=shown(hint.word))
    position = hint.position or 0  # an anagram has no position
    letter = shown(here)[position : position + 1]  # empty if a letter is to be added at the end
    step = text(f"hint.{hint.move}", position=position + 1, letter=letter)
    step += " " + text("terminal.ask_again")
    if hint.caveat:
        return text(f"hint.{hint.caveat}") + " " + step
    return step


def _say_place(game: Game) -> None:
    """Print the ladder so far, and the end that is still to be reached."""
    *earlier, here = map(shown, game.ladder)
    end = shown(game.end)
    parts = [styled(word) for word in earlier]
    parts.append(_with_matches_in_green(here, end))
    if game.state != "won":
        parts += ["…", styled(end)]
    moves = styled(text("moves", count=game.moves), dim=True)
    say(f"\n  {' → '.join(parts)}   {moves}")


def _with_matches_in_green(word: str, end: str) -> str:
    """Return a word in bold, with the letters that already match the end in green."""
    letters = []
    for position, letter in enumerate(word):
        matches = position < len(end) and letter == end[position]
        letters.append(styled(letter, "green" if matches else None, bold=True))
    return "".join(letters)


def _say_ending(game: Game) -> None:
    """Print the result, the review of the moves, and the best ladders."""
    everyday = game.board.solution(game.start, game.end)
    _say_result(game, everyday)
    if game.moves:
        _say_review(game)
    solution = game.solution()
    misses_par = len(solution) - 1 > game.par
    heading = text("terminal.good_ladder" if misses_par else "terminal.best_ladder")
    _say_solution(game, heading, solution)
    if len(everyday) - 1 > game.par and everyday != solution:
        _say_solution(game, text("terminal.everyday_ladder"), everyday)


def _say_result(game: Game, everyday: tuple[str, ...]) -> None:
    """Print how the player did. `everyday` is the best ladder in answer words."""
    effort = text("moves", count=game.moves)
    if game.hints:
        effort = text("terminal.with_hints", moves=effort, count=game.hints)
    if game.state != "won":
        say(text("terminal.gave_up", effort=effort))
        return
    over = game.moves - game.par
    if over == 0:
        code = "terminal.on_par"
    elif game.moves <= len(everyday) - 1:
        code = "terminal.on_everyday"
    else:
        code = "terminal.over_par"
    say("\n" + styled(text(code, effort=effort, over=over, par=game.par), bold=True))


def _say_solution(game: Game, heading: str, ladder: tuple[str, ...]) -> None:
    accepted = game.words.accepted
    say("\n" + heading)
    say_ladder(accepted, ladder, define=any(accepted.definition(word) for word in ladder))


def _say_review(game: Game) -> None:
    """Print each move with its verdict and, if the player gave up, the best way on."""
    say("\n" + text("terminal.your_moves"))
    review = game.review()
    steps = [_starred(game, (move.before, move.after)) for move in review]
    step_width = max(len(step) for step in steps)
    number_width = len(str(game.moves))
    words_shown = set(game.ladder)
    for number, (step, move) in enumerate(zip(steps, review, strict=True), start=1):
        padded = styled(step.ljust(step_width))
        say(f"  {number:>{number_width}}  {padded}  {_verdict(game, move)}")
        if move.bettered:
            words_shown.update(move.best)
    rest = game.rest() if game.state == "given_up" else ()
    if rest:
        say("  " + styled(text("terminal.way_on", ladder=_starred(game, rest))))
        words_shown.update(rest)
    _say_rare_words(game, sorted(filter(game.board.is_rare, words_shown)))


def _say_rare_words(game: Game, words: list[str]) -> None:
    """Print what a star means, and what each starred word does."""
    if words:
        say("  * " + text("review.rare"))
    for word in words:
        if game.words.accepted.definition(word):
            say(styled(f"    {shown(word)}  {definition(game.words.accepted, word)}"))


def _verdict(game: Game, move: ReviewedMove) -> str:
    is_good = move.verdict in ("on_course", "everyday", "unlabelled")
    name = styled(text(f"review.{move.verdict}", count=move.lost), "green" if is_good else "yellow")
    if move.missed:
        return name + styled(", " + text("review.missed", ladder=_starred(game, move.missed)))
    if not move.bettered:
        return name
    return name + styled("; " + text(_advice_code(move), ladder=_starred(game, move.best)))


def _advice_code(move: ReviewedMove) -> str:
    if move.verdict == "everyday":
        return "review.shortcut"
    return "review.best" if len(move.best) - 1 == move.fewest else "review.good"


def _starred(game: Game, ladder: tuple[str, ...]) -> str:
    """Return a ladder on one line, with a star on each rare word."""
    words = [shown(word) + "*" if game.board.is_rare(word) else shown(word) for word in ladder]
    return " → ".join(words)
