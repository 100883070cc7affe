"""How hard a pair is. The measure is a reasoned guess: it is not calibrated on players.

It looks at the shortest ladders in answer words, and uses whole numbers only.

>>> from doublets.puzzles.board import PuzzleWords
>>> grade(PuzzleWords().board(4), "cold", "warm").difficulty
'easy'
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from doublets.errors import UnsatisfiableError
from doublets.graph import WordGraph, numbered
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.puzzles.board import Board
from doublets.results import Result

DIFFICULTIES = ("easy", "medium", "hard")
MEDIUM_FROM, HARD_FROM = 14, 20  # scores


@dataclass(frozen=True)
class Grade(Result):
    """`ladders` counts the shortest ones, and `traps` the rungs at which the obvious move fails."""

    moves: int
    detour: int
    ladders: int
    traps: int
    score: int
    difficulty: str


def grade(board: Board, start: str, end: str) -> Grade:
    """Return the difficulty of a pair that has a ladder in answer words, with its parts."""
    layers = shortest_layers(board.answers, start, end)
    if not layers:
        raise UnsatisfiableError("no_answer_ladder", start=start, end=end)
    moves = len(layers) - 1
    detour = moves - board.rule.lower_bound(start, end)
    ladders = count_ladders(board.answers, start, end)
    traps = sum(_is_trap(board.answers, layers, rung) for rung in range(moves))
    points = score(moves, detour, ladders, traps)
    return Grade(moves, detour, ladders, traps, points, difficulty_of(points))


def score(moves: int, detour: int, ladders: int, traps: int) -> int:
    """Return the measure. Scarcity is 4 for one ladder, and 1 less each time that they double."""
    scarcity = max(0, 5 - ladders.bit_length())
    return 2 * moves + 2 * detour + scarcity + 2 * traps


def difficulty_of(points: int) -> str:
    """Return the name of a score."""
    return DIFFICULTIES[(points >= MEDIUM_FROM) + (points >= HARD_FROM)]


@cache
def within_reach(moves: int, bound: int, unique: bool) -> tuple[str, ...]:
    """Return the difficulties that a pair can have if its rule gives this lower bound."""
    # No word two moves from the end has a wrong tempting move, nor has one whose bound is two.
    traps = max(0, moves - 2 - (bound <= 2))
    least = score(moves, moves - bound, 1 if unique else sys.maxsize, 0)
    most = score(moves, moves - bound, 1, traps)
    low, high = (DIFFICULTIES.index(difficulty_of(points)) for points in (least, most))
    return DIFFICULTIES[low : high + 1]


@cache
def moves_allowed(difficulty: str | None, length: int | None, unique: bool) -> range:
    """Return the moves outside which no pair of words of this length, or of any, has a difficulty.

    >>> moves_allowed("easy", 4, unique=False)
    range(1, 6)
    """
    always_hard = HARD_FROM // 2  # moves
    allowed = [
        moves
        for moves in range(1, always_hard + 1)
        for bound in range(min(2, moves), min(length or moves, moves) + 1)
        if difficulty in (None, *within_reach(moves, bound, unique))
    ]
    if not allowed:
        return range(0)
    return range(allowed[0], sys.maxsize if allowed[-1] == always_hard else allowed[-1] + 1)


def _is_trap(answers: WordGraph, layers: Sequence[Sequence[str]], rung: int) -> bool:
    """Say whether a rung has tempting moves, of which at least half leave the shortest ladders.

    A tempting move makes an answer word that looks nearer the end, and is no step back.
    """
    (end,), behind = layers[-1], set(layers[rung - 1] if rung else ())
    inner = numbered(answers)
    made = (other for word in layers[rung] for other in inner.rule.nearer(word, end, inner))
    tempting = [word for word in made if word not in behind]
    ahead = set(layers[rung + 1])
    wrong = sum(word not in ahead for word in tempting)
    return wrong > 0 and 2 * wrong >= len(tempting)
