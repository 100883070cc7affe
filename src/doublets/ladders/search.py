"""The best ladder between two words, and the distances between many.

>>> graph = WordGraph(["hot", "dot", "dog", "lot", "log", "cog"])
>>> solve(graph, "hit", "cog").words
('hit', 'hot', 'dot', 'dog', 'cog')
>>> solve(graph, "hit", "cog", avoid=["dog"]).words
('hit', 'hot', 'lot', 'log', 'cog')
>>> distances(graph, [("hot", "cog"), ("cog", "hit")])
[3, None]
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from doublets.arguments import (
    check_flags,
    checked_items,
    checked_number,
    checked_pair,
    optional_number,
)
from doublets.graph import WordGraph, folded, folded_word, numbered
from doublets.kernels import cores, kernels
from doublets.ladders.familiar import best_ladder
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import checked_rungs, checked_words, question, refuse_avoided
from doublets.letters import LETTERS, MAX_WORD_LENGTH

VIA_BUDGET = 20_000  # searches
_NO_WORDS = ()


def solve(
    graph: WordGraph,
    start: str,
    end: str,
    *,
    via: Iterable[str] = _NO_WORDS,
    avoid: Iterable[str] = _NO_WORDS,
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    familiar: bool = False,
    budget: int = VIA_BUDGET,
) -> Ladder | None:
    """Return a shortest ladder, or None if there is none. Only the start need not be listed.

    Of equally short ladders it has the fewest blocked words, then the fewest sensitive words,
    then the least rarity, then comes first alphabetically. With `familiar`, least rarity comes
    before all else.

    A ladder to order passes through `via` in turn, has exactly so many `moves`, and has a word
    that fits each pattern of `rungs`, such as {3: "?a?e"}, after that many moves. It repeats no
    word. If `budget` searches cannot settle that, it is not `proven`, or BudgetError says that
    none was found.
    """
    inner, letters = numbered(graph), graph.letters
    # The commonest question, two listed words and nothing more, needs none of the checks.
    numbers = inner.numbers
    is_bare = via is avoid is _NO_WORDS and moves is None and rungs is None and familiar is False
    if is_bare and type(start) is type(end) is str and start in numbers and end in numbers:
        found = kernels.best_ladder(inner.groups, inner.costs, [numbers[start]], numbers[end], ())
        return Ladder(inner.spelt(found), True, letters) if found else None
    check_flags(familiar=familiar)
    avoid = avoid if type(avoid) is tuple else tuple(folded(avoid, letters))
    lead, starts, goal, left_out = question(graph, start, end, avoid)
    via = via if type(via) is tuple else tuple(folded(via, letters))
    rungs, moves = checked_rungs(graph, rungs), optional_number(moves, "moves", least=0)
    if via or moves is not None or rungs:
        stops = checked_words(graph, start, *via, end)
        return _to_order(graph, stops, folded(avoid, letters), moves, rungs, familiar, budget)
    if goal is None:
        return None
    found = best_ladder(inner, starts, goal, left_out, familiar)
    return Ladder(lead + inner.spelt(found), True, letters) if found else None


def distances(
    graph: WordGraph, pairs: Iterable[Sequence[str]], *, threads: int | None = None
) -> list[int | None]:
    """Return the fewest moves for each (start, end), or None for a pair with no ladder.

    That includes a pair of the wrong length, so that one bad pair does not stop the rest.
    """
    inner, pairs = numbered(graph), _checked_pairs(pairs)
    try:
        moves = kernels.pair_distances(inner.groups, inner.numbers, pairs, cores(threads))
    except (TypeError, ValueError):
        for pair in pairs:
            checked_pair(pair)
        raise
    if -1 not in moves:
        return list(moves)
    listed = inner.numbers.keys()
    odd = {row: pairs[row] for row, n in enumerate(moves) if n < 0 and not listed >= {*pairs[row]}}
    for row, count in zip(odd, _typed_distances(graph, odd.values(), threads), strict=True):
        moves[row] = count
    return [None if count < 0 else count for count in moves]


def _typed_distances(
    graph: WordGraph, typed: Iterable[Sequence[str]], threads: int | None
) -> list[int]:
    """Return the moves, or -1, for pairs that may need folding or have an unlisted start."""
    inner = numbered(graph)
    numbers, around = inner.numbers, cache(inner.around)
    pairs: list[Sequence[str]] = [folded(pair, graph.letters) for pair in typed]
    moves = kernels.pair_distances(inner.groups, numbers, pairs, cores(threads))
    for row, (start, end) in enumerate(pairs):
        if start not in numbers and end in numbers and len(start) <= MAX_WORD_LENGTH:
            layers = kernels.shortest_layers(inner.groups, around(start), numbers[end], ())
            moves[row] = len(layers) or -1
    return moves


def ladder_length(start: str, end: str, words: Iterable[str]) -> int:
    """The classic exercise: the words in a shortest ladder, both ends counted; 0 if there is none.

    The start need not be listed, and the end must be. Words of other lengths are ignored.

    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"])
    5
    >>> ladder_length("hit", "cog", ["hot", "dot", "dog", "lot", "log"])
    0
    """
    length = len(folded_word(start, LETTERS))
    graph = WordGraph(word for word in folded(words, LETTERS) if len(word) == length)
    (moves,) = distances(graph, [(start, end)])
    return 0 if moves is None else moves + 1


def _to_order(
    graph: WordGraph,
    stops: Sequence[str],
    avoid: Sequence[str],
    moves: int | None,
    rungs: Mapping[int, str],
    familiar: bool,
    budget: int,
) -> Ladder | None:
    from doublets.ladders.beam import ladder_to_order
    from doublets.ladders.via import ladder_via

    refuse_avoided(stops, set(avoid))
    budget = checked_number(budget, "budget")
    if moves is None and not rungs:
        return ladder_via(graph, stops, avoid, familiar, budget)
    ladder = ladder_to_order(graph, stops, moves, rungs, avoid, familiar, budget)
    return None if ladder is None else replace(ladder, letters=graph.letters)


def _checked_pairs(pairs: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    """Checking a pair is as slow as solving it, so tuples and lists wait for a kernel to fail."""
    if type(pairs) is list and {*map(type, pairs)} <= {tuple, list}:
        return pairs
    found: list[Any] = checked_items(pairs, object, "pair")
    return [pair if type(pair) in (tuple, list) else checked_pair(pair) for pair in found]
