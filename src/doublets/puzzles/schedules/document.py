"""A schedule as a JSON file: read as an editor's tools save it, and written a day to a line.

Keys that this module does not know, such as an editor's notes, are kept as they are, and are never
published. Format 2 adds a day's `caption` and `everyday`. In format 1 even those are the editor's.
Format 3 adds the clued days, which `clued/document` reads.
"""

import datetime
import json
import os
import re
from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from doublets.arguments import check_flags, checked
from doublets.errors import InputError
from doublets.files import Target, errors_naming, name_of, read_file
from doublets.json_layout import laid_out
from doublets.letters import MAX_WORD_LENGTH, Letters, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.citation import Citation, citation_in
from doublets.puzzles.schedules.day import MAX_CAPTION, Day, Days, checked_caption
from doublets.puzzles.schedules.plan import Edit
from doublets.puzzles.schedules.week import USUAL_WEEK, Week

_FIRST_KEYS = ("start", "end", "par")
_LATER_KEYS = (*_FIRST_KEYS, "caption", "everyday")
KEYS = {1: _FIRST_KEYS, 2: _LATER_KEYS, 3: _LATER_KEYS}  # those of a day, by format
CLUED = "clued"  # the key of the clued days, from `CLUED_FORMAT` on
CLUED_FORMAT = 3
DROPPED = "dropped"  # the key of the entries that were taken off their dates, in any format
MAX_BYTES = 32 * 2**20

Document = dict[str, Any]


def read_schedule(path: Target, words: AnyWords = None, *, new_words: bool = False) -> Schedule:
    """Return the schedule in a file, or raise an InputError that says what is wrong and where.

    Its words are folded as `words` are or, if none are given, as its own language has it. With
    `new_words`, it may be used with words that leave out what it was made with.
    """
    check_flags(new_words=new_words)
    document = read_document(path)
    if words is not None:
        return opened_document(document, path, words, new_words=new_words)[0]
    schedule = schedule_in(document, path, None)
    return schedule.for_new_words() if new_words else schedule


def opened_schedule(
    source: Schedule | Target, words: AnyWords, *, new_words: bool = False
) -> tuple[Schedule, PuzzleWords]:
    """Return a schedule or its file's, with the words to play it in, as `Schedule.words` has it."""
    check_flags(new_words=new_words)
    if isinstance(source, str | os.PathLike):
        return opened_document(read_document(source), source, words, new_words=new_words)
    schedule = checked(source, Schedule, "a Schedule or the path of one")
    return _with_words(schedule, words, new_words=new_words)


def opened_document(
    document: Document, path: Target, words: AnyWords, *, new_words: bool
) -> tuple[Schedule, PuzzleWords]:
    """Return a document's schedule and its words. The words come first, as they fold the days."""
    empty = Schedule(name_of(path), {}, read_citation(document, path))
    empty, words = _with_words(empty, words, new_words=new_words)
    return replace(schedule_in(document, path, words.letters), citation=empty.citation), words


def read_document(path: Target) -> Document:
    """Return the JSON object in a schedule's file, if its format is one that can be read."""
    content = read_file(path, MAX_BYTES)
    with errors_naming(path):
        document = _parsed(content)
        if not isinstance(document, dict) or "days" not in document:
            raise InputError("not_a_schedule")
        version = whole_number(document.get("format"))
        if not version:
            raise InputError("schedule_lacks_format", format=min(KEYS))
        if version not in KEYS:
            raise InputError("schedule_too_new", format=version, most=max(KEYS))
        if version >= CLUED_FORMAT:
            if not isinstance(document.get(CLUED, {}), dict):
                raise InputError("clued_not_an_object")
            for key in document.get(CLUED, {}):
                parsed_date(key)
        return document


def format_of(document: Document) -> int:
    """Return the format of a document that has been read."""
    return whole_number(document["format"]) or 1


def stored_document(path: Target) -> Document:
    """Return the document in a file, or a new one if the file is missing or empty."""
    is_empty = os.path.isfile(path) and not os.path.getsize(path)
    if is_empty or not os.path.exists(path):
        return {"format": 1, "days": {}}
    return read_document(path)


def read_citation(document: Document, path: Target) -> Citation:
    """Return what a document says of its words. `path` names it in messages."""
    with errors_naming(path):
        return citation_in(document)


def schedule_in(document: Document, path: Target, letters: Letters | None) -> Schedule:
    """Return the schedule that a document holds. `path` names it in messages."""
    citation = read_citation(document, path)
    letters = letters or _cited_letters(citation)
    keys = _known_keys(document)
    days: dict[datetime.date, Day] = {}
    with errors_naming(path):
        if not isinstance(document["days"], dict):
            raise InputError("days_not_an_object")
        for key, entry in document["days"].items():
            date = parsed_date(key)
            if date in days:
                raise InputError("given_twice", key=date)
            days[date] = _day(date, entry, keys, letters)
        week = _week_in(document)
    clued_words = _clued_words(document, letters)
    return Schedule(name_of(path), dict(sorted(days.items())), citation, week, clued_words)


def clued_entries(document: Document) -> Document:
    """Return the entries of a document's clued days. An earlier format has none."""
    return document.get(CLUED, {}) if format_of(document) >= CLUED_FORMAT else {}


def usual_length(document: Document, days: Days) -> int | None:
    """Return the length that a schedule was first filled with, or None if it has not been.

    A file that does not say has been filled if it has a week of days on end. Fewer may all be an
    editor's specials.
    """
    about = document.get("answers")
    if isinstance(about, dict) and "length" in about:
        return whole_number(about["length"]) or None
    dates = list(days)
    if not any((last - first).days == 6 for first, last in zip(dates, dates[6:], strict=False)):
        return None
    return Counter(len(day.start) for day in days.values()).most_common(1)[0][0]


def with_edit(document: Document, old: Days, edit: Edit) -> tuple[Document, list[Reason]]:
    """Return a document with an edit made, and a note wherever an editor's keys have moved.

    A pair or a caption that is replaced is kept under "replaced". A pair takes the editor's keys.
    """
    notes: list[Reason] = []
    needed = {key for day in edit.days.values() for key in day.to_dict()}
    if not needed.issubset(_known_keys(document)):
        document, notes = in_format_2(document)
    document = with_dropped(document, "days", edit.dropped)
    known = _known_keys(document)
    entries = dict(document["days"])
    key_of = {parsed_date(key): key for key in entries}
    for date, day in edit.days.items():
        key = key_of.get(date, str(date))
        entry = entries.get(key, {})
        own = {name: value for name, value in entry.items() if _normal_key(name) not in known}
        if date in old and old[date].ends != day.ends:
            moved = [f'"{name}"' for name in own if name != "replaced"]
            if old[date].caption:
                moved.insert(0, '"caption"')
            if moved:
                notes.append(Reason("keys_set_aside", date=date, keys=moved))
            own = {"replaced": entry}
        elif date in old and old[date].caption not in (None, day.caption):
            own["replaced"] = without_keys(entry, own)
        entries[key] = day.to_dict() | own
    return document | {"days": entries}, notes


def without_keys(entry: Document, own: Document) -> Document:
    """Return a day's entry with its history, but without the editor's `own` keys."""
    return {name: value for name, value in entry.items() if name not in own or name == "replaced"}


def with_dropped(document: Document, section: str, dates: Iterable[datetime.date]) -> Document:
    """Return a document with some entries of "days" or "clued" moved whole to "dropped"."""
    entries = dict(document.get(section, {}))
    key_of = {parsed_date(key): key for key in entries}
    dropped = [{section: {str(date): entries.pop(key_of[date])}} for date in dates]
    if not dropped:
        return document
    earlier = document.get(DROPPED, [])
    if not isinstance(earlier, list):  # The editor has a key of this name, and its value is kept.
        earlier = [earlier]
    return document | {section: entries, DROPPED: [*earlier, *dropped]}


def document_text(document: Document) -> str:
    """Return a document as readable JSON, with its days last and in order."""
    dated = ["days"]
    if format_of(document) >= CLUED_FORMAT and CLUED in document:
        dated.append(CLUED)
    ordered = {key: value for key, value in document.items() if key not in dated}
    for key in dated:
        ordered[key] = dict(sorted(document[key].items(), key=lambda item: parsed_date(item[0])))
    spread = [(), (DROPPED,), *((key,) for key in dated)]
    text = laid_out(ordered, lambda _, keys: keys in spread) + "\n"
    # A note may hold half of a surrogate pair, which JSON can escape but UTF-8 cannot encode.
    return text.encode(errors="backslashreplace").decode()


def parsed_date(text: str) -> datetime.date:
    """Return a date that is written year first. Any other order would be ambiguous.

    >>> parsed_date("2027-1-31")
    datetime.date(2027, 1, 31)
    """
    parts = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text.strip())
    if not parts:
        raise InputError("not_a_date", text=text[:40])
    try:
        return datetime.date(*map(int, parts.groups()))
    except ValueError:
        raise InputError("no_such_date", text=text.strip()) from None


def _with_words(
    schedule: Schedule, words: AnyWords, *, new_words: bool
) -> tuple[Schedule, PuzzleWords]:
    if words is None:
        words = PuzzleWords.of(schedule.citation.writing)
    if new_words:
        schedule = schedule.for_new_words()
    return schedule, schedule.words(words)


def _week_in(document: Document) -> Week:
    about = document.get("answers")
    if not isinstance(about, dict) or about.get("week") is None:
        return USUAL_WEEK
    try:
        return Week.of(about["week"])
    except InputError as error:
        raise InputError("wrong_week", cause=error.reason) from None


def _clued_words(document: Document, letters: Letters) -> dict[datetime.date, frozenset[str]]:
    """Return the words of each clued day. One that is damaged does not stop the daily puzzles."""
    found = {}
    for key, entry in clued_entries(document).items():
        if isinstance(entry, dict) and isinstance(entry.get("solution"), list):
            words = (letters.fold(str(word)) for word in entry["solution"])
            found[parsed_date(key)] = frozenset(words)
    return found


def _cited_letters(citation: Citation) -> Letters:
    """Return the rules of a schedule's words, unread. An own list may have Œ as one letter."""
    letters = citation.choice.letters()
    return letters._replace(ligatures="") if citation.choice.path else letters


def _known_keys(document: Document) -> tuple[str, ...]:
    """Return the keys of a day that are not the editor's own."""
    return KEYS[format_of(document)]


def _normal_key(key: str) -> str:
    return key.strip().lower()


def in_format_2(document: Document) -> tuple[Document, list[Reason]]:
    """Rename each of the editor's own keys that format 2 would publish."""
    published = set(KEYS[2]) - set(KEYS[1])
    entries = deepcopy(document["days"])
    renamed = set()
    for entry in entries.values():
        for key in [key for key in entry if _normal_key(key) in published]:
            private = f"private {_normal_key(key)}"
            while private in map(_normal_key, entry):
                private = f"private {private}"
            entry[private] = entry.pop(key)
            renamed.add(_normal_key(key))
    notes = [Reason("key_renamed", key=key) for key in sorted(renamed)]
    return document | {"format": 2, "days": entries}, notes


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(
            "schedule_not_json", line=error.lineno, column=error.colno, cause=error.msg
        ) from None
    except UnicodeError:
        raise InputError("schedule_not_unicode") from None
    except (RecursionError, ValueError):
        raise InputError("schedule_too_deep") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    found: Document = {}
    for key, value in pairs:
        if key in found:
            raise InputError("given_twice", key=repr(key[:40]))
        found[key] = value
    return found


def _day(date: datetime.date, entry: object, keys: tuple[str, ...], letters: Letters) -> Day:
    if not isinstance(entry, dict):
        raise InputError("day_not_an_object", date=date)
    given = _without_repeats([(_normal_key(key), value) for key, value in entry.items()])
    fields = {key: given[key] for key in keys if given.get(key) not in (None, "")}
    start = _word(date, "start", fields.get("start"), letters)
    end = _word(date, "end", fields.get("end"), letters)
    # Two Hebrew spellings may have become one word since the day was put. That is a fault of the
    # day, and the schedule still opens.
    is_written_twice = fields["start"].strip().lower() == fields["end"].strip().lower()
    if len(start) != len(end) or is_written_twice:
        raise InputError("day_has_wrong_ends", date=date, start=start, end=end)
    for name in ("par", "everyday"):
        if name in fields and not whole_number(fields[name]):
            raise InputError("par_not_whole", date=date, name=name)
    try:
        caption = checked_caption(fields.get("caption", "")) or None
    except InputError:
        raise InputError("wrong_caption", date=date, most=MAX_CAPTION) from None
    return Day(
        start,
        end,
        par=whole_number(fields.get("par")),
        caption=caption,
        everyday=whole_number(fields.get("everyday")),
    )


def _word(date: datetime.date, name: str, value: object, letters: Letters) -> str:
    word = letters.fold(value.strip()) if isinstance(value, str) else ""
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        raise InputError("day_lacks_word", date=date, name=name)
    return word


def whole_number(value: object) -> int | None:
    """Return the number in 4, 4.0 or "4", and None for anything else."""
    digits = re.fullmatch(r"(\d{1,9})(\.0+)?", str(value).strip())
    return int(digits[1]) if digits else None
