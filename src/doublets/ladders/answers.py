"""A whole answer to a ladder question, as the `solve` command gives it.

>>> import doublets
>>> found = answer(doublets.load(), "evil", "good")
>>> found.moves, found.reason, found.message.code
(None, 'not_connected', 'isolated')
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.errors import BudgetError
from doublets.graph import WordGraph
from doublets.ladders.ladder import Ladder
from doublets.ladders.order import SEARCH_BUDGET, Order, checked_ends, checked_order
from doublets.ladders.search import find_ladder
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
    dictionary: Dictionary,
    start: str,
    end: str,
    *,
    allow: Iterable[str] = (),
    via: Iterable[str] = (),
    avoid: Iterable[str] = (),
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    familiar: bool = False,
    inflections: bool = True,
    budget: int = SEARCH_BUDGET,
) -> Answer:
    """Return what `solve` finds, with a count of ladders or the reason that there is none.

    The keywords are those of `solve`, with the further moves to `allow`, and `inflections=False`,
    which keeps out plurals and the like.
    """
    order = checked_order(
        checked(dictionary, Dictionary).letters,
        via=via,
        avoid=avoid,
        moves=moves,
        rungs=rungs,
        familiar=familiar,
        inflections=inflections,
        budget=budget,
    )
    return full_answer(dictionary, dictionary.graph_for(start, allow=allow), start, end, order)


def full_answer(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order
) -> Answer:
    """Do the work of `answer`, for an order that has been checked."""
    found = bare_answer(dictionary, graph, start, end, order)
    if found.ladder or not found.proven:
        return replace(found, rare=dictionary.rare_words(found.ladder))
    from doublets.ladders.obstacles import why_no_order, why_not_joined

    # To find what is in the way, ask again with only the words to pass through and to avoid.
    start, end = found.start, found.end
    words_only = Order(via=order.via, avoid=order.avoid, budget=order.budget)
    looser = bare_answer(dictionary, graph, start, end, words_only)
    if looser.proven and not looser.ladder:
        return replace(found, message=why_not_joined(dictionary, graph, start, end, words_only))
    why = why_no_order(dictionary, graph, start, end, order, looser.shortest)
    return replace(found, reason="no_such_order", message=why)


def bare_answer(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order
) -> Answer:
    """Return an answer without its `message` or `rare` words, which take longer to find."""
    start, end = checked_ends(graph, start, end, order)
    asked = Answer(start, end, order.via, order.familiar)
    searched = with_inflections_avoided(dictionary, graph, start, end, order)
    try:
        ladder = find_ladder(graph, start, end, searched)
    except BudgetError:
        return replace(asked, proven=False, reason="budget_exhausted")
    if ladder is None:
        return replace(asked, count=0, reason=_code_for_no_ladder(graph, start, end, order))
    count = None
    if not order.is_made_to_order:
        count = count_ladders(graph, start, end, avoid=searched.avoid)
    return replace(
        asked,
        moves=ladder.moves,
        ladder=ladder.words,
        shortest=_fewest_moves(graph, ladder, searched),
        count=count,
        proven=ladder.proven,
    )


def choice_of_ladders(graph: WordGraph, found: Answer, order: Order, limit: int) -> list[Ladder]:
    """Return up to `limit` ladders, best first, for an answer to an order that sets the moves."""
    from doublets.ladders.beam import ladders_to_order

    if not found.ladder:
        return []
    try:
        return ladders_to_order(graph, [found.start, *order.via, found.end], order, limit)
    except BudgetError:
        return [Ladder(found.ladder, proven=found.proven, letters=graph.letters)]


def answer_document(
    dictionary: Dictionary, found: Answer, ladders: Iterable[Sequence[str]] | None, *, define: bool
) -> dict[str, Any]:
    """Return an answer as plain data, with any list of `ladders` and, if asked, definitions."""
    document = found.to_dict()
    words = list(found.ladder)
    if ladders is not None:
        document["ladders"] = [list(ladder) for ladder in ladders]
        words = [word for ladder in document["ladders"] for word in ladder]
        document["rare"] = dictionary.rare_words(words)
    if dictionary.by_sound:
        document["sounds"] = {word: dictionary.sounds_of(word) for word in words}
    if define:
        document["definitions"] = {word: dictionary.definition(word) for word in words}
    return document


def with_inflections_avoided(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order
) -> Order:
    """If an order keeps out inflections, add them to its words to avoid, but for any it names."""
    if order.inflections:
        return order
    named = {start, end, *order.via, *order.rungs.values()}
    return order.avoiding(_inflections(dictionary, graph) - named)


def unveiled_ladder(graph: WordGraph, start: str, end: str, order: Order) -> Ladder | None:
    """Return the best ladder that has no veiled or blocked word but for those asked for."""
    veiled = graph.ratings.veiled - {start, end, *order.via}
    try:
        return find_ladder(graph, start, end, order.avoiding(veiled))
    except BudgetError:
        return None


@lru_cache(8)
def _inflections(dictionary: Dictionary, graph: WordGraph) -> frozenset[str]:
    return frozenset(filter(dictionary.is_inflection, graph))


def _code_for_no_ladder(graph: WordGraph, start: str, end: str, order: Order) -> str:
    """Return the `reason` of an answer in which it is proven that there is no ladder."""
    if end not in graph:
        return "end_not_listed"
    is_plain_question = order.inflections and not order.is_made_to_order
    if is_plain_question or not find_ladder(graph, start, end, Order(avoid=order.avoid)):
        return "not_connected"
    if order.sets_moves_or_rungs or not order.inflections:
        return "no_such_order"
    return "no_route_via"


def _fewest_moves(graph: WordGraph, ladder: Ladder, order: Order) -> int | None:
    """Return the fewest moves that the order of a `ladder` allows, or None if that is unproven."""
    shortest: Ladder | None = ladder
    if order.familiar or order.moves is not None:  # the ladder was not chosen for being short
        any_length = replace(order, familiar=False, moves=None)
        try:
            shortest = find_ladder(graph, ladder[0], ladder[-1], any_length)
        except BudgetError:
            return None
    return shortest.moves if shortest and shortest.proven else None
