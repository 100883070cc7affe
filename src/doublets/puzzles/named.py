"""The words that a user names for a puzzle's ends: which can serve, and a puzzle for each."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, tee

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
from doublets.puzzles.wish import Wish

MAX_THEME = 5_000
_LOOK_AHEAD = 20  # puzzles


def theme_words(
    words: PuzzleWords, given: Iterable[str], length: int | None
) -> tuple[list[str], dict[str, Reason]]:
    """Return a theme's words, folded and in order, and why any can be in no puzzle."""
    theme = sorted(set(folded(given, words.letters)) - {""})
    if not 0 < len(theme) <= MAX_THEME:
        raise InputError("theme_size", most=MAX_THEME, count=len(theme))
    return theme, {word: why for word in theme if (why := why_unfit(words, word, length=length))}


def given_words(words: str | Iterable[str] | None, letters: Letters) -> list[str]:
    """Return one word or several, folded and without repeats."""
    if words is None:
        return []
    if not (given := folded([words] if isinstance(words, str) else words, letters)):
        raise wrong_argument("None or at least one word as a start or an end", words)
    return list(dict.fromkeys(given))


def with_ends(
    supply: Supply, wish: Wish, starts: list[str], ends: list[str], length: int | None
) -> Wish:
    """Return the wish for the ends that the user chose, having refused any that cannot be."""
    if starts and starts == ends[:1] == ends:
        raise InputError("same_ends", word=starts[0])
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
    wish = replace(wish, named=frozenset(starts + ends))
    if len(starts) == len(ends) == 1 and wish.qualities != [GOOD]:  # the pair is the user's own
        wish = replace(wish, qualities=[*wish.qualities, GRIM])
    if starts and ends:
        return replace(wish, side="start", partners=ends, usual=range(1, sys.maxsize))
    return replace(wish, side="start" if starts else "end")


def one_each(
    supply: Supply, wish: Wish, anchors: Sequence[str], left_out: dict[str, Reason]
) -> tuple[int, Iterator[Puzzle]]:
    """Return how many words have a puzzle of their own, and a stream that begins with those.

    Rhymes such as LIGHT and NIGHT would share a partner, and so be all but the same puzzle. So
    each word takes a new partner if one is near the front of its stream and is no long way off.
    On a theme, one puzzle serves both of its ends.
    """
    firsts: dict[frozenset[str], Puzzle] = {}
    streams, partners, served = [], set[str](), set[str]()

    def off_theme(puzzle: Puzzle) -> bool:
        return wish.theme and not puzzle.pair <= wish.named

    for word in supply.chance.shuffled(anchors):
        if wish.theme and word in served:
            continue
        front, stream = tee(supply.puzzles([word], wish))
        if (best := next(front, None)) is None:
            left_out[word] = why_none_at(supply, wish, word)
            continue
        streams.append(stream)
        near = (p for p in chain([best], islice(front, _LOOK_AHEAD)) if p.pair not in firsts)
        fresh = (p for p in near if p.par < max(best.par + 1, wish.usual.stop))
        fresh = (p for p in fresh if off_theme(p) == off_theme(best))
        first = next((p for p in fresh if partners.isdisjoint(p.pair - {word})), None)
        partners = partners | first.pair if first else set()
        firsts.setdefault((first or best).pair, first or best)
        served |= (first or best).pair
    # Where starts and ends are both named, the ends that are left over have their turn.
    for word in sorted(wish.named.difference(anchors, served)):
        if extra := next(supply.puzzles(anchors, replace(wish, partners=[word])), None):
            firsts[extra.pair] = extra
        else:
            left_out[word] = Reason("has_no_such_ladder")
    return len(firsts), _distinct(chain(sorted(firsts.values(), key=off_theme), in_turn(streams)))


def _distinct(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    seen = set()
    for puzzle in puzzles:
        if puzzle.pair not in seen:
            seen.add(puzzle.pair)
            yield puzzle
