"""The two streams: results on standard output, and all else on standard error."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from typing import TextIO

import click

from doublets.cli.voice import CommandVoice
from doublets.text import printable

NO, BAD_INPUT, OUT_OF_BUDGET = 1, 2, 3  # exit statuses

_PLAINER = dict(
    zip(
        "→←·–—−…×█▌©‘’“”",
        ["->", "<-", ".", "-", "-", "-", "...", "x", "#", "", "(c)", *"''\"\""],
        strict=True,
    )
)


def prepare_streams() -> None:
    """Give files and pipes UTF-8 on every system, and let no console choke on a letter."""
    codecs.register_error("plainer", _plainer)
    sys.stdout, sys.stderr = (s or open(os.devnull, "w") for s in (sys.stdout, sys.stderr))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if not stream.isatty() and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="plainer")
    sys.set_int_max_str_digits(0)  # a count of ladders may have any number of digits


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINER.get(c, ascii(c)[1:-1]) for c in letters), error.end


def has_colour(stream: TextIO) -> bool:
    """Say whether a stream is a terminal whose user wants colour."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def styled(text: str, fg: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    """Return text for `say`: made harmless, and coloured if standard output has colour."""
    text = printable(text)
    if not has_colour(sys.stdout) or not (fg or bold or dim):
        return text
    return click.style(text, fg=fg, bold=bold or None, dim=dim or None)


def say(line: str = "") -> None:
    """Print one line of a result. Anything in it that a user wrote has been through `styled`."""
    sys.stdout.write(line + "\n")


def note(message: str) -> None:
    """Tell the user something that is not a result."""
    lines = CommandVoice().said(message).split("\n")
    sys.stderr.write("".join(printable(line) + "\n" for line in lines))


def say_json(document: object, *, one_line: bool = False) -> None:
    """Print JSON data or dataclasses, with a line for each key unless `one_line`."""
    import json

    narrow = codecs.lookup(sys.stdout.encoding).name != "utf-8"
    flat = json.JSONEncoder(ensure_ascii=narrow, default=vars).encode

    def lines(value: object, indent: str) -> Iterator[str]:
        value = getattr(value, "__dict__", value)
        if isinstance(value, dict) and any(isinstance(key, str) for key in value):
            opening, closing, items = "{", "}", [(f"{flat(k)}: ", v) for k, v in value.items()]
        elif isinstance(value, list | tuple) and value and _is_object(value[0]):
            opening, closing, items = "[", "]", [("", item) for item in value]
        else:
            yield flat(value)
            return
        for number, (label, item) in enumerate(items):
            yield f"{',' if number else opening}\n{indent}  {label}"
            yield from lines(item, indent + "  ")
        yield f"\n{indent}{closing}"

    say(flat(document) if one_line else "".join(lines(document, "")))


def _is_object(value: object) -> bool:
    return isinstance(getattr(value, "__dict__", value), dict)
