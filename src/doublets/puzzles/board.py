"""Board: the two graphs on which puzzles of one length are set and played.

Par is the fewest moves in accepted words. A pair is fair if answer words reach par too. As in any
ladder, the start need not be listed. Words given to a board are already folded.
"""

from dataclasses import dataclass
from functools import cached_property

from doublets.graph import WordGraph
from doublets.ladders.solving import distances, solve


@dataclass(frozen=True, eq=False)
class Board:
    """`answers` has no blocked or sensitive word. `accepted` has every word that may be played.

    The ratings of `accepted` put answer words first, so `solve` on it gives the kindest ladder.
    """

    answers: WordGraph
    accepted: WordGraph

    def par(self, start: str, end: str) -> int | None:
        """Return the fewest moves in accepted words, or None if there is no ladder."""
        return distances(self.accepted, [(start, end)], threads=1)[0]

    def is_fair(self, start: str, end: str) -> bool:
        """Say whether par is a move or more, and is reached with no word that is not an answer."""
        (moves,) = distances(self.answers, [(start, end)], threads=1)
        return bool(moves) and moves == self.par(start, end) and not self.label(start)

    def solution(self, start: str, end: str) -> tuple[str, ...]:
        """Return the best shortest ladder in answer words; () if there is none."""
        ladder = solve(self.answers, start, end)
        return ladder.words if ladder else ()

    def label(self, word: str) -> str | None:
        """Return "blocked", "sensitive" or None."""
        return self.answers.ratings.label(word)

    def is_rare(self, word: str) -> bool:
        """Say whether a word is accepted but is no answer, for a reason other than its label."""
        return word in self.outsiders and word not in self.labelled

    @cached_property
    def outsiders(self) -> frozenset[str]:
        """The accepted words that are not answer words."""
        return frozenset(self.accepted.numbers.keys() - self.answers.words)

    @cached_property
    def labelled(self) -> frozenset[str]:
        """The accepted words that are blocked or sensitive."""
        return frozenset(filter(self.label, self.outsiders))
