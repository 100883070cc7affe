"""The clued days in a schedule's JSON file.

They are the object "clued", beside "days", and a file that has them is in format 3. In an earlier
format that key is the editor's own. A day's own keys are kept, and are never published.
"""

import datetime
from collections.abc import Iterable

from doublets.arguments import check_flags
from doublets.errors import InputError
from doublets.files import Target, errors_naming, name_of
from doublets.letters import MAX_WORD_LENGTH, Letters, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords
from doublets.puzzles.clued import RUNGS, CluedLadder
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.clued import CluedCheckup, CluedDays, CluedSchedule
from doublets.puzzles.schedules.day import MAX_CAPTION, checked_caption
from doublets.puzzles.schedules.document import (
    CLUED,
    CLUED_FORMAT,
    Document,
    clued_entries,
    format_of,
    in_format_2,
    opened_document,
    parsed_date,
    read_document,
    with_dropped,
    without_keys,
)

KEYS = ("solution", "caption", "clues")


def read_clued_schedule(
    path: Target, words: AnyWords = None, *, new_words: bool = False
) -> CluedSchedule:
    """Return the clued days in a schedule's file, of which there may be none.

    The arguments are those of `read_schedule`.
    """
    check_flags(new_words=new_words)
    document = read_document(path)
    daily, words = opened_document(document, path, words, new_words=new_words)
    return clued_in(document, path, daily, words.letters)


def check_clued_schedule(
    path: Target, words: AnyWords = None, *, new_words: bool = False
) -> CluedCheckup:
    """Return the faults of a file's clued days, with notes on repeats and spoilt daily puzzles."""
    check_flags(new_words=new_words)
    document = read_document(path)
    daily, words = opened_document(document, path, words, new_words=new_words)
    clued = clued_in(document, path, daily, words.letters)
    return CluedCheckup(clued, tuple(clued.faults(words)), (*clued.notes(clued.days, daily.days),))


def clued_in(document: Document, path: Target, daily: Schedule, letters: Letters) -> CluedSchedule:
    """Return a document's clued days. They have the words and week of its `daily` puzzles."""
    days: dict[datetime.date, CluedLadder] = {}
    with errors_naming(path):
        for key, entry in clued_entries(document).items():
            date = parsed_date(key)
            if date in days:
                raise InputError("given_twice", key=date)
            days[date] = _ladder(date, entry, letters)
    return CluedSchedule(name_of(path), dict(sorted(days.items())), daily.citation, daily.week)


def with_clued_edit(
    document: Document, old: CluedDays, new: CluedDays, dropped: Iterable[datetime.date]
) -> tuple[Document, list[Reason]]:
    """Return a document with some days put and dropped, and a note if an editor's keys have moved.

    A day that changes in any way is kept under "replaced". If its pair changes, the editor's keys
    go with it.
    """
    notes: list[Reason] = []
    if format_of(document) < CLUED_FORMAT:
        if not new:
            return document, notes
        document, notes = _in_format_3(document)
    document = with_dropped(document, CLUED, dropped)
    entries = dict(document.get(CLUED, {}))
    key_of = {parsed_date(key): key for key in entries}
    for date, ladder in new.items():
        key = key_of.get(date, str(date))
        entry = entries.get(key, {})
        own = {name: value for name, value in entry.items() if name not in KEYS}
        if date in old and old[date].pair != ladder.pair:
            if moved := [f'"{name}"' for name in own if name != "replaced"]:
                notes.append(Reason("keys_set_aside", date=date, keys=moved))
            own = {"replaced": entry}
        elif date in old and old[date] != ladder:
            own["replaced"] = without_keys(entry, own)
        fields = ladder.to_dict()
        entries[key] = {name: fields[name] for name in KEYS} | own
    return document | {CLUED: entries}, notes


def _in_format_3(document: Document) -> tuple[Document, list[Reason]]:
    """Rename each of the editor's own keys that format 3 would publish."""
    notes: list[Reason] = []
    if format_of(document) == 1:
        document, notes = in_format_2(document)
    document = document | {"format": CLUED_FORMAT}
    if CLUED in document:
        private = f"private {CLUED}"
        while private in document:
            private = f"private {private}"
        document[private] = document.pop(CLUED)
        notes.append(Reason("clued_key_renamed", key=private))
    return document, notes


def _ladder(date: datetime.date, entry: object, letters: Letters) -> CluedLadder:
    """Return a day that has the right shape. Whether its words make a ladder is for `faults`."""
    fields = entry if isinstance(entry, dict) else {}
    solution = tuple(map(letters.fold, _lines(fields.get("solution"))))
    clues = _lines(fields.get("clues"))
    caption = _lines([fields.get("caption")])
    are_words = all(is_word(word) and len(word) <= MAX_WORD_LENGTH for word in solution)
    have_one_length = len(set(map(len, solution))) == 1
    is_whole = len(solution) == RUNGS + 2 and len(clues) == RUNGS and len(caption) == 1
    if not (is_whole and are_words and have_one_length):
        raise InputError("clued_wrong_day", date=date, most=MAX_CAPTION)
    return CluedLadder(solution, clues, caption[0])


def _lines(value: object) -> tuple[str, ...]:
    """Return a list of texts, each on one line, or nothing unless all are short and not empty."""
    if not isinstance(value, list):
        return ()
    try:
        lines = tuple(map(checked_caption, value))
    except InputError:
        return ()
    return lines if all(lines) else ()
