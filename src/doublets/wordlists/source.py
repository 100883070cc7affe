"""What a file, a pipe or standard input holds, with any gzip packing removed."""

import io
import sys
from typing import IO, cast

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import opened, read_within

MAX_BYTES = 256 * 2**20

_GZIP_START = b"\x1f\x8b"


def content_of(source: File) -> bytes | str:
    """Return all that `source` holds. "-" is standard input.

    The result is a string only if the caller opened the file as text.
    """
    if source == "-":
        if sys.stdin is None:
            raise InputError("file_closed")
        source = getattr(sys.stdin, "buffer", sys.stdin)
    with opened(source) as file:
        content: bytes | str = read_within(file, MAX_BYTES)
    if isinstance(content, bytes) and content.startswith(_GZIP_START):
        return _unpacked(content)
    return content


def check_unpacked_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("file_too_large_unpacked", limit=MAX_BYTES / 2**20)


def _unpacked(data: bytes) -> bytes:
    import gzip
    import zlib

    file = cast(IO[bytes], gzip.GzipFile(fileobj=io.BytesIO(data)))
    try:
        return read_within(file, MAX_BYTES)
    except InputError as too_large:
        raise InputError("file_too_large_unpacked", **too_large.fields) from None
    except (EOFError, OSError, zlib.error):
        raise InputError("file_damaged", kind="gzip") from None
