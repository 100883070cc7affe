"""What a spreadsheet does to text when it saves or opens a CSV file in another encoding."""

from collections.abc import Iterator
from itertools import product
from unicodedata import normalize

from doublets.wordlists.decoding import plain

_WINDOWS = "cp1252"
_MAC = "mac_roman"
_DOS = "cp850"


def misreading_in(text: str) -> tuple[str, str] | None:
    """Return the first word that is Western UTF-8 misread by Windows or a Mac, and what it was.

    >>> misreading_in("Meet at the cafÃ©"), misreading_in("Le “CAFÉ” d’à côté")
    (('cafÃ©', 'café'), None)
    """
    for word in text.split():
        for code_page in (_WINDOWS, _MAC):
            try:
                meant = word.encode(code_page).decode()
                meant.encode(_WINDOWS)  # right text, such as CAFÉ’s, can pass for a rarer script
            except UnicodeError:
                continue
            if meant != word:
                return word, meant
    return None


def is_copy(text: str, original: str) -> bool:
    """Say whether a cell's text is only what a trip through a spreadsheet has made of `original`.

    >>> is_copy("cafÃ©", "café"), is_copy("Boo ??", "Boo 🎃"), is_copy("cafe", "café")
    (True, True, False)
    """
    return any(_as_read(copy) == text for copy in _copies(original))


def _copies(text: str) -> Iterator[str]:
    """Yield the text, and each thing that opening or saving it in a code page may turn it into."""
    yield text
    for code_page in (_WINDOWS, _MAC):
        yield text.encode().decode(code_page, errors="replace")
    # Excel saves a ? for a character that the code page lacks, and two for an emoji.
    text = "".join("??" if ord(character) > 0xFFFF else character for character in text)
    for saved_as, read_as in product((_WINDOWS, _MAC, _DOS), repeat=2):
        yield text.encode(saved_as, errors="replace").decode(read_as, errors="replace")


def _as_read(text: str) -> str:
    """Return text as the reader of tables gives it."""
    return normalize("NFC", " ".join(plain(text).split()))
