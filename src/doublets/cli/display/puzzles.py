"""A set of puzzles, in the terminal."""

from doublets.cli.display.ladders import in_line
from doublets.cli.display.output import note, say, styled
from doublets.cli.display.voice import VOICE
from doublets.messages.reasons import Reason
from doublets.puzzles.generator import PuzzleSet


def say_puzzles(puzzles: PuzzleSet, *, solutions: bool) -> None:
    """Print a line for each puzzle, in columns, with any caption beneath it."""
    answers = puzzles.words.answers
    pairs = [VOICE.said(Reason("puzzle_pair", start=each.start, end=each.end)) for each in puzzles]
    pair_width = max(len(pair) for pair in pairs)
    par_width = max(len(str(puzzle.par)) for puzzle in puzzles)
    for pair, puzzle in zip(pairs, puzzles, strict=True):
        cells = [
            styled(pair.ljust(pair_width), bold=True),
            f"par {puzzle.par:<{par_width}}",
            puzzle.difficulty.ljust(len("medium")),
        ]
        if solutions:
            cells.append(in_line(answers, puzzle.solution))
        say("  ".join(cells).rstrip())
        if puzzle.caption:
            say("  " + styled(puzzle.caption, dim=True))
    if solutions and any(answers.rare_words(puzzle.solution) for puzzle in puzzles):
        note(Reason("puzzle_rare_mark"))
