"""PuzzleWords: the answer words that par is made of, paired with the words that players may use.

>>> board = PuzzleWords().board(4)
>>> board.par("cold", "warm"), board.is_fair("cold", "warm")
(4, True)
"""

import os
from collections.abc import Sequence
from functools import cached_property

from doublets.dictionary import BundledDictionary, Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.ladders.question import checked_words
from doublets.letters import fold
from doublets.puzzles.board import Board
from doublets.ratings import PLAINEST, Ratings

# What a word that is no answer adds to its rarity: more than any ladder of answers costs.
OUTSIDER = 10_000 * PLAINEST


class PuzzleWords:
    """`answers` is the bundled `common` tier unless given. `accepted` always holds the answers.

    Beside them it holds the list `accept`, a dictionary or a file. That defaults to the bundled
    `large` tier if the answers are English, and otherwise to nothing. `reason` says which and
    why. The answers' house changes apply to both lists.
    """

    def __init__(
        self,
        answers: Dictionary | None = None,
        accept: Dictionary | str | os.PathLike[str] | None = None,
    ) -> None:
        self.answers = answers = BundledDictionary("common", "us") if answers is None else answers
        self.accepted: Dictionary
        self._boards: dict[int, Board] = {}
        if accept is not None:
            from doublets.loading import load

            others = accept if isinstance(accept, Dictionary) else load(accept)
            self.accepted = _Union(answers, others)
            self.reason = f"Players may use {self.accepted.name}."
        elif answers.tier:
            self.accepted = self.english
            self.reason = f"Players may use {self.accepted.name}."
        elif answers.is_english:
            self.accepted = _Union(answers, self.english)
            self.reason = (
                f"Players may use {answers.name} and the bundled large tier, which has most of "
                "its words. --accept names another list."
            )
        else:
            self.accepted = answers
            self.reason = (
                f"Players may use only {answers.name}, since the bundled large tier does not have "
                "most of its words. --accept adds another list."
            )

    @cached_property
    def english(self) -> Dictionary:
        """The bundled `large` tier, with the house changes."""
        return BundledDictionary("large", self.answers.spelling or "us", self.answers.house)

    @property
    def lists(self) -> dict[str, Dictionary]:
        """Both lists, under the names that files and JSON give them."""
        return {"answers": self.answers, "accepted": self.accepted}

    def board(self, length: int) -> Board:
        """Return both graphs for words of one length."""
        if length not in self._boards:
            ratings, listed = self.answers.ratings, self.answers.words(length)
            featured = [word for word in listed if not ratings.label(word)]
            answers = accepted = WordGraph.rated(featured, (), ratings)
            if self.accepted.count(length) > len(featured):
                hinting = _AnswersFirst(frozenset(listed), ratings, self.accepted.ratings)
                accepted = WordGraph.rated(self.accepted.words(length), (), hinting)
            self._boards[length] = Board(answers, accepted)
        return self._boards[length]

    def pair(self, start: str, end: str) -> tuple[Board, str, str]:
        """Return the board for two words as a user typed them, and the words folded."""
        board = self.board(len(fold(start.strip())))
        start, end = checked_words(board.accepted, start, end)
        if start == end:
            raise InputError("A puzzle needs two different words.")
        return board, start, end

    def definition(self, word: str) -> str | None:
        """Return a short definition from either list, if there is one."""
        return self.answers.definition(word) or self.accepted.definition(word)


class _Union(Dictionary):
    """The answers and another list, less the words that the house has removed."""

    def __init__(self, answers: Dictionary, others: Dictionary) -> None:
        self.name = f"{answers.name} and {others.name}"
        self.house, self.notes = answers.house, others.notes
        rated = others.ratings
        self.ratings = Ratings(rated.familiarity, rated.scale, answers.house.sensitive)
        self._answers, self._others = answers, others
        self._words: dict[int, list[str]] = {}

    def lengths(self) -> list[int]:
        possible = sorted({*self._answers.lengths(), *self._others.lengths()})
        return [length for length in possible if self._of_length(length)]

    @property
    def is_english(self) -> bool:
        return self._answers.is_english

    def definition(self, word: str) -> str | None:
        return self._answers.definition(word) or self._others.definition(word)

    def _of_length(self, length: int) -> Sequence[str]:
        if length not in self._words:
            both = {*self._answers.words(length), *self._others.words(length)}
            self._words[length] = sorted(both - self.house.removed)
        return self._words[length]


class _AnswersFirst(Ratings):
    """Ratings under which any answer word is plainer than any other accepted word."""

    def __init__(self, answers: frozenset[str], inside: Ratings, outside: Ratings) -> None:
        super().__init__(outside.familiarity, outside.scale)
        self._answers, self._inside = answers, inside

    def label(self, word: str) -> str | None:
        return self._inside.label(word)

    def rarity(self, word: str) -> int:
        if word in self._answers:
            return self._inside.rarity(word)
        return OUTSIDER + super().rarity(word)

    def costs(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        return list(map(self.offence, words)), list(map(self.rarity, words))
