"""A whole answer to a ladder question, as the `solve` command gives it."""

from collections.abc import Sequence
from dataclasses import dataclass

from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.ladders.shortest import count_ladders
from doublets.ladders.solving import VIA_BUDGET, solve


@dataclass(frozen=True)
class Answer:
    """`count` is of shortest ladders, and is None where there are words to pass through.

    `reason` is None, "end_not_listed", "not_connected", "no_route_via" or "budget_exhausted".
    """

    moves: int | None
    ladder: tuple[str, ...]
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
    """Return what `solve` finds, with the number of shortest ladders or the reason for none."""
    try:
        ladder = solve(graph, start, end, via=via, avoid=avoid, familiar=familiar, budget=budget)
    except BudgetError:
        return Answer(None, (), None, False, "budget_exhausted")
    if ladder:
        count = None if via else count_ladders(graph, start, end, avoid=avoid)
        return Answer(ladder.moves, ladder.words, count, ladder.proven, None)
    if end.strip() not in graph:
        return Answer(None, (), 0, True, "end_not_listed")
    connected = via and solve(graph, start, end, avoid=avoid)
    return Answer(None, (), 0, True, "no_route_via" if connected else "not_connected")
