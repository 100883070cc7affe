"""Moved to the package itself."""

from doublets.publish.report import article_css

__all__ = ["article_css"]
