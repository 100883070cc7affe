"""What stands in the way when there is no ladder, and what might get round it."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.dictionary.advice import not_listed
from doublets.errors import InputError
from doublets.graph import WordGraph, folded, numbered
from doublets.ladders.question import checked_rungs, checked_words
from doublets.ladders.search import solve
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
    letters = checked(dictionary, Dictionary).letters
    start, *via, end = checked_words(graph, start, *folded(via, letters), end)
    avoid = list(dict.fromkeys(folded(avoid, letters)))
    if end not in graph:
        return not_listed(dictionary, graph, end)
    if solve(graph, start, end, avoid=avoid):
        if not via:
            raise InputError("has_a_ladder", start=start, end=end)
        return _no_route_via(dictionary, graph, start, via, avoid)
    advice = _larger_tier(dictionary, graph, start, end, via, avoid)
    if solve(graph, start, end):
        return Reason("all_avoided", words=[word for word in avoid if word in graph], advice=advice)
    if isolated := [word for word in (start, end) if not graph.neighbours(word)]:
        code = "isolated" if isolated[0] in graph else "no_neighbours"
        return Reason(code, words=isolated, start=start, advice=advice)
    here, there = (len(graph) - numbered(graph).moves_from(word).count(-1) for word in (start, end))
    code = "other_components" if start in graph else "leads_elsewhere"
    return Reason(code, start=start, end=end, here=here, there=there, advice=advice)


def why_no_order(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    moves: int | None,
    rungs: Mapping[int, str],
    avoid: Sequence[str],
) -> Reason | None:
    """Name a rung that no ladder between two joined words could have, whatever else is asked."""
    view = numbered(graph)
    from_start, to_end = (view.moves_from(word, avoid) for word in (start, end))
    for rung, pattern in sorted(checked_rungs(graph, rungs).items()):
        fields = {"rung": rung, "pattern": pattern}
        if moves is not None and rung > moves:
            return Reason("rung_past_the_end", rung=rung, moves=moves)
        if rung in (0, moves):
            if not fnmatchcase(word := end if rung else start, pattern):
                return Reason("rung_is_an_end", **fields, word=word)
            continue
        fitting = [number for number, word in enumerate(graph) if fnmatchcase(word, pattern)]
        if not fitting:
            is_word = "?" not in pattern
            return not_listed(dictionary, graph, pattern) if is_word else Reason("no_fit", **fields)
        if not (reached := [number for number in fitting if from_start[number] >= 0]):
            return Reason("rung_out_of_reach", **fields, start=start)
        if not (in_time := [number for number in reached if from_start[number] <= rung]):
            least = min(from_start[number] for number in reached)
            return Reason("rung_too_soon", **fields, start=start, least=least)
        if moves is not None and rung + (least := min(to_end[n] for n in in_time)) > moves:
            return Reason("rung_too_late", **fields, end=end, least=least, moves=moves)
    return None


def _larger_tier(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    via: Sequence[str],
    avoid: Sequence[str],
) -> Reason | None:
    for larger in [] if via else dictionary.larger_tiers():
        if ladder := solve(larger.graph_for(start, allow=graph.allow), start, end, avoid=avoid):
            return Reason("ladder_in_larger_tier", tier=larger.tier, moves=ladder.moves)
    return None


def _no_route_via(
    dictionary: Dictionary, graph: WordGraph, start: str, via: Sequence[str], avoid: Sequence[str]
) -> Reason:
    reach = numbered(graph).moves_from(start, avoid)
    for word in via:
        if word not in graph:
            return not_listed(dictionary, graph, word)
        if reach[numbered(graph).numbers[word]] < 0:
            return Reason("via_out_of_reach", word=word, start=start)
    return Reason("via_repeats", via=via)
