"""The pool that practice deals from: for each length and difficulty, fair pairs and no routes."""

from collections.abc import Iterable
from contextlib import suppress

from doublets.errors import BudgetError, UnsatisfiableError
from doublets.publish.site.days import Secrets
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.generator import generate
from doublets.puzzles.supply import BUDGET

_POOL, _ENOUGH = 120, 12  # puzzles of one length and difficulty
_MOST_TILES = 10  # more do not fit across a phone

Pool = dict[int, dict[str, list[list[str]]]]


def practice_pool(words: PuzzleWords, lengths: Iterable[int], secrets: Secrets) -> Pool:
    """Return the choices that have enough good puzzles or, if none has, those that have any."""
    lengths = [n for n in lengths if words.answers.count(n)]
    fitting = [n for n in lengths if n <= _MOST_TILES]
    return _pool(words, fitting, secrets, good=True) or _pool(words, lengths, secrets, good=False)


def _pool(words: PuzzleWords, lengths: list[int], secrets: Secrets, good: bool) -> Pool:
    pool: Pool = {}
    for length in lengths:
        for difficulty in DIFFICULTIES:
            with suppress(UnsatisfiableError, BudgetError):
                made = generate(
                    words,
                    count=_POOL,
                    length=length,
                    difficulty=difficulty,
                    moves=range(4, 9) if good else None,
                    seed="practice",
                    budget=BUDGET // 10,
                    or_fewer=True,
                    or_lesser=not good,
                )
                pairs = [[p.start, p.end] for p in made if not secrets.spoilt_by(p.solution)]
                if len(pairs) >= (_ENOUGH if good else 1):
                    pool.setdefault(length, {})[difficulty] = pairs
    return pool
