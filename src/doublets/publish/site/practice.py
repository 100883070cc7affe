"""The pool that practice deals from: for each length and difficulty, fair pairs and no routes.

An entry is a start and an end, and then a caption if they are a related pair.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from doublets.errors import BudgetError
from doublets.publish.site.days import Secrets
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.quality import GOOD
from doublets.puzzles.related import related_pairs
from doublets.puzzles.supply import BUDGET, Puzzle, Supply
from doublets.puzzles.wish import Wish

_DRAWN = 120  # how many puzzles are drawn for a length and difficulty, besides the related pairs
_ENOUGH = 12  # the fewest good puzzles for which a length and difficulty is offered
_LONGEST_WORD = 10  # more letters do not fit across a phone

Offers = dict[str, list[list[str]]]  # the entries of one length, by difficulty
Pool = dict[int, Offers]


def good_offers(words: PuzzleWords, length: int, secrets: Secrets) -> Offers:
    """Return the good puzzles of one length, at each difficulty that has enough of them."""
    if length > _LONGEST_WORD:
        return {}
    return _offers(words, length, secrets, good=True)


def any_fair_pool(words: PuzzleWords, lengths: Iterable[int], secrets: Secrets) -> Pool:
    """Return a pool of any fair puzzles, for words that have too few good ones."""
    offers = {length: _offers(words, length, secrets, good=False) for length in lengths}
    return {length: offered for length, offered in offers.items() if offered}


def _offers(words: PuzzleWords, length: int, secrets: Secrets, *, good: bool) -> Offers:
    if not words.answers.count(length):
        return {}
    bank = related_pairs(words)
    seasonal = {pair for pair in bank if bank[pair].holiday}
    supply = Supply(words, "practice")
    any_pair = Wish(qualities=[GOOD]) if good else Wish()
    moves = range(4, 9) if good else None
    fewest = _ENOUGH if good else 1
    offers = {}
    for difficulty in DIFFICULTIES:
        wish = replace(any_pair, difficulty=difficulty)
        puzzles = _drawn(supply.afresh(BUDGET // 10), replace(wish, moves=moves), length, _DRAWN)
        if any(len(start) == length for start, _ in bank):
            puzzles += _drawn(supply.afresh(BUDGET), replace(wish, related=True), length, len(bank))
        # A related pair comes later, so its caption is kept if it was also drawn by chance.
        entries = {
            frozenset((puzzle.start, puzzle.end)): _entry(puzzle)
            for puzzle in puzzles
            if not secrets.spoilt_by(puzzle.solution) and (puzzle.start, puzzle.end) not in seasonal
        }
        if len(entries) >= fewest:
            offers[difficulty] = list(entries.values())
    return offers


def _entry(puzzle: Puzzle) -> list[str]:
    if puzzle.caption:
        return [puzzle.start, puzzle.end, puzzle.caption]
    return [puzzle.start, puzzle.end]


def _drawn(supply: Supply, wish: Wish, length: int, count: int) -> list[Puzzle]:
    """Return `count` of the wished-for puzzles, or as many as can be found."""
    found: list[Puzzle] = []
    with suppress(BudgetError):
        for puzzle in supply.puzzles(supply.anchors(wish, length), wish):
            found.append(puzzle)
            if len(found) == count:
                break
    return found
