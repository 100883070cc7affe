"""The arrays and objects in a program's source, as the values that JSON would give."""

import json
import re
from typing import Any

from doublets.errors import InputError

_COMMENT = r"(?://|\#)[^\n]*+|/\*.*?\*/"
_GAP = rf"(?:\s++|{_COMMENT})*+"  # any spaces and comments
_STRING = "|".join(
    [
        r'""".*?"""',
        r"'''.*?'''",
        r'"(?:[^"\\\n]|\\.)*+"',
        r"'(?:[^'\\\n]|\\.)*+'",
        r"`[^`]*+`",
    ]
)

# What may stand before a literal.
_CONSTRUCTOR = r"(?:new ?)?(?:(?!qw)[\w.<>&!]++)?(?:(?:\[\]|\(\))\w*+\s*+)?"  # new Set, []string
_ASSIGNMENT = rf"(?:[=+]|<-|export default|return)\s*+{_CONSTRUCTOR}|: *+(?=\[)"
_START_OF_TEXT = r"\A\s*+(?=[\[{%]|qw\()"

# How a literal of words begins.
_BRACKETS = rf"(?:[\[({{]{_GAP}){{1,9}}+(?:\w++: *+[\[\d]?\s*+)?[\"']"  # [" or [{word: "
_BARE_WORDS = r"(?:%[wW]|qw ?)[\[({](?P<words>[^][(){}]*+)[\])}]"  # %w[cat dog] or qw(cat dog)
_SPLIT_STRING = rf"(?>{_STRING})(?=\s*+\.split\()"  # "cat dog".split()
_LONG_STRING = r"""(?:"{3}|'{3}|`)(?=[^"'`]*?\n)"""  # a string of several lines

_OPENING = re.compile(
    rf"(?:{_START_OF_TEXT}|{_ASSIGNMENT})"
    rf"(?P<literal>{_BRACKETS}|{_BARE_WORDS}|{_SPLIT_STRING}|{_LONG_STRING})",
    re.DOTALL,
)
_TOKEN = re.compile(
    rf"{_COMMENT}|(?P<string>{_STRING})|(?P<name>[-\w.]++)|(?P<opening>[\[({{])"
    r"|(?P<closing>[\])}])|(?P<colon>:|=>)|(?P<stray_quote>[\"'`])",
    re.DOTALL,
)
_END_OF_TEXT = re.compile(rf";?{_GAP}", re.DOTALL)
# The start of a table's row, or of a word and its definition.
_ROW = re.compile(r"^\s*+[^\s,;]++(?:[\t,|]|;\S| [-–] |: .* )|^[A-Z]++ [a-z]++ ")
# The variable at the end of `words`, `words[5]` or `words: list[str]`.
_VARIABLE = re.compile(r"(\w++)(?:\[\d*\])?\s*+(?::[^=]*+)?$")

_COLON = object()  # Stands between a key and its value, among the items in brackets.


def arrays_in(text: str) -> Any:
    """Return the text's one array or object, or several by their names, or None if it has none.

    A literal counts if it opens the text or is given a name.

    >>> arrays_in("const easy = ['cat', 'dog',]; // for now")
    ['cat', 'dog']
    """
    found: dict[str, Any] = {}
    end = 0
    while opening := _OPENING.search(text, end):
        before = _line_before(text, opening.start(), earliest=end)
        if not found and _ROW.search(before):  # A table or a definition only quotes this array.
            return None
        value, end = _literal(text, opening.start("literal"))
        if value is None:
            raise InputError("list_array_unclosed", line=text.count("\n", 0, opening.end()) + 1)
        if isinstance(value, str):  # As in `data = open("file")`.
            continue
        variable = _VARIABLE.search(before)
        name = variable[1] if variable else "array"
        if name in found:
            name = f"{name} {len(found) + 1}"
        found[name] = value
    if len(found) == 1:
        return next(iter(found.values()))
    return found or None


def lone_literal(text: str) -> Any:
    """Return the text's first array or object if nothing but comments follows it, or else None."""
    opening = _OPENING.search(text)
    if not opening or _ROW.search(_line_before(text, opening.start(), earliest=0)):
        return None
    value, end = _literal(text, opening.start("literal"))
    return value if _END_OF_TEXT.fullmatch(text, end) else None


def _line_before(text: str, place: int, earliest: int) -> str:
    """Return the part of a line that comes before `place`, up to 200 characters of it."""
    return text[max(earliest, place - 200) : place].rpartition("\n")[2]


def _literal(text: str, start: int) -> tuple[Any, int]:
    """Return the literal that begins at `start`, and where it ends. If it never ends it is None."""
    if bare := re.compile(_BARE_WORDS).match(text, start):
        return bare["words"].split(), bare.end()
    stack: list[list[Any]] = []  # the items so far, for each bracket that is still open
    for token in _TOKEN.finditer(text, start):
        kind = token.lastgroup
        if kind == "opening":
            stack.append([])
        elif kind == "string" and not stack:  # One string holds all the words.
            return re.findall(r"[^\s,;|]+", _unquoted(token[0])), token.end()
        elif kind == "stray_quote" or not stack:
            break
        elif kind == "closing":
            value = _bracketed_value(stack.pop(), token[0])
            if not stack:
                return value, token.end()
            stack[-1].append(value)
        elif kind is not None:  # Only a comment has no kind.
            stack[-1].append(_item(token))
    return None, start


def _item(token: re.Match[str]) -> Any:
    """Return the value of a string, a colon or a name. A variable or keyword is None."""
    if token.lastgroup == "string":
        return _unquoted(token[0])
    if token.lastgroup == "colon":
        return _COLON
    is_number = token[0][0] in "-0123456789"
    is_key = token.string.startswith(":", token.end())
    return token[0] if is_number or is_key else None


def _bracketed_value(items: list[Any], closing: str) -> Any:
    """Return the items in a pair of brackets as an object, a single value or an array."""
    if _COLON in items:
        colons = [i for i in range(1, len(items) - 1) if items[i] is _COLON]
        return {str(items[i - 1]): items[i + 1] for i in colons}
    if closing == ")" and len(items) == 1:
        return items[0]
    return items


def _unquoted(string: str) -> str:
    inner = string[3:-3] if string.startswith(('"""', "'''")) else string[1:-1]
    if "\\" not in inner:
        return inner
    try:
        return str(json.loads(f'"{inner}"', strict=False))
    except ValueError:  # It has an escape that JSON lacks.
        return inner
