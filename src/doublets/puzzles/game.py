"""The rules of the game. They know nothing of terminals or pages.

>>> game = Game(None, "cold", "warm")
>>> game.play("card").code
'too_many_changes'
>>> game.play("cord") is None, game.hint().position, game.hint().word
(True, 1, 'card')
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.search import solve
from doublets.ladders.shortest import fewest_moves
from doublets.messages.catalogue import catalogue
from doublets.puzzles.board import AnyWords, Board, puzzle_words
from doublets.results import Result, plain


@dataclass(frozen=True)
class Refusal(Result):
    """Why a word cannot be played. The first `code` that applies is given, in this order:

    "game_over", "wrong_length", "no_change", "already_used", "too_many_changes" (or, where other
    moves are allowed, "not_a_move") and "not_a_word". `fields` fill in the catalogue's sentence.
    """

    code: str
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def message(self) -> str:
        """The catalogue's sentence, in English."""
        return catalogue().say(f"refusal.{self.code}", **self.fields)


@dataclass(frozen=True)
class Hint(Result):
    """The kind of `move` and its position, from 0, and then the word. "undo" is for a dead end.

    `caveat` is "rare_needed" if answer words cannot finish the game. It is "rare_keeps_par" or
    "labelled_keeps_par" if par can still be made, but only by a word that the hint does without.
    """

    kind: Literal["position", "word", "undo"]
    position: int | None = None
    word: str | None = None
    caveat: str | None = None
    move: str = "change"


@dataclass(frozen=True)
class ReviewedMove(Result):
    """`lost` is how many moves longer the shortest finish became; None if `after` has no way on.

    Losses count every accepted word, so in a game that is won they add up to the moves over par.
    `best` is the way on to show from `before`, or () if there was none. It keeps clear of labelled
    words, so it may be longer than the `fewest` moves. `rare` holds the words of `best`, and
    `after` too, that are not answer words.
    """

    before: str
    after: str
    lost: int | None
    best: tuple[str, ...]
    fewest: int | None
    rare: tuple[str, ...]


class Game:
    """One game between any two words that have a ladder. Only the start need not be accepted.

    `ladder` holds the start and the words played.
    """

    def __init__(self, words: AnyWords, start: str, end: str, *, allow: Iterable[str] = ()) -> None:
        self.words = puzzle_words(words)
        self.board, self.start, self.end = self.words.pair(start, end, allow)
        par = self.board.par(self.start, self.end)
        if par is None:
            why = why_no_ladder(self.words.accepted, self.board.accepted, self.start, self.end)
            raise UnsatisfiableError("no_ladder", why=why)
        self.par = par
        self.ladder: tuple[str, ...] = (self.start,)
        self.state: Literal["playing", "won", "given_up"] = "playing"
        self._asked_here = 0
        self._help = frozenset[tuple[str, str, str]]()  # (a hint's kind, from where, to where)

    @property
    def hints(self) -> int:
        """The steps of help given. One that is given again, after an undo, counts once."""
        return len(self._help)

    @property
    def moves(self) -> int:
        """The moves made and not undone."""
        return len(self.ladder) - 1

    def play(self, word: str) -> Refusal | None:
        """Make a move, or return why it cannot be made."""
        word = folded_word(word, self.words.letters)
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
            raise InputError("game_is_over")
        kindest = way_on(self.board, self.ladder, self.end)
        if not kindest:
            return Hint("undo")
        everyday = everyday_way(self.board, self.ladder, self.end)
        here, onward, *_ = way = everyday or kindest
        caveat = None if everyday else "rare_needed"
        fewest = moves_left(self.board, self.ladder, self.end)
        if fewest == self.par - self.moves and len(way) - 1 > fewest:
            caveat = "rare_keeps_par" if len(kindest) - 1 == fewest else "labelled_keeps_par"
        move = self.board.rule.move(here, onward)
        assert move is not None
        self._asked_here += 1
        if self._asked_here == 1:
            hint = Hint("position", move.position, None, caveat, move.kind)
        else:
            hint = Hint("word", move.position, onward, caveat, move.kind)
        self._help |= {(hint.kind, here, onward)}
        return hint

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
        left = [moves_left(self.board, self.ladder[: n + 1], self.end) for n in range(len(ways))]
        reviewed = []
        for move, (before, after) in enumerate(pairwise(self.ladder)):
            fewest, then = left[move : move + 2]
            lost = None if fewest is None or then is None else 1 + then - fewest
            rare = sorted(filter(self.board.is_rare, {after, *ways[move][1:]}))
            reviewed.append(ReviewedMove(before, after, lost, ways[move], fewest, tuple(rare)))
        return reviewed

    def to_dict(self) -> dict[str, Any]:
        """Return the game as plain data. The solution and review are None until it is over."""
        over = self.state != "playing"
        facts = {name: getattr(self, name) for name in ("start", "end", "par", "moves", "hints")}
        return facts | {
            "outcome": self.state if over else "unfinished",
            "ladder": list(self.ladder),
            "solution": list(self.solution()) if over else None,
            "review": plain(self.review()) if over else None,
        }

    def __repr__(self) -> str:
        pair = " to ".join(map(self.words.letters.capitals, (self.start, self.end)))
        return f"<{type(self).__name__}: {pair}, par {self.par}, {self.state}>"

    def _way_from(self, move: int) -> tuple[str, ...]:
        if self.state == "playing":
            raise InputError("route_is_hidden")
        return way_on(self.board, self.ladder[: move + 1], self.end)

    def _stand_on(self, ladder: tuple[str, ...]) -> None:
        self.ladder, self._asked_here = ladder, 0

    def _refusal(self, word: str) -> Refusal | None:
        here, rule, capitals = self.ladder[-1], self.board.rule, self.words.letters.capitals
        words: dict[str, Any] = {"word": capitals(word), "here": capitals(here)}
        if self.state != "playing":
            return Refusal("game_over")
        if len(word) != len(here) and not rule.resizes:
            return Refusal("wrong_length", {"count": len(here)})
        if word in self.ladder:
            return Refusal("no_change" if word == here else "already_used", words)
        if not rule.move(here, word):
            if rule.allow:
                return Refusal("not_a_move", words)
            return Refusal("too_many_changes", words | {"count": rule.lower_bound(here, word)})
        return None if word in self.board.accepted else Refusal("not_a_word", words)


def moves_left(board: Board, played: Sequence[str], end: str) -> int | None:
    """Return the fewest moves, in any accepted words not yet used, from the last word played."""
    return fewest_moves(board.accepted, played[-1], end, avoid=played[:-1])


def everyday_way(board: Board, played: Sequence[str], end: str) -> tuple[str, ...]:
    """Return the best way on whose rungs are all answer words; () if there is none."""
    *used, here = played
    ladder = solve(board.accepted, here, end, avoid=[*used, *board.outsiders - {here, end}])
    return ladder.words if ladder else ()


def way_on(board: Board, played: Sequence[str], end: str) -> tuple[str, ...]:
    """Return the best ladder from the last word played that repeats no other; () if there is none.

    It is the shortest with no labelled word; failing that, with no veiled or blocked word;
    failing that, of any. Among equally short ones, answer words and familiar words come first.
    """
    *used, here = played
    labelled = board.labelled - {here, end}
    for shunned in (labelled, labelled & board.answers.ratings.veiled, ()):
        if ladder := solve(board.accepted, here, end, avoid=[*used, *shunned]):
            return ladder.words
    return ()
