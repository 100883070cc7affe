"""Rebuild the bundled words, byte for byte, from Debian's scowl 2020.12.07.

Usage: python tools/build_words.py [--check] [--source FOLDER]

tools/data/supplement.txt has the ordinary words that SCOWL lacks.
"""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from generated import filled, run, source_words

from doublets.bundled.labels import labels_of
from doublets.bundled.words import SUPPLEMENT_SIZE

SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
US = ("english", "american")
UK = ("english", "british")
VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
# The least size of a variant, or of a word of the other spelling. It keeps them out of `standard`.
VARIANT_SIZE = 70


def unaccented(entry: str) -> str:
    """Return `entry` without its accents."""
    letters = unicodedata.normalize("NFD", entry.replace("ø", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def least_sizes(scowl: Path, categories: Iterable[str]) -> dict[str, int]:
    """Return the least size at which SCOWL's categories list each plain, lower-case word."""
    found: dict[str, int] = {}
    for size in SIZES:
        for category in categories:
            entries = (scowl / f"{category}-words.{size}").read_text(encoding="utf-8")
            for word in unaccented(entries).split():
                if re.fullmatch("[a-z]+", word):
                    found.setdefault(word, size)
    return found


def size_pairs(scowl: Path) -> dict[str, tuple[int, int]]:
    """Return the US size and the UK size of each word of the `large` tier."""
    us, uk = least_sizes(scowl, US), least_sizes(scowl, UK)
    left_out = labels_of("en").blocked | source_words("not-words.txt")
    pairs = {}
    for word, size in least_sizes(scowl, {*US, *UK, *VARIANTS}).items():
        if word not in left_out:
            as_variant = max(size, VARIANT_SIZE)
            us_size = min(us.get(word, as_variant), as_variant)
            uk_size = min(uk.get(word, as_variant), as_variant)
            pairs[word] = (us_size, uk_size)
    for word in source_words("supplement.txt") - left_out:
        pairs.setdefault(word, (SUPPLEMENT_SIZE, SUPPLEMENT_SIZE))
    return pairs


def file_text(words_by_sizes: dict[tuple[int, int], list[str]]) -> str:
    """Return one length's file, in the form that doublets.bundled.words reads."""
    return "\n".join(
        f"{us} {uk}\n{filled(words)}" for (us, uk), words in sorted(words_by_sizes.items())
    )


def word_files(scowl: Path) -> dict[str, bytes]:
    """Return the name and content of each length's file."""
    by_length: dict[int, dict[tuple[int, int], list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, pair in size_pairs(scowl).items():
        by_length[len(word)][pair].append(word)
    return {f"{length}.txt": file_text(words).encode() for length, words in by_length.items()}


if __name__ == "__main__":
    sys.exit(run("words", "scowl", Path("/usr/share/dict/scowl"), word_files))
