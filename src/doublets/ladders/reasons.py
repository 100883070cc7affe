"""Why there is no ladder, in words that help."""

from collections.abc import Sequence

from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph, folded
from doublets.ladders.question import checked_words
from doublets.ladders.solving import solve
from doublets.letters import capitals
from doublets.text import counted, listed


def why_no_ladder(
    dictionary: Dictionary,
    graph: WordGraph,
    start: str,
    end: str,
    *,
    via: Sequence[str] = (),
    avoid: Sequence[str] = (),
) -> str:
    """Explain a question to which `solve` answered None."""
    start, *via, end = checked_words(graph, start, *via, end)
    avoid = [word for word in dict.fromkeys(folded(avoid)) if word in graph]
    if end not in graph:
        return not_listed(dictionary, graph, end)
    if solve(graph, start, end, avoid=avoid):
        if not via:
            raise InputError(f"There is a ladder from {capitals(start)} to {capitals(end)}.")
        return _no_route_via(dictionary, graph, start, via, avoid)
    if solve(graph, start, end):
        avoided = listed(map(capitals, avoid), "or")
        return f"Every ladder between them uses {avoided}."
    return _apart(graph, start, end) + _larger_tier(dictionary, graph, start, end)


def not_listed(dictionary: Dictionary, graph: WordGraph, word: str) -> str:
    """Say that a word is not listed, and name the tier that has it or some words like it."""
    shown = capitals(word)
    if advice := tier_advice(dictionary, word):
        return f"{shown} is not in the {dictionary.tier} tier.{advice}"
    from difflib import get_close_matches

    ratings = graph.ratings
    # Comparing with every word is slow, and a slip seldom spoils both ends of a word.
    alike = (w for w in graph if w[0] == word[0] or w[-1] == word[-1])
    jumbled = [w for w in alike if sorted(w) == sorted(word)]
    near = {*jumbled, *graph.neighbours(word)} or get_close_matches(
        word, [w for w in graph if w[:2] == word[:2]], n=8, cutoff=0.7
    )
    order = sorted(near, key=lambda w: (w not in jumbled, ratings.rarity(w), w))
    offers = [capitals(w) for w in order if not ratings.label(w)][:5]
    advice = f" Did you mean {listed(offers, 'or')}?" if offers else ""
    return f"{shown} is not in {dictionary.name}.{advice}"


def tier_advice(dictionary: Dictionary, word: str) -> str:
    """Return a sentence to add about a word that only a larger tier has, or else nothing."""
    tier = word not in dictionary and dictionary.tier_of(word)
    return f" It is in {tier}: add --tier {tier}." if tier else ""


def _apart(graph: WordGraph, start: str, end: str) -> str:
    if start not in graph and not graph.neighbours(start):
        return f"{capitals(start)} is not listed, and no listed word is one move from it."
    if isolated := [capitals(word) for word in (start, end) if not graph.neighbours(word)]:
        verb = "is isolated: it has" if len(isolated) == 1 else "are isolated: they have"
        return f"{listed(isolated)} {verb} no link to any listed word."
    here, there = (len(graph) - graph.moves_from(word).count(-1) for word in (start, end))
    place = "is in one of" if start in graph else "is not listed, and leads only to"
    return (
        f"They lie in different components: {capitals(start)} {place} {counted(here, 'word')}, "
        f"and {capitals(end)} is in one of {counted(there, 'word')}."
    )


def _larger_tier(dictionary: Dictionary, graph: WordGraph, start: str, end: str) -> str:
    for larger in dictionary.larger_tiers():
        if ladder := solve(larger.graph_for(start, allow=graph.allow), start, end):
            return (
                f" With --tier {larger.tier} there is a ladder of {counted(ladder.moves, 'move')}."
            )
    return ""


def _no_route_via(
    dictionary: Dictionary, graph: WordGraph, start: str, via: Sequence[str], avoid: Sequence[str]
) -> str:
    reach = graph.moves_from(start, avoid)
    for word in via:
        if word not in graph:
            return not_listed(dictionary, graph, word)
        if reach[graph.numbers[word]] < 0:
            return f"{capitals(word)} cannot be reached from {capitals(start)}."
    stops = ", then ".join(map(capitals, via))
    return f"Every way through {stops} would use some word twice."
