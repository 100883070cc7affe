"""Which numbers in a table are familiarity: a known header's, or a headerless row's only one."""

import re
from itertools import compress

from doublets.errors import InputError
from doublets.letters import fold
from doublets.messages.reasons import Reason
from doublets.text import printable
from doublets.wordlists.cells import quoted
from doublets.wordlists.names import OF_SCORES, ROLE_OF, parts_of, role_of
from doublets.wordlists.numbers import is_missing, numbers_in
from doublets.wordlists.tables import MAX_CHOICES, Entries, Table

_DICE_ROLLS = re.compile(r"[1-6]{4,6}")
_MOST_COLUMNS = 100  # of numbers that are looked at


def score_place(found: Entries, table: Table, words_place: int, numeric: list[int]) -> int | None:
    """Return which of the `numeric` columns has the scores, if any. Note any choice there is."""
    roles = {place: role_of(table.name(place)) for place in numeric[:_MOST_COLUMNS]}
    # Beside the columns Cue and Target, FreqCue says nothing about the targets.
    others = [table.name(place) for place in range(len(table.columns)) if place != words_place]
    other_sides = {fold(name) for name in others[:_MOST_COLUMNS] if role_of(name) == "side"}
    for place, role in roles.items():
        if role in OF_SCORES and other_sides.intersection(parts_of(table.name(place))):
            roles[place] = None
    known = [place for place, role in roles.items() if role in OF_SCORES]
    if known:
        best = min(known, key=lambda place: _preference(table.name(place)))
        if len(known) > 1:
            found.origin.append(Reason("list_scores_from", name=quoted(table.name(best))))
        return best
    unknown = [
        place
        for place, role in roles.items()
        if role is None and not _is_numbering(table, place, words_place)
    ]
    if len(unknown) == 1 and not table.header:
        return unknown[0]
    if unknown:
        names = [printable(table.name(place)) or place + 1 for place in unknown[:MAX_CHOICES]]
        choices = [Reason("list_score_choice", score=name) for name in names]
        found.notes.append(Reason("list_unused_numbers", choices=choices))
    return None


def _preference(name: str) -> tuple[bool, bool]:
    """Return a key that sorts any score before a rank, and a plain "freq" before "freq_lemma"."""
    is_rank = role_of(name) == "rank"
    is_compound = fold(name) not in ROLE_OF
    return is_rank, is_compound


def add_scores(found: Entries, table: Table, place: int | None) -> None:
    """Add a column's numbers as the scores of the entries that are added next."""
    if place is None:
        return
    cells = table.columns[place]
    role = role_of(table.name(place))
    scores = numbers_in(cells, whole=role in ("count", "rank"))
    if scores is None:
        example = next(text for text in cells if "." in text)
        found.notes.append(Reason("list_unclear_numbers", example=quoted(example)))
        return
    are_ranks = role == "rank"
    if found.scores and found.ranked != are_ranks:
        raise InputError("list_mixed_scores")
    found.ranked = are_ranks
    found.add_scores(scores)
    unread = [text for text, score in zip(cells, scores, strict=True) if score is None]
    spoilt = [text for text in unread if not is_missing(text)]
    if spoilt:
        found.skipped.append(Reason("list_spoilt", count=len(spoilt), first=quoted(spoilt[0])))


def drop_total(found: Entries, table: Table, words_place: int, numeric: list[int]) -> None:
    """Blank a last row that adds up the others, as opposed to one that scores the word TOTAL."""
    if not numeric:
        return
    words = table.columns[words_place]
    filled = list(filter(None, words))
    if len(filled) < 3 or filled[-1].lower() not in ("total", "totals", "sum"):
        return
    *above, last = filled
    stands_out = last.istitle() and not any(map(str.istitle, above))
    columns = (table.columns[place] for place in numeric[:_MOST_COLUMNS])
    if stands_out or any(_ends_with_sum(_beside(words, cells)) for cells in columns):
        found.skipped.append(Reason("list_total"))
        last_index = max(index for index, word in enumerate(words) if word)
        for column in table.columns:
            column[last_index] = ""


def _ends_with_sum(cells: list[str]) -> bool:
    numbers = numbers_in(cells)
    if not numbers or not numbers[-1]:
        return False
    sum_above = sum(map(float, filter(None, numbers[:-1])))
    return abs(sum_above / numbers[-1] - 1) < 1e-6


def _beside(words: list[str], cells: list[str]) -> list[str]:
    """Return those of a column's cells that are in a row with an entry."""
    return list(compress(cells, words))


def _is_numbering(table: Table, place: int, words_place: int) -> bool:
    """Say whether a column holds the lengths of the words, line numbers or dice rolls."""
    words = table.columns[words_place]
    numbers = numbers_in(_beside(words, table.columns[place]), whole=True) or []
    lengths = (len(fold(word)) for word in words if word)
    if all(number == length for number, length in zip(numbers, lengths, strict=False)):
        return True
    values = {number for number in numbers if number is not None}
    if not values or any(value % 1 for value in values):
        return False
    least, most = min(values), max(values)
    span = most - least + 1
    are_distinct = len(values) == len(numbers) - numbers.count(None)
    counts_from_start = least in (0, 1) and span == len(values)
    if place > words_place:  # Numbers after the words are usually scores.
        return are_distinct and counts_from_start
    are_dice = most < 10 * least and all(_DICE_ROLLS.fullmatch(str(value)) for value in values)
    has_few_gaps = span < 2 * len(values)
    return counts_from_start or (are_distinct and (are_dice or has_few_gaps))
