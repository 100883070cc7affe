"""Fair puzzles to order. One seed gives the same puzzles everywhere.

>>> puzzle = generate(start="cold", moves=5, seed=1)[0]
>>> puzzle.start, puzzle.par, len(puzzle.solution)
('cold', 5, 6)
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, overload

from doublets.arguments import (
    check_flags,
    checked,
    checked_choice,
    checked_number,
    optional_number,
)
from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.chance import seed_text
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.named import given_words, one_each, theme_words, with_ends
from doublets.puzzles.quality import GOOD
from doublets.puzzles.shortfall import left_out_notes, shortcomings, shortfall
from doublets.puzzles.supply import BUDGET, Puzzle, Supply
from doublets.puzzles.wish import USUAL_MOVES, Wish
from doublets.results import plain
from doublets.rules import rule_for

MAX_COUNT = 20_000


@dataclass(frozen=True)
class PuzzleSet(Sequence[Puzzle]):
    """Puzzles, the seed that makes them again, and why any theme word was `left_out`.

    It indexes and slices as `puzzles` does. `notes` say what the user should know of them.
    """

    puzzles: tuple[Puzzle, ...]
    seed: str
    left_out: Mapping[str, Reason]
    notes: tuple[Reason, ...]
    words: PuzzleWords = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the set as plain data: what `puzzle --json` prints."""
        made = {"seed": self.seed, "left_out": self.left_out, "puzzles": self.puzzles}
        return dict(plain(self.words.lists | made))

    @overload
    def __getitem__(self, place: int) -> Puzzle: ...
    @overload
    def __getitem__(self, place: slice) -> "PuzzleSet": ...
    def __getitem__(self, place: int | slice) -> "Puzzle | PuzzleSet":
        if isinstance(place, slice):
            return replace(self, puzzles=self.puzzles[place])
        return self.puzzles[place]

    def __len__(self) -> int:
        return len(self.puzzles)


def generate(
    words: AnyWords = None,
    *,
    count: int | None = None,
    length: int | None = None,
    moves: int | range | None = None,
    difficulty: str | None = None,
    start: str | Iterable[str] | None = None,
    end: str | Iterable[str] | None = None,
    endpoints: Iterable[str] | None = None,
    theme: Iterable[str] | None = None,
    related: bool = False,
    unique: bool = False,
    allow: Iterable[str] = (),
    seed: str | int | None = None,
    budget: int = BUDGET,
    or_fewer: bool = False,
    or_lesser: bool = True,
    usual_moves: range = USUAL_MOVES,
) -> PuzzleSet:
    """Return `count` fair puzzles with no pair twice, or raise an error that says what is possible.

    `start` and `end` are each a word or several. A word of `endpoints` may go at either end, and a
    `theme` has both ends where it can. `count` defaults to enough to use each such word, or else to
    one. With `or_fewer`, any number but none will do. With `or_lesser`, so will lesser puzzles once
    the good ones have run out. `related` puzzles are pairs from the bank, with their captions.

    `length` is that of both ends. If nothing else settles it, it is 4 where the list suits that.
    With no `moves`, puzzles have `usual_moves` while those last.
    """
    check_flags(related=related, unique=unique, or_fewer=or_fewer, or_lesser=or_lesser)
    seed, length = seed_text(seed), optional_number(length, "length")
    supply = Supply(puzzle_words(words), seed, rule_for(allow), checked_number(budget, "budget"))
    if (count := optional_number(count, "count")) and count > MAX_COUNT:
        raise InputError("too_many_puzzles", most=MAX_COUNT)
    wish = Wish(
        _moves(moves), difficulty, bool(unique), checked(usual_moves, range), related=related
    )
    if difficulty is not None:
        checked_choice(difficulty, "difficulty", DIFFICULTIES)
    if not or_lesser:
        wish = replace(wish, qualities=[GOOD])
    if length is not None:
        wish = replace(wish, partners=set(supply.linked(length)))
    letters = supply.words.letters
    starts, ends = given_words(start, letters), given_words(end, letters)
    left_out: dict[str, Reason] = {}
    listed = theme if endpoints is None else endpoints
    if (endpoints is not None) + (theme is not None) + bool(starts or ends) > 1:
        raise InputError("theme_and_ends")
    if listed is not None:
        named, left_out = theme_words(supply.words, listed, length)
        anchors = [word for word in named if word not in left_out]
        wish = replace(wish, named=frozenset(anchors), theme=theme is not None)
    elif named := starts + ends:
        anchors, wish = starts or ends, with_ends(supply, wish, starts, ends, length)
    else:
        anchors = supply.anchors(wish, length)
    found, proven = [], True
    try:
        stream = supply.puzzles(anchors, wish)
        if named:
            firsts, in_order = one_each(supply, wish, anchors, left_out)
            if listed is not None and not firsts:
                raise UnsatisfiableError("no_theme_puzzle", reasons=left_out_notes(left_out))
            stream, count = stream if wish.theme and count else in_order, count or firsts
        for puzzle in islice(stream, count or 1):
            found.append(puzzle)
    except BudgetError:
        proven = False
    if len(found) < (1 if or_fewer else count or 1):
        why = shortfall(supply, wish, anchors, named, len(found), proven)
        raise UnsatisfiableError(why) if proven else BudgetError(why)
    notes = (
        *left_out_notes(left_out),
        *_language_notes(supply.words, [] if listed is None else named),
        *shortcomings(supply, wish, found),
    )
    return PuzzleSet(tuple(found), seed, dict(sorted(left_out.items())), notes, supply.words)


def _moves(moves: int | range | None) -> range | None:
    if moves is not None and not isinstance(moves, range):
        moves = range(checked_number(moves, "moves"), moves + 1)
    if moves is not None and not (moves and moves.start >= 1 and moves.step == 1):
        raise InputError("wrong_moves")
    return moves


def _language_notes(words: PuzzleWords, theme: Sequence[str]) -> Iterator[Reason]:
    answers = words.answers
    yield from words.label_notes
    if answers.tiers and answers.is_english and 2 * sum(w in answers for w in theme) < len(theme):
        yield Reason("rungs_are_english")
