"""The bundled words, a length at a time, each with its size (smaller is more familiar).

A word is in a tier exactly when its size for the chosen spelling is at most the tier's limit.
An English variant, or a word of the other spelling, has a size of at least 70, so it is in `large`
only, and `large` is the same set for both spellings. No tier holds a blocked word.

A file is a series of paragraphs: a size, then the words that have it. English gives two sizes,
for US and for UK spelling.
"""

import os

from doublets.arguments import checked_choice
from doublets.bundled import DATA, data_text

TIERS = {"common": 35, "standard": 60, "large": 80}
SPELLINGS = ("us", "uk")


def lengths(language: str = "en") -> list[int]:
    """Return, in order, every length of which a language has rated words."""
    folder = os.path.join(DATA, language, "words")
    names = os.listdir(folder) if os.path.isdir(folder) else ()
    return sorted(int(name[:-4]) for name in names if name[:-4].isdigit())


def sizes(length: int, tier: str, spelling: str, language: str = "en") -> dict[str, int]:
    """Return the size of each word of one length in a tier; nothing if it has no such word.

    >>> sizes(4, "large", "uk")["grey"], sizes(4, "large", "us")["grey"]
    (10, 70)
    """
    limit = TIERS[checked_choice(tier, "tier", TIERS)]
    column = SPELLINGS.index(checked_choice(spelling, "spelling", SPELLINGS))
    found: dict[str, int] = {}
    for paragraph in filter(None, data_text(language, "words", f"{length}.txt").split("\n\n")):
        heading, _, words = paragraph.partition("\n")
        if (size := int(heading.split()[: column + 1][-1])) <= limit:
            found.update(dict.fromkeys(words.split(), size))
    return found
