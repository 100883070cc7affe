"""What stands in the way when there is no ladder, and what might get round it."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.dictionary.advice import not_listed
from doublets.errors import InputError
from doublets.graph import WordGraph, numbered
from doublets.ladders.order import Order, checked_ends, checked_order
from doublets.ladders.search import find_ladder
from doublets.messages.reasons import Reason


def why_no_ladder(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    *,
    via: Sequence[str] = (),
    avoid: Sequence[str] = (),
) -> Reason:
    """Explain a question to which `solve` answered None."""
    order = checked_order(checked(dictionary, Dictionary).letters, via=via, avoid=avoid)
    start, end = checked_ends(graph, start, end, order)
    return why_not_joined(dictionary, graph, start, end, order)


def why_not_joined(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order
) -> Reason:
    """Explain why no ladder of any length has the order's `via` words and none of its `avoid`."""
    if end not in graph:
        return not_listed(dictionary, graph, end)
    if find_ladder(graph, start, end, Order(avoid=order.avoid)):
        if not order.via:
            raise InputError("has_a_ladder", start=start, end=end)
        return _why_no_route_via(dictionary, graph, start, order)
    advice = None if order.via else _ladder_in_larger_tier(dictionary, graph, start, end, order)
    if find_ladder(graph, start, end, Order()):
        avoided = [word for word in dict.fromkeys(order.avoid) if word in graph]
        return Reason("all_avoided", words=avoided, advice=advice)
    isolated = [word for word in (start, end) if not graph.neighbours(word)]
    if isolated:
        code = "isolated" if isolated[0] in graph else "no_neighbours"
        return Reason(code, words=isolated, start=start, advice=advice)
    return Reason(
        "other_components" if start in graph else "leads_elsewhere",
        start=start,
        end=end,
        here=_words_in_reach(graph, start),
        there=_words_in_reach(graph, end),
        advice=advice,
    )


def why_no_order(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    order: Order,
    shortest: int | None,
) -> Reason:
    """Explain why no ladder fits an order, though ladders join its ends in `shortest` moves."""
    if not order.sets_moves_or_rungs:
        return Reason("needs_an_inflection")
    if order.moves is not None and shortest is not None and order.moves < shortest:
        return Reason("too_few_moves", shortest=shortest)
    for rung in sorted(order.rungs):
        if why := _why_rung_fails(dictionary, graph, start, end, order, rung):
            return why
    return Reason("no_such_order")


def _why_rung_fails(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order, rung: int
) -> Reason | None:
    """Explain why no ladder could have one set rung, whatever its others. None if one could."""
    moves = order.moves
    pattern = order.rungs[rung]
    if moves is not None and rung > moves:
        return Reason("rung_past_the_end", rung=rung, moves=moves)
    if rung in (0, moves):
        word = start if rung == 0 else end
        if fnmatchcase(word, pattern):
            return None
        return Reason("rung_is_an_end", rung=rung, pattern=pattern, word=word)

    fitting = [number for number, word in enumerate(graph) if fnmatchcase(word, pattern)]
    if not fitting:
        if "?" in pattern:
            return Reason("no_fit", rung=rung, pattern=pattern)
        return not_listed(dictionary, graph, pattern)

    from_start = numbered(graph).moves_from(start, order.avoid)
    reached = [number for number in fitting if from_start[number] >= 0]
    if not reached:
        return Reason("rung_out_of_reach", rung=rung, pattern=pattern, start=start)
    in_time = [number for number in reached if from_start[number] <= rung]
    if not in_time:
        least = min(from_start[number] for number in reached)
        return Reason("rung_too_soon", rung=rung, pattern=pattern, start=start, least=least)

    to_end = numbered(graph).moves_from(end, order.avoid)
    least = min(to_end[number] for number in in_time)
    if moves is not None and rung + least > moves:
        return Reason(
            "rung_too_late", rung=rung, pattern=pattern, end=end, least=least, moves=moves
        )
    return None


def _why_no_route_via(dictionary: Dictionary, graph: WordGraph, start: str, order: Order) -> Reason:
    inner = numbered(graph)
    from_start = inner.moves_from(start, order.avoid)
    for word in order.via:
        if word not in graph:
            return not_listed(dictionary, graph, word)
        if from_start[inner.numbers[word]] < 0:
            return Reason("via_out_of_reach", word=word, start=start)
    return Reason("via_repeats", via=list(order.via))


def _ladder_in_larger_tier(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, order: Order
) -> Reason | None:
    """Name the first larger tier that has a ladder, if any has."""
    for larger in dictionary.larger_tiers():
        larger_graph = larger.graph_for(start, allow=graph.allow)
        if ladder := find_ladder(larger_graph, start, end, order):
            return Reason("ladder_in_larger_tier", tier=larger.tier, moves=ladder.moves)
    return None


def _words_in_reach(graph: WordGraph, word: str) -> int:
    """Count the listed words that a word has a ladder to. If it is listed, it is one of them."""
    return len(graph) - numbered(graph).moves_from(word).count(-1)
