"""Rebuild the `child` tier, byte for byte, from the npm package dale-chall 2.0.1.

Usage: python tools/build_child.py [--check] [--source FOLDER]

Run it after build_definitions.py, which settles the base of each inflection.
"""

import re
import sys
from pathlib import Path

from generated import command_line, filled, source_words, update

from doublets.bundled import ENGLISH, words
from doublets.bundled.definitions import base_of
from doublets.bundled.labels import labels_of

PACKAGE = Path(__file__).parent.parent / "node_modules" / "dale-chall"


def unlabelled_common() -> set[str]:
    """Return the words that are `common` in either spelling and have no label."""
    common = {
        word
        for length in words.lengths()
        for spelling in words.SPELLINGS
        for word in words.sizes(length, "common", spelling)
    }
    return common - labels_of("en").blocked - labels_of("en").sensitive


def child_words(package: Path) -> set[str]:
    """Return the listed words that are fit for the tier, with their inflections."""
    listed = re.findall(r"'([a-z]+)'", (package / "index.js").read_text(encoding="utf-8"))
    added = source_words("child-added.txt")
    fit = unlabelled_common() - source_words("child-dropped.txt")
    strays = sorted(added - fit)
    if strays:
        sys.exit(f"child-added.txt has rare, labelled or dropped words: {' '.join(strays)}")
    known = fit.intersection(listed) | added
    nouns = source_words("child-nouns.txt")
    forms = {word for word in fit if base_of(word) in known}
    # A child knows these bases, but not with -ED or -ING: VAN, but not VANNED.
    verb_forms = {word for word in forms if base_of(word) in nouns and word.endswith(("ed", "ing"))}
    return known | (forms - verb_forms)


def main() -> int:
    """Write the tier's file or check it, and return the exit status."""
    parser = command_line("Rebuild the child tier from dale-chall.")
    parser.add_argument("--source", type=Path, default=PACKAGE, help="default: %(default)s")
    options = parser.parse_args()
    try:
        text = filled(child_words(options.source))
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. Run npm install, or give --source.")
    return update("child words", Path(ENGLISH), {"child.txt": text.encode()}, check=options.check)


if __name__ == "__main__":
    sys.exit(main())
