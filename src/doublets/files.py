"""Writing a file so that a crash or a full disk leaves the old one whole."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from doublets.errors import InputError


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Yield a new file that takes the place of `path` once it is complete."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    if target.exists() and not target.is_file():
        raise InputError(f"Cannot write {os.fspath(path)}: it is not a plain file.")
    draft = target.with_name(f".doublets-{secrets.token_hex(8)}.tmp")
    try:
        file = draft.open("xb")
        try:
            with file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {os.fspath(path)}: {error.strerror or error}.") from error


def write_file(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace `path` with `content`. Text is UTF-8, and its line ends are left as they are."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)
