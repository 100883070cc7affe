"""Figures for single words: one in depth, or every word of a graph in brief.

>>> graph = WordGraph(["cat", "cot", "cut", "dot", "dog"])
>>> cot = profile(graph, "cot")
>>> cot.neighbours_by_position, cot.cuts_off, cot.farthest
((('dot',), ('cat', 'cut'), ()), ('dog', 'dot'), ('dog',))
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from doublets.analysis.estimate import Progress, checked_progress
from doublets.arguments import checked
from doublets.dictionary import Dictionary
from doublets.dictionary.advice import not_listed
from doublets.errors import UnsatisfiableError
from doublets.graph import Numbered, WordGraph, check_word_lengths, folded_word, numbered
from doublets.kernels import cores, kernels
from doublets.results import Result, plain
from doublets.rules import CHANGE


@dataclass(frozen=True)
class Profile(Result):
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


@dataclass(frozen=True)
class Entry(Profile):
    """A word's profile, with what its dictionary says of it. Any of these may be None."""

    definition: str | None
    tier: str | None
    familiarity: float | None
    label: str | None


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

    def to_dict(self) -> dict[str, Any]:
        """Return the row as plain data."""
        return dict(plain(self._asdict()))


def profile(graph: WordGraph, word: str) -> Profile:
    """Return a listed word's neighbours, its reach, and what its removal would cut off."""
    inner, word = numbered(graph), folded_word(word, graph.letters)
    if word not in graph:
        raise UnsatisfiableError("not_listed", word=word, advice=None)
    made = {other: move for other in graph[word] if (move := graph.rule.move(word, other))}
    moves = inner.moves_from(word)
    eccentricity = max(moves)
    largest = (inner.components or [[0]])[0]
    cuts_off = _cut_off(inner, inner.numbers[word])
    return Profile(
        word=word,
        degree=len(made),
        neighbours_by_position=tuple(
            tuple(w for w in made if made[w] == ("change", i)) for i in range(len(word))
        ),
        neighbours_by_rule={
            rule: tuple(w for w in made if made[w].rule == rule) for rule in graph.allow
        },
        component_words=len(moves) - moves.count(-1),
        in_largest=moves[largest[0]] >= 0,
        eccentricity=eccentricity,
        farthest=inner.spelt(w for w, d in enumerate(moves) if d == eccentricity > 0),
        bridge_word=bool(cuts_off),
        cuts_off=cuts_off,
    )


def look_up(dictionary: Dictionary, word: str, *, allow: Iterable[str] = ()) -> Entry:
    """Return all that the `word` command says. For an unlisted word, the error offers others."""
    word = folded_word(word, checked(dictionary, Dictionary).letters)
    check_word_lengths([word])
    graph, ratings = dictionary.graph_for(word, allow=allow), dictionary.ratings
    if word not in graph:
        raise UnsatisfiableError(not_listed(dictionary, graph, word))
    return Entry(
        **vars(profile(graph, word)),
        definition=dictionary.definition(word),
        tier=dictionary.tier_of(word),
        familiarity=ratings.familiarity(word),
        label=ratings.label(word),
    )


def word_figures(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> Iterator[WordFigures]:
    """Yield a row for each word, in alphabetical order. pandas.DataFrame takes them as they are."""
    return _word_figures(numbered(graph), threads, checked_progress(progress))


def _word_figures(
    graph: Numbered, threads: int | None, progress: Progress | None
) -> Iterator[WordFigures]:
    groups, words, components = graph.groups, graph.words, graph.components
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


def _pattern_links(graph: Numbered) -> dict[int, tuple[int, int]]:
    """Return for each pattern's group the position of its blank, and the links it gives a word."""
    found = {}
    for group in range(len(graph.groups)):
        members = graph.groups.members(group)
        move = CHANGE.move(*graph.spelt(members[:2]))
        if move and move.position is not None:
            found[group] = move.position, len(members) - 1
    return found


def _cut_off(graph: Numbered, number: int) -> tuple[str, ...]:
    pieces, placed = [], set[int]()
    for neighbour in graph.groups.neighbours(number):
        if neighbour not in placed:
            moves = kernels.distances_from(graph.groups, [neighbour], [number])
            pieces.append([w for w, d in enumerate(moves) if d >= 0])
            placed.update(pieces[-1])
    kept = min(pieces, key=lambda piece: (-len(piece), piece), default=[])
    return graph.spelt(sorted(placed.difference(kept)))
