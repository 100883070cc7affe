"""Independent answers from NetworkX and brute force, lists to ask about, and the command."""

from collections import Counter
from itertools import combinations, product

import networkx as nx
from click.testing import CliRunner
from hypothesis import strategies as st

from doublets.cli import doublets as cli

RULE_SETS = [(), ("anagram",), ("resize",), ("anagram", "resize")]


def run(*arguments, **settings):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, **settings)


def differing(a, b):
    return sum(map(str.__ne__, a, b))


def rule_between(a, b):
    a, b = sorted((a, b), key=len)
    if len(a) != len(b):
        return "resize" if any(b[:i] + b[i + 1 :] == a for i in range(len(b))) else None
    if differing(a, b) == 1:
        return "change"
    return "anagram" if a != b and sorted(a) == sorted(b) else None


def peer_of(words, allow=()):
    peer = nx.empty_graph(sorted(words))
    peer.add_edges_from(p for p in combinations(peer, 2) if rule_between(*p) in ("change", *allow))
    return peer


def strings(alphabet, *lengths):
    return ["".join(letters) for length in lengths for letters in product(alphabet, repeat=length)]


def chain(size):
    """Return two-letter words that form a path, in its order."""
    return [chr(0x4E00 + (i + 1) // 2) + chr(0x4E00 + i // 2) for i in range(size)]


def diamonds(count):
    """Return words with 2**count shortest ladders from the first to the last."""
    words = ["一" * 4]
    for step in range(count):
        # Each diamond changes two letters of the last word, in either order, to a new letter.
        word = words[-1]
        new = chr(0x4E01 + step // 2)
        at = step % 2 * 2
        pairs = (new + word[at + 1], word[at] + new, new * 2)
        words += [word[:at] + pair + word[at + 2 :] for pair in pairs]
    return words


@st.composite
def word_lists(draw, allow=(), most=40):
    """Draw from a small alphabet, since random words over a large one hardly ever link."""
    alphabet, length = draw(
        st.sampled_from([("ab", 5), ("abé", 3), ("abc", 4), ("ab𐐨d", 2), ("abcd", 3)])
    )
    possible = strings(alphabet, *([length - 1, length] if "resize" in allow else [length]))
    size = draw(st.integers(1, min(most, len(possible))))
    return sorted(draw(st.randoms(use_true_random=True)).sample(possible, size))


@st.composite
def ruled_lists(draw, most=40):
    allow = draw(st.sampled_from(RULE_SETS))
    return draw(word_lists(allow, most)), allow


def pairs_by_distance(peer):
    lengths = dict(nx.all_pairs_shortest_path_length(peer))
    return {(a, b): lengths[a][b] for a, b in combinations(sorted(peer), 2) if b in lengths[a]}


def cut_off(peer, word):
    """Return the words in all but the largest piece that removing a word leaves."""
    rest = peer.subgraph(nx.node_connected_component(peer, word) - {word})
    return sum(sorted(map(len, nx.connected_components(rest)))[:-1])


def tally(values):
    return dict(sorted(Counter(values).items()))


def href(page):
    """A browser page's address now. Playwright's own `url` is a copy that may lag behind."""
    return page.evaluate("location.href")


def rungs(page):
    """The ladder that the solver's page shows."""
    return tuple(
        text.lower() for text in page.locator("#answer .ladder .tiles").all_text_contents()
    )
