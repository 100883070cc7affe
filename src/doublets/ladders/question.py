"""A question's words: checking a caller's, and turning them into the numbers that kernels take."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from doublets.errors import InputError
from doublets.graph import Numbered, WordGraph, check_word_lengths, folded, numbered


class Question(NamedTuple):
    """A search from any of `starts` to `end`, which is None if the end is not listed.

    A start that is not listed has no number, so the search starts from its neighbours. `lead`
    then holds that one word, to be put before whatever is found. Otherwise `lead` is empty.
    """

    lead: tuple[str, ...]
    starts: Sequence[int]
    end: int | None
    avoid: Sequence[int]


def numbered_question(graph: Numbered, start: str, end: str, avoid: Iterable[str]) -> Question:
    """Return the question of a ladder from `start` to `end`. The words are already folded."""
    numbers = graph.numbers
    avoided = graph.numbers_of(avoid)
    if start in numbers:
        return Question((), (numbers[start],), numbers.get(end), avoided)
    return Question((start,), graph.around(start), numbers.get(end), avoided)


def checked_question(graph: WordGraph, start: str, end: str, avoid: Iterable[str]) -> Question:
    """Return the same question, from words as a caller gives them."""
    inner = numbered(graph)
    avoids_nothing = isinstance(avoid, tuple) and not avoid
    if avoids_nothing and are_listed(inner, start, end):
        return numbered_question(inner, start, end, ())
    start, end = checked_words(graph, start, end)
    avoid = folded(avoid, graph.letters)
    refuse_avoided((start, end), avoid)
    return numbered_question(inner, start, end, avoid)


def are_listed(graph: Numbered, start: object, end: object) -> bool:
    """Say whether both ends are listed exactly as they are given, and so need no checks."""
    if not isinstance(start, str) or not isinstance(end, str):
        return False
    return start in graph.numbers and end in graph.numbers


def checked_words(graph: WordGraph, *words: str) -> list[str]:
    """Return a caller's words, folded. Refuse any that could not share a ladder in this graph."""
    rule = numbered(graph).rule
    found = folded(words, graph.letters)
    check_word_lengths(found)
    first = found[0]
    length = len(rule.key(first))
    if not length:
        raise InputError("no_sounds", word=first)
    for word in found:
        rule.check_lengths(first, word)
    if graph.length is not None and length != graph.length:
        code = "not_the_graphs_sounds" if rule.by_sound else "not_the_graphs_length"
        raise InputError(code, word=first, length=length, own=graph.length)
    return found


def refuse_avoided(needed: Iterable[str], avoided: Collection[str]) -> None:
    """Refuse a question that asks both to use a word and to avoid it."""
    for word in needed:
        if word in avoided:
            raise InputError("used_and_avoided", word=word)
