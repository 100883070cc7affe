"""How long an analysis will take, judged from one search."""

from collections.abc import Callable
from itertools import accumulate

from doublets.arguments import wrong_argument
from doublets.graph import WordGraph, numbered
from doublets.kernels import COMPILED, cores, kernels

Progress = Callable[[float], object]

# What the other kernels take, in sweeps of the same graph.
BETWEENNESS_SWEEPS, SHIFTS_SWEEPS = (50, 4) if COMPILED else (100, 2)

# Each sweep's batch, and its measured seconds to pass one between a word and a group.
_BATCH, _SECONDS_A_PASS = (512, 1e-8) if COMPILED else (8192, 3e-6)


def estimated_seconds(graph: WordGraph, threads: int | None = None) -> float:
    """Return a rough time for the sweep of the largest component, good to a factor of a few."""
    inner = numbered(graph)
    if not inner.components:
        return 0.0
    groups, members = inner.groups, inner.components[0]
    sample = members[:: len(members) // 100 + 1]
    memberships = len(members) * sum(len(groups.of(w)) for w in sample) / len(sample)
    # A word is busy for about as many levels as its batch of sources is wide.
    moves = kernels.distances_from(groups, [members[len(members) // 2]], ())
    busy_levels = 2 * sorted(map(moves.__getitem__, members))[:_BATCH][-1] + 1
    passes = len(members) / _BATCH * busy_levels * memberships
    return passes * _SECONDS_A_PASS / (cores(threads) if COMPILED else 1)


def checked_progress(progress: Progress | None) -> Progress | None:
    """Return a caller's `progress`, having refused anything that cannot be called."""
    if progress is not None and not callable(progress):
        raise wrong_argument("a function to hear of progress", progress)
    return progress


def stages(progress: Progress | None, *costs: int) -> list[Progress | None]:
    """Return a `progress` for each stage of some work, which moves the whole by its cost."""
    checked_progress(progress)
    if progress is None:
        return [None] * len(costs)

    def stage(before: int, cost: int) -> Progress:
        return lambda share: progress((before + cost * share) / sum(costs))

    return list(map(stage, accumulate(costs, initial=0), costs))
