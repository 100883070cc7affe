"""What the puzzle tests share: NetworkX as the judge, and small lists."""

import random
import sys
from collections import defaultdict
from functools import cache
from itertools import combinations, product

import networkx as nx

from doublets import load
from doublets.bundled.labels import labels_of
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.puzzles.board import PuzzleWords
from doublets.ratings import Ratings

LABELLED = labels_of("en").blocked | labels_of("en").sensitive
COMMAND = [sys.executable, "-m", "doublets"]


def _large_peer_of(words):
    """Return what `peer_of` does, without comparing every pair."""
    graph, groups = nx.Graph(), defaultdict(list)
    graph.add_nodes_from(words)
    for word in words:
        for i in range(len(word)):
            groups[i, word[:i], word[i + 1 :]].append(word)
    graph.add_edges_from(link for group in groups.values() for link in combinations(group, 2))
    return graph


@cache
def bundled_networks(length, spelling="us"):
    """Return the graphs of the unlabelled common words, and of the large tier."""
    common, large = (load(tier=t, spelling=spelling).words(length) for t in ("common", "large"))
    return _large_peer_of(set(common) - LABELLED), _large_peer_of(large)


def moves(graph, start, end):
    try:
        return nx.shortest_path_length(graph, start, end)
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None


def listing(words, sensitive=(), removed=()):
    words = words.split() if isinstance(words, str) else words
    house = HouseChanges(sensitive=frozenset(sensitive), removed=frozenset(removed))
    kept = sorted(set(words) - house.removed)
    return Dictionary("list", Shelves.of(kept), Ratings(sensitive=sensitive), house)


def own_words(answers, others=(), **house):
    return PuzzleWords(listing(answers, **house), listing(others))


def random_lists(seed):
    """Return answers and a larger accepted list, over so few letters that they link."""
    chance = random.Random(seed)
    accepted = chance.sample(["".join(letters) for letters in product("qxz", repeat=4)], 34)
    return accepted[:24], accepted


# Games from AAA towards ABB, for Python's review and the site's: the words, the ladder played, and
# each move's verdict with whether a shorter way is shown.
_LONG_WAY = "aaa caa cca ccb cbb abb"
_ON_COURSE = ("on_course", False)
REVIEWS = [
    ({"answers": "aaa aab abb"}, "aaa aab abb", [_ON_COURSE, _ON_COURSE]),
    ({"answers": f"{_LONG_WAY} aab"}, "aaa caa cca", [("lost", True), _ON_COURSE]),
    ({"answers": _LONG_WAY, "others": "aab"}, "aaa caa", [("everyday", True)]),
    ({"answers": f"{_LONG_WAY} aab", "sensitive": ["aab"]}, "aaa caa", [("everyday", False)]),
    (
        {"answers": "aaa aab abb", "others": _LONG_WAY, "sensitive": ["aab"]},
        "aaa caa",
        [("unlabelled", False)],
    ),
    (
        {"answers": "aaa aab abb caa cca"},
        "aaa caa cca",
        [("dead_end", True), ("still_dead_end", False)],
    ),
]

# Games from AAA towards BBB, with the everyday way that each move missed. After BAA, only the rare
# BAB is on course.
MISSES_WORDS = {"answers": "aaa aab abb bbb baa", "others": "bab"}
MISSES = [
    ("aaa baa", ["aaa aab abb bbb"]),
    ("aaa baa bab", ["aaa aab abb bbb", ""]),
    ("aaa baa bab bbb", ["", "", ""]),
    ("aaa aab bab", ["", ""]),
]
