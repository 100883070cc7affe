"""Adding and changing days in a schedule's file.

The file is locked from reading to writing and replaced whole, so neither a second process nor a
crash can lose a day. Whatever an editor has put in it stays as it is.
"""

import datetime
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass
from itertools import islice
from pathlib import Path

from doublets.errors import InputError, UnsatisfiableError
from doublets.files import write_file
from doublets.puzzles.chance import new_seed
from doublets.puzzles.planning import Days, planned
from doublets.puzzles.schedule import Day, DayFault, Schedule, fault_of
from doublets.puzzles.schedule_file import (
    FORMAT,
    Document,
    document_text,
    parsed_date,
    read_document,
    schedule_in,
)
from doublets.puzzles.words import PuzzleWords
from doublets.wordlists.source import Source

MAX_DAYS = 36_525  # a century
_LOCK_SECONDS = 600


@dataclass(frozen=True)
class Change:
    """The schedule as it now stands, its `new` dates, and the other days that have `faults`.

    `old` is the schedule as it was, with whatever stood on those dates.
    """

    schedule: Schedule
    old: Schedule
    new: tuple[datetime.date, ...]
    faults: tuple[DayFault, ...]
    seed: str | None = None


def extend_schedule(
    path: Source,
    words: PuzzleWords | None = None,
    *,
    days: int = 365,
    begin: datetime.date | None = None,
    length: int | None = None,
    seed: str | int | None = None,
) -> Change:
    """Fill the first `days` free dates from `begin`, creating the file if need be.

    A new schedule begins today, and an old one carries on from its latest day up to today, so
    that an editor's pair on a distant date leaves no gap. `length` defaults to its usual one.
    """
    if not 1 <= days <= MAX_DAYS:
        raise InputError(f"A schedule grows by 1 to {MAX_DAYS:,} days at a time.")
    words = words or PuzzleWords()
    seed = new_seed() if seed is None else str(seed)
    with _locked(path):
        document, old, faults = _opened(path, words)
        dates = list(islice(_free_dates(old, begin or _resumption(old)), days))
        new = planned(words, old.days, dates, length or _usual_length(old), seed)
        return _changed(path, words, document, old, new, faults, seed)


def put_day(path: Source, words: PuzzleWords, date: datetime.date, start: str, end: str) -> Change:
    """Put a fair pair on a date, in place of any puzzle there but a sound one that is past."""
    board, start, end = words.pair(start, end)
    day = Day(start, end, board.par(start, end))
    if fault := fault_of(words, date, day):
        raise UnsatisfiableError(f"{fault} `doublets audit {start} {end}` says more.")
    with _locked(path):
        document, old, faults = _opened(path, words)
        is_sound = date in old.days and all(fault.date != date for fault in faults)
        if is_sound and date < datetime.date.today():
            raise InputError(f"{date} is past, and its puzzle may have been played.")
        return _changed(path, words, document, old, {date: day}, faults)


def mend_schedule(
    path: Source, words: PuzzleWords | None = None, *, seed: str | int | None = None
) -> Change:
    """Correct each wrong par, and give a new pair to each day that is unfair or unsolvable."""
    words = words or PuzzleWords()
    seed = new_seed() if seed is None else str(seed)
    read_document(path)  # a misspelt name must not become a new schedule
    with _locked(path):
        document, old, faults = _opened(path, words)
        new: dict[datetime.date, Day] = {}
        spoilt: defaultdict[int, list[datetime.date]] = defaultdict(list)
        for date, start, end, code, _ in map(astuple, faults):
            if code == "wrong_par":
                new[date] = Day(start, end, words.board(len(start)).par(start, end))
            else:
                spoilt[len(start)].append(date)
        for length, dates in spoilt.items():
            new |= planned(words, {**old.days, **new}, dates, length, seed)
        return _changed(path, words, document, old, new, faults, seed if spoilt else None)


@contextmanager
def _locked(path: Source) -> Iterator[None]:
    from filelock import FileLock, Timeout

    target, name = Path(os.path.realpath(path)), os.fspath(path)
    if not target.parent.is_dir() or target.is_dir():
        why = "it is a folder" if target.is_dir() else "its folder does not exist"
        raise InputError(f"Cannot write {name}: {why}.")
    lock = FileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"Cannot write {name}: another process has it locked.") from None
    except OSError as error:
        raise InputError(f"Cannot write {name}: {error.strerror or error}.") from error
    try:
        yield
    finally:
        # Safe while it is held: filelock tries again if the file that it locked has been removed.
        with suppress(OSError):
            os.unlink(lock.lock_file)
        lock.release()


def _opened(path: Source, words: PuzzleWords) -> tuple[Document, Schedule, list[DayFault]]:
    """Return a file's contents, having refused one that was plainly made with other words."""
    is_new = not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path))
    document: Document = {"format": FORMAT, "days": {}} if is_new else read_document(path)
    schedule = schedule_in(document, path)
    faults = schedule.faults(words)
    if 2 * len(faults) > len(schedule.days) and not schedule.is_made_with(words):
        raise InputError(
            f"{schedule.name} was made with {schedule.made_with}, and most of its days do not "
            f"suit {words.answers.name}. Give the same --words and --accept as before, "
            "or begin a new file."
        )
    return document, schedule, faults


def _changed(
    path: Source,
    words: PuzzleWords,
    document: Document,
    old: Schedule,
    new: Days,
    faults: list[DayFault],
    seed: str | None = None,
) -> Change:
    """Write the file with its `new` days. Its digests name the last lists that suited every day."""
    keys = {parsed_date(key): key for key in document["days"]}
    for date, day in new.items():
        entry = document["days"].get(key := keys.get(date, str(date)), {})
        notes = {name: entry[name] for name in entry if name.strip().lower() not in vars(day)}
        document["days"][key] = vars(day) | notes
    left = tuple(fault for fault in faults if fault.date not in new)
    for name, dictionary in words.lists.items():
        about = document.setdefault(name, {})
        if isinstance(about, dict) and not (left and "sha256" in about):
            about |= {"name": dictionary.name, "sha256": dictionary.sha256}
    write_file(path, document_text(document))
    return Change(schedule_in(document, path), old, tuple(sorted(new)), left, seed)


def _resumption(schedule: Schedule) -> datetime.date:
    today = datetime.date.today()
    return max((date for date in schedule.days if date <= today), default=schedule.first or today)


def _free_dates(schedule: Schedule, begin: datetime.date) -> Iterator[datetime.date]:
    for ordinal in range(begin.toordinal(), datetime.date.max.toordinal() + 1):
        if (date := datetime.date.fromordinal(ordinal)) not in schedule.days:
            yield date
    raise InputError(f"A schedule cannot run past {datetime.date.max}.")


def _usual_length(schedule: Schedule) -> int | None:
    """Return the commonest length, unless the days are so few that they may all be specials."""
    lengths = sorted(len(day.start) for day in schedule.days.values())
    if not schedule.digests and len(lengths) < 7:
        return None
    return max(sorted(set(lengths)), key=lengths.count, default=None)
