"""The one search for puzzles: a stream of fair pairs, then filters, in one order of preference.

A `Wish` says what every puzzle must be, and its `standards` say which to prefer. The search takes
each standard in turn, and streams the fair pairs that meet it. The generator and the schedule both
draw on this stream, and neither changes it.

Work is counted in words visited, not in seconds, so a search gives up at the same place on every
machine. The last standard admits every puzzle and has the whole budget. Each of the others is only
a preference, so it gets a small share.
"""

import sys
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from doublets.errors import BudgetError
from doublets.ladders.shortest import count_ladders
from doublets.puzzles.board import Board, PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import grade, moves_allowed, within_reach
from doublets.puzzles.fair_pairs import FairPairs
from doublets.puzzles.quality import BASE, PLAIN, PLEASING, Quality
from doublets.results import Result
from doublets.rules import CHANGE, Rule

USUAL_MOVES = range(4, 9)
BUDGET = 150_000_000  # words visited since the last puzzle was found
_PREFERENCE_SHARE = 30
_SIFTING, _SOLVING, _GRADING = 30, 1_000, 5_000  # what each costs for one pair, in words visited
_HAND = 250  # words: each costs two searches, and then gives puzzles for next to nothing
_ROOMY = 20  # words in a component


@dataclass(frozen=True)
class Puzzle(Result):
    """A fair pair under the rules in `allow`. `solution` is its best ladder, with both ends."""

    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    difficulty: str
    score: int
    allow: tuple[str, ...] = ()

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset((self.start, self.end))


class Standard(NamedTuple):
    """The moves and difficulty that a puzzle may have, and the least quality of its words."""

    moves: range
    difficulty: str | None
    quality: int


@dataclass(frozen=True)
class Wish:
    """What is asked of each puzzle. `unique` means one shortest ladder in accepted words.

    With no `moves`, the `usual` number comes first. With no `difficulty`, those `preferred` do.
    `side` is where the words that the search is given go, and None if the user did not choose
    them. The other end is one of `partners`, if any are given.
    """

    moves: range | None = None
    difficulty: str | None = None
    unique: bool = False
    usual: range = USUAL_MOVES
    preferred: Sequence[str] = ()
    side: Literal["start", "end", "either"] | None = None
    partners: Container[str] | None = None
    qualities: Sequence[int] = (PLEASING, BASE, PLAIN)

    def standards(self) -> list[Standard]:
        """Return the order of preference. Quality gives way first, and moves last."""
        short, any_length = range(2, self.usual.start), range(min(2, self.usual.start), sys.maxsize)
        spans = [self.moves] if self.moves else filter(None, (self.usual, short, any_length))
        return [
            Standard(span, difficulty, quality)
            for span in spans
            for difficulty in (*self.preferred, self.difficulty)
            for quality in self.qualities
        ]


class Budget:
    """The work that may be done with nothing to show for it."""

    def __init__(self, limit: int) -> None:
        self.limit = self.left = limit

    def allows(self, work: int) -> bool:
        """Count some work that is about to be done, and say whether it may be."""
        self.left -= work
        return self.left >= 0


class Supply:
    """The puzzles of two lists under one rule, in an order that depends on the seed alone."""

    def __init__(
        self, words: PuzzleWords, seed: str, rule: Rule = CHANGE, budget: int = BUDGET
    ) -> None:
        self.words, self.rule, self.budget = words, rule, budget
        self.chance, self.quality = Chance(seed), Quality(words)
        self._pairs_on: Callable[[Board], FairPairs] = cache(FairPairs)

    def pairs(self, length: int) -> FairPairs:
        """Return the fair pairs of the words of one length."""
        return self._pairs_on(self.words.board(length, self.rule))

    def linked(self, length: int) -> list[str]:
        """Return the answer words of one length that have a link, in order."""
        return sorted(word for word in self.pairs(length).reach if len(word) == length)

    def usual_length(self) -> int:
        """Return the length nearest to 4 that has words to spare, or else the one with the most."""

        def room(length: int) -> int:
            return max(map(self.pairs(length).reach.__getitem__, self.linked(length)), default=0)

        nearest = sorted(self.words.answers.lengths(), key=lambda n: (n < 3, abs(n - 4), -n))
        roomy = (length for length in nearest if room(length) >= _ROOMY)
        return next(roomy, 0) or max(nearest, key=room, default=4)

    def puzzles(self, anchors: Sequence[str], wish: Wish) -> Iterator[Puzzle]:
        """Yield, best first, every puzzle that meets the wish and has one of `anchors` at an end.

        No pair comes twice. BudgetError at the end means that there may be more.
        """
        seen: set[frozenset[str]] = set()
        *preferences, last = wish.standards()
        for standard in (*preferences, last):
            budget = Budget(self.budget // (1 if standard is last else _PREFERENCE_SHARE))
            streams = (
                self._puzzles_at(word, wish, standard, budget, seen)
                for word in self.chance.shuffled(anchors)
                if wish.side or self.quality.of_end(word) >= standard.quality
            )
            yield from _fresh_first(in_turn(streams), min(_HAND, len(anchors)))
        if budget.left < 0:
            raise BudgetError("puzzle_search_ran_out")

    def _puzzles_at(
        self, word: str, wish: Wish, standard: Standard, budget: Budget, seen: set[frozenset[str]]
    ) -> Iterator[Puzzle]:
        """Yield one word's puzzles that meet a standard. The cheapest filters come first."""
        board = self.pairs(len(word)).board_around(word)
        for other in self._partners(word, wish, standard, budget):
            if frozenset((word, other)) in seen or not budget.allows(_SOLVING):
                continue
            ways = {"start": [(word, other)], "end": [(other, word)]}.get(wish.side or "")
            for start, end in ways or self.chance.shuffled([(word, other), (other, word)]):
                if puzzle := self._puzzle(board, start, end, wish, standard, budget):
                    seen.add(puzzle.pair)
                    budget.left = budget.limit
                    yield puzzle
                    break

    def _partners(self, word: str, wish: Wish, standard: Standard, budget: Budget) -> Iterator[str]:
        """Yield the fair partners that cannot be ruled out without looking at a ladder."""
        pairs, (moves, difficulty, quality) = self.pairs(len(word)), standard
        allowed = moves_allowed(difficulty, None if self.rule.resizes else len(word), wish.unique)
        moves = range(max(moves.start, allowed.start), min(moves.stop, allowed.stop))
        if not moves or pairs.reach.get(word, sys.maxsize) <= moves.start:
            return
        board = pairs.board_around(word)
        if not budget.allows(len(board.answers) + len(board.accepted)):
            return
        pars = [(other, par) for other, par in pairs.pars(word).items() if par in moves]
        for other, par in self.chance.shuffled(pars):
            if not budget.allows(_SIFTING):
                return
            if wish.partners is not None and other not in wish.partners:
                continue
            if self.quality.of_end(other) >= quality and (
                not difficulty
                or difficulty in within_reach(par, self.rule.lower_bound(word, other), wish.unique)
            ):
                yield other

    def _puzzle(
        self, board: Board, start: str, end: str, wish: Wish, standard: Standard, budget: Budget
    ) -> Puzzle | None:
        solution = board.solution(start, end)
        if self.quality.of_solution(solution) < standard.quality or not budget.allows(_GRADING):
            return None
        if wish.unique and count_ladders(board.accepted, start, end) > 1:
            return None
        graded = grade(board, start, end)
        if standard.difficulty not in (None, graded.difficulty):
            return None
        return Puzzle(
            start, end, graded.moves, solution, graded.difficulty, graded.score, self.rule.allow
        )


def in_turn(streams: Iterable[Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """Take a puzzle from each stream in turn, opening a new stream whenever there is room."""
    unopened = iter(streams)
    in_hand: deque[Iterator[Puzzle]] = deque()
    while True:
        stream = next(unopened, None) if len(in_hand) < _HAND else None
        if stream is None and not in_hand:
            return
        stream = stream or in_hand.popleft()
        if puzzle := next(stream, None):
            in_hand.append(stream)
            yield puzzle


def _fresh_first(puzzles: Iterable[Puzzle], most_held: int) -> Iterator[Puzzle]:
    """Hold back the puzzles that share an end with an earlier one, until there are too many."""
    used: set[str] = set()
    held: list[Puzzle] = []
    for puzzle in puzzles:
        if used.isdisjoint(puzzle.pair):
            used |= puzzle.pair
            yield puzzle
            continue
        held.append(puzzle)
        if len(held) >= most_held:
            yield from held
            used, held = set(), []
    yield from held
