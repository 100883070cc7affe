"""How long an analysis will take, judged from one search."""

from doublets.graph import WordGraph, numbered
from doublets.kernels import COMPILED, cores, kernels

# Each sweep's batch, and its measured seconds to pass one between a word and a group.
_BATCH, _SECONDS_A_PASS = (512, 1.4e-8) if COMPILED else (8192, 3e-6)


def estimated_seconds(graph: WordGraph, threads: int | None = None) -> float:
    """Return a rough time for the sweep of the largest component, good to a factor of a few."""
    groups = numbered(graph).groups
    members = (kernels.components(groups) or [[]])[0]
    if not members:
        return 0.0
    sample = members[:: len(members) // 100 + 1]
    memberships = len(members) * sum(len(groups.of(w)) for w in sample) / len(sample)
    # A word is busy for about as many levels as its batch of sources is wide.
    moves = kernels.distances_from(groups, [members[len(members) // 2]], ())
    busy_levels = 2 * sorted(moves[w] for w in members)[:_BATCH][-1] + 1
    passes = len(members) / _BATCH * busy_levels * memberships
    return passes * _SECONDS_A_PASS / (cores(threads) if COMPILED else 1)
