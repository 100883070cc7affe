"""Find the words that are another word with -S, -ED, -ER or -ING: BAKER, but not WATER."""

from pathlib import Path

import wordnet
from entries import Inflection, Meanings, readings, word_sizes
from generated import source_words
from inflections import with_ending

from doublets.bundled.words import TIERS


def shows_suffix(word: str, base: str) -> bool:
    """Return whether an inflection adds a suffix to its base, as WAS, FED and BETTER do not."""
    added = len(word) > len(base) and word[0] == base[0]
    return added and word.endswith(("s", "ed", "er", "ing"))


def suffixed_words(
    folder: Path, bases: dict[str, Meanings], inflections: dict[str, Inflection]
) -> set[str]:
    """Return the inflections with a suffix, and such words with senses of their own (TIRED)."""
    sizes = word_sizes()
    found = {word for word, way in inflections.items() if shows_suffix(word, way.base)}
    # Spelling alone would make CORNER from CORN, so -ER needs WordNet's word for it.
    derived = wordnet.derived_nouns(folder)
    pairs = {(noun, root) for noun, root in derived if noun in with_ending(root, "er")}
    for word, ways in readings(folder, bases, sizes).items():
        pairs |= {(word, way.base) for way in ways}
    for word, base in pairs:
        # Nobody sees a suffix on a base that they do not know.
        known = {word, base} <= sizes.keys() and sizes[base] <= max(sizes[word], TIERS["common"])
        if known and shows_suffix(word, base):
            found.add(word)
    return (found | source_words("suffixed.txt")) - source_words("unsuffixed.txt")
