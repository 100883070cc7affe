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
from collections.abc import Mapping, Sized
from functools import cache
from typing import Any, Self

from doublets.letters import capitals
from doublets.text import counted, listed

_LINES = 20


class Reason(str):
    """The sentence, in the library's own terms. `code` and `fields` say the same to a program."""

    code: str
    fields: Mapping[str, Any]

    def __new__(cls, code: str, /, **fields: Any) -> Self:
        reason = super().__new__(cls, Voice().sentence(code, fields))
        reason.code, reason.fields = code, fields
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.code,), dict(self.fields)


class Voice:
    """Puts reasons into words. A front end overrides `word` and `argument`."""

    def word(self, word: str) -> str:
        """Return a word as it is shown."""
        return capitals(word)

    def argument(self, name: str, value: str) -> str:
        """Return the way to ask for an argument, with its value if there is one."""
        if name.endswith("()"):
            return f"`{name}`"
        is_literal = value.isdecimal() or value in ("True", "False", "None")
        return (
            f"`{name}`" if not value else f"{name}={value}" if is_literal else f'{name}="{value}"'
        )

    def sentence(self, code: str, fields: Mapping[str, Any]) -> str:
        """Return the sentence for a code."""
        parts = sentences()[code].split("`")
        spoken = {name: _Spoken(self, value) for name, value in fields.items()}
        for i, part in enumerate(parts):
            if i % 2:
                name, _, value = part.partition("=")
                parts[i] = self.argument(name.format_map(spoken), value.format_map(spoken))
            else:
                parts[i] = part.format_map(spoken)
        return "".join(parts)

    def said(self, value: object) -> str:
        """Return a reason, a list of reasons or any other value as text."""
        if isinstance(value, Reason):
            return self.sentence(value.code, value.fields)
        return " ".join(map(self.said, value)) if isinstance(value, list | tuple) else str(value)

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
                more = [f"… and {len(value) - _LINES:,} more."] * (len(value) > _LINES)
                return "".join(f"\n  {self.said(line)}" for line in [*value[:_LINES], *more])
            case "count" | "pick":
                number, forms = len(value) if isinstance(value, Sized) else value, rest.split("|")
                return counted(number, *forms) if kind == "count" else forms[number != 1]
            case "then":
                return f" {self.said(value)}" if value else ""
        return format(value, format_spec)


class _Spoken:
    """A field that `str.format` puts in a voice."""

    def __init__(self, voice: Voice, value: object) -> None:
        self.voice, self.value = voice, value

    def __format__(self, format_spec: str) -> str:
        return self.voice.field(self.value, format_spec)

    def __repr__(self) -> str:
        return repr(self.value)


@cache
def sentences() -> dict[str, str]:
    """Return every code's sentence."""
    import tomllib

    found: dict[str, str] = {}
    for entry in os.scandir(os.path.dirname(__file__)):
        if entry.name.endswith(".toml"):
            with open(entry, "rb") as file:
                found |= tomllib.load(file)
    return found
