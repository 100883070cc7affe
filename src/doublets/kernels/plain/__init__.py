"""The kernels in plain Python: the definition that their C++ twins are held to."""

from doublets.kernels.plain.groups import Groups, pattern_groups
from doublets.kernels.plain.search import (
    Costs,
    best_ladder,
    distances_from,
    pair_distances,
    shortest_layers,
)
from doublets.kernels.plain.structure import bridge_cuts, components, degrees
from doublets.kernels.plain.sweep import sweep

__all__ = [
    "Costs",
    "Groups",
    "best_ladder",
    "bridge_cuts",
    "components",
    "degrees",
    "distances_from",
    "pair_distances",
    "pattern_groups",
    "shortest_layers",
    "sweep",
]
