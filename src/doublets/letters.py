"""What a letter and a word are.

A letter is one code point after NFC. So É is not E, ß is one letter, and so is a combining mark.
"""

import unicodedata

MAX_WORD_LENGTH = 100

# Persian and Indic spelling need the zero-width non-joiner and joiner inside words.
JOINERS = "\u200c\u200d"


def fold(text: str) -> str:
    """Return `text` in the form that words are kept in: lower case and NFC.

    >>> fold("FUß"), fold("İZ")
    ('fuß', 'iz')
    """
    if text.isascii():
        return text.lower()
    # Lowering the Turkish İ would leave its dot behind as a letter of its own.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def is_word(text: str) -> bool:
    """Say whether `text` is a plain word: a letter, then letters and combining marks.

    >>> [is_word(entry) for entry in ("काम", "can't", "3rd", "ice cream")]
    [True, False, False, False]
    """
    return text.isalpha() or (
        text[:1].isalpha()
        and text[-1] not in JOINERS
        and all(unicodedata.category(c)[0] in "LM" or c in JOINERS for c in text)
    )


def capitals(word: str) -> str:
    """Return `word` in capitals, but for any letter that would not fold back to itself.

    >>> capitals("fuß")
    'FUß'
    """
    upper = word.upper()
    if fold(upper) == word:
        return upper
    return "".join(c.upper() if fold(c.upper()) == c else c for c in word)
