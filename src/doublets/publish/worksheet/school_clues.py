"""Model-written clues for English entries that spelling lists have and the dictionary does not."""

from itertools import pairwise

_CONTRACTIONS = {
    "aren't": "are not",
    "can't": "can not",
    "couldn't": "could not",
    "didn't": "did not",
    "doesn't": "does not",
    "don't": "do not",
    "hadn't": "had not",
    "hasn't": "has not",
    "haven't": "have not",
    "isn't": "is not",
    "mustn't": "must not",
    "shouldn't": "should not",
    "wasn't": "was not",
    "weren't": "were not",
    "won't": "will not",
    "wouldn't": "would not",
    "i'm": "I am",
    "let's": "let us",
    "o'clock": "of the clock",
}
# Each ending of a contraction, what it stands for, and the words that take it.
_ENDINGS = (
    ("'ll", "will", "I you he she it we they who"),
    ("'d", "would", "I you he she we they who"),
    ("'ve", "have", "I you we they could should would"),
    ("'re", "are", "you we they"),
    ("'s", "is", "he she it that there here what where who"),
)
_TITLES_AND_NAMES = {
    "mr": "a title before a man's name",
    "mrs": "a title before a married woman's name",
    "christmas": "a holiday on December 25",
    "english": "the language of this sheet",
}
_DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = (
    "December January February March April May June July August September October November December"
)


def _school_clues() -> dict[str, str]:
    in_full = dict(_CONTRACTIONS)
    for ending, meaning, words in _ENDINGS:
        in_full |= {word.lower() + ending: f"{word} {meaning}" for word in words.split()}
    clues = {word: f"a short way to say “{full}”" for word, full in in_full.items()}
    for kind, names in (("day", _DAYS), ("month", _MONTHS)):
        for before, name in pairwise(names.split()):
            clues[name.lower()] = f"the {kind} after {before}"
    return clues | _TITLES_AND_NAMES


SCHOOL_CLUES = _school_clues()

# The entries that keep a capital on a sheet in small letters. MARCH and MAY are plain words too.
_NAMES = f"{_DAYS} {_MONTHS} I I'd I'll I'm I've Mr Mrs Christmas English".split()
WITH_CAPITALS = {name.lower(): name for name in _NAMES if name not in ("March", "May")}
