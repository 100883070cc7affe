"""Random numbers that are the same on every machine and Python version.

The generator is SplitMix64, and its first state is the SHA-256 digest of the seed.

>>> list(Chance("carroll").shuffled("abcde")) == list(Chance("carroll").shuffled("abcde"))
True
"""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from typing import SupportsIndex, TypeVar

from doublets.arguments import wrong_argument

T = TypeVar("T")
_MASK = 2**64 - 1  # keeps the low 64 bits


def seed_text(seed: str | int | None) -> str:
    """Return a caller's seed as text, or a new one that is short enough to copy."""
    if seed is None:
        return str(100_000 + secrets.randbelow(900_000))
    if not isinstance(seed, str | SupportsIndex):
        raise wrong_argument("text or a whole number as the seed", seed)
    return str(seed)


class Chance:
    """A stream of numbers that depends on the seed's text alone, so 7 and "7" are one seed."""

    def __init__(self, seed: str | int) -> None:
        digest = hashlib.sha256(str(seed).encode(errors="backslashreplace")).digest()
        self.state = int.from_bytes(digest[:8], "big")

    def below(self, limit: int) -> int:
        """Return a number from 0 up to, but not including, `limit`."""
        self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = self.state
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        bits ^= bits >> 31
        return (bits * limit) >> 64  # scales 64 random bits down to the limit

    def shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items in a random order, drawing a number for each only when it is wanted."""
        left = list(items)
        while left:
            place = self.below(len(left))
            left[place], left[-1] = left[-1], left[place]
            yield left.pop()
