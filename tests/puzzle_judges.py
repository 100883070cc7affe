"""The rules for good puzzles and well-planned days, stated apart from the code that keeps them."""

import datetime
from collections import defaultdict
from functools import cache
from itertools import combinations

import networkx as nx

from doublets import load
from doublets.bundled import data_text
from doublets.bundled.definitions import is_suffixed

ENDS, RUNGS, GRIM = (set(data_text("en", f"{n}.txt").split()) for n in ("ends", "rungs", "grim"))


def is_good(ladder):
    return RUNGS.issuperset(ladder[1:-1]) and 3 * sum(map(is_suffixed, ladder)) <= len(ladder)


def assert_well_planned(days):
    assert len({frozenset((day.start, day.end)) for day in days.values()}) == len(days)
    latest = {}
    for date, day in days.items():
        for word in (day.start, day.end):
            assert (date - latest.get(word, datetime.date.min)).days > 31
            latest[word] = date


def network(words, allow=()):
    """Return the graph of some words under any rules."""
    graph, groups = nx.Graph(), defaultdict(list)
    graph.add_nodes_from(words)
    for word in words:
        for i in range(len(word)):
            groups[word[:i], word[i + 1 :]].append(word)
            if "resize" in allow and word[:i] + word[i + 1 :] in graph:
                graph.add_edge(word, word[:i] + word[i + 1 :])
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
