"""A report's sentences. Each section has a file in templates/prose, which uses the phrases here.

A file is plain text, in which a blank line ends a paragraph. It is escaped later, with all else.
"""

import re
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment

from doublets.dictionary import Dictionary
from doublets.publish.report.parts import Block, Finding
from doublets.publish.templates import templates
from doublets.text import cell, counted, listed, printable, share

MOVES = {
    "change": "changing one letter",
    "anagram": "rearranging the letters",
    "resize": "adding or removing one letter",
}

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def paragraphs(file: str, /, **facts: object) -> list[str]:
    """Return what a file of prose says about some facts."""
    text = _environment().get_template(f"{file}.txt").render(facts)
    found = re.split(r"\n\n+ *", text.strip())
    return [re.sub(r"[ \n]+", " ", paragraph) for paragraph in found]


def finding(file: str, /, *exhibits: Block, **facts: object) -> Finding:
    """Return a section from a file that opens with its topic, a colon and its headline."""
    heading, *text = paragraphs(file, **facts)
    topic, _, headline = heading.partition(": ")
    return Finding(topic, capital_first(headline), [*text, *exhibits])


def of_length(length: int) -> str:
    """Return the adjective for words of a length.

    >>> of_length(4), of_length(12)
    ('four-letter', '12-letter')
    """
    if length <= len(_NUMBERS):
        return f"{_NUMBERS[length - 1]}-letter"
    return f"{length}-letter"


def letter_at(position: int, length: int) -> str:
    """Return what a position, from 0, is called.

    >>> letter_at(0, 4), letter_at(3, 4), letter_at(10, 12)
    ('the first letter', 'the last letter', 'letter 11')
    """
    if length == 1:
        return "the only letter"
    if position == length - 1:
        return "the last letter"
    if position < len(_ORDINALS):
        return f"the {_ORDINALS[position]} letter"
    return f"letter {position + 1}"


def moves_allowed(allow: Sequence[str]) -> str:
    """Return the ways to make a move, to follow "by"."""
    return ", or by ".join(MOVES[rule] for rule in ("change", *allow))


def agreeing(number: int, one: str, many: str) -> str:
    """Return a number with the words that agree with it.

    >>> agreeing(1, "word has", "words have"), agreeing(0, "word has", "words have")
    ('1 word has', 'no word has')
    """
    return counted(number, one, many) if number else f"no {one}"


def percent(value: float) -> str:
    """Return a percentage, with two figures even if it is small.

    >>> percent(12.34), percent(0.456), percent(0.001), percent(0)
    ('12.3%', '0.46%', '<0.01%', 'none')
    """
    if value == 0:
        return "none"
    if value < 0.01:
        return "<0.01%"
    return f"{value:.2f}%" if value < 1 else f"{value:.1f}%"


def source_name(dictionary: Dictionary) -> str:
    """Return a dictionary's name, and say if accents are ignored, which changes every figure."""
    name = printable(dictionary.name)
    return name if dictionary.letters.accents else f"{name}, accents ignored"


def capital_first(text: str) -> str:
    """Return text with a capital first letter. Unlike `str.capitalize`, it leaves the rest."""
    return text[:1].upper() + text[1:]


def lengths_named(lengths: Sequence[int]) -> str:
    """Return lengths in order as a phrase, with a run shortened.

    >>> lengths_named([2, 3, 4, 5]), lengths_named([4, 6]), lengths_named([1])
    ('2 to 5 letters', '4 and 6 letters', '1 letter')
    """
    is_run = len(lengths) > 2 and lengths[-1] - lengths[0] == len(lengths) - 1
    named = f"{lengths[0]} to {lengths[-1]}" if is_run else listed(map(str, lengths))
    return f"{named} letters" if lengths[-1] > 1 else f"{named} letter"


@cache
def _environment() -> Environment:
    environment = templates("report/templates/prose")
    environment.filters |= {
        "agreeing": agreeing,
        "capital_first": capital_first,
        "cell": cell,
        "counted": counted,
        "lengths_named": lengths_named,
        "letter_at": letter_at,
        "listed": listed,
        "of_length": of_length,
        "percent": percent,
    }
    environment.globals |= {"MOVES": MOVES, "moves_allowed": moves_allowed, "share": share}
    return environment
