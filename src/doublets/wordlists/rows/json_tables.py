"""JSON and JSON Lines to rows: an array, records, keys, or any of these under a key."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, chain, islice, zip_longest
from typing import Any

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.wordlists import limits
from doublets.wordlists.decoding import plain
from doublets.wordlists.signs.clues import share, variety
from doublets.wordlists.signs.labels import OF_WORDS, is_label, label_of
from doublets.wordlists.table import Table, bounded, cell_text, sample_of

KEYS = "keys"

_ABOVE = re.compile(r"(?:\s*+(?:#|//|```|/\*).*+\n)++")
_OPENING = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+(?:["\[\]{]|(?:[-\d.]++|null|true|false)\s*+,))')
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_NOT_MARKS = re.compile(rf'{_STRING}|[^\[\]{{}},"]++')
_STRETCH = re.compile(rf'(?:{_STRING}|[^"]{{1,100}}+){{1,10000}}+')
_LINE = re.compile(r"(\S.*)")
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_FEW_KEYS = 50


def json_in(text: str) -> str | None:
    """Return the JSON in `text`, if it opens as JSON does. A title such as "[Week 3]" does not.

    Comments above it and a Markdown fence around it become blank lines.
    """
    above = _ABOVE.match(text)
    start = above.end() if above else 0
    if not _OPENING.match(text, start):
        return None
    return "\n" * text.count("\n", 0, start) + text[start:].rstrip().removesuffix("```")


def check_json(text: str) -> None:
    """Refuse JSON that is past a limit, before any of it is built."""
    if _containers(text) <= limits.MAX_JSON_DEPTH and text.count(",") < limits.MAX_WORDS:
        return
    marks = "".join(_NOT_MARKS.sub("", stretch[0]) for stretch in _STRETCH.finditer(text))
    commas, containers = marks.count(","), _containers(marks)
    limits.check_cells(commas + containers)
    # Some array or object has at least an even share of the commas, and each record is a row.
    limits.check_words(max(commas // max(containers, 1), marks.count("},") + marks.count("],")) + 1)
    depths = accumulate(map(_STEP.__getitem__, marks.replace(",", "")))
    limits.check_depth(next(filter(limits.MAX_JSON_DEPTH.__lt__, depths), 0))


def _containers(text: str) -> int:
    return text.count("[") + text.count("{")


def parsed(text: str, line: int = 1) -> Any:
    """Return the JSON value in a checked `text`, which begins on `line` of its file."""
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"it is not valid JSON at {place} ({error.msg})") from None
    except (ValueError, RecursionError):
        raise InputError("it holds a JSON value that is too large to read") from None


def is_json_lines(text: str) -> bool:
    """Say whether each line is a value of its own. The first may be a damaged one."""
    first, *rest = (line[1] for line in islice(_LINE.finditer(text), 3))
    if not rest or first.rstrip()[-1] in "[{":
        return False
    return _is_value(first) or (len(rest) == 2 and all(map(_is_value, rest)))


def _is_value(line: str) -> bool:
    try:
        return isinstance(parsed(line), list | dict)
    except InputError:
        return False


def json_tables(text: str) -> list[Table]:
    """Return each part of the JSON in `text` that might be the list."""
    check_json(text)
    if is_json_lines(text):
        lines = enumerate(text.split("\n"), 1)
        return list(_tables([parsed(line, n) for n, line in lines if line.strip()], ""))
    return list(_tables(parsed(text), ""))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        # The greatest value of a repeated key wins, wherever it stands.
        found.update(sorted(pairs, key=lambda pair: _order(pair[1])))
    return found


def _order(value: Any) -> tuple[bool, Any]:
    return (True, value) if isinstance(value, int | float) else (False, str(value))


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def _tables(value: Any, name: str) -> Iterator[Table]:
    if isinstance(value, list):
        limits.check_words(len(value))
        yield _array_table(value, name)
    elif isinstance(value, dict):
        limits.check_words(len(value))
        yield from _object_tables(value, name)


def _array_table(items: list[Any], name: str) -> Table:
    if share(lambda item: isinstance(item, dict), sample_of(items)) >= 0.5:
        records = [item for item in items if isinstance(item, dict)]
        keys = [key for record in sample_of(records) for key in record]
        if len(records) > 1 and variety(keys) > 0.8 and not all(map(is_label, keys)):
            return _keys_table([pair for record in records for pair in record.items()], name)
        return _records_table(items, name)
    rows = [tuple(map(_text, item)) if isinstance(item, list) else _entry(item) for item in items]
    nested = any(isinstance(item, list) for item in items)
    return Table(bounded(filter(any, rows)), name, header=None if nested else ())


def _records_table(items: list[Any], name: str) -> Table:
    fields = [item for item in items if isinstance(item, dict)]
    keys = list(dict.fromkeys(chain.from_iterable(fields)))
    limits.check_cells(len(keys) * len(items))
    # A bare string among records is a word with nothing else known of it.
    word = next((key for key in keys if label_of(key) in OF_WORDS), keys[0] if keys else "")
    records = (item if isinstance(item, dict) else {word: item} for item in items)
    rows = [tuple(_text(record.get(key)) for key in keys) for record in records]
    return Table(list(filter(any, rows)), name, header=tuple(keys))


def _keys_table(pairs: list[tuple[str, Any]], name: str) -> Table:
    if all(isinstance(value, dict) for _, value in pairs):
        records = [{"key": key, **value} for key, value in pairs]
        table = _records_table(records, name)
        return Table(table.rows, name, table.header, keyed=True)
    rows = [(_text(key), _text(value, "; ")) for key, value in pairs]
    return Table(list(filter(any, rows)), name, header=(), keyed=True)


def _object_tables(value: dict[str, Any], name: str) -> Iterator[Table]:
    parts = {key: part for key, part in value.items() if isinstance(part, list | dict)}
    labelled = all(map(is_label, value)) and any(label_of(key) in OF_WORDS for key in value)
    if labelled and not parts and any(_is_named_word(*pair) for pair in value.items()):
        yield _records_table([value], name)
    elif labelled and (columns := _columns(value)):
        rows = bounded(tuple(map(_text, row)) for row in zip_longest(*columns))
        yield Table(rows, name, header=tuple(value))
    elif not parts or _is_keyed_by_word(value, parts):
        yield _keys_table(list(value.items()), name)
    else:
        if len(parts) == len(value) > 1 and all(len(key) > 1 for key in value):
            yield _keys_table([(key, None) for key in value], KEYS)
        for key, part in parts.items():
            yield from _tables(part, f"{name}.{key}" if name else key)


def _is_named_word(key: str, value: Any) -> bool:
    return label_of(key) in OF_WORDS and isinstance(value, str) and not is_label(value)


def _columns(value: dict[str, Any]) -> list[list[Any]]:
    """Return the columns of a table that is kept a column at a time, as pandas writes one."""
    columns = [
        list(part.values()) if isinstance(part, dict) and all(map(str.isdecimal, part)) else part
        for part in value.values()
    ]
    if not all(isinstance(part, list) and len(part) == len(columns[0]) for part in columns):
        return []
    nested = any(isinstance(item, list | dict) for part in columns for item in part[:1])
    return [] if nested or sum(label_of(key) in OF_WORDS for key in value) > 1 else columns


def _is_keyed_by_word(value: dict[str, Any], parts: dict[str, Any]) -> bool:
    if len(value) > _FEW_KEYS:
        return share(lambda key: len(key) > 1 and is_word(key), value) > 0.5
    records = [part for part in parts.values() if isinstance(part, dict)]
    if len(records) < max(2, len(value)):
        return False
    return all(part.keys() == records[0].keys() or all(map(is_label, part)) for part in records)


def _entry(item: Any) -> tuple[str]:
    # Unlike a spreadsheet, JSON does not turn the word TRUE into a boolean.
    return (f"<{cell_text(item)}>" if isinstance(item, bool) else _text(item),)


def _text(value: Any, between: str = ", ") -> str:
    if isinstance(value, str):
        return value if value.isalpha() else plain(cell_text(value)).strip()
    if isinstance(value, list):
        return between.join(_text(item, between) for item in value)
    return "" if isinstance(value, dict) else cell_text(value)
