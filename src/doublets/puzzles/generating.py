"""Making fair puzzles to order. One seed gives the same puzzles everywhere.

>>> (puzzle,) = generate(start="cold", moves=5, seed=1)
>>> puzzle.start, puzzle.par, len(puzzle.solution)
('cold', 5, 6)
"""

import sys
from collections import deque
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.graph import folded
from doublets.ladders.question import checked_words
from doublets.letters import MAX_WORD_LENGTH, capitals, is_word
from doublets.puzzles.appeal import PLEASING
from doublets.puzzles.chance import new_seed
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.finder import USUAL_MOVES, Finder, Puzzle, Side, Wish
from doublets.puzzles.shortfall import (
    SPELLING_LIST,
    refuse_great_count,
    shortfall,
    why_none_at,
    why_unfit,
)
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed

MAX_THEME = 5_000  # words
_WORDS_IN_HAND = 250  # each costs two searches, and then gives puzzles for next to nothing


@dataclass(frozen=True)
class PuzzleSet:
    """Puzzles, the seed that makes them again, and why any theme word was `left_out`.

    `lesser` counts the puzzles for which pleasing endpoints had run out.
    """

    puzzles: tuple[Puzzle, ...]
    seed: str
    left_out: Mapping[str, str]
    lesser: int

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)


def generate(
    words: PuzzleWords | None = None,
    *,
    count: int | None = None,
    length: int | None = None,
    moves: int | range | None = None,
    difficulty: str | None = None,
    start: str | None = None,
    end: str | None = None,
    endpoints: Iterable[str] | None = None,
    unique: bool = False,
    seed: str | int | None = None,
    or_fewer: bool = False,
    usual_moves: range = USUAL_MOVES,
) -> PuzzleSet:
    """Return `count` fair puzzles with no pair twice, or raise an error that says what is possible.

    `count` defaults to one, or to one for each word of `endpoints` that has a puzzle. With
    `or_fewer`, any number but none will do. `length` defaults to that of the words given, or else
    to 4 where the list suits it. With no `moves`, puzzles have `usual_moves` while those last.
    """
    wish = replace(_wish(moves, difficulty, unique), usual=usual_moves)
    if count is not None and count < 1:
        raise InputError("The count of puzzles must be at least 1.")
    seed = new_seed() if seed is None else str(seed)
    finder = Finder(words or PuzzleWords(), seed)
    named = folded(word for word in (start, end) if word is not None)
    left_out: dict[str, str] = {}
    if endpoints is not None:
        if named:
            raise InputError("Give --endpoints, or --start and --end, but not both.")
        named = _theme(endpoints)
        anchors, stream = _themed(finder, wish, named, length, left_out)
        count = count or len(anchors)
    elif named:
        wish = replace(wish, usual=range(1, sys.maxsize)) if named[1:] else wish
        anchors, stream = named[:1], _fixed(finder, wish, named, start is not None, length)
    else:
        anchors = finder.pairs(finder.usual_length() if length is None else length).linked
        stream = _free(finder, wish, anchors)
    count = count or 1
    if not or_fewer:
        refuse_great_count(finder, wish, anchors, count)
    found: list[Puzzle] = []
    try:
        for puzzle in islice(stream, count):
            found.append(puzzle)
    except BudgetError:
        if not (or_fewer and found):
            raise BudgetError(shortfall(finder, wish, anchors, named, len(found), False)) from None
    if len(found) < (1 if or_fewer else count):
        raise UnsatisfiableError(shortfall(finder, wish, anchors, named, len(found), True))
    chosen = ({puzzle.start, puzzle.end}.difference(named) for puzzle in found)
    lesser = sum(any(finder.appeal(word) < PLEASING for word in ends) for ends in chosen)
    return PuzzleSet(tuple(found), seed, left_out, lesser)


def _wish(moves: int | range | None, difficulty: str | None, unique: bool) -> Wish:
    span = range(moves, moves + 1) if isinstance(moves, int) else moves
    if span is not None and not (span and span.start >= 1 and span.step == 1):
        raise InputError("The moves must be a number, or a rising range, from 1 up.")
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"The difficulty must be {listed(DIFFICULTIES, 'or')}.")
    return Wish(span, difficulty, unique)


def _theme(endpoints: Iterable[str]) -> list[str]:
    theme = sorted(set(folded(endpoints)) - {""})
    if not 0 < len(theme) <= MAX_THEME:
        raise InputError(f"A theme needs 1 to {MAX_THEME:,} words, and this has {len(theme):,}.")
    return theme


def _free(finder: Finder, wish: Wish, linked: Sequence[str]) -> Iterator[Puzzle]:
    """Yield puzzles standard by standard. A search that runs out may do better on other moves."""
    abandoned: dict[range, BudgetError] = {}
    for standard in wish.standards():
        if standard.moves in abandoned:
            continue
        words = finder.shuffled_fresh_first(linked)
        fit = (word for word in words if finder.appeal(word) >= standard.appeal)
        try:
            yield from _in_turn(finder.puzzles_at(word, wish, standard) for word in fit)
        except BudgetError as error:
            pairs = finder.pairs(len(linked[0]))
            if pairs.has_met(standard.moves):
                raise
            abandoned[standard.moves], pairs.work = error, 0
    for failure in abandoned.values():
        raise failure


def _fixed(
    finder: Finder, wish: Wish, named: list[str], has_start: bool, length: int | None
) -> Iterator[Puzzle]:
    word, *others = named
    if word in others:
        raise InputError("A puzzle needs two different words.")
    if length not in (None, len(word)):
        raise InputError(f"{capitals(word)} has {counted(len(word), 'letter')}, not {length}.")
    board = finder.words.board(len(word))
    for each in checked_words(board.accepted, *named):
        if not is_word(each):
            raise InputError(f"{capitals(each)} is not a plain word.")
        if why := why_unfit(finder.words, each, as_end=each != word or not has_start):
            raise UnsatisfiableError(f"There is no such puzzle: {capitals(each)} {why}.")
    barred = board.answers.numbers.keys() - others if others else ()
    return _best_first(finder, wish, word, "start" if has_start else "end", barred)


def _themed(
    finder: Finder, wish: Wish, theme: list[str], length: int | None, left_out: dict[str, str]
) -> tuple[list[str], Iterator[Puzzle]]:
    """Return the words that have puzzles, and those puzzles in turn. Note the other words."""
    finder.worn.update(theme)
    firsts: dict[str, Puzzle] = {}
    streams = []
    partners: set[str] = set()
    for word in finder.chance.shuffled(theme):
        if not is_word(word) or len(word) > MAX_WORD_LENGTH:
            left_out[word] = "is not a plain word"
        elif length not in (None, len(word)):
            left_out[word] = f"does not have {counted(length or 0, 'letter')}"
        elif why := why_unfit(finder.words, word, as_end=False):
            left_out[word] = why
        else:
            # Only the start of a ladder may be a word that is not an answer.
            side: Side = "either" if word in finder.words.answers else "start"
            stream = _best_first(finder, wish, word, side)
            finder.pairs(len(word)).work = 0
            varied = _with_new_partner(finder, wish, word, side, partners)
            if first := next(chain(varied, stream), None):
                firsts[word] = first
                if len(theme) <= SPELLING_LIST:
                    partners |= {first.start, first.end} - {word}
                streams.append(stream)
            elif why := why_none_at(finder, word):
                left_out[word] = why
    if not firsts:
        reasons = [f"{capitals(word)} {left_out[word]}" for word in sorted(left_out)]
        more = f"; and {len(reasons) - 40:,} more" if reasons[40:] else ""
        raise UnsatisfiableError(f"No theme word has a puzzle: {'; '.join(reasons[:40])}{more}.")
    return sorted(firsts), chain(firsts.values(), _in_turn(streams))


def _best_first(
    finder: Finder, wish: Wish, word: str, side: Side, barred: Container[str] = ()
) -> Iterator[Puzzle]:
    for standard in wish.standards():
        yield from finder.puzzles_at(word, wish, standard, side, barred)


def _with_new_partner(
    finder: Finder, wish: Wish, word: str, side: Side, partners: Container[str]
) -> Iterator[Puzzle]:
    """Rhymes such as LIGHT and NIGHT would share a partner, and so be all but the same puzzle."""
    for standard in wish.standards():
        if standard.moves.stop < sys.maxsize:  # variety is not worth a very long ladder
            yield from finder.puzzles_at(word, wish, standard, side, partners)


def _in_turn(streams: Iterable[Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """Take a puzzle from each stream in turn, opening a new stream whenever there is room."""
    unopened = iter(streams)
    in_hand: deque[Iterator[Puzzle]] = deque()
    while True:
        stream = next(unopened, None) if len(in_hand) < _WORDS_IN_HAND else None
        if stream is None and not in_hand:
            return
        stream = stream or in_hand.popleft()
        if puzzle := next(stream, None):
            in_hand.append(stream)
            yield puzzle
