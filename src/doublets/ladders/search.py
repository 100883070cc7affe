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
from functools import cache
from typing import Any

from doublets.arguments import checked_items, checked_pair
from doublets.graph import WordGraph, folded, folded_word, numbered
from doublets.kernels import cores, kernels
from doublets.ladders.familiar import FEW_SEARCHES, best_ladder
from doublets.ladders.ladder import Ladder
from doublets.ladders.order import SEARCH_BUDGET, Order, checked_ends, checked_order
from doublets.ladders.question import are_listed, numbered_question
from doublets.letters import LETTERS, MAX_WORD_LENGTH

_NO_WORDS = ()
_NO_LADDER = -1  # the moves that a kernel gives for a pair with no ladder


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
    budget: int = SEARCH_BUDGET,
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
    inner = numbered(graph)
    # The commonest question is two listed words and nothing more. It goes straight to the
    # kernel, since the checks would take longer than the search.
    names_no_words = via is _NO_WORDS and avoid is _NO_WORDS
    sets_nothing = moves is None and rungs is None and familiar is False
    if names_no_words and sets_nothing and inner.searches >= FEW_SEARCHES:
        words = inner.solver.ladder(start, end)
        if words is not None:
            return Ladder(words, letters=graph.letters) if words else None
    order = checked_order(
        graph.letters,
        via=via,
        avoid=avoid,
        moves=moves,
        rungs=rungs,
        familiar=familiar,
        budget=budget,
    )
    start, end = checked_ends(graph, start, end, order)
    return find_ladder(graph, start, end, order)


def find_ladder(graph: WordGraph, start: str, end: str, order: Order) -> Ladder | None:
    """Do the work of `solve`, for ends and an order that have been checked."""
    stops = [start, *order.via, end]
    if order.sets_moves_or_rungs:
        from doublets.ladders.beam import ladder_to_order

        return ladder_to_order(
            graph, stops, order.moves, order.rungs, order.avoid, order.familiar, order.budget
        )
    if order.via:
        from doublets.ladders.via import ladder_via

        return ladder_via(graph, stops, order)
    inner = numbered(graph)
    question = numbered_question(inner, start, end, order.avoid)
    found = best_ladder(inner, question, familiar=order.familiar)
    return Ladder(question.lead + inner.spelt(found), letters=graph.letters) if found else None


def distances(
    graph: WordGraph, pairs: Iterable[Sequence[str]], *, threads: int | None = None
) -> list[int | None]:
    """Return the fewest moves for each (start, end), or None for a pair with no ladder.

    That includes a pair of the wrong length, so that one bad pair does not stop the rest.
    """
    inner = numbered(graph)
    numbers = inner.numbers
    pairs = _listed_pairs(pairs)
    try:
        moves = kernels.pair_distances(inner.groups, numbers, pairs, cores(threads))
    except (TypeError, ValueError):
        for pair in pairs:  # find the pair that the kernel could not take, and name it
            checked_pair(pair)
        raise
    if _NO_LADDER not in moves:
        return moves  # type: ignore[return-value]
    # The kernel knows only words that are listed as they stand, so the others get a second try.
    unsolved = [row for row, count in enumerate(moves) if count == _NO_LADDER]
    unknown = [row for row in unsolved if not are_listed(inner, *pairs[row])]
    retried = _distances_as_typed(graph, [pairs[row] for row in unknown], threads)
    for row, count in zip(unknown, retried, strict=True):
        moves[row] = count
    return [None if count == _NO_LADDER else count for count in moves]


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


def _distances_as_typed(
    graph: WordGraph, typed: Iterable[Sequence[str]], threads: int | None
) -> list[int]:
    """Return the moves for pairs that may need folding, or whose start may not be listed."""
    inner = numbered(graph)
    numbers = inner.numbers
    neighbours = cache(inner.around)
    pairs: list[Sequence[str]] = [folded(pair, graph.letters) for pair in typed]
    moves = kernels.pair_distances(inner.groups, numbers, pairs, cores(threads))
    for row, (start, end) in enumerate(pairs):
        if start not in numbers and end in numbers and len(start) <= MAX_WORD_LENGTH:
            # The layers begin at the start's neighbours, so there is one for each move.
            layers = kernels.shortest_layers(inner.groups, neighbours(start), numbers[end], ())
            moves[row] = len(layers) if layers else _NO_LADDER
    return moves


def _listed_pairs(pairs: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    """Return a caller's pairs as a list of tuples and lists.

    Checking a pair takes as long as solving it. So a pair that is already a tuple or a list is
    not looked into here: `distances` does that only if the kernel fails.
    """
    if type(pairs) is list and set(map(type, pairs)) <= {tuple, list}:
        return pairs
    found: list[Any] = checked_items(pairs, object, "pair")
    return [pair if type(pair) in (tuple, list) else checked_pair(pair) for pair in found]
