"""What an author may choose about a report, and the checks on it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypedDict

from doublets.analysis.figures import Analysis
from doublets.arguments import check_flags, checked_text, optional_number
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph, folded_word
from doublets.rules import rule_for
from doublets.text import one_line, printable

Measure = Callable[[WordGraph], Analysis]


class Options(TypedDict, total=False):
    """The keywords of `write_report`, `report_changes` and `report_is_current`."""

    allow: Iterable[str]  # the extra rules
    word: str | None  # the word whose links are drawn, in place of a familiar hub
    title: str | None
    licence: str | None  # the terms of a list of one's own
    unveil: bool  # spell out veiled and blocked words
    threads: int | None
    measure: Measure  # is called in place of `analyze`, so that the command can show progress


def checked_options(options: Options) -> Options:
    """Return the options with `allow`, `title` and `licence` filled in and tidied."""
    known = list(Options.__annotations__)
    for name in options:
        if name not in known:
            raise InputError("report_unknown_option", name=name, known=known)
    checked_text(options.get("word"), "a word")
    optional_number(options.get("threads"), "threads")
    check_flags(unveil=options.get("unveil"))
    return {
        **options,
        "allow": rule_for(options.get("allow", ())).allow,
        "title": one_line(checked_text(options.get("title"), "text as the title")),
        "licence": one_line(checked_text(options.get("licence"), "text as the licence")),
    }


def checked_word(dictionary: Dictionary, lengths: Sequence[int], word: str | None) -> str | None:
    """Return the word to be drawn, folded, having refused one that the report does not cover."""
    if word is None:
        return None
    word = folded_word(word, dictionary.letters)
    if word not in dictionary:
        raise InputError("report_word_unlisted", word=printable(word), name=dictionary.name)
    if len(word) not in lengths:
        raise InputError("report_word_length", word=word, length=len(word), lengths=lengths)
    return word
