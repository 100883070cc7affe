"""Finder: draws fair puzzles around a given word, and never the same pair twice.

The generator and the scheduler share it. Each tries a wish's standards in turn, from pleasing
words and a usual number of moves down to any fair pair.
"""

import sys
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from operator import ne
from typing import Literal, NamedTuple

from doublets.graph import WordGraph
from doublets.kernels import kernels
from doublets.ladders.question import question
from doublets.puzzles.appeal import BASE, PLAIN, PLEASING, appeal, is_awkward, is_obscure
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import grade, moves_allowed, within_reach
from doublets.puzzles.pairs import FairPairs
from doublets.puzzles.words import PuzzleWords

USUAL_MOVES = range(4, 9)
_SIFTING, _GRADING = 10, 1_000  # what they cost for one pair, in words visited
_ROOMY = 20  # words in a component
_MOST_PASSED_OVER = 100  # words in a row with only obscure ladders, before a standard is given up

Side = Literal["start", "end", "either"]


@dataclass(frozen=True)
class Puzzle:
    """A fair pair. `solution` is its best ladder, both ends included."""

    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    difficulty: str
    score: int


class Standard(NamedTuple):
    """The moves that a puzzle may have, and the least appeal of its words."""

    moves: range
    appeal: int


@dataclass(frozen=True)
class Wish:
    """What is asked of each puzzle. `unique` means one shortest ladder in accepted words.

    With no `moves`, puzzles of the `usual` number come first.
    """

    moves: range | None = None
    difficulty: str | None = None
    unique: bool = False
    usual: range = USUAL_MOVES

    def standards(self) -> list[Standard]:
        """Return the standards that meet the wish, best first."""
        others = [range(2, self.usual.start), range(self.usual.stop, sys.maxsize)]
        spans = [self.moves] if self.moves else [self.usual, *filter(None, others)]
        return [Standard(span, level) for span in spans for level in (PLEASING, BASE, PLAIN)]

    def possible(self, moves: range, length: int) -> range:
        """Return those of `moves` that the measure allows at this difficulty, on any list."""
        allowed = moves_allowed(self.difficulty, length, self.unique)
        return range(max(moves.start, allowed.start), min(moves.stop, allowed.stop))


def _has_one_ladder(graph: WordGraph, start: str, end: str) -> bool:
    _, starts, goal, _ = question(graph, start, end)
    layers = [] if goal is None else kernels.shortest_layers(graph.groups, starts, goal, ())
    return max(map(len, layers), default=0) == 1


class Finder:
    """`taken` holds the pairs never to draw. Words in `worn` are partners only as a last resort."""

    def __init__(self, words: PuzzleWords, seed: str) -> None:
        self.words, self.chance = words, Chance(seed)
        self.taken: set[frozenset[str]] = set()
        self.worn: set[str] = set()
        self.is_obscure: Callable[[str], bool] = cache(partial(is_obscure, words))
        self.pairs: Callable[[int], FairPairs] = cache(
            lambda n: FairPairs(words.board(n), self.is_obscure)
        )
        self.appeal: Callable[[str], int] = cache(partial(appeal, words))
        self._spent: set[tuple[str, Wish, Standard, Side]] = set()
        self._unfit: set[tuple[frozenset[str], Wish]] = set()
        self._passed_over: Counter[tuple[Wish, Standard]] = Counter()

    def usual_length(self) -> int:
        """Return the length nearest to 4 that has words to spare, or else the one with the most."""
        nearest = sorted(self.words.answers.lengths(), key=lambda n: (n < 3, abs(n - 4), -n))
        roomy = (length for length in nearest if self.pairs(length).largest >= _ROOMY)
        return next(roomy, 0) or max(nearest, key=lambda n: self.pairs(n).largest, default=4)

    def shuffled_fresh_first(self, words: Iterable[str]) -> Iterator[str]:
        """Yield the words in a random order, but those that are worn when their turn comes last."""
        later = []
        for word in self.chance.shuffled(words):
            if word in self.worn:
                later.append(word)
            else:
                yield word
        yield from later

    def puzzles_at(
        self,
        word: str,
        wish: Wish,
        standard: Standard,
        side: Side = "either",
        barred: Container[str] = (),
    ) -> Iterator[Puzzle]:
        """Yield the puzzles with `word` on the given side, and no `barred` word on the other."""
        if (word, wish, standard, side) in self._spent:
            return
        if self._passed_over[wish, standard] > _MOST_PASSED_OVER:
            return
        pairs, held_back = self.pairs(len(word)), False
        for other in self.shuffled_fresh_first(self._candidates(word, wish, standard)):
            pair = frozenset((word, other))
            if pair in self.taken or (pair, wish) in self._unfit:
                continue
            if other in barred:
                held_back = True
                continue
            for puzzle in self._suitable(word, other, wish, side):
                if self._reads_well(puzzle, standard):
                    self.taken.add(pair)
                    self.worn |= pair
                    pairs.work = self._passed_over[wish, standard] = 0
                    yield puzzle
                    break
        if not held_back:
            self._spent.add((word, wish, standard, side))

    def _candidates(self, word: str, wish: Wish, standard: Standard) -> list[str]:
        """Return the partners that cannot be ruled out without looking at a ladder."""
        pairs, moves = self.pairs(len(word)), wish.possible(standard.moves, len(word))
        partners = pairs.within(word, moves) if moves else {}
        pairs.spend(_SIFTING * len(partners))
        if partners and standard.appeal == PLEASING:
            partners = pairs.without_obscure_rungs(word, partners)
            self._passed_over[wish, standard] += not partners
        return [
            other
            for other, par in partners.items()
            if (standard.appeal == PLAIN or self.appeal(other) >= standard.appeal)
            and (
                not wish.difficulty
                or wish.difficulty in within_reach(par, sum(map(ne, word, other)), wish.unique)
            )
        ]

    def _suitable(self, word: str, other: str, wish: Wish, side: Side) -> Iterator[Puzzle]:
        """Yield the pair in each direction that meets the wish. Its difficulty depends on that."""
        pairs = self.pairs(len(word))
        board, forth, back = pairs.board_around(word), (word, other), (other, word)
        pairs.spend(_GRADING)
        ways = {"start": [forth], "end": [back], "either": [forth, back]}[side]
        if wish.unique and not _has_one_ladder(board.accepted, word, other):
            ways = []
        fits = False
        for start, end in self.chance.shuffled(ways):
            graded = grade(board, start, end)
            if wish.difficulty in (None, graded.difficulty):
                fits, ladder = True, board.solution(start, end)
                yield Puzzle(start, end, graded.moves, ladder, graded.difficulty, graded.score)
        if not fits and side == "either":
            self._unfit.add((frozenset(forth), wish))

    def _reads_well(self, puzzle: Puzzle, standard: Standard) -> bool:
        """Say whether no rung is awkward and, for the best standard, obscure or in a run of -S."""
        rungs = puzzle.solution[1:-1]
        if standard.appeal > PLAIN and any(is_awkward(self.words, word) for word in rungs):
            return False
        if standard.appeal < PLEASING:
            return True
        plurals = [word for word in rungs if word[-1] == "s" and self.appeal(word) == PLAIN]
        return len(plurals) < 2 and not any(map(self.is_obscure, rungs))
