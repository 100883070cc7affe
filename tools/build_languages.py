"""Rebuild the French, Spanish and German words, ends and rungs, byte for byte.

Usage: python tools/build_languages.py [--check] [--modules FOLDER] [--share FOLDER]

tools/README.md names the packages to install. Counts rank the words, and the model-labelled
lists in tools/data/<code> mend the ranking and supply the ordinary words that the sources lack.
"""

import sys
from collections import defaultdict
from pathlib import Path

from generated import SOURCES, command_line, filled, source_words, update
from lexicons import LENGTHS, Kind, Lexicon, count, french, german, spanish

from doublets.bundled.languages import word_text
from doublets.bundled.words import SUPPLEMENT_SIZE

DATA = Path(__file__).parents[1] / "src/doublets/bundled/data"

# All counts are in hundredths of the Zipf scale, where 300 is one use in a million words.
# The least count of an everyday base form, by its length. Rarer words were not labelled.
EVERYDAY_BASE = {3: 270, 4: 270, 5: 270, 6: 290}
EVERYDAY_LONG_BASE = 340
# The least count of an everyday form of such a base.
EVERYDAY_FORM = {Kind.CONTENT: 0, Kind.PLAIN: 240, Kind.TENSE: 300}
# The least count of a rung, and of an end.
RUNG = {Kind.CONTENT: 0, Kind.PLAIN: 290, Kind.TENSE: 350}
END = 300
# Each size with its least count, for everyday words and for the others.
COMMON_SIZES = ((10, 450), (20, 370), (35, 0))
OTHER_SIZES = ((50, 280), (60, 200), (70, 1), (80, 0))
# German words rarer than this are left unrated.
LEAST_GERMAN = 230


def exceptions(code: str, name: str) -> frozenset[str]:
    """Return the words of a list in tools/data/<code>, which need not exist."""
    return source_words(f"{code}/{name}") if (SOURCES / code / name).exists() else frozenset()


def labelled(code: str, *labels: str) -> set[str]:
    """Return a language's words that have any of these labels."""
    return {word for label in labels for word in word_text(code, label).split()}


def everyday(code: str, lexicon: Lexicon) -> dict[str, set[Kind]]:
    """Return each everyday word, with the kinds of its everyday readings.

    Its base must be everyday too. Otherwise a rare verb's form that is spelt like a common name
    would pass on the name's count.
    """
    rare = exceptions(code, "rare.txt")
    known = exceptions(code, "everyday.txt")

    def is_everyday(base: str) -> bool:
        if base in rare:
            return False
        if code == "de" or base in known:  # every German base comes from a list of everyday words
            return True
        length = max(len(base), min(LENGTHS))
        return count(base, code) >= EVERYDAY_BASE.get(length, EVERYDAY_LONG_BASE)

    found = {}
    for word in lexicon.keys() - rare:
        kinds = {
            kind
            for base, kind in lexicon[word]
            if is_everyday(base) and (word == base or count(word, code) >= EVERYDAY_FORM[kind])
        }
        if kinds:
            found[word] = kinds
        elif word in known:
            found[word] = {Kind.PLAIN}
    return found


def file_text(words_by_size: dict[int, list[str]]) -> str:
    """Return one length's file, in the form that doublets.bundled.words reads."""
    return "\n".join(f"{size}\n{filled(words)}" for size, words in sorted(words_by_size.items()))


def language_files(code: str, lexicon: Lexicon) -> dict[str, bytes]:
    """Return the path and content of each file that is built for a language."""
    blocked = labelled(code, "blocked")
    lexicon = {word: lexicon[word] for word in lexicon.keys() - blocked}
    common = everyday(code, lexicon)
    by_length: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word in lexicon:
        sizes = COMMON_SIZES if word in common else OTHER_SIZES
        size = next(size for size, least in sizes if count(word, code) >= least)
        by_length[len(word)][size].append(word)
    for word in exceptions(code, "supplement.txt") - lexicon.keys() - blocked:
        by_length[len(word)][SUPPLEMENT_SIZE].append(word)
    texts = {f"words/{length}.txt": file_text(words) for length, words in by_length.items()}
    unfit = labelled(code, "veiled", "sensitive", "grim") | exceptions(code, "not-rungs.txt")
    rungs = {
        word
        for word in common.keys() - unfit
        if any(count(word, code) >= RUNG[kind] for kind in common[word])
    }
    ends = {word for word in rungs if Kind.CONTENT in common[word] and count(word, code) >= END}
    texts["rungs.txt"] = filled(rungs)
    texts["ends.txt"] = filled(ends - exceptions(code, "not-ends.txt"))
    return {f"{code}/{name}": text.encode() for name, text in texts.items()}


def main() -> int:
    """Write the files that differ, or only name them, and return the exit status."""
    parser = command_line("Rebuild the French, Spanish and German data.")
    parser.add_argument("--modules", type=Path, default=Path("node_modules"), help="npm's folder")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="Debian's folder")
    options = parser.parse_args()
    try:
        files = (
            language_files("fr", french(options.modules, options.share / "hunspell"))
            | language_files("es", spanish(options.modules, options.share / "dict/spanish"))
            | language_files("de", german(LEAST_GERMAN))
        )
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing. tools/README.md says what to install.")
    return update("bundled languages", DATA, files, check=options.check)


if __name__ == "__main__":
    sys.exit(main())
