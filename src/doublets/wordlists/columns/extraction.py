"""A table's entries, each with its score and its definition where the table has them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from doublets.wordlists.columns.headers import has_total, heading_of
from doublets.wordlists.columns.layout import Column, layout_of
from doublets.wordlists.signs.clues import quoted, share
from doublets.wordlists.signs.labels import OF_WORDS, Label
from doublets.wordlists.signs.numbers import is_number, numbers_in
from doublets.wordlists.table import Row, Table, cell


@dataclass
class Entries:
    text: str = ""  # One entry a line. The scores and definitions keep step with it.
    scores: Sequence[float | None] = ()
    definitions: Sequence[str] = ()
    ranked: bool = False
    labelled: bool = False  # A header says that these are words.
    origin: list[str] = field(default_factory=list)  # The sheet or column, for the summary.
    left_out: list[str] = field(default_factory=list)  # Titles and the like, for the summary.


def entries_in(table: Table, column: str | None) -> Entries:
    """Return the entries of `table`, from `column` or else from where its words are."""
    header, start = heading_of(table, column)
    rows = table.rows[start:]
    if len(header) > 1 and start:
        # Files that have been joined repeat their header.
        rows = [row for row in rows if row != header]
    layout = layout_of(table, header, rows, column)
    found = Entries(left_out=_left_out(table, start, header))
    words = layout.words
    found.labelled = words is not None and words.label in OF_WORDS
    if table.text is not None:
        found.text = "".join(table.text.split("\n", start)[start:]) if start else table.text
    elif words is None:
        found.text = _every_cell(rows)
    elif words.holds_lists:
        found.text = _every_cell([tuple(cell(row, words.index).split(",")) for row in rows])
    else:
        if has_total(rows, words.index):
            rows = rows[:-1]
            found.left_out.append("the row of totals")
        found.text = "\n".join(_cells(rows, words))
        if words.name and sum(map(bool, header)) > 1:
            found.origin.append(f"column {quoted(words.name)}")
        if layout.score:
            _add_scores(found, _cells(rows, layout.score), layout.score)
        if layout.definition:
            found.definitions = _cells(rows, layout.definition)
    return found


def _cells(rows: Sequence[Row], column: Column) -> list[str]:
    index = column.index
    return [row[index] if index < len(row) else "" for row in rows]


def _every_cell(rows: Sequence[Row]) -> str:
    text = "\n".join(
        text for row in rows for text in row if text.isalpha() or (text and not is_number(text))
    )
    text = text.replace(",", "\n").replace(";", "\n")
    return text.removesuffix(".") if text.count(".") == 1 else text


def _add_scores(found: Entries, cells: list[str], column: Column) -> None:
    found.ranked = column.label is Label.RANK
    scores = numbers_in(cells, whole=column.label in (Label.COUNT, Label.RANK))
    if scores is None:
        example = next(text for text in cells if "." in text and is_number(text))
        found.left_out.append(f"the scores (the point in {example} may or may not mark thousands)")
    elif column.name or not _is_shuffled_numbering(scores):
        found.scores = scores
        if column.name and column.label is None:
            found.origin.append(f"scores from {quoted(column.name)}")


def _is_shuffled_numbering(scores: list[float | None]) -> bool:
    """Say whether these are line numbers or ranks that were left behind by sorting the list."""
    values = [score for score in scores if score is not None]
    if len(values) < 20 or max(values) != len(values) or values == sorted(values, reverse=True):
        return False
    return len(set(values)) == len(values) and share(lambda v: isinstance(v, int), values) == 1


def _left_out(table: Table, start: int, header: Row) -> list[str]:
    above = [row for row in table.rows[:start] if row[: len(header)] != header or not header]
    titles = [*table.titles, *(" ".join(filter(None, row)) for row in above)]
    parts = []
    if titles:
        more = f" and {len(titles) - 1} more" if len(titles) > 1 else ""
        parts.append(f"the title {quoted(titles[0].strip().strip(',;'))}{more}")
    if header and start:
        parts.append(f"the header {quoted(', '.join(filter(None, header)))}")
    return parts
