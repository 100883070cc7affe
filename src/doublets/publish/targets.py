"""Checks on the file that a command is to write, made before any work is done."""

import os
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from doublets.errors import InputError
from doublets.text import listed

Target = str | os.PathLike[str]


def extension_of(path: Target, known: Collection[str]) -> str:
    """Return the extension that chooses a file's format, having refused one not `known`.

    >>> extension_of("Report.HTML", [".html", ".md"])
    '.html'
    """
    extension = PurePath(path).suffix.lower()
    if extension not in known:
        raise InputError(
            f"Cannot tell which format {os.fspath(path)} should have. "
            f"End its name with {listed(known, 'or')}."
        )
    return extension


def refuse_overwriting(path: Target, choices: Mapping[str, Any]) -> None:
    """Refuse a `path` that is, by any name, a file that `load(**choices)` reads."""
    sources = [choices["path"]] if "path" in choices else []
    sources += [file for key in ("add", "remove", "sensitive") for file in choices.get(key, ())]
    for source in sources:
        if _is_same_file(source, path):
            raise InputError(
                f"{os.fspath(path)} is a word list that this command reads, and would be lost. "
                "Give -o another name."
            )


def _is_same_file(source: Target, path: Target) -> bool:
    with suppress(OSError, ValueError):  # what cannot be found cannot be lost
        read = os.fstat(sys.stdin.fileno()) if source == "-" and sys.stdin else os.stat(source)
        return os.path.samestat(read, os.stat(path))
    return False
