"""Edits to the clued days. Each returns the days to put, and looks at no file and no clock."""

import datetime
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from doublets.errors import DoubletsError, InputError, UnsatisfiableError
from doublets.graph import folded_word
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clued import RUNGS, CluedLadder, flaws, given_away
from doublets.puzzles.clued.generator import check_ends, ladder_between, usual_caption
from doublets.puzzles.clued.pairs import best_first, captioned_pairs, with_blanks
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.schedules.clued import CluedDays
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

    What the draft leaves out is kept from the day that it replaces, if that has the same ends and
    the part is not at fault. Otherwise the search and the bundled clues and captions supply it.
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
        caption = _kept_caption(old, search) if old else usual_caption(search, start, end)

    if draft.rungs:
        old_clues = _fit_clues(old, words) if old else {}
        rungs, clues = _rungs_and_clues(draft.rungs, old_clues, search)
        ladder = CluedLadder((start, *rungs, end), clues, caption)
    elif old:
        ladder = _nearest(old, caption, search)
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
    """Return the days of a table's numbered rows or, if any row is at fault, name them all.

    A row that only repeats its day leaves it as it is, at fault or not.
    """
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
            if row.date in days and _repeats(row, days[row.date], search.words):
                new[row.date] = days[row.date]
                continue
            try:
                new[row.date] = completed(row, days, search)
            except DoubletsError as error:
                errors[line] = error
    refuse_faulty_rows(errors)
    return new


def _repeats(draft: Draft, old: CluedLadder, words: PuzzleWords) -> bool:
    """Say whether a draft gives every word and text of a day, just as they are."""
    typed = [draft.start, *(word for word, _ in draft.rungs), draft.end]
    solution = tuple(folded_word(word, words.letters) for word in typed)
    clues = tuple(clue for _, clue in draft.rungs)
    return CluedLadder(solution, clues, draft.caption or "") == old


def repairs(
    days: CluedDays, dates: Iterable[datetime.date], search: CluedSearch, daily: Days, seed: str
) -> CluedDays:
    """Return a valid ladder for each of some dates, which keeps all that it can of the day there.

    A clue or caption of the editor's own that is at fault is theirs to rewrite, so its day is left.
    """
    bundled = best_first(captioned_pairs(search.words), seed)
    new: dict[datetime.date, CluedLadder] = {}
    for date in dates:
        others = {**days, **new}
        old = others.pop(date)
        answers = search.words.board(len(old.start)).answers
        if old.start in answers and old.end in answers:
            if _has_own_text_at_fault(old, search.words):
                continue
            with suppress(UnsatisfiableError):
                new[date] = _nearest(old, _kept_caption(old, search), search)
        if date not in new:
            new |= planned_clued(search, bundled, [date], others, daily)
    return new


def _nearest(old: CluedLadder, caption: str, search: CluedSearch) -> CluedLadder:
    """Return a ladder between a day's ends, with as many of its rungs and clues as can stay."""
    kept = _fit_clues(old, search.words)

    def with_kept_clues(solution: tuple[str, ...]) -> CluedLadder:
        clues = []
        for word in solution[1:-1]:
            can_stay = word in kept and _is_fit(kept[word], solution, search.words)
            clues.append(kept[word] if can_stay else search.clue(word) or "")
        return CluedLadder(solution, tuple(clues), caption)

    same_rungs = with_kept_clues(old.solution)
    if all(same_rungs.clues) and not any(flaws(search.words, same_rungs)):
        return same_rungs
    uses = dict.fromkeys(old.rungs, -1)  # The search prefers the rungs that are used least.
    return with_kept_clues(ladder_between(search, old.start, old.end, caption, uses).solution)


def _kept_caption(old: CluedLadder, search: CluedSearch) -> str:
    """Return a day's caption or, if that is at fault, the usual one for its ends."""
    if _is_fit(old.caption, old.solution, search.words):
        return old.caption
    return usual_caption(search, old.start, old.end)


def _fit_clues(ladder: CluedLadder, words: PuzzleWords) -> dict[str, str]:
    """Return each rung's clue, but for those that are at fault."""
    clues = zip(ladder.rungs, ladder.clues, strict=True)
    return {word: clue for word, clue in clues if _is_fit(clue, ladder.solution, words)}


def _is_fit(text: str, solution: Sequence[str], words: PuzzleWords) -> bool:
    return not words.barred_words_in(text) and not given_away(words, text, solution)


def _has_own_text_at_fault(ladder: CluedLadder, words: PuzzleWords) -> bool:
    """Say whether a clue or caption is at fault that is not a bundled one."""
    bundled = {words.answers.grammar.written_clue(word) for word in ladder.rungs}
    bundled |= {pair.caption for pair in captioned_pairs(words) if set(pair.ends) == ladder.pair}
    own = [text for text in (*ladder.clues, ladder.caption) if text not in bundled]
    return not all(_is_fit(text, ladder.solution, words) for text in own)
