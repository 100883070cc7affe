"""Puzzles drawn while building: the guide's examples, and proof of what practice can offer.

The browser makes its own practice puzzles. A length and difficulty is offered only if one was
found here, and that one is what the browser falls back on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from doublets.errors import BudgetError
from doublets.publish.site.days import Secrets
from doublets.puzzles.difficulty import DIFFICULTIES
from doublets.puzzles.finder import USUAL_MOVES, Finder, Puzzle, Wish
from doublets.puzzles.words import PuzzleWords

_STARTS_TRIED = 60  # for each standard; what is rarer than this would make dull practice
_ENOUGH_TO_PRACTISE = 100  # linked words
_MOST_TILES = 10  # more do not fit across a phone

Offers = dict[int, dict[str, Puzzle]]


def drawn(finder: Finder, length: int, wish: Wish, secrets: Secrets) -> Iterator[Puzzle]:
    """Yield puzzles that give no day away, the most pleasing first, and each from another word."""
    with suppress(BudgetError):
        pairs = finder.pairs(length)
        pairs.work = 0
        linked = list(finder.chance.shuffled(pairs.linked))
        for standard in wish.standards():
            starts = (word for word in linked if finder.appeal(word) >= standard.appeal)
            for word in islice(starts, _STARTS_TRIED):
                found = finder.puzzles_at(word, wish, standard)
                yield from islice((p for p in found if not secrets.spoilt_by(p.solution)), 1)


def practice_offers(words: PuzzleWords, lengths: Sequence[int], secrets: Secrets) -> Offers:
    """Return a puzzle for each length and difficulty that practice should offer.

    Very long words, and lengths with few ladders, are offered only if no length is better.
    """
    finder = Finder(words, "practice")
    linked = {n: len(finder.pairs(n).linked) for n in lengths if words.answers.count(n)}
    ample = [n for n in linked if linked[n] >= _ENOUGH_TO_PRACTISE and n <= _MOST_TILES]
    return _offers(finder, ample, USUAL_MOVES, secrets) or _offers(finder, [*linked], None, secrets)


def _offers(finder: Finder, lengths: list[int], moves: range | None, secrets: Secrets) -> Offers:
    offers: Offers = {}
    for length in lengths:
        for difficulty in DIFFICULTIES:
            if puzzle := next(drawn(finder, length, Wish(moves, difficulty), secrets), None):
                offers.setdefault(length, {})[difficulty] = puzzle
    return offers
