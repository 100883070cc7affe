"""Word ladders: solve them, measure a dictionary's whole graph, and make fair puzzles.

>>> import doublets
>>> graph = doublets.load().graph(4)
>>> doublets.solve(graph, "lead", "gold").moves
3
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__version__ = "0.3.0"

# The module under `publish` of each writer. Asking for one writer does not import the others.
_PUBLISHERS = {
    "write_chains": "chain_sheet",
    "write_export": "exports",
    "write_newspaper": "newspaper",
    "write_report": "report",
    "write_site": "site",
    "write_worksheet": "worksheet",
}

if TYPE_CHECKING:
    from doublets.api import *  # noqa: F403
else:

    def _api() -> ModuleType:
        return import_module("doublets.api")

    def __getattr__(name: str) -> object:
        """Import a public name on first use, so that a command loads only what it needs."""
        if name in _PUBLISHERS:
            return getattr(import_module(f"doublets.publish.{_PUBLISHERS[name]}"), name)
        if name == "__all__":
            return _api().__all__
        if not name.startswith("_") and name in _api().__all__:
            globals()[name] = getattr(_api(), name)
            return globals()[name]
        raise AttributeError(f"module 'doublets' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*_api().__all__, *globals()})
