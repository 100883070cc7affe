"""A whole answer to a ladder question, as the `solve` command gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.ladders.shortest import count_ladders
from doublets.ladders.solving import VIA_BUDGET, solve


@dataclass(frozen=True)
class Answer:
    """A question and what came of it.

    `shortest` is the fewest moves, where that is proven. `count` is of shortest ladders, and is
    None for a ladder by way of given words. `reason` is None, "end_not_listed",
    "not_connected", "no_route_via" or "budget_exhausted".
    """

    start: str
    end: str
    via: tuple[str, ...]
    familiar: bool
    moves: int | None
    ladder: tuple[str, ...]
    shortest: int | None
    count: int | None
    proven: bool
    reason: str | None


def answer(
    graph: WordGraph,
    start: str,
    end: str,
    *,
    via: Sequence[str] = (),
    avoid: Sequence[str] = (),
    familiar: bool = False,
    budget: int = VIA_BUDGET,
) -> Answer:
    """Return what `solve` finds for folded words, with a count or the reason for no ladder."""
    asked = partial(Answer, start, end, tuple(via), familiar)
    try:
        ladder = solve(graph, start, end, via=via, avoid=avoid, familiar=familiar, budget=budget)
    except BudgetError:
        return asked(None, (), None, None, False, "budget_exhausted")
    if ladder is None:
        connected = via and solve(graph, start, end, avoid=avoid)
        reason = "no_route_via" if connected else "not_connected"
        return asked(None, (), None, 0, True, reason if end in graph else "end_not_listed")
    count = None if via else count_ladders(graph, start, end, avoid=avoid)
    shortest = ladder.moves if ladder.proven else None
    if familiar:
        shortest = answer(graph, start, end, via=via, avoid=avoid, budget=budget).shortest
    return asked(ladder.moves, ladder.words, shortest, count, ladder.proven, None)
