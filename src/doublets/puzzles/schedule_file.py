"""A schedule as a JSON file: read as an editor's tools save it, and written a day to a line.

Keys that this module does not know, such as an editor's notes, are kept as they are.
"""

import datetime
import json
import os
import re
from pathlib import Path
from typing import Any

from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH, capitals, fold, is_word
from doublets.puzzles.schedule import Day, Schedule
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
    with errors_naming(path):
        document = _parsed(_content(path))
        if not isinstance(document, dict) or "days" not in document:
            raise InputError(
                'it is not a schedule, which is a JSON object with "format" and "days"'
            )
        version = _whole(document.get("format"))
        if not version:
            raise InputError(f'it needs the line "format": {FORMAT}')
        if version > FORMAT:
            raise InputError(
                f"it has format {version}, and this release reads up to {FORMAT}; upgrade Doublets"
            )
        return document


def schedule_in(document: Document, path: Source) -> Schedule:
    """Return the schedule that a document holds. `path` names it in messages."""
    with errors_naming(path):
        if not isinstance(document["days"], dict):
            raise InputError('"days" must be an object with a key for each date')
        days: dict[datetime.date, Day] = {}
        for key, entry in document["days"].items():
            if (date := parsed_date(key)) in days:
                raise InputError(f"{date} is given twice; keep one of them")
            days[date] = _day(date, entry)
    lists = {name: document[name] for name in LISTS if isinstance(document.get(name), dict)}
    digests = {name: str(about["sha256"]) for name, about in lists.items() if "sha256" in about}
    made_with = str(lists.get("answers", {}).get("name") or Schedule.made_with)
    return Schedule(name_of(path), dict(sorted(days.items())), digests, made_with)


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
        raise InputError(f"{text[:40]!r} is not a date in the form 2027-01-31")
    try:
        return datetime.date(*map(int, parts.groups()))
    except ValueError:
        raise InputError(f"there is no such date as {text.strip()}") from None


def _content(path: Source) -> bytes:
    if os.path.isdir(path):
        raise InputError("it is a folder")
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(str(error.strerror or error).lower()) from error
    if len(data) > MAX_BYTES:
        raise InputError(f"a schedule may be at most {MAX_BYTES >> 20} MB")
    return data


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"it is not valid JSON at {place} ({error.msg})") from None
    except UnicodeError:
        raise InputError("it is not Unicode text; save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise InputError("it holds a value too deep or too long to be part of a schedule") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    found: Document = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{key[:40]!r} is given twice; keep one of them")
        found[key] = value
    return found


def _day(date: datetime.date, entry: object) -> Day:
    if not isinstance(entry, dict):
        raise InputError(f'{date} must be an object such as {{"start": "cold", "end": "warm"}}')
    fields = _without_repeats([(key.strip().lower(), value) for key, value in entry.items()])
    start, end = (_word(date, name, fields.get(name)) for name in ("start", "end"))
    if len(start) != len(end) or start == end:
        ends = f"{capitals(start)} and {capitals(end)}"
        raise InputError(f"{date} has {ends}, but needs two different words of one length")
    par = fields.get("par")
    if par not in (None, "") and not _whole(par):
        raise InputError(f'the "par" of {date} must be a whole number of moves, or be left out')
    return Day(start, end, _whole(par))


def _word(date: datetime.date, name: str, value: object) -> str:
    word = fold(value.strip()) if isinstance(value, str) else ""
    if not is_word(word) or len(word) > MAX_WORD_LENGTH:
        raise InputError(f'{date} needs one word as its "{name}"')
    return word


def _whole(value: object) -> int | None:
    """Return the number in 4, 4.0 or "4", and None for anything else."""
    digits = re.fullmatch(r"(\d{1,9})(\.0+)?", str(value).strip())
    return int(digits[1]) if digits else None
