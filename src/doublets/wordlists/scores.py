"""Which numbers in a table are familiarity: a known header's, or a headerless row's only one."""

import re

from doublets.letters import fold
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import MAX_CHOICES, Entries, Row, cell, quoted
from doublets.wordlists.names import OF_SCORES, is_listed, role_of
from doublets.wordlists.numbers import is_missing, numbers_in

_DICE = re.compile(r"[1-6]{4,6}")


def score_place(
    found: Entries, rows: list[Row], header: Row, words: int, numeric: list[int]
) -> int | None:
    """Return the column of scores, if there is one, and note any choice that the user has."""
    roles = {i: role_of(cell(header, i)) for i in numeric[:100]}
    if known := [i for i in roles if roles[i] in OF_SCORES]:
        # Any score goes before a rank, and a plain "freq" before "freq_lemma".
        best = min(known, key=lambda i: (roles[i] == "rank", not is_listed(header[i])))
        found.origin += [Reason("list_scores_from", name=quoted(header[best]))] * (len(known) > 1)
        return best
    unnamed = [i for i in roles if not roles[i] and not _is_numbering(rows, i, words)]
    if len(unnamed) == 1 and not header:
        return unnamed[0]
    names = [printable(cell(header, i)) or i + 1 for i in unnamed[:MAX_CHOICES]]
    if choices := [Reason("list_score_choice", score=name) for name in names]:
        found.notes.append(Reason("list_unused_numbers", choices=choices))
    return None


def add_scores(found: Entries, rows: list[Row], header: Row, place: int | None) -> None:
    if place is None or not rows:
        return
    cells, role = [cell(row, place) for row in rows], role_of(cell(header, place))
    scores = numbers_in(cells, whole=role in ("count", "rank"))
    if scores is None:
        example = next(text for text in cells if "." in text)
        found.notes.append(Reason("list_unclear_numbers", example=quoted(example)))
        return
    found.scores, found.ranked = scores, role == "rank"
    if spoilt := [t for t, s in zip(cells, scores, strict=True) if s is None and not is_missing(t)]:
        found.skipped.append(Reason("list_spoilt", count=len(spoilt), first=quoted(spoilt[0])))


def total_in(rows: list[Row], words: int, numeric: list[int]) -> Row | None:
    """Return the row that adds up the others, as opposed to one that scores the word TOTAL."""
    if not numeric or len(rows) < 3 or rows[-1][words].lower() not in ("total", "totals", "sum"):
        return None
    if rows[-1][words].istitle() and not any(row[words].istitle() for row in rows[:-1]):
        return rows[-1]
    for index in numeric[:100]:
        *parts, total = numbers_in([cell(row, index) for row in rows]) or [None]
        if total and abs(sum(filter(None, parts)) / total - 1) < 1e-6:
            return rows[-1]
    return None


def _is_numbering(rows: list[Row], index: int, words: int) -> bool:
    """Say whether a column holds line numbers, dice rolls or the lengths of the words."""
    numbers = numbers_in([cell(row, index) for row in rows], whole=True) or []
    if all(n == len(fold(row[words])) for n, row in zip(numbers, rows, strict=False)):
        return True
    values = {int(n) for n in numbers if n is not None}
    if not values or any(n % 1 for n in numbers if n):
        return False
    span = max(values) - min(values) + 1
    are_distinct = len(values) == len(numbers) - numbers.count(None)
    counts_up = min(values) in (0, 1) and span == len(values)
    if index > words:
        return are_distinct and counts_up
    are_dice = max(values) < 10 * min(values) and all(_DICE.fullmatch(str(n)) for n in values)
    return counts_up or (are_distinct and (are_dice or span < 2 * len(values)))
