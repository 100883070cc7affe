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
from doublets.graph import WordGraph
from doublets.ladders.question import checked_words
from doublets.ladders.strategies import STRATEGIES
from doublets.results import Result

# Comparisons or look-ups. Backtracking that has not finished soon will not finish at all.
WORK_BUDGET, BACKTRACK_BUDGET = 10_000_000, 1_000_000
_STEPS_A_LEVEL, _STEPS, _QUEUE_SHOWN = 6, 60, 6


@dataclass(frozen=True)
class TracedStep(Result):
    """A step as it stood. `queue` is the front of a queue of `waiting` words."""

    number: int  # from 1; a gap shows where steps are left out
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
    trace: tuple[TracedStep, ...]


def explain(
    graph: WordGraph, start: str, end: str, strategy: str, budget: int | None = None
) -> Run:
    """Run "backtrack", "scan", "substitute" or "two-way". A long run's trace is shortened."""
    checked_choice(strategy, "strategy", STRATEGIES)
    start, end = checked_words(graph, start, end)
    if graph.allow:
        raise InputError("strategies_change_one_letter")
    usual = BACKTRACK_BUDGET if strategy == "backtrack" else WORK_BUDGET
    budget = checked_number(usual if budget is None else budget, "budget")
    trace: list[TracedStep] = []
    ladder: list[str] = []
    visited = work = in_level = 0
    finished, began = end not in graph, time.perf_counter()
    search = STRATEGIES[strategy](start, end, graph.words)
    while not finished:
        try:
            step = next(search)
        except StopIteration as done:
            ladder, finished = done.value, True
            break
        visited, work = visited + 1, work + step.work
        same = trace and (trace[-1].level, trace[-1].backward) == (step.level, step.backward)
        in_level = in_level + 1 if same else 1
        if in_level <= _STEPS_A_LEVEL and len(trace) < _STEPS:
            front = tuple(islice(step.queue, _QUEUE_SHOWN))
            seen = step.word, tuple(step.found), front, len(step.queue)
            trace.append(TracedStep(visited, step.level, step.backward, *seen))
        if work > budget:
            break
    return Run(
        strategy=strategy,
        moves=len(ladder) - 1 if ladder else None,
        ladder=tuple(ladder),
        finished=finished,
        visited=visited,
        work=work,
        unit="comparisons" if strategy in ("backtrack", "scan") else "look-ups",
        seconds=time.perf_counter() - began,
        trace=tuple(trace),
    )
