"""A ladder's stops: its start, each word that it must pass through, and its end."""

from collections.abc import Sequence
from itertools import groupby

from doublets.graph import WordGraph


def usable_stops(graph: WordGraph, stops: Sequence[str]) -> list[str] | None:
    """Return folded stops, where a word that is named twice in a row counts once.

    Return None if no ladder could have them: a word would come twice, or one that must be listed
    is not. That is every stop but the start, and the start too if it is also the end.
    """
    stops = [stop for stop, _ in groupby(stops)]
    if len(set(stops)) < len(stops):
        return None
    must_be_listed = stops[1:] if len(stops) > 1 else stops
    return stops if all(stop in graph for stop in must_be_listed) else None
