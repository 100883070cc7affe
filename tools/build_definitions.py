"""Rebuild the bundled definitions, byte for byte, from Debian's wordnet-base 3.0.

Usage: python tools/build_definitions.py [--check] [--source FOLDER]

Run it after build_words.py, since it defines the words of the `large` tier.
"""

import gzip
import io
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import wordnet
from generated import run, source_lines, source_words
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
        return KINDS[self.kind][0]


def own_glosses() -> tuple[dict[str, dict[str, str]], dict[str, Inflection]]:
    """Return what glosses.txt settles: glosses by word and part of speech, and inflections."""
    glosses: dict[str, dict[str, str]] = defaultdict(dict)
    inflections = {}
    for line in source_lines("glosses.txt"):
        if match := re.fullmatch(r"(\w+) = (.+) of (\w+)", line):
            inflections[match[1]] = Inflection(match[2], match[3])
        else:
            word, part, gloss = line.split(" ", 2)
            glosses[word][part.removesuffix(":")] = gloss
    return dict(glosses), inflections


def meanings(word: str, senses: list[Sense], glosses: dict[str, str]) -> Meanings:
    """Return a word's best sense for each part of speech, with the uses of the whole part."""
    by_part = defaultdict(list)
    for sense in senses:
        by_part[sense.part].append(sense)
    best = [
        wordnet.everyday_sense(group)._replace(uses=sum(s.uses for s in group))
        for group in by_part.values()
    ]
    # With no uses to go by, SPINAL is an adjective before it is a noun.
    likely = "adj" if word.endswith(("al", "ic", "ous", "ive", "ary", "ish")) else "noun"
    best.sort(key=lambda sense: (sense.adult, -sense.uses, sense.part != likely))
    own = {
        part: Sense(part, gloss, sum(sense.uses for sense in by_part[part]))
        for part, gloss in glosses.items()
    }
    return own | {sense.part: sense for sense in best if sense.part not in own}


def readings(
    folder: Path, bases: dict[str, Meanings], sizes: dict[str, int]
) -> dict[str, set[Inflection]]:
    """Return the inflections that each word may be."""
    found = defaultdict(set)
    for base, parts in bases.items():
        for part in parts if len(base) > 1 else ():
            for form, kind in regular_forms(base, part, sizes):
                found[form].add(Inflection(kind, base))
    for form, base, part in wordnet.irregular_forms(folder):
        if form == base:
            found[form] = {reading for reading in found[form] if reading.part != part}
        elif part in bases.get(base, ()):
            found[form].add(Inflection(irregular_kind(form, part), base))
    return {form: ways for form, ways in found.items() if ways and form in sizes}


def unglossed_readings(bases: dict[str, Meanings], sizes: dict[str, int]) -> dict[str, Inflection]:
    """Return forms in a part of speech that WordNet lacks for their base: GUSTED, VISUALS."""
    found: dict[str, Inflection] = {}
    for base in sorted(bases, key=lambda word: (sizes[word], word)):
        verb = {form: kind for form, kind in regular_forms(base, "verb", sizes) if form in sizes}
        is_verb = {"past tense", "present participle"} <= set(verb.values())
        forms = verb.items() if is_verb else regular_forms(base, "noun", sizes)
        for form, kind in forms if len(base) > 2 else ():
            if form in sizes:
                found.setdefault(form, Inflection(kind, base))
    return found


def chief_inflection(
    word: str, ways: set[Inflection], bases: dict[str, Meanings], sizes: dict[str, int]
) -> Inflection | None:
    """Return the inflection that `word` most often is, or None if it is more often itself."""

    def uses(way: Inflection) -> float:
        return (bases[way.base][way.part].uses + 1) * KINDS[way.kind][1]

    def rank(way: Inflection) -> tuple[bool, bool, bool, float]:
        parts = bases[way.base]
        shown = way.part == next(iter(parts))
        return sizes[way.base] <= sizes[word], not parts[way.part].adult, shown, uses(way)

    best = max(sorted(ways), key=rank)
    if word not in bases:
        return best
    if sizes[best.base] > max(sizes[word], words.TIERS["common"]):
        return None
    if best.kind in ("comparative", "superlative"):
        # WordNet lists BIGGER as an adjective, but OWNER and COOLER are nouns in their own right.
        return None if "noun" in bases[word] else best
    return best if uses(best) + 1 > sum(sense.uses for sense in bases[word].values()) else None


def word_sizes() -> dict[str, int]:
    """Return each word of the `large` tier, with its size in the spelling that knows it best."""
    sizes: dict[str, int] = {}
    for length in words.lengths():
        us, uk = (words.sizes(length, "large", spelling) for spelling in words.SPELLINGS)
        sizes |= {word: min(us[word], uk[word]) for word in us}
    return sizes


def entries(folder: Path) -> tuple[dict[str, Meanings], dict[str, Inflection]]:
    """Return the words that have meanings of their own, and those that are chiefly inflections."""
    sizes = word_sizes()
    senses = wordnet.senses(folder)
    glosses, inflections = own_glosses()
    if strays := sorted((glosses.keys() | inflections.keys()) - sizes.keys()):
        sys.exit(f"glosses.txt has words that no tier holds: {' '.join(strays)}")
    bases = {
        word: meanings(word, senses.get(word, []), glosses.get(word, {}))
        for word in sizes.keys() - source_words("undefined.txt")
        if word in senses or word in glosses
    }
    for word, ways in readings(folder, bases, sizes).items():
        settled = word in glosses or word in inflections
        if not settled and (chief := chief_inflection(word, ways, bases, sizes)):
            inflections[word] = chief
    shown = {word: parts for word, parts in bases.items() if word not in inflections}
    guessed = {w: way for w, way in unglossed_readings(shown, sizes).items() if w not in bases}
    return bases, guessed | inflections


def rows(bases: dict[str, Meanings], inflections: dict[str, Inflection]) -> dict[str, list[str]]:
    """Return each defined word's fields, in the form that doublets.bundled.definitions reads."""
    # A row holds the gloss to show, then any other that an inflection refers to.
    kept: dict[str, list[str]] = defaultdict(list)
    for word in bases.keys() - inflections.keys():
        kept[word].append(next(iter(bases[word].values())).gloss)
    links = {}
    for word, way in sorted(inflections.items()):
        links[word] = f"{way.kind},{way.base},"
        if sense := bases[way.base].get(way.part):
            # ROSE is also the past tense of RISE, but ROSES is not.
            gloss = sense.gloss.partition("; also, past")[0]
            if gloss not in kept[way.base]:
                kept[way.base].append(gloss)
            links[word] += str(kept[way.base].index(gloss))
    return {word: [links.get(word, ""), *kept[word]] for word in sorted({*bases, *links})}


def packed(text: str) -> bytes:
    """Return `text` as a gzip file that names no time, file or operating system."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(text.encode())
    return buffer.getvalue()


def definition_files(folder: Path) -> dict[str, bytes]:
    """Return the name and content of each length's file."""
    lines = defaultdict(list)
    for word, fields in rows(*entries(folder)).items():
        lines[len(word)].append("\t".join([word, *fields]) + "\n")
    return {f"{length}.tsv.gz": packed("".join(text)) for length, text in lines.items()}


if __name__ == "__main__":
    sys.exit(run("definitions", "wordnet-base", Path("/usr/share/wordnet"), definition_files))
