"""Puzzles drawn while building, for the guide's examples."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from doublets.errors import BudgetError
from doublets.publish.site.days import Secrets
from doublets.puzzles.finder import Finder, Puzzle, Wish

_STARTS_TRIED = 60  # for each standard; what is rarer than this would make dull practice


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
