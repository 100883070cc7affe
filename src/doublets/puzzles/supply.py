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
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from doublets.errors import BudgetError, InputError
from doublets.ladders.shortest import count_ladders
from doublets.puzzles.board import Board, PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import grade, moves_allowed, within_reach
from doublets.puzzles.fair_pairs import FairPairs
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import related_pairs
from doublets.puzzles.wish import Standard, Wish
from doublets.results import Result
from doublets.rules import CHANGE, Rule

BUDGET = 150_000_000  # words visited since the last puzzle was found
_PREFERENCE_SHARE = 30
_SIFTING, _SOLVING, _GRADING = 30, 1_000, 5_000  # what each costs for one pair, in words visited
_HAND = 250  # words: each costs two searches, and then gives puzzles for next to nothing
_ROOMY = 20  # words in a component


@dataclass(frozen=True)
class Puzzle(Result):
    """A fair pair under the rules in `allow`. `solution` is its best ladder, with both ends.

    Only a related pair has a `caption`.
    """

    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    difficulty: str
    score: int
    allow: tuple[str, ...] = ()
    caption: str | None = None

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset((self.start, self.end))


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
        self.chance, self.quality = Chance(seed), words.quality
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

        answers = self.words.answers
        nearest = sorted(answers.shelves.lengths, key=lambda n: (n < 3, abs(n - 4), -n))
        roomy = (length for length in nearest if room(length) >= _ROOMY)
        return next(roomy, 0) or max(filter(answers.count, nearest), key=room, default=4)

    @cached_property
    def relatives(self) -> Mapping[str, Iterable[str]]:
        """The words that the bank pairs with each word, in either direction."""
        found: dict[str, set[str]] = {}
        for start, end in related_pairs(self.words):
            found.setdefault(start, set()).add(end)
            found.setdefault(end, set()).add(start)
        if not found:
            raise InputError("no_related_pairs")
        return found

    def anchors(self, wish: Wish, length: int | None) -> list[str]:
        """Return the words to search around when the user has named none."""
        if not wish.related:
            return self.linked(length or self.usual_length())
        words = (word for word in self.relatives if length in (None, len(word)))
        return sorted(word for word in words if word in self.pairs(len(word)).reach)

    def quality_of(self, puzzle: Puzzle, wish: Wish) -> int:
        """Return the quality of a puzzle's worst part."""
        ends = (self._of_end(word, wish) for word in puzzle.pair)
        return min(self.quality.of_solution(puzzle.solution), *ends)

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
                if self._of_end(word, wish) >= standard.quality
            )
            yield from _fresh_first(in_turn(streams), min(_HAND, len(anchors)))
        if budget.left < 0:
            raise BudgetError("puzzle_search_ran_out")

    def _of_end(self, word: str, wish: Wish) -> int:
        """An end that the user or the bank has chosen needs no judging."""
        return GOOD if wish.related or word in wish.named else self.quality.of_end(word)

    def _puzzles_at(
        self, word: str, wish: Wish, standard: Standard, budget: Budget, seen: set[frozenset[str]]
    ) -> Iterator[Puzzle]:
        """Yield one word's puzzles that meet a standard. The cheapest filters come first."""
        board = self.pairs(len(word)).board_around(word)
        for other in self._partners(word, wish, standard, budget):
            if frozenset((word, other)) in seen or not budget.allows(_SOLVING):
                continue
            ways = {"start": [(word, other)], "end": [(other, word)]}.get(wish.side)
            for start, end in ways or self.chance.shuffled([(word, other), (other, word)]):
                if puzzle := self._puzzle(board, start, end, wish, standard, budget):
                    seen.add(puzzle.pair)
                    budget.left = budget.limit
                    yield puzzle
                    break

    def _partners(self, word: str, wish: Wish, standard: Standard, budget: Budget) -> Iterator[str]:
        """Yield the fair partners that cannot be ruled out without looking at a ladder."""
        pairs, (moves, difficulty, quality, on_theme) = self.pairs(len(word)), standard
        allowed = moves_allowed(difficulty, None if self.rule.resizes else len(word), wish.unique)
        moves = range(max(moves.start, allowed.start), min(moves.stop, allowed.stop))
        if not moves or pairs.reach.get(word, sys.maxsize) <= moves.start:
            return
        board = pairs.board_around(word)
        if not budget.allows(len(board.answers) + len(board.accepted)):
            return
        fair = pairs.among(word, self.relatives.get(word, ())) if wish.related else pairs.pars(word)
        pars = [(other, par) for other, par in fair.items() if par in moves]
        for allowed_ends in (wish.partners, wish.named if on_theme else None):
            if allowed_ends is not None:
                pars = [(other, par) for other, par in pars if other in allowed_ends]
        for other, par in self.chance.shuffled(pars):
            if not budget.allows(_SIFTING):
                return
            if self._of_end(other, wish) >= quality and (
                not difficulty
                or difficulty in within_reach(par, self.rule.lower_bound(word, other), wish.unique)
            ):
                yield other

    def _puzzle(
        self, board: Board, start: str, end: str, wish: Wish, standard: Standard, budget: Budget
    ) -> Puzzle | None:
        related = related_pairs(self.words).get((start, end)) if wish.related else None
        # Only the start of a ladder may be a word that is not an answer.
        if (wish.related and not related) or end not in board.answers:
            return None
        solution = board.solution(start, end)
        if self.quality.of_solution(solution) < standard.quality or not budget.allows(_GRADING):
            return None
        if wish.unique and count_ladders(board.accepted, start, end) > 1:
            return None
        graded = grade(board, start, end)
        if standard.difficulty not in (None, graded.difficulty):
            return None
        facts = graded.moves, solution, graded.difficulty, graded.score, self.rule.allow
        return Puzzle(start, end, *facts, related.caption if related else None)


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
