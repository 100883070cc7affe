"""A whole answer to a ladder question, as the `solve` command gives it.

>>> import doublets
>>> found = answer(doublets.load(), "evil", "good")
>>> found.moves, found.reason, found.message.code
(None, 'not_connected', 'isolated')
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.errors import BudgetError
from doublets.graph import WordGraph, folded
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import checked_rungs, checked_words
from doublets.ladders.search import VIA_BUDGET, solve
from doublets.ladders.shortest import count_ladders
from doublets.messages.reasons import Reason
from doublets.results import Result


@dataclass(frozen=True)
class Answer(Result):
    """A question and what came of it.

    `shortest` is the fewest moves, where that is proven. `count` is of shortest ladders, and is
    None for a ladder to order. `reason` is None, "end_not_listed", "not_connected", "no_route_via",
    "no_such_order" or "budget_exhausted". `message` says why it is proven that there is none.
    """

    start: str
    end: str
    via: tuple[str, ...]
    familiar: bool
    moves: int | None = None
    ladder: tuple[str, ...] = ()
    shortest: int | None = None
    count: int | None = None
    proven: bool = True
    reason: str | None = None
    message: Reason | None = None
    rare: tuple[str, ...] = ()


def answer(
    dictionary: Dictionary, start: str, end: str, *, allow: Iterable[str] = (), **order: Any
) -> Answer:
    """Return what `solve` finds, with a count of ladders or the reason that there is none.

    The other keywords are those of `solve`, and `inflections=False`, which keeps out plurals and
    the like.
    """
    graph = checked(dictionary, Dictionary).graph_for(start, allow=allow)
    order |= {name: folded(order.get(name, ()), graph.letters) for name in ("via", "avoid")}
    found = bare_answer(graph, start, end, **solve_keywords(dictionary, graph, start, end, **order))
    if found.ladder or not found.proven:
        return replace(found, rare=rare_words(dictionary, found.ladder))
    from doublets.ladders.obstacles import why_no_ladder

    stops = {"via": order["via"], "avoid": order["avoid"]}
    looser = bare_answer(graph, start, end, **stops, budget=order.get("budget", VIA_BUDGET))
    if looser.proven and not looser.ladder:
        return replace(found, message=why_no_ladder(dictionary, graph, start, end, **stops))
    is_too_few = order.get("moves") is not None and order["moves"] < (looser.shortest or 0)
    why = Reason("too_few_moves" if is_too_few else "no_such_order", shortest=looser.shortest)
    return replace(found, reason="no_such_order", message=why)


def solve_keywords(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    inflections: bool = True,
    **order: Any,
) -> dict[str, Any]:
    """Return an order as `solve` takes it: inflections are avoided, unless they are asked for."""
    if inflections:
        return order
    patterns = checked_rungs(graph, order.get("rungs") or {}).values()
    asked = folded([start, end, *order.get("via", ()), *patterns], graph.letters)
    avoid = [*order.get("avoid", ()), *_inflections(dictionary, graph).difference(asked)]
    return order | {"avoid": avoid}


def rare_words(dictionary: Dictionary, words: Iterable[str]) -> tuple[str, ...]:
    """Return the words to mark as rare, each once. One that is not listed has no rarity."""
    return tuple(
        w for w in dict.fromkeys(words) if dictionary.ratings.is_rare(w) and w in dictionary
    )


def unveiled_ladder(graph: WordGraph, start: str, end: str, **order: Any) -> Ladder | None:
    """Return the best ladder that has no veiled or blocked word but for those asked for."""
    asked = folded([start, end, *order.get("via", ())], graph.letters)
    veiled = set(filter(graph.ratings.is_veiled, graph)).difference(asked)
    try:
        return solve(graph, start, end, avoid=[*order.pop("avoid", ()), *veiled], **order)
    except BudgetError:
        return None


@lru_cache(8)
def _inflections(dictionary: Dictionary, graph: WordGraph) -> frozenset[str]:
    return frozenset(filter(dictionary.is_inflection, graph))


def bare_answer(graph: WordGraph, start: str, end: str, **order: Any) -> Answer:
    """Return an answer without its `message` or `rare` words, which take longer to find."""
    start, *via, end = checked_words(graph, start, *order.get("via", ()), end)
    avoid, familiar = order.get("avoid", ()), order.get("familiar", False)
    is_exact = order.get("moves") is not None
    obstacle = "no_such_order" if is_exact or order.get("rungs") else "no_route_via" * bool(via)
    answered = partial(Answer, start, end, tuple(via), familiar)
    try:
        ladder = solve(graph, start, end, **order)
    except BudgetError:
        return answered(proven=False, reason="budget_exhausted")
    if ladder is None:
        reason = obstacle if obstacle and solve(graph, start, end, avoid=avoid) else "not_connected"
        return answered(count=0, reason=reason if end in graph else "end_not_listed")
    count = None if obstacle else count_ladders(graph, start, end, avoid=avoid)
    shortest = ladder.moves if ladder.proven else None
    if familiar or is_exact:
        looser = order | {"familiar": False, "moves": None}
        shortest = bare_answer(graph, start, end, **looser).shortest
    return answered(ladder.moves, ladder.words, shortest, count, ladder.proven)
