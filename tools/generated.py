"""The command line that the build scripts share: write a folder of data, or check it."""

import argparse
from collections.abc import Callable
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


def differences(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Return the names of the files in `folder` that are changed, missing or left over."""
    present = {path.name: path.read_bytes() for path in folder.glob("*")}
    return sorted(name for name in present | files if present.get(name) != files.get(name))


def run(name: str, package: str, source: Path, build: Callable[[Path], dict[str, bytes]]) -> int:
    """Build the data folder `name` from a Debian package's files, and return the exit status."""
    parser = argparse.ArgumentParser(description=f"Rebuild the bundled {name} from {package}.")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on a change")
    parser.add_argument("--source", type=Path, default=source, help="default: %(default)s")
    options = parser.parse_args()
    try:
        files = build(options.source)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Install Debian's {package}, or give --source.")
    folder = Path(bundled.ENGLISH, name)
    changed = differences(folder, files)
    if not changed:
        print(f"The bundled {name} are up to date.")
        return 0
    if options.check:
        print(f"The bundled {name} differ from a fresh build: {', '.join(changed)}")
        return 1
    folder.mkdir(exist_ok=True)
    for file in changed:
        if file in files:
            (folder / file).write_bytes(files[file])
        else:
            (folder / file).unlink()
    print(f"Rebuilt the bundled {name}: {', '.join(changed)}")
    return 0
