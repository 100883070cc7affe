"""Transcriptions: those of a pronouncing dictionary, and how any one is parted into sounds.

>>> sounds_in("SH IH1 P", parted=True), sounds_in("/ˈt͡ʃiːp/", parted=False)
(['SH', 'IH', 'P'], ['t͡ʃ', 'iː', 'p'])
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import islice

from doublets.wordlists.documents import Document
from doublets.wordlists.headers import is_named
from doublets.wordlists.tables import Entries

_VOWELS = "AA|AE|AH|AO|AW|AX|AXR|AY|EH|ER|EY|IH|IX|IY|OW|OY|UH|UW|UX"  # in ARPAbet
_STRESSED_VOWEL = re.compile(rf"({_VOWELS})[012]", re.IGNORECASE)
_TIES = "\u0361\u035c‿"  # each joins the characters on both sides of it
_LENGTH_MARKS = "ːˑ:"
_MISSING = frozenset(("NA", "N/A", "n/a", "#N/A", "NULL", "-"))  # how programs write an empty cell
# /kæt/ or [kæt], and after it any other ways to say the word.
_ENCLOSED = re.compile(r"[/\[]([^/\]]*+)[/\]]([,;]? *+[/\[].*)?")

# A line of CMUdict: a word, its sounds and any comment. A line that begins ;;; is a comment too.
_LINE = re.compile(r"^(?!;;;|# )[ \t]*+(\S++)[ \t]*+([^#\n]*+)", re.MULTILINE)
_ARPABET = re.compile(r"(?:[A-Z]{1,3}[012]?(?: ++|$))++")
_SAMPLE = 100  # the lines that say whether a text is a pronouncing dictionary
_VARIANT = re.compile(r"\((\d{1,3})\)$")  # as in read(2)


def pronouncing_entries(document: Document, column: object, sounds: object) -> Entries | None:
    """Return the entries of a text that is laid out as CMUdict is, or None for any other file."""
    text = document.parts[""].text if "" in document.parts else None
    if text is None or str(column) not in ("None", "1"):
        return None
    top = [line.groups() for line in islice(_LINE.finditer(text), _SAMPLE)]
    transcribed = [rest for _, rest in top if _ARPABET.fullmatch(rest)]
    if len(transcribed) <= len(top) / 2 or not are_parted(map(str.strip, transcribed)):
        return None
    has_header = sounds is not None and is_named([top[0][1].strip()], str(sounds))
    if not has_header and str(sounds) not in ("None", "2"):
        return None
    rows = _LINE.findall(text)
    if has_header:
        del rows[0]
    return Entries(
        texts=[word for word, _ in rows],
        transcriptions=[rest.strip() if _ARPABET.fullmatch(rest) else "" for _, rest in rows],
    )


def variant_of(entry: str) -> int:
    """Return the number that marks a word's further pronunciation, or 0 if there is none."""
    marked = _VARIANT.search(entry) if entry.endswith(")") else None
    return int(marked[1]) if marked else 0


def is_filled(transcription: str) -> bool:
    """Say whether a cell holds a transcription, and is not empty or a sign such as NA."""
    return bool(transcription) and transcription not in _MISSING


def is_no_column(sounds: object) -> bool:
    """Say whether `sounds` is "none", which sets aside a list's own transcriptions."""
    return isinstance(sounds, str) and sounds.strip().lower() == "none"


def has_further_ways(transcription: str) -> bool:
    """Say whether a cell gives several ways to say a word, as "/ɹɛd/, /ɹid/" does."""
    enclosed = _ENCLOSED.fullmatch(transcription)
    return bool(enclosed and enclosed[2])


def are_parted(transcriptions: Iterable[str]) -> bool:
    """Say whether spaces or dots part the sounds of a list."""
    return any(" " in text or "." in text for text in map(_unenclosed, transcriptions))


def sounds_in(transcription: str, *, parted: bool) -> list[str]:
    """Return a transcription's sounds, without their stress."""
    text = _unenclosed(transcription)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.replace("ˈ", "").replace("ˌ", ""))
    if parted:
        return list(map(_unstressed, text.replace(".", " ").split()))
    sounds: list[str] = []
    for character in text:
        if sounds and (_is_mark(character) or sounds[-1][-1] in _TIES):
            sounds[-1] += character
        else:
            sounds.append(character)
    return sounds


def _unenclosed(transcription: str) -> str:
    enclosed = _ENCLOSED.fullmatch(transcription)
    return enclosed[1].strip() if enclosed else transcription


@cache
def _unstressed(sound: str) -> str:
    vowel = _STRESSED_VOWEL.fullmatch(sound)
    return vowel[1] if vowel else sound


def _is_mark(character: str) -> bool:
    """Say whether a character belongs to the sound before it."""
    return character in _LENGTH_MARKS + _TIES or unicodedata.category(character)[0] == "M"
