"""FairPairs: for any word, the answer words with which it makes a fair pair.

One search in each graph finds them all: they are the words that are equally far away in both.

>>> from doublets.puzzles.board import PuzzleWords
>>> pars = FairPairs(PuzzleWords().board(4)).pars("head")
>>> pars["heat"], pars["cold"], "tail" in pars
(1, 3, False)
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from doublets.graph import numbered, rated_graph
from doublets.kernels import kernels
from doublets.puzzles.board import Board
from doublets.puzzles.difficulty import Grade, grade

# A search comes back to the same words and pairs at each standard, so this many are remembered.
_PARS_KEPT = 1_000_000
_GRADES_KEPT = 20_000


class FairPairs:
    """The fair pairs of one board.

    `component_size` maps each answer word that has a link to the size of its component.
    `pars(word)` maps each word with which `word` makes a fair pair to the par of that pair.
    `grade` is the function of that name, with a memory.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        answers = numbered(board.answers)
        self.component_size = {
            word: len(component)
            for component in answers.components
            for word in answers.spelt(component)
        }
        # The components of the accepted words, and the place among them of each word's number.
        self._components = numbered(board.accepted).components
        self._component_of = {
            number: place for place, members in enumerate(self._components) for number in members
        }
        # These caches belong to the object, so that they are freed with it.
        self._component_board: Callable[[int], Board] = cache(self._make_component_board)
        self._answers_of: Callable[[Board], kernels.Subgraph] = cache(_answers_of)
        words_kept = 1 + _PARS_KEPT // max(self.component_size.values(), default=1)
        self.pars: Callable[[str], Mapping[str, int]] = lru_cache(words_kept)(self._find_pars)
        self.grade: Callable[[Board, str, str], Grade] = lru_cache(_GRADES_KEPT)(grade)

    def board_around(self, word: str) -> Board:
        """Return a board with only the word's component, on which searches are quicker.

        Return the whole board if the word is in no component, or in one with most of the words.
        """
        number = numbered(self.board.accepted).numbers.get(word)
        if number not in self._component_of:
            return self.board
        place = self._component_of[number]
        if 2 * len(self._components[place]) > len(self.board.accepted):
            return self.board
        return self._component_board(place)

    def pars_among(self, word: str, others: Iterable[str]) -> Mapping[str, int]:
        """Return `pars(word)` for only a few `others`, which is quicker than searching for all."""
        pars = {}
        for other in sorted(others):
            moves = self.board.everyday(word, other)
            if moves and moves == self.board.par(word, other):
                pars[other] = moves
        return pars

    def _find_pars(self, word: str) -> Mapping[str, int]:
        board = self.board_around(word)
        in_answers = numbered(board.answers).start_of(word)
        in_accepted = numbered(board.accepted).start_of(word)
        return self._answers_of(board).equally_far(in_answers, in_accepted)

    def _make_component_board(self, place: int) -> Board:
        answers = numbered(self.board.answers)
        accepted = numbered(self.board.accepted)
        accepted_words = accepted.spelt(self._components[place])
        answer_words = [word for word in accepted_words if word in answers.numbers]
        answer_graph = rated_graph(answer_words, answers.rule, answers.ratings)
        if len(answer_words) == len(accepted_words):
            return Board(answer_graph, answer_graph)
        return Board(answer_graph, rated_graph(accepted_words, accepted.rule, accepted.ratings))


def _answers_of(board: Board) -> kernels.Subgraph:
    """Return the graph of a board's answer words, as a part of that of its accepted words."""
    answers = numbered(board.answers)
    accepted = numbered(board.accepted)
    numbers = accepted.numbers_of(answers.words)
    return kernels.Subgraph(answers.groups, answers.words, accepted.groups, numbers)
