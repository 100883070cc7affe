"""Answers to a whole file of pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from doublets.arguments import checked, checked_items, checked_pair
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import folded
from doublets.ladders.answers import bare_answer
from doublets.ladders.order import SEARCH_BUDGET, Order, checked_order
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
    via: Iterable[str] = (),
    avoid: Iterable[str] = (),
    moves: int | None = None,
    rungs: Mapping[int, str] | None = None,
    familiar: bool = False,
    inflections: bool = True,
    budget: int = SEARCH_BUDGET,
) -> Iterator[AnsweredRow]:
    """Answer each (start, end), or each row of `doublets.wordlists.read_pairs`.

    A row that can have no ladder, as when its words differ in length, has an `error` and does not
    stop the rest. The keywords are those of `answer`.
    """
    order = checked_order(
        checked(dictionary, Dictionary).letters,
        via=via,
        avoid=avoid,
        moves=moves,
        rungs=rungs,
        familiar=familiar,
        inflections=inflections,
        budget=budget,
    )
    allow = rule_for(allow).allow
    pairs = checked_items(rows, object, "pair")
    checked_rows = [_checked_row(dictionary, line, pair) for line, pair in enumerate(pairs, 1)]
    return (answer_row(dictionary, row, allow, order) for row in checked_rows)


def answer_row(
    dictionary: Dictionary, row: PairRow, allow: Sequence[str], order: Order
) -> AnsweredRow:
    """Answer one row, under an order that has been checked."""
    if row.error:
        return AnsweredRow(row.line, row.start, row.end, error=row.error)
    try:
        graph = dictionary.graph_for(row.start, allow=allow)
        found = bare_answer(dictionary, graph, row.start, row.end, order)
    except InputError as error:
        return AnsweredRow(row.line, row.start, row.end, error=error.reason)
    return AnsweredRow(
        row.line,
        row.start,
        row.end,
        moves=found.moves,
        count=found.count,
        ladder=found.ladder,
        proven=found.proven,
        reason=found.reason,
    )


def _checked_row(dictionary: Dictionary, line: int, pair: object) -> PairRow:
    if isinstance(pair, PairRow):
        return pair
    start, end = folded(checked_pair(pair), dictionary.letters)
    return PairRow(line, start, end)
