"""Compare the phonics words for England with espeak-ng's British voice, and list what differs.

Usage: python tools/compare_british.py

It needs Debian's espeak-ng. Nothing of that program's is bundled.
"""

import subprocess

from doublets.phonics.stock import checked_words
from doublets.phonics.units import ENGLAND, single_sounds

# espeak-ng's names for sounds, where they are not ours. Its "aa" is the vowel of BATH, which
# has no name here, so that any such word is listed.
NAMES = {
    "E": "e",
    "I": "i",
    "0": "o",
    "V": "u",
    "U": "uu",
    "eI": "ai",
    "i:": "ee",
    "aI": "igh",
    "oU": "oa",
    "u:": "oo",
    "aU": "ow",
    "OI": "oi",
    "3:": "ur",
    "A:": "ar",
    "A@": "ar",
    "O:": "or",
    "O@": "or",
    "o@": "or",
    "O": "or",
    "e@": "air",
    "i@": "ear",
    "i@3": "ear",
    "U@": "oor",
    "O2": "o",
    "tS": "ch",
    "dZ": "j",
    "D": "dh",
    "T": "th",
    "S": "sh",
    "N": "ng",
    "j": "y",
    "w#": "w",
    "Z": "zh",
}


def british_sounds(words: list[str]) -> list[tuple[str, ...]]:
    """Return the sounds that espeak-ng gives each word, by our names."""
    command = ["espeak-ng", "-v", "en-gb", "-q", "-x", "--sep= "]
    text = "".join(f"{word}.\n" for word in words)
    said = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    lines = said.replace("'", "").replace(",", "").splitlines()
    return [tuple(NAMES.get(name, name) for name in line.split()) for line in lines if line]


def main() -> None:
    """Print each word that differs, and the share that agree."""
    stock = checked_words(ENGLAND)
    agreeing = 0
    for word, theirs in zip(stock, british_sounds(list(stock)), strict=True):
        ours = single_sounds(stock[word])
        if ours == theirs:
            agreeing += 1
        else:
            print(f"{word}: {' '.join(ours)}, but espeak-ng has {' '.join(theirs)}")
    print(f"{agreeing:,} of {len(stock):,} agree ({agreeing / len(stock):.1%}).")


if __name__ == "__main__":
    main()
