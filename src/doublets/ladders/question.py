"""A caller's words, checked and turned into the numbers that the kernels take."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublets.errors import InputError
from doublets.graph import WordGraph, checked_graph, folded
from doublets.letters import MAX_WORD_LENGTH, capitals, fold
from doublets.text import counted


class Question(NamedTuple):
    """A search from any of `starts` to `end`, which is None if it is not listed.

    A start that is not listed has no number. It is kept as the `lead`, the word before the
    search, and its neighbours are the starts.
    """

    lead: tuple[str, ...]
    starts: Sequence[int]
    end: int | None
    avoid: Sequence[int]


def question(graph: WordGraph, start: str, end: str, avoid: Iterable[str] = ()) -> Question:
    """Return the question of a ladder from `start` to `end` that uses no word of `avoid`."""
    numbers = checked_graph(graph).numbers
    if not avoid and start in numbers and end in numbers:
        return Question((), (numbers[start],), numbers[end], ())
    start, end = checked_words(graph, start, end)
    avoided = set(folded(avoid))
    refuse_avoided((start, end), avoided)
    left_out = sorted(numbers[word] for word in avoided if word in numbers)
    if start in numbers:
        return Question((), (numbers[start],), numbers.get(end), left_out)
    starts = [numbers[word] for word in graph.neighbours(start)]
    return Question((start,), starts, numbers.get(end), left_out)


def checked_words(graph: WordGraph, *words: str) -> list[str]:
    """Return the words folded, having refused any that could not share a ladder in this graph."""
    checked_graph(graph)
    first, *_ = found = [fold(word.strip()) for word in words]
    for word in found:
        if not 0 < len(word) <= MAX_WORD_LENGTH:
            raise InputError(f"A word must have 1 to {MAX_WORD_LENGTH} letters.")
        if len(word) != len(first) and "resize" not in graph.allow:
            raise InputError(
                f"{capitals(first)} has {counted(len(first), 'letter')} and {capitals(word)} has "
                f"{len(word)}. A ladder's words have one length, unless you use --allow resize."
            )
    if graph.length not in (None, len(first)):
        raise InputError(
            f"{capitals(first)} has {counted(len(first), 'letter')}, "
            f"but this graph's words have length {graph.length}."
        )
    return found


def refuse_avoided(needed: Iterable[str], avoided: set[str]) -> None:
    """Refuse a question that asks both to use a word and to avoid it."""
    for word in needed:
        if word in avoided:
            raise InputError(f"The ladder cannot both use {capitals(word)} and avoid it.")
