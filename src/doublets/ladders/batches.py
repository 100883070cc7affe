"""Answers to a whole file of pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from doublets.arguments import checked_items, checked_pair
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import folded
from doublets.ladders.answers import bare_answer, checked_order
from doublets.results import Result
from doublets.rules import rule_for
from doublets.wordlists import PairRow


@dataclass(frozen=True)
class AnsweredRow(Result):
    """The answer to one row of a file of pairs, or the `error` that the row has."""

    line: int
    start: str
    end: str
    moves: int | None = None
    count: int | None = None
    ladder: tuple[str, ...] | None = None
    proven: bool | None = None
    reason: str | None = None
    error: str | None = None


def answer_rows(
    dictionary: Dictionary,
    rows: Iterable[PairRow | Sequence[str]],
    *,
    allow: Iterable[str] = (),
    **order: Any,
) -> Iterator[AnsweredRow]:
    """Answer each (start, end), or each row of `doublets.wordlists.read_pairs`.

    A row that can have no ladder, as when its words differ in length, has an `error` and does not
    stop the rest. The keywords are those of `answer`.
    """
    order, allow = checked_order(dictionary, order), rule_for(allow).allow
    found = [_row(dictionary, *row) for row in enumerate(checked_items(rows, object, "pair"), 1)]
    return (_answered(dictionary, row, allow, order) for row in found)


def _row(dictionary: Dictionary, line: int, pair: object) -> PairRow:
    if isinstance(pair, PairRow):
        return pair
    start, end = folded(checked_pair(pair), dictionary.letters)
    return PairRow(line, start, end)


def _answered(
    dictionary: Dictionary, row: PairRow, allow: Iterable[str], order: dict[str, Any]
) -> AnsweredRow:
    answered = partial(AnsweredRow, row.line, row.start, row.end)
    if row.error:
        return answered(error=row.error)
    try:
        graph = dictionary.graph_for(row.start, allow=allow)
        found = bare_answer(dictionary, graph, row.start, row.end, **order)
    except InputError as error:
        return answered(error=error.reason)
    return answered(found.moves, found.count, found.ladder, found.proven, found.reason)
