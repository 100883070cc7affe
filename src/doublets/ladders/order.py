"""Order: all that a ladder must satisfy besides its ends, checked once and then trusted.

>>> from doublets.letters import LETTERS
>>> order = checked_order(LETTERS, via=["BOLT"], rungs={3: "_A.E"})
>>> order.via, order.rungs
(('bolt',), {3: '?a?e'})
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from doublets.arguments import check_flags, checked_number, optional_number, wrong_argument
from doublets.errors import InputError
from doublets.graph import WordGraph, folded, folded_pattern
from doublets.ladders.question import checked_words, refuse_avoided
from doublets.letters import Letters

SEARCH_BUDGET = 20_000  # the searches that a ladder to order may take, unless the caller says


@dataclass(frozen=True, kw_only=True)
class Order:
    """The keywords of `solve` and `answer`, with every word and pattern folded.

    The searches ignore `inflections`, since only a dictionary knows which words those are.
    `answers.with_inflections_avoided` turns it into words to `avoid`.
    """

    via: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    moves: int | None = None
    rungs: Mapping[int, str] = field(default_factory=dict)
    familiar: bool = False
    inflections: bool = True
    budget: int = SEARCH_BUDGET

    @property
    def sets_moves_or_rungs(self) -> bool:
        """Whether it says how long the ladder is, or what stands at some rung."""
        return self.moves is not None or bool(self.rungs)

    @property
    def is_made_to_order(self) -> bool:
        """Whether it sets moves, rungs or words to pass through, which no plain search can meet."""
        return self.sets_moves_or_rungs or bool(self.via)

    def avoiding(self, words: Iterable[str]) -> Self:
        """Return the same order with more words to avoid."""
        return replace(self, avoid=(*self.avoid, *words))


def checked_order(
    letters: Letters,
    *,
    via: Iterable[str] = (),
    avoid: Iterable[str] = (),
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    familiar: bool = False,
    inflections: bool = True,
    budget: int = SEARCH_BUDGET,
) -> Order:
    """Return a caller's keywords as an order. Refuse any that is of the wrong kind."""
    check_flags(familiar=familiar, inflections=inflections)
    return Order(
        via=tuple(folded(via, letters)),
        avoid=tuple(folded(avoid, letters)),
        moves=optional_number(moves, "moves", least=0),
        rungs=_folded_rungs(rungs, letters),
        familiar=bool(familiar),
        inflections=bool(inflections),
        budget=checked_number(budget, "budget"),
    )


def checked_ends(graph: WordGraph, start: str, end: str, order: Order) -> tuple[str, str]:
    """Return a caller's start and end, folded. Refuse them unless they suit the graph and order."""
    stops = checked_words(graph, start, *order.via, end)
    refuse_avoided(stops, order.avoid)
    for pattern in order.rungs.values():
        if graph.rule.by_sound:  # a pattern is of a spelling, which may have any length
            graph.rule.check_lengths(stops[0], pattern)
        elif graph.length is not None and len(pattern) != graph.length:
            raise InputError("pattern_length", word=pattern, length=len(pattern), own=graph.length)
    return stops[0], stops[-1]


def _folded_rungs(rungs: Mapping[int, str] | None, letters: Letters) -> dict[int, str]:
    if rungs is None:
        return {}
    if not isinstance(rungs, Mapping):
        raise wrong_argument('the rungs as a mapping, such as {3: "?a?e"}', rungs)
    return {
        checked_number(rung, "rungs", least=0): folded_pattern(pattern, letters)
        for rung, pattern in rungs.items()
    }
