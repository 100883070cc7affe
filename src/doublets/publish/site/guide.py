"""The figures and examples of the strategy guide, all from the answer list's words of one length.

An example is None where these words have none, and the page then does without it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from statistics import median_low
from zlib import crc32

from babel.numbers import format_percent

from doublets.analysis.measures import analyze
from doublets.bundled.languages import codes, language_of
from doublets.errors import BudgetError, UnsatisfiableError
from doublets.publish.site.days import Secrets
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.generator import generate

_POOL, _LISTED = 100, 6

Words = tuple[str, ...]


class Guide:
    """No example holds a labelled word or gives away a scheduled day.

    Neighbours are counted as the explorer counts them in the same `vocabulary`.
    """

    def __init__(self, words: PuzzleWords, length: int, secrets: Secrets) -> None:
        self._graph = graph = words.answers.graph(length)
        self.vocabulary = words.answers.tier or (
            "list" if words.answers is words.dictionary else "everyday"
        )
        # Where the language is not known, a vowel is what any language counts as one.
        language = words.answers.likely_language
        self._vowels = {
            v for code in ([language] if language else codes()) for v in language_of(code).vowels
        }
        self.figures = analyze(graph)
        self.degrees = degrees = {word: len(graph.neighbours(word)) for word in graph}
        self.median_degree = median_low(degrees.values())
        linked = filter(degrees.get, filter(self._is_fit, graph))
        self.hubs = sorted(linked, key=lambda word: -degrees[word])[:_LISTED]

        # A word is no dead end if a player can leave it by any accepted word.
        accepted = words.board(length).accepted
        exits = {word: accepted.neighbours(word) for word in graph if degrees[word] < 2}
        self.dead_ends = {word: near[0] for word, near in exits.items() if len(near) == 1}
        self.isolated = [word for word in exits if not exits[word]]
        self.some_isolated = self._familiar(self.isolated)
        self.some_dead_ends = self._familiar(
            word for word, only in self.dead_ends.items() if degrees[word] and self._is_fit(only)
        )

        self._draws = _draws(words, length, secrets)
        self._pool = next(self._draws, [])
        self.simple = self._example(lambda ladder: 1 + (len(ladder) - self.wrong(ladder)[0] == 2))
        self.narrow = self._example(lambda ladder: degrees[ladder[0]] / degrees[ladder[-1]] - 1)
        self.through_hub = self._example(lambda ladder: _rise([degrees[word] for word in ladder]))
        self.vowel_shift = self._example(lambda ladder: sum(map(abs, _gains(self.vowels(ladder)))))
        self.roundabout = self._example(lambda ladder: _gains(self.wrong(ladder)).count(1))

    def wrong(self, ladder: Words) -> list[int]:
        """Return how many letters of each word are not yet those of the goal."""
        return [self._graph.rule.lower_bound(word, ladder[-1]) for word in ladder]

    def vowels(self, words: Iterable[str]) -> list[int]:
        """Return how many vowels each word has."""
        return [sum(letter in self._vowels for letter in word) for word in words]

    def crossings(self) -> int | None:
        """Count the links that swap a vowel for a consonant: None if most words have no vowel."""
        if not median_low(self.vowels(self._graph)):
            return None
        matches = Counter(
            (word[:at], word[at + 1 :], letter in self._vowels)
            for word in self._graph
            for at, letter in enumerate(word)
        )
        return sum(n * matches[head, tail, False] for (head, tail, v), n in matches.items() if v)

    def share(self, part: int, whole: int, locale: str) -> str:
        """Return a percentage to two significant figures."""
        rounded = float(f"{part / (whole or 1):.2g}")
        return format_percent(rounded, locale=locale, decimal_quantization=False)

    def _example(self, merit: Callable[[Words], float]) -> Words | None:
        """Take from the pool the ladder that makes a point best for its length, if any makes it."""
        while not (fit := [ladder for ladder in self._pool if merit(ladder) > 0]):
            if (more := next(self._draws, None)) is None:
                return None
            self._pool += more
        best = max(fit, key=lambda ladder: merit(ladder) / len(ladder) ** 2)
        self._pool = [ladder for ladder in self._pool if not {*ladder} & {*best}]
        return best

    def _is_fit(self, word: str) -> bool:
        return not self._graph.ratings.label(word)

    def _familiar(self, words: Iterable[str]) -> list[str]:
        """Return a few of the plainest words, scattered through the alphabet."""
        scattered = sorted(filter(self._is_fit, words), key=lambda word: crc32(word.encode()))
        return sorted(sorted(scattered, key=self._graph.ratings.rarity)[:_LISTED])


def _draws(words: PuzzleWords, length: int, secrets: Secrets) -> Iterator[list[Words]]:
    """Yield batches of ladders, the later ones longer: few short ones give up a right letter."""
    draw = partial(generate, words, count=_POOL, length=length, seed="guide", or_fewer=True)
    with suppress(BudgetError, UnsatisfiableError):
        for moves in (None, 6, 7, 8, 9):
            yield [p.solution for p in draw(moves=moves) if not secrets.spoilt_by(p.solution)]


def _gains(counts: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise(counts)]


def _rise(degrees: Sequence[int]) -> int:
    """Return how many more links the busiest rung has than either end."""
    return max(degrees[1:-1], default=0) - max(degrees[0], degrees[-1])
