"""Text to rows, for every form that is written a line at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from doublets.errors import InputError
from doublets.wordlists import limits
from doublets.wordlists.rows.separators import DASH, SPACE, delimited, separator_of
from doublets.wordlists.rows.spacing import Reading, Spacing, spacing_of
from doublets.wordlists.rows.tidying import compact, gap_in, uncommented, unmarked, unpunctuated
from doublets.wordlists.rows.titles import is_rule, title_count
from doublets.wordlists.signs.clues import share
from doublets.wordlists.table import ALL, LINES, Table, bounded, sample_lines

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx")

_STEM = re.compile(r"[^\s/]+/[^\s/]+(?:\s|$)")
_FLAGGED_STEM = re.compile(r"[^\s/]*[a-z]/[A-Z]\w*$")
_KNUTH_LINE = re.compile(r"([a-z]{5})(?:([*+ ])[\d,]*)?")
_KNUTH_CLASSES = {"*": "3", "+": "2"}


def table_in(text: str, suffix: str, column: str | None) -> Table:
    """Return the rows of `text`, less its titles, comments, bullets and numbering."""
    limits.check_lines(text)
    text = uncommented(text)
    gap, text = gap_in(text), compact(text)
    sample = sample_lines(text)
    _refuse_hunspell(sample, suffix)
    if _is_knuths(sample):
        return _knuths_table(text)
    text = unmarked(text)
    count = title_count([line.strip() for line in sample_lines(text)], gap)
    *titles, text = (text + "\n").split("\n", count) if count else [text]
    table = _table(unpunctuated(text.rstrip("\n")), suffix in SPREADSHEET_SUFFIXES, column)
    return replace(table, titles=tuple(line for line in titles if any(map(str.isalnum, line))))


def _table(text: str, spreadsheet: bool, column: str | None) -> Table:
    sample = [line for line in sample_lines(text) if line.strip() and not is_rule(line)]
    separator = None if column == LINES else separator_of(sample, spreadsheet)
    spacing = spacing_of(sample, column) if separator == SPACE else None
    if separator is None or (spacing and _is_one_a_line(spacing)):
        entries = [(line.strip(),) for line in sample_lines(text)]
        return Table(entries, spreadsheet=spreadsheet, text=text)
    if spacing:
        _check_tokens(text, spacing)
        return Table(
            bounded(filter(any, spacing.rows(_lines(text)))),
            header=() if spacing.reading is Reading.GRID else None,
            keyed=spacing.reading is Reading.DEFINITIONS,
            grid=spacing.reading is Reading.GRID or column == ALL,
        )
    if separator != DASH:
        limits.check_cells(text.count(separator) + text.count("\n") + 1)
    rows = bounded(filter(any, delimited(_lines(text), separator, sample)))
    keyed = separator == DASH and share(lambda row: len(row) <= 2, rows[:100]) > 0.5
    return Table(rows, spreadsheet=spreadsheet, keyed=keyed)


def _check_tokens(text: str, spacing: Spacing) -> None:
    """Refuse a grid of too many words before it is split."""
    if spacing.reading is Reading.GRID and text.count(" ") + text.count("\n") >= limits.MAX_WORDS:
        limits.check_words(sum(1 for _ in islice(re.finditer(r"\S+", text), limits.MAX_WORDS + 1)))


def _is_one_a_line(spacing: Spacing) -> bool:
    return spacing.reading is Reading.PHRASES and not spacing.leading and not spacing.trailing


def _lines(text: str) -> Iterator[str]:
    return (line for line in text.split("\n") if line[:1].isalnum() or not is_rule(line))


def _refuse_hunspell(sample: Sequence[str], suffix: str) -> None:
    lines = [line[:200] for line in sample]
    counted = bool(lines) and lines[0].partition("\t")[0].isdecimal()
    signs, stems = counted + (suffix == ".dic"), share(_STEM.match, lines)
    if (signs == 2 and stems) or (signs and stems > 0.2) or share(_FLAGGED_STEM.match, lines) > 0.3:
        raise InputError(
            "it is a Hunspell dictionary, which holds only stems. Expand it with its .aff file, "
            "as in `unmunch en_US.dic en_US.aff > words.txt`, and read the result"
        )


def _is_knuths(sample: Sequence[str]) -> bool:
    """Say whether this is the Stanford GraphBase's words.dat: a word, its class, its counts."""
    lines = [line for line in sample if not line.startswith("* ")]
    classed = share(lambda line: line[5:6] in _KNUTH_CLASSES, lines) > 0.1
    return classed and all(map(_KNUTH_LINE.fullmatch, lines))


def _knuths_table(text: str) -> Table:
    lines = [line for line in text.split("\n") if not line.startswith("* ")]
    rows = [
        (match[1], _KNUTH_CLASSES.get(match[2], "1")) if match else (line,)
        for line in lines
        for match in [_KNUTH_LINE.fullmatch(line)]
    ]
    return Table(rows, header=("", "familiarity"), keyed=True)
