"""JSON, JSON Lines and the literals of source code, as tables under their keys."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from doublets.errors import InputError
from doublets.letters import is_word
from doublets.wordlists.arrays import arrays_in, lone_literal
from doublets.wordlists.cells import cell_text, quoted
from doublets.wordlists.names import OF_WORDS, places_of, role_of
from doublets.wordlists.tables import KEYS, Row, Table, check_cells, table_of

Object = dict[str, Any]

_OPENS_ARRAY = r"""\[\s*+(?:["'[{\]]|[-\d][\d.]*+\s*+,|null|true|//)"""
_OPENS_OBJECT = r"""\{\s*+["'}/]"""
_OPENS_JSON = re.compile(rf"\s*+(?:{_OPENS_ARRAY}|{_OPENS_OBJECT})")
# Comments at the top, and the fences of a Markdown code block.
_WRAPPING = re.compile(r"\A(?:\s*+(?://|#|```).*+)++|```\s*+\Z")
_REPEAT_MARK = "\0"  # A key that is repeated gets this and a number after it, so that it is kept.


# From text to a value


def opens_json(text: str) -> bool:
    return _OPENS_JSON.match(text) is not None


def tree_in(text: str, *, keep_bad_lines: bool) -> Any:
    """Return the value that `text` spells, or None if it is neither JSON nor source code.

    With `keep_bad_lines`, a line of JSON Lines that is not JSON keeps its place, as a string.
    """
    if not any(mark in text for mark in "[{(="):
        return None
    text = _WRAPPING.sub(lambda wrapping: "\n" * wrapping[0].count("\n"), text)
    if not opens_json(text):
        return arrays_in(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=float)
    except json.JSONDecodeError as error:
        failure = InputError("list_bad_json", line=error.lineno, detail=error.msg.lower())
    literal = lone_literal(text)  # This allows comments, single quotes and a last comma.
    if literal is not None:
        return literal
    lines = [line.rstrip(", ") for line in text.split("\n")]
    if not _are_json_lines(lines):
        raise failure
    return [_json_line(line, number, keep_bad_lines) for number, line in enumerate(lines, 1)]


def _object(pairs: list[tuple[str, Any]]) -> Object:
    found: Object = {}
    for key, value in pairs:
        unique_key = f"{key}{_REPEAT_MARK}{len(found)}" if key in found else key
        found[unique_key] = value
    return found


def _are_json_lines(lines: list[str]) -> bool:
    """Say whether there are several lines, most of which open an array or an object."""
    filled = list(filter(None, lines))
    opening = [line for line in filled if line.startswith(("[", "{"))]
    return len(filled) > 1 and len(opening) > len(filled) / 2


def _json_line(line: str, number: int, keep_if_bad: bool) -> Any:
    try:
        return json.loads(line, parse_int=float)
    except ValueError:
        literal = lone_literal(line)
    if literal:
        return literal
    if line and not keep_if_bad:
        raise InputError("list_bad_json", line=number, detail=quoted(line))
    return line


# From a value to tables


def tables_in(value: Any, wanted: Sequence[str], name: str = "") -> dict[str, Table]:
    """Return the tables that a value may be meant as, each under the key that chooses it.

    `wanted` are the columns that the caller asks for, if it is not reading a word list.
    """
    if isinstance(value, list):
        return {name: _array_table(value, wanted)}
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    whole = _whole_table(value, nested, wanted)
    if whole:
        return {name: whole}

    has_fields = _has_fields(value)
    # A key such as "week1" is no word, so its array is read only as a part of its own.
    keyed = [(key, item) for key, item in value.items() if is_word(key) or key not in nested]
    tables = {KEYS: _keyed_table(keyed)}
    tables[KEYS].aside = has_fields or len(value) == 1
    for key, item in nested.items():
        is_detail = has_fields and role_of(key) not in (None, "side", *OF_WORDS)  # such as "tags"
        for inner_name, table in tables_in(item, wanted, key).items():
            if is_detail:
                table.aside = True
            unique_name = f"{key}.{inner_name}" if inner_name in tables else inner_name
            tables[unique_name] = table
    if _is_grouped_list(value):
        for table in tables.values():
            table.aside = True
        tables[name] = _array_table([entry for item in nested.values() for entry in item], wanted)
    return tables


def _has_fields(value: Object) -> bool:
    """Say whether an object's keys are names of fields, such as "title", and not a list's words.

    They are if they are all known names, or if their values are of different types.
    """
    types = {type(item) for item in value.values() if item is not None}
    return all(map(role_of, value)) or len(types) > 1


def _is_grouped_list(value: Object) -> bool:
    """Say whether an object is one list, grouped by first letter or by length."""
    are_groups = all(len(key) == 1 or key.isdecimal() for key in value)
    return are_groups and all(isinstance(item, list) for item in value.values())


def _whole_table(value: Object, nested: Object, wanted: Sequence[str]) -> Table | None:
    """Return an object as one table, if it is one. `nested` are its arrays and objects."""
    has_wanted_keys = bool(wanted) and all(places_of(column, value) for column in wanted)
    is_all_nested = len(value) > 1 and len(nested) == len(value)
    if is_all_nested:
        if has_wanted_keys or _is_by_column(value):
            columns = [item.values() if isinstance(item, dict) else item for item in value.values()]
            return _table(map(list, zip_longest(*columns)), header=tuple(value))
        return _table_by_key(value, wanted)
    if has_wanted_keys or (not nested and _is_one_record(value)):
        return _array_table([value], wanted)
    return None if nested else _keyed_table(value.items())


def _is_by_column(value: Object) -> bool:
    """Say whether an object is like {"word": ["cold", "warm"], "count": [9, 7]}."""
    roles = [role_of(key) for key in value]
    if not all(roles) or sum(role in OF_WORDS for role in roles) != 1:
        return False
    shapes = {tuple(item) if isinstance(item, dict) else len(item) for item in value.values()}
    return len(shapes) == 1


def _table_by_key(value: Object, wanted: Sequence[str]) -> Table | None:
    """Return the table of an object like {"cold": {"count": 9}, "warm": {"count": 7}}."""
    records = value.values()
    if not all(isinstance(record, dict) for record in records):
        return None
    shared = set.intersection(*map(set, records))
    have_same_fields = all(len(record) == len(shared) for record in records)
    if not have_same_fields and not any(map(role_of, shared)):
        return None
    key_field = "id" if "word" in map(role_of, shared) else "word"
    return _array_table([{key_field: key} | record for key, record in value.items()], wanted)


def _is_one_record(value: Object) -> bool:
    """Say whether an object is like {"word": "cold", "count": 9}."""
    words = (item for key, item in value.items() if role_of(key) in OF_WORDS)
    return _has_fields(value) and any(is_word(_cell(word)) for word in words)


def _array_table(items: list[Any], wanted: Sequence[str]) -> Table:
    is_one_pair = len(items) == 2 and all(isinstance(item, str) and is_word(item) for item in items)
    if wanted and is_one_pair:
        return _table([items], header=())
    records = [item for item in items if isinstance(item, dict)]
    if not records:
        may_have_header = any(isinstance(item, list) for item in items)
        return _table(items, header=None if may_have_header else ())
    keys = (key for record in records for key in record)
    # The wanted columns come first, so that they head any arrays among the records.
    fields = tuple(dict.fromkeys([*wanted, *keys]))
    if not wanted and len(fields) > 1 and all(len(record) == 1 for record in records):
        return _keyed_table(pair for record in records for pair in record.items())
    # A record may hold an array of words, as in {"week": 3, "words": ["cold", "warm"]}.
    words_key = next((key for key in fields if role_of(key) == "word"), None)
    if words_key and all(isinstance(record.get(words_key), list) for record in records):
        return _array_table([word for record in records for word in record[words_key]], wanted)
    check_cells(len(fields) * len(items))
    rows = (list(map(item.get, fields)) if isinstance(item, dict) else item for item in items)
    return _table(rows, header=fields)


def _keyed_table(pairs: Iterable[tuple[str, Any]]) -> Table:
    """Return a table with a row for each key and its value."""
    table = _table(([key.partition(_REPEAT_MARK)[0], item] for key, item in pairs), header=())
    table.keyed = any(map(is_word, table.columns[0]))
    return table


def _table(items: Iterable[Any], header: Row | None) -> Table:
    """Return a table with a row for each item, which is an array or a single value."""
    rows = [tuple(map(_cell, item)) if isinstance(item, list) else (_cell(item),) for item in items]
    return table_of(rows, header=header)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    if value is None or isinstance(value, bool | dict):
        return ""
    return cell_text(value)
