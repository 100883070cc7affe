"""How English words are said in America, from CMUdict.

A sound is named in ARPAbet. A vowel ends in a digit: 1 for the main stress, 2 for a lesser one and
0 for none. The data has every word of CMUdict that is spelt in plain letters, names included, so
it is no list of words to offer. A length's file is read when one of its words is first asked for.

A row is a word and its pronunciations, with tabs between them.
"""

from doublets.bundled import english_rows


def pronunciations(word: str) -> list[tuple[str, ...]]:
    """Return each way to say a lower-case word, in CMUdict's order.

    >>> pronunciations("read"), pronunciations("qzx")
    ([('R', 'EH1', 'D'), ('R', 'IY1', 'D')], [])
    """
    return [tuple(each.split()) for each in transcriptions(word)]


def transcriptions(word: str) -> list[str]:
    """Return the same as text, with spaces between the sounds.

    >>> transcriptions("ship")
    ['SH IH1 P']
    """
    row = english_rows("pronunciations", len(word)).get(word)
    return row.split("\t") if row else []
