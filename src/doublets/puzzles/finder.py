"""Finder: draws fair puzzles around a given word, and never the same pair twice.

The generator and the scheduler share it. Each tries a wish's standards in turn, from pleasing
words and a usual number of moves down to any fair pair.
"""

import sys
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal, NamedTuple

from doublets.ladders.shortest import count_ladders
from doublets.puzzles.appeal import BASE, PLAIN, PLEASING, appeal, is_awkward
from doublets.puzzles.board import Board
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import DIFFICULTIES, difficulty_of, grade, score
from doublets.puzzles.pairs import FairPairs
from doublets.puzzles.words import PuzzleWords
from doublets.rules import changed_positions

USUAL_MOVES = range(4, 9)
_SIFTING, _GRADING = 40, 1_000  # what they cost for one pair, in words visited
_ROOMY = 20  # words in a component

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

    def may_suit(self, moves: int, detour: int) -> bool:
        """Say whether the difficulty is within reach, before any ladder is looked at."""
        if self.difficulty is None:
            return True
        least, most = score(moves, detour, sys.maxsize, 0), score(moves, detour, 1, moves)
        low, high = (DIFFICULTIES.index(difficulty_of(points)) for points in (least, most))
        return self.difficulty in DIFFICULTIES[low : high + 1]


class Finder:
    """`taken` holds the pairs never to draw. Words in `worn` are partners only as a last resort."""

    def __init__(self, words: PuzzleWords, seed: str) -> None:
        self.words, self.chance = words, Chance(seed)
        self.taken: set[frozenset[str]] = set()
        self.worn: set[str] = set()
        self.pairs: Callable[[int], FairPairs] = cache(lambda n: FairPairs(words.board(n)))
        self.appeal: Callable[[str], int] = cache(partial(appeal, words))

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
        pairs = self.pairs(len(word))
        partners = pairs.within(word, standard.moves)
        pairs.spend(len(partners))
        for other in self.shuffled_fresh_first(partners):
            pair, par = frozenset((word, other)), partners[other]
            pairs.spend(_SIFTING)
            if other in barred or pair in self.taken or self.appeal(other) < standard.appeal:
                continue
            if not wish.may_suit(par, par - len(changed_positions(word, other))):
                continue
            turned = side == "end" or (side == "either" and self.chance.below(2) == 1)
            pairs.spend(_GRADING)
            start, end = (other, word) if turned else (word, other)
            puzzle = _puzzle(pairs.board_around(word), start, end, wish)
            if puzzle and self._reads_well(puzzle, standard):
                self.taken.add(pair)
                self.worn |= pair
                pairs.work = 0
                yield puzzle

    def _reads_well(self, puzzle: Puzzle, standard: Standard) -> bool:
        """Say whether the rungs are up to the standard: none awkward, and at best no run of -S."""
        rungs = puzzle.solution[1:-1]
        if standard.appeal > PLAIN and any(is_awkward(self.words, word) for word in rungs):
            return False
        plurals = [word for word in rungs if word[-1] == "s" and self.appeal(word) == PLAIN]
        return standard.appeal < PLEASING or len(plurals) < 2


def _puzzle(board: Board, start: str, end: str, wish: Wish) -> Puzzle | None:
    if wish.unique and count_ladders(board.accepted, start, end) > 1:
        return None
    graded = grade(board, start, end)
    if wish.difficulty not in (None, graded.difficulty):
        return None
    solution = board.solution(start, end)
    return Puzzle(start, end, graded.moves, solution, graded.difficulty, graded.score)
