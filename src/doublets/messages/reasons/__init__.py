"""Reason: why something happened, as a code with fields that reads as an English sentence.

>>> reason = Reason("in_larger_tier", tier="large")
>>> reason.code, reason.fields, str(reason)
('in_larger_tier', {'tier': 'large'}, 'It is in large: add tier="large".')

The TOML files here give each code its sentence. An argument of the library stands in backticks,
as `top` or `tier={tier}`, so that a `Voice` can name it in its own way: the command says --top.
A field stands in braces, with any of Python's formats or one of these:

    {start:word}          COLD
    {via:words and}       COLD, CORD and CARD; likewise "words or"
    {rungs:ladder}        COLD → CORD → CARD
    {names:and}           us and uk; likewise "or"
    {faults:lines}        the first twenty, each on a line of its own, and how many more there are
    {par:count move}      1 move, or 4 moves; "count search|searches" gives the plural
    {via:pick is|are}     whichever agrees with a number. For this and "count", a list is its length
    {advice:then}         a space and the field, or nothing if it is empty

A field may be a Reason itself, or a list of them.
"""

import os
from collections.abc import Mapping, Sequence, Sized
from functools import cache
from typing import Any, Self

from doublets.letters import capitals
from doublets.text import counted, listed

_MOST_LINES = 20  # how many items the format "lines" shows


class Reason(str):
    """The sentence, in the library's own terms. `code` and `fields` say the same to a program."""

    code: str
    fields: Mapping[str, Any]

    def __new__(cls, code: str, /, **fields: Any) -> Self:
        reason = super().__new__(cls, Voice().sentence(code, fields))
        reason.code = code
        reason.fields = fields
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        """Tell pickle and copy how to make this reason again."""
        return (self.code,), dict(self.fields)


class Voice:
    """Puts reasons into words. A front end overrides `word` and `argument`."""

    def word(self, word: str) -> str:
        """Return a word as it is shown."""
        return capitals(word)

    def argument(self, name: str, value: str) -> str:
        """Return the way to ask for an argument, with its value if there is one."""
        if name.endswith("()") or not value:
            return f"`{name}`"
        if value.isdecimal() or value in ("True", "False", "None"):
            return f"{name}={value}"
        return f'{name}="{value}"'

    def sentence(self, code: str, fields: Mapping[str, Any]) -> str:
        """Return the sentence for a code."""
        spoken = {name: _Spoken(self, value) for name, value in fields.items()}
        parts = []
        for place, part in enumerate(sentence_of(code).split("`")):
            is_in_backticks = place % 2 == 1
            if is_in_backticks:
                name, _, value = part.partition("=")
                parts.append(self.argument(name.format_map(spoken), value.format_map(spoken)))
            else:
                parts.append(part.format_map(spoken))
        return "".join(parts)

    def said(self, value: object) -> str:
        """Return a reason, a list of reasons or any other value as text."""
        if isinstance(value, Reason):
            return self.sentence(value.code, value.fields)
        if isinstance(value, list | tuple):
            return " ".join(map(self.said, value))
        return str(value)

    def field(self, value: Any, format_spec: str) -> str:
        """Return a field in the format that its sentence asks for."""
        kind, _, rest = format_spec.partition(" ")
        match kind:
            case "":
                return self.said(value)
            case "word":
                return self.word(value)
            case "words":
                return listed(map(self.word, value), rest)
            case "ladder":
                return " → ".join(map(self.word, value))
            case "and" | "or":
                return listed(map(self.said, value), kind)
            case "lines":
                return self._lines(value)
            case "count":
                return counted(_number_of(value), *rest.split("|"))
            case "pick":
                singular, plural = rest.split("|")
                return singular if _number_of(value) == 1 else plural
            case "then":
                return f" {self.said(value)}" if value else ""
        return format(value, format_spec)

    def _lines(self, items: Sequence[object]) -> str:
        lines = [self.said(item) for item in items[:_MOST_LINES]]
        if len(items) > _MOST_LINES:
            lines.append(f"… and {len(items) - _MOST_LINES:,} more.")
        return "".join(f"\n  {line}" for line in lines)


def _number_of(value: int | Sized) -> int:
    return len(value) if isinstance(value, Sized) else value


class _Spoken:
    """A field's value, wrapped so that `str.format` asks a voice to format it."""

    def __init__(self, voice: Voice, value: object) -> None:
        self.voice = voice
        self.value = value

    def __format__(self, format_spec: str) -> str:
        return self.voice.field(self.value, format_spec)

    def __repr__(self) -> str:
        return repr(self.value)


@cache
def sentence_of(code: str) -> str:
    """Return a code's sentence. Only its own file is parsed, so that `solve` starts at once."""
    for text in _texts():
        if f"\n{code} = " in text:
            return _parsed(text)[code]
    raise KeyError(code)


@cache
def _texts() -> list[str]:
    """Return the text of each TOML file, after a line break."""
    texts = []
    for entry in os.scandir(os.path.dirname(__file__)):
        if entry.name.endswith(".toml"):
            with open(entry, encoding="utf-8") as file:
                texts.append("\n" + file.read())
    return texts


@cache
def _parsed(text: str) -> dict[str, str]:
    import tomllib

    return tomllib.loads(text)
