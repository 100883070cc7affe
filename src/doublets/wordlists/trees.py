"""JSON, JSON Lines and the literals of source code, as tables under their keys."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.wordlists.arrays import arrays_in
from doublets.wordlists.cells import KEYS, Row, Table, cell_text
from doublets.wordlists.names import OF_WORDS, role_of

MAX_FIELDS = 200

_OPENS_JSON = re.compile(
    r"""\s*+(?:\[\s*+(?:["'[{\]]|[-\d][\d.]*+\s*+,|null|true|//)|\{\s*+["'}/])"""
)
_PREAMBLE = re.compile(r"\A(?:\s*+(?://|#|```).*+)++|```\s*+\Z")


class Broken(str):
    """A line of JSON Lines that is not JSON. It keeps its place among the others."""


def tree_in(text: str) -> Any:
    """Return the value that `text` spells, or None if it is neither JSON nor source code."""
    if "[" not in text and "{" not in text and "(" not in text:
        return None
    text = _PREAMBLE.sub(lambda comments: "\n" * comments[0].count("\n"), text)
    if not _OPENS_JSON.match(text):
        return arrays_in(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=float)
    except json.JSONDecodeError as error:
        failure = InputError("list_bad_json", line=error.lineno, detail=error.msg.lower())
    # A comment or a last comma is no fault in source code.
    if (found := arrays_in(text, whole=True)) is not None:
        return found
    lines = text.split("\n")
    if sum(line[:1] in ("[", "{") for line in lines) > sum(map(bool, lines)) / 2 >= 1:
        return [_json_line(line) if line.strip() else None for line in lines]
    raise failure


def tables_in(value: Any, column: str | None, name: str = "") -> dict[str, Table]:
    """Return the tables that a value may be meant as, each under the key that chooses it."""
    if isinstance(value, list):
        return {name: _array_table(value)}
    parts: dict[str, Any] = {k: v for k, v in value.items() if isinstance(v, list | dict)}
    # An object that is about a list has known keys or mixed values. Otherwise its keys are words.
    are_known = all(map(role_of, value))
    is_about = are_known or len({type(item) for item in value.values() if item is not None}) > 1
    named = [key for key in value if role_of(key) in OF_WORDS] if is_about else []
    if column == KEYS or not parts:
        is_record = column != KEYS and any(is_word(cell_of(value[key])) for key in named)
        return {name: _array_table([value]) if is_record else keyed_table(value.items())}
    if len(parts) == len(value) > 1:
        shapes = {tuple(item) if isinstance(item, dict) else len(item) for item in parts.values()}
        if are_known and len(named) == len(shapes) == 1:  # A table, kept a column at a time.
            columns = (item.values() if isinstance(item, dict) else item for item in parts.values())
            return {name: table_of(map(list, zip(*columns, strict=True)), tuple(value))}
        if _are_records(list(parts.values())):
            key = "id" if "word" in map(role_of, next(iter(parts.values()))) else "word"
            return {name: _array_table([{key: word} | item for word, item in parts.items()])}
        if not column and all(
            isinstance(v, list) and (len(k) == 1 or k.isdecimal()) for k, v in parts.items()
        ):
            return {name: _array_table([entry for item in parts.values() for entry in item])}
    lists = [key for key in parts if role_of(key) in (None, "side", *OF_WORDS)]
    if is_about and not column and len(lists) == 1:
        return tables_in(parts[lists[0]], column, lists[0])
    tables = {} if is_about or len(value) == 1 else {KEYS: keyed_table(value.items())}
    for key, item in parts.items():
        for inner, table in tables_in(item, column, key).items():
            tables[f"{key}.{inner}" if inner in tables or inner == KEYS else inner] = table
    return tables


def table_of(items: Iterable[Any], header: Row | None) -> Table:
    """Return a table with a row for each item, which is an array or a single value."""
    rows = (tuple(map(cell_of, item if isinstance(item, list) else [item])) for item in items)
    kept = {line: row for line, row in enumerate(rows, 1) if any(row)}
    return Table(list(kept.values()), list(kept), header=header)


def keyed_table(pairs: Iterable[tuple[str, Any]]) -> Table:
    table = table_of(([key.partition("\0")[0], item] for key, item in pairs), ())
    table.keyed = any(is_word(row[0]) for row in table.rows)
    return table


def cell_of(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(cell_of, value)))
    return "" if value is None or isinstance(value, bool | dict) else cell_text(value)


def _array_table(items: list[Any]) -> Table:
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        return table_of(items, None if any(isinstance(item, list) for item in items) else ())
    fields = tuple(dict.fromkeys(key for record in records for key in record))
    if len(fields) > 1 and all(len(record) == 1 for record in records):
        return keyed_table(pair for record in records for pair in record.items())
    if len(fields) > MAX_FIELDS:
        raise InputError("list_too_many_fields", limit=MAX_FIELDS)
    # A record may hold an array of words, as in {"week": 3, "words": ["cold", "warm"]}.
    for key in [key for key in fields if role_of(key) == "word"][:1]:
        if all(isinstance(record.get(key), list) for record in records):
            return _array_table([word for record in records for word in record[key]])
    rows = (list(map(item.get, fields)) if isinstance(item, dict) else item for item in items)
    return table_of(rows, fields)


def _are_records(items: list[Any]) -> bool:
    """Say whether items are alike, as in {"cold": {"count": 9}}, and are no lists of their own."""
    if not all(isinstance(item, dict) for item in items):
        return False
    shared = set(items[0]).intersection(*items)
    return any(map(role_of, shared)) or all(len(item) == len(shared) for item in items)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return an object in which a repeated key is kept, with a NUL and a number after it."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        found[f"{key}\0{len(found)}" if key in found else key] = value
    return found


def _json_line(line: str) -> Any:
    with suppress(ValueError):
        return json.loads(line.rstrip(", "), parse_int=float)
    return arrays_in(line.rstrip(", "), whole=True) or Broken(line)
