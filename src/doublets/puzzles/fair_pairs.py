"""FairPairs: for any word, the answer words with which it makes a fair pair.

One search in each graph finds them all: they are the words that are equally far away in both.

>>> from doublets.puzzles.board import PuzzleWords
>>> pars = FairPairs(PuzzleWords().board(4)).pars("head")
>>> pars["heat"], pars["cold"], "tail" in pars
(1, 3, False)
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import compress
from operator import eq

from doublets.graph import numbered, rated_graph
from doublets.puzzles.board import Board


class FairPairs:
    """The fair pairs of one board. `reach` gives each linked answer word's component's size."""

    def __init__(self, board: Board) -> None:
        self.board = board
        answers, accepted = numbered(board.answers), numbered(board.accepted)
        components = map(answers.spelt, answers.components)
        self.reach = {word: len(words) for words in components for word in words}
        self._components = accepted.components
        self._home = {n: i for i, members in enumerate(self._components) for n in members}
        self._part: Callable[[int], Board] = cache(self._cut_to)
        self._places: Callable[[Board], list[int]] = cache(_places)
        self.pars: Callable[[str], Mapping[str, int]] = lru_cache(1)(self._pars)

    def board_around(self, word: str) -> Board:
        """Return a board cut down to the word's component, so that searches cost no more."""
        home = self._home.get(numbered(self.board.accepted).numbers.get(word, -1))
        if home is None or 2 * len(self._components[home]) > len(self.board.accepted):
            return self.board
        return self._part(home)

    def among(self, word: str, others: Iterable[str]) -> Mapping[str, int]:
        """Return the part of `pars` that has a few `others`. That takes no search of every word."""
        board = self.board
        moves = {other: board.everyday(word, other) for other in sorted(others)}
        return {other: n for other, n in moves.items() if n and n == board.par(word, other)}

    def _pars(self, word: str) -> Mapping[str, int]:
        """Return the par of each fair pair that a word makes, by its other word."""
        board = self.board_around(word)
        moves = par = numbered(board.answers).moves_from(word)
        if board.accepted is not board.answers:
            anywhere = numbered(board.accepted).moves_from(word)
            par = list(map(anywhere.__getitem__, self._places(board)))
        fair = compress(zip(board.answers.words, moves, strict=True), map(eq, moves, par))
        return {other: moves for other, moves in fair if moves > 0}

    def _cut_to(self, component: int) -> Board:
        answers, accepted = numbered(self.board.answers), numbered(self.board.accepted)
        near = accepted.spelt(self._components[component])
        inner = rated_graph(
            filter(answers.numbers.__contains__, near), answers.rule, answers.ratings
        )
        whole = len(inner) == len(near)
        return Board(inner, inner if whole else rated_graph(near, accepted.rule, accepted.ratings))


def _places(board: Board) -> list[int]:
    """Return each answer word's number among the accepted words."""
    return list(map(numbered(board.accepted).numbers.__getitem__, board.answers.words))
