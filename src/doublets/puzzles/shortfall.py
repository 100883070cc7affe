"""What to say when the puzzles asked for do not exist: why, and what is possible instead."""

import sys
from collections.abc import Iterator, Mapping, Sequence

from doublets.letters import MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import moves_allowed
from doublets.puzzles.quality import ANY, GOOD
from doublets.puzzles.supply import Budget, Puzzle, Supply
from doublets.puzzles.wish import Wish

_SPELLING_LIST = 300  # words, at most
_MOST_NAMED = 30  # words in one note: a whole week's list


def why_unfit(
    words: PuzzleWords, word: str, *, as_end: bool = False, length: int | None = None
) -> Reason | None:
    """Return why a word can never be a puzzle's start, or its end, as words to follow its name."""
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        return Reason("is_not_plain")
    if length not in (None, len(word)):
        return Reason("has_other_length", length=length)
    if label := words.answers.ratings.label(word):
        return Reason("is_labelled", label=label)
    if word in words.answers.house.removed:
        return Reason("is_removed")
    return Reason("is_no_answer") if as_end and word not in words.answers else None


def why_none_at(supply: Supply, wish: Wish, word: str) -> Reason:
    """Return why a word that was named has no puzzle, as words to follow its name."""
    if wish.related and word not in supply.relatives:
        return Reason("has_no_relative")
    most = max(supply.pairs(len(word)).pars(word).values(), default=0)
    code = {0: "has_no_ladder", 1: "has_one_move"}.get(most, "has_no_such_ladder")
    return Reason(code, kind=supply.words.answers.tier or "answer")


def left_out_notes(left_out: Mapping[str, Reason]) -> list[Reason]:
    """Return a note for each reason that words were left out."""
    notes = []
    for why in sorted(set(left_out.values())):
        words = sorted(word for word in left_out if left_out[word] == why)
        code = "left_out" if len(words) <= _MOST_NAMED else "left_out_many"
        notes.append(Reason(code, words=words[:_MOST_NAMED], count=len(words), why=why))
    return notes


def shortcomings(supply: Supply, wish: Wish, found: Sequence[Puzzle]) -> Iterator[Reason]:
    """Yield a note for each preference that some of the puzzles could not meet."""
    if lesser := sum(supply.quality_of(puzzle, wish) < GOOD for puzzle in found):
        yield Reason("lesser_puzzles", count=lesser)
    if wish.theme and (halves := sum(len(puzzle.pair & wish.named) == 1 for puzzle in found)):
        yield Reason("half_on_theme", count=halves)


def shortfall(
    supply: Supply,
    wish: Wish,
    anchors: Sequence[str],
    named: Sequence[str],
    found: int,
    proven: bool,
) -> Reason:
    """Explain a search around `anchors` that found too few. The user chose the `named` words."""
    advice = theme_advice(supply.words)
    if not anchors and wish.related:
        return Reason("no_related_puzzle")
    if not anchors:
        if supply.linked(length := supply.usual_length()):
            return Reason("no_links_at_length", length=length)
        return Reason("no_links", name=supply.words.answers.name, advice=advice)
    scope = "in_length" if not named else "with_words" if len(named) <= 2 else "on_theme"
    scope = "in_bank" if wish.related and len(set(map(len, anchors))) > 1 and not named else scope
    tried = wish.standards()[-1].moves
    wanted = Reason(
        "wanted_puzzles",
        count=found or 1,
        kind=Reason("fair" if ANY in wish.qualities else "good"),
        difficulty=wish.difficulty,
        related=wish.related and Reason("related"),
        moves=None if tried == range(1, sys.maxsize) else Reason("of_moves", span=_span(tried)),
        scope=Reason(scope, length=len(anchors[0]), words=named[:2]),
        unique=wish.unique and Reason("with_one_ladder"),
    )
    if found:
        code = "too_few_puzzles" if proven else "ran_out_with_some"
        aside = _set_aside(supply, wish)
        return Reason(code, count=found, wanted=wanted, aside=aside, advice=advice)
    if wish.related:
        possible: Reason | None = Reason("bank_has")
    elif len(named) == 2 and wish.side == "start" and len(anchors) == 1:
        possible = Reason("audit_says_more", start=named[0], end=named[1])
    else:
        possible = _possible(supply, wish, anchors)
    code = "no_such_puzzle" if proven else "ran_out_with_none"
    return Reason(code, wanted=wanted, possible=possible, advice=advice)


def theme_advice(words: PuzzleWords) -> Reason | None:
    """Return a sentence for someone who may have given a spelling list as their dictionary."""
    is_spelling_list = len(words.answers) <= _SPELLING_LIST and words.answers.is_english
    return Reason("use_endpoints") if is_spelling_list else None


def _set_aside(supply: Supply, wish: Wish) -> Reason | None:
    """Return which fair pairs the search did not count."""
    if ANY not in wish.qualities:
        return Reason("lesser_set_aside")
    is_grim = supply.quality.listed("grim").__contains__
    has_grim = not wish.related and any(map(is_grim, supply.words.answers))
    return Reason("grim_set_aside") if has_grim else None


def _span(moves: range) -> Reason:
    low, high = moves[0], moves[-1]
    code = "at_least_moves" if moves.stop == sys.maxsize else "moves" if low == high else "span"
    return Reason(code, low=low, high=high)


def _possible(supply: Supply, wish: Wish, anchors: Sequence[str]) -> Reason | None:
    longest = None if supply.rule.resizes else max(map(len, anchors))
    allowed, asked = moves_allowed(wish.difficulty, longest, wish.unique), wish.moves
    if wish.difficulty and asked and allowed and not (asked[0] in allowed or allowed[0] in asked):
        return Reason("difficulty_needs", difficulty=wish.difficulty, span=_span(allowed))
    pars, complete = _pars(supply, anchors)
    if not pars:
        return Reason("no_answer_is_near") if complete else None
    if asked is None and max(pars) == 1:
        return Reason("only_one_move")
    looser = [Reason("other_difficulty")] * bool(wish.difficulty)
    looser += [Reason("not_unique")] * wish.unique + [Reason("other_moves")]
    hopeless = asked and not any(par in asked for par in pars)
    return Reason(
        "fair_pairs_have" if complete else "fair_pairs_found",
        span=_span(range(min(pars), max(pars) + 1)),
        aside=None if hopeless else _set_aside(supply, wish),
        advice=None if hopeless else Reason("try_instead", choices=looser),
    )


def _pars(supply: Supply, anchors: Sequence[str]) -> tuple[set[int], bool]:
    """Return the pars of the words' fair pairs, and whether the budget covered every word."""
    pars, budget = set[int](), Budget(supply.budget // 3)
    for word in anchors:
        board = (pairs := supply.pairs(len(word))).board_around(word)
        if not budget.allows(len(board.answers) + len(board.accepted)):
            return pars, False
        pars.update(pairs.pars(word).values())
    return pars, True
