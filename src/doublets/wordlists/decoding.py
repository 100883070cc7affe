"""Bytes to text, with one kind of line end, one kind of space and nothing invisible."""

import codecs
from unicodedata import combining

from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH
from doublets.text import printable
from doublets.wordlists.locales import code_pages

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")

# Line ends, spaces, invisible characters and separators, each with its plain form.
_PLAIN = {
    "\r\n": "\n",
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    **dict.fromkeys("\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", ""),
    **dict.fromkeys("，、،", ","),
    "；": ";",
}


def decoded(data: bytes, encoding: str, language: str) -> tuple[str, str | None]:
    """Return the text of `data`, and the code page if one had to be guessed.

    `encoding` names the code page of text that is not Unicode, or else UTF-16 or UTF-32. With
    none, the guess is among the code pages of the `language`.
    """
    import chardet

    pages = code_pages(language, data)
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *pages],
        no_match_encoding=pages[0],
    )
    codec = found["encoding"]
    is_unicode = (codec or "").lower() in _UNICODE
    try:
        if encoding:
            is_wide = codecs.lookup(encoding).name.startswith(("utf-16", "utf-32"))
            if is_wide or not is_unicode or data.isascii():
                codec = encoding
        text = data.decode(codec) if codec else None
    except UnicodeError:
        raise InputError("file_not_in_encoding", encoding=printable(codec or "")) from None
    except (LookupError, ValueError):
        raise InputError("file_unknown_encoding", encoding=printable(encoding)) from None
    if text is None:
        raise _not_text(found["mime_type"] or "")
    if encoding or is_unicode or text.isascii():
        return text, None
    return text, str(codec).replace("windows", "Windows")


def _not_text(mime_type: str) -> InputError:
    if mime_type.startswith("application/pdf"):
        return InputError("file_is_document", kind="a PDF")
    if mime_type.startswith("image/"):
        return InputError("file_is_document", kind="a picture")
    if "octet" in mime_type:
        return InputError("file_is_binary", kind=mime_type)
    return InputError("file_is_packed", kind=mime_type)


def plain(text: str) -> str:
    r"""Return `text` as it looks on a screen.

    >>> plain("\ufeffco\u200bld\xa0\r\nwarm\r")
    'cold \nwarm\n'
    """
    data = text.encode(errors="replace")
    for odd, usual in _PLAIN.items():
        first_byte = odd.encode()[0]
        if first_byte in data:  # This is far quicker than looking for the character itself.
            text = text.replace(odd, usual)
    _refuse_runs_of_marks(text)
    return text


def _refuse_runs_of_marks(text: str) -> None:
    """Refuse a very long run of combining marks, which would take quadratic time to normalise."""
    for end in range(1000, len(text), 1000):
        sample = text[end - MAX_WORD_LENGTH - 1 : end]
        if all(map(combining, sample)):
            raise InputError("list_word_too_long", start=sample[:20], limit=MAX_WORD_LENGTH)
