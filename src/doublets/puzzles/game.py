"""The rules of the game. They know nothing of terminals or pages.

>>> game = Game(PuzzleWords(), "cold", "warm")
>>> game.play("card").code
'too_many_changes'
>>> game.play("cord") is None, game.hint().position, game.hint().word
(True, 1, 'card')
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from doublets.errors import InputError, UnsatisfiableError
from doublets.ladders.solving import solve
from doublets.letters import capitals, fold
from doublets.puzzles.board import Board
from doublets.puzzles.words import PuzzleWords
from doublets.rules import changed_positions
from doublets.text import counted


@dataclass(frozen=True)
class Refusal:
    """Why a word cannot be played. The first `code` that applies is given, in this order:

    "game_over", "wrong_length", "no_change", "already_used", "too_many_changes", "not_a_word".
    """

    code: str
    message: str


@dataclass(frozen=True)
class Hint:
    """The position to change, from 0, and then the word too. "undo" means there is no way on."""

    kind: Literal["position", "word", "undo"]
    position: int | None = None
    word: str | None = None


@dataclass(frozen=True)
class ReviewedMove:
    """`best` is the way on that a hint would have taken from `before`; () if there was none.

    `lost` is how many moves longer the best finish became, or None if `after` has no way on.
    """

    before: str
    after: str
    lost: int | None
    best: tuple[str, ...]


class Game:
    """One game between any two words that have a ladder. Only the start need not be accepted.

    `ladder` holds the start and the words played. `hints` counts the steps of help given.
    """

    def __init__(self, words: PuzzleWords, start: str, end: str) -> None:
        self.board, self.start, self.end = words.pair(start, end)
        par = self.board.par(self.start, self.end)
        if par is None:
            from doublets.ladders.reasons import why_no_ladder

            why = why_no_ladder(words.accepted, self.board.accepted, self.start, self.end)
            raise UnsatisfiableError(f"There is no ladder to find. {why}")
        self.par = par
        self.ladder: tuple[str, ...] = (self.start,)
        self.state: Literal["playing", "won", "given_up"] = "playing"
        self.hints = 0
        self._hints_here = 0

    @property
    def moves(self) -> int:
        """The moves made and not undone."""
        return len(self.ladder) - 1

    def play(self, word: str) -> Refusal | None:
        """Make a move, or return why it cannot be made."""
        word = fold(word.strip())
        if refusal := self._refusal(word):
            return refusal
        self._stand_on((*self.ladder, word))
        if word == self.end:
            self.state = "won"
        return None

    def undo(self) -> bool:
        """Take back the last move, at no cost. Say whether there was one to take back."""
        if self.state != "playing" or not self.moves:
            return False
        self._stand_on(self.ladder[:-1])
        return True

    def hint(self) -> Hint:
        """Return the position to change or, if asked again from the same place, the word."""
        if self.state != "playing":
            raise InputError("The game is over.")
        way = way_on(self.board, self.ladder, self.end)
        if not way:
            return Hint("undo")
        if self._hints_here < 2:
            self._hints_here += 1
            self.hints += 1
        (position,) = changed_positions(*way[:2])
        return (
            Hint("position", position) if self._hints_here == 1 else Hint("word", position, way[1])
        )

    def give_up(self) -> None:
        """End the game, unless it is already won."""
        if self.state == "playing":
            self.state = "given_up"

    def solution(self) -> tuple[str, ...]:
        """Return the best way from the start. It is hidden until the game is over."""
        return self._way_from(0)

    def rest(self) -> tuple[str, ...]:
        """Return the best way on from where the player stopped; () if there is none."""
        return self._way_from(self.moves)

    def review(self) -> list[ReviewedMove]:
        """Judge each move of a game that is over."""
        ways = [self._way_from(move) for move in range(self.moves + 1)]
        return [
            # A sensitive shortcut gains on the way that hints take, and counts as no loss.
            ReviewedMove(before, after, max(0, 1 + len(then) - len(best)) if then else None, best)
            for before, after, best, then in zip(
                self.ladder, self.ladder[1:], ways, ways[1:], strict=False
            )
        ]

    def _way_from(self, move: int) -> tuple[str, ...]:
        if self.state == "playing":
            raise InputError("The route stays hidden until the game is over.")
        return way_on(self.board, self.ladder[: move + 1], self.end)

    def _stand_on(self, ladder: tuple[str, ...]) -> None:
        self.ladder, self._hints_here = ladder, 0

    def _refusal(self, word: str) -> Refusal | None:
        here, shown = self.ladder[-1], capitals(word)
        if self.state != "playing":
            return Refusal("game_over", "The game is over.")
        if len(word) != len(here):
            return Refusal("wrong_length", f"The word must have {counted(len(here), 'letter')}.")
        if word == here:
            return Refusal("no_change", f"You are already on {shown}. Change one letter.")
        if word in self.ladder:
            return Refusal("already_used", f"You have already used {shown}.")
        if (changes := len(changed_positions(here, word))) > 1:
            message = f"{shown} changes {changes} letters of {capitals(here)}. Change just one."
            return Refusal("too_many_changes", message)
        if word not in self.board.accepted:
            return Refusal("not_a_word", f"{shown} is not a word in this dictionary.")
        return None


def way_on(board: Board, played: Sequence[str], end: str) -> tuple[str, ...]:
    """Return the best ladder from the last word played that repeats no other; () if there is none.

    It is the shortest with no blocked or sensitive word; failing that, with no blocked word;
    failing that, of any. Among equally short ones, answer words and familiar words come first.
    """
    *used, here = played
    labelled = board.labelled - {here, end}
    blocked = {word for word in labelled if board.label(word) == "blocked"}
    for shunned in (labelled, blocked, ()):
        if ladder := solve(board.accepted, here, end, avoid=[*used, *shunned]):
            return ladder.words
    return ()
