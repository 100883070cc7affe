"""The rules of the game. They know nothing of terminals or pages.

>>> game = Game(None, "cold", "warm")
>>> game.play("card").code
'too_many_changes'
>>> game.play("cord") is None, game.hint().position, game.hint().word
(True, 1, 'card')
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.search import solve
from doublets.ladders.shortest import fewest_moves
from doublets.messages.catalogue import catalogue
from doublets.puzzles.board import AnyWords, Board, puzzle_words
from doublets.results import Result, plain

Verdict = Literal["on_course", "everyday", "unlabelled", "lost", "dead_end", "still_dead_end"]


@dataclass(frozen=True)
class Refusal(Result):
    """Why a word cannot be played. The first `code` that applies is given, in this order:

    "game_over", "wrong_length", "no_change", "already_used", "too_many_changes" (or, where other
    moves are allowed, "not_a_move") and "not_a_word". `fields` fill in the catalogue's sentence.
    If accents were the reason, they also name two letters, as "accented" and "plain".
    """

    code: str
    fields: dict[str, Any] = field(default_factory=dict)

    @property
    def message(self) -> str:
        """The catalogue's sentence, in English."""
        codes = [f"refusal.{self.code}"]
        if "accented" in self.fields:
            codes.append("rule.accents")
        return " ".join(catalogue().say(code, **self.fields) for code in codes)


@dataclass(frozen=True)
class Hint(Result):
    """A step of help. The first gives a "position", from 0, and the second gives the "word" too.

    At a dead end, the `kind` is "undo". `move` is the kind of move to make. `caveat` is None, or:

    - "rare_needed": answer words cannot finish the game.
    - "rare_keeps_par": par can still be made, but only with a rare word, which the hint avoids.
    - "labelled_keeps_par": the same, but the word is blocked or sensitive.
    """

    kind: Literal["position", "word", "undo"]
    position: int | None = None
    word: str | None = None
    caveat: str | None = None
    move: str = "change"


@dataclass(frozen=True)
class ReviewedMove(Result):
    """The verdict on one move, from the word `before` to the word `after`.

    - `lost`: how many moves it wasted, or None if it led to a dead end. This counts every accepted
      word, so the losses of a game that is won add up to the moves over par.
    - `best`: the way on to show from `before`, or () if there was none.
    - `fewest`: the fewest moves from `before`. `best` avoids labelled words, so it may take more.
    - `rare`: the rare words among `after` and the rungs of `best`.
    - `verdict`: what to call the move. One that wasted moves is "lost", unless it was the best in
      "everyday" words, or was "unlabelled": only a labelled word was shorter.
    - `bettered`: whether `best` is shorter than any way on through `after`.
    - `missed`: the way on in answer words from `before`, if this move was on course but left only
      other words to stay so. It is () otherwise, and in a game that made par.
    """

    before: str
    after: str
    lost: int | None
    best: tuple[str, ...]
    fewest: int | None
    rare: tuple[str, ...]
    verdict: Verdict
    bettered: bool
    missed: tuple[str, ...]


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
        self._has_asked_here = False  # for a hint, since the last move or undo
        # Each hint given, as its kind, the word that it leads from and the word that it leads to.
        self._hints_given: frozenset[tuple[str, str, str]] = frozenset()

    @property
    def hints(self) -> int:
        """The steps of help given. One that is given again, after an undo, counts once."""
        return len(self._hints_given)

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
        any_way = way_on(self.board, self.ladder, self.end)
        if not any_way:
            return Hint("undo")
        everyday = everyday_way(self.board, self.ladder, self.end)
        caveat = self._caveat(everyday, any_way)
        here, onward = (everyday or any_way)[:2]
        move = self.board.rule.move(here, onward)
        assert move is not None
        if self._has_asked_here:
            hint = Hint("word", move.position, onward, caveat, move.kind)
        else:
            hint = Hint("position", move.position, None, caveat, move.kind)
        self._has_asked_here = True
        self._hints_given |= {(hint.kind, here, onward)}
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
        self._check_over()
        return [self._reviewed(rung) for rung in range(self.moves)]

    def to_dict(self) -> dict[str, Any]:
        """Return the game as plain data. The solution and review are None until it is over."""
        is_over = self.state != "playing"
        return {
            "start": self.start,
            "end": self.end,
            "par": self.par,
            "moves": self.moves,
            "hints": self.hints,
            "outcome": self.state if is_over else "unfinished",
            "ladder": list(self.ladder),
            "solution": list(self.solution()) if is_over else None,
            "review": plain(self.review()) if is_over else None,
        }

    def __repr__(self) -> str:
        pair = " to ".join(map(self.words.letters.capitals, (self.start, self.end)))
        return f"<{type(self).__name__}: {pair}, par {self.par}, {self.state}>"

    def _check_over(self) -> None:
        if self.state == "playing":
            raise InputError("route_is_hidden")

    def _way_from(self, rung: int) -> tuple[str, ...]:
        self._check_over()
        return way_on(self.board, self.ladder[: rung + 1], self.end)

    def _moves_left_from(self, rung: int) -> int | None:
        return moves_left(self.board, self.ladder[: rung + 1], self.end)

    def _stand_on(self, ladder: tuple[str, ...]) -> None:
        self.ladder = ladder
        self._has_asked_here = False

    def _caveat(self, everyday: tuple[str, ...], any_way: tuple[str, ...]) -> str | None:
        """Return the caveat of a hint, which follows the `everyday` way if there is one."""
        fewest = self._moves_left_from(self.moves)
        assert fewest is not None
        can_make_par = self.moves + fewest == self.par
        hinted_moves = len(everyday or any_way) - 1
        if can_make_par and hinted_moves > fewest:
            return "rare_keeps_par" if len(any_way) - 1 == fewest else "labelled_keeps_par"
        return None if everyday else "rare_needed"

    def _reviewed(self, rung: int) -> ReviewedMove:
        """Judge the move that was made from one rung."""
        before, after = self.ladder[rung], self.ladder[rung + 1]
        best = self._way_from(rung)
        left_before = self._moves_left_from(rung)
        left_after = self._moves_left_from(rung + 1)
        rare = tuple(sorted(word for word in {after, *best[1:]} if self.board.is_rare(word)))
        lost = None
        verdict: Verdict
        if left_before is None:
            verdict = "still_dead_end"
            bettered = False
        elif left_after is None:
            verdict = "dead_end"
            bettered = True
        else:
            lost = 1 + left_after - left_before
            bettered = len(best) - 1 < 1 + left_after
            verdict = self._verdict(rung, lost, bettered=bettered)
        missed = self._missed_way(rung) if verdict == "on_course" else ()
        return ReviewedMove(before, after, lost, best, left_before, rare, verdict, bettered, missed)

    def _missed_way(self, rung: int) -> tuple[str, ...]:
        """Return the everyday way from one rung, if it was a shortest and the move left none so."""
        made_par = self.state == "won" and self.moves == self.par
        if made_par or self._shortest_everyday_way(rung + 1):
            return ()
        return self._shortest_everyday_way(rung)

    def _shortest_everyday_way(self, rung: int) -> tuple[str, ...]:
        """Return the everyday way on from one rung; () if other words would be shorter."""
        way = everyday_way(self.board, self.ladder[: rung + 1], self.end)
        return way if len(way) - 1 == self._moves_left_from(rung) else ()

    def _verdict(self, rung: int, lost: int, *, bettered: bool) -> Verdict:
        """Return what to call a move that left a way on."""
        if lost == 0:
            return "on_course"
        if self._is_everyday_best(rung):
            return "everyday"
        return "lost" if bettered else "unlabelled"

    def _is_everyday_best(self, rung: int) -> bool:
        """Say whether the move from one rung began a shortest way on in answer words."""
        if self.ladder[rung + 1] in self.board.outsiders:
            return False
        before = everyday_way(self.board, self.ladder[: rung + 1], self.end)
        after = everyday_way(self.board, self.ladder[: rung + 2], self.end)
        return bool(after) and len(before) == len(after) + 1

    def _refusal(self, word: str) -> Refusal | None:
        here = self.ladder[-1]
        rule = self.board.rule
        capitals = self.words.letters.capitals
        fields: dict[str, Any] = {"word": capitals(word), "here": capitals(here)}
        if self.state != "playing":
            return Refusal("game_over")
        if len(word) != len(here) and not rule.resizes:
            return Refusal("wrong_length", {"count": len(here)})
        if word == here:
            return Refusal("no_change", fields)
        if word in self.ladder:
            return Refusal("already_used", fields)
        fields |= self._mistaken_accent(word)
        if not rule.move(here, word):
            if rule.allow:
                return Refusal("not_a_move", fields)
            return Refusal("too_many_changes", fields | {"count": rule.lower_bound(here, word)})
        if word not in self.board.accepted:
            return Refusal("not_a_word", fields)
        return None

    def _mistaken_accent(self, word: str) -> dict[str, str]:
        """Return two letters, if only accents part a word from the last one or a move from it."""
        here = self.ladder[-1]
        differences = [
            [(typed, own) for typed, own in zip(word, meant, strict=True) if typed != own]
            for meant in [*self.board.accepted.neighbours(here), here]
            if len(meant) == len(word) and _bare(meant) == _bare(word)
        ]
        fewest = min(differences, key=len, default=[])
        if not fewest:
            return {}
        capitals = self.words.letters.capitals
        return {"plain": capitals(min(fewest[0])), "accented": capitals(max(fewest[0]))}


def _bare(word: str) -> str:
    """Return a word with no accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))


def moves_left(board: Board, played: Sequence[str], end: str) -> int | None:
    """Return the fewest moves, in any accepted words not yet used, from the last word played."""
    return fewest_moves(board.accepted, played[-1], end, avoid=played[:-1])


def everyday_way(board: Board, played: Sequence[str], end: str) -> tuple[str, ...]:
    """Return the best way on whose rungs are all answer words; () if there is none."""
    *used, here = played
    outsiders = board.outsiders - {here, end}
    ladder = solve(board.accepted, here, end, avoid=[*used, *outsiders])
    return ladder.words if ladder else ()


def way_on(board: Board, played: Sequence[str], end: str) -> tuple[str, ...]:
    """Return the best ladder from the last word played that repeats no other; () if there is none.

    It is the shortest with no labelled word; failing that, with no veiled or blocked word;
    failing that, of any. Among equally short ones, answer words and familiar words come first.
    """
    *used, here = played
    labelled = board.labelled - {here, end}
    veiled = labelled & board.answers.ratings.veiled
    for unwanted in (labelled, veiled, ()):
        if ladder := solve(board.accepted, here, end, avoid=[*used, *unwanted]):
            return ladder.words
    return ()
