"""A chain, and what each of its moves does to the sounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from doublets.phonics.units import Reading, label, single_sounds, sounds_of


@dataclass(frozen=True)
class Chain:
    """A chain's `words`, and the `readings` that divide each into units, in an `accent`.

    Words are in lower case. Those among the `names` are written with a capital.
    """

    words: tuple[str, ...]
    readings: tuple[Reading, ...]
    accent: str
    names: frozenset[str] = frozenset()

    @property
    def written(self) -> list[str]:
        """The words as a teacher writes them: sat, Sam."""
        return [word.capitalize() if word in self.names else word for word in self.words]

    @property
    def units(self) -> list[list[str]]:
        """Each word's spellings, such as ["sh", "a_e", "p"]. One that is not known is ""."""
        return [[unit.spelling for unit in reading] for reading in self.readings]

    @property
    def sounds(self) -> list[list[str]]:
        """Each word's sounds, such as ["/sh/", "/ai/", "/p/"]."""
        return [[label(unit.sound, self.accent) for unit in each] for each in self.readings]

    def to_dict(self) -> dict[str, Any]:
        """Return the chain as plain data."""
        return {"words": list(self.words), "units": self.units, "sounds": self.sounds}


class Step(NamedTuple):
    """One sound changed, added or dropped: the one at `place`, between two lists of sounds."""

    before: Sequence[str]
    after: Sequence[str]
    place: int

    @property
    def adds(self) -> bool:
        """Whether a sound is added."""
        return len(self.after) > len(self.before)

    @property
    def drops(self) -> bool:
        """Whether a sound is dropped."""
        return len(self.after) < len(self.before)


def step_between(before: Reading, after: Reading) -> Step | None:
    """Return the step that makes one word sound like another, or None if there is none.

    X and QU are one unit and two sounds, so both FOX to FOG and FOX to SOCKS are steps.
    """
    if single_sounds(before) == single_sounds(after):
        return None
    by_unit = _one_edit(sounds_of(before), sounds_of(after))
    return by_unit or _one_edit(single_sounds(before), single_sounds(after))


def _one_edit(before: Sequence[str], after: Sequence[str]) -> Step | None:
    longest = max(len(before), len(after))
    if longest - min(len(before), len(after)) > 1:
        return None
    place = next(at for at in range(longest) if before[at : at + 1] != after[at : at + 1])
    kept = longest - place - 1  # how many sounds follow the edit
    if before[len(before) - kept :] != after[len(after) - kept :]:
        return None
    return Step(before, after, place)
