"""Read a word list in any usual form, or refuse it with an `InputError` that says why."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse, islice
from typing import TypeVar

from doublets.errors import InputError
from doublets.letters import fold, is_word
from doublets.text import counted, listed, printable
from doublets.wordlists.columns.extraction import Entries, entries_in
from doublets.wordlists.columns.parts import Part, chosen_entries
from doublets.wordlists.decoding import decoded
from doublets.wordlists.rows.json_tables import json_in, json_tables
from doublets.wordlists.rows.lines import table_in
from doublets.wordlists.rows.sheets import is_workbook, sheet_table, sheets_in
from doublets.wordlists.signs.clues import bare, quoted
from doublets.wordlists.source import Source, bytes_of, errors_naming, name_of, suffix_of
from doublets.wordlists.table import ALL, LINES, Table, sample_lines
from doublets.wordlists.words import (
    EXAMPLES,
    Sifted,
    Skipped,
    is_in_capitals,
    is_name,
    sifted,
)

T = TypeVar("T")


@dataclass(frozen=True)
class WordList:
    """A file's words: folded, unique, and sorted by code point.

    `scores` is empty if the file has none or all are equal, and may lack some words. A higher
    score is more familiar, unless `ranked`. A word that is listed twice keeps its more familiar
    score and all its definitions. `notes` are lines for standard error.
    """

    name: str
    words: list[str]
    scores: Mapping[str, float]
    ranked: bool
    definitions: Mapping[str, str]
    notes: tuple[str, ...]


def read_word_list(
    source: Source,
    *,
    encoding: str | None = None,
    column: str | None = None,
    capitalized: bool = True,
    allow_empty: bool = False,
) -> WordList:
    """Return the words of a file, or of standard input if `source` is "-".

    `column` chooses among readings: a header name, a number from 1, a sheet or JSON key, "all"
    for every word, or "lines" for one entry a line. With `capitalized` false, names are dropped.
    `allow_empty` accepts a file with no entries, though not one whose entries are all unusable.
    """
    with errors_naming(source):
        entries, guessed = _entries(source, encoding, _keyword(column))
        found = sifted(entries.text, capitalized)
        if not found.words and not (allow_empty and not found.not_words.count):
            skipped = _skipped(entries, found)
            raise InputError("it holds no words" + (f"; skipped {skipped}" if skipped else ""))
    name = name_of(source)
    scores = _scores(entries, capitalized)
    definitions = _definitions(entries, capitalized)
    ranked = entries.ranked and bool(scores)
    extras = ["ranks" if ranked else "scores"] * bool(scores) + ["definitions"] * bool(definitions)
    notes = [_summary(name, entries, found, extras)]
    if guessed:
        notes.append(_encoding_note(name, found))
    return WordList(name, found.words, scores, ranked, definitions, tuple(notes))


def _keyword(column: str | None) -> str | None:
    column = column.strip() if column else None
    return column.lower() if column and column.lower() in (ALL, LINES) else column or None


def _entries(source: Source, encoding: str | None, column: str | None) -> tuple[Entries, bool]:
    """Return the entries, and whether the encoding was a guess."""
    data = bytes_of(source)
    parts: dict[str, Part]
    if is_workbook(data):
        parts = {name: partial(sheet_table, name, rows) for name, rows in sheets_in(data).items()}
        return chosen_entries(parts, column, "sheet"), False
    text, guessed = decoded(data, encoding)
    del data
    if json := json_in(text):
        parts = {table.name: partial(_as_it_is, table) for table in json_tables(json)}
        return chosen_entries(parts, column, "key"), guessed
    return entries_in(table_in(text, suffix_of(source), column), column), guessed


def _as_it_is(table: Table, _column: str | None) -> Table:
    return table


def _by_word(text: str, values: Sequence[T | None], capitalized: bool) -> Iterator[tuple[str, T]]:
    """Yield each kept word with its value, where it has one."""
    if not values:
        return
    in_capitals = is_in_capitals(sample_lines(text))
    for entry, value in zip(text.split("\n"), values, strict=True):
        word = fold(entry if entry.isalpha() else bare(entry))
        if value is not None and is_word(word) and (capitalized or not is_name(entry, in_capitals)):
            yield word, value


def _scores(entries: Entries, capitalized: bool) -> dict[str, float]:
    best = min if entries.ranked else max
    scores: dict[str, float] = {}
    for word, score in _by_word(entries.text, entries.scores, capitalized):
        if word in scores:
            score = best(scores[word], score, key=lambda value: (value, isinstance(value, int)))
        scores[word] = score
    return scores if scores and min(scores.values()) < max(scores.values()) else {}


def _definitions(entries: Entries, capitalized: bool) -> dict[str, str]:
    senses: dict[str, list[str]] = {}
    for word, text in _by_word(entries.text, entries.definitions, capitalized):
        if text:
            senses.setdefault(word, []).append(printable(" ".join(text.split())))
    return {word: "; ".join(sorted(set(texts))) for word, texts in senses.items()}


def _summary(name: str, entries: Entries, found: Sifted, extras: list[str]) -> str:
    line = f"Read {counted(len(found.words), 'word')}"
    line += f" with {listed(extras)}" if extras else ""
    line += f" from {printable(name)}"
    line += f" ({', '.join(entries.origin)})" if entries.origin else ""
    line += f"; skipped {skipped}." if (skipped := _skipped(entries, found)) else "."
    if found.names:
        examples = ", ".join(map(quoted, found.names))
        line += f" Some look like names ({examples}); --no-capitalized drops those."
    return line


def _skipped(entries: Entries, found: Sifted) -> str:
    def described(skipped: Skipped, one: str, many: str) -> list[str]:
        examples = ", ".join(map(quoted, skipped.examples))
        more = ", ..." if skipped.count > len(skipped.examples) else ""
        return [f"{counted(skipped.count, one, many)} ({examples}{more})"] * bool(skipped.count)

    odd = "entry that is not a plain word", "entries that are not plain words"
    return listed(
        [
            *entries.left_out,
            *described(found.not_words, *odd),
            *described(found.capitalised, "capitalised entry", "capitalised entries"),
            *[counted(found.duplicates, "duplicate")] * bool(found.duplicates),
        ]
    )


def _encoding_note(name: str, found: Sifted) -> str:
    accented = filterfalse(str.isascii, [*found.words, *found.not_words.examples])
    examples = ", ".join(map(quoted, islice(accented, EXAMPLES)))
    return (
        f"{printable(name)} is not Unicode, so it was read as Windows-1252"
        + (f", giving {examples}" if examples else "")
        + ". If that is wrong, name its encoding with --encoding."
    )
