"""Figures for single words: one in depth, or every word of a graph in brief.

>>> graph = WordGraph(["cat", "cot", "cut", "dot", "dog"])
>>> cot = profile(graph, "cot")
>>> cot.neighbours_by_position, cot.cuts_off, cot.farthest
((('dot',), ('cat', 'cut'), ()), ('dog', 'dot'), ('dog',))
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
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


@dataclass(frozen=True)
class SpokenEntry(Entry):
    """The same by sound. A position is then that of one of its `sounds`."""

    sounds: tuple[str, ...]
    homophones: tuple[str, ...]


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
    inner = numbered(graph)
    word = folded_word(word, graph.letters)
    if word not in graph:
        raise UnsatisfiableError("not_listed", word=word, advice=None)

    neighbours = graph[word]
    by_position: list[list[str]] = [[] for _ in graph.rule.key(word)]
    by_rule: dict[str, list[str]] = {rule: [] for rule in graph.allow}
    for neighbour in neighbours:
        move = graph.rule.move(word, neighbour)
        assert move is not None
        if move.kind == "change" and move.position is not None:
            by_position[move.position].append(neighbour)
        else:
            by_rule[move.rule].append(neighbour)

    moves = inner.moves_from(word)  # -1 for a word that cannot be reached
    eccentricity = max(moves)
    farthest = []
    if eccentricity:
        farthest = [number for number, away in enumerate(moves) if away == eccentricity]
    # With no links at all, the largest component is the first word.
    word_of_largest = inner.components[0][0] if inner.components else 0
    cuts_off = _cut_off(inner, inner.numbers[word])
    return Profile(
        word=word,
        degree=len(neighbours),
        neighbours_by_position=tuple(map(tuple, by_position)),
        neighbours_by_rule={rule: tuple(words) for rule, words in by_rule.items()},
        component_words=len(moves) - moves.count(-1),
        in_largest=moves[word_of_largest] >= 0,
        eccentricity=eccentricity,
        farthest=inner.spelt(farthest),
        bridge_word=bool(cuts_off),
        cuts_off=cuts_off,
    )


def look_up(dictionary: Dictionary, word: str, *, allow: Iterable[str] = ()) -> Entry:
    """Return all that the `word` command says. For an unlisted word, the error offers others."""
    checked(dictionary, Dictionary)
    word = folded_word(word, dictionary.letters)
    check_word_lengths([word])
    graph = dictionary.graph_for(word, allow=allow)
    if word not in graph:
        raise UnsatisfiableError(not_listed(dictionary, graph, word))
    entry = Entry(
        **vars(profile(graph, word)),
        definition=dictionary.definition(word),
        tier=dictionary.tier_of(word),
        familiarity=dictionary.ratings.familiarity(word),
        label=dictionary.ratings.label(word),
    )
    if not dictionary.by_sound:
        return entry
    key = graph.rule.key(word)
    homophones = tuple(other for other in graph if other != word and graph.rule.key(other) == key)
    return SpokenEntry(**vars(entry), sounds=dictionary.sounds_of(word), homophones=homophones)


def word_figures(
    graph: WordGraph, *, threads: int | None = None, progress: Progress | None = None
) -> Iterator[WordFigures]:
    """Yield a row for each word, in alphabetical order. pandas.DataFrame takes them as they are."""
    # This is not itself a generator, so that a wrong argument is refused at the call.
    return _word_figures(numbered(graph), threads, checked_progress(progress))


def _word_figures(
    graph: Numbered, threads: int | None, progress: Progress | None
) -> Iterator[WordFigures]:
    groups = graph.groups
    components = graph.components
    _, _, eccentricities, distance_sums = kernels.sweep(
        groups, components, None, cores(threads), progress
    )
    degrees = kernels.degrees(groups)
    cuts_off = dict(kernels.bridge_cuts(groups, [members[0] for members in components]))
    patterns = _pattern_links(graph)
    component_and_size = {
        word: (component, len(members))
        for component, members in enumerate(components, 1)
        for word in members
    }
    isolated_components = count(len(components) + 1)
    for number, word in enumerate(graph.words):
        by_position = [0] * len(graph.keys[number])
        for group in groups.of(number):
            if group in patterns:
                position, links = patterns[group]
                by_position[position] += links
        if degrees[number]:
            component, size = component_and_size[number]
            mean_distance = distance_sums[number] / (size - 1)
        else:
            component = next(isolated_components)
            size = 1
            mean_distance = None
        yield WordFigures(
            word=word,
            familiarity=graph.ratings.familiarity(word),
            degree=degrees[number],
            degree_by_position=tuple(by_position),
            component=component,
            component_words=size,
            eccentricity=eccentricities[number],
            mean_distance=mean_distance,
            cuts_off=cuts_off.get(number, 0),
        )


def _pattern_links(graph: Numbered) -> dict[int, tuple[int, int]]:
    """Return, for each group like C_RE, its blank's position and the links it gives each word."""
    found = {}
    for group in range(len(graph.groups)):
        members = graph.groups.members(group)
        move = CHANGE.move(graph.keys[members[0]], graph.keys[members[1]])
        if move and move.position is not None:
            found[group] = move.position, len(members) - 1
    return found


def _cut_off(graph: Numbered, number: int) -> tuple[str, ...]:
    """Return the words in all but the largest of the pieces that a word's removal leaves."""
    pieces = []
    reached: set[int] = set()
    for neighbour in graph.groups.neighbours(number):
        if neighbour not in reached:
            moves = kernels.distances_from(graph.groups, [neighbour], [number])
            piece = [word for word, away in enumerate(moves) if away >= 0]
            pieces.append(piece)
            reached.update(piece)
    largest = min(pieces, key=lambda piece: (-len(piece), piece), default=[])
    return graph.spelt(sorted(reached.difference(largest)))
