"""What to say when the puzzles asked for do not exist: why, and what is possible instead."""

import sys
from collections.abc import Iterator, Mapping, Sequence

from doublets.letters import MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import moves_allowed
from doublets.puzzles.quality import ANY, GOOD
from doublets.puzzles.supply import Budget, Puzzle, Supply
from doublets.puzzles.wish import ANY_MOVES, Wish

_SPELLING_LIST = 300  # a list of up to this many words may be a class's spelling list
_MOST_NAMED = 30  # the most words that one note names, which is enough for a week's spellings


def why_unfit(
    words: PuzzleWords, word: str, *, as_end: bool = False, length: int | None = None
) -> Reason | None:
    """Return why a word can never start a puzzle or, with `as_end`, end one. None if it can.

    The reason is a phrase to follow the word, such as "is sensitive".
    """
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        return Reason("is_not_plain")
    if length is not None and len(word) != length:
        return Reason("has_other_length", length=length)
    if label := words.answers.ratings.label(word):
        return Reason("is_labelled", label=label)
    if word in words.answers.house.removed:
        return Reason("is_removed")
    if as_end and word not in words.answers:
        return Reason("is_no_answer")
    return None


def why_none_at(supply: Supply, wish: Wish, word: str) -> Reason:
    """Return why a word that was named has no puzzle, as a phrase to follow the word."""
    if wish.related and word not in supply.relatives:
        return Reason("has_no_relative")
    longest = max(supply.pairs(len(word)).pars(word).values(), default=0)
    if longest == 0:
        code = "has_no_ladder"
    elif longest == 1:
        code = "has_one_move"
    else:
        code = "has_no_such_ladder"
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
    lesser = [puzzle for puzzle in found if supply.quality_of(puzzle, wish) < GOOD]
    if lesser:
        yield Reason("lesser_puzzles", count=len(lesser))
    half_on_theme = [puzzle for puzzle in found if len(puzzle.pair & wish.named) == 1]
    if wish.theme and half_on_theme:
        yield Reason("half_on_theme", count=len(half_on_theme))


def shortfall(
    supply: Supply,
    wish: Wish,
    anchors: Sequence[str],
    named: Sequence[str],
    found: int,
    *,
    ran_out: bool,
) -> Reason:
    """Explain why a search around `anchors` found too few puzzles.

    `named` are the words that the user chose. If the budget `ran_out`, there may be more puzzles.
    """
    if not anchors:
        return _why_no_anchors(supply, wish)
    advice = theme_advice(supply.words)
    wanted = _described(wish, anchors, named, count=found or 1)
    if found:
        code = "ran_out_with_some" if ran_out else "too_few_puzzles"
        aside = _set_aside(supply, wish)
        return Reason(code, count=found, wanted=wanted, aside=aside, advice=advice)

    is_one_pair = wish.side == "start" and len(anchors) == 1 and len(named) == 2
    possible: Reason | None
    if wish.related:
        possible = Reason("bank_has")
    elif is_one_pair:
        possible = Reason("audit_says_more", start=named[0], end=named[1])
    else:
        possible = _what_is_possible(supply, wish, anchors)
    code = "ran_out_with_none" if ran_out else "no_such_puzzle"
    return Reason(code, wanted=wanted, possible=possible, advice=advice)


def theme_advice(words: PuzzleWords) -> Reason | None:
    """Return a sentence for someone who may have given a spelling list as their dictionary."""
    is_spelling_list = (
        len(words.answers) <= _SPELLING_LIST and words.answers.likely_language == "en"
    )
    return Reason("use_endpoints") if is_spelling_list else None


def _why_no_anchors(supply: Supply, wish: Wish) -> Reason:
    """Explain why the search had no word to start from."""
    if wish.related:
        return Reason("no_related_puzzle")
    length = supply.usual_length()
    if supply.linked(length):
        return Reason("no_links_at_length", length=length)
    return Reason("no_links", name=supply.words.answers.name, advice=theme_advice(supply.words))


def _described(wish: Wish, anchors: Sequence[str], named: Sequence[str], count: int) -> Reason:
    """Return a phrase for what was wanted, such as "fair puzzles of 5 moves in 4-letter words"."""
    if len(named) > 2:
        scope = "on_theme"
    elif named:
        scope = "with_words"
    elif wish.related and len({len(word) for word in anchors}) > 1:
        scope = "in_bank"
    else:
        scope = "in_length"
    moves_tried = wish.standards()[-1].moves
    return Reason(
        "wanted_puzzles",
        count=count,
        kind=Reason("fair" if ANY in wish.qualities else "good"),
        difficulty=wish.difficulty,
        related=Reason("related") if wish.related else None,
        moves=None if moves_tried == ANY_MOVES else Reason("of_moves", span=_span(moves_tried)),
        scope=Reason(scope, length=len(anchors[0]), words=named[:2]),
        unique=Reason("with_one_ladder") if wish.unique else None,
    )


def _set_aside(supply: Supply, wish: Wish) -> Reason | None:
    """Return a sentence on the fair pairs that the search did not count, if there may be any."""
    if ANY not in wish.qualities:
        return Reason("lesser_set_aside")
    if wish.related or supply.quality.listed("grim").isdisjoint(supply.words.answers):
        return None
    return Reason("grim_set_aside")


def _span(moves: range) -> Reason:
    """Return a phrase for a range of moves, such as "4 to 6 moves"."""
    low, high = moves[0], moves[-1]
    if moves.stop == sys.maxsize:
        return Reason("at_least_moves", low=low, high=high)
    if low == high:
        return Reason("moves", low=low, high=high)
    return Reason("span", low=low, high=high)


def _what_is_possible(supply: Supply, wish: Wish, anchors: Sequence[str]) -> Reason | None:
    """Return a sentence on what the user could ask for instead, if anything is known."""
    if wish.difficulty and wish.moves:
        longest = None if supply.rule.resizes else max(map(len, anchors))
        allowed = moves_allowed(wish.difficulty, longest, wish.unique)
        if allowed and not _overlap(allowed, wish.moves):
            return Reason("difficulty_needs", difficulty=wish.difficulty, span=_span(allowed))

    pars, is_complete = _pars(supply, anchors)
    if not pars:
        return Reason("no_answer_is_near") if is_complete else None
    if wish.moves is None and max(pars) == 1:
        return Reason("only_one_move")
    code = "fair_pairs_have" if is_complete else "fair_pairs_found"
    span = _span(range(min(pars), max(pars) + 1))
    if wish.moves and not any(par in wish.moves for par in pars):
        # The moves alone rule out every pair, so no other advice would help.
        return Reason(code, span=span, aside=None, advice=None)
    return Reason(code, span=span, aside=_set_aside(supply, wish), advice=_looser_wishes(wish))


def _overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop


def _looser_wishes(wish: Wish) -> Reason:
    """Return a sentence that names the options to relax."""
    choices = []
    if wish.difficulty:
        choices.append(Reason("other_difficulty"))
    if wish.unique:
        choices.append(Reason("not_unique"))
    choices.append(Reason("other_moves"))
    return Reason("try_instead", choices=choices)


def _pars(supply: Supply, anchors: Sequence[str]) -> tuple[set[int], bool]:
    """Return the pars of the anchors' fair pairs, and whether the budget covered every anchor."""
    pars: set[int] = set()
    budget = Budget(supply.budget // 3)  # explaining a failure should cost less than the search
    for anchor in anchors:
        pairs = supply.pairs(len(anchor))
        budget.spend_on_search(pairs.board_around(anchor))
        if budget.is_spent:
            return pars, False
        pars.update(pairs.pars(anchor).values())
    return pars, True
