"""How much a file may hold. Each check raises `InputError` once its limit is passed."""

from unicodedata import combining

from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH

MAX_BYTES = 256 * 2**20
MAX_WORDS = 10_000_000
MAX_CELLS = 30_000_000
MAX_JSON_DEPTH = 50


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it is too large: the limit is {MAX_BYTES / 2**20:g} MiB, unpacked")


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"it is too long: the limit is {MAX_WORDS:,} words or lines")


def check_lines(text: str) -> None:
    check_words(text.count("\n") + (not text.endswith("\n")))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"it is too large: the limit is {MAX_CELLS:,} cells or values")


def check_depth(depth: int) -> None:
    if depth > MAX_JSON_DEPTH:
        raise InputError(f"its JSON is nested too deeply: the limit is {MAX_JSON_DEPTH} levels")


def check_marks(text: str) -> None:
    """Refuse a long run of combining marks, which would take quadratic time to normalise."""
    for start in range(1000, len(text), 1000):
        if all(map(combining, run := text[start - MAX_WORD_LENGTH - 1 : start])):
            check_length(run)


def check_length(word: str) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise InputError(
            f'the word "{word[:20]}..." is too long: the limit is {MAX_WORD_LENGTH} letters'
        )
