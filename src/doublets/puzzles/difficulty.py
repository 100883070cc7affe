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
from doublets.graph import Numbered, numbered
from doublets.ladders.shortest import ladders_through, shortest_layers
from doublets.puzzles.board import Board
from doublets.results import Result
from doublets.rules import CHANGE

DIFFICULTIES = ("easy", "medium", "hard")
MEDIUM_FROM = 14  # the least score of a medium puzzle
HARD_FROM = 20  # the least score of a hard one
_ALWAYS_HARD = HARD_FROM // 2  # the moves that make a puzzle hard by themselves, at 2 points each
# The last rungs have no trap: within two moves of the end, no tempting move is wrong.
_SAFE_RUNGS = 2


@dataclass(frozen=True)
class Grade(Result):
    """A pair's `difficulty`, with its `score` and the parts of that score.

    `ladders` counts the shortest ladders, and `traps` the rungs at which the obvious move fails.
    """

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
    answers = numbered(board.answers)
    listed_layers = layers if start in answers.numbers else layers[1:]
    ladders = ladders_through(answers, [answers.numbers_of(layer) for layer in listed_layers])
    traps = sum(_is_trap(answers, layers, rung) for rung in range(moves - _SAFE_RUNGS))
    points = score(moves, detour, ladders, traps)
    return Grade(moves, detour, ladders, traps, points, difficulty_of(points))


def score(moves: int, detour: int, ladders: int, traps: int) -> int:
    """Return a pair's score: the higher, the harder."""
    # Scarcity is 4 for one ladder, 3 for two or three, 2 for four to seven, and so on down to 0.
    scarcity = max(0, 5 - ladders.bit_length())
    return 2 * moves + 2 * detour + scarcity + 2 * traps


def difficulty_of(points: int) -> str:
    """Return the name of a score."""
    if points >= HARD_FROM:
        return "hard"
    if points >= MEDIUM_FROM:
        return "medium"
    return "easy"


@cache
def possible_difficulties(moves: int, lower_bound: int, unique: bool) -> tuple[str, ...]:
    """Return the difficulties that a pair could have, judging only by its moves and lower bound.

    With `unique`, the pair has just one shortest ladder.
    """
    # The start is safe too, if it only looks within two moves of the end.
    safe_rungs = _SAFE_RUNGS + 1 if lower_bound <= 2 else _SAFE_RUNGS
    most_traps = max(0, moves - safe_rungs)
    most_ladders = 1 if unique else sys.maxsize
    detour = moves - lower_bound
    easiest = difficulty_of(score(moves, detour, ladders=most_ladders, traps=0))
    hardest = difficulty_of(score(moves, detour, ladders=1, traps=most_traps))
    return DIFFICULTIES[DIFFICULTIES.index(easiest) : DIFFICULTIES.index(hardest) + 1]


@cache
def moves_allowed(difficulty: str | None, length: int | None, unique: bool) -> range:
    """Return the numbers of moves that a puzzle of this difficulty could have.

    `length` is that of its words. None stands for any difficulty, or for any length.

    >>> moves_allowed("easy", 4, unique=False)
    range(1, 6)
    """
    if difficulty is None:
        # Different words of one letter are one move apart. Any longer words may be far apart.
        return range(1, 2) if length == 1 else range(1, sys.maxsize)
    allowed = [
        moves
        for moves in range(1, _ALWAYS_HARD + 1)
        if any(
            difficulty in possible_difficulties(moves, lower_bound, unique)
            for lower_bound in _possible_lower_bounds(moves, length)
        )
    ]
    if not allowed:
        return range(0)
    if allowed[-1] == _ALWAYS_HARD:
        return range(allowed[0], sys.maxsize)
    return range(allowed[0], allowed[-1] + 1)


def _possible_lower_bounds(moves: int, length: int | None) -> range:
    """Return the lower bounds that two words could have, if they are this many moves apart."""
    least = 1 if moves == 1 else 2
    most = moves if length is None else min(moves, length)
    return range(least, most + 1)


def _is_trap(answers: Numbered, layers: Sequence[Sequence[str]], rung: int) -> bool:
    """Say whether a rung has tempting moves, of which at least half leave the shortest ladders.

    A tempting move makes an answer word that looks nearer the end, and is no step back.
    """
    (end,) = layers[-1]
    behind = set(layers[rung - 1]) if rung > 0 else set()
    ahead = set(layers[rung + 1])
    right = wrong = 0
    for word in layers[rung]:
        for other in _looking_nearer(answers, word, end):
            if other in ahead:
                right += 1
            elif other not in behind:
                wrong += 1
    return wrong > 0 and wrong >= right


def _looking_nearer(graph: Numbered, word: str, end: str) -> list[str]:
    """Return the word's neighbours that have a lesser lower bound to the end."""
    if graph.rule is not CHANGE:
        return graph.rule.nearer(word, end, graph.spelt(graph.around(word)))
    # A change helps only if it puts in the end's letter, so no other need be tried.
    numbers = graph.numbers
    nearer = []
    for position, letter in enumerate(end):
        if letter != word[position]:
            other = word[:position] + letter + word[position + 1 :]
            if other in numbers:
                nearer.append(other)
    return nearer
