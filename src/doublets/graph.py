"""WordGraph: words, and the groups that link them.

>>> graph = WordGraph(["hot", "DOT", "dog"])
>>> graph.words
('dog', 'dot', 'hot')
>>> graph.neighbours("dot"), graph.neighbours("hit")
(['dog', 'hot'], ['hot'])
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Self

from doublets.errors import InputError
from doublets.kernels import kernels
from doublets.letters import MAX_WORD_LENGTH, fold
from doublets.ratings import Ratings
from doublets.rules import RULES, anagram_sets, deletions, rules_named, signature
from doublets.text import counted, listed


class WordGraph:
    """An immutable graph, safe to share among threads. A word's number is its place in `words`.

    The words must be of one length, unless `allow` holds "resize".
    """

    words: tuple[str, ...]
    allow: tuple[str, ...]
    ratings: Ratings

    def __init__(self, words: Iterable[str], allow: Iterable[str] = ()) -> None:
        ordered = tuple(sorted(set(folded(words)) - {""}))
        vars(self).update(words=ordered, allow=rules_named(allow), ratings=Ratings())
        lengths = sorted(set(map(len, ordered)))
        if lengths and lengths[-1] > MAX_WORD_LENGTH:
            raise InputError(f"A word may have at most {MAX_WORD_LENGTH} letters.")
        if len(lengths) > 1 and "resize" not in self.allow:
            raise InputError(
                f"A graph's words must be of one length, but these have "
                f"{listed(map(str, lengths))} letters. Choose one length, or allow resize."
            )

    @classmethod
    def rated(cls, words: Iterable[str], allow: Iterable[str], ratings: Ratings) -> Self:
        """Return the graph of words that are already folded, distinct and sorted."""
        graph = cls((), allow)
        vars(graph).update(words=tuple(words), ratings=ratings)
        return graph

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A WordGraph cannot be changed.")

    def __reduce__(self) -> tuple[object, ...]:
        # The compiled groups cannot be pickled, and are quick to make again.
        return self.rated, (self.words, self.allow, self.ratings)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold(word.strip()) in self.numbers

    def __repr__(self) -> str:
        length = f" of {counted(self.length, 'letter')}" if self.length else ""
        rules = f", with {listed(self.allow)}" if self.allow else ""
        return f"<WordGraph: {counted(len(self), 'word')}{length}{rules}>"

    @property
    def length(self) -> int | None:
        """The words' length: None under resize, or if there are no words."""
        return len(self.words[0]) if self.words and "resize" not in self.allow else None

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each word's number."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def groups(self) -> kernels.Groups:
        """The groups of every rule in play, over the words' numbers."""
        patterns = self._patterns[0]
        if not self.allow:
            return patterns
        groups = [patterns.members(group) for group in range(len(patterns))]
        for name in self.allow:
            groups += RULES[name](self.words)
        return kernels.Groups(len(self.words), groups)

    @property
    def links_by_position(self) -> tuple[int, ...] | None:
        """How many links change each position: None if there are other kinds of link."""
        return None if self.allow else tuple(self._patterns[1])

    @cached_property
    def costs(self) -> kernels.Costs:
        """What each word adds to a ladder when equally short ones are compared."""
        return kernels.Costs(*self.offences_and_rarities)

    @cached_property
    def offences_and_rarities(self) -> tuple[Sequence[int], Sequence[int]]:
        """The same costs, for searches in Python."""
        return self.ratings.costs(self.words)

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in order."""
        return "".join(sorted(set("".join(self.words))))

    def spelt(self, numbers: Iterable[int]) -> tuple[str, ...]:
        """Return the words that have these numbers."""
        words = self.words
        return tuple([words[number] for number in numbers])

    def neighbours(self, word: str) -> list[str]:
        """Return the words one move from `word`, which need not be listed itself."""
        word = fold(word.strip())
        if word in self.numbers:
            return list(self.spelt(self.groups.neighbours(self.numbers[word])))
        places = range(len(word) + 1)
        near = {word[:i] + c + word[i + 1 :] for i in places[:-1] for c in self.alphabet}
        if "resize" in self.allow:
            near |= {word[:i] + c + word[i:] for i in places for c in self.alphabet}
            near |= deletions(word)
        if "anagram" in self.allow:
            near.update(self.spelt(self._anagrams.get(signature(word), ())))
        return sorted(self.numbers.keys() & near)

    def moves_from(self, word: str, avoid: Iterable[str] = ()) -> list[int]:
        """Return the moves to each word from a folded one, listed or not; -1 for no ladder."""
        numbers = self.numbers
        avoided = [numbers[other] for other in avoid if other in numbers]
        if word in numbers:
            return kernels.distances_from(self.groups, [numbers[word]], avoided)
        firsts = [numbers[other] for other in self.neighbours(word)]
        return [d + (d >= 0) for d in kernels.distances_from(self.groups, firsts, avoided)]

    @cached_property
    def _patterns(self) -> tuple[kernels.Groups, Sequence[int]]:
        return kernels.pattern_groups(self.words)

    @cached_property
    def _anagrams(self) -> Mapping[str, Sequence[int]]:
        return anagram_sets(self.words)


def checked_graph(graph: WordGraph) -> WordGraph:
    """Return a caller's graph, having refused a dictionary or list given in its place."""
    if not isinstance(graph, WordGraph):
        raise InputError(
            f"Give a WordGraph, not a {type(graph).__name__}: "
            "use doublets.load().graph(4) or doublets.WordGraph(words)."
        )
    return graph


def folded(words: Iterable[str]) -> list[str]:
    """Return a caller's words in the form that a graph keeps them in."""
    # A string is an iterable of strings too, and would be taken for one-letter words.
    if isinstance(words, str):
        raise InputError(f"Give a list of words, not the one string {words[:40]!r}.")
    return [fold(word.strip()) for word in words]
