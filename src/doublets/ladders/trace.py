"""Running a strategy under a budget, and keeping what a student wants to see.

>>> run = explain(WordGraph(["hot", "dot", "dog", "lot", "log", "cog"]), "hit", "cog", "scan")
>>> run.moves, run.visited, run.work, run.trace[1].found
(4, 5, 30, ('dot', 'lot'))
"""

import time
from dataclasses import dataclass
from itertools import islice

from doublets.arguments import checked_choice, checked_number
from doublets.errors import InputError
from doublets.graph import WordGraph, refuse_sounds
from doublets.ladders.question import checked_words
from doublets.ladders.strategies import STRATEGIES, Visit
from doublets.results import Result

# The comparisons or look-ups that a strategy may make. Backtracking gets fewer, because if it has
# not finished soon it will not finish at all.
WORK_BUDGET = 10_000_000
BACKTRACK_BUDGET = 1_000_000

# How much of a run its trace keeps.
_MOST_VISITS = 60
_MOST_VISITS_A_LEVEL = 6
_MOST_WORDS_OF_QUEUE = 6


@dataclass(frozen=True)
class TracedVisit(Result):
    """A visit to one word, as things stood then. `queue` is the first few of `waiting` words."""

    number: int  # from 1; a gap shows where visits are left out
    level: int
    backward: bool
    word: str
    found: tuple[str, ...]
    queue: tuple[str, ...]
    waiting: int


@dataclass(frozen=True)
class Run(Result):
    """What one strategy did. If it is not `finished`, nothing is known of the ladder."""

    strategy: str
    moves: int | None
    ladder: tuple[str, ...]
    finished: bool
    visited: int
    work: int
    unit: str
    seconds: float
    trace: tuple[TracedVisit, ...]


@dataclass(frozen=True)
class StrategyComparison(Result):
    """What each strategy did with one question, and the ladder of the best that finished."""

    moves: int | None
    ladder: tuple[str, ...]
    runs: tuple[Run, ...]

    @property
    def finished(self) -> bool:
        """Whether any strategy finished. If none did, nothing is known of the ladder."""
        return any(run.finished for run in self.runs)


def explain(
    graph: WordGraph, start: str, end: str, strategy: str, budget: int | None = None
) -> Run:
    """Run "backtrack", "scan", "substitute" or "two-way". A long run's trace is shortened."""
    checked_choice(strategy, "strategy", STRATEGIES)
    refuse_sounds(graph)
    start, end = checked_words(graph, start, end)
    if graph.allow:
        raise InputError("strategies_change_one_letter")
    if budget is None:
        budget = BACKTRACK_BUDGET if strategy == "backtrack" else WORK_BUDGET
    budget = checked_number(budget, "budget")

    tracer = _Tracer()
    ladder: list[str] = []
    # An end that is not listed has no ladder, so that search is over before it begins.
    finished = end not in graph
    began = time.perf_counter()
    search = STRATEGIES[strategy](start, end, graph.words)
    while not finished and tracer.work <= budget:
        try:
            tracer.add(next(search))
        except StopIteration as done:
            ladder = done.value
            finished = True
    return Run(
        strategy=strategy,
        moves=len(ladder) - 1 if ladder else None,
        ladder=tuple(ladder),
        finished=finished,
        visited=tracer.visited,
        work=tracer.work,
        unit="comparisons" if strategy in ("backtrack", "scan") else "look-ups",
        seconds=time.perf_counter() - began,
        trace=tuple(tracer.trace),
    )


def compare_strategies(
    graph: WordGraph, start: str, end: str, budget: int | None = None
) -> StrategyComparison:
    """Run all four strategies, from the worst to the best."""
    runs = tuple(explain(graph, start, end, strategy, budget) for strategy in STRATEGIES)
    finished = [run for run in runs if run.finished]
    if not finished:
        return StrategyComparison(moves=None, ladder=(), runs=runs)
    best = finished[-1]
    return StrategyComparison(best.moves, best.ladder, runs)


class _Tracer:
    """Counts a search's visits and work, and keeps the first few visits of each level."""

    def __init__(self) -> None:
        self.trace: list[TracedVisit] = []
        self.visited = 0
        self.work = 0
        self._visits_in_level = 0

    def add(self, visit: Visit) -> None:
        self.visited += 1
        self.work += visit.work
        if self._is_new_level(visit):
            self._visits_in_level = 0
        self._visits_in_level += 1
        if self._visits_in_level <= _MOST_VISITS_A_LEVEL and len(self.trace) < _MOST_VISITS:
            traced = TracedVisit(
                number=self.visited,
                level=visit.level,
                backward=visit.backward,
                word=visit.word,
                found=tuple(visit.found),
                queue=tuple(islice(visit.queue, _MOST_WORDS_OF_QUEUE)),
                waiting=len(visit.queue),
            )
            self.trace.append(traced)

    def _is_new_level(self, visit: Visit) -> bool:
        if not self.trace:
            return True
        last = self.trace[-1]
        return visit.level != last.level or visit.backward != last.backward
