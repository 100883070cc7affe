"""Bytes to text, with one kind of line end, one kind of space and nothing invisible."""

import re
from typing import NamedTuple

from doublets.errors import InputError
from doublets.text import printable
from doublets.wordlists import limits

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252")

_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
_INVISIBLE = "\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
_PLAIN = {
    **dict.fromkeys(_LINE_ENDS, "\n"),
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys("，、،", ","),
    "；": ";",
}
_MARKUP = re.compile(r"\s*(?:(\{\\rtf)|<(?:\?xml|!doctype|html|body|table|ul|ol|svg)\b)", re.I)


class Decoded(NamedTuple):
    text: str
    guessed: bool  # The file is not Unicode, and was taken to be Windows-1252.


def decoded(data: bytes, encoding: str | None) -> Decoded:
    """Return the text of `data`, in `encoding` or else the one that chardet finds."""
    codec = encoding or _encoding_of(data)
    try:
        text = data.decode(codec)
    except UnicodeError:
        raise InputError(
            f"it is not valid {printable(codec)} text; name its encoding with --encoding"
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f'--encoding "{printable(codec)}" is unknown; try one such as utf-8 or cp1251'
        ) from None
    if markup := _MARKUP.match(text):
        kind = "an RTF document" if markup[1] else "an HTML or XML document"
        raise InputError(f"it is {kind}; save the words as plain text or CSV")
    guessed = not encoding and codec.lower() == "windows-1252" and not text.isascii()
    return Decoded(plain(text), guessed)


def plain(text: str) -> str:
    r"""Return `text` as it looks on a screen.

    >>> plain("\ufeffco\u200bld\xa0\r\nwarm\r")
    'cold \nwarm\n'
    """
    limits.check_marks(text)
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for odd, usual in _PLAIN.items():
        if odd in text:
            text = text.replace(odd, usual)
    return text


def _encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise InputError(_not_text(found["mime_type"] or ""))
    return found["encoding"]


def _not_text(mime_type: str) -> str:
    if mime_type == "application/pdf":
        return "it is a PDF; copy its words into a text file"
    if mime_type.startswith("image/"):
        return f"it is a picture (a {mime_type[6:].upper()} image), not a list of words"
    if mime_type == "application/octet-stream":
        return (
            "it is binary data (it holds NUL or other control bytes), not text; "
            "if it is text, name its encoding with --encoding"
        )
    return f"it is a binary file ({mime_type}); unpack it or save the words as plain text"
