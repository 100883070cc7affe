"""Whatever a caller gives as words, read into a WordList: a path, an open file, words or scores."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from doublets.arguments import File, checked_items, is_file
from doublets.dictionary.choice import COLUMN_MARK, UNNAMED
from doublets.errors import InputError
from doublets.messages.reasons import Voice
from doublets.wordlists import WordList, read_word_list, word_list_of

Words = File | Iterable[str] | Mapping[str, float]


def word_list(source: Words, **reading: Any) -> WordList:
    """Return the words of a source. `reading` holds the keywords of `read_word_list`."""
    if is_file(source):
        return read_word_list(source, **reading)
    for name in ("column", "score", "sounds"):
        if reading.pop(name, None) is not None:
            raise InputError("needs_a_file", name=name)
    reading.pop("by_sound", None)
    reading.pop("encoding", None)
    reading.pop("language", None)
    if not isinstance(source, Mapping):
        source = checked_items(source, str, "word")  # type: ignore[arg-type]
    return word_list_of(source, **reading)


def further_list(source: Words, **reading: Any) -> WordList:
    """Return a list other than the dictionary's own. Its column follows its name: FILE::COLUMN."""
    if not isinstance(source, str | os.PathLike):
        return word_list(source, **reading)
    path, column = split_column(source)
    if column:
        reading["column"] = column
    with column_after_name(path):
        return word_list(path, **reading)


@contextmanager
def column_after_name(path: str) -> Iterator[None]:
    """Reword an error that asks for `column`, so that it asks for FILE::COLUMN."""
    try:
        yield
    except InputError as error:
        reworded = _ColumnAfterName(path).said(error.reason)
        if reworded == error.reason:
            raise
        raise InputError("further_list_column", cause=reworded) from None


def house_sources(given: Words | Iterable[File]) -> list[Words]:
    """Return each file of a house change once, and then any loose words as one source.

    Among words, a name with a dot or a slash is a file.
    """
    if is_file(given) or isinstance(given, Mapping):
        return [given]
    files: dict[object, Words] = {}
    words = []
    items: list[Any] = checked_items(given, object, "word")  # type: ignore[arg-type]
    for item in items:
        if not _is_file_among_words(item):
            words.append(item)
        elif isinstance(item, str | os.PathLike):
            files.setdefault(Path(item).absolute(), item)
        else:
            files[id(item)] = item
    return [*files.values(), words] if words else list(files.values())


def source_name(source: object) -> str:
    """Return what a choice of words calls a source: its path, if it has one."""
    path = source if isinstance(source, str | os.PathLike) else None
    if path is None and is_file(source):
        path = getattr(source, "name", None)
    if path == "<stdin>":
        return "-"
    return os.fspath(path) if isinstance(path, str | os.PathLike) else UNNAMED


def split_column(source: str | os.PathLike[str]) -> tuple[str, str]:
    """Return the path and the column of FILE::COLUMN. The column may be empty."""
    name = os.fspath(source)
    if os.path.exists(name):
        return name, ""
    path, _, column = name.partition(COLUMN_MARK)
    return path, column


class _ColumnAfterName(Voice):
    def __init__(self, path: str) -> None:
        self.path = path

    def argument(self, name: str, value: str) -> str:
        if name != "column":
            return super().argument(name, value)
        return f'"{self.path}{COLUMN_MARK}{value or "COLUMN"}"'


def _is_file_among_words(item: object) -> bool:
    if isinstance(item, str):
        return item == "-" or "." in item or "/" in item or "\\" in item
    return is_file(item)
