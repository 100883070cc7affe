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
    # Spelling alone would make CORNER from CORN, so -ER counts only if WordNet relates the two.
    derived = wordnet.derived_nouns(folder)
    pairs = {(noun, root) for noun, root in derived if noun in with_ending(root, "er")}
    for word, ways in readings(folder, bases, sizes).items():
        pairs |= {(word, way.base) for way in ways}
    for word, base in pairs:
        if word not in sizes or base not in sizes:
            continue
        # A suffix counts only if the base is common, or as familiar as the word.
        is_base_known = sizes[base] <= max(sizes[word], TIERS["common"])
        if is_base_known and shows_suffix(word, base):
            found.add(word)
    return (found | source_words("suffixed.txt")) - source_words("unsuffixed.txt")
