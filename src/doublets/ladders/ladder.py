"""Ladder: the answer to most questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from doublets.letters import LETTERS, Letters


@dataclass(frozen=True, init=False)
class Ladder(Sequence[str]):
    """Words in order, each one move from the last. It indexes and slices as its `words` do.

    `proven` is False only when a search's budget ran out, so that a better ladder may exist.

    >>> ladder = Ladder(("cat", "cot", "dot"))
    >>> print(ladder, ladder[-1], ladder[1:-1])
    CAT → COT → DOT dot ('cot',)
    """

    words: tuple[str, ...]
    proven: bool = True
    letters: Letters = field(default=LETTERS, repr=False, compare=False)

    def __init__(
        self, words: tuple[str, ...], proven: bool = True, letters: Letters = LETTERS
    ) -> None:
        # A frozen dataclass's own __init__ would take a tenth of the time of a whole `solve`.
        fields = self.__dict__
        fields["words"] = words
        fields["proven"] = proven
        fields["letters"] = letters

    @property
    def moves(self) -> int:
        """How many moves it makes, which is one fewer than its words."""
        return len(self.words) - 1

    def to_dict(self) -> dict[str, Any]:
        """Return the ladder as plain data, under the keys that `solve --json` gives it."""
        return {
            "start": self[0],
            "end": self[-1],
            "moves": self.moves,
            "ladder": list(self),
            "proven": self.proven,
        }

    @overload
    def __getitem__(self, place: int) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[str, ...]: ...
    def __getitem__(self, place: int | slice) -> str | tuple[str, ...]:
        return self.words[place]

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return " → ".join(map(self.letters.capitals, self.words))

    def _repr_html_(self) -> str:
        from doublets.notebook import tiles

        return tiles(self.words, self.letters)
