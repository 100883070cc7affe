"""Files: naming them in messages, reading within a limit, and writing so that nothing is lost."""

import os
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from doublets.arguments import File, is_file, wrong_argument
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable

Target = str | os.PathLike[str]


@contextmanager
def replacing(path: Target) -> Iterator[BinaryIO]:
    """Yield a new file that takes the place of `path` once it is complete."""
    name = path_name(path)
    target = Path(os.path.realpath(name))  # write through a link, not over it
    draft = target.with_name(f".doublets-{os.urandom(8).hex()}.tmp")
    try:
        old = target.stat() if target.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            raise InputError("not_a_plain_file", name=name)
        # Renaming over a file asks no leave of the file itself, and root needs none.
        if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise InputError("read_only", name=name)
        try:
            with draft.open("xb") as file:
                if old:
                    _inherit(draft, old)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError("unwritable", name=name, cause=error.strerror or str(error)) from error


def write_file(path: Target, content: str | bytes) -> None:
    """Replace `path` with `content`. Text is UTF-8, and its line ends are left as they are."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def read_file(path: Target, most_bytes: int) -> bytes:
    """Return what a file holds, having refused one that is larger than a limit."""
    name = path_name(path)
    try:
        with open(name, "rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError("unreadable", name=name, cause=str(error.strerror).lower()) from error
    if len(content) > most_bytes:
        raise InputError("too_large_to_read", name=name, most=most_bytes >> 20)
    return content


def path_name(path: Target) -> str:
    """Return a caller's path as text."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_argument("the path of a file", path)
    return os.fspath(path)


def name_of(source: File) -> str:
    """Return what messages call `source`."""
    path = _path_of(source)
    return Path(path).name or path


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


def extension_of(path: Target, known: Collection[str]) -> str:
    """Return the extension that chooses a file's format, having refused one not `known`.

    >>> extension_of("Report.HTML", [".html", ".md"])
    '.html'
    """
    extension = Path(path_name(path)).suffix.lower()
    if extension not in known:
        raise InputError("unknown_extension", name=path_name(path), known=list(known))
    return extension


def refuse_overwriting(path: Target, sources: Iterable[Target]) -> None:
    """Refuse a `path` that is, by any name, one of the files that are being read."""
    for source in sources:
        with suppress(OSError, ValueError):  # what cannot be found cannot be lost
            is_stdin = os.fspath(source) == "-" and sys.stdin
            read = os.fstat(sys.stdin.fileno()) if is_stdin else os.stat(source)
            if os.path.samestat(read, os.stat(path)):
                break
    else:
        return
    raise InputError("would_overwrite", name=path_name(path))


def _path_of(source: File) -> str:
    path = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    if path in ("-", "<stdin>"):
        return "standard input"
    return os.fspath(path) if isinstance(path, str | os.PathLike) else "the open file"


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Give a draft the old file's owner, group and mode, as far as this user may."""
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)) if hasattr(os, "chown") else ():
        with suppress(OSError):
            os.chown(draft, owner, group)
    draft.chmod(stat.S_IMODE(old.st_mode))
