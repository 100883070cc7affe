"""How English words are said in America, from CMUdict.

A sound is named in ARPAbet. A vowel ends in a digit: 1 for the main stress, 2 for a lesser one and
0 for none. The data has every word of CMUdict that is spelt in plain letters, names included, so
it is no list of words to offer. A length's file is read when one of its words is first asked for.

A row is a word and its pronunciations, with tabs between them.
"""

import os.path
from functools import cache

from doublets.bundled import ENGLISH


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
    row = _rows(len(word)).get(word)
    return row.split("\t") if row else []


@cache
def _rows(length: int) -> dict[str, str]:
    """Return each word of one length, with the rest of its row."""
    import gzip

    path = os.path.join(ENGLISH, "pronunciations", f"{length}.tsv.gz")
    if not os.path.exists(path):
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return dict(row.split("\t", 1) for row in file.read().splitlines())
