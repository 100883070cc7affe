"""Model-written clues for English spelling lists, where the dictionary has none that suits."""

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
# A child's first words, which any definition would make harder.
_GAP_SENTENCES = {
    "a": "Once upon ____ time",
    "am": "I ____ six years old.",
    "an": "I ate ____ egg.",
    "and": "I eat with a knife ____ fork.",
    "any": "Have you got ____ pets?",
    "are": "How old ____ you?",
    "as": "Please do ____ I say.",
    "at": "Look ____ me!",
    "be": "I will ____ seven soon.",
    "been": "Where have you ____?",
    "but": "I like cats, ____ not dogs.",
    "by": "We go to school ____ bus.",
    "did": "What ____ you do last night?",
    "do": "How ____ you feel?",
    "does": "What ____ a cow eat?",
    "for": "This gift is ____ you.",
    "from": "Milk comes ____ cows.",
    "had": "Last week I ____ a cold.",
    "has": "A dog ____ four legs.",
    "have": "Cats ____ four legs.",
    "her": "She put on ____ hat.",
    "his": "He put on ____ hat.",
    "how": "____ old are you?",
    "i": "____ am six years old.",
    "if": "Ask me ____ you need help.",
    "is": "The sun ____ hot.",
    "its": "The dog wags ____ tail.",
    "me": "I am stuck. Can you help ____?",
    "my": "I put on ____ hat.",
    "not": "A cat is ____ a dog.",
    "of": "I had a cup ____ milk.",
    "or": "Is it big ____ small?",
    "our": "We put on ____ hats.",
    "so": "I was cold, ____ I put on a hat.",
    "than": "A bus is bigger ____ a car.",
    "the": "Look up at ____ sky.",
    "their": "They put on ____ hats.",
    "to": "At night I go ____ bed.",
    "was": "Last night it ____ cold.",
    "were": "Last night we ____ cold.",
    "with": "Come and play ____ me.",
    "you": "How old are ____?",
    "your": "What is ____ name?",
}
# A list may mean either sense of these.
_MONTHS_AND_VERBS = {
    "march": "the month after February, or to walk like a soldier",
    "may": "the month after April, or “____ I have a turn?”",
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
    return clues | _TITLES_AND_NAMES | _GAP_SENTENCES | _MONTHS_AND_VERBS


SCHOOL_CLUES = _school_clues()

# The entries that keep a capital on a sheet in small letters. MARCH and MAY are plain words too.
_NAMES = f"{_DAYS} {_MONTHS} I I'd I'll I'm I've Mr Mrs Christmas English".split()
WITH_CAPITALS = {name.lower(): name for name in _NAMES if name not in ("March", "May")}
