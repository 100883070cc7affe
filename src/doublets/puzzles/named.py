"""The words that a user names for a puzzle's ends: which can serve, and a puzzle for each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, tee
from typing import NamedTuple

from doublets.arguments import wrong_argument
from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import folded
from doublets.ladders.question import checked_words
from doublets.letters import Letters, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.quality import GOOD, GRIM
from doublets.puzzles.shortfall import why_none_at, why_unfit
from doublets.puzzles.supply import Puzzle, Supply, in_turn
from doublets.puzzles.wish import ANY_MOVES, Wish

MAX_THEME = 5_000  # the most words in a theme
_LOOK_AHEAD = 20  # how many of a word's further puzzles are tried, in search of a new partner


def theme_words(
    words: PuzzleWords, given: Iterable[str], length: int | None
) -> tuple[list[str], dict[str, Reason]]:
    """Return a theme's words, folded and sorted, and a reason for each that no puzzle can have."""
    theme = sorted(set(folded(given, words.letters)) - {""})
    if not 0 < len(theme) <= MAX_THEME:
        raise InputError("theme_size", most=MAX_THEME, count=len(theme))
    left_out = {}
    for word in theme:
        if why := why_unfit(words, word, length=length):
            left_out[word] = why
    return theme, left_out


def given_words(words: str | Iterable[str] | None, letters: Letters) -> list[str]:
    """Return one word or several, folded and without repeats."""
    if words is None:
        return []
    given = folded([words] if isinstance(words, str) else words, letters)
    if not given:
        raise wrong_argument("None or at least one word as a start or an end", words)
    return list(dict.fromkeys(given))


def with_ends(
    supply: Supply, wish: Wish, starts: list[str], ends: list[str], length: int | None
) -> Wish:
    """Return the wish, narrowed to the starts and ends that the user chose."""
    _check_ends(supply, starts, ends, length)
    wish = replace(wish, named=frozenset(starts + ends))
    if not starts:
        return replace(wish, side="end")
    if not ends:
        return replace(wish, side="start")
    # A user who names the very pair gets it even if it needs a grim word, unless it must be good.
    is_one_pair = len(starts) == 1 and len(ends) == 1
    if is_one_pair and wish.qualities != [GOOD]:
        wish = replace(wish, qualities=[*wish.qualities, GRIM])
    return replace(wish, side="start", partners=ends, usual=ANY_MOVES)


def _check_ends(supply: Supply, starts: list[str], ends: list[str], length: int | None) -> None:
    """Refuse any start or end that no puzzle can have."""
    is_one_pair = len(starts) == 1 and len(ends) == 1
    if is_one_pair and starts[0] == ends[0]:
        raise InputError("same_ends", word=starts[0])
    for word in starts + ends:
        if not is_word(word):
            raise InputError("not_a_plain_word", word=word)
        if length is not None and len(word) != length:
            raise InputError("not_that_length", word=word, own=len(word), length=length)
    if is_one_pair:
        board = supply.words.board(len(starts[0]), supply.rule)
        checked_words(board.accepted, starts[0], ends[0])
    for word in starts + ends:
        if why := why_unfit(supply.words, word, as_end=word in ends):
            raise UnsatisfiableError("unfit_end", word=word, why=why)


class OneEach(NamedTuple):
    """A stream of `puzzles`, whose first `needed` are enough to use every named word that can be.

    `left_out` says why each other word has no puzzle.
    """

    puzzles: Iterator[Puzzle]
    needed: int
    left_out: dict[str, Reason]


def one_each(supply: Supply, wish: Wish, anchors: Sequence[str]) -> OneEach:
    """Find a puzzle for each named word. On a theme, one puzzle serves both of its ends.

    Rhymes such as LIGHT and NIGHT tend to have the same best partner, which would make two puzzles
    that are nearly the same. So each word takes a partner that no other has, where it can.
    """
    chosen: dict[frozenset[str], Puzzle] = {}  # by their pairs
    served: set[str] = set()  # the ends of the chosen puzzles
    taken: set[str] = set()  # the words to avoid as partners
    left_out: dict[str, Reason] = {}
    streams = []
    for anchor in supply.chance.shuffled(anchors):
        if wish.theme and anchor in served:
            continue
        # Looking through `preview` takes nothing away from `stream`.
        preview, stream = tee(supply.puzzles([anchor], wish))
        best = next(preview, None)
        if best is None:
            left_out[anchor] = why_none_at(supply, wish, anchor)
            continue
        streams.append(stream)
        for puzzle in _about_as_good(wish, best, preview):
            if puzzle.pair not in chosen and taken.isdisjoint(puzzle.pair - {anchor}):
                taken |= puzzle.pair
                break
        else:
            # There is no new partner to be had, so from here on any may be used again.
            puzzle = best
            taken.clear()
        chosen.setdefault(puzzle.pair, puzzle)
        served |= puzzle.pair

    # If both starts and ends were named, the starts were the anchors, and some ends may be unused.
    for end in sorted(wish.named.difference(anchors, served)):
        extra = next(supply.puzzles(anchors, replace(wish, partners=[end])), None)
        if extra is None:
            left_out[end] = Reason("has_no_such_ladder")
        else:
            chosen[extra.pair] = extra

    on_theme_first = sorted(chosen.values(), key=lambda puzzle: _is_off_theme(wish, puzzle))
    puzzles = _distinct(chain(on_theme_first, in_turn(streams)))
    return OneEach(puzzles, len(chosen), left_out)


def _about_as_good(wish: Wish, best: Puzzle, others: Iterator[Puzzle]) -> Iterator[Puzzle]:
    """Yield the best puzzle, then those of the next few that are not too long and fit the theme."""
    yield best
    most_moves = max(best.par, wish.usual.stop - 1)
    for puzzle in islice(others, _LOOK_AHEAD):
        if puzzle.par <= most_moves and _is_off_theme(wish, puzzle) == _is_off_theme(wish, best):
            yield puzzle


def _is_off_theme(wish: Wish, puzzle: Puzzle) -> bool:
    """Say whether there is a theme, and the puzzle has an end that is not on it."""
    return wish.theme and not wish.named.issuperset(puzzle.pair)


def _distinct(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        if puzzle.pair not in seen:
            seen.add(puzzle.pair)
            yield puzzle
