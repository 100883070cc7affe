"""Word ladders: solve them, measure a dictionary's whole graph, and make fair puzzles.

>>> import doublets
>>> graph = doublets.load().graph(4)
>>> doublets.solve(graph, "lead", "gold").moves
3
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from doublets.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # The names load on first use, so that each command imports only what it needs.
        if name.startswith("_") and name != "__all__":
            raise AttributeError(f"module 'doublets' has no attribute {name!r}")
        api = import_module("doublets.api")
        globals().update({key: getattr(api, key) for key in api.__all__}, __all__=api.__all__)
        if name not in globals():
            raise AttributeError(f"module 'doublets' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
