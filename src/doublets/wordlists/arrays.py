"""The arrays and objects in a program's source, as the values that JSON would give."""

import re
from contextlib import suppress
from json import loads
from typing import Any

from doublets.errors import InputError

_COMMENT = r"(?://|\#)[^\n]*+|/\*.*?\*/"
_STRING = r'''""".*?"""|\'\'\'.*?\'\'\'|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`'''
_GAP = rf"(?:\s++|{_COMMENT})*+"
_MAKER = r"(?:new ?)?(?:(?!qw)[\w.<>&!]++)?(?:(?:\[\]|\(\))\w*+\s*+)?"  # new Set, vec!, []string
_GIVEN = rf"(?:[=+]|<-|export default|return)\s*+{_MAKER}|: *+(?=\[)"
_BRACKETS = rf"(?:[\[({{]{_GAP}){{1,9}}+(?:\w++: *+[\[\d]?\s*+)?[\"']"
# Words with no quotes of their own: Ruby's %w[cat dog], Perl's qw(cat dog), or one long string.
_BLOCK = r"(?:%[wW]|qw ?)[\[({][^][(){}]*+[\])}]"
_LONG = r"""(?:"{3}|'{3}|`)(?=[^"'`]*?\n)"""
_SPLIT = rf"(?>{_STRING})(?=\s*+\.split\()|{_LONG}"
_OPENING = re.compile(
    rf"(?:\A\s*+(?=[\[{{%]|qw\()|{_GIVEN})({_BRACKETS}|{_BLOCK}|{_SPLIT})", re.DOTALL
)
_TOKEN = re.compile(
    rf"{_COMMENT}|({_STRING})|([-\w.]++)|([\[({{])|([\])}}])|(:|=>)|([\"'`])", re.DOTALL
)
_ROW = re.compile(r"^\s*+[^\s,;]++(?:[\t,|]|;\S| [-–] |: .* )|^[A-Z]++ [a-z]++ ")
_END = re.compile(rf";?{_GAP}", re.DOTALL)
_NAME = re.compile(r"(\w++)(?:\[\d*\])?\s*+(?::[^=]*+)?$")


def arrays_in(text: str, whole: bool = False) -> Any:
    """Return the one literal that is given a name or opens the text, or several by their names.

    With `whole`, it must be all that the text holds. If there is none, return None.

    >>> arrays_in("const easy = ['cat', 'dog',]; // for now")
    ['cat', 'dog']
    """
    found: dict[str, Any] = {}
    end = 0
    while opening := _OPENING.search(text, end):
        before = text[max(end, opening.start() - 200) : opening.start()].rpartition("\n")[2]
        if _ROW.search(before) and not found:  # An array that a table or a definition only quotes.
            return None
        name = named[1] if (named := _NAME.search(before)) else "array"
        value, end = _literal(text, opening.start(1))
        if whole:
            return value if _END.fullmatch(text, end) else None
        if value is None:
            raise InputError("list_array_unclosed", line=text.count("\n", 0, opening.end()) + 1)
        if not isinstance(value, str):  # As in `data = open("file")`.
            found[f"{name} {len(found) + 1}" if name in found else name] = value
    return next(iter(found.values())) if len(found) == 1 else found or None


def _literal(text: str, start: int) -> tuple[Any, int]:
    """Return the literal that begins at `start` and where it ends, or None if it does not."""
    if block := re.compile(_BLOCK).match(text, start):
        return block[0][2:].lstrip()[1:-1].split(), block.end()
    stack: list[list[Any]] = []
    for token in _TOKEN.finditer(text, start):
        string, name, opens, closes, colon, stray_quote = token.groups()
        if stray_quote or not (stack or opens or string):
            break
        if opens:
            stack.append([])
        elif closes:
            items = stack.pop()
            value = _value(items, closes)
            if not stack:
                return value, token.end()
            stack[-1].append(value)
        elif string and not stack:
            return re.findall(r"[^\s,;|]+", _unquoted(string)), token.end()
        elif string or colon:
            stack[-1].append(_unquoted(string) if string else ...)
        elif name:
            is_kept = name[0] in "-0123456789" or text.startswith(":", token.end())
            stack[-1].append(name if is_kept else None)
    return None, start


def _value(items: list[Any], bracket: str) -> Any:
    if ... in items:
        return {
            str(items[i - 1]): items[i + 1] for i in range(1, len(items) - 1) if items[i] is ...
        }
    return items[0] if len(items) == 1 and bracket == ")" else items


def _unquoted(string: str) -> str:
    inner = string[3:-3] if string[:3] in ('"""', "'''") else string[1:-1]
    with suppress(ValueError):
        return str(loads(f'"{inner}"', strict=False)) if "\\" in inner else inner
    return inner
