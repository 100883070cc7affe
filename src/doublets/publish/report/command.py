"""The command that writes a page again, with every option that shaped it and no folder's name."""

import re
import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from doublets.text import printable


def command_line(
    start: Sequence[str], lengths: Sequence[int], options: Mapping[str, Any], file: str
) -> str:
    """Return the command that writes `file`, quoted for a shell.

    `start` has its name and the arguments that choose its words. `options` are the page's own.
    """
    arguments = ["doublets", *start]
    for length in lengths:
        arguments += ["--length", str(length)]
    for rule in options["allow"]:
        arguments += ["--allow", rule]
    for name in ("word", "title", "licence"):
        if options.get(name):
            arguments += [f"--{name}", options[name]]
    if options.get("unveil"):
        arguments.append("--unveil")
    return " ".join(map(_quoted, [*arguments, "-o", file]))


def _quoted(argument: str) -> str:
    """Return an argument for a shell, in the double quotes that Windows shares where they do.

    >>> print(_quoted("list.txt"), _quoted("Ann's list"), _quoted("$5"))
    list.txt "Ann's list" '$5'
    """
    argument = printable(argument)
    if re.fullmatch(r"[\w.+-]+", argument):
        return argument
    return shlex.quote(argument) if re.search(r'["$`\\!]', argument) else f'"{argument}"'
