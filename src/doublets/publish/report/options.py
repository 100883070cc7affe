"""What an author may choose about a report, and the checks on it."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from typing import Any, TypedDict

from doublets.analysis.figures import Analysis
from doublets.analysis.record import chosen_lengths
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import fold
from doublets.rules import rule_for
from doublets.text import printable

Measure = Callable[[WordGraph], Analysis]


class Options(TypedDict, total=False):
    """The keywords of `write_report` and its kin."""

    allow: Iterable[str]  # the extra rules
    word: str | None  # the word whose links are drawn, in place of a familiar hub
    title: str | None
    licence: str | None  # the terms of a list of one's own
    unveil: bool  # spell out veiled and blocked words
    threads: int | None
    measure: Measure  # stands in for `analyze`, as one that shows progress might
    house_files: Mapping[str, Any]  # `load`'s add, remove and sensitive, for the page's command


_KINDS: dict[str, tuple[Any, str]] = {
    "allow": (Iterable, "a list of rules"),
    "word": (str | None, "a word"),
    "title": (str | None, "text"),
    "licence": (str | None, "text"),
    "unveil": (bool, "True or False"),
    "threads": (Integral | None, "a whole number"),
    "measure": (Callable, "a function"),
    "house_files": (Mapping, "a mapping"),
}


def checked(
    dictionary: Dictionary, lengths: Iterable[int], options: Options
) -> tuple[list[int], Options]:
    """Return the lengths in order, and the options with `allow` and the three texts filled in."""
    require("dictionary", dictionary, Dictionary, "a Dictionary, such as doublets.load() gives")
    require("lengths", lengths, Iterable, "a list of lengths, such as [4]")
    for length in (lengths := list(lengths)):
        require("lengths", length, Integral, "a list of whole numbers")
    for name, value in options.items():
        if name not in _KINDS:
            raise InputError("report_unknown_option", name=name, known=list(_KINDS))
        require(name, value, *_KINDS[name])
    chosen, word = chosen_lengths(dictionary, map(int, lengths)), options.get("word")
    if word is not None:
        if (word := fold(word.strip())) not in dictionary:
            raise InputError("report_word_unlisted", word=printable(word), name=dictionary.name)
        if len(word) not in chosen:
            raise InputError("report_word_length", word=word, length=len(word), lengths=chosen)
    return chosen if lengths else [], {
        **options,
        "allow": rule_for(options.get("allow", ())).allow,
        "word": word,
        "title": _one_line(options.get("title")),
        "licence": _one_line(options.get("licence")),
    }


def require(name: str, value: object, kind: Any, wanted: str) -> None:
    """Refuse an argument that is not of its kind."""
    if not isinstance(value, kind):
        raise InputError("report_argument", name=name, wanted=wanted, given=type(value).__name__)


def _one_line(text: str | None) -> str:
    return printable(" ".join((text or "").split()))
