"""A caller's words, checked and turned into the numbers that the kernels take."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from doublets.arguments import checked_number, wrong_argument
from doublets.errors import InputError
from doublets.graph import WordGraph, check_word_lengths, folded, folded_pattern, numbered
from doublets.letters import Letters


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
    inner = numbered(graph)
    numbers, is_plain = inner.numbers, type(start) is type(end) is str and type(avoid) is tuple
    if is_plain and not avoid and start in numbers and end in numbers:
        return Question((), (numbers[start],), numbers[end], ())
    start, end = checked_words(graph, start, end)
    avoided = set(folded(avoid, graph.letters))
    refuse_avoided((start, end), avoided)
    left_out = sorted(numbers[word] for word in avoided if word in numbers)
    if start in numbers:
        return Question((), (numbers[start],), numbers.get(end), left_out)
    return Question((start,), inner.around(start), numbers.get(end), left_out)


def checked_words(graph: WordGraph, *words: str) -> list[str]:
    """Return the words folded, having refused any that could not share a ladder in this graph."""
    rule = numbered(graph).rule
    first, *_ = found = folded(words, graph.letters)
    check_word_lengths(found)
    for word in found:
        rule.check_lengths(first, word)
    if graph.length not in (None, len(first)):
        raise InputError("not_the_graphs_length", word=first, length=len(first), own=graph.length)
    return found


def checked_rungs(graph: WordGraph, rungs: Mapping[int, str] | None) -> dict[int, str]:
    """Return the rungs' patterns folded, having refused any that no word of the graph could fit."""
    patterns = folded_rungs(rungs, graph.letters)
    for pattern in patterns.values():
        if graph.length not in (None, len(pattern)):
            raise InputError("pattern_length", word=pattern, length=len(pattern), own=graph.length)
    return patterns


def folded_rungs(rungs: Mapping[int, str] | None, letters: Letters) -> dict[int, str]:
    """Return the rungs' patterns folded. None stands for no rungs."""
    if not isinstance(rungs, Mapping | None):
        raise wrong_argument('the rungs as a mapping, such as {3: "?a?e"}', rungs)
    given = (rungs or {}).items()
    return {checked_number(n, "rungs", least=0): folded_pattern(text, letters) for n, text in given}


def refuse_avoided(needed: Iterable[str], avoided: Collection[str]) -> None:
    """Refuse a question that asks both to use a word and to avoid it."""
    for word in needed:
        if word in avoided:
            raise InputError("used_and_avoided", word=word)
