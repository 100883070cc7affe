"""The one search for puzzles: a stream of fair pairs, filtered, in one order of preference.

The search starts from words called anchors, and pairs each with its fair partners. A `Wish` says
what every puzzle must be, and its `standards` say which to prefer. The search takes each standard
in turn, and yields the pairs that meet it. The generator and the schedule both use this stream.

Work is counted in words visited, not in seconds, so a search gives up at the same place on every
machine. The last standard admits every puzzle and has the whole budget. Each of the others is only
a preference, so it gets a small share.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from doublets.errors import BudgetError, InputError
from doublets.ladders.shortest import count_ladders
from doublets.puzzles.board import Board, PuzzleWords
from doublets.puzzles.chance import Chance
from doublets.puzzles.difficulty import moves_allowed, possible_difficulties
from doublets.puzzles.fair_pairs import FairPairs
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import related_pairs
from doublets.puzzles.wish import Standard, Wish
from doublets.results import Result
from doublets.rules import CHANGE, Rule

BUDGET = 150_000_000  # the words that a search may visit without finding a puzzle
_PREFERENCE_SHARE = 30  # a standard that is only a preference gets the budget divided by this

# What each stage of testing one pair is charged, in words visited.
_SIFTING_COST = 30
_SOLVING_COST = 1_000
_GRADING_COST = 5_000

# The most anchors that take turns to give puzzles. Starting on an anchor costs two searches of
# the graph, and its later puzzles cost little, so a limit keeps a large request quick.
_MOST_OPEN_ANCHORS = 250

# A length has enough words for puzzles if it has a component of this size.
_ENOUGH_WORDS = 20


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
    """The work that a search may do before it finds its next puzzle."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._left = limit
        self.is_spent = False

    def spend(self, work: int) -> None:
        """Count some work that is about to be done. If `is_spent` is then true, do not do it."""
        self._left -= work
        self.is_spent = self._left < 0

    def spend_on_search(self, board: Board) -> None:
        """Count one search of each of a board's graphs."""
        self.spend(len(board.answers) + len(board.accepted))

    def refill(self) -> None:
        """Restore the whole budget."""
        self._left = self._limit
        self.is_spent = False


class Supply:
    """The puzzles of two lists under one rule, in an order that depends on the seed alone."""

    def __init__(
        self, words: PuzzleWords, seed: str, rule: Rule = CHANGE, budget: int = BUDGET
    ) -> None:
        self.words = words
        self.rule = rule
        self.budget = budget
        self._seed = seed
        self.chance = Chance(seed)
        self.quality = words.quality
        self._pairs_on: Callable[[Board], FairPairs] = cache(FairPairs)

    def afresh(self, budget: int) -> "Supply":
        """Return a supply that starts again from the seed, but keeps the fair pairs worked out."""
        supply = Supply(self.words, self._seed, self.rule, budget)
        supply._pairs_on = self._pairs_on
        return supply

    def pairs(self, length: int) -> FairPairs:
        """Return the fair pairs of the words of one length."""
        return self._pairs_on(self.words.board(length, self.rule))

    def linked(self, length: int) -> list[str]:
        """Return the answer words of one length that have a link, in order."""
        return sorted(word for word in self.pairs(length).component_size if len(word) == length)

    def usual_length(self) -> int:
        """Return the length nearest to 4 with enough linked words, or else that with the most."""

        def preference(length: int) -> tuple[bool, int, int]:
            # Words of one or two letters come last. Of two lengths as near, the longer is first.
            return length < 3, abs(length - 4), -length

        answers = self.words.answers
        lengths = sorted(answers.shelves.lengths, key=preference)
        for length in lengths:
            if self._largest_component(length) >= _ENOUGH_WORDS:
                return length
        with_words = [length for length in lengths if answers.count(length) > 0]
        return max(with_words, key=self._largest_component, default=4)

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
        words = [word for word in self.relatives if length is None or len(word) == length]
        return sorted(word for word in words if word in self.pairs(len(word)).component_size)

    def quality_of(self, puzzle: Puzzle, wish: Wish) -> int:
        """Return the quality of a puzzle's worst part."""
        return min(
            self.quality.of_solution(puzzle.solution),
            self.quality_of_end(puzzle.start, wish),
            self.quality_of_end(puzzle.end, wish),
        )

    def quality_of_end(self, word: str, wish: Wish) -> int:
        """Return a word's quality as an end. One that the user or the bank chose is always good."""
        if wish.related or word in wish.named:
            return GOOD
        return self.quality.of_end(word)

    def puzzles(self, anchors: Sequence[str], wish: Wish) -> Iterator[Puzzle]:
        """Yield, best first, every puzzle that meets the wish and has one of `anchors` at an end.

        No pair comes twice. BudgetError at the end means that there may be more.
        """
        seen: set[frozenset[str]] = set()
        *preferences, loosest = wish.standards()
        for standard in preferences:
            share = Budget(self.budget // _PREFERENCE_SHARE)
            yield from _Round(self, wish, standard, share, seen).puzzles(anchors)
        budget = Budget(self.budget)
        yield from _Round(self, wish, loosest, budget, seen).puzzles(anchors)
        if budget.is_spent:
            raise BudgetError("puzzle_search_ran_out")

    def _largest_component(self, length: int) -> int:
        """Return the size of the largest component that has an answer word of this length."""
        sizes = self.pairs(length).component_size
        return max((sizes[word] for word in self.linked(length)), default=0)


@dataclass
class _Round:
    """The search for the puzzles that meet one standard. The cheapest tests of a pair come first.

    `seen` holds the pairs already given, in this round or an earlier one.
    """

    supply: Supply
    wish: Wish
    standard: Standard
    budget: Budget
    seen: set[frozenset[str]]

    def puzzles(self, anchors: Sequence[str]) -> Iterator[Puzzle]:
        """Yield the puzzles, taking the anchors by turns, in a random order."""
        streams = (
            self._puzzles_at(anchor)
            for anchor in self.supply.chance.shuffled(anchors)
            if self.supply.quality_of_end(anchor, self.wish) >= self.standard.quality
        )
        return _new_ends_first(in_turn(streams), most_held=min(_MOST_OPEN_ANCHORS, len(anchors)))

    def _puzzles_at(self, anchor: str) -> Iterator[Puzzle]:
        """Yield the puzzles that have one anchor at an end."""
        board = self.supply.pairs(len(anchor)).board_around(anchor)
        for partner in self._likely_partners(anchor):
            if frozenset((anchor, partner)) in self.seen:
                continue
            self.budget.spend(_SOLVING_COST)
            if self.budget.is_spent:
                continue
            for start, end in self._directions(anchor, partner):
                puzzle = self._puzzle(board, start, end)
                if puzzle is not None:
                    self.seen.add(puzzle.pair)
                    self.budget.refill()
                    yield puzzle
                    break

    def _directions(self, anchor: str, partner: str) -> Iterable[tuple[str, str]]:
        """Return the ways round, as (start, end), in which to try a pair."""
        if self.wish.side == "start":
            return [(anchor, partner)]
        if self.wish.side == "end":
            return [(partner, anchor)]
        return self.supply.chance.shuffled([(anchor, partner), (partner, anchor)])

    def _likely_partners(self, anchor: str) -> Iterator[str]:
        """Yield the fair partners that cannot be ruled out without looking at a ladder."""
        for partner, par in self.supply.chance.shuffled(self._fair_partners(anchor)):
            self.budget.spend(_SIFTING_COST)
            if self.budget.is_spent:
                return
            if self.supply.quality_of_end(partner, self.wish) < self.standard.quality:
                continue
            if self._could_have_difficulty(anchor, partner, par):
                yield partner

    def _fair_partners(self, anchor: str) -> list[tuple[str, int]]:
        """Return each allowed word that makes a fair pair of the right par, with that par."""
        pairs = self.supply.pairs(len(anchor))
        moves = self._possible_moves(anchor)
        if not moves:
            return []
        # A ladder has one more word than it has moves. A start that is not listed has no size.
        size = pairs.component_size.get(anchor)
        if size is not None and size <= moves.start:
            return []
        self.budget.spend_on_search(pairs.board_around(anchor))
        if self.budget.is_spent:
            return []

        if self.wish.related:
            pars = pairs.pars_among(anchor, self.supply.relatives.get(anchor, ()))
        else:
            pars = pairs.pars(anchor)
        fewest, most = moves.start, moves.stop - 1
        found = [(word, par) for word, par in pars.items() if fewest <= par <= most]
        if self.wish.partners is not None:
            found = [(word, par) for word, par in found if word in self.wish.partners]
        if self.standard.on_theme:
            found = [(word, par) for word, par in found if word in self.wish.named]
        return found

    def _possible_moves(self, anchor: str) -> range:
        """Return those of the standard's moves that its difficulty does not rule out."""
        length = None if self.supply.rule.resizes else len(anchor)
        allowed = moves_allowed(self.standard.difficulty, length, self.wish.unique)
        wanted = self.standard.moves
        return range(max(wanted.start, allowed.start), min(wanted.stop, allowed.stop))

    def _could_have_difficulty(self, anchor: str, partner: str, par: int) -> bool:
        if self.standard.difficulty is None:
            return True
        lower_bound = self.supply.rule.lower_bound(anchor, partner)
        return self.standard.difficulty in possible_difficulties(par, lower_bound, self.wish.unique)

    def _puzzle(self, board: Board, start: str, end: str) -> Puzzle | None:
        """Return a fair pair as a puzzle, or None if this way round it fails the standard."""
        caption = None
        if self.wish.related:
            related = related_pairs(self.supply.words).get((start, end))
            if related is None:
                return None
            caption = related.caption
        # Only the start of a ladder may be a word that is not an answer.
        if end not in board.answers:
            return None
        solution = board.solution(start, end)
        if self.supply.quality.of_solution(solution) < self.standard.quality:
            return None

        self.budget.spend(_GRADING_COST)
        if self.budget.is_spent:
            return None
        if self.wish.unique and count_ladders(board.accepted, start, end) > 1:
            return None
        graded = self.supply.pairs(len(start)).grade(board, start, end)
        if self.standard.difficulty and graded.difficulty != self.standard.difficulty:
            return None
        return Puzzle(
            start=start,
            end=end,
            par=graded.moves,
            solution=solution,
            difficulty=graded.difficulty,
            score=graded.score,
            allow=self.supply.rule.allow,
            caption=caption,
        )


def in_turn(streams: Iterable[Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """Take a puzzle from each stream in turn, opening a new stream whenever there is room."""
    unopened = iter(streams)
    waiting: deque[Iterator[Puzzle]] = deque()  # the open streams, in the order of their turns
    while True:
        stream = None
        if len(waiting) < _MOST_OPEN_ANCHORS:
            stream = next(unopened, None)
        if stream is None:
            if not waiting:
                return
            stream = waiting.popleft()
        puzzle = next(stream, None)
        if puzzle is not None:
            waiting.append(stream)
            yield puzzle


def _new_ends_first(puzzles: Iterable[Puzzle], most_held: int) -> Iterator[Puzzle]:
    """Hold back each puzzle that shares an end with an earlier one.

    Once `most_held` puzzles are held back, yield them all and start afresh.
    """
    used_ends: set[str] = set()
    held: list[Puzzle] = []
    for puzzle in puzzles:
        if used_ends.isdisjoint(puzzle.pair):
            used_ends |= puzzle.pair
            yield puzzle
            continue
        held.append(puzzle)
        if len(held) >= most_held:
            yield from held
            held.clear()
            used_ends.clear()
    yield from held
