"""Edits to the clued days. Each returns the days to put, and looks at no file and no clock."""

import datetime
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from doublets.errors import DoubletsError, InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.clued import RUNGS, CluedLadder, flaws
from doublets.puzzles.clued.generator import check_ends, ladder_between, usual_caption
from doublets.puzzles.clued.pairs import best_first, captioned_pairs, with_blanks
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.schedules.clued import CluedDays, CluedSchedule
from doublets.puzzles.schedules.clued.plan import planned_clued
from doublets.puzzles.schedules.day import MAX_CAPTION, Days, checked_new_caption
from doublets.puzzles.schedules.edits import refuse_faulty_rows, refuse_unlikely_year


class Draft(NamedTuple):
    """A clued day as its editor typed it. Each rung is a word and its clue, which may be empty."""

    date: datetime.date
    start: str
    end: str
    caption: str
    rungs: Sequence[tuple[str, str]]


def completed(draft: Draft, days: CluedDays, search: CluedSearch) -> CluedLadder:
    """Return a draft's ladder, having refused one that is at fault.

    What the draft leaves out is taken from the day that it replaces, if that has the same ends.
    Failing that, the search finds the rungs, and the words' own clues and caption are used.
    """
    words = search.words
    refuse_unlikely_year(draft.date)
    start = folded_word(draft.start, words.letters)
    end = folded_word(draft.end, words.letters)
    check_ends(words, start, end)
    old = days.get(draft.date)
    if old and (old.start, old.end) != (start, end):
        old = None

    if typed := checked_new_caption(draft.caption):
        caption = checked_new_caption(with_blanks(typed, words.letters, start, end))
    else:
        caption = old.caption if old else usual_caption(search, start, end)

    if draft.rungs:
        old_clues = dict(zip(old.rungs, old.clues, strict=True)) if old else {}
        rungs, clues = _rungs_and_clues(draft.rungs, old_clues, search)
        ladder = CluedLadder((start, *rungs, end), clues, caption)
    elif old:
        ladder = CluedLadder(old.solution, old.clues, caption)
    else:
        ladder = ladder_between(search, start, end, caption)
    if found := list(flaws(words, ladder)):
        fields = {"date": draft.date, "start": start, "end": end}
        raise UnsatisfiableError("clued_unfit_day", flaws=found, **fields)
    return ladder


def _rungs_and_clues(
    typed: Sequence[tuple[str, str]], old_clues: dict[str, str], search: CluedSearch
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(typed) != RUNGS:
        raise InputError("clued_five_rungs", count=len(typed))
    rungs = []
    clues = []
    for typed_word, typed_clue in typed:
        word = folded_word(typed_word.strip(), search.words.letters)
        if not is_word(word):
            raise InputError("not_a_plain_word", word=word)
        rungs.append(word)
        clues.append(_checked_clue(word, typed_clue) or old_clues.get(word) or search.clue(word))
    if lacking := [word for word, clue in zip(rungs, clues, strict=True) if not clue]:
        raise UnsatisfiableError("clued_rung_lacks_clue", words=lacking)
    return tuple(rungs), tuple(filter(None, clues))


def _checked_clue(word: str, clue: str) -> str:
    """Return a clue on one line. It is held to a caption's limits."""
    try:
        return checked_new_caption(clue)
    except InputError:
        raise InputError("clued_wrong_clue", word=word, most=MAX_CAPTION) from None


def completed_rows(
    rows: Iterable[tuple[int, Draft | Reason]], days: CluedDays, search: CluedSearch
) -> CluedDays:
    """Return the days of a table's numbered rows or, if any row is at fault, name them all."""
    new: dict[datetime.date, CluedLadder] = {}
    first_line: dict[datetime.date, int] = {}
    errors: dict[int, DoubletsError] = {}
    for line, row in rows:
        if isinstance(row, Reason):
            errors[line] = InputError(row)
        elif row.date in first_line:
            errors[line] = InputError("date_again", date=row.date, line=first_line[row.date])
        else:
            first_line[row.date] = line
            try:
                new[row.date] = completed(row, days, search)
            except DoubletsError as error:
                errors[line] = error
    refuse_faulty_rows(errors)
    return new


def repairs(schedule: CluedSchedule, search: CluedSearch, daily: Days, seed: str) -> CluedDays:
    """Return a valid ladder for each day at fault: between the same ends, where there is one."""
    bundled = best_first(captioned_pairs(search.words), seed)
    new: dict[datetime.date, CluedLadder] = {}
    for date in sorted({fault.date for fault in schedule.faults(search.words)}):
        others = {**schedule.days, **new}
        old = others.pop(date)
        same_ends = search.best(old.start, old.end, old.caption)
        if same_ends:
            new[date] = same_ends
        else:
            new |= planned_clued(search, bundled, [date], others, daily)
    return new
