"""Choose among the parts of a file that has several: a workbook's sheets, or JSON's arrays."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.text import listed
from doublets.wordlists.columns.extraction import Entries, entries_in
from doublets.wordlists.rows.json_tables import KEYS
from doublets.wordlists.signs.clues import bare, quoted, share
from doublets.wordlists.signs.labels import Label, is_label, label_of, same_name
from doublets.wordlists.table import ALL, Table, sample_lines

# A part's table, given the column that the user chose.
Part = Callable[[str | None], Table]


_ASIDE = re.compile(
    r"(?:^|\.)(?:meta|metadata|info|about|read ?me|notes?|tags|instructions|authors?|sources?)"
    r"(?:\.|$)",
    re.I,
)


class _Reading(NamedTuple):
    name: str
    entries: Entries


def chosen_entries(parts: Mapping[str, Part], column: str | None, noun: str) -> Entries:
    """Return the entries of the part that is the list, or refuse if several might be.

    `column` may be a part's name, or that name, a colon and a column. `noun` is what a part is.
    """
    for name, part in parts.items():
        for wanted, inner in _selections(column):
            if name and same_name(name, wanted) and (len(parts) > 1 or inner or noun == "key"):
                return _from(name, noun, entries_in(part(inner), inner))
    if len(parts) == 1:
        [part] = parts.values()
        return entries_in(part(column), column)
    readings, refusals = _readings(parts, column)
    if column == ALL or _is_one_list(readings):
        return _joined([reading for reading in readings if reading.name != KEYS], noun)
    likeliest = _likeliest(readings)
    if refusals and not any(_is_called_words(r.name) or r.entries.labelled for r in likeliest):
        name, error = refusals[0]
        if not readings or column is None:
            hint = f"put the {noun} first, as in --column {quoted(name + ':1')}"
            raise InputError(f"in {noun} {quoted(name)}, {error} ({hint})")
    if len(likeliest) > 1:
        raise _two_readings(likeliest, noun)
    if not likeliest:
        return Entries()
    name, entries = likeliest[0]
    others = [quoted(other) for other, _ in [*readings, *refusals] if other not in (name, KEYS)]
    if others:
        entries.left_out.append(f"{noun} {listed(others[:5])}")
    return _from(name, noun, entries)


def _selections(column: str | None) -> list[tuple[str, str | None]]:
    if column is None or column == ALL:
        return []
    name, _, inner = column.rpartition(":")
    return [(column, None), (name, inner)]


def _from(name: str, noun: str, entries: Entries) -> Entries:
    entries.origin.insert(0, "the keys" if name == KEYS else f"{noun} {quoted(name)}")
    return entries


def _readings(
    parts: Mapping[str, Part], column: str | None
) -> tuple[list[_Reading], list[tuple[str, InputError]]]:
    """Return the parts that are mostly words, and why any others could not be read."""
    readings, refusals = [], []
    for name, part in parts.items():
        try:
            entries = entries_in(part(column), column)
        except InputError as error:
            refusals.append((name, error))
            continue
        sample = list(filter(None, sample_lines(entries.text)))
        if share(lambda entry: is_word(bare(entry)), sample) > 0.5:
            readings.append(_Reading(name, entries))
    return readings, refusals


def _is_called_words(name: str) -> bool:
    key = name.rpartition(".")[2]
    return is_label(key) and label_of(key) is Label.WORD


def _is_one_list(readings: list[_Reading]) -> bool:
    """Say whether one list has been filed by length or by first letter."""
    names = [reading.name.rpartition(".")[2] for reading in readings]
    return len(names) > 1 and all(name.isdecimal() or len(name) == 1 for name in names)


def _likeliest(readings: list[_Reading]) -> list[_Reading]:
    readings = [reading for reading in readings if not _ASIDE.search(reading.name)]
    if any(_is_called_words(reading.name) for reading in readings):
        return [r for r in readings if r.entries.labelled or "word" in r.name.lower()]
    # Beside a sheet with a header of words, a line or two on another is a note.
    if any(reading.entries.labelled for reading in readings):
        return [r for r in readings if r.entries.labelled or r.entries.text.count("\n") > 1]
    lists = [reading for reading in readings if reading.name != KEYS]
    keys = [reading.entries.text.split("\n") for reading in readings if reading.name == KEYS]
    return lists if lists and keys and any(map(is_label, keys[0])) else readings


def _joined(readings: list[_Reading], noun: str) -> Entries:
    joined = Entries("\n".join(entries.text for _, entries in readings), origin=[f"every {noun}"])
    if all(entries.scores and not entries.ranked for _, entries in readings):
        joined.scores = [score for _, entries in readings for score in entries.scores]
    if all(entries.definitions for _, entries in readings):
        joined.definitions = [text for _, entries in readings for text in entries.definitions]
    return joined


def _two_readings(readings: list[_Reading], noun: str) -> InputError:
    choices = [
        f"--column {quoted(name)} takes {quoted(entries.text.lstrip()[:99].splitlines()[0])} "
        "and those with it"
        for name, entries in readings[:6]
    ]
    return InputError(
        f"more than one {noun} holds words. Choose: {', '.join(choices)}, "
        f"and --column {ALL} takes the words of every {noun}"
    )
