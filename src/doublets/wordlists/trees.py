"""JSON, JSON Lines and the literals of source code, as tables under their keys."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.wordlists.arrays import arrays_in
from doublets.wordlists.cells import cell_text, quoted
from doublets.wordlists.names import OF_WORDS, places_of, role_of
from doublets.wordlists.tables import KEYS, Row, Table, check_cells, table_of

_OPENS_JSON = re.compile(
    r"""\s*+(?:\[\s*+(?:["'[{\]]|[-\d][\d.]*+\s*+,|null|true|//)|\{\s*+["'}/])"""
)
_PREAMBLE = re.compile(r"\A(?:\s*+(?://|#|```).*+)++|```\s*+\Z")


def tree_in(text: str, strict: bool) -> Any:
    """Return the value that `text` spells, or None if it is neither JSON nor source code.

    Unless `strict`, a line of JSON Lines that is not JSON keeps its place, as a string.
    """
    if not any(mark in text for mark in "[{(="):
        return None
    if not _OPENS_JSON.match(text := _PREAMBLE.sub(lambda m: "\n" * m[0].count("\n"), text)):
        return arrays_in(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=float)
    except json.JSONDecodeError as error:
        failure = InputError("list_bad_json", line=error.lineno, detail=error.msg.lower())
    if (found := arrays_in(text, whole=True)) is not None:  # It has a comment or a last comma.
        return found
    lines = [line.rstrip(", ") for line in text.split("\n")]
    if not sum(line[:1] in ("[", "{") for line in lines) > sum(map(bool, lines)) / 2 >= 1:
        raise failure
    items = list(map(_json_line, lines))
    for number, (line, item) in enumerate(zip(lines, items, strict=True), 1):
        if strict and line and item is line:
            raise InputError("list_bad_json", line=number, detail=quoted(line))
    return items


def tables_in(value: Any, wanted: Sequence[str], name: str = "") -> dict[str, Table]:
    """Return the tables that a value may be meant as, each under the key that chooses it."""
    if isinstance(value, list):
        return {name: _array_table(value, wanted)}
    parts: dict[str, Any] = {k: v for k, v in value.items() if isinstance(v, list | dict)}
    # An object that is about a list has known keys or mixed values. Otherwise its keys are words.
    kinds = {type(item) for item in value.values() if item is not None}
    is_about = all(map(role_of, value)) or len(kinds) > 1
    if table := _whole_table(value, parts, is_about, wanted):
        return {name: table}
    tables = {KEYS: _keyed_table(value.items())}
    tables[KEYS].aside = is_about or len(value) == 1
    for key, item in parts.items():
        is_detail = is_about and role_of(key) not in (None, "side", *OF_WORDS)
        for inner, table in tables_in(item, wanted, key).items():
            table.aside |= is_detail
            tables[f"{key}.{inner}" if inner in tables else inner] = table
    if all(isinstance(v, list) and (len(k) == 1 or k.isdecimal()) for k, v in value.items()):
        for table in tables.values():  # One list, grouped by first letter or by length.
            table.aside = True
        tables[name] = _array_table([entry for item in parts.values() for entry in item], wanted)
    return tables


def _whole_table(
    value: dict[str, Any], parts: dict[str, Any], is_about: bool, wanted: Sequence[str]
) -> Table | None:
    """Return an object that is one table: a record, an array for each column, or a row a key."""
    named = [key for key in value if role_of(key) in OF_WORDS] if is_about else []
    is_header = wanted and all(places_of(column, value) for column in wanted)
    shapes = {tuple(item) if isinstance(item, dict) else len(item) for item in parts.values()}
    if len(parts) == len(value) > 1:
        if is_header or (len(shapes) == len(named) == 1 and all(map(role_of, value))):
            columns = (item.values() if isinstance(item, dict) else item for item in parts.values())
            return _table(map(list, zip_longest(*columns)), tuple(value))
        if all(isinstance(item, dict) for item in parts.values()):
            shared = set.intersection(*map(set, parts.values()))
            if any(map(role_of, shared)) or shared == set().union(*parts.values()):
                key = "id" if "word" in map(role_of, shared) else "word"
                return _array_table([{key: word} | item for word, item in parts.items()], wanted)
    elif is_header or (not parts and any(is_word(_cell(value[key])) for key in named)):
        return _array_table([value], wanted)
    return None if parts else _keyed_table(value.items())


def _array_table(items: list[Any], wanted: Sequence[str]) -> Table:
    records = [item for item in items if isinstance(item, dict)]
    if wanted and len(items) == 2 and all(isinstance(v, str) and is_word(v) for v in items):
        return _table([items], ())
    if not records:
        return _table(items, None if any(isinstance(item, list) for item in items) else ())
    # What is wanted comes first, so that it heads any arrays among the records.
    fields = tuple(dict.fromkeys([*wanted, *(key for record in records for key in record)]))
    if len(fields) > 1 and not wanted and all(len(record) == 1 for record in records):
        return _keyed_table(pair for record in records for pair in record.items())
    # A record may hold an array of words, as in {"week": 3, "words": ["cold", "warm"]}.
    for key in [key for key in fields if role_of(key) == "word"][:1]:
        if all(isinstance(record.get(key), list) for record in records):
            return _array_table([word for record in records for word in record[key]], wanted)
    check_cells(len(fields) * len(items))
    return _table((list(map(v.get, fields)) if isinstance(v, dict) else v for v in items), fields)


def _keyed_table(pairs: Iterable[tuple[str, Any]]) -> Table:
    table = _table(([key.partition("\0")[0], item] for key, item in pairs), ())
    table.keyed = any(map(is_word, table.columns[0]))
    return table


def _table(items: Iterable[Any], header: Row | None) -> Table:
    """Return a table with a row for each item, which is an array or a single value."""
    rows = [tuple(map(_cell, item if isinstance(item, list) else [item])) for item in items]
    return table_of(rows, header=header)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    return "" if value is None or isinstance(value, bool | dict) else cell_text(value)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return an object in which a repeated key is kept, with a NUL and a number after it."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        found[f"{key}\0{len(found)}" if key in found else key] = value
    return found


def _json_line(line: str) -> Any:
    with suppress(ValueError):
        return json.loads(line, parse_int=float)
    return arrays_in(line, whole=True) or line
