"""Rebuild the bundled definitions, byte for byte, from Debian's wordnet-base 3.0.

Usage: python tools/build_definitions.py [--check] [--source FOLDER]

Run it after build_words.py, since it defines the words of the `large` tier.
"""

import gzip
import io
import sys
from collections import defaultdict
from pathlib import Path

from entries import Inflection, Meanings, entries, part_of
from generated import SOURCES, run, source_lines
from suffixes import suffixed_words


def written_clues() -> dict[str, str]:
    """Return the clue of each word in tools/data/clues."""
    clues = {}
    for path in sorted((SOURCES / "clues").glob("*.tsv")):
        for line in source_lines(f"clues/{path.name}"):
            word, _, clue = line.partition("\t")
            if word in clues or not clue:
                sys.exit(f"clues/{path.name} needs a new word, a tab and a clue: {line}")
            clues[word] = clue
    return clues


def fit_glosses(parts: Meanings) -> dict[str, str]:
    """Return a word's gloss for each part of speech that has a fit one, the one to show first."""
    return {part: sense.gloss for part, sense in parts.items() if not sense.unfit}


def borrowed_gloss(inflection: Inflection, parts: Meanings, clue: str | None) -> str | None:
    """Return what an inflection shows of its base, which has these meanings and this clue."""
    if clue and part_of(clue, parts) == inflection.part:
        return clue
    glosses = fit_glosses(parts)
    if inflection.kind == "plural":
        return glosses.get("noun") or glosses.get("interj")  # a cry can be counted: AHAS
    return glosses.get(inflection.part)


def rows(folder: Path) -> dict[str, list[str]]:
    """Return each defined word's fields, in the form that doublets.bundled.definitions reads."""
    clues = written_clues()
    bases, inflections = entries(folder, clues)
    suffixed = suffixed_words(folder, bases, inflections)
    # A word's glosses: the one to show, then any other that one of its inflections shows.
    glosses = defaultdict(list, {word: [clue] for word, clue in clues.items()})
    for word in bases.keys() - inflections.keys() - clues.keys():
        glosses[word] = list(fit_glosses(bases[word]).values())[:1]

    inflection_fields = {}
    for word, inflection in sorted(inflections.items()):
        gloss = borrowed_gloss(inflection, bases[inflection.base], clues.get(inflection.base))
        gloss_number = ""
        if gloss and word not in clues:
            base_glosses = glosses[inflection.base]
            if gloss not in base_glosses:
                base_glosses.append(gloss)
            gloss_number = str(base_glosses.index(gloss))
        inflection_fields[word] = f"{inflection.kind},{inflection.base},{gloss_number}"

    fields = {}
    for word in sorted({*bases, *inflections}):
        clue_mark = "c" if word in clues else ""
        suffix_mark = "s" if word in suffixed else ""
        fields[word] = [clue_mark + suffix_mark, inflection_fields.get(word, ""), *glosses[word]]
    return fields


def packed(text: str) -> bytes:
    """Return `text` as a gzip file with no time or name in it, so that its bytes never vary."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(text.encode())
    return buffer.getvalue()


def definition_files(folder: Path) -> dict[str, bytes]:
    """Return the name and content of each length's file."""
    lines = defaultdict(list)
    for word, fields in rows(folder).items():
        lines[len(word)].append("\t".join([word, *fields]) + "\n")
    return {f"{length}.tsv.gz": packed("".join(text)) for length, text in lines.items()}


if __name__ == "__main__":
    sys.exit(run("definitions", "wordnet-base", Path("/usr/share/wordnet"), definition_files))
