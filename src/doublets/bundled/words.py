"""The bundled words, a length at a time, each with its size (smaller is more familiar).

A word is in a tier exactly when its size for the chosen spelling is at most the tier's limit.
An English variant, or a word of the other spelling, has a size of at least 70, so it is in `large`
only, and `large` is the same set for both spellings. No tier holds a blocked word.

An ordinary word that a language's source lacks, such as APP, is a *supplementary* word. All of
those have one size, which no other word has, and which puts them in `large` only.

A file is a series of paragraphs: a size, then the words that have it. English gives two sizes,
for US and for UK spelling.
"""

import os

from doublets.bundled import DATA, data_text

TIERS = {"common": 35, "standard": 60, "large": 80}
SPELLINGS = ("us", "uk")
SUPPLEMENT_SIZE = 65


def lengths(language: str = "en") -> list[int]:
    """Return, in order, every length of which a language has rated words."""
    folder = os.path.join(DATA, language, "words")
    if not os.path.isdir(folder):
        return []
    stems = (name.removesuffix(".txt") for name in os.listdir(folder))
    return sorted(int(stem) for stem in stems if stem.isdigit())


def sizes(length: int, tier: str, spelling: str, language: str = "en") -> dict[str, int]:
    """Return each word of one length in a tier, with its size.

    >>> sizes(4, "large", "uk")["grey"], sizes(4, "large", "us")["grey"]
    (10, 70)
    """
    text = data_text(language, "words", f"{length}.txt")
    if not text:
        return {}
    found: dict[str, int] = {}
    for paragraph in text.split("\n\n"):
        heading, _, words = paragraph.partition("\n")
        size = _size_in(heading, spelling)
        if size <= TIERS[tier]:
            found.update(dict.fromkeys(words.split(), size))
    return found


def _size_in(heading: str, spelling: str) -> int:
    """Return a paragraph's size for a spelling. A heading with one size serves both."""
    numbers = heading.split()
    column = SPELLINGS.index(spelling) if len(numbers) > 1 else 0
    return int(numbers[column])
