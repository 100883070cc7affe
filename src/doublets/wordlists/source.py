"""What a file, a pipe or standard input holds, with any gzip packing removed."""

import io
import os
import sys
from typing import IO

from doublets.arguments import File
from doublets.errors import InputError

MAX_BYTES = 256 * 2**20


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
