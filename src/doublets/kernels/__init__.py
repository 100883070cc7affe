"""The hot loops. They number words from 0 and know nothing of files, options or output.

Each is defined in `plain` and has a C++ twin that gives the same answers. This module chooses:
the twins, unless they are missing or DOUBLETS_KERNELS=python is set.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from doublets.arguments import checked_number

if TYPE_CHECKING or os.environ.get("DOUBLETS_KERNELS") == "python":
    from doublets.kernels import plain as kernels
else:
    try:
        kernels = import_module("doublets.kernels._native")
    except ImportError:
        from doublets.kernels import plain as kernels

__all__ = ["COMPILED", "cores", "kernels"]

COMPILED = kernels.__name__.endswith("_native")


def cores(limit: int | None = None) -> int:
    """Return how many threads to use: one for each core this process may run on, up to `limit`."""
    if hasattr(os, "sched_getaffinity"):  # macOS and Windows lack it
        available = len(os.sched_getaffinity(0))
    else:
        available = os.cpu_count() or 1
    if limit is None:
        return available
    return min(checked_number(limit, "threads"), available)
