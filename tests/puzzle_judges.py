"""The rules for good puzzles and well-planned days, written independently of the package."""

import datetime
from collections import defaultdict
from functools import cache
from itertools import combinations

import networkx as nx

from doublets import load
from doublets.bundled import data_text
from doublets.bundled.definitions import is_suffixed

ENDS = set(data_text("en", "ends.txt").split())
RUNGS = set(data_text("en", "rungs.txt").split())
GRIM = set(data_text("en", "grim.txt").split())


def is_good(ladder):
    """Say whether every rung is a good one, and at most a third of the words are suffixed."""
    suffixed = [word for word in ladder if is_suffixed(word)]
    return RUNGS.issuperset(ladder[1:-1]) and 3 * len(suffixed) <= len(ladder)


def assert_well_planned(days):
    """Check that no pair comes twice, and that no end comes twice within 31 days."""
    assert len({frozenset((day.start, day.end)) for day in days.values()}) == len(days)
    latest = {}
    for date, day in days.items():
        for word in (day.start, day.end):
            assert (date - latest.get(word, datetime.date.min)).days > 31
            latest[word] = date


def network(words, allow=()):
    """Return the graph of some words under any rules."""
    graph = nx.Graph()
    groups = defaultdict(list)
    graph.add_nodes_from(words)
    for word in words:
        for i in range(len(word)):
            before, after = word[:i], word[i + 1 :]
            groups[before, after].append(word)
            if "resize" in allow and before + after in graph:
                graph.add_edge(word, before + after)
        if "anagram" in allow:
            groups["".join(sorted(word))].append(word)
    graph.add_edges_from(link for group in groups.values() for link in combinations(group, 2))
    return graph


@cache
def networks_of(length, **choices):
    """Return the graphs of the unlabelled common words, and of the large tier."""
    common, large = (load(tier=tier, **choices) for tier in ("common", "large"))
    answers = [word for word in common.words(length) if not common.ratings.label(word)]
    return network(answers), network(large.words(length))
