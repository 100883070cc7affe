"""Every form that a Hunspell dictionary's stems and affixes make, with its grammatical tags."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Form(NamedTuple):
    """A word, the stem that it comes from, and the flag of the affix that made it, if any."""

    word: str
    stem: str
    flag: str
    tags: frozenset[str]


class Suffix(NamedTuple):
    """One rule: on a stem that ends as `condition` says, `new` takes the place of `old`.

    `further` holds the flags of the suffixes that may then be added.
    """

    condition: re.Pattern[str]
    old: str
    new: str
    further: tuple[str, ...]
    tags: frozenset[str]


class Hunspell:
    """The dictionary in `path`.aff and `path`.dic, whose flags have `width` characters."""

    def __init__(self, path: Path, width: int) -> None:
        self.width = width
        self.entries = path.with_suffix(".dic").read_text(encoding="utf-8").splitlines()[1:]
        self.suffixes: dict[str, list[Suffix]] = defaultdict(list)
        self.prefixes: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for line in path.with_suffix(".aff").read_text(encoding="utf-8").splitlines():
            match line.split():
                case ["SFX", flag, old, new, condition, *tags]:
                    new, further = self.split(new)
                    ending = re.compile(f"{condition}$")
                    # Hunspell writes 0 for no letters.
                    rule = Suffix(ending, old.strip("0"), new.strip("0"), further, frozenset(tags))
                    self.suffixes[flag].append(rule)
                case ["PFX", flag, "0", new, condition]:
                    self.prefixes[flag].append((condition, new))

    def split(self, entry: str) -> tuple[str, tuple[str, ...]]:
        """Return the letters of an entry such as `casa/NS`, and its flags."""
        letters, _, flags = entry.partition("/")
        starts = range(0, len(flags), self.width)
        return letters, tuple(flags[start : start + self.width] for start in starts)

    def suffixed(self, form: Form, flags: tuple[str, ...], longest: int) -> Iterator[Form]:
        """Yield what the suffixes of `flags` make of a form, and of those forms in turn."""
        for flag in flags:
            for rule in self.suffixes[flag]:
                if form.word.endswith(rule.old) and rule.condition.search(form.word):
                    word = form.word.removesuffix(rule.old) + rule.new
                    if len(word) <= longest:
                        made = Form(word, form.stem, form.flag + flag, form.tags | rule.tags)
                        yield made
                        yield from self.suffixed(made, rule.further, longest)

    def prefixes_of(self, stem: str, flags: tuple[str, ...]) -> Iterator[str]:
        """Yield the prefixes that `flags` allow on a stem."""
        for flag in flags:
            for condition, prefix in self.prefixes[flag]:
                if re.match(condition, stem):
                    yield prefix

    def forms(self, longest: int) -> Iterator[Form]:
        """Yield each lower-case form of at most `longest` letters."""
        for line in self.entries:
            entry, *tags = line.split()
            stem, flags = self.split(entry)
            # An inflection is at most three letters shorter than its stem: dormir, dors.
            if not (stem.isalpha() and stem.islower()) or len(stem) > longest + 3:
                continue
            for prefix in ["", *self.prefixes_of(stem, flags)]:
                word = prefix + stem
                bare = Form(word, stem=word, flag="", tags=frozenset(tags))
                # French marks with () a stem whose own tags come from a suffix.
                if len(bare.word) <= longest and "()" not in flags:
                    yield bare
                yield from self.suffixed(bare, flags, longest)
