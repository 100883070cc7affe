"""Bytes to text, with one kind of line end, one kind of space and nothing invisible."""

import codecs
from unicodedata import combining

from doublets.arguments import checked_text
from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH
from doublets.text import printable

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CODE_PAGES = ("windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254")

_PLAIN = {
    "\r\n": "\n",
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", ""),
    **dict.fromkeys("，、،", ","),
    "；": ";",
}


def decoded(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    """Return the text of `data`, and the code page if one had to be guessed.

    `encoding` names the code page of text that is not Unicode, or else UTF-16 or UTF-32.
    """
    import chardet

    encoding = checked_text(encoding, "the name of an encoding")
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_UNICODE + _CODE_PAGES)
    codec, kind = found["encoding"], found["mime_type"] or ""
    is_unicode = (codec or "").lower() in _UNICODE
    try:
        if encoding:
            is_wide = codecs.lookup(encoding).name.startswith(("utf-16", "utf-32"))
            codec = codec if is_unicode and not is_wide and not data.isascii() else encoding
        text = data.decode(codec) if codec else None
    except UnicodeError:
        raise InputError("file_not_in_encoding", encoding=printable(codec or "")) from None
    except (LookupError, ValueError):
        raise InputError("file_unknown_encoding", encoding=printable(encoding)) from None
    if text is None and kind.startswith(("application/pdf", "image/")):
        raise InputError("file_is_document", kind="a PDF" if "pdf" in kind else "a picture")
    if text is None:
        raise InputError("file_is_binary" if "octet" in kind else "file_is_packed", kind=kind)
    return text, None if encoding or is_unicode or text.isascii() else str(codec).title()


def plain(text: str) -> str:
    r"""Return `text` as it looks on a screen.

    >>> plain("\ufeffco\u200bld\xa0\r\nwarm\r")
    'cold \nwarm\n'
    """
    data = text.encode(errors="replace")  # Looking for one byte is far quicker than for a letter.
    for odd, usual in _PLAIN.items():
        if odd.encode()[0] in data:
            text = text.replace(odd, usual)
    # A long run of combining marks would take quadratic time to normalise.
    for end in range(1000, len(text), 1000):
        if all(map(combining, run := text[end - MAX_WORD_LENGTH - 1 : end])):
            raise InputError("list_word_too_long", start=run[:20], limit=MAX_WORD_LENGTH)
    return text
