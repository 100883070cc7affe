"""The kernels in plain Python: the definition that their C++ twins are held to."""

from doublets.kernels.plain.betweenness import betweenness
from doublets.kernels.plain.groups import Groups, pattern_groups
from doublets.kernels.plain.moves import with_anagrams, with_resizes
from doublets.kernels.plain.positions import positions
from doublets.kernels.plain.sea import scatter
from doublets.kernels.plain.search import (
    Costs,
    Solver,
    Subgraph,
    best_ladder,
    distances_from,
    pair_distances,
    shortest_layers,
)
from doublets.kernels.plain.shifts import shifts
from doublets.kernels.plain.structure import (
    bridge_cuts,
    components,
    degree_counts,
    degrees,
    hubs,
    largest_and_islands,
    neighbour_degrees,
    triangles,
)
from doublets.kernels.plain.sweep import sweep

__all__ = [
    "Costs",
    "Groups",
    "Solver",
    "Subgraph",
    "best_ladder",
    "betweenness",
    "bridge_cuts",
    "components",
    "degree_counts",
    "degrees",
    "distances_from",
    "hubs",
    "largest_and_islands",
    "neighbour_degrees",
    "pair_distances",
    "pattern_groups",
    "positions",
    "scatter",
    "shifts",
    "shortest_layers",
    "sweep",
    "triangles",
    "with_anagrams",
    "with_resizes",
]
