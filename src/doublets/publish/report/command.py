"""The command that writes a page again, with every option that shaped it and no folder's name."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from doublets.dictionary import Dictionary
from doublets.files import name_of
from doublets.text import printable


def command_line(
    dictionary: Dictionary, lengths: Sequence[int], options: Mapping[str, Any], file: str
) -> str:
    """Return the command that writes `file`, given the options of `write_report`."""
    arguments = [*_dictionary_arguments(dictionary, options.get("house_files") or {})]
    given = {"length": lengths, "allow": options["allow"]}
    for name, values in (given | {n: [options[n]] for n in ("word", "title", "licence")}).items():
        arguments += [part for value in values if value for part in (f"--{name}", str(value))]
    arguments += ["--unveil"] if options.get("unveil") else []
    return shell_line(["report", *arguments], file)


def shell_line(arguments: Sequence[str], file: str) -> str:
    """Return the command that has these arguments and writes `file`, quoted for a shell."""
    return " ".join(map(_quoted, ["doublets", *arguments, "-o", file]))


def _dictionary_arguments(dictionary: Dictionary, house_files: Mapping[str, Any]) -> Iterator[str]:
    source = {"tier": dictionary.tier} if dictionary.tier else {"words": _as_given(dictionary.name)}
    # A bundled dictionary does not keep the encoding that its house files were read in.
    given = {"spelling": dictionary.spelling, "encoding": house_files.get("encoding")}
    for name, value in {**source, **given, **dictionary.settings}.items():
        option = name.replace("_", "-")
        text = repr(float(value)).removesuffix(".0") if isinstance(value, float) else str(value)
        if isinstance(value, bool):
            yield f"--{option}" if value else f"--no-{option}"
        elif value is not None:
            yield from (f"--{option}", text)
    house = dictionary.house
    changes = {"add": house.added, "remove": house.removed, "sensitive": house.sensitive}
    for option, words in changes.items():
        # A dictionary does not keep its files' names, so one stands in for any not given.
        files = house_files.get(option) or ([f"{option}.txt"] if words else [])
        for file in files if isinstance(files, list | tuple) else [files]:
            yield from (f"--{option}", _as_given(name_of(file)))


def _as_given(name: str) -> str:
    return "-" if name == name_of("-") else name


def _quoted(argument: str) -> str:
    """Return an argument for a shell, in the double quotes that Windows shares where they do.

    >>> print(_quoted("list.txt"), _quoted("Ann's list"), _quoted("$5"))
    list.txt "Ann's list" '$5'
    """
    argument = printable(argument)
    if re.fullmatch(r"[\w.+-]+", argument):
        return argument
    return shlex.quote(argument) if re.search(r'["$`\\!]', argument) else f'"{argument}"'
