"""Find what parts the cells of a line, and part them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.wordlists import limits
from doublets.wordlists.rows.titles import is_header_line
from doublets.wordlists.signs.clues import share
from doublets.wordlists.signs.numbers import is_number
from doublets.wordlists.table import Row

DELIMITERS = ("\t", ";", "|", ",")
SPACE = " "
DASH = "-"  # Or a colon or an equals sign: whatever leads from a word to its definition.

_DASH = r":(?!\d\d:)|=|[–—]|(?<= )--?(?= )"
_DASHES = re.compile(_DASH)
_FIRST_MARK = re.compile(
    r"""(?:"(?:[^"]|"")*+"|[-+]?\d(?:[.,]?\d)*+(?![^\s,;|])|[^\s,;|:=–—]*+)"""
    rf" *+(?:([\t;|,])|({_DASH})|(?<= )(?=.))"
)
_LABELLED = re.compile(r"[^:,;]{1,30}: [^\s,]+,")
_UNQUOTED_THOUSANDS = re.compile(r"[^,\d]+,\d{1,3}(?:,\d{3})*")


def separator_of(lines: Sequence[str], spreadsheet: bool = False) -> str | None:
    r"""Return the separator of a sample of lines, or None if each line is one entry.

    It is the one that usually follows the first word, since later ones may be in a definition.

    >>> separator_of(["cold;0,5", "warm;1,5"]), separator_of(["COLD chilly, icy"])
    (';', ' ')
    """
    lines = [line[:1000] for line in lines]
    if lines and is_header_line(lines[0]) and (marks := [d for d in DELIMITERS if d in lines[0]]):
        return marks[0]
    votes = Counter(filter(None, map(_first_mark, lines)))
    if not votes:
        return None
    winner = max((*DELIMITERS, DASH, SPACE), key=votes.__getitem__)
    if winner in (SPACE, DASH):
        for delimiter in DELIMITERS:
            if _parts_most(lines, delimiter, loosely=spreadsheet and winner == SPACE):
                return delimiter
    # A stray "hello, world" does not make a table of a list, but a stray score or gloss does.
    if winner in (",", ";", "|") and votes[winner] < 0.2 * len(lines):
        seconds = [line.split(winner)[1].strip() for line in lines if winner in line]
        return winner if share(lambda text: not text or is_number(text), seconds) > 0.5 else None
    if winner == DASH and votes[DASH] < 0.2 * len(lines):
        return DASH if share(lambda line: " - " in line, lines) * len(lines) > 1 else None
    return winner


def delimited(lines: Iterable[str], delimiter: str, sample: Sequence[str]) -> Iterator[Row]:
    """Yield the cells of each line."""
    if delimiter == DASH:
        return map(_word_and_rest, lines)
    if delimiter == "," and _has_unquoted_thousands(sample):
        return (tuple(map(str.strip, line.split(",", 1))) for line in lines)
    return (cells_of(line, delimiter) for line in lines)


def cells_of(line: str, delimiter: str) -> Row:
    """Return the cells of one line, so that a stray quote cannot swallow the next."""
    if len(line) > limits.MAX_WORDS:
        limits.check_words(line.count(delimiter) + 1)
    if '"' not in line:
        return tuple(map(str.strip, line.split(delimiter)))
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"a quoted cell cannot be read ({error})") from None
    return tuple(map(str.strip, cells))


def _first_mark(line: str) -> str | None:
    if _LABELLED.match(line):
        return DASH
    mark = _FIRST_MARK.match(line.lstrip("\t"))
    if mark is None or (mark[2] == ":" and mark.end() == len(line)):  # "Colours:" is a heading.
        return None
    return mark[1] or (DASH if mark[2] else SPACE)


def _parts_most(lines: Sequence[str], delimiter: str, *, loosely: bool) -> bool:
    """Say whether `delimiter` sets a word apart in most lines, whatever comes before it."""

    def parts(line: str) -> bool:
        tight = delimiter in "\t|" or delimiter + " " not in line or '"' in line
        if delimiter not in line.strip() or not (tight or loosely):
            return False
        return any(is_word(text) for text in cells_of(line, delimiter))

    return share(parts, lines) > (0.5 if loosely else 0.7)


def _word_and_rest(line: str) -> Row:
    pieces = tuple(map(str.strip, _DASHES.split(line, 1000)))
    if len(pieces) > 3 and all(map(is_word, pieces)):
        return tuple(map(str.strip, _DASHES.split(line)))
    word, *rest = map(str.strip, _DASHES.split(line, 1))
    # A part of speech may come between: "cold (adj.) - chilly".
    word, bracket, aside = word.partition(" (")
    return (word, f"({aside} {''.join(rest)}".strip()) if bracket else (word, *rest)


def _has_unquoted_thousands(sample: Sequence[str]) -> bool:
    lines = [line for line in sample if line[-1].isdigit()]
    ragged = len({line.count(",") for line in lines}) > 1
    return ragged and all(map(_UNQUOTED_THOUSANDS.fullmatch, lines))
