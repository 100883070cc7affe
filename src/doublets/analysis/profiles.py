"""Figures for single words: one in depth, or every word of a graph in brief.

>>> graph = WordGraph(["cat", "cot", "cut", "dot", "dog"])
>>> cot = profile(graph, "cot")
>>> cot.neighbours_by_position, cot.cuts_off, cot.farthest
((('dot',), ('cat', 'cut'), ()), ('dog', 'dot'), ('dog',))
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from doublets.analysis.measuring import Progress
from doublets.errors import UnsatisfiableError
from doublets.graph import WordGraph, checked_graph
from doublets.kernels import cores, kernels
from doublets.letters import capitals, fold
from doublets.rules import changed_positions, rule_of


@dataclass(frozen=True)
class Profile:
    """One word's place in its graph. Distances are within its own component."""

    word: str
    degree: int
    neighbours_by_position: tuple[tuple[str, ...], ...]
    neighbours_by_rule: dict[str, tuple[str, ...]]  # for each extra rule that is allowed
    component_words: int
    in_largest: bool
    eccentricity: int
    farthest: tuple[str, ...]
    bridge_word: bool
    cuts_off: tuple[str, ...]  # all but the largest piece that its removal leaves


class WordFigures(NamedTuple):
    """One word's row. Components count from 1, the largest; isolated words come last."""

    word: str
    familiarity: float | None
    degree: int
    degree_by_position: tuple[int, ...]
    component: int
    component_words: int
    eccentricity: int
    mean_distance: float | None
    cuts_off: int  # 0 unless it is a bridge word


def profile(graph: WordGraph, word: str) -> Profile:
    """Return a listed word's neighbours, its reach, and what its removal would cut off."""
    word = fold(word.strip())
    if word not in checked_graph(graph):
        raise UnsatisfiableError(f"{capitals(word)} is not in the dictionary.")
    number, neighbours = graph.numbers[word], graph.neighbours(word)
    moves = graph.moves_from(word)
    eccentricity = max(moves)
    largest = (kernels.components(graph.groups) or [[0]])[0]
    cuts_off = _cut_off(graph, number)
    return Profile(
        word=word,
        degree=len(neighbours),
        neighbours_by_position=neighbours_by_position(graph, word),
        neighbours_by_rule={
            rule: tuple(w for w in neighbours if rule_of(word, w) == rule) for rule in graph.allow
        },
        component_words=len(moves) - moves.count(-1),
        in_largest=moves[largest[0]] >= 0,
        eccentricity=eccentricity,
        farthest=graph.spelt(w for w, d in enumerate(moves) if d == eccentricity > 0),
        bridge_word=bool(cuts_off),
        cuts_off=cuts_off,
    )


def neighbours_by_position(graph: WordGraph, word: str) -> tuple[tuple[str, ...], ...]:
    """Return, for each position of a folded word, the neighbours that differ from it just there."""
    found: list[list[str]] = [[] for _ in word]
    for other in graph.neighbours(word):
        if rule_of(word, other) == "change":
            found[changed_positions(word, other)[0]].append(other)
    return tuple(map(tuple, found))


def word_figures(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> Iterator[WordFigures]:
    """Yield a row for each word, in alphabetical order. pandas.DataFrame takes them as they are."""
    groups, words = checked_graph(graph).groups, graph.words
    components = kernels.components(groups)
    _, _, eccentricities, totals = kernels.sweep(groups, components, None, cores(threads), progress)
    cuts = dict(kernels.bridge_cuts(groups, [component[0] for component in components]))
    homes = {w: (n, len(members)) for n, members in enumerate(components, 1) for w in members}
    patterns, last = _pattern_links(graph), len(components)
    for number, (word, degree) in enumerate(zip(words, kernels.degrees(groups), strict=True)):
        by_position = [0] * len(word)
        for position, links in (patterns[g] for g in groups.of(number) if g in patterns):
            by_position[position] = links
        last += not degree
        component, size = homes.get(number, (last, 1))
        yield WordFigures(
            word=word,
            familiarity=graph.ratings.familiarity(word),
            degree=degree,
            degree_by_position=tuple(by_position),
            component=component,
            component_words=size,
            eccentricity=eccentricities[number],
            mean_distance=totals[number] / (size - 1) if degree else None,
            cuts_off=cuts.get(number, 0),
        )


def _pattern_links(graph: WordGraph) -> dict[int, tuple[int, int]]:
    """Return for each pattern's group the position of its blank, and the links it gives a word."""
    found = {}
    for group in range(len(graph.groups)):
        members = graph.groups.members(group)
        first, second = graph.spelt(members[:2])
        if rule_of(first, second) == "change":
            found[group] = changed_positions(first, second)[0], len(members) - 1
    return found


def _cut_off(graph: WordGraph, number: int) -> tuple[str, ...]:
    pieces, placed = [], set[int]()
    for neighbour in graph.groups.neighbours(number):
        if neighbour not in placed:
            moves = kernels.distances_from(graph.groups, [neighbour], [number])
            pieces.append([w for w, d in enumerate(moves) if d >= 0])
            placed.update(pieces[-1])
    kept = min(pieces, key=lambda piece: (-len(piece), piece), default=[])
    return graph.spelt(sorted(placed.difference(kept)))
