"""The bytes of a file, a pipe or standard input, with any gzip packing removed."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import IO

from doublets.errors import InputError
from doublets.text import printable
from doublets.wordlists import limits

Source = str | os.PathLike[str]

_BLOCK = 2**20
_GZIP = b"\x1f\x8b"


def name_of(source: Source) -> str:
    """Return what messages call `source`."""
    path = os.fspath(source)
    return "standard input" if path == "-" else PurePath(path).name or path


def suffix_of(source: Source) -> str:
    """Return the extension that tells the form of `source`.

    >>> suffix_of("List.CSV.gz")
    '.csv'
    """
    return PurePath(name_of(source).lower().removesuffix(".gz")).suffix


@contextmanager
def errors_naming(source: Source) -> Iterator[None]:
    """Put the name of `source` before the cause in any `InputError`."""
    try:
        yield
    except InputError as error:
        path = os.fspath(source)
        name = name_of(source) if path == "-" else path
        raise InputError(f"Cannot read {printable(name)}: {error}.") from None


def bytes_of(source: Source) -> bytes:
    """Return all that `source` holds, where "-" is standard input."""
    data = _stored(os.fspath(source))
    return _unpacked(data) if data.startswith(_GZIP) else data


def _stored(path: str) -> bytes:
    if path == "-" and sys.stdin is None:
        raise InputError("it is closed")
    if path != "-" and os.path.isdir(path):
        raise InputError("it is a folder (a directory); name a file inside it")
    if "\0" in path or (path != "-" and not os.path.exists(path)):
        raise InputError("there is no such file")
    try:
        if path == "-":
            return b"".join(_blocks(sys.stdin.buffer))
        with open(path, "rb") as file:
            limits.check_bytes(os.fstat(file.fileno()).st_size)
            return b"".join(_blocks(file))
    except OSError as error:
        raise InputError((error.strerror or str(error)).lower()) from None


def _unpacked(data: bytes) -> bytes:
    import gzip
    import zlib

    try:
        # Measure first, so that a bomb is refused without being held.
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            size = sum(map(len, _blocks(stream)))
            stream.seek(0)
            return stream.read(size)
    except (EOFError, OSError, zlib.error):
        raise InputError("the gzip file is damaged or cut short") from None


def _blocks(stream: IO[bytes] | io.BufferedIOBase) -> Iterator[bytes]:
    """Yield a stream's bytes, and refuse as soon as they are plainly past a limit."""
    size = lines = cells = 0
    while block := stream.read(_BLOCK):
        size += len(block)
        limits.check_bytes(size)
        # A short file is left to the later stages, which count exactly.
        if len(block) == _BLOCK:
            ends = block.count(b"\n")
            lines += ends
            cells += 0 if ends else max(block.count(b" "), block.count(b","))
            limits.check_words(lines)
            limits.check_cells(cells)
            if block.isalpha():
                limits.check_length(block.decode())
        yield block
