"""Ladder: the answer to most questions."""

from collections.abc import Iterator
from dataclasses import dataclass

from doublets.letters import capitals


@dataclass(frozen=True)
class Ladder:
    """Words in order, each one move from the last.

    `proven` is False only when a search's budget ran out, so that a better ladder may exist.

    >>> print(Ladder(("cat", "cot", "dot")))
    CAT → COT → DOT
    """

    words: tuple[str, ...]
    proven: bool = True

    @property
    def moves(self) -> int:
        """One fewer than the words."""
        return len(self.words) - 1

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return " → ".join(map(capitals, self.words))

    def _repr_html_(self) -> str:
        from doublets.notebook import tiles

        return tiles(self.words)
