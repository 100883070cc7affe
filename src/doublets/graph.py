"""WordGraph: words, and the links between them.

>>> graph = WordGraph(["hot", "DOT", "dog", "elf"])
>>> graph.words
('dog', 'dot', 'elf', 'hot')
>>> graph["dot"], graph.neighbours("hit")
(['dog', 'hot'], ['hot'])
>>> list(graph.links()), graph.components()
([('dog', 'dot'), ('dot', 'hot')], [('dog', 'dot', 'hot'), ('elf',)])
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from doublets.arguments import checked, checked_items
from doublets.errors import InputError
from doublets.kernels import kernels
from doublets.letters import LETTERS, MAX_WORD_LENGTH, Letters, is_word
from doublets.ratings import Ratings
from doublets.rules import Index, Rule, rule_for
from doublets.text import counted, listed


class Numbered(Index):
    """A graph as the kernels take it, with a number for each word. It is no part of the API."""

    def __init__(self, words: Iterable[str], rule: Rule, ratings: Ratings) -> None:
        super().__init__(words)
        self.rule = rule
        self.ratings = ratings
        self.searches = 0  # how many best ladders have been asked for

    @cached_property
    def keys(self) -> Sequence[str]:
        """Each word's key, which is its spelling unless the rule goes by sound."""
        return self.rule.keys(self.words)

    @cached_property
    def groups(self) -> kernels.Groups:
        """The rule's groups."""
        return self.rule.groups(self)

    @cached_property
    def components(self) -> Sequence[Sequence[int]]:
        """The components of two or more words, each sorted, the largest first."""
        return kernels.components(self.groups)

    @cached_property
    def largest_and_islands(self) -> tuple[Sequence[int], tuple[tuple[str, ...], ...]]:
        """The same, as an analysis needs them: the first in numbers, and the others in words."""
        return kernels.largest_and_islands(self.groups, self.words)

    @cached_property
    def costs(self) -> kernels.Costs:
        """What each word adds to a ladder when equally short ones are compared."""
        return kernels.Costs(*self.offences_and_rarities)

    @cached_property
    def solver(self) -> kernels.Solver:
        """The quickest way to the best ladder between two listed words."""
        return kernels.Solver(self.groups, self.costs, self.words, self.numbers)

    def costs_of(self, numbers: Sequence[int]) -> kernels.Costs:
        """Return the costs of just some words. Every other word costs nothing."""
        offences = [0] * len(self.words)
        rarities = [0] * len(self.words)
        found = self.ratings.costs(self.spelt(numbers))
        for number, offence, rarity in zip(numbers, *found, strict=True):
            offences[number] = offence
            rarities[number] = rarity
        return kernels.Costs(offences, rarities)

    @cached_property
    def offences_and_rarities(self) -> tuple[Sequence[int], Sequence[int]]:
        """The same costs, for searches in Python."""
        return self.ratings.costs(self.words)

    def spelt(self, numbers: Iterable[int]) -> tuple[str, ...]:
        """Return the words that have these numbers."""
        words = self.words
        return tuple([words[number] for number in numbers])

    def numbers_of(self, words: Iterable[str]) -> list[int]:
        """Return the numbers of those folded words that are listed."""
        numbers = self.numbers
        return [numbers[word] for word in words if word in numbers]

    def around(self, word: str) -> list[int]:
        """Return the neighbours of a folded word, listed or not, in order."""
        if word in self.numbers:
            return self.groups.neighbours(self.numbers[word])
        return sorted(self.numbers[other] for other in self.rule.neighbours(word, self))

    def start_of(self, word: str) -> tuple[list[int], int]:
        """Return where a search from a folded word sets out, and the moves to get there."""
        if word in self.numbers:
            return [self.numbers[word]], 0
        return self.around(word), 1

    def moves_from(self, word: str, avoid: Iterable[str] = ()) -> list[int]:
        """Return the moves to each word from a folded one, listed or not; -1 for no ladder."""
        sources, moves_to_them = self.start_of(word)
        distances = kernels.distances_from(self.groups, sources, self.numbers_of(avoid))
        if not moves_to_them:
            return distances
        return [moves + moves_to_them if moves >= 0 else -1 for moves in distances]


class WordGraph:
    """An immutable graph, safe to share among threads. Its links are found on first use.

    The words must be of one length, unless `allow` holds "resize".
    """

    words: tuple[str, ...]
    rule: Rule
    ratings: Ratings
    letters: Letters
    _numbered: Numbered

    def __init__(self, words: Iterable[str], allow: Iterable[str] = ()) -> None:
        rule = rule_for(allow)
        ordered = sorted(set(folded(words, LETTERS)) - {""})
        check_word_lengths(ordered)
        lengths = sorted(set(map(len, ordered)))
        if len(lengths) > 1 and not rule.resizes:
            raise InputError("mixed_lengths", lengths=lengths)
        self._fill(Numbered(ordered, rule, Ratings()), LETTERS)

    def _fill(self, inner: Numbered, letters: Letters) -> None:
        """Set a new graph's fields. They go into its dict, since `__setattr__` refuses them."""
        vars(self).update(
            words=inner.words,
            rule=inner.rule,
            ratings=inner.ratings,
            letters=letters,
            _numbered=inner,
        )

    @property
    def allow(self) -> tuple[str, ...]:
        """The names of the moves that are allowed beside changing a letter."""
        return self.rule.allow

    @property
    def length(self) -> int | None:
        """The words' length, in letters or sounds: None under resize, or if there are no words."""
        if self.rule.resizes or not self.words:
            return None
        return len(self.rule.key(self.words[0]))

    def neighbours(self, word: str) -> list[str]:
        """Return the words one move from `word`, which need not be listed itself."""
        numbers = self._numbered.around(folded_word(word, self.letters))
        return list(self._numbered.spelt(numbers))

    __getitem__ = neighbours

    def links(self) -> Iterator[tuple[str, str]]:
        """Yield each pair of linked words once, in alphabetical order."""
        for number, word in enumerate(self.words):
            for other in self._numbered.groups.neighbours(number):
                if other > number:
                    yield word, self.words[other]

    def components(self) -> list[tuple[str, ...]]:
        """Return the sets of words that can reach each other, from the largest to the isolated."""
        groups = self._numbered.groups
        isolated = [(word,) for number, word in enumerate(self.words) if not groups.of(number)]
        return [*map(self._numbered.spelt, self._numbered.components), *isolated]

    def to_networkx(self) -> Any:
        """Return the same graph as a `networkx.Graph`. NetworkX must be installed."""
        import networkx

        graph = networkx.Graph()
        graph.add_nodes_from(self.words)
        graph.add_edges_from(self.links())
        return graph

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A WordGraph cannot be changed.")

    def __reduce__(self) -> tuple[object, ...]:
        # The compiled groups cannot be pickled, and are quick to make again.
        return rated_graph, (self.words, self.rule, self.ratings, self.letters)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and folded_word(word, self.letters) in self._numbered.numbers

    def __repr__(self) -> str:
        length = f" of {counted(self.length, self.rule.unit)}" if self.length else ""
        rules = f", with {listed(self.allow)}" if self.allow else ""
        return f"<WordGraph: {counted(len(self), 'word')}{length}{rules}>"


def rated_graph(
    words: Iterable[str], rule: Rule, ratings: Ratings, letters: Letters = LETTERS
) -> WordGraph:
    """Return the graph of words that are already folded, distinct and sorted."""
    graph = object.__new__(WordGraph)  # this skips `__init__`, which would check the words again
    graph._fill(Numbered(words, rule, ratings), letters)
    return graph


def numbered(graph: WordGraph) -> Numbered:
    """Return a caller's graph as the kernels take it. Refuse anything that is not a graph."""
    if not isinstance(graph, WordGraph):
        raise InputError("not_a_graph", kind=type(graph).__name__)
    return graph._numbered


def refuse_sounds(graph: WordGraph) -> None:
    """Refuse a caller's graph that links its words by sound."""
    if numbered(graph).rule.by_sound:
        raise InputError("letters_only")


def check_word_lengths(words: Iterable[str]) -> None:
    """Refuse a word that is empty or too long."""
    if not all(0 < length <= MAX_WORD_LENGTH for length in set(map(len, words))):
        raise InputError("word_length", most=MAX_WORD_LENGTH)


def folded_word(word: str, letters: Letters) -> str:
    """Return a caller's word in the form that a graph keeps it in."""
    return letters.fold(checked(word, str, "a word").strip())


def folded_pattern(pattern: str, letters: Letters) -> str:
    """Return a caller's pattern, folded. Each blank, typed as ? or _ or a dot, becomes a ?."""
    blanked = checked(pattern, str, "a pattern").replace("_", "?").replace(".", "?")
    filled_in = blanked.strip().replace("?", "a")
    if not is_word(filled_in):
        raise InputError("not_a_pattern", given=pattern[:40])
    return folded_word(blanked, letters)


def folded(words: Iterable[str], letters: Letters) -> list[str]:
    """Return a caller's words in the form that a graph keeps them in."""
    return [letters.fold(word.strip()) for word in checked_items(words, str, "word")]
