"""The command line that the build scripts share: write files of data, or check them."""

import argparse
import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from doublets import bundled

SOURCES = Path(__file__).parent / "data"


def source_lines(name: str) -> list[str]:
    """Return the lines of a file in tools/data, less blank lines and comments."""
    lines = (SOURCES / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def source_words(name: str) -> frozenset[str]:
    """Return the words of a file in tools/data."""
    return frozenset(word for line in source_lines(name) for word in line.split())


def filled(words: Iterable[str]) -> str:
    """Return the words in order, on lines of at most 100 characters."""
    return textwrap.fill(" ".join(sorted(words)), 100) + "\n"


def command_line(description: str) -> argparse.ArgumentParser:
    """Return a build script's parser, with the option that they all have."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on a change")
    return parser


def update(name: str, folder: Path, files: Mapping[str, bytes | None], *, check: bool) -> int:
    """Write the files that differ, or only name them, and return the exit status.

    None stands for a file that should not be there.
    """
    present = {file: (folder / file).read_bytes() for file in files if (folder / file).exists()}
    changed = sorted(file for file in files if present.get(file) != files[file])
    if not changed:
        print(f"The {name} are up to date.")
        return 0
    if check:
        print(f"The {name} differ from a fresh build: {', '.join(changed)}")
        return 1
    for file in changed:
        content = files[file]
        if content is None:
            (folder / file).unlink()
        else:
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(content)
    print(f"Rebuilt the {name}: {', '.join(changed)}")
    return 0


def run(name: str, package: str, source: Path, build: Callable[[Path], dict[str, bytes]]) -> int:
    """Build the data folder `name` from a Debian package's files, and return the exit status."""
    parser = command_line(f"Rebuild the bundled {name} from {package}.")
    parser.add_argument("--source", type=Path, default=source, help="default: %(default)s")
    options = parser.parse_args()
    try:
        files = build(options.source)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Install Debian's {package}, or give --source.")
    folder = Path(bundled.ENGLISH, name)
    # A file in the folder is removed unless the build has made it again.
    removed = dict.fromkeys(path.name for path in folder.glob("*"))
    return update(f"bundled {name}", folder, removed | files, check=options.check)
