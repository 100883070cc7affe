"""A schedule as a JSON file: read as an editor's tools save it, and written a day to a line.

Keys that this module does not know, such as an editor's notes, are kept as they are, and are never
published. Format 2 adds a day's `caption` and `everyday`. In format 1 even those are the editor's.
"""

import datetime
import json
import os
import re
from copy import deepcopy
from dataclasses import replace
from typing import Any

from doublets.arguments import checked
from doublets.bundled.languages import language_of
from doublets.errors import InputError
from doublets.files import Target, errors_naming, name_of, read_file
from doublets.letters import MAX_WORD_LENGTH, Letters, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import MAX_CAPTION, Day, Days, checked_caption

KEYS = {1: ("start", "end", "par"), 2: ("start", "end", "par", "caption", "everyday")}  # by format
MAX_BYTES = 32 * 2**20
LISTS = ("answers", "accepted")

Document = dict[str, Any]


def read_schedule(path: Target, words: AnyWords = None) -> Schedule:
    """Return the schedule in a file, or raise an InputError that says what is wrong and where.

    Its words are folded as `words` are or, if none are given, as its own language has it.
    """
    letters = None if words is None else puzzle_words(words).letters
    return schedule_in(read_document(path), path, letters)


def opened_schedule(source: Schedule | Target, words: AnyWords) -> tuple[Schedule, PuzzleWords]:
    """Return a schedule or its file's, with the words to play it in, as `Schedule.words` has it."""
    is_file = isinstance(source, str | os.PathLike)
    schedule = read_schedule(source, words) if is_file else source  # type: ignore[arg-type]
    schedule = checked(schedule, Schedule, "a Schedule or the path of one")
    return schedule, schedule.words(words)


def read_document(path: Target) -> Document:
    """Return the JSON object in a schedule's file, if its format is one that can be read."""
    content = read_file(path, MAX_BYTES)
    with errors_naming(path):
        document = _parsed(content)
        if not isinstance(document, dict) or "days" not in document:
            raise InputError("not_a_schedule")
        if not (version := _whole(document.get("format"))):
            raise InputError("schedule_lacks_format", format=min(KEYS))
        if version not in KEYS:
            raise InputError("schedule_too_new", format=version, most=max(KEYS))
        return document


def stored_document(path: Target) -> Document:
    """Return the document in a file, or a new one if the file is missing or empty."""
    is_new = not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path))
    return {"format": 1, "days": {}} if is_new else read_document(path)


def about(document: Document, path: Target) -> Schedule:
    """Return what a document says of its words, as a schedule with no days."""
    lists = {name: document[name] for name in LISTS if isinstance(document.get(name), dict)}
    return Schedule(name_of(path), {}, deepcopy(lists))


def schedule_in(document: Document, path: Target, letters: Letters | None) -> Schedule:
    """Return the schedule that a document holds. `path` names it in messages."""
    schedule, days = about(document, path), dict[datetime.date, Day]()
    with errors_naming(path):
        if not isinstance(document["days"], dict):
            raise InputError("days_not_an_object")
        letters = letters or _letters(**schedule.writing)
        for key, entry in document["days"].items():
            if (date := parsed_date(key)) in days:
                raise InputError("given_twice", key=date)
            days[date] = _day(date, entry, _keys(document), letters)
    return replace(schedule, days=dict(sorted(days.items())))


def with_days(document: Document, old: Days, new: Days) -> tuple[Document, list[Reason]]:
    """Return a document with its `new` days, and a note wherever an editor's keys have moved.

    A caption and an editor's keys belong to a pair. If that is replaced they go with it, under
    "replaced".
    """
    notes: list[Reason] = []
    if any(day.to_dict().keys() - set(_keys(document)) for day in new.values()):
        document, notes = _in_format_2(document)
    days, keys = dict(document["days"]), {parsed_date(key): key for key in document["days"]}
    for date, day in new.items():
        entry = days.get(key := keys.get(date, str(date)), {})
        own = {name: entry[name] for name in entry if _plain(name) not in _keys(document)}
        was = old.get(date, day)
        names = [f'"{name}"' for name in ["caption"] * bool(was.caption) + list(own)]
        if names and (was.start, was.end) != (day.start, day.end):
            notes.append(Reason("keys_set_aside", date=date, keys=names))
            own = {"replaced": entry}
        days[key] = day.to_dict() | own
    return document | {"days": days}, notes


def document_text(document: Document) -> str:
    """Return a document as readable JSON, with its days last and in order."""
    flat = json.JSONEncoder(ensure_ascii=False).encode
    days = sorted(document["days"].items(), key=lambda item: parsed_date(item[0]))
    rows = ",\n".join(f"    {flat(date)}: {flat(entry)}" for date, entry in days)
    head = "".join(f"  {flat(k)}: {flat(value)},\n" for k, value in document.items() if k != "days")
    text = f'{{\n{head}  "days": {{\n{rows}\n  }}\n}}\n'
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


def _keys(document: Document) -> tuple[str, ...]:
    """Return the keys of a day that are not the editor's own."""
    return KEYS[_whole(document["format"]) or 1]


def _plain(key: str) -> str:
    return key.strip().lower()


def _in_format_2(document: Document) -> tuple[Document, list[Reason]]:
    """Rename each of the editor's own keys that format 2 would publish."""
    days, renamed = deepcopy(document["days"]), set()
    for entry in days.values():
        for key in [key for key in entry if _plain(key) in KEYS[2] and _plain(key) not in KEYS[1]]:
            private = f"private {_plain(key)}"
            while private in map(_plain, entry):
                private = f"private {private}"
            entry[private] = entry.pop(key)
            renamed.add(_plain(key))
    notes = [Reason("key_renamed", key=key) for key in sorted(renamed)]
    return document | {"format": 2, "days": days}, notes


def _letters(language: str | None = None, ignore_accents: bool = False) -> Letters:
    accents = not ignore_accents
    return language_of(language).letters(accents) if language else Letters(accents=accents)


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise InputError("schedule_not_json", **place, cause=error.msg) from None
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
    fields = _without_repeats([(_plain(key), value) for key, value in entry.items()])
    fields = {key: fields[key] for key in keys if fields.get(key) not in (None, "")}
    start, end = (_word(date, name, fields.get(name), letters) for name in ("start", "end"))
    if len(start) != len(end) or start == end:
        raise InputError("day_has_wrong_ends", date=date, start=start, end=end)
    for name in ("par", "everyday"):
        if name in fields and not _whole(fields[name]):
            raise InputError("par_not_whole", date=date, name=name)
    try:
        caption = checked_caption(fields.get("caption", "")) or None
    except InputError:
        raise InputError("wrong_caption", date=date, most=MAX_CAPTION) from None
    return Day(start, end, _whole(fields.get("par")), caption, _whole(fields.get("everyday")))


def _word(date: datetime.date, name: str, value: object, letters: Letters) -> str:
    word = letters.fold(value.strip()) if isinstance(value, str) else ""
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        raise InputError("day_lacks_word", date=date, name=name)
    return word


def _whole(value: object) -> int | None:
    """Return the number in 4, 4.0 or "4", and None for anything else."""
    digits = re.fullmatch(r"(\d{1,9})(\.0+)?", str(value).strip())
    return int(digits[1]) if digits else None
