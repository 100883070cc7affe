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

from doublets.arguments import checked_number, wrong_argument
from doublets.graph import WordGraph, folded, folded_word, numbered
from doublets.kernels import cores, kernels
from doublets.ladders.familiar import best_ladder
from doublets.ladders.ladder import Ladder
from doublets.ladders.question import checked_rungs, checked_words, question, refuse_avoided
from doublets.letters import LETTERS, MAX_WORD_LENGTH

VIA_BUDGET = 20_000  # searches
_PAIRS = 'a list of pairs, such as [("cold", "warm")]'


def solve(
    graph: WordGraph,
    start: str,
    end: str,
    *,
    via: Iterable[str] = (),
    avoid: Iterable[str] = (),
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
    avoid = avoid if type(avoid) is tuple else tuple(folded(avoid, letters))
    lead, starts, goal, left_out = question(graph, start, end, avoid)
    via = via if type(via) is tuple else tuple(folded(via, letters))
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
    number = inner.numbers.get
    try:
        starts = [number(start, -1) for start, _ in pairs]
        ends = [number(end, -1) for _, end in pairs]
    except (TypeError, ValueError):
        raise wrong_argument(_PAIRS, pairs) from None
    unlisted: list[tuple[int, str]] = []
    if -1 in starts or -1 in ends:
        for row, pair in enumerate(pairs):
            if starts[row] < 0 or ends[row] < 0:
                start, end = folded(pair, graph.letters)
                starts[row], ends[row] = number(start, -1), number(end, -1)
                if starts[row] < 0 <= ends[row] and len(start) <= MAX_WORD_LENGTH:
                    unlisted.append((row, start))
    moves = kernels.pair_distances(inner.groups, starts, ends, cores(threads))
    around = {start: inner.around(start) for start in {start for _, start in unlisted}}
    for row, start in unlisted:
        moves[row] = len(kernels.shortest_layers(inner.groups, around[start], ends[row], ())) or -1
    return [None if count < 0 else count for count in moves]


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
    rungs: Mapping[int, str] | None,
    familiar: bool,
    budget: int,
) -> Ladder | None:
    from doublets.ladders.orders import ladder_to_order
    from doublets.ladders.via import ladder_via

    refuse_avoided(stops, set(avoid))
    budget = checked_number(budget, "budget")
    if moves is None and not rungs:
        return ladder_via(graph, stops, avoid, familiar, budget)
    moves = None if moves is None else checked_number(moves, "moves", least=0)
    patterns = checked_rungs(graph, rungs or {})
    ladder = ladder_to_order(
        graph, stops, moves=moves, rungs=patterns, avoid=avoid, familiar=familiar, budget=budget
    )
    return None if ladder is None else replace(ladder, letters=graph.letters)


def _checked_pairs(pairs: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    """Refuse one pair in place of a list, since a word of two letters would pass for a pair."""
    found = list(pairs) if isinstance(pairs, Iterable) else None
    if found is None or any(isinstance(pair, str) for pair in found[:2]):
        raise wrong_argument(_PAIRS, pairs)
    return found
