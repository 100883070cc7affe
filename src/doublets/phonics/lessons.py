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
# Spellings that schools teach, but that only words of several syllables have.
_IN_LONGER_WORDS = re.compile(r"ire|[ts]ure|(?:t|c|ss?)i(?:on|an|al|ous)?")
_LETTER_CARD = re.compile(r"\b(?=[A-Z][a-z]\b)(?i:(.)\1)")  # such as "Ss", which is not "ss"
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
    """The `lessons` that a class has had, among which are this week's: the `focus`.

    If they follow a bundled order, `last_of_order` is the lesson at which it stops.
    """

    accent: str
    lessons: tuple[Lesson, ...]
    focus: tuple[Lesson, ...] = ()
    last_of_order: Lesson | None = None

    @cached_property
    def units(self) -> frozenset[Unit]:
        """Every unit that has been taught."""
        return frozenset(unit for lesson in self.lessons for unit in lesson.units)

    @cached_property
    def has_blends(self) -> bool:
        """Whether any consonants may stand side by side."""
        return any(lesson.spelling == BLENDS for lesson in self.lessons)

    def allows(self, reading: Reading) -> bool:
        """Say whether the class can read a word."""
        if not self.units.issuperset(reading):
            return False
        return self.has_blends or all(map(self._has_taught_pair, _consonant_pairs(reading)))

    def _has_taught_pair(self, pair: str) -> bool:
        return any(lesson.is_blend and pair in lesson.spelling for lesson in self.lessons)

    def is_new(self, reading: Reading) -> bool:
        """Say whether a word practises the focus. With no focus, every word does."""
        return not self.focus or any(lesson.is_in(reading) for lesson in self.focus)


def has_blend(reading: Reading) -> bool:
    """Say whether two consonants stand side by side."""
    return bool(_consonant_pairs(reading))


def _consonant_pairs(reading: Reading) -> list[str]:
    """Return the letters of each two consonants side by side. The S of CATS does not count."""
    units = reading[:-1] if reading[-1].spelling == "s" else reading
    return [
        first.spelling + second.spelling
        for first, second in pairwise(units)
        if not first.is_vowel and not second.is_vowel
    ]


def teaching_order(order: str) -> tuple[Lesson, ...]:
    """Return the lessons of "england" (Letters and Sounds) or of "us", in order."""
    return _order(checked_choice(order, "order", ORDERS))


def teaching_by_order(order: str, focus: str | None, taught: str | None) -> Teaching:
    """Return an order as far as the focus, and any spellings that were `taught` besides.

    The whole order counts if it has no lesson of the focus.
    """
    lessons = teaching_order(order)
    added = () if taught is None else typed_lessons(taught, order)
    wanted = _focus_lessons(focus, order)
    places = []
    for lesson in wanted:
        place = _place_in_order(lesson, order)
        if place is not None:
            places.append(place)
        elif not lesson.units <= Teaching(order, added).units:
            raise InputError("not_in_order", spelling=lesson.title, order=order)
    so_far = lessons[: max(places) + 1] if places else lessons
    return Teaching(order, (*so_far, *added), wanted, last_of_order=so_far[-1])


def teaching_by_list(taught: str, focus: str | None, accent: str) -> Teaching:
    """Return a teacher's spellings, with the focus among them. Their order means nothing."""
    wanted = _focus_lessons(focus, accent)
    listed = typed_lessons(taught, accent)
    return Teaching(accent, (*listed, *wanted), wanted)


def _focus_lessons(focus: str | None, accent: str) -> tuple[Lesson, ...]:
    lessons = () if focus is None else typed_lessons(focus, accent)
    if wordless := _wordless(lessons):
        raise InputError("only_in_longer_words", spellings=wordless)
    return lessons


def _wordless(lessons: Sequence[Lesson]) -> list[str]:
    return [lesson.spelling for lesson in lessons if _IN_LONGER_WORDS.fullmatch(lesson.spelling)]


def typed_lessons(text: str, accent: str) -> tuple[Lesson, ...]:
    """Return the lessons that a teacher has typed.

    A spelling with no example has the sounds that the accent's order first gives it. OW is
    given its second sound too if it is typed twice.
    """
    if len(text) > _MOST_CHARACTERS:
        raise InputError("spellings_too_long", most=_MOST_CHARACTERS)
    text = " ".join(_LETTER_CARD.sub(r"\1", text).lower().split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    lessons = []
    entries = _entries(text)
    for spelling, examples in entries:
        first = None if examples else _first_lessons(accent).get(spelling)
        lessons.append(first or _lesson(spelling, examples, accent))
    if entries.count(("ow", ())) > 1:
        lessons += _lessons_on_ow(accent)
    if not lessons:
        raise InputError("no_spellings")
    return tuple(dict.fromkeys(lessons))


def notes_on(teaching: Teaching) -> list[Reason]:
    """Return what was taken to have been taught, wherever a teacher might suppose otherwise."""
    notes = []
    if teaching.last_of_order is None:
        notes += _notes_on_list(teaching)
    elif teaching.last_of_order == teaching_order(teaching.accent)[-1]:
        notes.append(Reason("whole_order_is_taught"))
    if wordless := _wordless(teaching.lessons):
        notes.append(Reason("only_in_longer_words", spellings=wordless))
    return notes


def _notes_on_list(teaching: Teaching) -> list[Reason]:
    notes = []
    listed = teaching.lessons[: len(teaching.lessons) - len(teaching.focus)]
    if not set(teaching.focus).isdisjoint(listed) and listed[-1] not in teaching.focus:
        notes.append(Reason("whole_list_is_taught"))
    if not any(lesson.is_blend for lesson in teaching.lessons):
        notes.append(Reason("no_blends_yet"))
    # Programmes differ on which sound of OW comes first.
    first, second = _lessons_on_ow(teaching.accent)
    lessons = teaching.focus if first in teaching.focus else teaching.lessons
    if first in lessons and not any(second.units <= lesson.units for lesson in lessons):
        notes.append(Reason("one_sound_of_ow", taken=first.name, other=second.name))
    return notes


def _lessons_on_ow(order: str) -> list[Lesson]:
    return [lesson for lesson in _order(order) if lesson.spelling == "ow"]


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
    if _IN_LONGER_WORDS.fullmatch(spelling):
        return Lesson(spelling, frozenset())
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


def _place_in_order(wanted: Lesson, order: str) -> int | None:
    """Return the place of the lesson by which an order has taught all of a wanted one, if any."""
    lessons = teaching_order(order)
    for place in range(len(lessons)):
        so_far = Teaching(order, lessons[: place + 1])
        if wanted.units <= so_far.units and (so_far.has_blends or not wanted.is_blend):
            return place
    return None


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
