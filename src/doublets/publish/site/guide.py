"""The figures and examples of the strategy guide, all from the answer list's words of one length.

An example is None where these words have none, and the page then does without it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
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

_BATCH = 100  # how many ladders are drawn at a time, to choose examples from
_LISTED = 6  # how many words a list of examples has

Words = tuple[str, ...]


class Guide:
    """What the guide's template shows. No example has a labelled word or spoils a scheduled day.

    Neighbours are counted as the explorer counts them in the same `vocabulary`.
    """

    def __init__(self, words: PuzzleWords, length: int, secrets: Secrets) -> None:
        graph = words.answers.graph(length)
        self._graph = graph
        self._vowels = _vowels_of(words.answers.likely_language)
        self.vocabulary = _vocabulary_of(words)
        self.figures = analyze(graph)

        # A word's degree is its number of links.
        self.degrees = {word: len(graph.neighbours(word)) for word in graph}
        self.median_degree = median_low(self.degrees.values())
        linked = [word for word in graph if self.degrees[word] and self._is_unlabelled(word)]
        self.hubs = sorted(linked, key=lambda word: -self.degrees[word])[:_LISTED]

        # A dead end has one way out, and an isolated word has none. Any accepted word is a way out.
        accepted = words.board(length).accepted
        exits = {word: accepted.neighbours(word) for word in graph if self.degrees[word] < 2}
        self.dead_ends = {word: near[0] for word, near in exits.items() if len(near) == 1}
        self.isolated = [word for word in exits if not exits[word]]
        self.some_isolated = self._familiar(self.isolated)
        self.some_dead_ends = self._familiar(
            word
            for word, way_out in self.dead_ends.items()
            if self.degrees[word] and self._is_unlabelled(way_out)
        )

        self._batches = _batches(words, length, secrets)
        self._pool = next(self._batches, [])
        self.simple = self._example(self._simplicity)
        self.narrow = self._example(self._narrowing)
        self.through_hub = self._example(self._hub_height)
        self.vowel_shift = self._example(self._vowel_shifts)
        self.roundabout = self._example(self._steps_away)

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
        # A pattern is a word with one letter left out. Each word that fills it with a vowel links
        # to each that fills it with a consonant.
        with_vowel: Counter[tuple[str, str]] = Counter()
        with_consonant: Counter[tuple[str, str]] = Counter()
        for word in self._graph:
            for at, letter in enumerate(word):
                fillings = with_vowel if letter in self._vowels else with_consonant
                fillings[word[:at], word[at + 1 :]] += 1
        return sum(with_vowel[pattern] * with_consonant[pattern] for pattern in with_vowel)

    def share(self, part: int, whole: int, locale: str) -> str:
        """Return a percentage to two significant figures."""
        rounded = float(f"{part / (whole or 1):.2g}")
        return format_percent(rounded, locale=locale, decimal_quantization=False)

    def _example(self, merit: Callable[[Words], float]) -> Words | None:
        """Return the ladder that best makes a point, with a strong preference for short ones.

        A ladder makes the point if its `merit` is above zero. No two examples share a word.
        """
        while not any(merit(ladder) > 0 for ladder in self._pool):
            batch = next(self._batches, None)
            if batch is None:
                return None
            self._pool += batch
        best = max(self._pool, key=lambda ladder: merit(ladder) / len(ladder) ** 2)
        self._pool = [ladder for ladder in self._pool if set(ladder).isdisjoint(best)]
        return best

    def _simplicity(self, ladder: Words) -> int:
        """Return 2 for a ladder with a detour of just one move, and 1 for any other."""
        detour = len(ladder) - 1 - self.wrong(ladder)[0]
        return 2 if detour == 1 else 1

    def _narrowing(self, ladder: Words) -> float:
        """Return by what share the start has more links than the goal."""
        return self.degrees[ladder[0]] / self.degrees[ladder[-1]] - 1

    def _hub_height(self, ladder: Words) -> int:
        """Return how many more links the busiest rung has than either end."""
        start, *between, end = (self.degrees[word] for word in ladder)
        return max(between, default=0) - max(start, end)

    def _vowel_shifts(self, ladder: Words) -> int:
        """Return how many moves swap a vowel for a consonant, or the reverse."""
        return sum(before != after for before, after in pairwise(self.vowels(ladder)))

    def _steps_away(self, ladder: Words) -> int:
        """Return how many moves give up a letter that was already right."""
        return sum(after > before for before, after in pairwise(self.wrong(ladder)))

    def _is_unlabelled(self, word: str) -> bool:
        return not self._graph.ratings.label(word)

    def _familiar(self, words: Iterable[str]) -> list[str]:
        """Return a few of the most familiar words. A checksum breaks ties, to vary the initials."""
        unlabelled = filter(self._is_unlabelled, words)
        rarity = self._graph.ratings.rarity
        ranked = sorted(unlabelled, key=lambda word: (rarity(word), crc32(word.encode())))
        return sorted(ranked[:_LISTED])


def _vocabulary_of(words: PuzzleWords) -> str:
    """Return the explorer's name for the answer words."""
    if words.answers.tier:
        return words.answers.tier
    return "list" if words.answers is words.dictionary else "everyday"


def _vowels_of(language: str | None) -> set[str]:
    """Return a language's vowels or, if it is not known, those of every language."""
    languages = [language] if language else codes()
    return {vowel for code in languages for vowel in language_of(code).vowels}


def _batches(words: PuzzleWords, length: int, secrets: Secrets) -> Iterator[list[Words]]:
    """Yield batches of ladders. Later ones are longer, since few short ladders step away."""
    with suppress(BudgetError, UnsatisfiableError):
        for moves in (None, 6, 7, 8, 9):
            puzzles = generate(
                words, count=_BATCH, length=length, moves=moves, seed="guide", or_fewer=True
            )
            yield [each.solution for each in puzzles if not secrets.spoilt_by(each.solution)]
