"""The sheet maker's levels, and the pool of ladders from which static/sheets/levels.js deals.

The ladders are the solutions of generated puzzles, in the words of the stock alone. Each is a
shortest ladder in those words, so it has no needless rung.
"""

from collections.abc import Mapping
from typing import NamedTuple

from doublets.dictionary.loader import load
from doublets.errors import BudgetError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.generator import generate
from doublets.puzzles.supply import BUDGET

_POOL_SIZE = 100

# The cost of each word of the stock, by the word's length.
Costs = Mapping[int, Mapping[str, int]]
Pool = list[tuple[str, ...]]


class Level(NamedTuple):
    """A kind of sheet that fills one page. `length` is that of each ladder's two ends."""

    ladders: int
    length: int
    moves: int
    allow: tuple[str, ...] = ()


LEVELS = {
    "1": Level(ladders=3, length=3, moves=4),
    "2": Level(ladders=2, length=4, moves=7),
    "3": Level(ladders=2, length=5, moves=7, allow=("anagram", "resize")),
}


def level_pools(costs: Costs) -> dict[str, Pool]:
    """Return the ladders of each level. There are none if no two words of the stock link."""
    return {name: _best_pool(level, costs) for name, level in LEVELS.items()}


def _best_pool(level: Level, costs: Costs) -> Pool:
    """Return the pool at the length nearest the level's own, of those with the longest ladders."""
    best: Pool = []
    for length in sorted(costs, key=lambda length: (abs(length - level.length), length)):
        pool = _pool(level, length, costs)
        if _most_moves(pool) > _most_moves(best):
            best = pool
        if _most_moves(best) == level.moves:
            break
    return best


def _most_moves(pool: Pool) -> int:
    return max((len(ladder) - 1 for ladder in pool), default=0)


def _pool(level: Level, length: int, costs: Costs) -> Pool:
    """Return ladders between words of one length. They have the level's moves while those last."""
    lengths = (length - 1, length, length + 1) if "resize" in level.allow else (length,)
    # The generator prefers words that score highly, and a cheaper word makes a better rung.
    scores = {word: 100 - cost for n in lengths for word, cost in costs.get(n, {}).items()}
    stock = load(scores)
    try:
        puzzles = generate(
            PuzzleWords(stock, accept=stock),
            count=_POOL_SIZE,
            length=length,
            usual_moves=range(level.moves, level.moves + 1),
            allow=level.allow,
            seed="levels",
            budget=BUDGET // 10,
            or_fewer=True,
        )
    except (UnsatisfiableError, BudgetError):
        return []
    return [puzzle.solution[: level.moves + 1] for puzzle in puzzles]
