"""What a file, a pipe or standard input holds, with any gzip packing removed."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import IO

from doublets.arguments import File, is_file, wrong_argument
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable

Source = str | os.PathLike[str]

MAX_BYTES = 256 * 2**20


def name_of(source: File) -> str:
    """Return what messages call `source`."""
    path = _path_of(source)
    return PurePath(path).name or path


@contextmanager
def errors_naming(source: File) -> Iterator[None]:
    """Put the name of `source` before the cause in any `InputError`."""
    if not is_file(source):
        raise wrong_argument("a path or an open file", source)
    try:
        yield
    except InputError as error:
        cause = error.reason
    except RecursionError:
        cause = Reason("file_too_deep")
    else:
        return
    raise InputError("unreadable", name=printable(_path_of(source)), cause=cause) from None


def content_of(source: File) -> bytes | str:
    """Return all that `source` holds, where "-" is standard input. Only a text file gives str."""
    if source == "-":
        if sys.stdin is None:
            raise InputError("file_closed")
        source = getattr(sys.stdin, "buffer", sys.stdin)
    try:
        if isinstance(source, str | os.PathLike):
            if os.path.isdir(source):
                raise InputError("file_is_folder")
            if not os.path.exists(source):
                raise InputError("file_missing")
            with open(source, "rb") as file:
                content = _all_of(file)
        elif getattr(source, "closed", False):
            raise InputError("file_closed")
        else:
            content = _all_of(source)
    except OSError as error:
        raise InputError("file_failed", detail=(error.strerror or str(error)).lower()) from None
    except UnicodeDecodeError as error:
        raise InputError("file_opened_wrongly", encoding=error.encoding) from None
    return (
        _unpacked(content) if isinstance(content, bytes) and content[:2] == b"\x1f\x8b" else content
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("file_too_large", limit=MAX_BYTES / 2**20)


def _path_of(source: File) -> str:
    path = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    if path in ("-", "<stdin>"):
        return "standard input"
    return os.fspath(path) if isinstance(path, str | os.PathLike) else "the open file"


def _all_of(file: IO[str] | IO[bytes] | io.BufferedIOBase) -> bytes | str:
    blocks, size = [file.read(0)], 0
    while block := file.read(2**20):
        check_size(size := size + len(block))
        blocks.append(block)
    return blocks[0].join(blocks)  # type: ignore[arg-type]


def _unpacked(data: bytes) -> bytes | str:
    import gzip
    import zlib

    try:
        return _all_of(gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (EOFError, OSError, zlib.error):
        raise InputError("file_damaged", kind="gzip") from None
