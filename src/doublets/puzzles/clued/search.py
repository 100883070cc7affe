"""The search for clued ladders between two words.

It is a best-first search over ladders that are partly built. Each is ranked by its cost so far,
plus that of the cheapest way to finish in just the moves that are left. So whole ladders come out
cheapest first.
"""

import heapq
from collections.abc import Callable, Container, Iterator, Mapping
from functools import cache

from doublets.errors import BudgetError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import RUNGS, CluedLadder, are_linked, given_away, roots_in
from doublets.puzzles.clues import BLANK, clue_for
from doublets.puzzles.quality import GOOD
from doublets.puzzles.schedules.day import MAX_CAPTION
from doublets.ratings import PLAINEST

MOST_TRIED = 200_000  # the partly built ladders that one pair's search may look at
_USED_BEFORE = 10 * PLAINEST  # what a rung costs on top of its rarity, for each earlier use

Cost = Callable[[str], int]


class CluedSearch:
    """Finds ladders in one set of words, with none of the `barred` ones as a rung.

    It keeps what it learns of each word for the next pair.
    """

    def __init__(self, words: PuzzleWords, barred: Container[str] = ()) -> None:
        self.words = words
        self._barred = barred
        self.clue: Callable[[str], str | None] = cache(self._clue)
        self.is_rung: Callable[[str], bool] = cache(self._is_rung)
        self._rungs_beside: Callable[[str], list[str]] = cache(self._linked_rungs)
        self._told_by: Callable[[str], set[str]] = cache(self._roots_in_clue)
        self._rarity: Cost = cache(words.answers.ratings.rarity)

    def ladders(
        self, start: str, end: str, caption: str, uses: Mapping[str, int] | None = None
    ) -> Iterator[CluedLadder]:
        """Yield every clued ladder between two words, under a caption that is already blanked.

        Those with the most familiar rungs come first. A rung counts as less welcome for each of its
        `uses` in other puzzles, so that a set of them has few clues twice.
        """
        if not self._suits(start, end, caption):
            return
        ends = {start, end} | {self.words.answers.grammar.base_of(word) for word in (start, end)}
        told = roots_in(self.words, caption)

        @cache
        def is_usable(word: str) -> bool:
            return word not in ends and word not in told and ends.isdisjoint(self._told_by(word))

        @cache
        def cost(word: str) -> int:
            return self._rarity(word) + _USED_BEFORE * (uses or {}).get(word, 0)

        to_finish = self._costs_to_finish(end, is_usable, cost)
        queue: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
        for _ in range(MOST_TRIED):
            if not queue:
                return
            _rank, spent, path = heapq.heappop(queue)
            if len(path) > RUNGS:
                clues = tuple(self.clue(word) or "" for word in path[1:])
                yield CluedLadder((*path, end), clues, caption)
                continue
            onward = to_finish[len(path)]
            for word in self._rungs_beside(path[-1]):
                if word in onward and self._may_follow(path, word):
                    heapq.heappush(queue, (spent + onward[word], spent + cost(word), (*path, word)))
        raise BudgetError("clued_search_too_long", start=start, end=end)

    def best(
        self, start: str, end: str, caption: str, uses: Mapping[str, int] | None = None
    ) -> CluedLadder | None:
        """Return the first of those ladders, if there is any."""
        return next(self.ladders(start, end, caption, uses), None)

    def _suits(self, start: str, end: str, caption: str) -> bool:
        """Say whether two words and a caption could be those of a clued ladder."""
        answers = self.words.board(len(start)).answers
        if start not in answers or end not in answers or start == end or are_linked(start, end):
            return False
        if self.words.barred_words_in(caption):
            return False
        return not given_away(self.words, caption, (start, end))

    def _costs_to_finish(
        self, end: str, is_usable: Callable[[str], bool], cost: Cost
    ) -> dict[int, dict[str, int]]:
        """Return, for each rung, the words that may stand there and the least cost from each on.

        Only the last rung may link to the end. Links among the rungs are not looked at here.
        """
        last = {word: cost(word) for word in self._rungs_beside(end) if is_usable(word)}
        costs = {RUNGS: last}
        for rung in range(RUNGS - 1, 0, -1):
            costs[rung] = {}
            after = costs[rung + 1]
            for following in sorted(after, key=after.__getitem__):
                for word in self._rungs_beside(following):
                    if word not in costs[rung] and word not in last and is_usable(word):
                        costs[rung][word] = cost(word) + after[following]
        return costs

    def _may_follow(self, path: tuple[str, ...], word: str) -> bool:
        """Say whether a word links to only the last of a path, and no clue gives a word away."""
        if any(word == earlier or are_linked(word, earlier) for earlier in path[:-1]):
            return False
        if not self._told_by(word).isdisjoint(path):
            return False
        return not any(word in self._told_by(rung) for rung in path[1:])

    def _clue(self, word: str) -> str | None:
        """Return the clue that was written for a word, or the list's own, if it can stand whole."""
        answers = self.words.answers
        if word not in answers.definitions and not answers.grammar.written_clue(word):
            return None
        clue = " ".join((clue_for(self.words, word) or "").split())
        if not 0 < len(clue) <= MAX_CAPTION or BLANK in clue:
            return None
        if self.words.barred_words_in(clue) or given_away(self.words, clue, [word]):
            return None
        return clue

    def _is_rung(self, word: str) -> bool:
        """Say whether an answer word is a good base word with a clue."""
        grammar = self.words.answers.grammar
        if word in self._barred or self.words.quality.of_rung(word) != GOOD:
            return False
        if grammar.is_inflection(word) or grammar.is_suffixed(word):
            return False
        return self.clue(word) is not None

    def _linked_rungs(self, word: str) -> list[str]:
        return list(filter(self.is_rung, self.words.board(len(word)).answers.neighbours(word)))

    def _roots_in_clue(self, word: str) -> set[str]:
        return roots_in(self.words, self.clue(word) or "")
