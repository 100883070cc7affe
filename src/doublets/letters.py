"""What a letter and a word are, and how a language writes them.

A letter is one code point after NFC. So É is not E, ß is one letter, and so is a combining mark.
A letter with a final form is one letter: Greek σ and ς, and five in Hebrew. It is kept in its final
form at the end of a word, and in its usual form elsewhere.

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
MASK = "•"  # shown in place of each letter of a word that is not to be spelt

# Persian and Indic spelling need the zero-width non-joiner and joiner inside words.
JOINERS = "\u200c\u200d"

Pairs = tuple[tuple[str, str], ...]

_LIGATURES = {"ß": "ss", "æ": "ae", "œ": "oe"}
# The Unicode block of accents that combine with the letter before them.
_FIRST_ACCENT = "\u0300"
_LAST_ACCENT = "\u036f"
# Latin, Greek and Cyrillic come before this. In later scripts a mark is a vowel, not an accent.
_ALPHABETS_END = "\u0530"

# Turns all of ASCII but its letters into spaces, which finds words quicker than a pattern does.
_ONLY_LETTERS = "".join(letter if letter.isalpha() else " " for letter in map(chr, range(128)))

# A letter, then letters and NULs. `pieces` writes each mark as a NUL, since `re` has no class for
# marks. [^\W\d_] is any letter: a word character that is no digit or underscore.
_WORD = r"[^\W\d_](?:[^\W\d_]|\0)*"

# Greek sigma, and Hebrew kaf, mem, nun, pe and tsadi, each with its final form.
_FINAL_FORMS = dict(
    zip("σ\u05db\u05de\u05e0\u05e4\u05e6", "ς\u05da\u05dd\u05df\u05e3\u05e5", strict=True)
)
_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # the marks on Hebrew letters
_HARD_PE = "\u05e4\u05bc"  # Pe with a dot has no final form.
# One of those letters that ends a word, but for any points. In a pattern, ? stands for a letter.
_LAST_LETTER = rf"(?<=[\w?{_POINTS}])(?!{_HARD_PE})[{''.join(_FINAL_FORMS)}](?![{_POINTS}]*[\w?])"


class Letters(NamedTuple):
    """A language's rules of case and accents.

    `capital_of` pairs a small letter with its capital, where that is not Unicode's default.
    If `accents` is False, folding removes them. It then spares the letters in `own`, which the
    language counts as letters in their own right, and respells those in `plain`, such as Ä as AE.
    The `ligatures` are read as two letters even where accents count, as Œ is OE in French.
    """

    capital_of: Pairs = ()
    accents: bool = True
    own: str = "йї"
    plain: Pairs = ()
    ligatures: str = ""

    def fold(self, text: str) -> str:
        """Return `text` in the form that words are kept in: lower case and NFC."""
        if text.isascii() and not self.capital_of:
            return text.lower()
        if self.capital_of:
            text = unicodedata.normalize("NFC", text)
            for small, capital in self.capital_of:
                text = text.replace(capital, small)
        # Unicode lowers İ to i and a combining dot, which would count as a second letter.
        text = text.lower().replace("i\u0307", "i")
        text = respelt(unicodedata.normalize("NFC", text))
        for ligature in self.ligatures:
            text = text.replace(ligature, _LIGATURES[ligature])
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
            return set(text.lower().translate(_ONLY_LETTERS).split())
        words = pieces(text)[1::2]  # every second piece is a word
        return {self.fold(word) for word in words}

    def masked(self, text: str, words: Set[str]) -> str:
        """Return a text with a dot for each letter of any of these folded words.

        >>> LETTERS.masked("The Cat's cattle", {"cat"})
        "The •••'s cattle"
        """
        if words.isdisjoint(self.words_in(text)):
            return text
        shown = []
        for piece in pieces(text):
            word = self.fold(piece)
            shown.append(MASK * len(word) if word in words else piece)
        return "".join(shown)


LETTERS = Letters()
DOTLESS = Letters((("i", "İ"), ("ı", "I")))  # as in Turkish and Azeri

fold = LETTERS.fold
capitals = LETTERS.capitals


def is_word(text: str) -> bool:
    """Say whether `text` is a plain word: a letter, then letters and combining marks.

    >>> [is_word(entry) for entry in ("काम", "can't", "3rd", "ice cream")]
    [True, False, False, False]
    """
    if text.isalpha():
        return True
    return text[:1].isalpha() and text[-1] not in JOINERS and all(map(_is_in_word, text))


def pieces(text: str) -> list[str]:
    """Cut text into gaps and words by turns. It begins and ends with a gap, which may be empty.

    A mark belongs to the letter before it. A joiner parts two words, as a hyphen does.

    >>> pieces("काम, cat's")
    ['', 'काम', ', ', 'cat', "'", 's', '']
    """
    marks = [character for character in set(text) if unicodedata.category(character)[0] == "M"]
    marks_as_nuls = text.translate({ord(mark): "\0" for mark in marks})
    cuts = [0]
    for word in re.finditer(_WORD, marks_as_nuls):
        cuts += [word.start(), word.end()]
    cuts.append(len(text))
    return [text[first:last] for first, last in pairwise(cuts)]


def without_finals(text: str) -> str:
    """Return `text` with no final forms, so that letters compare wherever they stand."""
    if text.isascii():
        return text
    for usual, final in _FINAL_FORMS.items():
        if final in text:  # On a long list this is much quicker than replacing nothing.
            text = text.replace(final, usual)
    return text


def respelt(text: str) -> str:
    """Return `text` with final forms at the end of each word or pattern, and nowhere else."""
    text = without_finals(text)
    if text.isascii() or not any(usual in text for usual in _FINAL_FORMS):
        return text
    return re.sub(_LAST_LETTER, lambda letter: _FINAL_FORMS[letter[0]], text)


def _is_in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in JOINERS


@cache
def _capital(letters: Letters, letter: str) -> str:
    capital = dict(letters.capital_of).get(letter) or letter.upper()
    # The capital of ß is SS, which would read back as other letters.
    folds_back = len(capital) == 1 and letters.fold(capital) == letters.fold(letter)
    return capital if folds_back else letter


@cache
def _unaccented(letters: Letters, letter: str) -> str:
    if letter in letters.own:
        return letter
    respellings = _LIGATURES | dict(letters.plain)
    if letter in respellings:
        return respellings[letter]
    base = unicodedata.normalize("NFD", letter)[0]
    if _FIRST_ACCENT <= base <= _LAST_ACCENT:  # an accent that NFC could not join to its letter
        return ""
    return base if base < _ALPHABETS_END else letter
