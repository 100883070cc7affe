"""How long an analysis will take, judged from one search, and how its progress is reported."""

from collections.abc import Callable
from itertools import accumulate

from doublets.arguments import wrong_argument
from doublets.graph import WordGraph, numbered
from doublets.kernels import COMPILED, cores, kernels

Progress = Callable[[float], object]  # is called with the share of the work that is done

# The time that two other kernels take, as a number of sweeps of the same graph.
BETWEENNESS_SWEEPS = 50 if COMPILED else 100
SHIFTS_SWEEPS = 4 if COMPILED else 2

# A batch is the words that a sweep searches from at once. A pass hands a batch's searches from a
# word to one of its groups, and its time was measured.
_BATCH = 512 if COMPILED else 8192
_SECONDS_A_PASS = 1e-8 if COMPILED else 3e-6

_SAMPLE = 100  # the most words whose groups are counted


def estimated_seconds(graph: WordGraph, threads: int | None = None) -> float:
    """Return a rough time for the sweep of the largest component, good to a factor of a few."""
    inner = numbered(graph)
    members, _ = inner.largest_and_islands
    if not members:
        return 0.0
    sample = members[:: len(members) // _SAMPLE + 1]
    groups_per_word = sum(len(inner.groups.of(word)) for word in sample) / len(sample)

    # A batch's words lie near each other. Their searches reach any one word on about as many
    # different levels as the batch is moves wide, and each level takes a pass.
    moves = kernels.distances_from(inner.groups, [members[len(members) // 2]], ())
    batch_distances = sorted(map(moves.__getitem__, members))[:_BATCH]
    levels = 2 * batch_distances[-1] + 1

    batches = len(members) / _BATCH
    passes = batches * levels * len(members) * groups_per_word
    workers = cores(threads) if COMPILED else 1
    return passes * _SECONDS_A_PASS / workers


def checked_progress(progress: Progress | None) -> Progress | None:
    """Return a caller's `progress`, having refused anything that cannot be called."""
    if progress is not None and not callable(progress):
        raise wrong_argument("a function to hear of progress", progress)
    return progress


def stages(progress: Progress | None, *costs: int) -> list[Progress | None]:
    """Split `progress` into one for each stage of some work. `costs` are the stages' weights."""
    if progress is None:
        return [None] * len(costs)

    total = sum(costs)

    def stage(cost_before: int, cost: int) -> Progress:
        return lambda share: progress((cost_before + cost * share) / total)

    return list(map(stage, accumulate(costs, initial=0), costs))
