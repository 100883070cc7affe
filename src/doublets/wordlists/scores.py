"""Which numbers in a table are familiarity: a known header's, or a headerless row's only one."""

import re
from itertools import compress

from doublets.errors import InputError
from doublets.letters import fold
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import quoted
from doublets.wordlists.names import OF_SCORES, ROLE_OF, role_of
from doublets.wordlists.numbers import is_missing, numbers_in
from doublets.wordlists.tables import MAX_CHOICES, Entries, Table

_DICE = re.compile(r"[1-6]{4,6}")


def score_place(found: Entries, table: Table, words: int, numeric: list[int]) -> int | None:
    """Return the column of scores, if there is one, and note any choice that the user has."""
    roles = {i: role_of(table.name(i)) for i in numeric[:100]}
    if known := [i for i in roles if roles[i] in OF_SCORES]:
        # Any score goes before a rank, and a plain "freq" before "freq_lemma".
        best = min(known, key=lambda i: (roles[i] == "rank", fold(table.name(i)) not in ROLE_OF))
        if len(known) > 1:
            found.origin.append(Reason("list_scores_from", name=quoted(table.name(best))))
        return best
    unnamed = [i for i in roles if not roles[i] and not _is_numbering(table, i, words)]
    if len(unnamed) == 1 and not table.header:
        return unnamed[0]
    names = [printable(table.name(i)) or i + 1 for i in unnamed[:MAX_CHOICES]]
    if choices := [Reason("list_score_choice", score=name) for name in names]:
        found.notes.append(Reason("list_unused_numbers", choices=choices))
    return None


def add_scores(found: Entries, table: Table, place: int | None) -> None:
    """Add a column's numbers as the scores of the entries that are added next."""
    if place is None:
        return
    cells, role = table.columns[place], role_of(table.name(place))
    if (scores := numbers_in(cells, whole=role in ("count", "rank"))) is None:
        example = next(text for text in cells if "." in text)
        found.notes.append(Reason("list_unclear_numbers", example=quoted(example)))
        return
    if found.scores and found.ranked != (role == "rank"):
        raise InputError("list_mixed_scores")
    found.scores += [None] * (len(found.texts) - len(found.scores)) + scores
    found.ranked = role == "rank"
    if spoilt := [t for t, s in zip(cells, scores, strict=True) if s is None and not is_missing(t)]:
        found.skipped.append(Reason("list_spoilt", count=len(spoilt), first=quoted(spoilt[0])))


def drop_total(found: Entries, table: Table, place: int, numeric: list[int]) -> None:
    """Blank a last row that adds up the others, as opposed to one that scores the word TOTAL."""
    words = table.columns[place]
    *above, last = [*filter(None, words)] if numeric and any(words) else [""]
    if len(above) < 2 or last.lower() not in ("total", "totals", "sum"):
        return
    index = len(words) - 1 - words[::-1].index(last)
    is_total = last.istitle() and not any(map(str.istitle, above))
    for i in numeric[:100]:
        *parts, total = numbers_in(list(compress(table.columns[i], words))) or [None]
        is_total |= bool(total and abs(sum(filter(None, parts)) / total - 1) < 1e-6)
    if is_total:
        found.skipped.append(Reason("list_total"))
        for column in table.columns:
            column[index] = ""


def _is_numbering(table: Table, place: int, words: int) -> bool:
    """Say whether a column holds line numbers, dice rolls or the lengths of the words."""
    entries = table.columns[words]
    numbers = numbers_in(list(compress(table.columns[place], entries)), whole=True) or []
    if all(n == len(fold(word)) for n, word in zip(numbers, filter(None, entries), strict=False)):
        return True
    values = {n for n in numbers if n is not None}
    if not values or any(n % 1 for n in values):
        return False
    span = max(values) - min(values) + 1
    are_distinct = len(values) == len(numbers) - numbers.count(None)
    counts_up = min(values) in (0, 1) and span == len(values)
    if place > words:
        return are_distinct and counts_up
    are_dice = max(values) < 10 * min(values) and all(_DICE.fullmatch(str(n)) for n in values)
    return counts_up or (are_distinct and (are_dice or span < 2 * len(values)))
