"""Whatever a caller gives as words, read into a WordList: a path, an open file, words or scores."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from doublets.arguments import File, checked_items, is_file
from doublets.dictionary.loader import COLUMN_MARK
from doublets.errors import InputError
from doublets.messages.reasons import Voice
from doublets.wordlists import WordList, read_word_list, word_list_of

Words = File | Iterable[str] | Mapping[str, float]


def word_list(source: Words, **reading: Any) -> WordList:
    """Return the words of a source. `reading` holds the keywords of `read_word_list`."""
    if is_file(source):
        return read_word_list(source, **reading)
    for name in ("column", "score"):
        if reading.pop(name, None) is not None:
            raise InputError("needs_a_file", name=name)
    reading.pop("encoding", None)
    if not isinstance(source, Mapping):
        source = checked_items(source, str, "word")  # type: ignore[arg-type]
    return word_list_of(source, **reading)


def further_list(source: Words, **reading: Any) -> WordList:
    """Return a list other than the dictionary's own. Its column follows its name: FILE::COLUMN."""
    if not isinstance(source, str | os.PathLike):
        return word_list(source, **reading)
    path, column = split_column(source)
    with column_after_name(path):
        return word_list(path, **reading | ({"column": column} if column else {}))


@contextmanager
def column_after_name(path: str) -> Iterator[None]:
    """Reword an error that asks for `column`, so that it asks for FILE::COLUMN."""
    try:
        yield
    except InputError as error:
        if (reworded := _ColumnAfterName(path).said(error.reason)) == error.reason:
            raise
        raise InputError("further_list_column", cause=reworded) from None


def further_lists(given: Words | Iterable[File], **reading: Any) -> list[WordList]:
    """Return the lists of a house change. Among words, a name with a dot or slash is a file."""
    if is_file(given) or isinstance(given, Mapping):
        return [further_list(given, **reading)]
    items: list[Any] = checked_items(given, object, "word")  # type: ignore[arg-type]
    sources = list(filter(_is_file_among_words, items))
    words = [item for item in items if not _is_file_among_words(item)]
    return [further_list(source, **reading) for source in sources + [words] * bool(words)]


def split_column(source: str | os.PathLike[str]) -> tuple[str, str]:
    """Return the path and the column of FILE::COLUMN. The column may be empty."""
    name = os.fspath(source)
    path, _, column = (name, "", "") if os.path.exists(name) else name.partition(COLUMN_MARK)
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
        return item == "-" or any(mark in item for mark in "./\\")
    return is_file(item)
