"""What a class has been taught: a teacher's list of spellings, or a bundled order up to a lesson.

>>> [lesson.name for lesson in typed_lessons("S, a-e; /oo/ ow as in snow", "england")]
['s', 'a_e', 'oo(moon,book)', 'ow(snow)']
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from string import ascii_lowercase

from doublets.arguments import checked_choice
from doublets.bundled import data_text
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.phonics.readings import readings
from doublets.phonics.units import ACCENTS, Reading, Unit, correspondences, usual_unit
from doublets.text import printable

ORDERS = ACCENTS  # each order is named for the accent that it is taught in
BLENDS = "blends"  # the lesson from which consonants may stand side by side

_MOST_CHARACTERS = 5000
_BLEND = re.compile(r"[bcfgps]l|[bcdfgpt]r|s[ckmnptw]|tw|s[cpt]r|spl|n[dt]|mp|l[dfkpt]|[cfp]t")
# A spelling, then any examples: "ow(cow)", "oo (moon, book)" or "ow as in cow".
_ENTRY = re.compile(r"(\w+)/?(?:\s*\(([^()]*)\)|\s+as in\s+(\w+))?")
# Other ways in which teachers write things, as patterns, with the way that they are read.
_REWRITES = (
    (r"[‐-―−]", "-"),
    (r" - ", "-"),
    (r"\b(set|phase|week|unit|lesson|group) ?\d+|\band\b", " "),
    (r"(?<![\w-])([aeiouy]) ?(?:-+|_+|…|\.\.\.) ?e(?![\w-])", r"\1_e"),
    (r"(?<![\w-])a-z(?![\w-])", " ".join(ascii_lowercase)),
    (r"\b(\w+) ?\((long|short|soft|hard|voiced|unvoiced)\)", r"\2 \1"),
    (r"\blong /?oo\b/?", "oo(moon)"),
    (r"\bshort /?oo\b/?", "oo(book)"),
    (r"\bvoiced /?th\b/?", "th(this)"),
    (r"\bunvoiced /?th\b/?", "th(thin)"),
    (r"\bsoft c\b|(?<![\w/])c[ :=]*/s/", "c(ice)"),
    (r"\bsoft g\b|(?<![\w/])g[ :=]*/j/", "g(gem)"),
    (r"(?<![\w/])s[ :=]*/z/", "s(has)"),
    (r"(?<![\w/])(ck?)[ :=]*/k/", r"\1"),
    (r"\b(?:short (?=[aeiou]\b)|hard (?=[cg]\b))", ""),
    *((rf"\b{marked}\b", plain) for marked, plain in zip("ăĕĭŏŭ", "aeiou", strict=True)),
    (r"\bsatpin\b", "s a t p i n"),
    (r"\bq\b", "qu"),
)


@dataclass(frozen=True)
class Lesson:
    """A `spelling` and the `units` that it is taught as. `examples` are words that show them.

    A lesson may instead be on a blend, such as "st", or on all "blends".
    """

    spelling: str
    units: frozenset[Unit]
    examples: tuple[str, ...] = ()
    is_blend: bool = False
    stage: str = ""

    @property
    def name(self) -> str:
        """The lesson as `focus` takes it."""
        return f"{self.spelling}({','.join(self.examples)})" if self.examples else self.spelling

    @property
    def title(self) -> str:
        """The lesson as a sheet prints it: "a-e", or "oo (moon, book)"."""
        spelling = self.spelling.replace("_", "-")
        return f"{spelling} ({', '.join(self.examples)})" if self.examples else spelling

    def is_in(self, reading: Reading) -> bool:
        """Say whether a word practises this lesson."""
        if self.spelling == BLENDS:
            return has_blend(reading)
        if self.is_blend:
            consonants = "".join(unit.spelling if unit in self.units else " " for unit in reading)
            return self.spelling in consonants
        return not self.units.isdisjoint(reading)


@dataclass(frozen=True)
class Teaching:
    """The `lessons` that a class has had, among which are this week's: the `focus`."""

    accent: str
    lessons: tuple[Lesson, ...]
    focus: tuple[Lesson, ...] = ()

    @cached_property
    def units(self) -> frozenset[Unit]:
        """Every unit that has been taught."""
        return frozenset(unit for lesson in self.lessons for unit in lesson.units)

    @cached_property
    def has_blends(self) -> bool:
        """Whether consonants may stand side by side."""
        return any(lesson.spelling == BLENDS for lesson in self.lessons)

    def allows(self, reading: Reading) -> bool:
        """Say whether the class can read a word."""
        return self.units.issuperset(reading) and (self.has_blends or not has_blend(reading))

    def is_new(self, reading: Reading) -> bool:
        """Say whether a word practises the focus. With no focus, every word does."""
        return not self.focus or any(lesson.is_in(reading) for lesson in self.focus)


def has_blend(reading: Reading) -> bool:
    """Say whether two consonants stand side by side. The S that ends CATS does not count."""
    units = reading[:-1] if reading[-1].spelling == "s" else reading
    return any(not first.is_vowel and not second.is_vowel for first, second in pairwise(units))


def teaching_order(order: str) -> tuple[Lesson, ...]:
    """Return the lessons of "england" (Letters and Sounds) or of "us", in order."""
    return _order(checked_choice(order, "order", ORDERS))


def teaching_by_order(order: str, focus: str | None) -> Teaching:
    """Return an order as far as the last lesson of the focus, or with no focus all of it."""
    lessons = teaching_order(order)
    if focus is None:
        return Teaching(order, lessons)
    wanted = typed_lessons(focus, order)
    last = max(_place_in_order(lesson, order) for lesson in wanted)
    return Teaching(order, lessons[: last + 1], wanted)


def teaching_by_list(taught: str, focus: str | None, accent: str) -> Teaching:
    """Return a teacher's spellings, with the focus among them. Any may stand side by side."""
    wanted = () if focus is None else typed_lessons(focus, accent)
    listed = typed_lessons(taught, accent)
    return Teaching(accent, (*listed, *wanted, _lesson(BLENDS, (), accent)), wanted)


def typed_lessons(text: str, accent: str) -> tuple[Lesson, ...]:
    """Return the lessons that a teacher has typed.

    A spelling with no example has the sounds that the accent's order first gives it.
    """
    if len(text) > _MOST_CHARACTERS:
        raise InputError("spellings_too_long", most=_MOST_CHARACTERS)
    text = " ".join(text.lower().split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    lessons = []
    for spelling, examples in _entries(text):
        first = None if examples else _first_lessons(accent).get(spelling)
        lessons.append(first or _lesson(spelling, examples, accent))
    if not lessons:
        raise InputError("no_spellings")
    return tuple(dict.fromkeys(lessons))


def notes_on(teaching: Teaching) -> list[Reason]:
    """Return a note if OW was taken in one sound, since programmes differ on which comes first."""
    first, second = (each for each in teaching_order(teaching.accent) if each.spelling == "ow")
    if first in teaching.lessons and teaching.units.isdisjoint(second.units):
        return [Reason("one_sound_of_ow", taken=first.name, other=second.name)]
    return []


def _entries(text: str) -> list[tuple[str, tuple[str, ...]]]:
    """Return each spelling of a text, with its examples."""
    found = []
    for spelling, in_brackets, after_as_in in _ENTRY.findall(text):
        examples = re.findall(r"\w+", in_brackets.removeprefix("as in ") or after_as_in)
        found.append((spelling, tuple(examples)))
    return found


def _lesson(spelling: str, examples: Sequence[str], accent: str) -> Lesson:
    """Return a spelling with the sounds that it has in its examples, or else its usual sound."""
    if spelling == BLENDS:
        return Lesson(BLENDS, frozenset(), is_blend=True)
    if _BLEND.fullmatch(spelling):
        letters = frozenset(usual_unit(letter, accent) for letter in spelling)
        return Lesson(spelling, letters, is_blend=True)
    if spelling not in correspondences():
        raise InputError("unknown_spelling", text=printable(spelling[:20]))
    if not examples:
        return Lesson(spelling, frozenset({usual_unit(spelling, accent)}))
    units: set[Unit] = set()
    for word in examples:
        shown = {
            unit for way in readings(word, accent) for unit in way if unit.spelling == spelling
        }
        if len(shown) != 1:
            raise InputError("poor_example", word=printable(word[:20]), spelling=spelling)
        units |= shown
    return Lesson(spelling, frozenset(units), tuple(examples))


def _place_in_order(wanted: Lesson, order: str) -> int:
    """Return the place of the lesson by which an order has taught all of a wanted one."""
    lessons = teaching_order(order)
    for place in range(len(lessons)):
        so_far = Teaching(order, lessons[: place + 1])
        if wanted.units <= so_far.units and (so_far.has_blends or not wanted.is_blend):
            return place
    raise InputError("not_in_order", spelling=wanted.title, order=order)


@cache
def _order(order: str) -> tuple[Lesson, ...]:
    stages = tomllib.loads(data_text("en", "phonics", "orders.toml"))[order]
    return tuple(
        replace(_lesson(spelling, examples, order), stage=stage)
        for stage, text in stages.items()
        for spelling, examples in _entries(text)
    )


@cache
def _first_lessons(order: str) -> Mapping[str, Lesson]:
    return {lesson.spelling: lesson for lesson in reversed(_order(order))}
