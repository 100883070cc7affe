"""Decide what each bundled word is: a base with meanings of its own, or an inflection of one."""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import wordnet
from generated import source_lines, source_words
from inflections import KINDS, irregular_kind, regular_forms
from wordnet import Sense

from doublets.bundled import words

# A base's meanings: a sense for each part of speech, the one to show first.
Meanings = dict[str, Sense]


class Inflection(NamedTuple):
    """A way to read a word as a form of another."""

    kind: str
    base: str

    @property
    def part(self) -> str:
        return KINDS[self.kind].part


def own_glosses() -> dict[str, dict[str, str]]:
    """Return the glosses of glosses.txt, by word and part of speech."""
    glosses: dict[str, dict[str, str]] = defaultdict(dict)
    for line in source_lines("glosses.txt"):
        word, part, gloss = line.split(" ", 2)
        glosses[word][part.removesuffix(":")] = gloss
    return dict(glosses)


def own_inflections() -> dict[str, Inflection]:
    """Return the inflections that inflected.txt settles."""
    lines = (re.split(" = | of ", line) for line in source_lines("inflected.txt"))
    return {word: Inflection(kind, base) for word, kind, base in lines}


def meanings(word: str, senses: list[Sense], glosses: dict[str, str]) -> Meanings:
    """Return a word's best sense for each part of speech, with the uses of the whole part."""
    by_part = defaultdict(list)
    for sense in senses:
        by_part[sense.part].append(sense)
    uses = {part: sum(sense.uses for sense in group) for part, group in by_part.items()}
    best = [
        wordnet.everyday_sense(group)._replace(uses=uses[part]) for part, group in by_part.items()
    ]
    # With no uses to go by, SPINAL is an adjective before it is a noun.
    likely = "adj" if word.endswith(("al", "ic", "ous", "ive", "ary", "ish")) else "noun"
    best.sort(key=lambda sense: (sense.adult, -sense.uses, sense.part != likely))
    own = {part: Sense(part, gloss, uses.get(part, 0)) for part, gloss in glosses.items()}
    return own | {sense.part: sense for sense in best if sense.part not in own}


def part_of(clue: str, parts: Meanings) -> str:
    """Return the part of speech that a clue is for, among a word's `parts`.

    "To" begins a verb's clue, and an article a noun's. Any other clue is for the adjective or
    adverb, unless the word is neither: WEIGHT is "how heavy something is".
    """
    first_word = clue.split()[0]
    if first_word == "to":
        return "verb"
    if first_word in ("a", "an", "the"):
        return "noun"
    return next((part for part in ("adj", "adv") if part in parts), "noun")


def led_by(clue: str | None, parts: Meanings) -> Meanings:
    """Return a word's meanings with its clue first, in place of the gloss for that part."""
    if not clue:
        return parts
    part = part_of(clue, parts)
    if part not in parts:
        return parts
    others = {other: sense for other, sense in parts.items() if other != part}
    return {part: parts[part]._replace(gloss=clue, adult=False, unfit=False), **others}


def readings(
    folder: Path, bases: dict[str, Meanings], sizes: dict[str, int]
) -> dict[str, set[Inflection]]:
    """Return the inflections that each word may be."""
    found = defaultdict(set)
    for base, parts in bases.items():
        if len(base) == 1:
            continue
        for part in parts:
            for form, kind in regular_forms(base, part, sizes):
                found[form].add(Inflection(kind, base))
    for form, base, part in wordnet.irregular_forms(folder):
        if form == base:  # WordNet's way to say that the word only looks inflected
            found[form] = {reading for reading in found[form] if reading.part != part}
        elif part in bases.get(base, ()):
            found[form].add(Inflection(irregular_kind(form, part), base))
    return {form: ways for form, ways in found.items() if ways and form in sizes}


def unglossed_readings(bases: dict[str, Meanings], sizes: dict[str, int]) -> dict[str, Inflection]:
    """Return forms in a part of speech that WordNet lacks for their base: GUSTED, VISUALS."""
    found: dict[str, Inflection] = {}
    for base in sorted(bases, key=lambda word: (sizes[word], word)):
        if len(base) <= 2:
            continue
        verb = {form: kind for form, kind in regular_forms(base, "verb", sizes) if form in sizes}
        is_verb = {"past tense", "present participle"} <= set(verb.values())
        forms = verb.items() if is_verb else regular_forms(base, "noun", sizes)
        for form, kind in forms:
            if form in sizes:
                found.setdefault(form, Inflection(kind, base))
    return found


def chief_inflection(
    word: str, ways: set[Inflection], bases: dict[str, Meanings], sizes: dict[str, int]
) -> Inflection | None:
    """Return the inflection that `word` most often is, or None if it is more often itself."""

    def uses(way: Inflection) -> float:
        return (bases[way.base][way.part].uses + 1) * KINDS[way.kind].share

    def rank(way: Inflection) -> tuple[bool, bool, bool, float]:
        parts = bases[way.base]
        is_base_as_familiar = sizes[way.base] <= sizes[word]
        is_for_families = not parts[way.part].adult
        is_first_part = way.part == next(iter(parts))
        return is_base_as_familiar, is_for_families, is_first_part, uses(way)

    best = max(sorted(ways), key=rank)
    if not bases.get(word):
        return best
    if sizes[best.base] > max(sizes[word], words.TIERS["common"]):
        return None  # the base is too rare for anyone to see it in the word
    if best.kind in ("comparative", "superlative"):
        # WordNet lists BIGGER as an adjective, but OWNER and COOLER are nouns in their own right.
        return None if "noun" in bases[word] else best
    own_uses = sum(sense.uses for sense in bases[word].values())
    return best if uses(best) + 1 > own_uses else None


def word_sizes() -> dict[str, int]:
    """Return each word of the `large` tier, with its size in the spelling that knows it best."""
    sizes: dict[str, int] = {}
    for length in words.lengths():
        us, uk = (words.sizes(length, "large", spelling) for spelling in words.SPELLINGS)
        sizes |= {word: min(us[word], uk[word]) for word in us}
    return sizes


def entries(
    folder: Path, clues: dict[str, str]
) -> tuple[dict[str, Meanings], dict[str, Inflection]]:
    """Return the words that have meanings of their own, and those that are chiefly inflections."""
    sizes = word_sizes()
    senses = wordnet.senses(folder)
    glosses = own_glosses()
    inflections = own_inflections()
    settled = {*glosses, *inflections, *source_words("uninflected.txt")}
    strays = sorted({*settled, *clues} - sizes.keys())
    if strays:
        sys.exit(f"tools/data has words that no tier holds: {' '.join(strays)}")

    bases = {}
    for word in sizes.keys() - source_words("undefined.txt"):
        if word in senses or word in glosses or word in clues:
            parts = meanings(word, senses.get(word, []), glosses.get(word, {}))
            if not parts and sizes[word] == words.SUPPLEMENT_SIZE:  # WordNet lacks most of these
                part = part_of(clues[word], parts)
                parts = {part: Sense(part, clues[word], 0)}
            bases[word] = led_by(clues.get(word), parts)

    for word, ways in readings(folder, bases, sizes).items():
        if word in settled:
            continue
        chief = chief_inflection(word, ways, bases, sizes)
        if chief:
            inflections[word] = chief

    # A word that is still unexplained may be a form that WordNet does not allow for.
    uninflected = {word: parts for word, parts in bases.items() if word not in inflections}
    explained = settled | {word for word, parts in bases.items() if parts}
    guesses = unglossed_readings(uninflected, sizes)
    guessed = {word: way for word, way in guesses.items() if word not in explained}
    return bases, guessed | inflections
