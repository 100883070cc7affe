"""Moved to the package itself."""

from doublets.publish.report import Options

__all__ = ["Options"]
