"""Units: spellings with their sounds, and the bundled tables of them.

The data files write a word's units with spaces between. A unit is its spelling, with = and its
sound unless that is the spelling's usual one.

>>> parsed("n i_e c=s", "us")
(Unit(spelling='n', sound='n'), Unit(spelling='i_e', sound='igh'), Unit(spelling='c', sound='s'))
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from doublets.bundled import data_text

US = "us"
ENGLAND = "england"
ACCENTS = (US, ENGLAND)
_VOWELS = frozenset(
    {"a", "e", "i", "o", "u", "ai", "ee", "igh", "oa", "oo", "uu", "aw", "ow", "oi"}
    | {"ur", "ar", "or", "air", "ear", "oor", "y+oo", "y+oor", "w+u", "u+l"}
)


class Unit(NamedTuple):
    """A spelling, such as "sh" or "a_e", and its sound. A sound such as "k+s" is two in one."""

    spelling: str
    sound: str

    @property
    def is_split(self) -> bool:
        """Whether it is a split digraph, whose E is written after the next unit."""
        return "_" in self.spelling

    @property
    def is_vowel(self) -> bool:
        """Whether its sound has a vowel."""
        return self.sound in _VOWELS


Reading = tuple[Unit, ...]  # one way to say a word


class Correspondence(NamedTuple):
    """A `sound` that a spelling may have, and the sounds that are `heard` for it in CMUdict."""

    sound: str
    heard: tuple[str, ...]


def data_rows(name: str) -> list[list[str]]:
    """Return the lines of a phonics data file, each split at its spaces."""
    lines = data_text("en", "phonics", name).splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@cache
def correspondences() -> Mapping[str, list[Correspondence]]:
    """Return every spelling with its sounds, the usual one first."""
    table: dict[str, list[Correspondence]] = {}
    for spelling, *entries in data_rows("correspondences.txt"):
        table[spelling] = []
        for entry in entries:
            heard, _, sound = entry.partition(">")
            table[spelling].append(Correspondence(sound or heard, tuple(heard.split("+"))))
    return table


def in_accent(sound: str, accent: str) -> str:
    """Return an American sound as an accent has it. In England, SAW sounds like SORE."""
    return "or" if accent == ENGLAND and sound == "aw" else sound


def usual_unit(spelling: str, accent: str) -> Unit:
    """Return a spelling with its usual sound."""
    return Unit(spelling, in_accent(correspondences()[spelling][0].sound, accent))


@cache
def _unit(text: str, accent: str) -> Unit:
    spelling, _, sound = text.partition("=")
    return Unit(spelling, sound) if sound else usual_unit(spelling, accent)


def parsed(text: str, accent: str) -> Reading:
    """Return the units that a data file gives for a word."""
    return tuple(_unit(each, accent) for each in text.split())


@cache
def _labels(accent: str) -> Mapping[str, str]:
    column = 1 + ACCENTS.index(accent)
    return {row[0]: row[column] for row in data_rows("sounds.txt")}


def label(sound: str, accent: str) -> str:
    """Return a sound as teachers write it.

    >>> label("ai", "england"), label("ai", "us")
    ('/ai/', '/ā/')
    """
    return f"/{_labels(accent)[sound]}/"


def sounds_of(units: Iterable[Unit]) -> tuple[str, ...]:
    """Return each unit's sound."""
    return tuple(unit.sound for unit in units)


def single_sounds(units: Iterable[Unit]) -> tuple[str, ...]:
    """Return the sounds one by one, so that TAX and TACKS have the same."""
    return tuple(sound for unit in units for sound in unit.sound.split("+"))
