"""What stands in the way when there is no ladder, and what might get round it."""

from collections.abc import Sequence

from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph, folded, numbered
from doublets.ladders.question import checked_words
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


def not_listed(dictionary: Dictionary, graph: WordGraph, word: str) -> Reason:
    """Say that a word is not listed, and name the tier that has it or some words like it."""
    if advice := tier_advice(dictionary, word):
        return Reason("not_in_tier", word=word, tier=dictionary.tier, advice=advice)
    from difflib import get_close_matches

    ratings = graph.ratings
    # Comparing with every word is slow, and a slip seldom spoils both ends of a word.
    alike = (w for w in graph if w[0] == word[0] or w[-1] == word[-1])
    jumbled = [w for w in alike if sorted(w) == sorted(word)]
    near = {*jumbled, *graph.neighbours(word)} or get_close_matches(
        word, [w for w in graph if w[:2] == word[:2]], n=8, cutoff=0.7
    )
    order = sorted(near, key=lambda w: (w not in jumbled, ratings.rarity(w), w))
    offers = [w for w in order if not ratings.label(w)][:5]
    advice = Reason("did_you_mean", words=offers) if offers else None
    return Reason("not_in_list", word=word, name=dictionary.name, advice=advice)


def tier_advice(dictionary: Dictionary, word: str) -> Reason | None:
    """Name the tier that has a word, if only a larger one does."""
    tier = word not in dictionary and dictionary.tier_of(word)
    return Reason("in_larger_tier", tier=tier) if tier else None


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
