"""Four ways to find a shortest ladder, from the worst to the best.

Each takes a start, an end and a list of N words of M letters. It yields a Step for every word
that it takes up, and returns a shortest ladder, or an empty list if there is none. The end must
be listed; the start need not be.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Generator, Sequence
from operator import ne
from typing import NamedTuple


class Step(NamedTuple):
    """What came of taking up one word."""

    level: int  # the word's moves from where its search began
    word: str
    found: list[str]  # its neighbours that are worth following
    queue: Collection[str]  # the words now waiting, next first; the search goes on changing it
    work: int  # comparisons or look-ups
    backward: bool = False  # whether its search began at the end


Search = Generator[Step, None, list[str]]
Strategy = Callable[[str, str, Sequence[str]], Search]
Parents = dict[str, str]  # each word reached -> the word that it was reached from


def backtrack(start: str, end: str, words: Sequence[str]) -> Search:
    """Follow every path to its end, unless it cannot beat the best so far. Exponential."""
    best: list[str] = []
    path: dict[str, None] = {}  # a list that is quick to look in
    stack, levels = deque([start]), deque([0])
    while stack:
        word, level = stack.popleft(), levels.popleft()
        while len(path) > level:
            path.popitem()
        path[word] = None
        if best and len(path) >= len(best):
            continue
        if word == end:
            best = list(path)
            continue
        found = [other for other in words if linked(word, other) and other not in path]
        stack.extendleft(reversed(found))
        levels.extendleft([level + 1] * len(found))
        yield Step(level, word, found, stack, len(words))
    return best


def scan(start: str, end: str, words: Sequence[str]) -> Search:
    """Search breadth-first, comparing each word with the whole list. O(N²·M)."""

    def neighbours(word: str) -> list[str]:
        return [other for other in words if linked(word, other)]

    return breadth_first(start, end, neighbours, work=len(words))


def substitute(start: str, end: str, words: Sequence[str]) -> Search:
    """Search breadth-first, trying every letter at every position. O(N·M²)."""
    listed, alphabet = set(words), sorted(set("".join(words)))

    def neighbours(word: str) -> list[str]:
        guesses = (word[:i] + c + word[i + 1 :] for i in range(len(word)) for c in alphabet)
        return [guess for guess in guesses if guess in listed]

    return breadth_first(start, end, neighbours, work=len(start) * len(alphabet))


def breadth_first(
    start: str, end: str, neighbours: Callable[[str], list[str]], work: int
) -> Search:
    """Take words in the order found, so that each is first reached by a shortest way."""
    parents = {start: start}
    queue, level = deque([start]), 0
    while queue and end not in parents:
        for _ in range(len(queue)):
            word = queue.popleft()
            found = [other for other in neighbours(word) if other not in parents]
            parents |= dict.fromkeys(found, word)
            queue += found
            yield Step(level, word, found, queue, work)
            if end in parents:
                break
        level += 1
    return way_back(end, parents)[::-1] if end in parents else []


def two_way(start: str, end: str, words: Sequence[str]) -> Search:
    """Search from both ends over groups, a level at a time on the side with the shorter queue."""
    groups = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            groups[pattern].append(word)
    parents = {start: start}, {end: end}
    queues, levels = (deque([start]), deque([end])), [0, 0]
    meeting = [start] if start == end else []
    while all(queues) and not meeting:
        side = len(queues[1]) < len(queues[0])  # a tie goes to the start, which may be in no group
        near, far, queue = parents[side], parents[not side], queues[side]
        for _ in range(len(queue)):
            word = queue.popleft()
            found = [w for pattern in patterns(word) for w in groups[pattern] if w not in near]
            near |= dict.fromkeys(found, word)
            queue += found
            yield Step(levels[side], word, found, queue, len(word), backward=side)
            if meeting := [other for other in found if other in far]:
                break
        levels[side] += 1
    if not meeting:
        return []
    return way_back(meeting[0], parents[0])[::-1] + way_back(meeting[0], parents[1])[1:]


def linked(word: str, other: str) -> bool:
    """Say whether two words of one length differ in just one letter."""
    return sum(map(ne, word, other)) == 1


def patterns(word: str) -> list[tuple[str, str]]:
    """Return what lies on each side of each letter: C_RE is ("c", "re")."""
    return [(word[:i], word[i + 1 :]) for i in range(len(word))]


def way_back(word: str, parents: Parents) -> list[str]:
    """Return the words from `word` back to the one that is its own parent."""
    way = [word]
    while parents[way[-1]] != way[-1]:
        way.append(parents[way[-1]])
    return way


STRATEGIES: dict[str, Strategy] = {
    "backtrack": backtrack,
    "scan": scan,
    "substitute": substitute,
    "two-way": two_way,
}
