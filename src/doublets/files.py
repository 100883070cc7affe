"""Files: naming them in messages, reading within a limit, and writing so that nothing is lost."""

import os
import stat
import sys
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, AnyStr, BinaryIO

from doublets.arguments import File, is_file, wrong_argument
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.text import printable

Target = str | os.PathLike[str]

_MIB = 2**20
_LOCK_SECONDS = 600
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


# Naming


def path_name(path: Target) -> str:
    """Return a caller's path as text."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_argument("the path of a file", path)
    return os.fspath(path)


def name_of(source: File) -> str:
    """Return what messages call `source`."""
    path = _path_of(source)
    return Path(path).name or path


def extension_of(path: Target, known: Collection[str]) -> str:
    """Return the extension that chooses a file's format. Refuse one that is not `known`.

    >>> extension_of("Report.HTML", [".html", ".md"])
    '.html'
    """
    name = path_name(path)
    extension = Path(name).suffix.lower()
    if extension not in known:
        raise InputError("unknown_extension", name=name, known=list(known))
    return extension


@contextmanager
def errors_naming(source: File) -> Iterator[None]:
    """Turn any `InputError` in the block into "Cannot read SOURCE: cause"."""
    if not is_file(source):
        raise wrong_argument("a path or an open file", source)
    name = printable(_path_of(source))
    try:
        yield
    except InputError as error:
        raise InputError("unreadable", name=name, cause=error.reason) from None
    except RecursionError:
        raise InputError("unreadable", name=name, cause=Reason("file_too_deep")) from None


def _path_of(source: File) -> str:
    path = source if isinstance(source, str | os.PathLike) else getattr(source, "name", None)
    if not isinstance(path, str | os.PathLike):
        return "the open file"
    if path in ("-", "<stdin>"):
        return "standard input"
    return os.fspath(path)


# Reading


def read_file(path: Target, most_bytes: int) -> bytes:
    """Return what a file holds. Refuse one that is larger than `most_bytes`."""
    name = path_name(path)
    with errors_naming(name), opened(name) as file:
        content: bytes = read_within(file, most_bytes)
    return content


@contextmanager
def opened(source: File) -> Iterator[IO[Any]]:
    """Yield `source` as an open file. A failure to open or read it becomes an `InputError`."""
    try:
        if isinstance(source, str | os.PathLike):
            if os.path.isdir(source):
                raise InputError("file_is_folder")
            if not os.path.exists(source):
                raise InputError("file_missing")
            with open(source, "rb") as file:
                yield file
        elif getattr(source, "closed", False):
            raise InputError("file_closed")
        else:
            yield source
    except OSError as error:
        raise InputError("file_failed", detail=_cause_of(error).lower()) from None
    except UnicodeDecodeError as error:
        raise InputError("file_opened_wrongly", encoding=error.encoding) from None


def read_within(file: IO[AnyStr], most_bytes: int) -> AnyStr:
    """Return the rest of an open file. Refuse it as soon as it passes `most_bytes`."""
    empty = file.read(0)  # "" or b"", by the way that the file was opened
    blocks = []
    size = 0
    while block := file.read(_MIB):
        size += len(block)
        if size > most_bytes:
            raise InputError("file_too_large", limit=most_bytes / _MIB)
        blocks.append(block)
    return empty.join(blocks)


# Writing


def write_file(path: Target, content: str | bytes) -> None:
    """Replace `path` with `content`. Text is UTF-8, and its line ends are left as they are."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def replacing(path: Target) -> Iterator[BinaryIO]:
    """Yield a draft: a new file that takes the place of `path` once it is complete.

    A file's draft always has the same name, and its writers take turns under a lock. So a draft
    that is already there was left by a process that was killed, and is cleared away.
    """
    name = path_name(path)
    target = Path(os.path.realpath(name))  # A link stays, and the file behind it is replaced.
    with _writing(name):
        old = _replaceable(target, name)
        with locked(_beside(target, ".lock.tmp"), name), _drafting(target, old) as file:
            yield file


def write_in_locked_folder(path: Path, content: bytes) -> None:
    """Replace a plain file whose writers take turns already, and so need no lock of its own."""
    name = str(path)
    with _writing(name), _drafting(path, _replaceable(path, name)) as file:
        file.write(content)


@contextmanager
def _writing(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("unwritable", name=name, cause=_cause_of(error)) from error


@contextmanager
def _drafting(target: Path, old: os.stat_result | None) -> Iterator[BinaryIO]:
    draft = _beside(target, ".tmp")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if old:
                _inherit(draft, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _beside(target: Path, ending: str) -> Path:
    """Return the path of a hidden file that belongs to `target`."""
    return target.with_name(f".doublets-{zlib.crc32(os.fsencode(target.name)):08x}{ending}")


@contextmanager
def locked(lock_path: Path, name: str) -> Iterator[None]:
    """Hold a lock file for the block, and then remove it. `name` is the file that it guards."""
    from filelock import FileLock, Timeout

    lock = FileLock(lock_path, timeout=_LOCK_SECONDS)
    try:
        lock_path.parent.stat()  # This fails if the folder is missing, which filelock would make.
        lock.acquire()
    except Timeout:
        raise InputError("locked", name=name) from None
    except OSError as error:
        raise InputError("unwritable", name=name, cause=_cause_of(error)) from error
    try:
        yield
    finally:
        # This is safe while the lock is held: a waiting process sees that the file has gone, and
        # locks a new one.
        with suppress(OSError):
            lock_path.unlink()
        lock.release()


def refuse_overwriting(path: Target, sources: Iterable[Target]) -> None:
    """Refuse a `path` that is, by any name, one of the files that are being read."""
    if any(_is_same_file(source, path) for source in sources):
        raise InputError("would_overwrite", name=path_name(path))


def _is_same_file(source: Target, path: Target) -> bool:
    try:
        is_stdin = os.fspath(source) == "-" and sys.stdin is not None
        status = os.fstat(sys.stdin.fileno()) if is_stdin else os.stat(source)
        return os.path.samestat(status, os.stat(path))
    except (OSError, ValueError):  # One of the two does not exist.
        return False


def _replaceable(target: Path, name: str) -> os.stat_result | None:
    """Return the status of the file at `target`, if any. Refuse one that must not be replaced."""
    if not target.exists():
        return None
    old = target.stat()
    if not stat.S_ISREG(old.st_mode):
        raise InputError("not_a_plain_file", name=name)
    # A rename ignores the old file's permissions, so they are checked here. `os.access` alone
    # would always say yes to root.
    if not (old.st_mode & _WRITE_BITS and os.access(target, os.W_OK)):
        raise InputError("read_only", name=name)
    return old


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Give a draft the old file's group, owner and mode, as far as this user may."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, uid=-1, gid=old.st_gid)
        with suppress(OSError):
            os.chown(draft, uid=old.st_uid, gid=-1)
    draft.chmod(stat.S_IMODE(old.st_mode))


def _cause_of(error: OSError) -> str:
    return error.strerror or str(error)
