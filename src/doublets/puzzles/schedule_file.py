"""A schedule as a JSON file: read as an editor's tools save it, and written a day to a line.

Keys that this module does not know, such as an editor's notes, are kept as they are.
"""

import datetime
import json
import os
import re
from copy import deepcopy
from pathlib import Path
from typing import Any

from doublets.errors import InputError
from doublets.files import path_name
from doublets.letters import MAX_WORD_LENGTH, fold, is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.schedule import Day, Days, Schedule
from doublets.wordlists.source import Source, errors_naming, name_of

FORMAT = 1
MAX_BYTES = 32 * 2**20
LISTS = ("answers", "accepted")

Document = dict[str, Any]


def read_schedule(path: Source) -> Schedule:
    """Return the schedule in a file, or raise an InputError that says what is wrong and where."""
    return schedule_in(read_document(path), path)


def read_document(path: Source) -> Document:
    """Return the JSON object in a schedule's file, if its format is one that can be read."""
    with errors_naming(path_name(path)):
        document = _parsed(_content(path))
        if not isinstance(document, dict) or "days" not in document:
            raise InputError("not_a_schedule")
        if not (version := _whole(document.get("format"))):
            raise InputError("schedule_lacks_format", format=FORMAT)
        if version > FORMAT:
            raise InputError("schedule_too_new", format=version, most=FORMAT)
        return document


def schedule_in(document: Document, path: Source) -> Schedule:
    """Return the schedule that a document holds. `path` names it in messages."""
    with errors_naming(path):
        if not isinstance(document["days"], dict):
            raise InputError("days_not_an_object")
        days: dict[datetime.date, Day] = {}
        for key, entry in document["days"].items():
            if (date := parsed_date(key)) in days:
                raise InputError("given_twice", key=date)
            days[date] = _day(date, entry)
    lists = {name: document[name] for name in LISTS if isinstance(document.get(name), dict)}
    return Schedule(name_of(path), dict(sorted(days.items())), deepcopy(lists))


def with_days(document: Document, old: Days, new: Days) -> tuple[Document, list[Reason]]:
    """Return a document with its `new` days, and a note for each whose own keys were set aside.

    An editor's keys belong to a pair. If the pair is replaced they go with it, under "replaced".
    """
    days, notes = dict(document["days"]), []
    keys = {parsed_date(key): key for key in days}
    for date, day in new.items():
        entry = days.get(key := keys.get(date, str(date)), {})
        own = {name: entry[name] for name in entry if name.strip().lower() not in vars(day)}
        if own and old[date].pair != day.pair:
            notes.append(Reason("keys_set_aside", date=date, keys=[f'"{name}"' for name in own]))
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


def _content(path: Source) -> bytes:
    if os.path.isdir(path):
        raise InputError("schedule_is_a_folder")
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError("system_error", cause=str(error.strerror or error).lower()) from error
    if len(data) > MAX_BYTES:
        raise InputError("schedule_too_large", most=MAX_BYTES >> 20)
    return data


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


def _day(date: datetime.date, entry: object) -> Day:
    if not isinstance(entry, dict):
        raise InputError("day_not_an_object", date=date)
    fields = _without_repeats([(key.strip().lower(), value) for key, value in entry.items()])
    start, end = (_word(date, name, fields.get(name)) for name in ("start", "end"))
    if len(start) != len(end) or start == end:
        raise InputError("day_has_wrong_ends", date=date, start=start, end=end)
    par = fields.get("par")
    if par not in (None, "") and not _whole(par):
        raise InputError("par_not_whole", date=date)
    return Day(start, end, _whole(par))


def _word(date: datetime.date, name: str, value: object) -> str:
    word = fold(value.strip()) if isinstance(value, str) else ""
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        raise InputError("day_lacks_word", date=date, name=name)
    return word


def _whole(value: object) -> int | None:
    """Return the number in 4, 4.0 or "4", and None for anything else."""
    digits = re.fullmatch(r"(\d{1,9})(\.0+)?", str(value).strip())
    return int(digits[1]) if digits else None
