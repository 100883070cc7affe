"""Read a file of start and end words. A bad row is reported in its place, and the rest go on."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile, pairwise, zip_longest
from typing import Any, NamedTuple

from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH, fold, is_word
from doublets.text import counted
from doublets.wordlists import limits
from doublets.wordlists.decoding import decoded, plain
from doublets.wordlists.rows.json_tables import check_json, is_json_lines, json_in, parsed
from doublets.wordlists.rows.separators import DELIMITERS, cells_of
from doublets.wordlists.rows.sheets import is_workbook, sheets_in
from doublets.wordlists.rows.tidying import on_one_line, without_marker
from doublets.wordlists.rows.titles import MAX_TITLE_LINES, is_heading, is_rule
from doublets.wordlists.signs.clues import bare, quoted
from doublets.wordlists.source import Source, bytes_of, errors_naming
from doublets.wordlists.table import Row, cell, cell_text

_HEADERS = (
    "start,end from,to source,target start,target start,finish start,goal begin,end first,second "
    "first,last src,dst origin,destination début,fin start,ziel 1,2 a,b w1,w2 v1,v2"
)
_NAMES = [names.split(",") for names in _HEADERS.split()]
_TITLE = re.compile(r"\b(?:puzzles|ladders|pairs|doublets)\b")
_PHRASE = re.compile(r"(?:(?:from|change|turn) )?(\w++) (?:in)?to (\w++)(?: in \d.*|\.)?")
_JOINED = re.compile(r"(\w++) ?(?:[-/=]|\.\.\.|…) ?(\w++)")
_BRACKETED = re.compile(r"\(([^()]*+)\),?")
_USUAL = re.compile(r"(\w++)(?:([,;\t]) ?| -> | )(\w++)")
_ARROW = re.compile(r"<?[-=–—]{0,3}>|[→⇒⟶➔➜➡↔]\ufe0f?|[–—]| --? |:")
_COMMENT = re.compile(r"(?:^|\s)(?:#(?![,;\t])|//).*")


class PairRow(NamedTuple):
    """One pair, folded. If `error` says what is wrong with it, either word may be empty.

    `line` counts from 1: a text's lines, a sheet's rows, or the items of a JSON array.
    """

    line: int
    start: str
    end: str
    error: str | None = None


class _Line(NamedTuple):
    number: int
    cells: Row
    columns: bool  # Its cells are a table's, so it may be a header and may have more than two.


def read_pairs(source: Source, *, encoding: str | None = None) -> Iterator[PairRow]:
    """Return the pairs of a file, or of standard input if `source` is "-".

    A file that cannot be read at all, or that has no rows, raises `InputError` at once.
    """
    with errors_naming(source):
        data = bytes_of(source)
        if is_workbook(data):
            pairs = _sheet_pairs(sheets_in(data))
        else:
            text = decoded(data, encoding).text
            limits.check_lines(text)
            pairs = _json_pairs(json) if (json := json_in(text)) else _pairs(_lines(text))
        if not pairs:
            raise InputError("it holds no pairs; put a start word and an end word on each line")
    return iter(pairs)


def _lines(text: str) -> list[_Line]:
    lines, number = [], 1
    for line in fold(on_one_line(text, "\v")).split("\n"):
        cells, columns = _cells(line)
        if any(cells):
            lines.append(_Line(number, cells, columns))
        number += 1 + line.count("\v")
    return lines


def _cells(line: str) -> tuple[Row, bool]:
    if usual := _USUAL.fullmatch(line):
        return usual.group(1, 3), bool(usual[2])
    line = without_marker(line.strip(" ") if '"' in line else _COMMENT.sub("", line).strip(" "))
    if line.startswith(("sep=", "# ", "```")) or is_rule(line):
        return (), False
    if written := _PHRASE.fullmatch(line) or _JOINED.fullmatch(line):
        return written.group(1, 2), False
    if bracketed := _BRACKETED.fullmatch(line):
        line = bracketed[1]
    marks = [mark for mark in DELIMITERS if mark in line.strip()]
    if marks:
        cells = cells_of(line, min(marks, key=line.find))
        if not _ARROW.search(cells[0]) or cells[0].endswith(":"):
            return cells, True
        line = cells[0]
    words = _ARROW.sub(" ", line).split()
    return tuple(words[::2] if len(words) == 3 and words[1] == "to" else words), False


def _sheet_pairs(sheets: dict[str, list[Row]]) -> list[PairRow]:
    found = {}
    for name, rows in sheets.items():
        lines = [_Line(n, tuple(map(fold, row)), True) for n, row in enumerate(rows, 1) if any(row)]
        pasted = all(len(line.cells) == 1 for line in lines)
        found[name] = _pairs(_lines("\n".join(map("".join, rows))) if pasted else lines)
    sound = [name for name, pairs in found.items() if _is_mostly_sound(pairs)]
    if len(sound) > 1:
        raise InputError(
            f"sheets {quoted(sound[0])} and {quoted(sound[1])} both hold pairs; "
            "save the one you want as a file of its own"
        )
    return found[sound[0]] if sound else max(found.values(), key=len, default=[])


def _is_mostly_sound(pairs: list[PairRow]) -> bool:
    return 2 * sum(not p.error and len(p.start) == len(p.end) for p in pairs) > len(pairs)


def _pairs(lines: list[_Line]) -> list[PairRow]:
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        places = _header_places(line.cells)
        if places and (line.columns or _cannot_be_a_pair(line, lines[index + 1 :])):
            return [_pair_under(places, row) for row in lines[index + 1 :]]
        pair = _pair_in(line)
        if not (pair.error or _is_title(line)) and (
            line.columns == lines[-1].columns or _is_mostly_sound([pair])
        ):
            break
    return list(map(_pair_in, dropwhile(_is_title, lines)))


def _is_title(line: _Line) -> bool:
    pair, text = _pair_in(line), " ".join(line.cells).strip()
    if pair.error:
        return is_heading(text) or (not line.columns and bool(_TITLE.search(text)))
    return not line.columns and len(pair.start) < len(pair.end) - 1 and bool(_TITLE.match(pair.end))


def _header_places(cells: Iterable[str]) -> tuple[int, int] | None:
    """Return the columns that a header such as "id,start word,end word" gives to the pair."""
    names = [re.sub(r"word|[\W_]", "", fold(text)) for text in cells]
    for start, end in _NAMES:
        if start in names and end in names:
            return names.index(start), names.index(end)
    return None


def _cannot_be_a_pair(line: _Line, rest: list[_Line]) -> bool:
    """Say whether START END is a header: it is not, where other pairs differ in length too."""
    pair, others = _pair_in(line), [p for p in map(_pair_in, rest[:1000]) if not p.error]
    if pair.error:
        return True
    even = bool(others) and all(len(other.start) == len(other.end) for other in others)
    return even and len(pair.start) != len(pair.end)


def _pair_under(places: tuple[int, int], line: _Line) -> PairRow:
    if not line.columns and places == (0, 1):
        return _pair_in(line)
    return _pair(line.number, cell(line.cells, places[0]), cell(line.cells, places[1]))


def _pair_in(line: _Line) -> PairRow:
    number, cells, columns = line
    if len(cells) != 2:
        # A number or a date may come first.
        first = next((i for i, text in enumerate(cells) if any(map(str.isalpha, text))), 0)
        cells = cells[first:]
    pair = _pair(number, cell(cells, 0), cell(cells, 1))
    if len(cells) > 2 and is_word(cells[2]) and (not columns or _is_ladder(cells[:3])):
        found = counted(len(cells), "word")
        return pair._replace(error=f"expected a start word and an end word, but found {found}")
    return pair


def _is_ladder(words: Row) -> bool:
    """Say whether a row goes on a letter at a time, so that its second word is not its end."""
    return all(len(a) == len(b) and sum(map(str.__ne__, a, b)) == 1 for a, b in pairwise(words))


def _pair(line: int, start: str, end: str) -> PairRow:
    if (start + end).isalpha() and start and end and len(start + end) <= MAX_WORD_LENGTH:
        return PairRow(line, start, end)
    start, end = bare(start), bare(end)
    return PairRow(line, start, end, _fault(start, "start") or _fault(end, "end"))


def _fault(word: str, role: str) -> str | None:
    if not word:
        return f"the {role} word is missing"
    if len(word) > MAX_WORD_LENGTH:
        return f"the {role} word is too long: the limit is {MAX_WORD_LENGTH} letters"
    return None if is_word(word) else f"{quoted(word)} is not a plain word"


def _json_pairs(text: str) -> list[PairRow]:
    check_json(text)
    if is_json_lines(text):
        lines = enumerate(text.split("\n"), 1)
        return [_json_line(number, line) for number, line in lines if line.strip()]
    items = _json_items(parsed(text))
    if items and isinstance(items[0], list):
        places = _header_places(map(_json_word, items[0]))
        if places and len(items) > 1:
            rows = [_Line(n, _json_cells(item), True) for n, item in enumerate(items, 1)]
            if _cannot_be_a_pair(rows[0], rows[1:]):
                return [_pair_under(places, row) for row in rows[1:]]
    return [_json_pair(number, item) for number, item in enumerate(items, 1)]


def _json_items(value: Any) -> list[Any]:
    if isinstance(value, list):
        lone = len(value) == 2 and all(isinstance(item, str) and is_word(item) for item in value)
        return [value] if lone else value
    arrays = [part for part in value.values() if isinstance(part, list)]
    if isinstance(value.get("pairs"), list):
        return list(value["pairs"])
    if _header_places(value):
        limits.check_cells(len(arrays) * max(map(len, arrays), default=0))
        # A table may be kept a column at a time.
        rows = zip_longest(*arrays) if len(arrays) == len(value) else [value.values()]
        return [dict(zip(value, row, strict=True)) for row in rows]
    if len(arrays) > 1:
        raise InputError('it holds several arrays; keep the pairs under the key "pairs"')
    return arrays[0] if arrays else [list(pair) for pair in value.items()]


def _json_line(number: int, line: str) -> PairRow:
    try:
        return _json_pair(number, parsed(line, number))
    except InputError as error:
        return PairRow(number, "", "", str(error))


def _json_pair(number: int, item: Any) -> PairRow:
    if isinstance(item, dict):
        if isinstance(item.get("start"), str) and isinstance(item.get("end"), str):
            return _pair(number, _json_word(item["start"]), _json_word(item["end"]))
        if places := _header_places(item):
            return _pair_under(places, _Line(number, _json_cells(list(item.values())), True))
        return PairRow(number, "", "", 'expected the keys "start" and "end"')
    if isinstance(item, str):
        return _pair_in(_Line(number, *_cells(_json_word(item))))
    return _pair_in(_Line(number, _json_cells(item), True))


def _json_cells(item: Any) -> Row:
    return tuple(map(_json_word, item)) if isinstance(item, list) else ()


def _json_word(value: Any) -> str:
    if isinstance(value, str) and value.isalpha():
        return fold(value)
    return "" if isinstance(value, bool | list | dict) else fold(plain(cell_text(value)).strip())
