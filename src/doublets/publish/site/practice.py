"""The pool that practice deals from: for each length and difficulty, fair pairs and no routes.

An entry is a start and an end, and then a caption if they are a related pair.
"""

from collections.abc import Iterable
from itertools import product
from typing import Any

from doublets.errors import BudgetError, UnsatisfiableError
from doublets.publish.site.days import Secrets
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.generator import generate
from doublets.puzzles.related import related_pairs
from doublets.puzzles.supply import BUDGET, Puzzle

_POOL, _ENOUGH = 120, 12  # puzzles of one length and difficulty, beside the related ones
_MOST_TILES = 10  # more do not fit across a phone

Pool = dict[int, dict[str, list[list[str]]]]


def practice_pool(words: PuzzleWords, lengths: Iterable[int], secrets: Secrets) -> Pool:
    """Return the choices that have enough good puzzles or, if none has, those that have any."""
    lengths = [n for n in lengths if words.answers.count(n)]
    fitting = [n for n in lengths if n <= _MOST_TILES]
    return _pool(words, fitting, secrets, good=True) or _pool(words, lengths, secrets, good=False)


def _pool(words: PuzzleWords, lengths: list[int], secrets: Secrets, good: bool) -> Pool:
    bank = related_pairs(words)
    seasonal = {pair for pair in bank if bank[pair].holiday}
    pool: Pool = {}
    for length, difficulty in product(lengths, DIFFICULTIES):
        wish: dict[str, Any] = {"length": length, "difficulty": difficulty, "or_lesser": not good}
        moves = range(4, 9) if good else None
        puzzles = _drawn(words, count=_POOL, moves=moves, budget=BUDGET // 10, **wish)
        if any(len(start) == length for start, _ in bank):
            puzzles += _drawn(words, count=len(bank), related=True, **wish)
        # A related pair comes later, so its caption is kept if it was also drawn by chance.
        pairs = {
            frozenset((p.start, p.end)): [p.start, p.end, *filter(None, [p.caption])]
            for p in puzzles
            if not secrets.spoilt_by(p.solution) and (p.start, p.end) not in seasonal
        }
        if len(pairs) >= (_ENOUGH if good else 1):
            pool.setdefault(length, {})[difficulty] = list(pairs.values())
    return pool


def _drawn(words: PuzzleWords, **wish: Any) -> list[Puzzle]:
    try:
        return list(generate(words, seed="practice", or_fewer=True, **wish))
    except (UnsatisfiableError, BudgetError):
        return []
