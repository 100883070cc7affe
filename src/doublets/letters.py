"""What a letter and a word are, and how a language writes them.

A letter is one code point after NFC. So É is not E, ß is one letter, and so is a combining mark.
The two Greek sigmas are one letter, kept as ς at the end of a word and as σ elsewhere.

>>> fold("FUß"), fold("ΦΩΣ") == fold("φωσ"), capitals("fuß"), capitals("ταΐζω")
('fuß', True, 'FUß', 'ΤΑΐΖΩ')
>>> DOTLESS.fold("KADIN"), DOTLESS.capitals("sinir"), Letters(accents=False).fold("Pâté")
('kadın', 'SİNİR', 'pate')
"""

import re
import unicodedata
from collections.abc import Set
from functools import cache
from itertools import pairwise
from typing import NamedTuple

MAX_WORD_LENGTH = 100
MASK = "•"  # for each letter of a word that is not to be spelt

# Persian and Indic spelling need the zero-width non-joiner and joiner inside words.
JOINERS = "\u200c\u200d"

Pairs = tuple[tuple[str, str], ...]

_LIGATURES = {"ß": "ss", "æ": "ae", "œ": "oe"}
_ALPHABETS_END = "\u0530"  # past Latin, Greek and Cyrillic, a mark is a vowel and not an accent


class Letters(NamedTuple):
    """A language's rules of case. `capital_of` gives the capitals that are not Unicode's default.

    Without `accents`, folding takes the accent from each letter that is not among the language's
    `own`, or writes it as `plain` says.
    """

    capital_of: Pairs = ()
    accents: bool = True
    own: str = "йї"
    plain: Pairs = ()

    def fold(self, text: str) -> str:
        """Return `text` in the form that words are kept in: lower case and NFC."""
        if text.isascii() and not self.capital_of:
            return text.lower()
        text = unicodedata.normalize("NFC", text) if self.capital_of else text
        for small, capital in self.capital_of:
            text = text.replace(capital, small)
        # Lowering İ by Unicode's default would leave its dot behind as a letter of its own.
        text = respelt(unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i")))
        if self.accents:
            return text
        return text.translate({ord(letter): _unaccented(self, letter) for letter in set(text)})

    def capitals(self, word: str) -> str:
        """Return `word` in capitals, but for any letter that has no single capital of its own."""
        if word.isascii() and not self.capital_of:
            return word.upper()
        return "".join(_capital(self, letter) for letter in word)

    def words_in(self, text: str) -> set[str]:
        """Return the words that a text uses, folded."""
        if text.isascii() and not self.capital_of:
            return set(re.findall("[a-z]+", text.lower()))
        return set(map(self.fold, pieces(text)[1::2]))

    def masked(self, text: str, words: Set[str]) -> str:
        """Return a text with a dot for each letter of any of these folded words.

        >>> LETTERS.masked("The Cat's cattle", {"cat"})
        "The •••'s cattle"
        """
        if words.isdisjoint(self.words_in(text)):
            return text
        return "".join(MASK * len(w) if (w := self.fold(p)) in words else p for p in pieces(text))


LETTERS = Letters()
DOTLESS = Letters((("i", "İ"), ("ı", "I")))  # as in Turkish and Azeri

fold, capitals = LETTERS.fold, LETTERS.capitals


def is_word(text: str) -> bool:
    """Say whether `text` is a plain word: a letter, then letters and combining marks.

    >>> [is_word(entry) for entry in ("काम", "can't", "3rd", "ice cream")]
    [True, False, False, False]
    """
    return text.isalpha() or (
        text[:1].isalpha() and text[-1] not in JOINERS and all(map(_is_in_word, text))
    )


def pieces(text: str) -> list[str]:
    """Cut text into what lies between its words and the words themselves, by turns.

    A mark belongs to the letter before it. A joiner parts two words, as a hyphen does.

    >>> pieces("काम, cat's")
    ['', 'काम', ', ', 'cat', "'", 's', '']
    """
    marks = {ord(c): "\0" for c in set(text) if unicodedata.category(c)[0] == "M"}
    words = re.finditer(r"[^\W\d_](?:[^\W\d_]|\0)*", text.translate(marks))
    cuts = [0, *(cut for word in words for cut in word.span()), len(text)]
    return [text[first:last] for first, last in pairwise(cuts)]


def one_sigma(text: str) -> str:
    """Return `text` with every sigma alike, for comparing letters that stand in other places."""
    return text.replace("ς", "σ")


def respelt(text: str) -> str:
    """Return `text` with each sigma in the form that its place calls for."""
    if "σ" not in text and "ς" not in text:
        return text
    return re.sub(r"(?<=[\w?])σ(?![\w?])", "ς", one_sigma(text))


def _is_in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in JOINERS


@cache
def _capital(letters: Letters, letter: str) -> str:
    capital = dict(letters.capital_of).get(letter) or letter.upper()
    is_its_own = len(capital) == 1 and letters.fold(capital) == letters.fold(letter)
    return capital if is_its_own else letter


@cache
def _unaccented(letters: Letters, letter: str) -> str:
    if letter in letters.own:
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    bare = "" if "\u0300" <= base < "\u0370" else base if base < _ALPHABETS_END else letter
    return (_LIGATURES | dict(letters.plain)).get(letter, bare)
