"""The two streams: results on standard output, and all else on standard error."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO, TypeGuard

import click

from doublets.cli.display.voice import VOICE, CommandVoice
from doublets.messages.reasons import Reason
from doublets.text import printable, spreadsheet_text

# Exit statuses
NO = 1
BAD_INPUT = 2
OUT_OF_BUDGET = 3

# What to print for a character that the console cannot show.
_PLAINER = {
    "→": "->",
    "←": "<-",
    "·": ".",
    "•": "*",
    "–": "-",
    "—": "-",
    "−": "-",
    "…": "...",
    "×": "x",
    "█": "#",
    "▌": "",
    "©": "(c)",
    "‘": "'",
    "’": "'",
    "“": '"',
    "”": '"',
}


def prepare_streams() -> None:
    """Give files and pipes UTF-8 on every system, and let no console choke on a letter."""
    codecs.register_error("plainer", _plainer)
    # A stream that was closed before the program began is None.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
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
    """Return text for `say`: worded, made harmless, and coloured if standard output has colour."""
    text = printable(VOICE.said(text))
    if not has_colour(sys.stdout) or not (fg or bold or dim):
        return text
    return click.style(text, fg=fg, bold=bold or None, dim=dim or None)


def say(line: str = "") -> None:
    """Print one line of a result. Anything in it that a user wrote has been through `styled`."""
    if os.name == "nt" and "\x1b" in line:  # Rich knows which consoles understand the codes
        from rich.console import Console
        from rich.text import Text

        Console().print(Text.from_ansi(line), soft_wrap=True)
    else:
        sys.stdout.write(line + "\n")


def note(*messages: str) -> None:
    """Tell the user things that are not results, a line each."""
    for message in map(VOICE.said, messages):
        sys.stderr.write("".join(printable(line) + "\n" for line in message.split("\n")))


def say_json(document: object, *, one_line: bool = False) -> None:
    """Print a result or plain data, with a line for each named key unless `one_line`."""
    from doublets.json_layout import laid_out_in_pieces

    def spreads(value: object, _keys: object) -> bool:
        if one_line:
            return False
        if isinstance(value, dict):  # a histogram, whose keys are numbers, stays on one line
            return not all(str(key).isdecimal() for key in value)
        return _holds_objects(value)

    is_utf8 = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    data = with_flags(document)
    sys.stdout.writelines(laid_out_in_pieces(data, spreads, ensure_ascii=not is_utf8))
    say()


def say_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Print rows as they come. None is an empty cell, and a tuple of words has spaces between."""
    import csv

    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerow(header)
    for row in rows:
        cells = (" ".join(cell) if isinstance(cell, tuple) else with_flags(cell) for cell in row)
        sheet.writerow(spreadsheet_text(c) if isinstance(c, str) else c for c in cells)


def with_flags(value: object) -> object:
    """Return results as plain data, with each reason in the command's terms. Data masks no word."""
    value = value.to_dict() if hasattr(value, "to_dict") else value
    if isinstance(value, dict):
        return {key: with_flags(item) for key, item in value.items()}
    if _holds_objects(value):
        return list(map(with_flags, value))
    return CommandVoice().said(value) if isinstance(value, Reason) else value


def _holds_objects(value: object) -> TypeGuard[Sequence[object]]:
    first = value[0] if isinstance(value, list | tuple) and value else None
    return isinstance(first, dict) or hasattr(first, "to_dict")
