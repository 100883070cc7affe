"""Entries to words: folded, sorted and unique, with a count of what was skipped.

The entries come as one text, a line each, so that no Python code runs for a plain word.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, compress, filterfalse, islice
from operator import ne

from doublets.letters import fold, is_word
from doublets.wordlists import limits
from doublets.wordlists.signs.clues import bare, share
from doublets.wordlists.table import sample_lines

EXAMPLES = 3

_BLOCK = 2**20


@dataclass
class Skipped:
    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, entries: list[str]) -> None:
        self.count += len(entries)
        self.examples = list(dict.fromkeys(self.examples + entries[:100]))[:EXAMPLES]


@dataclass
class Sifted:
    words: list[str] = field(default_factory=list)
    duplicates: int = 0
    not_words: Skipped = field(default_factory=Skipped)
    capitalised: Skipped = field(default_factory=Skipped)
    names: list[str] = field(default_factory=list)  # Examples, if many entries look like names.


def sifted(text: str, keep_capitalised: bool) -> Sifted:
    """Return the words among the lines of `text`."""
    found = Sifted()
    sample = sample_lines(text)
    shouting = is_in_capitals(sample)
    for block in _blocks(text):
        if not keep_capitalised:
            block = _without_names(block, shouting, found.capitalised)
        words = fold(block).split("\n")
        if odd := list(filterfalse(str.isalpha, words)):
            odd = list(map(bare, odd))
            found.not_words.add([entry for entry in odd if entry and not is_word(entry)])
            words = [*filter(str.isalpha, words), *filter(is_word, odd)]
        limits.check_length(max(words, key=len, default=""))
        found.words += words
        limits.check_words(len(found.words))
    found.words.sort()
    entries = found.words
    found.words = list(compress(entries, chain([True], map(ne, islice(entries, 1, None), entries))))
    found.duplicates = len(entries) - len(found.words)
    found.names = _names_in(sample) if keep_capitalised else []
    return found


def is_in_capitals(sample: list[str]) -> bool:
    return share(str.isupper, sample) > 0.5


def is_name(entry: str, in_capitals: bool) -> bool:
    """Say whether an entry is capitalised. In a list in capitals, COLD is not, but Paris is."""
    entry = bare(entry)
    return entry[:1].istitle() and not (in_capitals and entry.isupper())


def _without_names(block: str, in_capitals: bool, skipped: Skipped) -> str:
    lines = block.split("\n")
    names = [line for line in filterfalse(str.islower, lines) if is_name(line, in_capitals)]
    skipped.add(names)
    return "\n".join(filterfalse(set(names).__contains__, lines))


def _names_in(sample: list[str]) -> list[str]:
    names = [entry for entry in sample if entry.istitle() and len(entry) > 2 and is_word(entry)]
    mixed = len(names) >= max(1, 0.02 * len(sample)) and share(str.islower, sample) >= 0.3
    return names[:: len(names) // EXAMPLES + 1] if mixed else []


def _blocks(text: str) -> Iterator[str]:
    """Yield whole lines, a megabyte at a time, since folding copies its text several times."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK)
        end = len(text) if end < 0 else end
        yield text[start:end]
        start = end + 1
