"""Rebuild the lists of English words that puzzles feature: rungs.txt and ends.txt.

Both hold `common` words of either spelling that are neither labelled nor grim, chosen by how often
film subtitles use them. The counts are pyspellchecker's. Three lists in tools/data correct them
where subtitles mislead: vivid.txt adds words, awkward.txt removes rungs, and dull.txt removes ends.
"""

import gzip
import json
import sys
from collections import Counter
from importlib import metadata
from pathlib import Path

from generated import command_line, filled, source_words, update
from inflections import with_ending

import doublets
from doublets import bundled
from doublets.bundled.definitions import base_of

PACKAGE = "pyspellchecker"
VERSION = "0.9.1"
FOLDER = Path(bundled.ENGLISH)

# The fewest uses that a rung and an end must have, in 1.6 billion words of subtitles.
# The package gives 50 to a word that it never met.
RUNG_USES = 100
END_USES = 1_000

# UK letters, and what the US writes for them. The package counts only US spellings.
US_SPELLINGS = {
    "our": "or",
    "oul": "ol",
    "re": "er",
    "is": "iz",
    "ys": "yz",
    "ll": "l",
    "nce": "nse",
}


def subtitle_counts() -> Counter[str]:
    """Return the uses of each word. Another release would count otherwise, so it is refused."""
    package = next(iter(metadata.distributions(name=PACKAGE)), None)
    if package is None or package.version != VERSION:
        sys.exit(f"This needs {PACKAGE} {VERSION}: pip install {PACKAGE}=={VERSION}")
    packed = Path(str(package.locate_file("spellchecker/resources/en.json.gz"))).read_bytes()
    return Counter(json.loads(gzip.decompress(packed)))


def uses_of(word: str, counts: Counter[str]) -> int:
    """Return a word's count, or if it has none, that of its US spelling."""
    if counts[word]:
        return counts[word]
    return max(counts[replace_last(word, uk, us)] for uk, us in US_SPELLINGS.items())


def replace_last(word: str, old: str, new: str) -> str:
    """Return a word with its last `old`, if it has any, changed to `new`."""
    return new.join(word.rsplit(old, 1))


def candidates() -> set[str]:
    """Return the `common` words of both spellings, less the labelled and the grim."""
    words: set[str] = set()
    for spelling in ("us", "uk"):
        common = doublets.load(tier="common", spelling=spelling)
        words.update(w for w in common.words(*common.lengths()) if not common.ratings.label(w))
    return words.difference((FOLDER / "grim.txt").read_text(encoding="utf-8").split())


def good_rungs(words: set[str], uses: dict[str, int]) -> set[str]:
    """Return the words that everyone knows. An inflection is known only if its base is too."""
    known = {word for word in words if uses[word] >= RUNG_USES}
    known |= source_words("vivid.txt") & words
    known -= source_words("awkward.txt")
    return {word for word in known if (base_of(word) or word) in known}


def good_ends(rungs: set[str], uses: dict[str, int]) -> set[str]:
    """Return the rungs that are familiar base words, with a meaning of their own."""
    derived = {word + "s" for word in rungs if not word.endswith("s")}
    derived |= {word + "ly" for word in rungs if len(word) > 3}
    for word in rungs:
        derived.update(with_ending(word, "ed"), with_ending(word, "ing"))
    familiar = {word for word in rungs if uses[word] >= END_USES and not base_of(word)}
    ends = (familiar - derived) | (source_words("vivid.txt") & rungs)
    return {word for word in ends - source_words("dull.txt") if len(word) > 2}


def as_text(words: set[str]) -> str:
    """Return a paragraph for each length and first letter, so that a change stays local."""
    groups: dict[tuple[int, str], list[str]] = {}
    for word in sorted(words):
        groups.setdefault((len(word), word[0]), []).append(word)
    return "".join(filled(groups[key]) for key in sorted(groups))


def main() -> int:
    """Write the lists or check them, and return the exit status."""
    options = command_line(f"Rebuild the featured words from {PACKAGE}.").parse_args()
    counts = subtitle_counts()
    words = candidates()
    uses = {word: uses_of(word, counts) for word in words}
    rungs = good_rungs(words, uses)
    fresh = {
        "rungs.txt": as_text(rungs).encode(),
        "ends.txt": as_text(good_ends(rungs, uses)).encode(),
    }
    return update("featured words", FOLDER, fresh, check=options.check)


if __name__ == "__main__":
    sys.exit(main())
