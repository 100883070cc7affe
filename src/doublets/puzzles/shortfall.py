"""What to say when the puzzles asked for do not exist: why, and what is possible instead."""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from doublets.errors import InputError, UnsatisfiableError
from doublets.letters import capitals
from doublets.puzzles.finder import Finder, Wish
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed

MAX_COUNT = 20_000
_GREAT_COUNT = 5_000
SPELLING_LIST = 300  # words, at most
_CENSUS = 15_000_000  # words visited: enough for every four-letter word


def why_unfit(words: PuzzleWords, word: str, *, as_end: bool) -> str | None:
    """Return why a word can never be a puzzle's start, or its end, as words to follow its name."""
    if label := words.answers.ratings.label(word):
        return f"is {label}"
    if word in words.answers.house.removed:
        return "has been removed"
    if as_end and word not in words.answers:
        return "is not an answer word, so it can only be a start, unless --add adds it"
    return None


def why_none_at(finder: Finder, word: str) -> str | None:
    """Return why a theme word has no puzzle, or None if another theme word's puzzle ends on it."""
    if any(word in pair for pair in finder.taken):
        return None
    pars = finder.pairs(len(word)).partners(word)
    if not pars:
        return f"has no ladder in {finder.words.answers.tier or 'answer'} words"
    return "has no ladder longer than one move" if max(pars) == 1 else "has no such ladder"


def refuse_great_count(finder: Finder, wish: Wish, anchors: Sequence[str], count: int) -> None:
    """Refuse at once a great count that is past the number of fair pairs, or past the limit."""
    if count <= _GREAT_COUNT or not anchors:
        return
    pars, complete = _census(finder, anchors)
    # A pair is counted from both of its ends if both are among the anchors.
    everywhere = anchors is finder.pairs(len(anchors[0])).linked
    ends = sum(pars[par] for par in pars if par in (wish.moves or pars))
    pairs = ends // 2 if everywhere else ends
    if complete and pairs < count:
        moves = f" of {_span(wish.moves)}" if wish.moves else ""
        raise UnsatisfiableError(f"These words make at most {counted(pairs, 'fair pair')}{moves}.")
    if count > MAX_COUNT:
        raise InputError(f"At most {MAX_COUNT:,} puzzles are made at a time.")


def shortfall(
    finder: Finder,
    wish: Wish,
    anchors: Sequence[str],
    named: Sequence[str],
    found: int,
    proven: bool,
) -> str:
    """Explain a search around `anchors` that found too few. The user chose the `named` words."""
    if not anchors:
        return _no_links(finder)
    scope = _scope(anchors, named)
    what = _described(wish, scope, plural=found > 1)
    if found:
        amount = f"There {'are' if found > 1 else 'is'} only" if proven else "The search ran out at"
        return f"{amount} {found:,} {what}. Ask for fewer.{theme_advice(finder.words)}"
    opening = f"There is no {what}." if proven else f"The search ran out with no {what}."
    if len(named) == 2 and len(anchors) == 1 and named[0] == anchors[0]:
        return f"{opening} `doublets audit {' '.join(named)}` describes that pair."
    return f"{opening} {_possible(finder, wish, anchors)}".rstrip() + theme_advice(finder.words)


def _scope(anchors: Sequence[str], named: Sequence[str]) -> str:
    if not named:
        return f"in {len(anchors[0])}-letter words"
    return f"with {listed(map(capitals, named))}" if len(named) <= 2 else "on this theme"


def _described(wish: Wish, scope: str, plural: bool) -> str:
    kind = f"fair, {wish.difficulty}" if wish.difficulty else "fair"
    moves = f" of {_span(wish.moves)}" if wish.moves else ""
    only = ", with one shortest ladder" if wish.unique else ""
    return f"{kind} puzzle{'s' * plural}{moves} {scope}{only}"


def _span(moves: range) -> str:
    low, high = moves[0], moves[-1]
    if moves.stop == sys.maxsize:
        return f"at least {counted(low, 'move')}"
    return counted(high, "move") if low == high else f"{low} to {high} moves"


def _possible(finder: Finder, wish: Wish, anchors: Sequence[str]) -> str:
    lengths = set(map(len, anchors))
    if wish.moves and not any(wish.possible(wish.moves, length) for length in lengths):
        allowed = wish.possible(range(1, sys.maxsize), max(lengths))
        if wish.difficulty and allowed:
            return f"To be {wish.difficulty}, it needs {_span(allowed)}."
    pars, complete = _census(finder, anchors)
    if not pars:
        return "No answer word is one move away." if complete else ""
    span = _span(range(min(pars), max(pars) + 1))
    possible = f"Fair pairs have {span}." if complete else f"Fair pairs of {span} were found."
    if wish.moves is None and max(pars) == 1:
        return "No fair pair is more than one move apart, and only --moves 1 allows that."
    if wish.moves and not any(par in wish.moves for par in pars):
        return possible
    loosened = ["another --difficulty"] * bool(wish.difficulty) + ["no --unique"] * wish.unique
    return f"{possible} Try {listed([*loosened, 'other --moves'], 'or')}."


def _census(finder: Finder, anchors: Sequence[str]) -> tuple[Counter[int], bool]:
    total: Counter[int] = Counter()
    complete = True
    for length, words in groupby(sorted(anchors, key=len), len):
        pars, whole = finder.pairs(length).census(words, _CENSUS)
        total, complete = total + pars, complete and whole
    return total, complete


def _no_links(finder: Finder) -> str:
    answers = finder.words.answers
    length = finder.usual_length()
    if finder.pairs(length).linked:
        return f"No two answer words of that length are one move apart. Try --length {length}."
    return f"No two usable words of {answers.name} are one move apart.{theme_advice(finder.words)}"


def theme_advice(words: PuzzleWords) -> str:
    """Return a sentence for someone who may have given a spelling list as their dictionary."""
    answers = words.answers
    if answers.tier or len(answers) > SPELLING_LIST or not answers.is_english:
        return ""
    return " To put a short list's words at the ends of ladders, give it as --endpoints instead."
