"""The bundled words, a length at a time, each with its SCOWL size (smaller is more familiar).

A word is in a tier exactly when its size for the chosen spelling is at most the tier's limit.
A variant, or a word of the other spelling, has a size of at least 70, so it is in `large` only,
and `large` is the same set for both spellings. No tier holds a blocked word.

A file is a series of paragraphs: a US size, a UK size, then the words that have those sizes.
"""

import os

from doublets.arguments import checked_choice
from doublets.bundled import DATA, data_text

TIERS = {"common": 35, "standard": 60, "large": 80}
SPELLINGS = ("us", "uk")


def lengths() -> list[int]:
    """Return, in order, every length of which the `large` tier has a word."""
    names = os.listdir(os.path.join(DATA, "words"))
    return sorted(int(name[:-4]) for name in names if name[:-4].isdigit())


def sizes(length: int, tier: str, spelling: str) -> dict[str, int]:
    """Return the size of each word of one length in a tier; nothing if it has no such word.

    >>> sizes(4, "large", "uk")["grey"], sizes(4, "large", "us")["grey"]
    (10, 70)
    """
    limit = TIERS[checked_choice(tier, "tier", TIERS)]
    column = SPELLINGS.index(checked_choice(spelling, "spelling", SPELLINGS))
    if length not in lengths():
        return {}
    found: dict[str, int] = {}
    for paragraph in data_text("words", f"{length}.txt").split("\n\n"):
        heading, _, words = paragraph.partition("\n")
        size = int(heading.split()[column])
        if size <= limit:
            found.update(dict.fromkeys(words.split(), size))
    return found
