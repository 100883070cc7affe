"""Four ways to find a shortest ladder, from the worst to the best.

Each takes a start, an end and a list of N words of M letters. It yields a Visit for every word
that it takes up, and returns a shortest ladder, or an empty list if there is none. The end must
be listed; the start need not be.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Generator, Sequence
from operator import ne
from typing import NamedTuple


class Visit(NamedTuple):
    """What came of taking up one word."""

    level: int  # the word's moves from where its search began
    word: str
    found: list[str]  # its neighbours that are worth following
    queue: Collection[str]  # the words now waiting, next first; the search goes on changing it
    work: int  # comparisons or look-ups
    backward: bool = False  # whether its search began at the end


Search = Generator[Visit, None, list[str]]
Strategy = Callable[[str, str, Sequence[str]], Search]
Parents = dict[str, str]  # each word reached -> the word that it was reached from


def backtrack(start: str, end: str, words: Sequence[str]) -> Search:
    """Follow every path to its end, unless it cannot beat the best so far. Exponential."""
    best: list[str] = []
    path: dict[str, None] = {}  # its keys are the path: in order, and quick to look in
    stack = deque([start])  # the top is at the left
    levels = deque([0])  # the level of each word on the stack
    while stack:
        word = stack.popleft()
        level = levels.popleft()
        while len(path) > level:  # back up to the word that found this one
            path.popitem()
        path[word] = None
        if best and len(path) >= len(best):
            continue
        if word == end:
            best = list(path)
            continue
        found = [other for other in words if linked(word, other) and other not in path]
        for other in reversed(found):
            stack.appendleft(other)
            levels.appendleft(level + 1)
        yield Visit(level, word, found, stack, work=len(words))
    return best


def scan(start: str, end: str, words: Sequence[str]) -> Search:
    """Search breadth-first, comparing each word with the whole list. O(N²·M)."""

    def neighbours(word: str) -> list[str]:
        return [other for other in words if linked(word, other)]

    return breadth_first(start, end, neighbours, work=len(words))


def substitute(start: str, end: str, words: Sequence[str]) -> Search:
    """Search breadth-first, trying every letter at every position. O(N·M²)."""
    listed = set(words)
    alphabet = sorted(set("".join(words)))

    def neighbours(word: str) -> list[str]:
        guesses = (
            before + letter + after for before, after in patterns(word) for letter in alphabet
        )
        return [guess for guess in guesses if guess in listed]

    return breadth_first(start, end, neighbours, work=len(start) * len(alphabet))


def breadth_first(
    start: str, end: str, neighbours: Callable[[str], list[str]], work: int
) -> Search:
    """Take words in the order found, so that each is first reached by a shortest way."""
    parents = {start: start}
    queue = deque([start])
    level = 0
    while queue and end not in parents:
        for _ in range(len(queue)):  # the words now waiting are one whole level
            word = queue.popleft()
            found = [other for other in neighbours(word) if other not in parents]
            for other in found:
                parents[other] = word
                queue.append(other)
            yield Visit(level, word, found, queue, work)
            if end in parents:
                break
        level += 1
    return way_to(end, parents) if end in parents else []


class Side:
    """One of the two breadth-first searches that make a two-way search."""

    def __init__(self, origin: str) -> None:
        self.parents = {origin: origin}
        self.queue = deque([origin])
        self.level = 0


def two_way(start: str, end: str, words: Sequence[str]) -> Search:
    """Search from both ends over groups, a level at a time on the side with the shorter queue."""
    groups = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            groups[pattern].append(word)
    if start == end:
        return [start]
    forward = Side(start)
    backward = Side(end)
    while forward.queue and backward.queue:
        # A tie goes to the start. If it is not listed, the other side could never find it.
        is_backward = len(backward.queue) < len(forward.queue)
        side, other_side = (backward, forward) if is_backward else (forward, backward)
        for _ in range(len(side.queue)):
            word = side.queue.popleft()
            matches = [other for pattern in patterns(word) for other in groups[pattern]]
            found = [other for other in matches if other not in side.parents]
            for other in found:
                side.parents[other] = word
                side.queue.append(other)
            yield Visit(side.level, word, found, side.queue, work=len(word), backward=is_backward)
            for other in found:
                if other in other_side.parents:
                    return joined_at(other, forward, backward)
        side.level += 1
    return []


def joined_at(meeting: str, forward: Side, backward: Side) -> list[str]:
    """Return the ladder through a word that both sides have reached."""
    from_start = way_to(meeting, forward.parents)
    from_end = way_to(meeting, backward.parents)
    return [*from_start, *reversed(from_end[:-1])]


def linked(word: str, other: str) -> bool:
    """Say whether two words of one length differ in just one letter."""
    return sum(map(ne, word, other)) == 1


def patterns(word: str) -> list[tuple[str, str]]:
    """Return what lies on each side of each letter: C_RE is ("c", "re")."""
    return [(word[:i], word[i + 1 :]) for i in range(len(word))]


def way_to(word: str, parents: Parents) -> list[str]:
    """Return the ladder to `word` from where its search began: the word that is its own parent."""
    way = [word]
    while parents[word] != word:
        word = parents[word]
        way.append(word)
    way.reverse()
    return way


STRATEGIES: dict[str, Strategy] = {
    "backtrack": backtrack,
    "scan": scan,
    "substitute": substitute,
    "two-way": two_way,
}
