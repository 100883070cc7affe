"""Part lines that have only spaces between their cells.

The same line may be a phrase to skip, a row of a grid, or a word and its definition. Numbers at
either end are cells of their own, and the lines as a whole say what lies between.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import mean, median_low

from doublets.errors import InputError
from doublets.letters import fold, is_word
from doublets.wordlists import limits
from doublets.wordlists.rows.titles import is_header_line, is_heading
from doublets.wordlists.signs.clues import (
    are_aligned,
    is_sorted,
    one_length,
    quoted,
    share,
    variety,
)
from doublets.wordlists.signs.labels import is_tag
from doublets.wordlists.signs.numbers import is_missing, is_number
from doublets.wordlists.table import ALL, LINES, Row

_GLUE_WORDS = (
    "a an the of to or and in on for with that which is as by from not very used who "
    "le la les un une de du des qui der die das ein eine und oder el los una que"
)
_GLUE = frozenset(_GLUE_WORDS.split())
_PUNCTUATION = re.compile(r"[,;:()\[\]]|\.$")
_SECTION = re.compile(r"(?:Week|Unit|Lesson|Chapter) \d\d?")
_SPACED_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}(?: |$))")


class Reading(Enum):
    PHRASES = auto()
    GRID = auto()
    DEFINITIONS = auto()
    COLUMNS = auto()


@dataclass(frozen=True)
class Spacing:
    reading: Reading
    leading: int = 0  # How many numbers open a line.
    trailing: int = 0  # How many close it.
    scored: bool = False  # A number stands between a word and its definition.
    thousands: bool = False  # Spaces inside a number group its thousands.

    def rows(self, lines: Iterable[str]) -> Iterator[Row]:
        """Yield the cells of each line."""
        for index, line in enumerate(lines):
            if index == 0 and self.reading is not Reading.GRID and is_header_line(line):
                yield tuple(line.split())
            elif self.trailing and _SECTION.fullmatch(line):
                yield (line,)
            else:
                before, tokens, after = self.parts(line)
                yield (*before, *self._cells(tokens), *after)

    def parts(self, line: str) -> tuple[list[str], list[str], list[str]]:
        """Return a line's opening numbers, what follows them, and its closing numbers."""
        if self.thousands:
            line = _SPACED_THOUSANDS.sub("", line)
        if len(line) > 2 * limits.MAX_WORDS:
            limits.check_words(line.count(" ") + 1)
        tokens = line.split()
        start = min(self.leading, _run(tokens[: self.leading]))
        end = len(tokens)
        while end > max(start + 1, len(tokens) - self.trailing) and _is_figure(tokens[end - 1]):
            end -= 1
        return [""] * (self.leading - start) + tokens[:start], tokens[start:end], tokens[end:]

    def _cells(self, tokens: list[str]) -> list[str]:
        if self.reading is Reading.DEFINITIONS:
            head = 1 + self.scored
            return [*tokens[:head], " ".join(tokens[head:])]
        if self.reading is Reading.PHRASES:
            return [" ".join(tokens)]
        if self.reading is Reading.GRID and len(tokens) < 9 and is_heading(" ".join(tokens)):
            return [" ".join(tokens)]
        return tokens


def spacing_of(sample: Sequence[str], column: str | None) -> Spacing:
    """Return how to part lines like these, or refuse if they have two sound readings."""
    lines = list(dict.fromkeys(line[:2000] for line in sample))
    headed = is_header_line(lines[0]) and not one_length(" ".join(lines).split())
    names, lines = (lines[0].split(), lines[1:] or lines) if headed else ([], lines)
    thousands = _has_spaced_thousands(lines)
    split = [(_SPACED_THOUSANDS.sub("", line) if thousands else line).split() for line in lines]
    leading = sorted(map(_run, split))[len(split) // 2 if len(split) > 2 else 0]
    trailing = _usual_run([_run(tokens[:0:-1]) for tokens in split])
    spacing = Spacing(Reading.COLUMNS, leading, trailing, thousands=thousands)
    rows = [tokens for line in lines if (tokens := spacing.parts(line)[1])]
    if names and all(len(tokens) == len(names) for tokens in split):
        return spacing
    if share(lambda row: len(row) > 1 and is_number(row[1]), rows) > 0.7:
        # Either "1 cold 2 warm" or "cold 50 not warm".
        if (leading or trailing) and all(is_number(text) for row in rows for text in row[1::2]):
            return replace(spacing, reading=Reading.GRID)
        return replace(spacing, reading=Reading.DEFINITIONS, scored=True)
    reading = _chosen(column, rows) or _reading_of(rows, bool(names), leading)
    return spacing if reading is Reading.GRID and trailing else replace(spacing, reading=reading)


def _chosen(column: str | None, rows: list[list[str]]) -> Reading | None:
    if column is None or share(lambda row: len(row) > 1, rows) < 0.25:
        return Reading.GRID if column == ALL else None
    if column in (ALL, LINES):
        return Reading.GRID if column == ALL else Reading.PHRASES
    return Reading.DEFINITIONS if column == "1" else Reading.COLUMNS


def _reading_of(rows: list[list[str]], headed: bool, leading: int) -> Reading:
    rows = [row for row in rows if not is_heading(" ".join(row))] or rows
    long = [row for row in rows if len(row) > 1]
    if not long:
        return Reading.PHRASES
    # A grid's last row is short by nature.
    single = share(lambda row: len(row) == 1, rows[:-1] if len(long[0]) > 2 else rows)
    if _has_headwords(rows, long) or (headed and single < 0.5):
        return Reading.DEFINITIONS
    if single >= 0.5:
        # Long rows of words that match the single ones are no phrases.
        wide = single < 0.8 and len(long) > 1 and mean(map(len, long)) > 2.5
        return Reading.GRID if wide and _is_orderly(rows) else Reading.PHRASES
    if share(lambda row: len(row) == 2 and is_tag(row[1]), long) > 0.8:
        return Reading.DEFINITIONS
    if len(rows) == 1 or _is_orderly(rows):
        return Reading.GRID
    if reading := _likeliest(rows, long, single):
        return reading
    raise InputError(
        f"lines such as {quoted(' '.join(long[0]))} have more than one sound reading. Choose: "
        f"--column {leading + 1} takes the first word of each line, --column {ALL} takes every "
        f"word, and --column {LINES} skips such lines as phrases"
    )


def _has_headwords(rows: list[list[str]], long: list[list[str]]) -> bool:
    """Say whether capitals or brackets set each line's first word apart from the rest."""
    if share(lambda row: row[1][0] in "([/{<", long) > 0.5:
        return True
    if len(long) < min(2, len(rows)) or share(lambda row: row[0].isupper(), rows) < 0.8:
        return False
    return share(lambda row: any(map(str.islower, row[1:])), long) >= 0.8


def _is_orderly(rows: list[list[str]]) -> bool:
    """Say whether all the words have one length, or are sorted across or down the page."""
    across = [token for row in rows for token in row if is_word(token)]
    down = [row[i] for i in range(max(map(len, rows))) for row in rows if i < len(row)]
    if len(across) < 0.8 * len(down) or variety(down[len(rows) :]) <= 0.5:
        return False
    return one_length(across) or (len(across) > 5 and (is_sorted(across) or is_sorted(down)))


def _likeliest(rows: list[list[str]], long: list[list[str]], single: float) -> Reading | None:
    """Return the reading of rows in no order, or None if two are sound."""
    width = mean(map(len, long))
    glued = share(lambda row: _GLUE.intersection(map(fold, row[1:])), long)
    prose = _is_prose(long, glued)
    if single >= 0.25:
        if width < 3 or (width < 4 and glued):
            return Reading.PHRASES
        return None if prose or glued >= 0.5 else Reading.GRID
    heads = [row[0] for row in rows]
    tails = [token for row in long for token in row[1:]]
    aligned = are_aligned(heads, tails)
    listed = (len(rows) > 3 and aligned) or (len(rows) > 4 and is_sorted(heads))
    if prose or (aligned and listed and width > 2):
        return Reading.DEFINITIONS if listed or _are_headwords(heads) else None
    even = len({len(row) for row in rows[:-1]}) == 1 and len(rows[-1]) <= len(rows[0])
    # Definitions repeat their small words before long, and a list does not.
    glossy = glued >= 0.3 and not even and len(tails) < 40
    # A gloss often opens "a", "to" or "not", and a ladder maker's headwords have one length.
    opened = share(lambda row: fold(row[1]) in _GLUE and fold(row[0]) not in _GLUE, long) >= 0.3
    headed = len(rows) > 2 and one_length(heads)
    messy = share(is_word, heads + tails) < 0.8
    doubtful = glossy or opened or headed or messy or listed
    return Reading.GRID if width > 2.5 and not doubtful else None


def _is_prose(long: list[list[str]], glued: float) -> bool:
    """Say whether lines go on as sentences do: with punctuation, and with words that recur."""
    tails = [fold(token) for row in long for token in row[1:]]
    glue = [token for token in tails if token in _GLUE]
    punctuated = share(lambda row: any(map(_PUNCTUATION.search, row[1:])), long)
    return punctuated >= 0.5 or variety(tails) <= 0.5 or (glued >= 0.3 and variety(glue) < 0.9)


def _are_headwords(heads: list[str]) -> bool:
    """Say whether these could be a glossary's words, rather than where running text was wrapped."""
    running = share(lambda head: fold(head) in _GLUE or not is_word(head), heads) > 0.2
    mixed = 0.1 < share(str.islower, heads) < 0.9
    return not (running or mixed or variety(heads) < 0.7)


def _is_figure(token: str) -> bool:
    return token.isdecimal() or is_number(token) or is_missing(token)


def _run(tokens: list[str]) -> int:
    """Return how many numbers `tokens` open with."""
    return next((i for i, token in enumerate(tokens) if not is_number(token)), len(tokens))


def _usual_run(runs: list[int]) -> int:
    found = list(filter(None, runs))
    return median_low(found) if len(found) > 0.5 * len(runs) else 0


def _has_spaced_thousands(lines: list[str]) -> bool:
    """Say whether "1 234" is one number: joining such groups leaves one number in every line."""

    def numbers(line: str) -> list[str]:
        return list(filter(is_number, line.split()))

    ragged = len({len(numbers(line)) for line in lines} - {0}) > 1
    padded = any(re.search(r"\d 0\d\d\b", line) for line in lines)
    joined = {len(numbers(_SPACED_THOUSANDS.sub("", line))) for line in lines} - {0}
    return (ragged or padded) and joined == {1}
