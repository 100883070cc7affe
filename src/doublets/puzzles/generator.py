"""Fair puzzles to order. One seed gives the same puzzles everywhere.

>>> puzzle = generate(start="cold", moves=5, seed=1)[0]
>>> puzzle.start, puzzle.par, len(puzzle.solution)
('cold', 5, 6)
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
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

MAX_COUNT = 20_000  # the most puzzles that are made at a time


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

    def to_dict(self, *, solutions: bool = True) -> dict[str, Any]:
        """Return the set as plain data: what `puzzle --json` prints."""
        puzzles = [puzzle.to_dict() for puzzle in self.puzzles]
        if not solutions:
            for puzzle in puzzles:
                del puzzle["solution"]
        return {
            **plain(self.words.lists),
            "seed": self.seed,
            "left_out": plain(self.left_out),
            "puzzles": puzzles,
        }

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

    - `start`, `end`: a word, or several, to put at that end.
    - `endpoints`: words to put at either end.
    - `theme`: words to put at both ends where possible, and otherwise at one.
    - `count`: by default, enough to use each of those words, or one if none is given.
    - `length`: that of both ends. If nothing else settles it, it is 4 where the list suits that.
    - `moves`: the par, or a range of it. By default, puzzles have `usual_moves` while those last.
    - `related`: take pairs from the bank, with their captions.
    - `unique`: each puzzle has only one shortest ladder in accepted words.
    - `or_fewer`: return fewer than `count` if need be, so long as there is one.
    - `or_lesser`: go on to lesser puzzles once the good ones have run out.
    """
    check_flags(related=related, unique=unique, or_fewer=or_fewer, or_lesser=or_lesser)
    seed = seed_text(seed)
    length = optional_number(length, "length")
    supply = Supply(puzzle_words(words), seed, rule_for(allow), checked_number(budget, "budget"))
    count = optional_number(count, "count")
    if count is not None and count > MAX_COUNT:
        raise InputError("too_many_puzzles", most=MAX_COUNT)
    wish = Wish(
        moves=_checked_moves(moves),
        difficulty=difficulty,
        unique=bool(unique),
        usual=checked(usual_moves, range),
        related=related,
    )
    if difficulty is not None:
        checked_choice(difficulty, "difficulty", DIFFICULTIES)
    starts = given_words(start, supply.words.letters)
    ends = given_words(end, supply.words.letters)
    ways_of_naming = [endpoints is not None, theme is not None, bool(starts or ends)]
    if ways_of_naming.count(True) > 1:
        raise InputError("theme_and_ends")

    if not or_lesser:
        wish = replace(wish, qualities=[GOOD])
    if length is not None:
        wish = replace(wish, partners=set(supply.linked(length)))
    if theme is not None:
        search = _search_from_list(supply, replace(wish, theme=True), theme, length)
    elif endpoints is not None:
        search = _search_from_list(supply, wish, endpoints, length)
    elif starts or ends:
        wish = with_ends(supply, wish, starts, ends, length)
        search = _PuzzleSearch(supply, wish, anchors=starts or ends, named=starts + ends)
    else:
        search = _PuzzleSearch(supply, wish, anchors=supply.anchors(wish, length))

    found = search.find(count, or_fewer=or_fewer)
    left_out = dict(sorted(search.left_out.items()))
    return PuzzleSet(tuple(found), seed, left_out, search.notes(found), supply.words)


def _checked_moves(moves: int | range | None) -> range | None:
    """Return the argument `moves` as a range, unless it is None."""
    if moves is None:
        return None
    if not isinstance(moves, range):
        par = checked_number(moves, "moves")
        return range(par, par + 1)
    if not moves or moves.start < 1 or moves.step != 1:
        raise InputError("wrong_moves")
    return moves


@dataclass
class _PuzzleSearch:
    """The search for one set of puzzles, each of which has one of the `anchors` at an end.

    `named` holds every word that the user gave, and `left_out` says why any has no puzzle.
    `is_from_list` is true if they came as a theme or as endpoints.
    """

    supply: Supply
    wish: Wish
    anchors: Sequence[str]
    named: Sequence[str] = ()
    left_out: dict[str, Reason] = field(default_factory=dict)
    is_from_list: bool = False

    def find(self, count: int | None, *, or_fewer: bool) -> list[Puzzle]:
        """Return the puzzles, or raise an error that says why there are too few."""
        found: list[Puzzle] = []
        ran_out = False
        try:
            stream, wanted = self._stream(count)
            for puzzle in stream:
                found.append(puzzle)
                if len(found) == wanted:
                    return found
        except BudgetError:
            ran_out = True
        if found and or_fewer:
            return found
        why = shortfall(
            self.supply, self.wish, self.anchors, self.named, len(found), ran_out=ran_out
        )
        if ran_out:
            raise BudgetError(why)
        raise UnsatisfiableError(why)

    def notes(self, found: Sequence[Puzzle]) -> tuple[Reason, ...]:
        """Return what the user should know of the puzzles that were found."""
        return (
            *left_out_notes(self.left_out),
            *_language_notes(self.supply.words, self.named if self.is_from_list else []),
            *shortcomings(self.supply, self.wish, found),
        )

    def _stream(self, count: int | None) -> tuple[Iterator[Puzzle], int]:
        """Return the puzzles in the order in which to take them, and how many to take."""
        if not self.named:
            return self.supply.puzzles(self.anchors, self.wish), count or 1
        each = one_each(self.supply, self.wish, self.anchors)
        self.left_out |= each.left_out
        if self.is_from_list and each.needed == 0:
            raise UnsatisfiableError("no_theme_puzzle", reasons=left_out_notes(self.left_out))
        if self.wish.theme and count:
            # With a count, having both ends on the theme matters more than using every word.
            return self.supply.puzzles(self.anchors, self.wish), count
        return each.puzzles, count or each.needed or 1


def _search_from_list(
    supply: Supply, wish: Wish, listed: Iterable[str], length: int | None
) -> _PuzzleSearch:
    """Return the search around the words of a theme, or of a list of endpoints."""
    named, left_out = theme_words(supply.words, listed, length)
    anchors = [word for word in named if word not in left_out]
    wish = replace(wish, named=frozenset(anchors))
    return _PuzzleSearch(supply, wish, anchors, named, left_out, is_from_list=True)


def _language_notes(words: PuzzleWords, theme: Sequence[str]) -> Iterator[Reason]:
    """Warn if no word is labelled for offence, or if most of a theme seems not to be English."""
    answers = words.answers
    yield from words.label_notes
    is_bundled_english = answers.spelling is not None
    listed = [word for word in theme if word in answers]
    if is_bundled_english and len(listed) < len(theme) / 2:
        yield Reason("rungs_are_english")
