"""A whole answer to a ladder question, as the `solve` command gives it.

>>> import doublets
>>> found = answer(doublets.load(), "evil", "good")
>>> found.moves, found.reason, found.message.code
(None, 'not_connected', 'isolated')
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from doublets.arguments import (
    check_flags,
    checked,
    checked_number,
    optional_number,
)
from doublets.dictionary import Dictionary
from doublets.errors import BudgetError
from doublets.graph import WordGraph, folded
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import checked_rungs, checked_words, folded_rungs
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
    order = checked_order(dictionary, order)
    graph = dictionary.graph_for(start, allow=allow)
    found = bare_answer(dictionary, graph, start, end, **order)
    if found.ladder or not found.proven:
        return replace(found, rare=dictionary.rare_words(found.ladder))
    from doublets.ladders.obstacles import why_no_ladder, why_no_order

    asked = dictionary, graph, found.start, found.end
    stops = {"via": order["via"], "avoid": order["avoid"]}
    looser = bare_answer(*asked, **stops, budget=order["budget"])
    if looser.proven and not looser.ladder:
        return replace(found, message=why_no_ladder(*asked, **stops))
    moves, rungs = order["moves"], order["rungs"]
    if moves is not None and moves < (looser.shortest or 0):
        why = Reason("too_few_moves", shortest=looser.shortest)
    elif moves is None and not rungs:
        why = Reason("needs_an_inflection")
    else:
        why = why_no_order(*asked, moves, rungs, order["avoid"]) or Reason("no_such_order")
    return replace(found, reason="no_such_order", message=why)


def checked_order(dictionary: Dictionary, order: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keywords of `answer`, checked as far as they can be without a graph."""
    letters = checked(dictionary, Dictionary).letters
    check_flags(familiar=order.get("familiar"), inflections=order.get("inflections"))
    return {
        **order,
        "via": folded(order.get("via", ()), letters),
        "avoid": folded(order.get("avoid", ()), letters),
        "moves": optional_number(order.get("moves"), "moves", least=0),
        "rungs": folded_rungs(order.get("rungs"), letters),
        "budget": checked_number(order.get("budget", VIA_BUDGET), "budget"),
        "familiar": bool(order.get("familiar")),
        "inflections": bool(order.get("inflections", True)),
    }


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
    patterns = checked_rungs(graph, order.get("rungs")).values()
    asked = folded([start, end, *order.get("via", ()), *patterns], graph.letters)
    avoid = [*order.get("avoid", ()), *_inflections(dictionary, graph).difference(asked)]
    return order | {"avoid": avoid}


def unveiled_ladder(graph: WordGraph, start: str, end: str, **order: Any) -> Ladder | None:
    """Return the best ladder that has no veiled or blocked word but for those asked for."""
    asked = folded([start, end, *order.get("via", ())], graph.letters)
    veiled = graph.ratings.veiled.difference(asked)
    try:
        return solve(graph, start, end, avoid=[*order.pop("avoid", ()), *veiled], **order)
    except BudgetError:
        return None


@lru_cache(8)
def _inflections(dictionary: Dictionary, graph: WordGraph) -> frozenset[str]:
    return frozenset(filter(dictionary.is_inflection, graph))


def bare_answer(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, **order: Any
) -> Answer:
    """Return an answer without its `message` or `rare` words, which take longer to find."""
    start, *via, end = checked_words(graph, start, *order.get("via", ()), end)
    keywords = solve_keywords(dictionary, graph, start, end, **order)
    familiar, is_exact = order.get("familiar", False), order.get("moves") is not None
    is_shaped = is_exact or bool(order.get("rungs"))
    answered = partial(Answer, start, end, tuple(via), familiar)
    try:
        ladder = solve(graph, start, end, **keywords)
    except BudgetError:
        return answered(proven=False, reason="budget_exhausted")
    if ladder is None:
        if end not in graph:
            return answered(count=0, reason="end_not_listed")
        is_order = is_shaped or not order.get("inflections", True)
        if not ((is_order or via) and solve(graph, start, end, avoid=order.get("avoid", ()))):
            return answered(count=0, reason="not_connected")
        return answered(count=0, reason="no_such_order" if is_order else "no_route_via")
    avoid = keywords.get("avoid", ())
    count = None if is_shaped or via else count_ladders(graph, start, end, avoid=avoid)
    shortest = ladder.moves if ladder.proven else None
    if familiar or is_exact:
        looser = keywords | {"familiar": False, "moves": None}
        shortest = bare_answer(dictionary, graph, start, end, **looser).shortest
    return answered(ladder.moves, ladder.words, shortest, count, ladder.proven)
