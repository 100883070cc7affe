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

_DRAWN = 120  # how many puzzles are drawn for a length and difficulty, besides the related pairs
_ENOUGH = 12  # the fewest good puzzles for which a length and difficulty is offered
_LONGEST_WORD = 10  # more letters do not fit across a phone

# The entries, by word length and then by difficulty.
Pool = dict[int, dict[str, list[list[str]]]]


def practice_pool(words: PuzzleWords, lengths: Iterable[int], secrets: Secrets) -> Pool:
    """Return a pool of good puzzles or, if the words give too few, a pool of any fair ones."""
    lengths = [length for length in lengths if words.answers.count(length)]
    fitting = [length for length in lengths if length <= _LONGEST_WORD]
    return _pool(words, fitting, secrets, good=True) or _pool(words, lengths, secrets, good=False)


def _pool(words: PuzzleWords, lengths: list[int], secrets: Secrets, *, good: bool) -> Pool:
    bank = related_pairs(words)
    seasonal = {pair for pair in bank if bank[pair].holiday}
    moves = range(4, 9) if good else None
    fewest = _ENOUGH if good else 1
    pool: Pool = {}
    for length, difficulty in product(lengths, DIFFICULTIES):
        wish: dict[str, Any] = {"length": length, "difficulty": difficulty, "or_lesser": not good}
        puzzles = _drawn(words, count=_DRAWN, moves=moves, budget=BUDGET // 10, **wish)
        if any(len(start) == length for start, _ in bank):
            puzzles += _drawn(words, count=len(bank), related=True, **wish)
        # A related pair comes later, so its caption is kept if it was also drawn by chance.
        entries = {
            frozenset((puzzle.start, puzzle.end)): _entry(puzzle)
            for puzzle in puzzles
            if not secrets.spoilt_by(puzzle.solution) and (puzzle.start, puzzle.end) not in seasonal
        }
        if len(entries) >= fewest:
            pool.setdefault(length, {})[difficulty] = list(entries.values())
    return pool


def _entry(puzzle: Puzzle) -> list[str]:
    if puzzle.caption:
        return [puzzle.start, puzzle.end, puzzle.caption]
    return [puzzle.start, puzzle.end]


def _drawn(words: PuzzleWords, **wish: Any) -> list[Puzzle]:
    """Return as many of the wished-for puzzles as can be found, which may be none."""
    try:
        return list(generate(words, seed="practice", or_fewer=True, **wish))
    except (UnsatisfiableError, BudgetError):
        return []
