"""Answers to a whole file of pairs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.ladders.answers import bare_answer, solve_keywords
from doublets.results import Result

if TYPE_CHECKING:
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
    dictionary: Dictionary, rows: "Iterable[PairRow]", *, allow: Iterable[str] = (), **order: Any
) -> Iterator[AnsweredRow]:
    """Answer each row of `doublets.wordlists.read_pairs`. A bad row does not stop the rest."""
    for row in rows:
        answered = partial(AnsweredRow, row.line, row.start, row.end)
        if row.error:
            yield answered(error=row.error)
            continue
        try:
            asked = dictionary.graph_for(row.start, allow=allow), row.start, row.end
            it = bare_answer(*asked, **solve_keywords(dictionary, *asked, **order))
        except InputError as error:
            yield answered(error=error.reason)
        else:
            yield answered(it.moves, it.count, it.ladder, it.proven, it.reason)
