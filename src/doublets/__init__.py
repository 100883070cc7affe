"""Word ladders: solve them, measure a dictionary's whole graph, and make fair puzzles.

>>> import doublets
>>> graph = doublets.load().graph(4)
>>> doublets.solve(graph, "lead", "gold").moves
3
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_PUBLISHERS = {
    "write_export": "exports",
    "write_report": "report",
    "write_site": "site",
    "write_worksheet": "worksheet",
}

if TYPE_CHECKING:
    from doublets.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # The names load on first use, so that each command imports only what it needs.
        if name in _PUBLISHERS:
            return getattr(import_module(f"doublets.publish.{_PUBLISHERS[name]}"), name)
        if name == "__all__" or (name[0] != "_" and name in __getattr__("__all__")):
            globals()[name] = getattr(import_module("doublets.api"), name)
            return globals()[name]
        raise AttributeError(f"module 'doublets' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
