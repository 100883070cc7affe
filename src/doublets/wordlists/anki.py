"""An Anki export: a table whose first lines, such as `#separator:tab`, say how to read it."""

import html
import re

from doublets.errors import InputError
from doublets.wordlists.cells import CELL_BREAK, cell_lines, quoted
from doublets.wordlists.forms import split_row
from doublets.wordlists.lines import rows_of
from doublets.wordlists.names import places_of
from doublets.wordlists.tables import Table, table_of

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_DETAILS = ("guid column", "notetype column", "deck column", "tags column")

_TOP_COMMENTS = re.compile(r"(?:#.*+\n?)*+")
_SETTING = re.compile(r"(?m)^#([\w ]++):(.*)")
_SOUND = re.compile(r"\[sound:[^][]*+\]")
_CLOZE = re.compile(r"\{\{c\d++::([^{}:]*+)[^{}]*+\}\}")  # {{c1::cold}}, perhaps with a hint
_UNSHOWN = re.compile(r"(?i)<(?:style|script|rt)\b[^<>]*+>[^<]*+")  # <rt> is a reading aid
_BLOCK_TAG = re.compile(r"(?i)</?(?:br|div|hr|li|p|td)\b[^<>]*+>")
_TAG = re.compile(r"<[^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,32};")


def is_anki(text: str) -> bool:
    settings = _settings(text)
    return "separator" in settings or settings.get("html", "").strip() in ("true", "false")


def anki_table(text: str) -> Table:
    """Return the cards, with each field as it looks on the screen. Anki's own columns are blank."""
    settings = _settings(text)
    separator = _separator(settings.get("separator", "tab"))
    is_html = settings.get("html", "").strip().lower().startswith("true")
    rows = [() if row.startswith("#") else split_row(row, separator) for row in rows_of(text)]
    table = table_of(rows, separator="\t", keyed=True)
    names = list(split_row(settings["columns"], separator)) if "columns" in settings else []
    details = {settings.get(key, "").strip(" \t,;") for key in _DETAILS}
    for place, column in enumerate(table.columns):
        if str(place + 1) in details:
            table.columns[place] = [""] * len(column)
        else:
            table.columns[place] = [_as_shown(field, is_html=is_html) for field in column]
    if names:
        named = zip(names, table.columns, strict=False)
        table.header = tuple(name.strip() if any(column) else "" for name, column in named)
    elif not any(places_of("word", [field]) for field in table.first_row()):
        table.header = ()  # Anki writes none. Only a file made by hand has one, such as Front,Back.
    return table


def _settings(text: str) -> dict[str, str]:
    top = _TOP_COMMENTS.match(text)
    return {key.lower(): value for key, value in _SETTING.findall(top[0] if top else "")}


def _separator(value: str) -> str:
    """Return the separator that is named, as in `#separator:Comma`, or given, as in `...:,`."""
    name = value.strip(" \t,;").lower()  # A spreadsheet pads the line with empty cells.
    if name in _SEPARATORS:
        return _SEPARATORS[name]
    mark = (value.strip() or value)[:1]
    if mark not in _SEPARATORS.values():
        raise InputError("list_anki_separator", name=quoted(value), known=list(_SEPARATORS))
    return mark


def _as_shown(field: str, *, is_html: bool) -> str:
    """Return a field's text.

    >>> _as_shown("<div><b>c</b>old&nbsp;</div>[sound:a.mp3]", is_html=True)
    'cold'
    """
    if field.isalpha():
        return field
    field = _CLOZE.sub(r"\1", _SOUND.sub("", field))
    if is_html:
        field = _BLOCK_TAG.sub(CELL_BREAK, _UNSHOWN.sub("", field))
        field = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", field))
    return cell_lines(field)
