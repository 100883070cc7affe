"""A themed ladder: from one word to another, through as many of a theme's words as fit.

>>> (ladder,) = themed_ladder("cat", "dog", ["hen", "pig", "bug"], moves=7)
>>> ladder.solution
('cat', 'pat', 'pit', 'pig', 'big', 'bug', 'dug', 'dog')

It has no padding: no word links to any but those just above and below it, so no rung can be
skipped. The search first plans which of the theme's words to visit, from the distances between
them, and then fills in the rungs. Both steps are bounded, so the result is not proven best.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from doublets.arguments import checked_number
from doublets.errors import InputError, UnsatisfiableError
from doublets.graph import check_word_lengths, folded, folded_word
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.chains import Chain, is_childs_move
from doublets.publish.worksheet.exercises import Exercise, Exercises, doubts
from doublets.publish.worksheet.stock import LONG_WORD, Stock, guiding_words
from doublets.puzzles.board import AnyWords
from doublets.rules import ANY_MOVE, rule_for

MOST_MOVES = 30
MAX_THEME = 300  # words
USUAL_MOVES = range(1, 13)

_LEEWAY = 2  # how far the moves may be from those asked for, if no ladder has that many
_PLANS_KEPT = 200  # for each number of the theme's words
_PLANS_COMPARED = 8  # of those that give a ladder
_STEPS_FOR_PLAN = 1500


class _Plan(NamedTuple):
    """The start and some of the theme's words, in order. The least plan is the most promising."""

    fewest: int  # the moves that a ladder through them to the end must take
    stops: Chain


def themed_ladder(
    start: str,
    end: str,
    theme: Iterable[str],
    words: AnyWords = None,
    *,
    moves: int | range | None = None,
    allow: Iterable[str] = ANY_MOVE.allow,
) -> Exercises:
    """Return one guided ladder. The ends and the `theme`'s words need not be listed.

    `moves` is a number or a range, and by default up to twelve. If no ladder has that many, it may
    have up to two more or fewer, and a note says so. The other words come from `words`, the child
    tier by default.
    """
    words = guiding_words(words)
    rule = rule_for(allow)
    start = folded_word(start, words.letters)
    end = folded_word(end, words.letters)
    check_word_lengths([start, end])
    rule.check_lengths(start, end)
    if start == end:
        raise InputError("same_ends", word=start)
    wanted = _wanted_moves(moves)
    topic = set(filter(is_word, folded(theme, words.letters))) - {start, end}
    if wanted[-1] > MOST_MOVES or len(topic) > MAX_THEME:
        raise InputError("themed_too_large", moves=MOST_MOVES, words=MAX_THEME)

    stock = Stock(words)
    lengths = range(2, max(len(start), len(end), LONG_WORD) + 2) if rule.resizes else [len(start)]
    named = {start, end, *(word for word in topic if len(word) in lengths)}
    graph = stock.graph(lengths, rule, also=named)

    @cache
    def cost(word: str) -> int:
        return 0 if word in named else stock.cost(word)

    @cache
    def neighbours(word: str) -> list[str]:
        linked = (other for other in graph[word] if is_childs_move(rule, word, other))
        return sorted(linked, key=lambda other: (cost(other), other))

    search = _ThemeSearch(start, end, named - {start, end}, neighbours, cost)
    ladder = next(filter(None, map(search.best, _widening(wanted))), None)
    if ladder is None:
        fewest = search.distances(end).get(start)
        code = "themed_not_joined" if fewest is None else "themed_no_ladder"
        raise UnsatisfiableError(code, start=start, end=end, fewest=fewest)

    notes = [*words.label_notes, *doubts(words, named.intersection(ladder))]
    visited = [word for word in ladder if word in topic]
    notes.append(Reason("themed_through", words=visited) if visited else Reason("themed_none"))
    if len(ladder) - 1 not in wanted:
        notes.append(Reason("themed_other_moves", moves=len(ladder) - 1))
    return Exercises((Exercise.guided(ladder),), words, tuple(notes))


def _wanted_moves(moves: int | range | None) -> range:
    if moves is None:
        return USUAL_MOVES
    if not isinstance(moves, range):
        moves = range(checked_number(moves, "moves"), moves + 1)
    if not moves or moves.start < 1 or moves.step != 1:
        raise InputError("wrong_moves")
    return moves


def _widening(wanted: range) -> Iterator[Sequence[int]]:
    """Yield the numbers of moves that were asked for, and then those ever further from them."""
    yield wanted
    for gap in range(1, _LEEWAY + 1):
        yield [moves for moves in (wanted[0] - gap, wanted[-1] + gap) if moves > 0]


class _ThemeSearch:
    def __init__(
        self,
        start: str,
        end: str,
        theme: set[str],
        neighbours: Callable[[str], list[str]],
        cost: Callable[[str], int],
    ) -> None:
        self._start = start
        self._end = end
        self._theme = theme
        self._neighbours = neighbours
        self._cost = cost
        self.distances: Callable[[str], dict[str, int]] = cache(self._distances)

    def best(self, allowed: Sequence[int]) -> Chain | None:
        """Return the ladder with most of the theme's words, then fewest moves, then least cost."""
        for plans in reversed(self._plans(max(allowed))):
            ladders = []
            for plan in plans:
                lengths = [moves for moves in allowed if moves >= plan.fewest][: _LEEWAY + 1]
                found = (self._filled(plan, moves) for moves in lengths)
                ladder = next(filter(None, found), None)
                if ladder:
                    ladders.append(ladder)
                if len(ladders) == _PLANS_COMPARED:
                    break
            if ladders:
                return min(ladders, key=self._rank)
        return None

    def _rank(self, ladder: Chain) -> tuple[int, int, int, Chain]:
        themed = len(self._theme.intersection(ladder))
        return -themed, len(ladder), sum(map(self._cost, ladder)), ladder

    def _distances(self, origin: str) -> dict[str, int]:
        """Return the fewest moves from a word to each word that it leads to."""
        found = {origin: 0}
        queue = [origin]
        for word in queue:
            for other in self._neighbours(word):
                if other not in found:
                    found[other] = found[word] + 1
                    queue.append(other)
        return found

    def _plans(self, most_moves: int) -> list[list[_Plan]]:
        """Return the best plans with none of the theme's words, then with one, and so on."""
        to_end = self.distances(self._end)
        if self._start not in to_end:
            return []
        reachable = sorted(self._theme & to_end.keys())
        by_size = []
        plans = [_Plan(to_end[self._start], (self._start,))]
        while plans:
            by_size.append(plans)
            longer = []
            for fewest, stops in plans:
                *earlier, last = stops
                # Only the last stop may link to the end, and only the next to any other.
                if to_end[last] == 1:
                    continue
                for word in reachable:
                    away = self.distances(word)
                    moves = fewest - to_end[last] + away[last] + to_end[word]
                    is_apart = word != last and all(away[stop] > 1 for stop in earlier)
                    if moves <= most_moves and is_apart:
                        longer.append(_Plan(moves, (*stops, word)))
            plans = sorted(longer)[:_PLANS_KEPT]
        return by_size

    def _filled(self, plan: _Plan, moves: int) -> Chain | None:
        """Return the plainest unpadded ladder of so many moves that is found for a plan."""
        best: Chain | None = None
        least_cost = inf
        # Each is the ladder so far, the stops ahead, its cost, and the words that would pad it.
        stack: list[tuple[Chain, Chain, int, frozenset[str]]] = [
            ((self._start,), (*plan.stops[1:], self._end), 0, frozenset([self._start]))
        ]
        for _ in range(_STEPS_FOR_PLAN):
            if not stack:
                break
            ladder, ahead, cost, barred = stack.pop()
            moves_left = moves + 1 - len(ladder)
            if cost >= least_cost or not barred.isdisjoint(ahead):
                continue
            if not ahead:
                if moves_left == 0:
                    best = ladder
                    least_cost = cost
                continue
            near = self._neighbours(ladder[-1])
            to_stop = self.distances(ahead[0])
            later = sum(self.distances(ahead[at])[ahead[at - 1]] for at in range(1, len(ahead)))
            barred_next = barred.union(near)
            for word in reversed(near):  # the plainest goes on top
                if word not in barred and to_stop[word] + later < moves_left:
                    rest = ahead[1:] if word == ahead[0] else ahead
                    stack.append(((*ladder, word), rest, cost + self._cost(word), barred_next))
        return best
