"""Fair puzzles to order. One seed gives the same puzzles everywhere.

>>> puzzle = generate(start="cold", moves=5, seed=1)[0]
>>> puzzle.start, puzzle.par, len(puzzle.solution)
('cold', 5, 6)
"""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, tee
from typing import Any, overload

from doublets.arguments import checked_choice, checked_number
from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.graph import folded
from doublets.ladders.question import checked_words
from doublets.letters import Letters, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.chance import seed_text
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.quality import PLEASING
from doublets.puzzles.shortfall import left_out_notes, shortfall, why_none_at, why_unfit
from doublets.puzzles.supply import BUDGET, USUAL_MOVES, Puzzle, Supply, Wish, in_turn
from doublets.results import plain
from doublets.rules import rule_for

MAX_COUNT, MAX_THEME = 20_000, 5_000
_LOOK_AHEAD = 20  # puzzles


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
    unique: bool = False,
    allow: Iterable[str] = (),
    seed: str | int | None = None,
    budget: int = BUDGET,
    or_fewer: bool = False,
    or_lesser: bool = True,
    usual_moves: range = USUAL_MOVES,
) -> PuzzleSet:
    """Return `count` fair puzzles with no pair twice, or raise an error that says what is possible.

    `start` and `end` are each a word or several, and a word of `endpoints` may go at either end.
    `count` defaults to one for each such word, or else to one. With `or_fewer`, any number but
    none will do. With `or_lesser`, so will less pleasing words once the best have run out. `length`
    is that of both ends, and defaults to 4 where the list suits it. With no `moves`, puzzles have
    `usual_moves` while those last.
    """
    seed = seed_text(seed)
    supply = Supply(puzzle_words(words), seed, rule_for(allow), checked_number(budget, "budget"))
    if count is not None and checked_number(count, "count") > MAX_COUNT:
        raise InputError("too_many_puzzles", most=MAX_COUNT)
    wish = _wish(moves, difficulty, unique, usual_moves)
    if not or_lesser:
        wish = replace(wish, qualities=[PLEASING])
    if length is not None:
        wish = replace(wish, partners=set(supply.linked(checked_number(length, "length"))))
    letters = supply.words.letters
    starts, ends = _named(start, letters), _named(end, letters)
    left_out: dict[str, Reason] = {}
    if endpoints is not None:
        if starts or ends:
            raise InputError("theme_and_ends")
        named, wish = _theme(endpoints, letters), replace(wish, side="either")
        left_out = {w: why for w in named if (why := why_unfit(supply.words, w, length=length))}
        anchors = [word for word in named if word not in left_out]
    elif named := starts + ends:
        anchors, wish = starts or ends, _with_ends(supply, wish, starts, ends, length)
    else:
        anchors = supply.linked(length or supply.usual_length())
    found, proven = [], True
    try:
        stream = supply.puzzles(anchors, wish)
        if named:
            firsts, stream = _one_each(supply, wish, anchors, left_out)
            if endpoints is not None and not firsts:
                raise UnsatisfiableError("no_theme_puzzle", reasons=left_out_notes(left_out))
            count = count or firsts
        for puzzle in islice(stream, count or 1):
            found.append(puzzle)
    except BudgetError:
        proven = False
    if len(found) < (1 if or_fewer else count or 1):
        why = shortfall(supply, wish, anchors, named, len(found), proven)
        raise UnsatisfiableError(why) if proven else BudgetError(why)
    notes = (*left_out_notes(left_out), *_shortcomings(supply, found, named, endpoints is not None))
    return PuzzleSet(tuple(found), seed, dict(sorted(left_out.items())), notes, supply.words)


def _wish(moves: int | range | None, difficulty: str | None, unique: bool, usual: range) -> Wish:
    if moves is not None and not isinstance(moves, range):
        moves = range(checked_number(moves, "moves"), moves + 1)
    if moves is not None and not (moves and moves.start >= 1 and moves.step == 1):
        raise InputError("wrong_moves")
    if difficulty is not None:
        checked_choice(difficulty, "difficulty", DIFFICULTIES)
    return Wish(moves, difficulty, unique, usual)


def _named(words: str | Iterable[str] | None, letters: Letters) -> list[str]:
    given = () if words is None else [words] if isinstance(words, str) else words
    return list(dict.fromkeys(folded(given, letters)))


def _theme(endpoints: Iterable[str], letters: Letters) -> list[str]:
    theme = sorted(set(folded(endpoints, letters)) - {""})
    if not 0 < len(theme) <= MAX_THEME:
        raise InputError("theme_size", most=MAX_THEME, count=len(theme))
    return theme


def _with_ends(
    supply: Supply, wish: Wish, starts: list[str], ends: list[str], length: int | None
) -> Wish:
    """Return the wish for the ends that the user chose, having refused any that cannot be."""
    if starts and starts == ends[:1] == ends:
        raise InputError("same_ends")
    for word in starts + ends:
        if not is_word(word):
            raise InputError("not_a_plain_word", word=word)
        if length not in (None, len(word)):
            raise InputError("not_that_length", word=word, own=len(word), length=length)
    if len(starts) == len(ends) == 1:
        checked_words(supply.words.board(len(starts[0]), supply.rule).accepted, *starts, *ends)
    for word in starts + ends:
        if why := why_unfit(supply.words, word, as_end=word in ends):
            raise UnsatisfiableError("unfit_end", word=word, why=why)
    if starts and ends:
        return replace(wish, side="start", partners=ends, usual=range(1, sys.maxsize))
    return replace(wish, side="start" if starts else "end")


def _one_each(
    supply: Supply, wish: Wish, anchors: Sequence[str], left_out: dict[str, Reason]
) -> tuple[int, Iterator[Puzzle]]:
    """Return how many words have a puzzle of their own, and a stream that begins with those.

    Rhymes such as LIGHT and NIGHT would share a partner, and so be all but the same puzzle. So
    each word takes a new partner if one is near the front of its stream and is no long way off.
    """
    firsts: dict[frozenset[str], Puzzle] = {}
    streams, partners = [], set[str]()
    for word in supply.chance.shuffled(anchors):
        # Only the start of a ladder may be a word that is not an answer.
        own = wish if word in supply.words.answers else replace(wish, side="start")
        front, stream = tee(supply.puzzles([word], own))
        if (best := next(front, None)) is None:
            left_out[word] = why_none_at(supply, word)
            continue
        streams.append(stream)
        near = (p for p in chain([best], islice(front, _LOOK_AHEAD)) if p.pair not in firsts)
        fresh = (p for p in near if p.par < max(best.par + 1, wish.usual.stop))
        first = next((p for p in fresh if partners.isdisjoint(p.pair - {word})), None)
        partners = partners | first.pair if first else set()
        firsts.setdefault((first or best).pair, first or best)
    return len(firsts), _distinct(chain(firsts.values(), in_turn(streams)))


def _distinct(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        if puzzle.pair not in seen:
            seen.add(puzzle.pair)
            yield puzzle


def _shortcomings(
    supply: Supply, found: Sequence[Puzzle], named: Sequence[str], is_theme: bool
) -> Iterator[Reason]:
    answers, chosen = supply.words.answers, set(named)
    if not any(answers.ratings.labels):
        yield Reason("no_labels")
    is_english = answers.tiers and answers.is_english
    if is_theme and is_english and 2 * sum(word in answers for word in named) < len(named):
        yield Reason("rungs_are_english")
    ends = (puzzle.pair - chosen for puzzle in found)
    if lesser := sum(any(supply.quality.of_end(w) < PLEASING for w in each) for each in ends):
        yield Reason("lesser_ends", count=lesser)
