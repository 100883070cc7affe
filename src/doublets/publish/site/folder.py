"""Putting a site's files into a folder without harming anything that the publisher has there.

A folder is ours if it holds the manifest, which gives the digest of each file that we wrote. Only
those files are ever replaced or deleted, and only while they are as we left them. The manifest
claims new files before they are written and lets go of old ones after they are deleted, so a
build that is cut short leaves whole pages, and a folder that the next build still knows. Builds
into one folder take turns, under a lock file.
"""

import hashlib
import json
import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from doublets.errors import InputError
from doublets.files import locked, path_name, write_file, write_in_locked_folder
from doublets.json_layout import laid_out

MANIFEST = ".doublets-site.json"
_LOCK = ".doublets-site.lock"
_FORMAT = 1
_WRITERS = 8
_DRAFTS = ".doublets-*.tmp"  # what a write leaves if the process is killed
# A folder that has only these, or hidden files, counts as empty.
_IGNORED = ("Thumbs.db", "desktop.ini", "CNAME")

Claims = dict[str, list[str]]  # for each of our files, the digests that it may have


@contextmanager
def _reporting_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name, cause = error.filename or "the site", error.strerror or str(error)
        raise InputError("unwritable", name=name, cause=cause) from error


@_reporting_failures()
def our_files(folder: str | os.PathLike[str], pattern: str) -> dict[str, bytes]:
    """Return the files of the last build that match a pattern, and are still as we left them."""
    root = Path(path_name(folder))
    claims = _claims_on(folder)
    names = [name for name in claims if PurePosixPath(name).match(pattern)]
    _refuse_blocked_folders(root, names)
    return {
        name: (root / name).read_bytes()
        for name in names
        if _checked_digest(root, name, claims[name], claimed=True)
    }


@_reporting_failures()
def write_folder(folder: str | os.PathLike[str], files: Mapping[str, bytes]) -> None:
    """Make `folder` hold `files`, whose names are relative and have forward slashes."""
    _claims_on(folder)  # a wrong folder is refused before anything is made
    root = Path(folder)
    root.mkdir(parents=True, exist_ok=True)
    with locked(root / _LOCK, os.fspath(folder)):
        _replace_files(root, files)


def _replace_files(root: Path, files: Mapping[str, bytes]) -> None:
    old = _claims_on(root)
    new = {name: [_digest(content)] for name, content in files.items()}
    names = sorted(old.keys() | new.keys())
    both = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in names}
    _refuse_blocked_folders(root, names)
    present = {name: _checked_digest(root, name, both[name], claimed=name in old) for name in names}
    _write_claims(root, both)
    for folder in _folders_of(files):
        (root / folder).mkdir(parents=True, exist_ok=True)
    changed = [name for name in sorted(files) if present[name] != new[name][0]]
    # Pages go last, so that none names a file that is not there yet.
    _write_together(root, {name: files[name] for name in changed if "/" in name})
    for name in changed:
        if "/" not in name:
            write_in_locked_folder(root / name, files[name])
    for name in old.keys() - new.keys():
        (root / name).unlink(missing_ok=True)
    _tidy(root, names)
    _write_claims(root, new)


def _write_together(root: Path, files: Mapping[str, bytes]) -> None:
    """Write several files at a time, since most of the time goes in waiting for the disk."""
    with ThreadPoolExecutor(_WRITERS) as writers:
        list(writers.map(write_in_locked_folder, map(root.joinpath, files), files.values()))


def _claims_on(folder: str | os.PathLike[str]) -> Claims:
    """Return our files in a folder, having refused one that is neither ours, empty nor absent."""
    if not path_name(folder):
        raise InputError("site_folder_unnamed")
    root = Path(folder)
    if os.path.lexists(root) and not root.is_dir():
        raise InputError("site_not_a_folder", path=root)
    # The folder is listed first, since another build writes its manifest before its files.
    names = os.listdir(root) if root.is_dir() else []
    if (root / MANIFEST).is_file():
        return _read_claims(root / MANIFEST)
    if any(not name.startswith(".") and name not in _IGNORED for name in names):
        raise InputError("site_folder_taken", path=root)
    return {}


def _digest(content: bytes) -> str:
    # Git on Windows may change a file's line ends, and that is not the publisher's edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _folders_of(names: Iterable[str]) -> list[PurePosixPath]:
    """Return the folders that hold some files, each after those that hold it. The root is first."""
    nearest = {PurePosixPath(name) for name in {posixpath.dirname(name) for name in names}}
    return sorted(nearest.union(*(folder.parents for folder in nearest)))


def _refuse_blocked_folders(root: Path, names: Iterable[str]) -> None:
    """Refuse a link or a file where one of our folders belongs."""
    for folder in _folders_of(names):
        if folder.parts and ((root / folder).is_symlink() or (root / folder).is_file()):
            raise InputError("site_in_the_way", path=root / folder)


def _checked_digest(root: Path, name: str, allowed: list[str], *, claimed: bool) -> str | None:
    """Return the digest of the file at `name`, if there is one, having refused one not ours."""
    path = root / name
    if not os.path.lexists(path):
        return None
    found = _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    if found not in allowed:
        raise InputError("site_file_edited" if claimed else "site_file_foreign", path=path)
    return found


def _tidy(root: Path, names: list[str]) -> None:
    """Remove our own drafts, and those of our folders that are now empty."""
    for folder in reversed(_folders_of(names)):
        for draft in (root / folder).glob(_DRAFTS):
            draft.unlink()
        if folder.parts:
            with suppress(OSError):
                (root / folder).rmdir()


def _read_claims(path: Path) -> Claims:
    try:
        saved = json.loads(path.read_bytes())
        newer = saved["format"] > _FORMAT
        claims = {} if newer else {name: [*found] for name, found in saved["files"].items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise InputError("site_damaged", path=path) from None
    if newer:
        raise InputError("site_newer", path=path.parent)
    for name, digests in claims.items():
        if not _stays_inside(name) or not all(isinstance(digest, str) for digest in digests):
            raise InputError("site_damaged", path=path)
    return claims


def _stays_inside(name: str) -> bool:
    """Say whether a name can only mean a file within the folder, on any system."""
    has_odd_mark = any(mark in name for mark in ("\\", ":", "\0"))
    return not has_odd_mark and all(part.strip(".") for part in name.split("/"))


def _write_claims(root: Path, claims: Claims) -> None:
    manifest = {"format": _FORMAT, "files": dict(sorted(claims.items()))}
    write_file(root / MANIFEST, laid_out(manifest, lambda _, keys: len(keys) < 2) + "\n")
