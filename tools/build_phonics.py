"""Rebuild the words of phonics chains with their units, and the chains that a site offers.

Usage: python tools/build_phonics.py [--check]

Run it after build_child.py, build_pronunciations.py and build_featured.py. Read every line that
changes in the files of words, since each is a claim about how a word is taught.
"""

import sys
from collections.abc import Mapping
from pathlib import Path

from generated import command_line, source_words, update

from doublets import load
from doublets.bundled import ENGLISH
from doublets.bundled.definitions import base_of
from doublets.bundled.languages import word_set
from doublets.bundled.pronunciations import pronunciations
from doublets.phonics.chains import chains_for
from doublets.phonics.readings import sole_reading
from doublets.phonics.ready import SEEDS, teachings
from doublets.phonics.stock import in_spelling_of
from doublets.phonics.units import ACCENTS, Reading, usual_unit

HEADING = "# Made by tools/build_phonics.py.\n"


def fit_words(accent: str) -> dict[str, Reading]:
    """Return the child tier's words of one syllable that CMUdict has and a chain may use."""
    unfit = source_words("not-in-chains.txt") | source_words(f"not-in-{accent}-chains.txt")
    unfit |= word_set("en", "grim")
    found = {}
    for word in in_spelling_of(accent, load(tier="child")):
        if word in unfit or base_of(word) in unfit or not pronunciations(word):
            continue
        if reading := sole_reading(word, accent):
            found[word] = reading
    return found


def notation(reading: Reading, accent: str) -> str:
    """Return units as a data file gives them."""
    return " ".join(
        unit.spelling if unit == usual_unit(unit.spelling, accent) else "=".join(unit)
        for unit in reading
    )


def words_file(stock: Mapping[str, Reading], accent: str) -> bytes:
    """Return a line for each word, with its units."""
    lines = [f"{word} {notation(reading, accent)}\n" for word, reading in stock.items()]
    return "".join([HEADING, *lines]).encode()


def chains_file(stock: Mapping[str, Reading], order: str) -> bytes:
    """Return a line for each lesson and seed, with its chains."""
    dictionary = load()
    lines = [HEADING]
    for teaching in teachings(order):
        for seed in SEEDS:
            chains = [
                ",".join(each.words) for each in chains_for(teaching, stock, dictionary, seed)
            ]
            lines.append(" ".join([teaching.focus[0].name, seed, *chains]) + "\n")
    return "".join(lines).encode()


def main() -> int:
    """Write the files or check them, and return the exit status."""
    options = command_line("Rebuild the words and chains for phonics.").parse_args()
    files = {}
    for accent in ACCENTS:
        stock = fit_words(accent)
        files[f"words-{accent}.txt"] = words_file(stock, accent)
        files[f"chains-{accent}.txt"] = chains_file(stock, accent)
    return update("phonics files", Path(ENGLISH, "phonics"), files, check=options.check)


if __name__ == "__main__":
    sys.exit(main())
