"""An editor's spreadsheet of clued days: a row each, with its ends, caption, rungs and clues."""

from collections.abc import Iterable, Iterator
from itertools import chain

from doublets.arguments import File
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.clued import RUNGS, CluedLadder
from doublets.puzzles.schedules.clued import CluedDays
from doublets.puzzles.schedules.clued.edits import Draft
from doublets.puzzles.schedules.spreadsheet import dated_rows, is_clued_column

_RUNG_COLUMNS = [(f"rung{number}", f"clue{number}") for number in range(1, RUNGS + 1)]
_OPTIONAL = ("caption", *chain.from_iterable(_RUNG_COLUMNS))
COLUMNS = ("date", "start", "end", *_OPTIONAL)


def read_drafts(
    source: File, encoding: str | None, language: str | None, notes: list[Reason], days: CluedDays
) -> Iterator[tuple[int, Draft | Reason]]:
    """Yield each row's line, with its day as it was typed, or else what is wrong."""
    stored = {date: dict(zip(COLUMNS[1:], cells_of(days[date]), strict=True)) for date in days}
    for row, date in dated_rows(source, _OPTIONAL, encoding, language, notes, stored):
        _refuse_other_numbered_columns(row.headed)
        line, cells = row.line, row.cells
        if isinstance(date, Reason):
            yield line, date
            continue
        rungs = [(cells[word], cells[clue]) for word, clue in _RUNG_COLUMNS]
        if any(clue and not word for word, clue in rungs):
            yield line, Reason("clued_clue_lacks_rung")
            continue
        given = [(word, clue) for word, clue in rungs if word]
        yield line, Draft(date, cells["start"], cells["end"], cells["caption"], given)


def _refuse_other_numbered_columns(header: Iterable[str]) -> None:
    """Refuse a column such as word1, whose rungs or clues would otherwise be ignored."""
    for name in header:
        if name[-1:].isdecimal() and not is_clued_column(name):
            raise InputError("clued_unknown_column", column=name[:40])


def cells_of(ladder: CluedLadder) -> list[str]:
    """Return a day's cells under `COLUMNS`, after its date."""
    rungs = zip(ladder.rungs, ladder.clues, strict=True)
    return [ladder.start, ladder.end, ladder.caption, *chain.from_iterable(rungs)]
