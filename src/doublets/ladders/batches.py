"""Answers to a whole file of pairs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from doublets.arguments import checked_items, wrong_argument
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

    A bad row does not stop the rest. The keywords are those of `answer`.
    """
    order, allow = checked_order(dictionary, order), rule_for(allow).allow
    numbered = enumerate(checked_items(rows, object, "pair"), 1)
    found = [row if isinstance(row, PairRow) else _row(dictionary, n, row) for n, row in numbered]
    return (_answered(dictionary, row, allow, order) for row in found)


def _row(dictionary: Dictionary, line: int, pair: Any) -> PairRow:
    if isinstance(pair, str) or not isinstance(pair, Collection) or len(pair) != 2:
        raise wrong_argument('each pair as two words, such as ("cold", "warm")', pair)
    start, end = folded(pair, dictionary.letters)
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
