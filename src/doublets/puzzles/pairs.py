"""FairPairs: for any word, the answer words with which it makes a fair pair.

One search in each graph finds them all: they are the words that are equally far away in both.
Work is counted in words visited, not in seconds, so a search gives up at the same place everywhere.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial

from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.kernels import kernels
from doublets.puzzles.board import Board

PATIENCE = 60_000_000  # words visited since the last puzzle was found
_WORDS_KEPT = 8_000_000


class FairPairs:
    """The fair pairs of one board. `linked` holds the answer words that have a link, in order."""

    def __init__(self, board: Board, is_obscure: Callable[[str], bool]) -> None:
        self.board = board
        self._known = cache(partial(_known_answers, is_obscure))
        self.work = 0
        components = [board.answers.spelt(c) for c in kernels.components(board.answers.groups)]
        # No fair pair with this word has more moves. Each search lowers the figure.
        self._ceiling = {word: len(words) - 1 for words in components for word in words}
        self.linked = sorted(self._ceiling)
        self._components = kernels.components(board.accepted.groups)
        self._component_of = {n: i for i, members in enumerate(self._components) for n in members}
        self._parts: dict[int, Board] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self.largest = len(components[0]) if components else 1
        self.partners = lru_cache(_WORDS_KEPT // self.largest + 1)(self._partners)

    def spend(self, work: int) -> None:
        """Count some work, and raise BudgetError if there has been too much with no result."""
        self.work += work
        if self.work > PATIENCE:
            raise BudgetError("The search ran out.")

    def board_around(self, word: str) -> Board:
        """Return a board cut down to the word's component, so that searches cost no more."""
        accepted, answers = self.board.accepted, self.board.answers
        index = self._component_of.get(accepted.numbers.get(word, -1))
        if index is None or 2 * len(self._components[index]) > len(accepted):
            return self.board
        if index not in self._parts:
            near = accepted.spelt(self._components[index])
            featured = [other for other in near if other in answers.numbers]
            inner = WordGraph.rated(featured, (), answers.ratings)
            outer = WordGraph.rated(near, (), accepted.ratings) if near[len(featured) :] else inner
            self._parts[index] = Board(inner, outer)
        return self._parts[index]

    def within(self, word: str, moves: range) -> dict[str, int]:
        """Return each partner whose par is in `moves`, with that par."""
        if word in self.board.answers.numbers and self._ceiling.get(word, 0) < moves.start:
            return {}
        if word in self._counts and not any(par in moves for par in self._counts[word]):
            return {}
        partners = self.partners(word)
        if max(partners, default=0) < moves.start and word in self._ceiling:
            self._lower_ceilings(word)
        return {other: par for par in sorted(partners) if par in moves for other in partners[par]}

    def without_obscure_rungs(self, word: str, partners: dict[str, int]) -> dict[str, int]:
        """Return those of a word's partners whose par can be made with no obscure word."""
        board = self.board_around(word)
        known = self._known(board)
        if known is board.answers:
            return partners
        self.spend(len(known))
        moves = dict(zip(known.words, known.moves_from(word), strict=True))
        return {other: par for other, par in partners.items() if moves.get(other) == par}

    def has_met(self, moves: range) -> bool:
        """Say whether any search so far has found a fair pair whose par is in `moves`."""
        return any(par in moves for counts in self._counts.values() for par in counts)

    def census(self, words: Iterable[str], work: int) -> tuple[Counter[int], bool]:
        """Return how many partners of each par the words have, and whether `work` covered all."""
        total: Counter[int] = Counter()
        self.work = PATIENCE - work
        try:
            for word in words:
                if word not in self._counts:
                    self.partners(word)
                total.update(self._counts[word])
        except BudgetError:
            return total, False
        return total, True

    def _partners(self, word: str) -> Mapping[int, Sequence[str]]:
        """Return the word's partners by their par, each list in order."""
        board = self.board_around(word)
        found: defaultdict[int, list[str]] = defaultdict(list)
        for other, moves, par in self._reached(board, word):
            if moves == par:
                found[par].append(other)
        self._counts[word] = {par: len(others) for par, others in found.items()}
        return dict(found)

    def _lower_ceilings(self, word: str) -> None:
        """Two words are no farther apart than the way between them through this one."""
        reached = self._reached(self.board_around(word), word)
        farthest = max(par for _, _, par in reached)
        for other, _, par in reached:
            if par + farthest < self._ceiling[other]:
                self._ceiling[other] = par + farthest

    def _reached(self, board: Board, word: str) -> list[tuple[str, int, int]]:
        """Return the other words that answers lead to, with the moves in each graph."""
        self.spend(len(board.accepted) + len(board.answers))
        inner = board.answers.moves_from(word)
        others = zip(board.answers.words, inner, strict=True)
        if board.accepted is board.answers:
            return [(other, moves, moves) for other, moves in others if moves > 0]
        outer, numbers = board.accepted.moves_from(word), board.accepted.numbers
        return [(other, moves, outer[numbers[other]]) for other, moves in others if moves > 0]


def _known_answers(is_obscure: Callable[[str], bool], board: Board) -> WordGraph:
    answers = board.answers
    known = [word for word in answers.words if not is_obscure(word)]
    return answers if len(known) == len(answers) else WordGraph.rated(known, (), answers.ratings)
